#include "items/item_motion.h"

#include "physics/block_effects.h"
#include "physics/collide.h"
#include "physics/fluids.h"
#include "physics/ground.h"

namespace mobtick {
namespace {

constexpr Manner kItemManner;
constexpr double kGravity = 0.04;
constexpr float kDrag = 0.98F;

void float_or_fall(Body& body) {
  const bool in_water = body.water_depth > 0.1F;
  if (in_water || body.lava_depth > 0.1F) {
    const float drag = in_water ? 0.99F : 0.95F;
    const double lift = body.velocity.y < 0.06F ? 5.0E-4F : 0;
    body.velocity = {body.velocity.x * drag, body.velocity.y + lift, body.velocity.z * drag};
  } else if (!body.no_gravity) {
    body.velocity.y -= kGravity;
  }
}

void apply_drag(const Environment& env, Body& body) {
  const float horizontal =
      body.on_ground ? friction_underfoot(env.world, body, kDepthOfItemFriction) * kDrag : kDrag;
  const double vertical = env.rules == Rules::V1_21_11 ? 0.98 : kDrag;
  body.velocity = body.velocity.scaled({horizontal, vertical, horizontal});
  if (body.on_ground && body.velocity.y < 0) body.velocity.y *= -0.5;
}

void hurt(ItemState& item, int amount) {
  if (!item.invulnerable) item.health = static_cast<std::int8_t>(item.health - amount);
}

void burn(ItemState& item, int amount, std::int16_t ticks) {
  if (item.fire_resistant || item.invulnerable) return;
  hurt(item, amount);
  item.fire_ticks = std::max(item.fire_ticks, ticks);
}

void smoulder(const Body& body, ItemState& item) {
  if (body.in_water) item.fire_ticks = 0;
  if (item.fire_ticks == 0) return;
  if (item.fire_ticks % 20 == 0 && !body.in_lava()) hurt(item, 1);
  --item.fire_ticks;
}

Touched touch_blocks(Environment& env, Body& body, ItemState& item, const Stride& stride) {
  const Touched touched = apply_block_effects(env, body, kItemManner, stride);
  if (touched.has(Quirk::Fire)) burn(item, 1, 160);
  if (touched.has(Quirk::SoulFire)) burn(item, 2, 160);
  if (touched.has(Quirk::Cactus)) hurt(item, 1);
  return touched;
}

/// For an item that a moving tick has just left where it was, touching nothing.
bool stays_put(const Body& body, const ItemState& item) {
  const bool held = body.on_ground && body.velocity.y == 0 && !body.no_gravity;
  return held && !body.in_water && !body.in_lava() && item.fire_ticks == 0;
}

}  // namespace

bool move_item(Environment& env, Body& body, ItemState& item, std::uint32_t turn) {
  begin_tick(env, body, kItemManner);
  smoulder(body, item);
  float_or_fall(body);

  const bool buried =
      !body.nearby.clear && is_obstructed(env, body, kItemManner, body.box().shrunk(kCollisionSlack));
  if (buried) push_out(env.world, body, item.random);

  bool undisturbed = false;
  const bool moves = !body.on_ground || body.velocity.horizontal_length_squared() > 1.0E-5F ||
                     ticks_since_moving_tick(turn) == 0;
  if (moves && buried) {
    move_through_blocks(env.world, body);
    apply_drag(env, body);
  } else if (moves) {
    const bool only_creeps = without_creep(body.velocity.x) == 0 && without_creep(body.velocity.z) == 0 &&
                             ticks_since_moving_tick(turn) == 0 && body.stuck_in == Quirk::None;
    const Stride stride = move(env, body, kItemManner);
    undisturbed = !touch_blocks(env, body, item, stride).any() && only_creeps && stride.from == stride.to;
    apply_drag(env, body);
  } else if (!buried && env.rules != Rules::V1_21_11) {
    touch_blocks(env, body, item, Stride::staying(body));
  }

  meet_fluids(env, body, kItemManner);  // The game's second look, by which currents push twice a tick.
  if (body.in_lava()) burn(item, 4, 300);
  return undisturbed && stays_put(body, item);
}

void creep(const Environment& env, Body& body) {
  apply_speed_factor(env.world, body);
  apply_drag(env, body);
}

double resting_fall_speed(std::uint32_t turn) {
  double speed = 0;
  for (std::uint32_t tick = 0; tick < ticks_since_moving_tick(turn); ++tick) speed -= kGravity;
  return speed;
}

}  // namespace mobtick
