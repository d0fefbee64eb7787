#include "physics/move.h"

#include <algorithm>
#include <array>
#include <utility>

#include "physics/collide.h"
#include "physics/fluids.h"
#include "physics/ground.h"
#include "physics/survey.h"

namespace mobtick {
namespace {

Vec3 stuck_factors(Quirk stuck_in, const Manner& manner) {
  switch (stuck_in) {
    case Quirk::Cobweb:
      return manner.weaving ? Vec3{0.5, 0.25, 0.5} : Vec3{0.25, 0.05F, 0.25};
    case Quirk::BerryBush:
      return {0.8F, 0.75, 0.8F};
    default:
      return {0.9F, 1.5, 0.9F};
  }
}

/// Shortens a sneaking player's move until it leaves them within a step of the ground.
Vec3 kept_from_edge(const Environment& env, const Body& body, const Manner& manner, Vec3 wanted) {
  const auto would_drop = [&](double dx, double dz, double depth) {
    Box under = body.box().grown({-kCollisionSlack, 0, -kCollisionSlack}).moved({dx, 0, dz});
    under.max.y = under.min.y;
    under.min.y = under.min.y - depth - kCollisionSlack;
    return !is_obstructed(env, body, manner, under);
  };
  const auto shortened = [](double distance) {
    constexpr double kStep = 0.05;
    return std::abs(distance) <= kStep ? 0 : distance - std::copysign(kStep, distance);
  };
  const double step = manner.step_height;
  const bool near_ground =
      body.on_ground || (body.fall_distance < step && !would_drop(0, 0, step - body.fall_distance));
  if (wanted.y > 0 || !near_ground) return wanted;

  while (wanted.x != 0 && would_drop(wanted.x, 0, step)) wanted.x = shortened(wanted.x);
  while (wanted.z != 0 && would_drop(0, wanted.z, step)) wanted.z = shortened(wanted.z);
  while (wanted.x != 0 && wanted.z != 0 && would_drop(wanted.x, wanted.z, step)) {
    wanted = {shortened(wanted.x), wanted.y, shortened(wanted.z)};
  }
  return wanted;
}

void set_footing(Body& body, Footing footing, const BlockPos& support = {}) {
  body.footing = footing;
  body.support = support;
}

/// A body that has just walked off a block counts as on it for one more tick.
void find_footing(const Environment& env, Body& body, const Manner& manner, const Vec3& moved) {
  std::optional<BlockPos> support = find_support(env, body, manner, body.box());
  if (!support && body.footing != Footing::OnNothing) {
    support = find_support(env, body, manner, body.box().moved({-moved.x, 0, -moved.z}));
  }
  set_footing(body, support ? Footing::OnBlock : Footing::OnNothing, support.value_or(BlockPos{}));
}

/// The vertical velocity after a floor or ceiling has stopped the body.
double rebound(const World& world, const Body& body, const Manner& manner) {
  if (!body.nearby.may_have(kSpecial) || manner.sneaking) return 0;
  const Quirk quirk = block_underfoot(world, body, kDepthOfLanding).quirk;
  if (quirk != Quirk::Slime && quirk != Quirk::Bed) return 0;
  if (body.velocity.y >= 0) return body.velocity.y;
  const double speed = quirk == Quirk::Bed ? -body.velocity.y * 0.66F : -body.velocity.y;
  return manner.living ? speed : speed * 0.8;
}

/// Whether a collision took more than rounding would.
bool was_stopped(double wanted, double moved) { return std::abs(wanted - moved) >= 1.0E-5F; }

/// Changes the position and what the body knows of the ground. Returns how far the blocks let it go.
Vec3 advance(Environment& env, Body& body, const Manner& manner, const Vec3& wanted) {
  const Survey survey(env, body.box().swept(wanted));
  const bool among_cubes_on_floor =
      wanted.y < -kCollisionSlack && survey.is_floor_at(body.pos.y) && !survey.may_have(kShaped);
  Vec3 moved = wanted;
  if (among_cubes_on_floor && survey.is_open_from(body.pos.y)) {
    moved = {without_creep(wanted.x), 0, without_creep(wanted.z)};
  } else if (among_cubes_on_floor && manner.step_height < 1) {
    moved = slide_on_floor(env, body, manner, wanted);
  } else if (!survey.is_open_from(body.pos.y + std::min(wanted.y, 0.0))) {
    moved = collide(env, body, manner, wanted);
  }

  const double length_squared = moved.length_squared();
  if (length_squared > 1.0E-7 || wanted.length_squared() - length_squared < 1.0E-7) body.pos += moved;
  const bool left_survey = moved.y > std::max(wanted.y, 0.0) || moved.y < std::min(wanted.y, 0.0);
  body.nearby = left_survey ? Nearby() : survey.nearby(body.pos.y);

  body.on_ground = wanted.y < 0 && moved.y != wanted.y;
  // Just short of a cell's edge, rounding can make the next block as near as the body's own.
  const BlockPos cell = cell_of(body.pos);
  if (among_cubes_on_floor && moved.y == 0 &&
      std::max(body.pos.x - cell.x, body.pos.z - cell.z) < 1 - kCollisionSlack) {
    set_footing(body, Footing::OnBlock, cell.below());
  } else if (body.on_ground) {
    find_footing(env, body, manner, moved);
  } else {
    set_footing(body, Footing::Airborne);
  }
  return moved;
}

}  // namespace

Stride move(Environment& env, Body& body, const Manner& manner) {
  Vec3 wanted = body.velocity;
  if (body.stuck_in != Quirk::None) {
    wanted = wanted.scaled(stuck_factors(body.stuck_in, manner));
    body.stuck_in = Quirk::None;
    body.velocity = {};
  }
  if (manner.sneaking && !manner.flying) wanted = kept_from_edge(env, body, manner, wanted);

  const Vec3 from = body.pos;
  const Vec3 moved = advance(env, body, manner, wanted);

  if (manner.living && !body.in_water) meet_water(env, body, manner);
  if (!body.in_water && moved.y < 0) body.fall_distance -= static_cast<float>(moved.y);
  const double fallen = body.on_ground ? std::exchange(body.fall_distance, 0) : 0;

  const bool stopped_x = was_stopped(wanted.x, moved.x);
  const bool stopped_z = was_stopped(wanted.z, moved.z);
  body.hit_wall = stopped_x || stopped_z;
  if (stopped_x) body.velocity.x = 0;
  if (stopped_z) body.velocity.z = 0;
  if (moved.y != wanted.y) body.velocity.y = rebound(env.world, body, manner);
  if (!manner.unhindered()) apply_speed_factor(env.world, body);
  return {from, body.pos, goes_z_first(wanted), fallen};
}

void move_through_blocks(const World& world, Body& body) {
  body.pos.y += body.velocity.y;
  for (const Axis axis : {Axis::X, Axis::Z}) {
    Vec3 to = body.pos;
    to[axis] += body.velocity[axis];
    if (world.is_inside(body.box_at(to))) {
      body.pos = to;
    } else {
      body.velocity[axis] = 0;
    }
  }
  body.hit_wall = false;
  body.nearby = {};
}

void push_out(const World& world, Body& body, Random& random) {
  struct Exit {
    Axis axis;
    int sign;
  };
  constexpr std::array<Exit, 5> kExits{
      {{Axis::Z, -1}, {Axis::Z, 1}, {Axis::X, -1}, {Axis::X, 1}, {Axis::Y, 1}}};
  const Box box = body.box();
  const Vec3 centre{body.pos.x, (box.min.y + box.max.y) / 2, body.pos.z};
  const Vec3 corner = cell_of(centre).corner();

  Exit best = kExits.back();
  double nearest = 2;
  for (const Exit& exit : kExits) {
    Vec3 beyond = corner;
    beyond[exit.axis] += exit.sign;
    const double offset = centre[exit.axis] - corner[exit.axis];
    const double distance = exit.sign > 0 ? 1 - offset : offset;
    if ((world.physics(cell_of(beyond)).traits & kCube) == 0 && distance < nearest) {
      nearest = distance;
      best = exit;
    }
  }
  body.velocity = body.velocity * 0.75;
  body.velocity[best.axis] = static_cast<float>(best.sign) * (random.unit_float() * 0.2F + 0.1F);
}

Vec3 fitted_inside(const World& world, const Body& body, Vec3 pos) {
  if (world.is_inside(body.box_at(pos))) return pos;
  const double half = body.width / 2;
  // Grows the column at `pos` along x and then z, for as long as it stays inside and the body may need it.
  Box room = CellRange{cell_of(pos), cell_of(pos)}.box();
  for (const Axis axis : {Axis::X, Axis::Z}) {
    for (const double step : {-1.0, 1.0}) {
      Vec3 way;
      way[axis] = step;
      for (int grown = 0; grown <= body.width && world.is_inside(room.swept(way)); ++grown)
        room = room.swept(way);
    }
    const double margin = std::min(half, (room.max[axis] - room.min[axis]) / 2);
    pos[axis] = std::clamp(pos[axis], room.min[axis] + margin, room.max[axis] - margin);
    room.min[axis] = std::max(room.min[axis], pos[axis] - half);
    room.max[axis] = std::min(room.max[axis], pos[axis] + half);
  }
  return pos;
}

}  // namespace mobtick
