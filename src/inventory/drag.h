// Spreading the cursor's stack over slots, which takes several clicks: a start, one per slot, and an end.
#pragma once

#include <cstdint>
#include <vector>

#include "codec/archive.h"
#include "core/hash.h"
#include "mobtick/player_commands.h"

namespace mobtick {

class Slots;

class Drag {
 public:
  bool active() const { return active_; }
  /// Takes a QuickCraft click. One that is out of order cancels the drag.
  void advance(Slots& slots, ItemStack& cursor, const Click& click);
  void add_to(Hasher& hasher) const;
  /// For a screen with so many slots.
  void transfer(Archive& archive, int slots);

 private:
  /// What each slot gets, by the left, right and middle button.
  enum class Share : std::uint8_t { Even, One, FullStack };

  void add(Slots& slots, const ItemStack& cursor, int slot);
  void finish(Slots& slots, ItemStack& cursor) const;

  bool active_ = false;
  Share share_ = Share::Even;
  std::vector<int> targets_;
};

}  // namespace mobtick
