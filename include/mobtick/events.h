#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mobtick/game.h"
#include "mobtick/geometry.h"
#include "mobtick/handle.h"

#pragma GCC visibility push(default)
namespace mobtick {

/// Names an entity in an event, even if it is gone by the time the event is read.
struct Who {
  Handle handle;  ///< Empty for nobody.
  std::int32_t id = 0;
  EntityType type{};

  explicit operator bool() const { return static_cast<bool>(handle); }
};

struct BlockChange {
  BlockPos pos;
  BlockState block = kAir;
};

enum class RemovalCause : std::uint8_t {
  Merged,     ///< An item or an orb joined another.
  Despawned,  ///< It grew too old.
  Destroyed,  ///< By fire, a cactus or a blast.
  Void,
  Commanded,  ///< By a Remove.
  Died,       ///< A mob's body goes 20 ticks after its death.
  PickedUp,   ///< By a player or a hopper.
  Unloaded,   ///< With its chunk, until that is back.
  Spent,      ///< A projectile hit something, TNT or a creeper exploded, or a falling block landed.
};

struct Removal {
  Who entity;
  RemovalCause cause{};
  std::int32_t merged_into = 0;  ///< The survivor's id, if the cause is Merged.
};

struct Hurt {
  Who victim;
  Who attacker;
  DamageType type{};
  float amount = 0;    ///< Taken from health.
  float absorbed = 0;  ///< Taken from absorption.
  float blocked = 0;   ///< Stopped by a shield.
  bool critical = false;
};

struct Death {
  Who victim;
  Who killer;  ///< Who dealt the blow, or else whoever last hurt it within 100 ticks.
  DamageType type{};
};

struct Sound {
  SoundType type{};
  Vec3 pos;
};

struct Explosion {
  Vec3 pos;
  float power = 0;
  int blocks = 0;  ///< How many it destroyed.
};

struct Pickup {
  Who player;
  Who taken;      ///< An item, an arrow or an orb.
  int count = 0;  ///< Of items, or of an orb's points.
};

/// A player finished eating or drinking one of an item, or took a stack from a crafting grid.
struct ItemEvent {
  Who player;
  ItemType item{};
  int count = 0;
};

/// Out of the dropper or dispenser at `pos`.
struct Dispensed {
  BlockPos pos;
  Who entity;
};

struct Reloaded {
  Handle before;  ///< What it had when it was put away; empty if it comes from a save.
  Who entity;
  Uuid uuid;
};

struct Advanced {
  Who player;
  std::string advancement;
};

/// What happened in one tick, with the commands that came before it. The order within each list does not
/// depend on the number of threads.
///
/// Each space has its own `blocks`, `dispensed`, `sounds`, `explosions` and `lightning`. The other lists hold
/// no positions, and are all gathered in the home space's.
struct Events {
  std::vector<BlockChange> blocks;
  std::vector<Who>
      spawns;  ///< Those that the rules made, such as drops and shots; not those of a host's Spawn.
  std::vector<Dispensed> dispensed;  ///< These are among the spawns too.
  std::vector<Reloaded> reloaded;
  std::vector<Who> travels;  ///< Those that are now in another space.
  std::vector<Removal> removals;
  std::vector<Hurt> hurts;
  std::vector<Death> deaths;
  std::vector<Sound> sounds;
  std::vector<Explosion> explosions;
  std::vector<Vec3> lightning;
  std::vector<Pickup> pickups;
  std::vector<ItemEvent> consumed;
  std::vector<ItemEvent> crafted;
  std::vector<Advanced> advancements;
  std::vector<std::string> refusals;  ///< Why commands were not carried out.
};

}  // namespace mobtick
#pragma GCC visibility pop
