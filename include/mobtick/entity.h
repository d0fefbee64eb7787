// Read-only views of one entity. They are for the thread that steps the simulation, and are valid until its
// next step or command. Keep a Handle for longer.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mobtick/commands.h"
#include "mobtick/fwd.h"

#pragma GCC visibility push(default)
namespace mobtick {

class Simulation;
class Item;
class Living;
class Mob;
class Player;
class Projectile;
class Orb;
class LooseBlock;

enum class Pose : std::uint8_t { Standing, Crouching, Swimming, Gliding, Sleeping };

/// How much a mob thinks, which depends on how many stand in its cell.
enum class Tier : std::uint8_t { Full, Throttled, Idle };

class Entity {
 public:
  Handle handle() const;
  /// The game's id, from the simulation's one counter.
  std::int32_t id() const;
  Uuid uuid() const;
  EntityType type() const;
  /// The ticks that it has been through.
  std::int64_t tick_count() const;

  /// What its position, and all that is asked about its surroundings, belong to.
  const Simulation& space() const;
  /// Of the chunk that it is in.
  Path path() const;
  Vec3 pos_in_chunk() const;
  Presence presence() const;

  Vec3 pos() const;
  Vec3 velocity() const;
  Box box() const;
  /// As in the game, a projectile's angles have the opposite signs to those of a Spawn.
  float yaw() const;
  float pitch() const;
  Pose pose() const;
  bool on_ground() const;
  bool in_water() const;

  /// What it was spawned carrying, and the stack that it shows (an item frame's). Empty for a player.
  std::span<const StoredStack> contents() const;
  ItemStack shown_item() const;
  Equipment equipment() const;

  /// Each is empty if the entity is not of that kind, or is frozen.
  std::optional<Item> as_item() const;
  std::optional<Living> as_living() const;
  std::optional<Mob> as_mob() const;
  std::optional<Player> as_player() const;
  std::optional<Projectile> as_projectile() const;
  std::optional<Orb> as_orb() const;
  std::optional<LooseBlock> as_loose_block() const;

 protected:
  friend struct SimState;
  Entity(const SimState& state, std::uint8_t kind, std::uint32_t row)
      : state_(&state), row_(row), kind_(kind) {}

  Place place() const;

  const SimState* state_;
  std::uint32_t row_;
  std::uint8_t kind_;
};

class Item : public Entity {
 public:
  ItemStack stack() const;
  int count() const;
  int age() const;
  int pickup_delay() const;

 private:
  friend class Entity;
  explicit Item(const Entity& entity) : Entity(entity) {}
};

class Living : public Entity {
 public:
  /// A dead mob stays for 20 ticks, and a dead player until it respawns.
  bool alive() const { return health() > 0; }
  float health() const;
  float absorption() const;
  Vec3 eyes() const;
  /// Ticks of breath, from 300 down. Drowning comes at -20.
  int air() const;
  int fire_ticks() const;
  /// It is frozen from 140.
  int frozen_ticks() const;
  /// 20 just after a hit, and one less each tick. Above 10, only the excess of a harder hit counts.
  int hurt_cooldown() const;
  bool baby() const;
  bool charged() const;
  /// As in Spawn.
  float scale() const;
  /// With every modifier: its own, and those of its equipment and effects.
  double attribute(Attribute attribute) const;
  /// Those that act now, with the ticks that they have left.
  std::vector<Effect> effects() const;
  /// 0 if it does not have the effect.
  int effect_level(EffectType type) const;

 protected:
  friend class Entity;
  explicit Living(const Entity& entity) : Entity(entity) {}
};

/// A mob's place in its crowd, at the start of the last tick.
struct CrowdPlace {
  int count = 0;  ///< In its cell, itself included; 0 if it takes no part.
  Tier tier = Tier::Full;
  int think_interval = 1;  ///< In ticks; 0 if it is idle.
  Vec3 push;               ///< Horizontal. A length of 1 is one full overlap.
};

struct Recollection {
  std::string key;
  MemoryValue value;
};

class Mob : public Living {
 public:
  /// As in Spawn.
  bool has_ai() const;
  /// Its name in the bestiary; empty for a type that cannot have a mind.
  std::string_view kind() const;
  bool dormant() const;
  CrowdPlace crowd() const;
  Tier tier() const { return crowd().tier; }

  std::optional<Uuid> tamer() const;
  bool sitting() const;
  bool in_love() const;
  /// Empty if it has none.
  Handle parent() const;

  // Its mind. These throw InputError if a sensor or behaviour calls them, as minds are then changing.

  /// The key's default if it is not set.
  template <class Value>
  Value recall(const MemoryKey<Value>& key) const {
    return memory().get(key);
  }
  template <class Value>
  bool remembers(const MemoryKey<Value>& key) const {
    return memory().has(key);
  }
  Handle attack_target() const { return recall(keys::kAttackTarget); }
  /// Every key that is set, in the order in which they were registered.
  std::vector<Recollection> memories() const;
  /// The names of those that are running, greatest priority first.
  std::vector<std::string> behaviours() const;
  /// The places that it has yet to pass.
  std::vector<Vec3> route() const;

 private:
  friend class Entity;
  explicit Mob(const Entity& entity) : Living(entity) {}

  Memory memory() const;
};

class Player : public Living {
 public:
  Keys keys() const;
  bool sprinting() const;
  bool flying() const;
  GameMode game_mode() const;

  int food() const;
  float saturation() const;
  float exhaustion() const;
  int level() const;
  /// The points gathered towards the next level.
  int experience() const;
  /// From 0 just after a blow to 1.
  float attack_charge() const;
  /// The hand that is eating, drawing or blocking.
  std::optional<Hand> using_hand() const;

  /// 0 to 8 are the hotbar, 9 to 35 the main slots, 36 to 39 feet to head, and 40 the off hand.
  std::span<const ItemStack> inventory() const;
  int selected_slot() const;
  std::span<const ItemStack> ender_chest() const;
  ScreenType screen() const;
  /// Every slot of that screen, in its order.
  std::vector<ItemStack> screen_slots() const;
  ItemStack cursor() const;

  /// The ids of those that are done, in the order in which they are defined.
  std::vector<std::string> advancements() const;

 private:
  friend class Entity;
  explicit Player(const Entity& entity) : Living(entity) {}
};

/// An arrow, or anything thrown.
class Projectile : public Entity {
 public:
  /// Empty if nobody shot it.
  Handle source() const;
  ItemStack stack() const;
  /// In a block.
  bool stuck() const;
  bool critical() const;

 private:
  friend class Entity;
  explicit Projectile(const Entity& entity) : Entity(entity) {}
};

class Orb : public Entity {
 public:
  /// In points of experience, for each of the orbs that have merged into this one.
  int value() const;
  std::int64_t count() const;

 private:
  friend class Entity;
  explicit Orb(const Entity& entity) : Entity(entity) {}
};

/// Lit TNT, or a falling block.
class LooseBlock : public Entity {
 public:
  BlockState block() const;
  /// Ticks until it explodes; empty for a falling block.
  std::optional<int> fuse() const;

 private:
  friend class Entity;
  explicit LooseBlock(const Entity& entity) : Entity(entity) {}
};

}  // namespace mobtick
#pragma GCC visibility pop
