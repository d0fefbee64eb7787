#include "inventory/inventory.h"

#include <span>

#include "data/items.h"
#include "inventory/move_items.h"

namespace mobtick {

int Inventory::take_from(ItemStack& stack) {
  const int offered = stack.count;
  if (stack.empty()) return 0;
  const int limit = max_count(stack);
  const auto top_up = [&](ItemStack& slot) {
    if (!slot.empty()) move_items(stack, slot, limit);
  };
  const auto carried = std::span(slots).first<kCarried>();
  top_up(slots[selected]);
  top_up(slots[kOffHand]);
  for (ItemStack& slot : carried) top_up(slot);
  for (ItemStack& slot : carried) move_items(stack, slot, limit);
  return offered - stack.count;
}

}  // namespace mobtick
