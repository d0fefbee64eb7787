// A player whom a game client moves.
#pragma once

#include "player/allowance.h"
#include "player/scripted_player.h"

namespace mobtick {

struct Steering {
  Allowance allowance;
  /// As the client's last move left them. If the body's differ, something else has moved or pushed it.
  Vec3 pos;
  Vec3 velocity;
  int idle_ticks = 0;  ///< Since that move, up to a few.

  // What the client is told at the end of the tick.
  bool misplaced = false;  ///< Until then its moves start from the wrong place.
  bool pushed = false;

  static Steering of(Creature player);

  /// Looks for teleports and pushes.
  void catch_up(const Body& body);
  /// For a change of place that is none of the client's doing.
  void note_teleport();
  void transfer(Archive& archive);
};

/// In place of the physics: the player stays where they are, and meets what is there.
Travelled hold_player(Environment& env, Creature player, PlayerMotion& motion, Steering& steering);

}  // namespace mobtick
