#pragma once

#include "arena/arena.h"

namespace mobtick {

/// What only a player's blow depends on.
struct Swing {
  float charge = 1;  ///< From 0 to 1.
  bool sprinting = false;
};

struct Landing {
  bool landed = false;
  bool ends_sprint = false;
};

/// A mob can hit whatever overlaps this.
Box melee_reach(const Body& mob);
bool is_in_reach(Creature attacker, Creature target, double slack = 0);

/// Says in a refusal why not, if the attacker cannot strike the target from where it is.
bool can_strike(Arena& arena, Creature attacker, Creature target, double slack = 0);

/// A blow with the main hand, with all that the weapon and both sides' enchantments add to it.
Landing strike(Arena& arena, Creature attacker, Creature target, const Swing& swing = {});

/// The victim's Thorns, for a blow or an arrow that has landed.
void prick_back(Arena& arena, Creature victim, Creature attacker);

/// What is left of an attacker's velocity after a blow with extra knockback.
inline Vec3 slowed_by_shove(const Vec3& velocity) { return velocity.scaled({0.6, 1, 0.6}); }

}  // namespace mobtick
