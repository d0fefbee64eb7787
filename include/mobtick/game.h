// The game's blocks, items, entity types, effects and so on, numbered as in version 26.1.
//
// The parse functions take names with or without "minecraft:", in any letter case. For an unknown name they
// throw an InputError that offers the nearest known one. Names come back without "minecraft:".
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#pragma GCC visibility push(default)
namespace mobtick {

enum class BlockState : std::uint16_t {};
enum class ItemType : std::uint16_t {};
enum class EntityType : std::uint8_t {};
enum class EffectType : std::uint8_t {};
enum class EnchantmentType : std::uint8_t {};
enum class Attribute : std::uint8_t {};
enum class PotionType : std::uint8_t {};
enum class DamageType : std::uint8_t {};
enum class SoundType : std::uint16_t {};

inline constexpr BlockState kAir{0};

/// Reads "stone" or "oak_slab[type=top]". Properties that are left out take their defaults.
BlockState parse_block(std::string_view text);
ItemType parse_item(std::string_view name);
EntityType parse_entity_type(std::string_view name);
EffectType parse_effect(std::string_view name);
EnchantmentType parse_enchantment(std::string_view name);
Attribute parse_attribute(std::string_view name);
PotionType parse_potion(std::string_view name);
DamageType parse_damage_type(std::string_view name);

/// The block's name with all of its properties, such as "water[level=1]". One that a host has defined is
/// named "host_block", and has its number as a property.
std::string to_string(BlockState state);
std::string_view name_of(BlockState state);
std::string_view name_of(ItemType type);
std::string_view name_of(EntityType type);
std::string_view name_of(EffectType type);
std::string_view name_of(EnchantmentType type);
std::string_view name_of(Attribute type);
std::string_view name_of(PotionType type);
std::string_view name_of(DamageType type);
std::string_view name_of(SoundType type);

/// Whether the type has one of the game's tags, such as "is_fire". Throws InputError for an unknown tag.
bool has_tag(DamageType type, std::string_view tag);

struct Enchantment {
  EnchantmentType type{};
  int level = 1;

  auto operator<=>(const Enchantment&) const = default;
};

/// A count of zero means no item. Stacks merge only if all else is equal.
struct ItemStack {
  ItemType type{};
  int count = 0;
  std::vector<Enchantment> enchantments;
  std::string components;            ///< Any other data that a file gave the stack, in a canonical form.
  int damage = 0;                    ///< The durability that it has used up.
  std::optional<PotionType> potion;  ///< Of a potion or a tipped arrow.
  bool unbreakable = false;

  bool empty() const { return count == 0; }
  bool is(ItemType item) const { return count > 0 && type == item; }
  bool stacks_with(const ItemStack& other) const {
    return type == other.type && enchantments == other.enchantments && components == other.components &&
           damage == other.damage && potion == other.potion && unbreakable == other.unbreakable;
  }
  /// 0 if it lacks the enchantment.
  int level_of(EnchantmentType enchantment) const;
  /// Takes off up to `most` and returns them. A stack that this empties becomes the default value.
  ItemStack split(int most);

  auto operator<=>(const ItemStack&) const = default;
};

/// One filled slot of a container.
struct StoredStack {
  int slot = 0;
  ItemStack stack;

  bool operator==(const StoredStack&) const = default;
};

enum class EquipmentSlot : std::uint8_t { MainHand, OffHand, Head, Chest, Legs, Feet };
using Equipment = std::array<ItemStack, 6>;  ///< By EquipmentSlot.

enum class Hand : std::uint8_t { Main, Off };

inline constexpr int kEndless = -1;

struct Effect {
  EffectType type{};
  int level = 1;            ///< 1 to 256.
  int duration = kEndless;  ///< In ticks.

  bool operator==(const Effect&) const = default;
};

/// Modifiers apply in this order, and the result is cut to the attribute's range.
enum class Operation : std::uint8_t { AddValue, AddMultipliedBase, AddMultipliedTotal };

struct Modifier {
  Attribute attribute{};
  std::string id;  ///< An attribute has at most one modifier with each id.
  double amount = 0;
  Operation operation = Operation::AddValue;

  bool operator==(const Modifier&) const = default;
};

/// Replaces the base value that an entity's type gives.
struct BaseValue {
  Attribute attribute{};
  double value = 0;

  bool operator==(const BaseValue&) const = default;
};

enum class GameMode : std::uint8_t { Survival, Creative, Adventure, Spectator };

/// The version of the game whose physics to follow.
enum class Rules : std::uint8_t { V26_2, V1_21_11 };

}  // namespace mobtick
#pragma GCC visibility pop
