// Ways to make the blocks that a simulation starts with.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "mobtick/commands.h"
#include "mobtick/fwd.h"

#pragma GCC visibility push(default)
namespace mobtick {

struct WorldDeleter {
  void operator()(World* world) const;
};
using WorldPtr = std::unique_ptr<World, WorldDeleter>;

enum class Terrain : std::uint8_t {
  Void,
  Flat,     ///< Grass on top, at y = 63.
  Hills,    ///< Slopes, cliffs, ponds and trees, made from the seed as entities come near.
  Fractal,  ///< A whole tree that is generated from the root down, with no ordinary level.
};

/// With a `size`, x and z run from 0 to size - 1 and the border stops entities. A fractal takes none.
WorldPtr generate_world(Terrain terrain, std::uint64_t seed = 0, std::optional<int> size = {});

/// A fractal whose home space has its origin at the lowest corner of `home`.
WorldPtr fractal_world(std::uint64_t seed, Path home);
/// The home that generate_world() gives a fractal: a chunk with ground to stand on.
Path usual_fractal_home();

/// Holds only the chunks that it is given by SetSection. All else is barrier, so nothing falls out of what a
/// host has loaded. The void begins 64 blocks under `floor`.
WorldPtr host_world(int floor = -64);

/// A block that the game lacks. In all but these, it is like bedrock: no rule breaks or replaces it.
struct BlockDef {
  /// For collisions: up to 64 boxes, from 0 to 1 on x and z and from 0 to 1.5 on y. It may be empty.
  std::vector<Box> shape{{{0, 0, 0}, {1, 1, 1}}};
  float friction = 0.6F;   ///< From 0.1 to 1. Ice has 0.98.
  float speed_factor = 1;  ///< From 0 to 1. Soul sand has 0.4.
  float jump_factor = 1;   ///< From 0 to 4. Honey has 0.5.
  bool climbable = false;

  bool operator==(const BlockDef&) const = default;
};

/// Returns a state that has this meaning in this world, and in its saves and snapshots. Equal definitions
/// get the same one. Throws InputError for a fractal, or past limits::kHostBlocks.
BlockState define_block(World& world, const BlockDef& def);

/// Throws InputError if the fill is invalid or reaches outside the world.
void validate(const Fill& fill, const World& world);

/// Adds to a starting world, in order. Nothing reacts, but the new fences, walls and panes join up with
/// the finished result.
void build(World& world, std::span<const Fill> fills);
void build(World& world, const SetSection& section);

}  // namespace mobtick
#pragma GCC visibility pop
