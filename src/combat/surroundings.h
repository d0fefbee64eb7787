#pragma once

#include "combat/effects.h"

namespace mobtick {

/// What the blocks and fluids that a living creature has just moved through do to it. Changes only the
/// creature, and leaves damage to `harm`. Returns whether there may be more to do on the next tick even if it
/// keeps still.
bool endure(const Environment& env, Creature creature, const Travelled& travelled, std::int64_t tick,
            const Harm& harm);

/// Only what one move meets: a landing, a wall, harmful blocks and lava. It is for a player whose client may
/// make several moves in one tick, and takes no time: endure() still runs once a tick.
void endure_move(const Environment& env, Creature creature, const Travelled& travelled, const Harm& harm);

}  // namespace mobtick
