// The list of connected players that every client keeps. It must have a player's entry before their entity.
#pragma once

#include "net/network.h"
#include "protocol/frames.h"

namespace mobtick::server {

void add_list_entry(protocol::Frames& out, const net::Profile& profile, GameMode mode);
void add_list_mode(protocol::Frames& out, const Uuid& player, GameMode mode);
void add_list_removal(protocol::Frames& out, const Uuid& player);

}  // namespace mobtick::server
