// Advancements are data: goals whose criteria the events of a simulation meet.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mobtick/game.h"
#include "mobtick/geometry.h"

#pragma GCC visibility push(default)
namespace mobtick {

enum class Trigger : std::uint8_t {
  Kill,       ///< The player kills one of `entities`.
  KilledBy,   ///< One of `entities` kills the player.
  Inventory,  ///< The player carries `count` of one of `items`.
  Consume,    ///< The player eats or drinks one of `items`.
  Location,   ///< The player is inside `area`.
};

/// An empty list stands for any entity or any item.
struct Criterion {
  std::string name;  ///< Unique within its advancement.
  Trigger trigger{};
  std::vector<EntityType> entities;
  std::vector<ItemType> items;
  int count = 1;
  Box area;
};

struct Advancement {
  std::string id;
  std::string parent;  ///< For display; empty for a root.
  std::string title;
  std::string description;
  ItemType icon{};
  std::vector<Criterion> criteria;
  bool needs_all = true;  ///< Otherwise any one criterion is enough.
  int experience = 0;     ///< The reward, in points.
};

/// A starter set, which a simulation has unless it is given others.
std::vector<Advancement> default_advancements();

/// Throws InputError for a repeated id or name, an unknown or circular parent, or a goal with no criteria.
void validate(const std::vector<Advancement>& advancements);

}  // namespace mobtick
#pragma GCC visibility pop
