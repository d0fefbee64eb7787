#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "codec/archive.h"
#include "core/hash.h"
#include "inventory/inventory.h"
#include "mobtick/entity.h"

namespace mobtick {

constexpr EquipmentSlot slot_of(Hand hand) {
  return hand == Hand::Main ? EquipmentSlot::MainHand : EquipmentSlot::OffHand;
}
inline constexpr std::array kArmorSlots{EquipmentSlot::Feet, EquipmentSlot::Legs, EquipmentSlot::Chest,
                                        EquipmentSlot::Head};
inline constexpr std::array kEquipmentSlots{EquipmentSlot::MainHand, EquipmentSlot::OffHand,
                                            EquipmentSlot::Head,     EquipmentSlot::Chest,
                                            EquipmentSlot::Legs,     EquipmentSlot::Feet};

/// Eating, drawing a bow or holding up a shield.
struct ItemUse {
  Hand hand{};
  ItemType item{};
  std::int64_t since = 0;  ///< The tick at whose start it began.

  void transfer(Archive& archive);
};

struct Cooldown {
  ItemType item{};
  std::int64_t until = 0;  ///< The first tick at whose start the item can be used again.

  bool operator==(const Cooldown&) const = default;
};

/// A mob's ties to others. Each time is the tick at whose start something ends, or 0.
struct Kinship {
  std::optional<Uuid> tamer;
  Handle parent;
  std::int64_t grows_up_at = 0;
  std::int64_t love_until = 0;
  std::int64_t breeds_from = 0;
  bool sitting = false;

  bool in_love() const { return love_until != 0; }
};

/// What few entities have any of.
struct Belongings {
  /// By type, and then from the strongest down. The first of each type acts; each later one lasts longer.
  std::vector<Effect> effects;
  std::vector<BaseValue> base_values;
  std::vector<Modifier> modifiers;
  Equipment equipment;                   ///< Use worn(): a player's is in the inventory.
  std::unique_ptr<Inventory> inventory;  ///< Of a player.
  std::optional<ItemUse> use;
  std::vector<Cooldown> cooldowns;
  std::vector<StoredStack> contents;
  ItemStack shown_item;
  Kinship kin;

  ItemStack& worn(EquipmentSlot slot) {
    return inventory ? inventory->worn(slot) : equipment[static_cast<std::size_t>(slot)];
  }
  const ItemStack& worn(EquipmentSlot slot) const {
    return inventory ? inventory->worn(slot) : equipment[static_cast<std::size_t>(slot)];
  }

  /// 0 without the effect.
  int effect_level(EffectType type) const;

  /// Calls visit(effect) for each that is not hidden by a stronger one.
  template <class Visit>
  void for_each_acting_effect(Visit visit) const {
    for (std::size_t i = 0; i < effects.size(); ++i) {
      if (i == 0 || effects[i].type != effects[i - 1].type) visit(effects[i]);
    }
  }

  std::vector<Effect> acting_effects() const;

  void set_base_value(const BaseValue& base);
  void set_modifier(const Modifier& modifier);
  void remove_modifier(Attribute attribute, std::string_view id);
  void start_cooldown(ItemType item, std::int64_t until);
  bool is_cooling(ItemType item, std::int64_t now) const;
};

/// What lasts about a living or inert entity, but that no pass reads on every tick.
struct Properties {
  float health = 0;
  float absorption = 0;
  float scale = 1;  ///< As in Spawn.
  float eye_height = 0;
  Pose pose = Pose::Standing;
  GameMode game_mode = GameMode::Survival;
  bool invulnerable = false;
  bool baby = false;
  bool charged = false;
  bool ai = true;
  bool simulated = true;  ///< False if it lacks the behaviour that its type has in the game.
  std::unique_ptr<Belongings> belongings;

  /// Its belongings, or empty ones.
  const Belongings& owned() const;

  bool can_be_hit() const { return health > 0 && game_mode != GameMode::Spectator; }
  /// Whether hunger and harm matter to it: not in creative or spectator mode.
  bool mortal() const { return game_mode == GameMode::Survival || game_mode == GameMode::Adventure; }
  /// Of a slime or magma cube.
  int cube_size() const { return std::max(1, floor_int(scale + 0.5)); }

  void add_to(Hasher& hasher) const;
  /// `now` is the next tick to run.
  void transfer(Archive& archive, std::int64_t now);
};

}  // namespace mobtick
