#pragma once

#include <vector>

#include "mobtick/commands.h"
#include "mobtick/events.h"
#include "world/world.h"

namespace mobtick {

/// Carries out a valid fill in a running world, where the fences, walls and panes beside it react.
/// Adds one entry to `changes` for each block that ends up different.
void fill_and_react(World& world, const Fill& fill, std::vector<BlockChange>& changes);

/// The same for single blocks, all of which the world must allow to change.
void set_and_react(World& world, std::span<const BlockChange> wanted, std::vector<BlockChange>& changes);

/// Of a valid command.
Section section_of(const SetSection& set);
/// The same, but it throws InputError if the world cannot take it.
std::shared_ptr<Section> pack_section(const World& world, const SetSection& set);

}  // namespace mobtick
