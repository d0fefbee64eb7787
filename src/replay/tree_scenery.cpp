#include "replay/tree_scenery.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/hash.h"
#include "data/blocks.h"
#include "data/names.h"

namespace mobtick::replay {
namespace {

constexpr BlockPos kReach{3, 2, 3};  // In chunks, on each level.
constexpr int kLevelsTaken = 3;      // A traveller's own, and the next coarser ones.
constexpr int kLevelsPerCount = 1000;

/// Column by column, because an ordinary world is summed up that way.
const std::vector<BlockPos>& offsets_nearest_first() {
  static const std::vector<BlockPos> offsets = [] {
    std::vector<BlockPos> all;
    CellRange().grown(kReach).for_each([&](const BlockPos& offset) { all.push_back(offset); });
    std::ranges::stable_sort(
        all, {}, [](const BlockPos& to) { return std::tuple(to.x * to.x + to.z * to.z, to.x, to.z); });
    return all;
  }();
  return offsets;
}

}  // namespace

TreeScenery::TreeScenery(const Simulation& simulation, PathTable& paths, const Bounds& bounds, TickSpan run)
    : simulation_(simulation),
      paths_(paths),
      byte_allowance_(bounds.tree_bytes, run),
      chunk_allowance_(bounds.tree_chunks, run),
      most_changes_(bounds.block_changes) {}

/// The coarsest come first, because their blocks can stand in for finer chunks.
bool TreeScenery::surround(PathNumber centre, std::int64_t tick) {
  std::vector<PathNumber> trunk{centre};
  while (trunk.size() < kLevelsTaken && trunk.back() != 0) trunk.push_back(paths_.parent(trunk.back()));
  for (; !trunk.empty(); trunk.pop_back()) {
    if (surround_on_level(trunk.back(), tick)) continue;
    first_tick_without_room_ = first_tick_without_room_.value_or(tick);
    return false;
  }
  return true;
}

bool TreeScenery::surround_on_level(PathNumber centre, std::int64_t tick) {
  // A carry may run far up the tree, so it is followed once for each parent and not for each chunk.
  std::map<BlockPos, std::optional<PathNumber>> parents;
  const auto chunk_at = [&](const BlockPos& offset) -> std::optional<PathNumber> {
    if (centre == 0) return paths_.neighbour(centre, offset);
    const BlockPos cell = cell_of(paths_.step(centre)) + offset;
    const auto [parent, is_new] = parents.try_emplace(coarser(cell, 4));
    if (is_new) parent->second = paths_.neighbour(paths_.parent(centre), parent->first);
    return parent->second ? paths_.child(*parent->second, step_to(cell)) : std::nullopt;
  };
  for (const BlockPos& offset : offsets_nearest_first()) {
    const std::optional<PathNumber> chunk = chunk_at(offset);
    if (!chunk || has(*chunk)) continue;
    if (!has_room(tick)) return false;
    take(*chunk, tick);
  }
  return true;
}

bool TreeScenery::has_room(std::int64_t tick) const {
  return byte_allowance_.covers(contents_.size() + chunks_.size(), tick) &&
         chunk_allowance_.covers(chunks_counted_, tick);
}

/// Barriers fill all that is past a world's border.
ChunkBlocks TreeScenery::visible_blocks(PathNumber chunk) const {
  ChunkBlocks blocks = simulation_.blocks_of(paths_.path_of(chunk));
  std::ranges::replace(blocks, default_state("barrier"_block), kAir);
  return blocks;
}

void TreeScenery::take(PathNumber chunk, std::int64_t tick) {
  const ChunkBlocks blocks = visible_blocks(chunk);
  const std::size_t next_number = contents_by_hash_.size();
  Content& content = contents_by_hash_[hash_bytes(std::as_bytes(std::span(blocks)))];
  if (!content.blocks) {
    content = {next_number, std::make_shared<Section>(blocks)};
    palette_.put_runs(contents_, blocks);
  }
  taken_.emplace(chunk, content.blocks);
  chunks_.put(tick);
  chunks_.put(chunk);
  chunks_.put(content.number);
  chunks_counted_ += 1 + paths_.level(chunk) / kLevelsPerCount;  // Finding a deep one takes longer.
}

/// A new block has a new inside, for which there are no events. So doubt spreads down the tree.
void TreeScenery::update(std::set<PathNumber> doubtful, std::int64_t tick) {
  while (!doubtful.empty() && !first_tick_out_of_date_) {
    const PathNumber chunk = doubtful.extract(doubtful.begin()).value();
    const std::vector<PathNumber> insides = has(chunk) ? note_changes(chunk, tick) : paths_.children(chunk);
    doubtful.insert(insides.begin(), insides.end());
  }
}

/// Returns the insides of the changed blocks, of those that have a number.
std::vector<PathNumber> TreeScenery::note_changes(PathNumber chunk, std::int64_t tick) {
  const ChunkBlocks before = taken_.at(chunk)->unpack();
  const ChunkBlocks now = visible_blocks(chunk);
  std::vector<PathNumber> insides;
  if (now == before) return insides;
  taken_[chunk] = std::make_shared<Section>(now);
  cells_of_section({}).for_each([&](const BlockPos& cell) {
    const int index = index_in_chunk(cell);
    if (now[index] == before[index]) return;
    if (change_count_ == most_changes_) {
      first_tick_out_of_date_ = tick;
      return;
    }
    ++change_count_;
    changes_.put(tick);
    changes_.put(chunk);
    changes_.put(index);
    changes_.put(palette_.number_of(now[index]));
    if (const std::optional<PathNumber> inside = paths_.find_child(chunk, step_to(cell)))
      insides.push_back(*inside);
  });
  return insides;
}

nlohmann::json TreeScenery::to_json(std::vector<std::string>& notices) const {
  if (first_tick_without_room_) {
    notices.push_back(fmt::format(
        "From tick {}, some chunks of the tree are missing or appear late; coarser blocks stand in for them.",
        *first_tick_without_room_));
  }
  if (first_tick_out_of_date_) {
    notices.push_back(
        fmt::format("Only the first {} block changes in the tree are shown: it is out of date from tick {}.",
                    change_count_, *first_tick_out_of_date_));
  }
  return {{"reach", {kReach.x, kReach.y, kReach.z}},
          {"levels", kLevelsTaken},
          {"palette", palette_.to_json()},
          {"contents", contents_.packed()},
          {"chunks", chunks_.packed()},
          {"changes", changes_.packed()}};
}

}  // namespace mobtick::replay
