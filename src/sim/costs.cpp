#include "sim/costs.h"

namespace mobtick {

void Costs::add(std::string_view kind, const Vec3& pos, Profiler::Time time) {
  const BlockPos chunk = coarser(cell_of(pos), 4);
  for (Profile::Cost* cost : {&kinds_[kind], home_ ? &chunks_[{chunk.x, chunk.z}] : nullptr}) {
    if (cost == nullptr) continue;
    cost->ms += time.count();
    ++cost->entities;
  }
}

void Costs::add_mobs(const Table& mobs, const Minds& minds, std::span<const Profiler::Time> times) {
  for (Row row = 0; row < times.size(); ++row) {
    const MobKind* kind = minds.kind(row);
    add(kind != nullptr && kind->type ? std::string_view(kind->name) : name_of(mobs.identities[row].type),
        mobs.bodies[row].pos, times[row]);
  }
}

void Costs::add_evenly(std::initializer_list<const Table*> tables, Profiler::Time time) {
  std::size_t count = 0;
  for (const Table* table : tables) count += table->size();
  for (const Table* table : tables) {
    for (Row row = 0; row < table->size(); ++row)
      add(name_of(table->identities[row].type), table->bodies[row].pos, time / count);
  }
}

Profile Costs::report(const Profiler& profiler) const {
  constexpr std::size_t kMostChunks = 10;
  const auto mean_of = [&](const Profile::Cost& sum) {
    return Profile::Cost{sum.ms / samples_, sum.entities / samples_};
  };
  Profile profile;
  for (const Profiler::Pass& pass : profiler.passes()) {
    profile.passes.push_back({std::string(pass.name), pass.total.count() / static_cast<double>(pass.runs)});
  }
  for (const auto& [name, sum] : kinds_) profile.kinds.push_back({mean_of(sum), std::string(name)});
  for (const auto& [pos, sum] : chunks_) profile.chunks.push_back({mean_of(sum), pos.first, pos.second});
  std::ranges::sort(profile.passes, std::greater(), &Profile::Pass::ms);
  std::ranges::sort(profile.kinds, std::greater(), &Profile::Cost::ms);
  std::ranges::sort(profile.chunks, std::greater(), &Profile::Cost::ms);
  profile.chunks.resize(std::min(profile.chunks.size(), kMostChunks));
  return profile;
}

}  // namespace mobtick
