// How the chunk tree is made and explored. docs/tree.md has the rules.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "mobtick/game.h"
#include "mobtick/path.h"

#pragma GCC visibility push(default)
namespace mobtick {

/// The level on which the sections of an ordinary world are chunks.
inline constexpr int kOrdinaryLevel = 6;

using ChunkBlocks = std::array<BlockState, 4096>;

/// The place of a cell in ChunkBlocks. It takes the low four bits of each coordinate.
constexpr int index_in_chunk(const BlockPos& cell) {
  return (cell.y & 15) << 8 | (cell.z & 15) << 4 | (cell.x & 15);
}

/// A block whose inside is wanted.
struct Opening {
  BlockState block = kAir;
  std::uint64_t seed = 0;    ///< The world's.
  std::uint64_t random = 0;  ///< Bits that follow from the seed and the path.
  /// Of the new chunk, at a cost that grows with its level. Null for a generator with `variants`.
  std::function<Path()> path;
};

/// Makes the insides of one type of block.
struct ChunkGenerator {
  /// Saves keep it, and open only where the type has a generator of the same name. Change it with the blocks.
  std::string name;
  /// The blocks start as air, and must depend on the opening alone. Any thread may call it, but never two at
  /// once for one simulation.
  std::function<void(const Opening&, ChunkBlocks&)> fill;
  /// Unless it is 0, the path only picks one of so many insides, each of which is made once and then shared.
  int variants = 0;
};

struct TreeDef {
  /// By the name of a block. Each replaces the built-in one.
  std::map<std::string, ChunkGenerator> generators;
  /// How far a viewer explores, in chunks: on its own level, the next coarser, and so on; then 0.
  std::vector<int> radii{4, 2, 1};
  /// The chunks that each viewer may open in a tick.
  int budget = 64;
};

/// What keeps an entity ticking, away from an ordinary world's own level.
enum class Presence : std::uint8_t {
  Passing,    ///< Others do. It is put away with its chunk, and comes back with it.
  Lasting,    ///< It holds the chunks within one of its own open.
  Viewer,     ///< It explores, on its own level and the coarser ones.
  LoggedOff,  ///< Only in a save: a player who waits for LogOn.
};

}  // namespace mobtick
#pragma GCC visibility pop
