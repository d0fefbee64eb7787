// What the block underfoot does to a body.
#pragma once

#include "physics/body.h"

namespace mobtick {

/// How far below the feet the game looks, for each purpose.
inline constexpr float kDepthOfLanding = 0.2F;
inline constexpr float kDepthOfFriction = 0.500001F;
inline constexpr float kDepthOfItemFriction = 0.999999F;

/// The cell `depth` below the feet, in the column of the block that holds the body up.
inline BlockPos cell_underfoot(const World& world, const Body& body, float depth) {
  if (body.footing != Footing::OnBlock) return cell_of(body.pos - Vec3{0, depth, 0});
  const BlockPos cell{body.support.x, floor_int(body.pos.y - depth), body.support.z};
  if (cell == body.support) return cell;
  const BlockPhysics& support = world.physics(body.support);
  return support.has(kWall | kGate | kAlwaysUnderfoot) || (support.has(kFence) && depth <= 0.5F)
             ? body.support
             : cell;
}

inline const BlockPhysics& block_underfoot(const World& world, const Body& body, float depth) {
  return world.physics(cell_underfoot(world, body, depth));
}

inline float friction_underfoot(const World& world, const Body& body, float depth) {
  return body.nearby.may_have(kSpecial) ? block_underfoot(world, body, depth).friction : kOrdinaryFriction;
}

/// Soul sand and honey slow what is in or on them.
inline void apply_speed_factor(const World& world, Body& body) {
  if (!body.nearby.may_have(kSpecial)) return;
  const BlockPhysics& at_feet = world.physics(cell_of(body.pos));
  // Water itself, unlike a waterlogged block, hides what is under it.
  const bool open_water = at_feet.fluid == Fluid::Water && at_feet.has(kLiquid);
  const float factor = open_water || at_feet.speed_factor != 1
                           ? at_feet.speed_factor
                           : block_underfoot(world, body, kDepthOfFriction).speed_factor;
  body.velocity = body.velocity.scaled({factor, 1, factor});
}

inline float jump_factor(const World& world, const Body& body) {
  if (!body.nearby.may_have(kSpecial)) return 1;
  const float at_feet = world.physics(cell_of(body.pos)).jump_factor;
  return at_feet != 1 ? at_feet : block_underfoot(world, body, kDepthOfFriction).jump_factor;
}

}  // namespace mobtick
