#include "tree/overview.h"

#include <algorithm>
#include <climits>

#include "data/blocks.h"
#include "tree/materials.h"

namespace mobtick {
namespace {

/// Counts blocks other than air.
class Tally {
 public:
  void add(BlockState block) {
    if (block == kAir) return;
    ++counts_[block];
    ++total_;
  }
  int total() const { return total_; }
  /// Ties go by name, which is the same in every version of the game.
  BlockState most_common() const {
    const auto rank = [](const auto& entry) { return std::pair(-entry.second, name_of(entry.first)); };
    return std::ranges::min_element(counts_, {}, rank)->first;
  }

 private:
  std::map<BlockState, int> counts_;
  int total_ = 0;
};

/// The columns of sections under one cell of a chunk, as a range at height 0.
CellRange footprint_of(const BlockPos& corner, int span, const BlockPos& cell) {
  const BlockPos first{corner.x + cell.x * span, 0, corner.z + cell.z * span};
  return {first, first + BlockPos{span - 1, 0, span - 1}};
}

ChunkPos middle_of(const CellRange& columns) {
  return {(columns.min.x + columns.max.x) >> 1, (columns.min.z + columns.max.z) >> 1};
}

}  // namespace

ChunkBlocks Overview::blocks(int level, const BlockPos& chunk) {
  constexpr int kOrigin = 1 << (4 * kOrdinaryLevel - 1);
  const int span = 1 << 4 * (kOrdinaryLevel - 1 - level);  // Sections along one cell.
  const BlockPos corner{chunk.x * 16 * span - kOrigin, chunk.y * 16 * span - kOrigin,
                        chunk.z * 16 * span - kOrigin};
  const bool can_hold_blocks =
      corner.y <= limits::kHighestBlock >> 4 && corner.y + 16 * span > limits::kLowestBlock >> 4;
  const Samples chosen = samples(corner, span);
  const Column nothing;

  ChunkBlocks blocks;
  CellRange{{0, 0, 0}, {15, 0, 15}}.for_each([&](const BlockPos& cell) {
    const std::optional<ChunkPos>& sample = chosen[index_in_chunk(cell)];
    const Column& summary = sample && can_hold_blocks ? column(*sample) : nothing;
    for (int y = 0; y < 16; ++y) {
      blocks[index_in_chunk({cell.x, y, cell.z})] =
          sample ? summary.top_of(corner.y + y * span, span) : default_state("barrier"_block);
    }
  });
  return blocks;
}

Overview::Samples Overview::samples(const BlockPos& corner, int span) const {
  Samples chosen;
  const std::optional<Terrain> terrain = world_.recipe().terrain;
  const CellRange border = world_.bounds().coarser(4);
  if (terrain) {
    CellRange{{0, 0, 0}, {15, 0, 15}}.for_each([&](const BlockPos& cell) {
      const CellRange footprint = footprint_of(corner, span, cell);
      if (footprint.overlaps(border)) chosen[index_in_chunk(cell)] = middle_of(footprint.within(border));
    });
    if (terrain != Terrain::Void) return chosen;
  }

  // All that such a world has is in its own chunks, so each cell takes the one nearest to its middle.
  const std::map<ChunkPos, Chunk>& own = world_.own_chunks();
  const auto end = own.lower_bound({corner.x + 16 * span, INT_MIN});
  for (auto each = own.lower_bound({corner.x, corner.z}); each != end; ++each) {
    const ChunkPos pos = each->first;
    if (pos.z < corner.z || pos.z >= corner.z + 16 * span) continue;
    const BlockPos cell{(pos.x - corner.x) / span, 0, (pos.z - corner.z) / span};
    const ChunkPos middle = middle_of(footprint_of(corner, span, cell));
    const auto distance = [&](ChunkPos to) { return std::abs(to.x - middle.x) + std::abs(to.z - middle.z); };
    std::optional<ChunkPos>& best = chosen[index_in_chunk(cell)];
    if (!best || distance(pos) < distance(*best) || !own.contains(*best)) best = pos;
  }
  return chosen;
}

const Overview::Column& Overview::column(ChunkPos pos) {
  if (const auto known = columns_.find(pos); known != columns_.end()) return known->second;
  const Chunk chunk = world_.peek(pos);
  const CellRange inside = cells_of_section({pos.x, 0, pos.z}).within(world_.bounds());
  Column summary{.first_section = chunk.first_section()};
  for (int y = chunk.first_section(); y < chunk.end_section(); ++y)
    summary.blocks.push_back(sum_up(chunk.section(y), inside));
  if (columns_.size() == kMostRemembered) columns_.clear();
  return columns_[pos] = std::move(summary);
}

/// `inside` leaves out the barrier past the world's border.
BlockState Overview::sum_up(const Section& section, const CellRange& inside) {
  if (section.palette().size() == 1) return plain(section.palette().front());
  Tally tops;
  int columns = 0;
  CellRange{inside.min, {inside.max.x, inside.min.y, inside.max.z}}.for_each([&](const BlockPos& foot) {
    BlockState top = kAir;
    for (int y = 15; y >= 0 && top == kAir; --y)
      top = plain(section.get(Section::index({foot.x, y, foot.z})));
    tops.add(top);
    ++columns;
  });
  return tops.total() * 4 < columns ? kAir : tops.most_common();
}

BlockState Overview::plain(BlockState block) {
  if (plain_.empty()) plain_.resize(block_state_count());
  std::optional<BlockState>& known = plain_[index_of(in_games_terms(block))];
  if (!known) known = plain_block_like(in_games_terms(block));
  return *known;
}

BlockState Overview::Column::top_of(int lowest, int count) const {
  const int start = std::max(lowest - first_section, 0);
  const int end = std::min(lowest + count - first_section, static_cast<int>(blocks.size()));
  for (int index = end - 1; index >= start; --index) {
    if (blocks[index] != kAir) return blocks[index];
  }
  return kAir;
}

}  // namespace mobtick
