#pragma once

#include "mobtick/simulation.h"

namespace mobtick::server {

/// Where new players stand: in the `chosen` block, or else on the ground that is nearest to the middle of the
/// world, and dry if any near there is. Throws InputError if there is no such place.
Vec3 spawn_point(const Simulation& simulation, const std::optional<BlockPos>& chosen);

}  // namespace mobtick::server
