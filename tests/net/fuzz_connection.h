#pragma once

#include <cstdint>
#include <string_view>

#include "notebook.h"

namespace mobtick::net::testing {

/// Where in a conversation the bytes come.
enum class Opening : std::uint8_t { Start, Configuration, Play, Secret, Forwarding, Signed, Account, End };

/// Feeds them in pieces of the given size. Throws if the conversation breaks a rule.
Notebook converse(Opening opening, std::string_view bytes, std::size_t piece);

}  // namespace mobtick::net::testing
