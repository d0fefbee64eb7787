#include "feeds/chunk_watcher.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mobtick::feeds {

bool ChunkView::covers(ChunkPos pos, int slack) const {
  const std::int64_t x = std::max(0, std::abs(pos.x - centre.x) - 2 - slack);
  const std::int64_t z = std::max(0, std::abs(pos.z - centre.z) - 2 - slack);
  return x * x + z * z < distance * distance;
}

const std::vector<ChunkPos>& ChunkView::offsets() const {
  thread_local std::array<std::vector<ChunkPos>, kMostDistance + 1> by_distance;
  std::vector<ChunkPos>& all = by_distance.at(distance);
  if (!all.empty()) return all;
  for (int x = -distance - 1; x <= distance + 1; ++x) {
    for (int z = -distance - 1; z <= distance + 1; ++z) {
      if (covers({centre.x + x, centre.z + z})) all.push_back({x, z});
    }
  }
  std::ranges::sort(all, {}, [](ChunkPos pos) { return std::pair(pos.x * pos.x + pos.z * pos.z, pos); });
  return all;
}

void ChunkBatches::begin_round() { allowance_ = std::min(allowance_ + rate_, std::max(rate_, 1.0F)); }

void ChunkBatches::add(protocol::Frames& out, std::string_view chunk) {
  if (in_batch_++ == 0) out.add(protocol::PlayOut::ChunkBatchStart);
  out.append(chunk);
  --allowance_;
}

void ChunkBatches::end_round(protocol::Frames& out) {
  if (in_batch_ == 0) return;
  out.add(protocol::PlayOut::ChunkBatchFinished, [&](protocol::Writer& packet) { packet.varint(in_batch_); });
  in_batch_ = 0;
  ++unanswered_;
}

void ChunkBatches::acknowledge(float chunks_per_tick) {
  constexpr float kSlowest = 0.01F;
  constexpr float kFastest = 64;
  constexpr int kMostUnanswered = 10;
  if (unanswered_ == 0) return;
  --unanswered_;
  most_unanswered_ = kMostUnanswered;
  rate_ = std::isnan(chunks_per_tick) ? kSlowest : std::clamp(chunks_per_tick, kSlowest, kFastest);
  // So that a client that once asked for next to nothing gets the chance to ask again.
  if (unanswered_ == 0) allowance_ = 1;
}

std::optional<ChunkPos> ChunkWatcher::next_wanted() {
  const std::vector<ChunkPos>& offsets = view->offsets();
  for (; offsets_done < offsets.size(); ++offsets_done) {
    const ChunkPos pos{view->centre.x + offsets[offsets_done].x, view->centre.z + offsets[offsets_done].z};
    const auto copy = held.find(pos);
    if (copy == held.end() || copy->second == Copy::Outdated) return pos;
  }
  return std::nullopt;
}

void ChunkWatcher::outdate(ChunkPos pos) {
  held.at(pos) = Copy::Outdated;
  offsets_done = 0;
}

}  // namespace mobtick::feeds
