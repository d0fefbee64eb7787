#include "world/joins.h"

#include <algorithm>

#include "data/tags.h"

namespace mobtick {
namespace {

BlockState with(BlockState state, std::string_view property, std::string_view value) {
  return with_property(state, property, value).value_or(state);
}

bool tagged(BlockState state, std::string_view tag) { return has_tag(type_of(state), tag); }

/// Whether `neighbour` has a full face towards the block whose `side` it is on, and lets things join it.
bool offers_face(BlockState neighbour, std::size_t side) {
  constexpr std::array<std::string_view, 5> kAloof{"barrier", "pumpkin", "carved_pumpkin", "jack_o_lantern",
                                                   "melon"};
  const bool sturdy = (physics_of(neighbour).sturdy_sides >> ((side + 2) % 4) & 1) != 0;
  return sturdy && !std::ranges::contains(kAloof, name_of(neighbour)) && !tagged(neighbour, "shulker_boxes");
}

bool is_gate_in_line(BlockState neighbour, std::size_t side) {
  if (!physics_of(neighbour).has(kGate)) return false;
  const std::string_view facing = property_value(neighbour, "facing");
  return facing != kSideNames[side] && facing != kSideNames[(side + 2) % 4];
}

bool joins(BlockState state, BlockState neighbour, std::size_t side) {
  if (offers_face(neighbour, side)) return true;
  const BlockPhysics& own = physics_of(state);
  if (own.has(kFence | kWall) && is_gate_in_line(neighbour, side)) return true;
  if (!own.has(kFence)) return physics_of(neighbour).has(kWall | kPane);
  return physics_of(neighbour).has(kFence) &&
         tagged(state, "wooden_fences") == tagged(neighbour, "wooden_fences");
}

/// Whether the underside of `block` covers the point (x, z) of its cell.
bool covers(BlockState block, double x, double z) {
  return std::ranges::any_of(physics_of(block).shape(), [&](const Box& box) {
    return box.min.y <= 0 && box.min.x < x && x < box.max.x && box.min.z < z && z < box.max.z;
  });
}

BlockState joined_wall(BlockState state, const std::array<bool, 4>& sides, BlockState above) {
  const bool post_covered = covers(above, 0.5, 0.5);
  std::array<bool, 4> tall{};
  for (std::size_t side = 0; side < 4; ++side) {
    const Vec3 end = Vec3{0.5, 0, 0.5} + kSides[side].corner() * 0.49;
    tall[side] = sides[side] && post_covered && covers(above, end.x, end.z);
    state = with(state, kSideNames[side], tall[side] ? "tall" : sides[side] ? "low" : "none");
  }
  const bool straight = sides[0] == sides[2] && sides[1] == sides[3] && (sides[0] || sides[1]);
  const bool under_post = physics_of(above).has(kWall) && property_value(above, "up") == "true";
  const bool tall_run = (tall[0] && tall[2]) || (tall[1] && tall[3]);
  const bool bears_load = !tall_run && (post_covered || tagged(above, "wall_post_override"));
  return with(state, "up", !straight || under_post || bears_load ? "true" : "false");
}

}  // namespace

BlockState joined(const World& world, const BlockPos& pos, BlockState state) {
  if (!can_join(state)) return state;
  std::array<bool, 4> sides{};
  for (std::size_t side = 0; side < 4; ++side) {
    sides[side] = joins(state, world.block(pos + kSides[side]), side);
  }
  if (physics_of(state).has(kWall)) return joined_wall(state, sides, world.block(pos.above()));
  for (std::size_t side = 0; side < 4; ++side) {
    state = with(state, kSideNames[side], sides[side] ? "true" : "false");
  }
  return state;
}

std::size_t facing_of(BlockState state) {
  return std::ranges::find(kSideNames, property_value(state, "facing")) - kSideNames.begin();
}

}  // namespace mobtick
