#include "sim/unloading.h"

#include "core/fail.h"
#include "sim/entity_codec.h"
#include "sim/state.h"

namespace mobtick {
namespace {

CellRange chunks_of(const Area& area) {
  return CellRange{{area.min_x, 0, area.min_z}, {area.max_x, 0, area.max_z}}.coarser(4);
}

/// As the game does on loading.
void forget_great_speed(Body& body) {
  constexpr double kFastestKept = 10;
  for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
    if (std::abs(body.velocity[axis]) > kFastestKept) body.velocity[axis] = 0;
  }
}

}  // namespace

void Unloading::unload(const Area& area) {
  std::set<ChunkPos>& unloaded = sim_.arena.unloaded;
  std::vector<ChunkPos> more;
  chunks_of(area).for_each([&](const BlockPos& chunk) {
    if (!unloaded.contains({chunk.x, chunk.z})) more.push_back({chunk.x, chunk.z});
  });
  if (std::ssize(unloaded) + std::ssize(more) > limits::kUnloadedChunks)
    fail("at most {} chunks can be unloaded at once", limits::kUnloadedChunks);
  unloaded.insert(more.begin(), more.end());
  put_away_strays();
}

void Unloading::put_away_strays() {
  std::vector<Place> places;
  sim_.for_each_place([&](Place place) {
    if (place.kind != Kind::Player && !sim_.arena.is_loaded(cell_of(sim_.entities.body(place).pos)))
      places.push_back(place);
  });
  std::ranges::move(put_away(sim_, std::move(places)), std::back_inserter(stored_));
}

void Unloading::load(const Area& area) {
  std::size_t loaded = 0;
  chunks_of(area).for_each(
      [&](const BlockPos& chunk) { loaded += sim_.arena.unloaded.erase({chunk.x, chunk.z}); });
  if (loaded == 0) {
    sim_.arena.refuse("no chunk of the area is unloaded");
    return;
  }
  std::vector<StoredEntity> due;
  std::vector<StoredEntity> left;
  for (StoredEntity& stored : stored_)
    (sim_.arena.is_loaded(cell_of(stored.pos)) ? due : left).push_back(std::move(stored));
  stored_ = std::move(left);
  for (std::size_t turn = 0; turn < due.size(); ++turn) due[turn].order = turn;
  for (const Handle handle : bring_back(sim_, std::move(due))) {
    if (const std::optional<Place> place = sim_.entities.find(handle))
      forget_great_speed(sim_.entities.table(place->kind).bodies[place->row]);
  }
}

void Unloading::add_to(Hasher& hasher) const {
  for (const ChunkPos& chunk : sim_.arena.unloaded) hasher.add(chunk.x, chunk.z);
  for (const StoredEntity& stored : stored_)
    hasher.add(stored.type, stored.pos, std::string_view(stored.data));
}

void Unloading::transfer(Archive& archive) { archive(sim_.arena.unloaded, stored_); }

}  // namespace mobtick
