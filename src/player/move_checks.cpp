#include "player/move_checks.h"

#include "physics/collide.h"
#include "physics/ground.h"
#include "world/shapes.h"

namespace mobtick {
namespace {

void note_blocks_round(const World& world, const Box& box, MoveClaim& claim) {
  constexpr double kBelow = 0.25;
  const CellRange cells = CellRange::touching(box.swept({0, -kBelow, 0}));
  for_each_cell_with(world, cells, kSpecial | kFluid, [&](const BlockPos& cell, Traits) {
    const BlockPhysics& block = world.physics(cell);
    const bool slows =
        is_one_of(block.quirk, Quirk::Cobweb, Quirk::BerryBush, Quirk::PowderSnow, Quirk::Honey);
    const bool over_ladder =
        block.quirk == Quirk::OpenTrapdoor && world.physics(cell.below()).has(kClimbable);
    claim.wet = claim.wet || block.fluid != Fluid::None;
    claim.held = claim.held || claim.wet || slows || over_ladder || block.has(kClimbable);
    claim.bubbles = claim.bubbles || block.quirk == Quirk::BubblesUp;
    claim.snowy = claim.snowy || block.quirk == Quirk::PowderSnow;
    claim.bouncy = claim.bouncy || is_one_of(block.quirk, Quirk::Slime, Quirk::Bed);
  });
}

bool is_near_enough(const Vec3& miss) {
  constexpr double kSideways = 0.25;  // The game's.
  constexpr double kUpOrDown = 0.05;
  return miss.horizontal_length() <= kSideways && std::abs(miss.y) <= kUpOrDown;
}

/// A wall that shortened the client's move may have changed which axis is the longer, and so goes first.
bool arrives_by_legs(Environment& env, Body body, const Manner& manner, const Vec3& to,
                     const std::array<Axis, 3>& order) {
  body.on_ground = false;
  for (const Axis axis : order) {
    Vec3 leg;
    leg[axis] = to[axis] - body.pos[axis];
    body.pos += collide(env, body, manner, leg);
  }
  return is_near_enough(to - body.pos);
}

bool enters_block(const Environment& env, const Body& body, const Manner& manner, const Vec3& to) {
  constexpr double kSkin = 1.0E-5;
  const Box before = body.box().shrunk(kCollisionSlack);
  const Box after = body.box_at(to).shrunk(kSkin);
  bool enters = false;
  const auto test = [&](const Box& shape, const BlockPos&) {
    enters = enters || (shape.overlaps(after) && !shape.overlaps(before));
  };
  for_each_shape(env.world, after, test, ShapesFor{env.world, body, manner});
  return enters;
}

}  // namespace

std::optional<BlockPos> ground_after(const Environment& env, Creature player, const Vec3& to,
                                     bool says_landed) {
  const Vec3 from = player.body().pos;
  if (player.gait().passes_through_blocks || (!says_landed && to.y > from.y)) return std::nullopt;
  Body body = player.body();
  body.pos = to;
  Manner manner = player.gait().manner;
  manner.sneaking = false;
  const std::optional<BlockPos> ground = find_support(env, body, manner, body.box());
  // Powder snow bears a long fall a little under its top, which a client that sinks in also passes.
  const bool yields = ground && env.world.physics(*ground).quirk == Quirk::PowderSnow;
  if (!says_landed) return yields ? std::nullopt : ground;
  return ground ? ground : find_support(env, body, manner, body.box_at({from.x, to.y, from.z}));
}

MoveClaim claim_of(const Environment& env, Creature player, const Vec3& to, bool on_ground) {
  const Body& body = player.body();
  MoveClaim claim{.moved = to - body.pos, .was_on_ground = body.on_ground, .on_ground = on_ground};
  if (body.on_ground) claim.friction = block_underfoot(env.world, body, kDepthOfFriction).friction;
  claim.held = body.on_ground || ground_after(env, player, body.pos, true);
  // The move has yet to be checked for speed, so a long one is looked at only near its ends.
  constexpr double kLongestSweep = 8;
  const Vec3 swept = claim.moved * (kLongestSweep / std::max(claim.moved.length(), kLongestSweep));
  note_blocks_round(env.world, body.box().swept(swept), claim);
  if (swept != claim.moved) note_blocks_round(env.world, body.box_at(to), claim);
  return claim;
}

bool has_way_to(Environment& env, Creature player, const Vec3& to, Pose pose) {
  using enum Axis;
  constexpr std::array<std::array<Axis, 3>, 4> kOrders{{{Y, X, Z}, {Y, Z, X}, {X, Z, Y}, {Z, X, Y}}};
  Body body = player.body();
  body.height = std::min(body.height, player.stature_in(pose).height);
  // With these, scaffolding and powder snow give way, as the client can have them do.
  Manner manner = player.gait().manner;
  manner.sneaking = true;
  body.fall_distance = 0;

  if (enters_block(env, body, manner, to)) return false;
  const Vec3 wanted = to - body.pos;
  return is_near_enough(wanted - collide(env, body, manner, wanted)) ||
         std::ranges::any_of(
             kOrders, [&](const auto& order) { return arrives_by_legs(env, body, manner, to, order); });
}

}  // namespace mobtick
