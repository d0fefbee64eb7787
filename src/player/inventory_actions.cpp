#include "data/stacks.h"
#include "inventory/slots.h"
#include "player/actions.h"

namespace mobtick {

void act(const Agent& player, const SelectSlot& select) {
  std::optional<ItemUse>& use = player.self.belongings().use;
  if (use && use->hand == Hand::Main && select.slot != player.inventory().selected) use.reset();
  player.inventory().selected = select.slot;
}

void act(const Agent& player, const SwapHands& /*swap*/) {
  if (!player.is_able_to("swap hands")) return;
  std::swap(player.in(Hand::Main), player.in(Hand::Off));
  player.self.belongings().use.reset();
}

void act(const Agent& player, const DropItem& drop) {
  if (!player.is_able_to("drop an item")) return;
  ItemStack& held = player.in(Hand::Main);
  if (held.empty()) player.refuse("drop an item", "the hand is empty");
  player.toss(held.split(drop.whole_stack ? held.count : 1));
}

void act(const Agent& player, const Give& give) { player.receive(canonical(give.stack)); }

void act(const Agent& player, const SetSlot& set) {
  constexpr std::string_view kDeed = "set a slot";
  if (!player.is_able_to(kDeed)) return;
  Screen& screen = player.state.screen;
  if (!player.self.is_creative()) {
    player.refuse(kDeed, "they are not in creative mode");
  } else if (!set.slot) {
    player.toss(canonical(set.stack));
  } else if (!Layout(ScreenType::Inventory).grid.contains(*set.slot)) {
    std::array<ItemStack, 4> no_grid;
    Slots(ScreenType::Inventory, no_grid, {player.inventory()})[*set.slot] = canonical(set.stack);
  } else if (screen.type() == ScreenType::Inventory) {
    // The grid is the screen's own, so the stack is swapped in from a hotbar that is then thrown away.
    Inventory source;
    source.slots[0] = canonical(set.stack);
    screen.click({.mode = ClickMode::Swap, .slot = *set.slot, .button = 0}, {source});
  } else {
    player.refuse(kDeed, "another screen hides the crafting grid");
  }
}

}  // namespace mobtick
