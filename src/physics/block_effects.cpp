#include "physics/block_effects.h"

#include <algorithm>

#include "physics/ground.h"
#include "world/shapes.h"

namespace mobtick {
namespace {

/// Lists in env.cells the special blocks that each leg of the stride ends in or passes, each once. Those that
/// the body only started in do not count.
void list_entered_cells(Environment& env, const Body& body, const Stride& stride) {
  const auto cells_at = [&](const Vec3& feet) {
    return CellRange::touching(body.box_at(feet).shrunk(1.0E-5F));
  };
  env.cells.clear();
  Vec3 at = stride.from;
  CellRange start = cells_at(at);
  const auto take_leg = [&](const CellRange& end) {
    const auto known = std::ssize(env.cells);
    for_each_cell_with(env.world, start.joined(end), kSpecial, [&](const BlockPos& cell, Traits) {
      const bool only_left = start.contains(cell) && !end.contains(cell);
      const auto listed = env.cells.begin() + known;
      if (!only_left && std::find(env.cells.begin(), listed, cell) == listed) env.cells.push_back(cell);
    });
    if (stride.to.y < stride.from.y) std::reverse(env.cells.begin() + known, env.cells.end());
    start = end;
  };
  if (stride.from == stride.to) take_leg(start);
  for (const Axis axis : {Axis::Y, stride.z_first ? Axis::Z : Axis::X, stride.z_first ? Axis::X : Axis::Z}) {
    if (at[axis] == stride.to[axis]) continue;
    at[axis] = stride.to[axis];
    take_leg(cells_at(at));
  }
}

void get_stuck(Body& body, const Manner& manner, Quirk quirk) {
  if (manner.unhindered()) return;
  body.stuck_in = quirk;
  body.fall_distance = 0;
}

void ride_bubbles(const World& world, Body& body, const Manner& manner, const BlockPos& cell, bool upwards) {
  const BlockPhysics& above = world.physics(cell.above());
  const bool at_surface = above.fluid == Fluid::None && above.boxes.count == 0;
  double& speed = body.velocity.y;
  if (manner.projectile) {
    speed += !upwards ? -0.03 : at_surface ? 0.1 : 0.06;
  } else if (upwards) {
    speed = at_surface ? std::min(1.8, speed + 0.1) : std::min(0.7, speed + 0.06);
  } else {
    speed = std::max(at_surface ? -0.9 : -0.3, speed - 0.03);
  }
  if (!at_surface) body.fall_distance = 0;
}

void slide_down_honey(Body& body, const BlockPos& cell) {
  // The rule is in terms of the velocity before a living thing's gravity and drag.
  const double descent = body.velocity.y / 0.98F + 0.08;
  if (body.on_ground || body.pos.y > cell.y + 0.9375 - 1.0E-7 || descent >= -0.08) return;
  const Vec3 offset = cell.centre() - body.pos;
  if (std::max(std::abs(offset.x), std::abs(offset.z)) + 1.0E-7 <= 0.4375 + body.width / 2) return;
  const double braking = descent < -0.13 ? -0.05 / descent : 1;
  body.velocity = {body.velocity.x * braking, (-0.05 - 0.08) * 0.98F, body.velocity.z * braking};
  body.fall_distance = 0;
}

/// Returns whether the block counts as touched.
bool enter(const World& world, Body& body, const Manner& manner, const BlockPos& cell, Quirk quirk) {
  switch (quirk) {
    case Quirk::Cobweb:
      if (!manner.ignores_webs) get_stuck(body, manner, quirk);
      return true;
    case Quirk::BerryBush:
      if (manner.living && !manner.ignores_berries) get_stuck(body, manner, quirk);
      return true;
    case Quirk::PowderSnow:
      if (!manner.living || world.physics(cell_of(body.pos)).quirk == quirk) get_stuck(body, manner, quirk);
      return true;
    case Quirk::BubblesUp:
    case Quirk::BubblesDown:
      if (!manner.unhindered()) ride_bubbles(world, body, manner, cell, quirk == Quirk::BubblesUp);
      return true;
    case Quirk::Honey:
      slide_down_honey(body, cell);
      return true;
    case Quirk::Fire:
    case Quirk::SoulFire:
    case Quirk::Cactus:
      return true;
    default:
      return false;
  }
}

void step_on_slime(Body& body) {
  const double vertical = std::abs(body.velocity.y);
  if (vertical >= 0.1) return;
  const double grip = 0.4 + vertical * 0.2;
  body.velocity = body.velocity.scaled({grip, 1, grip});
}

}  // namespace

Touched touch_special_blocks(Environment& env, Body& body, const Manner& manner, const Stride& stride) {
  Touched touched;
  if (body.on_ground && !manner.sneaking &&
      block_underfoot(env.world, body, kDepthOfLanding).quirk == Quirk::Slime) {
    step_on_slime(body);
    touched.add(Quirk::Slime);
  }
  list_entered_cells(env, body, stride);
  for (const BlockPos& cell : env.cells) {
    const Quirk quirk = env.world.physics(cell).quirk;
    if (enter(env.world, body, manner, cell, quirk)) touched.add(quirk);
  }
  return touched;
}

}  // namespace mobtick
