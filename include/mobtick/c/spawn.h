// All that can be said of a new entity.
#pragma once

#include "mobtick/c/game.h"

enum {
  MOBTICK_AGELESS = -32768,        ///< An item with this age never despawns or merges.
  MOBTICK_NEVER_PICKED_UP = 32767  ///< An item with this pickup delay is never picked up and never merges.
};

/// What keeps an entity ticking away from an ordinary world's own level: others, itself, or its exploring.
typedef int32_t mobtick_presence;
enum { MOBTICK_PASSING, MOBTICK_LASTING, MOBTICK_VIEWER };

/// A field's default is zero unless it says otherwise.
typedef struct mobtick_spawn {
  uint32_t ready;
  mobtick_type type;
  mobtick_vec3 pos;       ///< The centre of the feet.
  mobtick_vec3 velocity;  ///< In blocks a tick.
  float yaw, pitch;
  mobtick_bool on_ground, no_gravity, invulnerable;
  mobtick_bool frozen;               ///< Keeps it exactly as given: it does not move or think.
  MOBTICK_MAYBE(mobtick_uuid) uuid;  ///< Otherwise drawn from the seed.
  MOBTICK_MAYBE(float) health;       ///< Otherwise full.
  int32_t fire_ticks;
  mobtick_presence presence;  ///< By default lasting.
  /// What it carries. For a player, slots 0 to 8 are the hotbar and 9 to 35 the rest of the inventory.
  mobtick_contents contents;

  // Items, and whatever else is or shows a stack.
  mobtick_stack item;
  int32_t age;  ///< Ticks towards despawning. A baby grows up when a negative age reaches 0.
  int32_t pickup_delay;
  MOBTICK_MAYBE(mobtick_uuid) owner;  ///< The only player who may pick an item up, or a mob's tamer.

  // Living things.
  mobtick_bool ai;  ///< By default true. Without it a mob still falls and is pushed.
  mobtick_bool flying, baby, charged;
  float scale;  ///< By default 1. It is also a slime's or magma cube's size.
  MOBTICK_LIST(mobtick_effect) effects;
  mobtick_stack equipment[MOBTICK_EQUIPMENT_SLOTS];
  MOBTICK_LIST(mobtick_base_value) attributes;
  MOBTICK_LIST(mobtick_modifier) modifiers;

  // Mobs.
  const char* kind;              ///< From the bestiary. It stands in for `type`.
  mobtick_bool usual_equipment;  ///< By default true: its kind fills the slots that are empty.
  mobtick_bool sitting;

  // Players.
  mobtick_game_mode game_mode;
  int32_t food;        ///< By default 20.
  float saturation;    ///< By default 5.
  int32_t experience;  ///< In points. Also an orb's value.
  int32_t orbs;        ///< By default 1: how many of that value have merged into an orb.

  // Projectiles, TNT and falling blocks.
  mobtick_entity source;  ///< Who shot, threw or lit it. Also a mob's parent.
  mobtick_stack weapon;   ///< The bow that shot an arrow, for its enchantments.
  mobtick_bool critical, collectable, stuck;
  int32_t fuse;        ///< By default 80 ticks.
  mobtick_type block;  ///< Of a falling block; sand if left as air.
} mobtick_spawn;

MOBTICK_API mobtick_status mobtick_spawn_init(mobtick_spawn* spawn);
