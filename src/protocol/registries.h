// What a client is told of the game while it is configured. The order of each registry's entries gives their
// ids.
#pragma once

#include <string_view>

#include "protocol/frames.h"

namespace mobtick::protocol {

/// Every registry, each entry with its NBT, and then all tags.
const Frames& registries_and_tags();

/// Both names are plain, such as "worldgen/biome" and "plains". Throws InputError if there is no such entry.
int id_in(std::string_view registry, std::string_view entry);
int size_of(std::string_view registry);

}  // namespace mobtick::protocol
