#pragma once

#include <span>

#include "core/cells.h"
#include "core/random.h"
#include "data/blocks.h"
#include "mobtick/tree.h"

namespace mobtick {

inline constexpr CellRange kWholeChunk = cells_of_section({});

constexpr int squared_length(const BlockPos& offset) {
  return offset.x * offset.x + offset.y * offset.y + offset.z * offset.z;
}

constexpr CellRange cells_round(const BlockPos& middle, const BlockPos& reach) {
  return CellRange{middle, middle}.grown(reach);
}

/// The blocks of a chunk while a generator makes them. What is drawn outside the chunk is cut off.
class Canvas {
 public:
  Canvas(ChunkBlocks& blocks, std::uint64_t seed) : random(seed, 0), blocks_(blocks) {}

  BlockState at(const BlockPos& cell) const { return blocks_[index_in_chunk(cell)]; }

  void put(const BlockPos& cell, BlockState block) {
    if (kWholeChunk.contains(cell)) blocks_[index_in_chunk(cell)] = block;
  }
  void fill(const CellRange& cells, BlockState block) {
    cells.for_each([&](const BlockPos& cell) { put(cell, block); });
  }
  /// Fills those of `cells` for which wanted(cell) holds.
  template <class Wanted>
  void fill_where(const CellRange& cells, BlockState block, Wanted wanted) {
    cells.within(kWholeChunk).for_each([&](const BlockPos& cell) {
      if (wanted(cell)) put(cell, block);
    });
  }
  /// Only the part of it that is in `clip`.
  void ball(const BlockPos& middle, int radius, BlockState block, const CellRange& clip = kWholeChunk) {
    fill_where(cells_round(middle, {radius, radius, radius}).within(clip), block,
               [&](const BlockPos& cell) { return squared_length(cell - middle) <= radius * (radius + 1); });
  }

  BlockPos any_cell(const CellRange& cells) {
    return {random.between(cells.min.x, cells.max.x), random.between(cells.min.y, cells.max.y),
            random.between(cells.min.z, cells.max.z)};
  }
  BlockState any_block(std::span<const BlockType> types) {
    return default_state(types[random.below(types.size())]);
  }

  /// Draw from it at most once in the arguments of a call, whose order is up to the compiler.
  Random random;

 private:
  ChunkBlocks& blocks_;
};

}  // namespace mobtick
