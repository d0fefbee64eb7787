#include "data/stacks.h"

#include <algorithm>

namespace mobtick {

int ItemStack::level_of(EnchantmentType enchantment) const {
  const auto found = std::ranges::find(enchantments, enchantment, &Enchantment::type);
  return found == enchantments.end() || empty() ? 0 : found->level;
}

ItemStack ItemStack::split(int most) {
  if (most <= 0 || empty()) return {};
  ItemStack part = *this;
  part.count = std::min(most, count);
  count -= part.count;
  if (empty()) *this = {};
  return part;
}

ItemStack canonical(ItemStack stack) {
  if (stack.empty() || stack.type == ItemType{}) return {};
  std::ranges::sort(stack.enchantments);
  return stack;
}

void add_stack(Hasher& hasher, const ItemStack& stack) {
  hasher.add(stack.empty() ? ItemType{} : stack.type, stack.count);
  if (stack.empty()) return;
  hasher.add(stack.enchantments.size(), std::string_view(stack.components), stack.damage, stack.unbreakable,
             stack.potion.has_value(), stack.potion.value_or(PotionType{}));
  for (const Enchantment& enchantment : stack.enchantments) hasher.add(enchantment.type, enchantment.level);
}

}  // namespace mobtick
