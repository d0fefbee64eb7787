#pragma once

#include "inventory/screen.h"
#include "player/advancement_book.h"
#include "player/digging.h"
#include "player/experience.h"
#include "player/steering.h"

namespace mobtick {

/// All that a player is beyond a living body.
struct PlayerState {
  PlayerMotion motion;
  std::optional<Steering> steering;  ///< While a client moves them.
  Digs digs;
  Hunger hunger;
  Experience experience;
  Progress progress;

  Screen screen;
  /// The blocks behind the screen: none for the inventory, and two for a double chest.
  std::vector<BlockPos> screen_blocks;
  std::int64_t screens_shown = 0;  ///< By which a client learns that the same one has been opened again.
  std::vector<ItemStack> ender_chest = std::vector<ItemStack>(container_size(ScreenType::EnderChest));

  Vec3 first_pos;
  std::optional<BlockPos> bed;  ///< The head of the one last slept in.
  Path first_anchor;            ///< Of the spaces that those two are in.
  Path bed_anchor;

  std::int64_t swung_at = kLongAgo;
  ItemType swung_with{};  ///< Taking up anything else also starts the charge again.
  std::int64_t took_orb_at = kLongAgo;
  bool inventory_changed = true;  ///< Since the advancements last looked.

  float attack_charge(Creature self, std::int64_t now) const;
  void add_to(Hasher& hasher) const;
  /// All but `progress`, which only its book can read.
  void transfer(Archive& archive);
};

/// One player in their turn.
struct Agent {
  Arena& arena;
  Creature self;
  PlayerState& state;

  Inventory& inventory() const { return *self.belongings().inventory; }
  ItemStack& in(Hand hand) const { return inventory().worn(slot_of(hand)); }
  Who who() const { return self.identity().who(); }

  /// Says why the player cannot do something, and returns false.
  bool refuse(std::string_view deed, std::string_view reason) const;
  /// Refuses if the player is dead, asleep or a spectator.
  bool is_able_to(std::string_view deed) const;
  /// How much further than their reach they may act, since a client sees things a little late.
  double lag_in_reach() const { return state.steering ? 1 : 0; }
  /// Whether a block is within reach and `slack` more.
  bool reaches(const BlockPos& pos, double slack = 0) const;

  /// Takes one from a hand and gives back the `vessel` that it came in; in creative mode, neither.
  void use_up(Hand hand, std::optional<ItemType> vessel = {}) const;
  /// Into the hand if that is empty, and otherwise as receive() does.
  void take_back(Hand hand, ItemStack stack) const;
  /// Throws a stack the way that the player looks.
  void toss(ItemStack stack) const;
  /// Into the inventory; what does not fit is tossed.
  void receive(ItemStack stack) const;
  /// Must follow any change to the inventory.
  void note_inventory() const;
};

}  // namespace mobtick
