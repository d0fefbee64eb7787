#pragma once

#include "entity/creature.h"
#include "mobtick/commands.h"

namespace mobtick {

struct SimState;

/// Throws InputError, and changes nothing, if it cannot be carried out. The caller settles the turn.
void run_command(SimState& sim, const Command& command);

// These throw InputError if the entity is gone or is of another kind.
Place place_of(const SimState& sim, Handle handle);
Creature creature_of(SimState& sim, Handle handle);
Row player_row_of(const SimState& sim, Handle handle);

/// With its hook, if it is alive. `pos` must be inside the world.
void teleport(SimState& sim, Place place, const Vec3& pos);

}  // namespace mobtick
