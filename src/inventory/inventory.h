#pragma once

#include <array>

#include "codec/archive.h"
#include "mobtick/game.h"

namespace mobtick {

/// All that a player carries and wears. An empty slot always holds the default ItemStack.
struct Inventory {
  static constexpr int kHotbar = 9;
  static constexpr int kCarried = 36;  ///< The hotbar and the main slots; feet to head follow.
  static constexpr int kOffHand = 40;

  std::array<ItemStack, kOffHand + 1> slots;
  int selected = 0;

  int index_of(EquipmentSlot slot) const {
    if (slot == EquipmentSlot::MainHand) return selected;
    if (slot == EquipmentSlot::OffHand) return kOffHand;
    return kCarried + static_cast<int>(EquipmentSlot::Feet) - static_cast<int>(slot);
  }
  ItemStack& worn(EquipmentSlot slot) { return slots[index_of(slot)]; }

  /// Moves in as much of `stack` as fits, in the game's order for pickups. Returns how many that was.
  int take_from(ItemStack& stack);

  void transfer(Archive& archive) {
    archive(slots);
    archive.bounded(selected, 0, kHotbar - 1);
  }
};

}  // namespace mobtick
