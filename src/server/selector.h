#pragma once

#include "server/call.h"

namespace mobtick::server {

/// The entities that a word names: a player, a scenario's name, or @s, @p, @a, @e or @n, each of which may
/// have [type=...,distance=...,limit=...] after it. Throws InputError if it is malformed.
std::vector<Entity> select(const Call& call, std::string_view selector);

}  // namespace mobtick::server
