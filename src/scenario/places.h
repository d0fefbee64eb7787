// Between a space's coordinates and those that count from the corner of a chunk.
#pragma once

#include <optional>

#include "codec/archive.h"
#include "mobtick/simulation.h"

namespace mobtick {

/// The blocks of the home space. They last as long as the simulation.
const World& home_world(const Simulation& simulation);

/// The lowest cell of the chunk that holds `cell`.
constexpr BlockPos chunk_corner(const BlockPos& cell) { return {cell.x & ~15, cell.y & ~15, cell.z & ~15}; }

/// What the positions in an entity's trace and actions count from, in its space's coordinates.
BlockPos origin_of(const Entity& entity);

/// Where a chunk's lowest corner is in a space. Empty if it is on another level, or out of any space's reach.
std::optional<Vec3> corner_in(const Simulation& space, const Path& chunk);

/// A block of the tree, named the same way from every space.
struct TreeCell {
  Path chunk;
  BlockPos inside;

  auto operator<=>(const TreeCell&) const = default;
  void transfer(Archive& archive) { archive(chunk, inside); }
};

/// `pos` counts from the corner of `origin`. Throws InputError if it is outside the root.
TreeCell tree_cell(const Path& origin, const BlockPos& pos);

}  // namespace mobtick
