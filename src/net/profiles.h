// Players' names and profiles, as clients, proxies and the account service give them.
#pragma once

#include <optional>
#include <string_view>

#include "net/network.h"

namespace mobtick::net {

/// From 1 to 16 letters, digits and underscores.
bool is_player_name(std::string_view name);
/// With or without hyphens, in any letter case.
std::optional<Uuid> parse_player_uuid(std::string_view text);

// These throw InputError if it is malformed, or more than other clients would accept.

/// From its UUID on.
Profile read_profile(protocol::Reader& in);
/// The JSON of hasJoined.
Profile parse_account(std::string_view answer);

void write_profile(protocol::Writer& out, const Profile& profile);

}  // namespace mobtick::net
