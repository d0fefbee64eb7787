// A container screen: the slots that a player sees together, and what each kind of click does to them.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/hash.h"
#include "inventory/drag.h"
#include "inventory/inventory.h"
#include "mobtick/player_commands.h"

namespace mobtick {

/// The slots that a screen shows but does not own.
struct Storage {
  Inventory& inventory;
  std::span<ItemStack> container;  ///< Of a chest; otherwise empty.
  bool creative = false;
};

/// What left the screen other than for its storage.
struct ScreenOutput {
  std::vector<ItemStack> dropped;
  std::vector<ItemStack> crafted;  ///< A record only: the stacks themselves are in slots, or dropped.
};

/// How many slots of its container a screen shows.
int container_size(ScreenType type);

class Screen {
 public:
  explicit Screen(ScreenType type = ScreenType::Inventory) : type_(type) {}

  ScreenType type() const { return type_; }
  int slot_count() const;
  const ItemStack& cursor() const { return cursor_; }
  /// A copy of every slot, in the screen's order.
  std::vector<ItemStack> slots(const Storage& storage) const;

  /// The click must be valid, and its slot below slot_count().
  ScreenOutput click(const Click& click, const Storage& storage);
  /// Empties the cursor and the crafting grid, and returns what they held.
  std::vector<ItemStack> clear();

  void add_to(Hasher& hasher) const;
  void transfer(Archive& archive);

 private:
  ScreenType type_;
  ItemStack cursor_;
  std::array<ItemStack, 9> grid_;  ///< Row by row; a 2 by 2 grid uses the first four.
  Drag drag_;
};

}  // namespace mobtick
