// A scene with some of everything that a save keeps, and a way to compare two.
#pragma once

#include <string>
#include <vector>

#include "mobtick/save.h"
#include "scenes.h"

namespace mobtick::test {

inline constexpr Uuid kAlex{0x0123'4567'89ab'cdef, 0xfedc'ba98'7654'3210};
inline constexpr Uuid kRex{1, 1};
inline constexpr Uuid kGuard{2, 2};

inline constexpr BlockPos kVillageChest{2, 64, 0};
inline constexpr BlockPos kVillageHopper{8, 65, 8};
inline constexpr BlockPos kVillageSpring{24, 64, 24};

ItemStack stack(std::string_view item, int count = 1);
/// Enchanted and worn.
ItemStack old_sword();

/// Builds it on a platform of its own, whose top is `height` above y = 64, and runs it for 12 ticks.
void build_village(Simulation& sim, int height = 0);

/// Throws if there is none.
Entity entity_with(const Simulation& sim, const Uuid& uuid);

/// A line for each entity but dead mobs, in tick order, with every property that the views show.
std::vector<std::string> properties_of(const Simulation& sim);

}  // namespace mobtick::test
