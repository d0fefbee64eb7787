#include "formats/stacks.h"

#include <algorithm>
#include <map>

#include <fmt/ranges.h>

#include "codec/nbt_text.h"
#include "core/names.h"
#include "data/items.h"
#include "mobtick/limits.h"

namespace mobtick {
namespace {

struct NamedLevel {
  std::string name;
  int level = 0;
};

/// A list of {id, lvl} before 1.20.5; then a map under "levels"; and the map itself since 1.21.5.
std::vector<NamedLevel> enchantments_in(OptionalData::Value stored, Findings& findings) {
  std::vector<NamedLevel> found;
  if (stored.is(nbt::Type::List)) {
    for (const nbt::Tag element : stored.compounds().elements()) {
      const OptionalData entry(element, findings);
      // An empty entry is the old way to make an item glint.
      if (const std::optional<std::string> id = entry.find("id").text()) {
        found.push_back({*id, entry.find("lvl").integer().value_or(0)});
      }
    }
    return found;
  }
  const OptionalData component = stored.compound();
  const OptionalData::Value levels = component.find("levels");
  for (const nbt::Tag entry : (levels ? levels.compound() : component).members()) {
    found.push_back({entry.name(), OptionalData::Value(entry, findings).integer().value_or(0)});
  }
  return found;
}

/// Returns the text of those that the game does not have, which still keep stacks from merging.
std::vector<std::string> add_enchantments(ItemStack& stack, nbt::Tag stored, Findings& findings) {
  std::vector<std::string> foreign;
  for (const auto& [id, level] : enchantments_in({stored, findings}, findings)) {
    if (level <= 0) continue;
    const std::string name = upgraded_enchantment(plain_name(id));
    if (const auto type = kEnchantmentRegistry.find<EnchantmentType>(name)) {
      if (level > limits::kEnchantmentLevel) findings.count(Change::NumberCut);
      if (std::ranges::contains(stack.enchantments, *type, &Enchantment::type)) {
        findings.count(Change::MalformedTag);
      } else {
        stack.enchantments.push_back({*type, std::min(level, limits::kEnchantmentLevel)});
      }
    } else {
      foreign.push_back(fmt::format("{}={}", name, level));
      findings.remark(fmt::format("the enchantment {} is unknown, and has no effect", quote(name)));
    }
  }
  std::ranges::sort(stack.enchantments);
  std::ranges::sort(foreign);
  return foreign;
}

// Each of these three returns whether the stack's fields now say all that `stored` does.

bool take_damage(ItemStack& stack, nbt::Tag stored, OptionalData data, Findings& findings) {
  if (!nbt::is_number(stored.type())) return false;
  const int durability = info_of(stack.type).durability;
  if (durability == 0) return stored.number() == 0;  // Old versions write this default, and new ones do not.
  const int most = data.find("minecraft:max_damage", "max_damage") ? INT16_MAX : durability - 1;
  stack.damage = OptionalData::Value(stored, findings).integer_within(0, most).value_or(0);
  return true;
}

/// A flag before 1.20.5, and a compound since.
bool take_unbreakable(ItemStack& stack, OptionalData::Value stored) {
  stack.unbreakable = stored.is(nbt::Type::Compound) || stored.flag();
  return true;
}

/// A name, or since 1.20.5 also a compound that may hold more.
bool take_potion(ItemStack& stack, OptionalData::Value stored, Findings& findings) {
  if (!stored.is(nbt::Type::Compound)) {
    stack.potion = read_potion(stored, findings);
    return stack.potion.has_value();
  }
  const OptionalData contents = stored.compound();
  stack.potion = read_potion(contents.find("potion"), findings);
  if (contents.find("custom_effects")) findings.count(Change::CustomPotion);
  return stack.potion && contents.size() == 1;
}

bool take_field(ItemStack& stack, nbt::Tag member, OptionalData data, Findings& findings) {
  const std::string key = plain_name(member.name());
  if (key == "damage") return take_damage(stack, member, data, findings);
  if (key == "unbreakable") return take_unbreakable(stack, {member, findings});
  if (key == "potion" || key == "potion_contents") return take_potion(stack, {member, findings}, findings);
  if (key == "custom_potion_effects" || key == "custompotioneffects") findings.count(Change::CustomPotion);
  return false;
}

void add_data(ItemStack& stack, OptionalData data, Findings& findings) {
  std::vector<nbt::Tag> others;
  std::vector<std::string> foreign_enchantments;
  for (const nbt::Tag member : data.members()) {
    if (plain_name(member.name()) == "enchantments" && stack.enchantments.empty()) {
      foreign_enchantments = add_enchantments(stack, member, findings);
    } else if (!take_field(stack, member, data, findings)) {
      others.push_back(member);
    }
  }
  if (!others.empty()) stack.components = nbt::canonical_text(others);
  if (!foreign_enchantments.empty()) {
    stack.components += fmt::format("[{}]", fmt::join(foreign_enchantments, ","));
  }
}

/// Mobs' pockets have no slots, so `place` in the list serves. A slot that is a byte is unsigned.
int slot_of(OptionalData stored, int place) {
  const OptionalData::Value slot = stored.find("Slot");
  const int number = slot.integer().value_or(place);
  return slot.is(nbt::Type::Byte) ? number & 0xff : number;
}

bool belongs_to_mod(OptionalData block_entity) {
  return plain_name(block_entity.find("id", "Id").text().value_or("")).contains(':');
}

}  // namespace

std::optional<PotionType> read_potion(OptionalData::Value id, Findings& findings) {
  const std::string name = plain_name(id.text().value_or("empty"));
  const auto potion = kPotionRegistry.find<PotionType>(name);
  if (!potion && name != "empty")
    findings.remark(fmt::format("the potion {} is unknown, and has no effect", quote(name)));
  return potion;
}

ItemStack read_stack(OptionalData stack, Translator& translator) {
  if (stack.empty()) return {};
  const std::optional<std::string> id = stack.needed("id").text();
  if (!id) return {};
  const int count = stack.find("count", "Count").integer().value_or(1);
  const std::optional<ItemType> type = translator.item(*id);
  if (!type || count <= 0) return {};

  ItemStack result{.type = *type};
  add_data(result, stack.find("components", "tag").compound(), translator.findings());
  result.count = std::min<int>(count, result.components.empty() ? info_of(*type).max_stack : limits::kStack);
  if (result.count < count) translator.findings().count(Change::StackCut);
  return result;
}

std::vector<StoredStack> read_contents(OptionalData holder, Translator& translator) {
  if (holder.find("LootTable")) translator.findings().count(Change::LootTable);
  std::map<int, ItemStack> by_slot;  // As in the game, a later stack replaces an earlier one in its slot.
  int place = 0;
  for (const nbt::Tag element : holder.find("Items", "Inventory").compounds().elements()) {
    const OptionalData stored(element, translator.findings());
    ItemStack stack = read_stack(stored, translator);
    if (stack.count > 0) by_slot[slot_of(stored, place)] = std::move(stack);
    ++place;
  }
  std::vector<StoredStack> contents;
  contents.reserve(by_slot.size());
  for (auto& [slot, stack] : by_slot) contents.push_back({slot, std::move(stack)});
  return contents;
}

std::vector<StoredStack> read_block_contents(nbt::Tag block_entity, Translator& translator) {
  const OptionalData data(block_entity, translator.findings());
  if (belongs_to_mod(data)) {  // The same keys may mean anything there.
    translator.findings().count(Change::ModBlockData);
    return {};
  }
  std::vector<StoredStack> contents = read_contents(data, translator);
  for (const std::string_view key : {"RecordItem", "Book", "item"}) {
    ItemStack stack = read_stack(data.find(key).compound(), translator);
    if (stack.count > 0) contents.push_back({0, std::move(stack)});
  }
  return contents;
}

}  // namespace mobtick
