// What a block state does to entities.
#pragma once

#include <cstdint>
#include <span>

#include "data/host_states.h"
#include "data/registry.h"
#include "mobtick/game.h"
#include "mobtick/geometry.h"

namespace mobtick {

/// Four bits that say which parts of the physics need to look at a block. Air and flowers have none.
using Traits = std::uint8_t;
inline constexpr Traits kCube = 1;     ///< Its collision shape is the whole cell.
inline constexpr Traits kShaped = 2;   ///< It has, or may have, any other collision shape.
inline constexpr Traits kFluid = 4;    ///< It holds water or lava.
inline constexpr Traits kSpecial = 8;  ///< It has a quirk or unusual factors, can be climbed, or hurts.
inline constexpr Traits kSolid = kCube | kShaped;
inline constexpr Traits kAllTraits = 15;

enum BlockFlag : std::uint16_t {
  kIsAir = 1 << 0,
  kBlocksMotion = 1 << 1,  ///< The game's own notion, which currents go by.
  kClimbable = 1 << 2,
  kFence = 1 << 3,
  kWall = 1 << 4,
  kGate = 1 << 5,
  kPane = 1 << 6,
  kIce = 1 << 7,
  kHazard = 1 << 8,
  kMachine = 1 << 9,
  kPistonBase = 1 << 10,  ///< Extended: its head's arm reaches into this cell.
  kPistonHead = 1 << 11,
  kLiquid = 1 << 12,           ///< Water, lava or a bubble column.
  kAlwaysUnderfoot = 1 << 13,  ///< A host's block whose factors count for whatever it holds up.
};

enum class Quirk : std::uint8_t {
  None,
  Slime,
  Honey,
  Bed,
  Cobweb,
  BerryBush,
  PowderSnow,
  BubblesUp,
  BubblesDown,
  Scaffolding,
  Ladder,
  OpenTrapdoor,
  Fire,
  SoulFire,
  Cactus,
};

enum class Fluid : std::uint8_t { None, Water, Lava };

inline constexpr float kOrdinaryFriction = 0.6F;

struct BlockPhysics {
  Slice boxes;
  float friction;
  float speed_factor;
  float jump_factor;
  float max_shift;  ///< How far the shape is moved on x and z by a hash of its position, as bamboo is.
  std::uint16_t flags;
  Traits traits;
  Quirk quirk;
  Fluid fluid;
  std::uint8_t fluid_amount;  ///< In ninths of a block; 8 for a source or a fall.
  bool fluid_falls;
  std::uint8_t sturdy_sides;        ///< Bit i is set if the side towards kSides[i] is a full face.
  const Box* host_boxes = nullptr;  ///< What `boxes` counts in, unless that is the game's table.

  bool has(unsigned any_of) const { return (flags & any_of) != 0; }
  /// The collision shape, relative to the cell's corner.
  std::span<const Box> shape() const;
};

extern const std::span<const Box> kShapeBoxes;
extern const std::span<const BlockPhysics> kPhysicsRows;
extern const std::span<const std::uint16_t> kPhysicsRowOfState;

inline std::span<const Box> BlockPhysics::shape() const {
  return host_boxes != nullptr ? std::span(host_boxes, boxes.count) : boxes.of(kShapeBoxes);
}

/// All that a host's block is known to be without its world: its traits, and a cube if it has any shape.
const BlockPhysics& outline_of(BlockState host_block);

/// For the shape and factors of a host's block, ask its World.
inline const BlockPhysics& physics_of(BlockState state) {
  if (is_hosts(state)) [[unlikely]]
    return outline_of(state);
  return kPhysicsRows[kPhysicsRowOfState[index_of(state)]];
}

/// Air, cave air or void air.
inline bool is_air(BlockState state) { return physics_of(state).has(kIsAir); }

}  // namespace mobtick
