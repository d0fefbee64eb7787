#include "player/scripted_player.h"

#include <utility>

#include "core/trig.h"
#include "data/items.h"
#include "data/tags.h"
#include "physics/collide.h"
#include "physics/fluids.h"

namespace mobtick {
namespace {

constexpr float kHeldKey = 0.98F;
constexpr float kPaceWhileUsing = 0.2F;
constexpr double kSprintFactor = 1.0 + 0.3F;

bool has_room(const Environment& env, Creature player, Pose pose) {
  Body posed = player.body();
  const Stature stature = player.stature_in(pose);
  posed.width = stature.width;
  posed.height = stature.height;
  return player.gait().passes_through_blocks ||
         !is_obstructed(env, posed, player.gait().manner, posed.box().shrunk(kCollisionSlack));
}

/// The game's client crouches a tick after the key goes down.
bool moves_slowly(Creature player) {
  const Pose pose = player.properties().pose;
  return pose == Pose::Crouching || (pose == Pose::Swimming && !player.body().in_water);
}

/// Once begun, a sprint goes on without its key.
void update_sprint(Creature player, PlayerMotion& motion, const Hunger& hunger, bool under_water) {
  const bool in_water = player.body().in_water;
  const bool wading = in_water && !under_water && !player.gait().manner.flying;
  const bool too_slow =
      (moves_slowly(player) && !under_water) || player.owned().use || motion.ticks_gliding > 0;
  if (motion.keys.sprint && !wading && !too_slow) motion.sprinting = true;
  const bool hindered = motion.swimming ? !in_water : wading || motion.ran_into_wall;
  const bool weak =
      (player.properties().mortal() && !hunger.allows_sprint()) || player.has("blindness"_effect);
  if (!motion.keys.forward || hindered || weak) motion.sprinting = false;
}

/// Returns whether it started or ended a flight.
bool update_flight(Creature player, PlayerMotion& motion, bool jump_pressed) {
  constexpr int kDoubleTapTicks = 7;
  if (motion.double_tap_ticks > 0) --motion.double_tap_ticks;
  if (!jump_pressed || !player.is_creative()) return false;
  const bool toggles = motion.double_tap_ticks > 0 && !motion.swimming;
  motion.double_tap_ticks = toggles ? 0 : kDoubleTapTicks;
  if (toggles) player.gait().manner.flying = !player.gait().manner.flying;
  return toggles;
}

void update_flight_and_glide(const World& world, Creature player, PlayerMotion& motion) {
  const bool pressed = !std::exchange(motion.jump_was_held, motion.keys.jump) && motion.keys.jump;
  const bool toggled = update_flight(player, motion, pressed);
  const bool wants = motion.ticks_gliding > 0 || (pressed && !toggled && !player.body().in_water);
  motion.ticks_gliding = wants && can_glide(world, player) ? motion.ticks_gliding + 1 : 0;
}

Controls controls_of(Creature player, const PlayerMotion& motion) {
  const Keys& keys = motion.keys;
  Controls controls{
      .jump = keys.jump, .sneak = keys.sneak, .sprint = motion.sprinting, .glide = motion.ticks_gliding > 0};
  controls.speed = static_cast<float>(player.gait().movement_speed * (motion.sprinting ? kSprintFactor : 1));
  if (!keys.forward) return controls;
  controls.forward = player.owned().use ? kHeldKey * kPaceWhileUsing : kHeldKey;
  if (moves_slowly(player))
    controls.forward *= static_cast<float>(player.attribute("sneaking_speed"_attribute));
  return controls;
}

/// The game counts distances in whole centimetres.
float exhaustion_of(const Body& body, const PlayerMotion& motion, const Vec3& moved, bool jumped) {
  const auto blocks = [](double length) { return std::round(static_cast<float>(length) * 100) * 0.01F; };
  const float jump = !jumped ? 0 : motion.sprinting ? 0.2F : 0.05F;
  if (body.in_water) {
    const bool immersed = motion.swimming || motion.eyes_were_under_water;
    return jump + 0.01F * blocks(immersed ? moved.length() : moved.horizontal_length());
  }
  return jump + (body.on_ground && motion.sprinting ? 0.1F * blocks(moved.horizontal_length()) : 0);
}

/// A swimmer rises or dives where they look.
void steer_in_water(const World& world, Body& body, bool jumping) {
  const double look = -game_sin_cos(body.pitch).sin;
  const bool covered = world.physics(cell_of(body.pos + Vec3{0, 1.0 - 0.1, 0})).fluid != Fluid::None;
  if (look <= 0 || jumping || covered)
    body.velocity.y += (look - body.velocity.y) * (look < -0.2 ? 0.085 : 0.06);
}

/// Whether a wall turned the move more than 8 degrees from the way that the player faces.
bool was_deflected(const Body& body, const Vec3& moved) {
  constexpr double kCosine = 0.9902680687415704;
  const SinCos facing = game_sin_cos(body.yaw);
  const double ahead = moved.z * facing.cos - moved.x * facing.sin;
  const double length_squared = moved.horizontal_length_squared();
  return length_squared < 1.0E-5F || ahead <= kCosine * std::sqrt(length_squared);
}

}  // namespace

bool can_glide(const World& world, Creature player) {
  const Body& body = player.body();
  const ItemStack& chest = player.worn(EquipmentSlot::Chest);
  const bool has_wings = chest.is("elytra"_item) && chest.damage < info_of(chest.type).durability - 1;
  if (!has_wings || body.on_ground || player.gait().manner.flying || player.gait().levitation > 0)
    return false;
  const BlockState at_feet = world.block(cell_of(body.pos));
  return !physics_of(at_feet).has(kClimbable) || has_tag(type_of(at_feet), "can_glide_through");
}

bool note_swimming(const World& world, Creature player, PlayerMotion& motion) {
  const bool in_water = player.body().in_water;
  const bool under_water = motion.eyes_were_under_water && in_water;
  motion.eyes_were_under_water = is_under_water(world, player.eyes());
  motion.swimming =
      motion.sprinting && !player.gait().manner.flying && (motion.swimming ? in_water : under_water);
  return under_water;
}

void update_pose(const Environment& env, Creature player, const PlayerMotion& motion) {
  const bool crouches = motion.keys.sneak && !player.gait().manner.flying;
  const Pose wanted = motion.ticks_gliding > 0 ? Pose::Gliding
                      : motion.swimming        ? Pose::Swimming
                      : crouches               ? Pose::Crouching
                                               : Pose::Standing;
  // Under a low ceiling a player crouches, and under a lower one crawls.
  for (const Pose pose : {wanted, Pose::Crouching, Pose::Swimming}) {
    if (!has_room(env, player, pose)) continue;
    if (pose != player.properties().pose) player.set_pose(pose);
    return;
  }
}

void conclude_move(const Environment& env, Creature player, PlayerMotion& motion, Hunger& hunger,
                   const Vec3& moved, bool jumped) {
  if (player.body().on_ground) {
    player.gait().manner.flying = player.gait().passes_through_blocks;
    motion.ticks_gliding = 0;
  }
  hunger.tire(player, exhaustion_of(player.body(), motion, moved, jumped));
  update_pose(env, player, motion);
}

Travelled move_player(Environment& env, Creature player, PlayerMotion& motion, Hunger& hunger) {
  Body& body = player.body();
  Gait& gait = player.gait();
  if (player.properties().pose == Pose::Sleeping) {
    body.velocity = {};
    return {};
  }
  if (!player.alive()) return finish_living_tick(env, body, gait, {});

  const bool under_water = note_swimming(env.world, player, motion);
  update_sprint(player, motion, hunger, under_water);
  update_flight_and_glide(env.world, player, motion);
  if (motion.keys.sneak && body.in_water && !gait.manner.flying) body.velocity.y -= 0.04F;
  if (motion.swimming) steer_in_water(env.world, body, motion.keys.jump);

  const Vec3 from = body.pos;
  const Travelled travelled = finish_living_tick(env, body, gait, controls_of(player, motion));
  motion.ran_into_wall = body.hit_wall && was_deflected(body, body.pos - from);
  conclude_move(env, player, motion, hunger, body.pos - from, travelled.jumped);
  return travelled;
}

}  // namespace mobtick
