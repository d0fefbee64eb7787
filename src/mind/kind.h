#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "mind/brain.h"
#include "mind/key_registry.h"

namespace mobtick {

enum class Habitat : std::uint8_t { Ground, Water, Air, Hover };

/// Where a kind appears by itself.
enum class SpawnGroup : std::uint8_t { None, Monster, Animal, Water, Cave };

/// One definition, with all that it inherits. It does not change once made.
struct MobKind {
  std::string name;
  std::optional<EntityType> type;  ///< Without one, it is only for others to extend.
  Habitat habitat = Habitat::Ground;
  bool opens_doors = false;
  float scale = 1;
  double hover_height = 2;
  std::vector<BaseValue> attributes;
  Equipment equipment;

  std::vector<ItemType> food;  ///< Tempts it, and makes it breed.
  std::vector<ItemType> tamed_by;
  std::vector<BaseValue> tame_attributes;

  std::shared_ptr<const MobKind> child;
  int children = 0;

  SpawnGroup spawn_group = SpawnGroup::None;
  int spawn_weight = 1;
  int spawn_pack = 1;

  Brain brain;

  bool is_airborne() const { return habitat == Habitat::Air || habitat == Habitat::Hover; }
  bool is_tamed_by(const ItemStack& stack) const {
    return !stack.empty() && std::ranges::contains(tamed_by, stack.type);
  }
  bool eats(const ItemStack& stack) const {
    return !stack.empty() && std::ranges::contains(food, stack.type);
  }
};

/// How a part is made, and the schedule that it has unless a definition gives another.
template <class Part>
struct PartRecipe {
  std::function<std::unique_ptr<Part>(Settings&)> make;
  std::uint32_t period = 1;
  std::uint64_t when = 0;
  bool every_tier = false;
};

struct BestiaryData {
  KeyRegistry keys;
  std::map<std::string, PartRecipe<Sensor>, std::less<>> sensors;
  std::map<std::string, PartRecipe<Behaviour>, std::less<>> behaviours;
  std::map<std::string, std::shared_ptr<const MobKind>, std::less<>> kinds;
  std::vector<std::string> users_kinds;

  /// Throws InputError if there is none.
  const std::shared_ptr<const MobKind>& find_kind(std::string_view name) const;
  /// The kind that is named after the type, or else the plain one for its habitat. Null if it has no mind.
  const MobKind* kind_of(EntityType type) const;
};

}  // namespace mobtick
