#pragma once

#include "mobtick/tree.h"
#include "world/world.h"

namespace mobtick {

/// An ordinary world as the levels above it see it, with one block for each chunk of the next finer level.
/// What it gives depends only on the world's blocks, never on what was asked before. Calls never overlap.
class Overview {
 public:
  explicit Overview(const World& world) : world_(world) {}

  /// Of the chunk of a level below kOrdinaryLevel that is at `chunk`, counted in that level's chunks from the
  /// root's lowest corner.
  ChunkBlocks blocks(int level, const BlockPos& chunk);
  /// For when a block in that column of the world has changed.
  void forget(ChunkPos column);

 private:
  const World& world_;
};

}  // namespace mobtick
