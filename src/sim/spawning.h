#pragma once

#include "crowd/crowd.h"
#include "entity/creature.h"
#include "mobtick/spawn.h"
#include "world/world.h"

namespace mobtick {

struct SimState;

Handle spawn_entity(SimState& sim, const Spawn& spawn);

/// Its part in the crowd, until its mind says otherwise.
CrowdRole waking_role(Creature mob);

/// Takes a dead mob's mind away, and its place in the crowd.
void retire_mob(SimState& sim, Row row);

/// Throws InputError unless an entity can be at `pos`.
void require_inside(const World& world, const Vec3& pos);

/// Moves an entity whose box crosses the world's border to just inside it.
void keep_inside(SimState& sim, Place place);

}  // namespace mobtick
