#include "inventory/slots.h"

#include <algorithm>
#include <utility>

#include "data/items.h"
#include "inventory/move_items.h"
#include "inventory/recipes.h"

namespace mobtick {

Slots::Slots(ScreenType type, std::span<ItemStack> grid, const Storage& storage)
    : layout_(type),
      grid_(grid.first(layout_.grid.count)),
      storage_(storage),
      result_(crafting_result(grid_, layout_.grid_width)) {}

ItemStack& Slots::operator[](int slot) {
  if (is_result(slot)) return result_;
  if (layout_.grid.contains(slot)) return grid_[slot - layout_.grid.first];
  if (layout_.container.contains(slot)) return storage_.container[slot - layout_.container.first];
  auto& own = inventory().slots;
  if (layout_.armor.contains(slot)) return own[Inventory::kCarried + layout_.armor.end() - 1 - slot];
  if (layout_.main.contains(slot)) return own[Inventory::kHotbar + slot - layout_.main.first];
  if (layout_.hotbar.contains(slot)) return own[slot - layout_.hotbar.first];
  return own[Inventory::kOffHand];
}

std::optional<int> Slots::worn_in(const ItemStack& stack) const {
  const EquipmentSlot place = info_of(stack.type).slot.value_or(EquipmentSlot::MainHand);
  if (layout_.armor.count == 0 || place == EquipmentSlot::MainHand) return std::nullopt;
  if (place == EquipmentSlot::OffHand) return layout_.off_hand.first;
  return layout_.armor.first + static_cast<int>(place) - static_cast<int>(EquipmentSlot::Head);
}

int Slots::limit(int slot, const ItemStack& stack) const {
  if (is_result(slot)) return 0;
  if (layout_.armor.contains(slot)) return worn_in(stack) == slot ? 1 : 0;
  return max_count(stack);
}

bool Slots::locked(int slot) {
  return layout_.armor.contains(slot) && !creative() &&
         (*this)[slot].level_of("binding_curse"_enchantment) > 0;
}

int Slots::put(int slot, ItemStack& stack, int most) {
  ItemStack& held = (*this)[slot];
  return move_items(stack, held, std::min(limit(slot, stack), held.count + most));
}

void Slots::take(int slot, ItemStack& to, int most) {
  ItemStack& held = (*this)[slot];
  if (held.empty() || locked(slot)) return;
  if (!is_result(slot)) {
    move_items(held, to, to.count + most);
    return;
  }
  ItemStack made = held;
  move_items(held, to, to.count + held.count);
  finish_craft(std::move(made));
}

void Slots::finish_craft(ItemStack made) {
  output_.crafted.push_back(std::move(made));
  for (ItemStack& cell : grid_) {
    ItemStack left = crafting_remainder(cell.split(1).type);
    if (cell.empty()) std::swap(cell, left);
    give(std::move(left));
  }
  result_ = crafting_result(grid_, layout_.grid_width);
}

void Slots::give(ItemStack stack) {
  inventory().take_from(stack);
  drop(std::move(stack));
}

void Slots::drop(ItemStack stack) {
  if (!stack.empty()) output_.dropped.push_back(std::move(stack));
}

}  // namespace mobtick
