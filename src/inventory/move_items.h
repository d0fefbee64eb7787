#pragma once

#include <algorithm>

#include "mobtick/game.h"

namespace mobtick {

/// Moves items until `to` holds `limit`, provided that it is empty or of the same kind. Returns how many
/// moved.
inline int move_items(ItemStack& from, ItemStack& to, int limit) {
  const int count = std::min(from.count, limit - to.count);
  if (count <= 0) return 0;
  if (to.empty()) {
    to = from.split(count);
    return count;
  }
  if (!to.stacks_with(from)) return 0;
  to.count += from.split(count).count;
  return count;
}

}  // namespace mobtick
