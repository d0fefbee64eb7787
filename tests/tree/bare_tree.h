#pragma once

#include <algorithm>
#include <ostream>
#include <set>
#include <string>

#include "core/long_addition.h"
#include "data/blocks.h"
#include "mobtick/error.h"
#include "tree/canvas.h"
#include "tree/chunk_tree.h"

namespace mobtick {

inline std::ostream& operator<<(std::ostream& out, const Path& path) { return out << describe(path); }

}  // namespace mobtick

namespace mobtick::test {

/// A world and its tree, with no simulation.
struct BareTree {
  explicit BareTree(Terrain terrain = Terrain::Fractal, std::uint64_t seed = 1, const TreeDef& def = {})
      : world(generate_world(terrain, seed)), tree(*world, def) {}

  NodeRef node(const Path& path) { return tree.descend(tree.root(), path); }
  ChunkBlocks blocks(const Path& path) { return tree.blocks(*node(path))->unpack(); }

  WorldPtr world;
  ChunkTree tree;
};

inline BlockPos random_cell(Random& random) { return cell_of(static_cast<Step>(random.below(4096))); }

inline Path random_path(Random& random, int levels, Path start = {}) {
  for (int level = 0; level < levels; ++level) start.descend(step_to(random_cell(random)));
  return start;
}

/// The message of the InputError that it throws.
template <class Action>
std::string complaint_of(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

inline bool is_cube(BlockState block) { return (physics_of(block).traits & kCube) != 0; }
inline bool is_passable(BlockState block) { return physics_of(block).shape().empty(); }

inline std::set<std::string_view> names_in(const ChunkBlocks& blocks, const CellRange& cells = kWholeChunk) {
  std::set<BlockState> states;
  cells.for_each([&](const BlockPos& cell) { states.insert(blocks[index_in_chunk(cell)]); });
  std::set<std::string_view> names;
  for (const BlockState state : states) names.insert(name_of(state));
  return names;
}

constexpr CellRange layers_of_chunk(int lowest, int highest) { return {{0, lowest, 0}, {15, highest, 15}}; }

}  // namespace mobtick::test
