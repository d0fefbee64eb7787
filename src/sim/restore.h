// The ways in which a simulation starts from what was stored.
#pragma once

#include <memory>

#include "sim/saved.h"
#include "world/world.h"

namespace mobtick {

/// Gives a new simulation what its world has carried.
void unpack(Realm& realm, const World::Luggage& luggage);
std::unique_ptr<Realm> resume(const Snapshot& snapshot, const SimulationDef& def);

SavedHeader header_of(const Realm& realm);
/// Throws InputError unless the simulation has the generators that the header names, and no others.
void require_same_generators(const Realm& realm, const SavedHeader& header);
/// Throws InputError now if any of them could not be brought back later.
void require_sound(const SimulationDef& def, std::vector<StoredEntity> entities);

}  // namespace mobtick
