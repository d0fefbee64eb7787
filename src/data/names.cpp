#include "data/names.h"

#include "core/fail.h"

namespace mobtick {
namespace {

std::string_view checked_name(std::span<const std::string_view> names, std::size_t number,
                              std::string_view noun) {
  if (number >= names.size()) fail("there is no {} number {}", noun, number);
  return names[number];
}

}  // namespace

ItemType parse_item(std::string_view name) { return static_cast<ItemType>(kItemRegistry.parse(name)); }
EnchantmentType parse_enchantment(std::string_view name) {
  return static_cast<EnchantmentType>(kEnchantmentRegistry.parse(name));
}
EntityType parse_entity_type(std::string_view name) {
  return static_cast<EntityType>(kEntityTypeRegistry.parse(name));
}
Attribute parse_attribute(std::string_view name) {
  return static_cast<Attribute>(kAttributeRegistry.parse(name));
}
EffectType parse_effect(std::string_view name) {
  return static_cast<EffectType>(kEffectRegistry.parse(name));
}
PotionType parse_potion(std::string_view name) {
  return static_cast<PotionType>(kPotionRegistry.parse(name));
}
DamageType parse_damage_type(std::string_view name) {
  return static_cast<DamageType>(kDamageTypeRegistry.parse(name));
}

std::string_view name_of(ItemType type) {
  return checked_name(kItemNames, index_of(type), kItemRegistry.noun);
}
std::string_view name_of(EnchantmentType type) {
  return checked_name(kEnchantmentNames, index_of(type), kEnchantmentRegistry.noun);
}
std::string_view name_of(EntityType type) {
  return checked_name(kEntityTypeNames, index_of(type), kEntityTypeRegistry.noun);
}
std::string_view name_of(Attribute type) {
  return checked_name(kAttributeNames, index_of(type), kAttributeRegistry.noun);
}
std::string_view name_of(EffectType type) {
  return checked_name(kEffectNames, index_of(type), kEffectRegistry.noun);
}
std::string_view name_of(PotionType type) {
  return checked_name(kPotionNames, index_of(type), kPotionRegistry.noun);
}
std::string_view name_of(DamageType type) {
  return checked_name(kDamageTypeNames, index_of(type), kDamageTypeRegistry.noun);
}
std::string_view name_of(SoundType type) { return checked_name(kSoundNames, index_of(type), "sound"); }

}  // namespace mobtick
