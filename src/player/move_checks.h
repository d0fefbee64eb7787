// What the blocks say of a move that a client claims.
#pragma once

#include "player/allowance.h"

namespace mobtick {

/// The block that the body would stand on at `to`. A move goes down before it goes sideways, so a client
/// that `says_landed` may have landed where it started, and then slid off.
std::optional<BlockPos> ground_after(const Environment& env, Creature player, const Vec3& to,
                                     bool says_landed);

/// All but MoveClaim::neighbours.
MoveClaim claim_of(const Environment& env, Creature player, const Vec3& to, bool on_ground);

/// Whether the body can get to `to`, and is then in no block that it was not in. It is taken to be as low as
/// `pose`, since a client changes its pose before anyone hears of it.
bool has_way_to(Environment& env, Creature player, const Vec3& to, Pose pose);

}  // namespace mobtick
