// A player who moves by held keys, as the game's client would.
#pragma once

#include "entity/creature.h"
#include "player/hunger.h"

namespace mobtick {

struct PlayerMotion {
  Keys keys;
  std::int32_t ticks_gliding = 0;  ///< 0 unless an elytra is spread.
  std::int8_t double_tap_ticks =
      0;  ///< Left in which a second press of jump starts or ends a creative flight.
  bool jump_was_held = false;
  bool sprinting = false;
  bool swimming = false;
  bool eyes_were_under_water = false;
  bool ran_into_wall = false;  ///< Squarely enough, on the last tick, to end a sprint.

  void add_to(Hasher& hasher) const {
    hasher.add(keys.forward, keys.jump, keys.sprint, keys.sneak, ticks_gliding, double_tap_ticks,
               jump_was_held, sprinting, swimming, eyes_were_under_water, ran_into_wall);
  }

  void transfer(Archive& archive) {
    archive(ticks_gliding, double_tap_ticks);
    archive.flags(keys.forward, keys.jump, keys.sprint, keys.sneak, jump_was_held, sprinting, swimming,
                  eyes_were_under_water, ran_into_wall);
  }
};

/// The part of a player's tick that follows begin_living_tick().
Travelled move_player(Environment& env, Creature player, PlayerMotion& motion, Hunger& hunger);

// The parts of that which hold for a steered player too.

bool can_glide(const World& world, Creature player);
/// Before a move. Returns whether the player is under water.
bool note_swimming(const World& world, Creature player, PlayerMotion& motion);
/// After it: landing ends a flight, the move tires, and the pose may change.
void conclude_move(const Environment& env, Creature player, PlayerMotion& motion, Hunger& hunger,
                   const Vec3& moved, bool jumped);

/// Takes the pose that the keys ask for, or a lower one if there is no room for that.
void update_pose(const Environment& env, Creature player, const PlayerMotion& motion);

}  // namespace mobtick
