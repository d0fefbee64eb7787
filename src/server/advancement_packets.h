#pragma once

#include <set>
#include <span>

#include "mobtick/advancements.h"
#include "protocol/frames.h"

namespace mobtick::server {

/// Replaces all that the client has, with no toasts. `done` holds places in `all`.
void add_advancements(protocol::Frames& out, std::span<const Advancement> all,
                      const std::set<std::size_t>& done);
/// With a toast for each.
void add_achieved(protocol::Frames& out, const std::set<std::size_t>& done);

}  // namespace mobtick::server
