#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "mobtick/tree.h"
#include "world/world.h"

namespace mobtick {

/// An ordinary world as the levels above it see it, with one block for each chunk of the next finer level.
/// What it gives depends only on the world's blocks, never on what was asked before. Calls never overlap.
class Overview {
 public:
  static constexpr std::size_t kMostRemembered = 8192;

  explicit Overview(const World& world) : world_(world) {}

  /// Of the chunk of a level below kOrdinaryLevel that is at `chunk`, counted in that level's chunks from the
  /// root's lowest corner. It looks at no more than 256 columns of the world.
  ChunkBlocks blocks(int level, const BlockPos& chunk);
  /// For when a block in that column of the world has changed.
  void forget(ChunkPos column) { columns_.erase(column); }
  /// How many columns it has summed up and kept.
  std::size_t remembered() const { return columns_.size(); }

 private:
  /// One block for each section. Those above and below are air.
  struct Column {
    int first_section = 0;
    std::vector<BlockState> blocks;

    /// The highest that is not air, of `count` sections from `lowest` up.
    BlockState top_of(int lowest, int count) const;
  };
  /// For each column of a chunk's cells, the one of the world's that stands for it, if any can.
  using Samples = std::array<std::optional<ChunkPos>, 256>;

  Samples samples(const BlockPos& corner, int span) const;
  const Column& column(ChunkPos pos);
  BlockState sum_up(const Section& section, const CellRange& inside);
  BlockState plain(BlockState block);

  const World& world_;
  std::map<ChunkPos, Column> columns_;
  std::vector<std::optional<BlockState>> plain_;  // By state.
};

}  // namespace mobtick
