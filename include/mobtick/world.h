// Ways to make the blocks that a simulation starts with.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "mobtick/commands.h"

namespace mobtick {

class World;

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

/// Throws InputError if the fill is invalid or reaches outside the world.
void validate(const Fill& fill, const World& world);

/// Adds to a starting world, in order. Nothing reacts, but the new fences, walls and panes join up with
/// the finished result.
void build(World& world, std::span<const Fill> fills);

}  // namespace mobtick
