// Moves through the chunk tree, which may take an entity to another space. They are for the time between
// ticks.
#pragma once

#include "entity/directory.h"
#include "mobtick/commands.h"

namespace mobtick {

template <class Which>
inline constexpr bool kIsAlwaysJourney =
    std::is_same_v<Which, Shrink> || std::is_same_v<Which, Grow> || std::is_same_v<Which, TeleportToPath> ||
    std::is_same_v<Which, TeleportByChunks> || std::is_same_v<Which, LogOff> || std::is_same_v<Which, LogOn>;

struct Realm;
struct SimState;

/// Whether the command, which is for an entity of `sim`, may take it out of there.
bool is_journey(const SimState& sim, const Command& command);
/// Throws InputError, and changes nothing, if it cannot be made.
void make_journey(SimState& from, const Command& command);

/// For an entity that stays where it is, in another space of its level where that place is `shift` further
/// on.
void hand_over(SimState& from, Handle entity, SimState& to, const BlockPos& shift);

/// Throws InputError if the position is outside the border of an ordinary world.
void require_in_world(const Realm& realm, const Path& chunk, const Vec3& pos);

}  // namespace mobtick
