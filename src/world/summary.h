// Facts about a whole world.
#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "world/world.h"

namespace mobtick {

/// Depends on the blocks and containers' contents, not on how they are packed.
std::uint64_t hash_of(const World& world);

/// The states of the machine blocks that are present.
std::set<BlockState> machines_in(const World& world);
void add_machines_in(const Section& section, std::set<BlockState>& present);

/// Where the blocks for which wanted(state) holds are, by chunk and then from the bottom up. Generators make
/// none that it finds.
std::vector<BlockPos> find_blocks(const World& world, bool (*wanted)(BlockState));

}  // namespace mobtick
