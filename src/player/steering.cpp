#include "player/steering.h"

#include "physics/block_effects.h"
#include "physics/fluids.h"
#include "player/actions.h"

namespace mobtick {
namespace {

/// While a client waits for the blocks round it.
constexpr int kMovesToArrive = 40;
/// With no move for this long a player has stopped, and is not merely late.
constexpr int kTicksToStop = 4;

}  // namespace

Steering Steering::of(Creature player) {
  const Body& body = player.body();
  Steering steering{.pos = body.pos, .velocity = body.velocity, .idle_ticks = 1};
  if (body.velocity.y > 0 || body.velocity.horizontal_length() > 0) steering.allowance.grant(body.velocity);
  steering.allowance.suspend(kMovesToArrive);
  return steering;
}

void Steering::catch_up(const Body& body) {
  if (body.pos != pos) note_teleport();
  // Only being put to bed or respawned stops a body dead, and the client does that itself.
  if (body.velocity != velocity && body.velocity != Vec3{}) {
    allowance.grant(body.velocity);
    pushed = true;
  }
  pos = body.pos;
  velocity = body.velocity;
}

void Steering::note_teleport() {
  misplaced = true;
  idle_ticks = std::max(idle_ticks, 1);
  allowance.suspend(kMovesToArrive);
}

void Steering::transfer(Archive& archive) {
  archive(allowance, pos, velocity);
  archive.bounded(idle_ticks, 0, kTicksToStop);
  archive.flags(misplaced, pushed);
}

Travelled hold_player(Environment& env, Creature player, PlayerMotion& motion, Steering& steering) {
  Body& body = player.body();
  const Gait& gait = player.gait();
  body.nearby = {};
  if (steering.idle_ticks > 0) begin_tick(env, body, gait.manner);  // A move has done it otherwise.
  steering.idle_ticks = std::min(steering.idle_ticks + 1, kTicksToStop);
  steering.allowance.refill();
  steering.allowance.observe(player, motion.ticks_gliding > 0);

  const bool up = player.alive() && player.properties().pose != Pose::Sleeping;
  if (up) {
    if (motion.ticks_gliding > 0)
      motion.ticks_gliding = can_glide(env.world, player) ? motion.ticks_gliding + 1 : 0;
    if (steering.idle_ticks > 1) note_swimming(env.world, player, motion);
    update_pose(env, player, motion);
  }
  const bool touches = up && !gait.passes_through_blocks;
  if (touches) apply_block_effects(env, body, gait.manner, Stride::staying(body));
  if (steering.idle_ticks == kTicksToStop && !steering.pushed) steering.velocity = {};
  body.velocity = steering.velocity;
  return {.near_special = touches};
}

void act(const Agent& player, const Steer& steer) {
  PlayerState& state = player.state;
  if (steer.by_client == state.steering.has_value()) return;
  state.steering = steer.by_client ? std::optional(Steering::of(player.self)) : std::nullopt;
  if (steer.by_client) state.motion.sprinting = state.motion.keys.sprint;
}

void act(const Agent& player, const SetFlying& set) {
  const bool spectator = player.self.properties().game_mode == GameMode::Spectator;
  if (spectator && !set.flying) {
    player.refuse("stop flying", "they are a spectator");
  } else if (!set.flying) {
    player.self.gait().manner.flying = false;
  } else if (!spectator && player.is_able_to("fly")) {
    if (player.self.is_creative()) {
      player.self.gait().manner.flying = true;
    } else {
      player.refuse("fly", "they are not in creative mode");
    }
  }
}

void act(const Agent& player, const Glide& /*glide*/) {
  if (!player.is_able_to("glide")) return;
  if (player.self.body().in_water || !can_glide(player.arena.world, player.self)) {
    player.refuse("glide", "that takes a sound elytra and a free fall");
    return;
  }
  player.state.motion.ticks_gliding = std::max(player.state.motion.ticks_gliding, 1);
}

}  // namespace mobtick
