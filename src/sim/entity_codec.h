// Entities as bytes: their lasting state for chunks that are put away and for saves, and their exact state
// for snapshots and for moves between spaces.
#pragma once

#include <span>
#include <vector>

#include "entity/directory.h"
#include "tree/record.h"

namespace mobtick {

struct SimState;

/// Whether it is worth keeping: all but a dead mob.
bool is_lasting(const SimState& sim, Place place);
/// Without its data.
StoredEntity label_of(const SimState& sim, Place place);
/// What goes in that data. Workers may call it at once.
void write_lasting(Archive& archive, SimState& sim, Place place);

/// Takes them out of the space, in tick order, with an event for each.
std::vector<StoredEntity> put_away(SimState& sim, std::vector<Place> places);
/// As newcomers, in their order, with an event for each. Throws InputError for damaged data or an unknown
/// kind.
std::vector<Handle> bring_back(SimState& sim, std::vector<StoredEntity> entities);

void write_exact(Archive& archive, SimState& sim, Place place);
/// Its handle must be without a place.
Place read_exact(Archive& archive, SimState& sim);

}  // namespace mobtick
