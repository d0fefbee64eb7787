// The game's blocks, items, entity types, effects and so on, numbered as in version 26.1.
#pragma once

#include "mobtick/c/base.h"

/// A number in one of the registries.
typedef int32_t mobtick_type;

typedef int32_t mobtick_registry;
enum {
  MOBTICK_BLOCKS,  ///< Block states, such as "stone" or "oak_slab[type=top]". 0 is air.
  MOBTICK_ITEMS,
  MOBTICK_ENTITY_TYPES,
  MOBTICK_EFFECTS,
  MOBTICK_ENCHANTMENTS,
  MOBTICK_ATTRIBUTES,
  MOBTICK_POTIONS,
  MOBTICK_DAMAGE_TYPES
};

/// Takes a name with or without "minecraft:", in any letter case. The error offers the nearest known one.
MOBTICK_API mobtick_status mobtick_type_parse(mobtick_registry registry, const char* name,
                                              mobtick_type* type);

/// Without "minecraft:". The text lasts until this thread calls this function again.
MOBTICK_API mobtick_status mobtick_type_name(mobtick_registry registry, mobtick_type type, const char** name);

typedef struct mobtick_enchantment {
  mobtick_type type;
  int32_t level;  ///< 1 to 255.
} mobtick_enchantment;

/// A count of zero means no item.
typedef struct mobtick_stack {
  mobtick_type type;
  int32_t count;
  MOBTICK_LIST(mobtick_enchantment) enchantments;
  const char* components;  ///< Any other data that a file gave the stack.
  int32_t damage;          ///< The durability that it has used up.
  MOBTICK_MAYBE(mobtick_type) potion;
  mobtick_bool unbreakable;
} mobtick_stack;

/// One filled slot of a container.
typedef struct mobtick_stored_stack {
  int32_t slot;
  mobtick_stack stack;
} mobtick_stored_stack;

typedef MOBTICK_LIST(mobtick_stored_stack) mobtick_contents;

typedef int32_t mobtick_equipment_slot;
enum {
  MOBTICK_SLOT_MAIN_HAND,
  MOBTICK_SLOT_OFF_HAND,
  MOBTICK_SLOT_HEAD,
  MOBTICK_SLOT_CHEST,
  MOBTICK_SLOT_LEGS,
  MOBTICK_SLOT_FEET,
  MOBTICK_EQUIPMENT_SLOTS
};

typedef int32_t mobtick_hand;
enum { MOBTICK_HAND_MAIN, MOBTICK_HAND_OFF };

enum { MOBTICK_ENDLESS = -1 };

typedef struct mobtick_effect {
  mobtick_type type;
  int32_t level;     ///< 1 to 256.
  int32_t duration;  ///< In ticks, or MOBTICK_ENDLESS.
} mobtick_effect;

/// Modifiers apply in this order, and the result is cut to the attribute's range.
typedef int32_t mobtick_operation;
enum { MOBTICK_ADD_VALUE, MOBTICK_ADD_MULTIPLIED_BASE, MOBTICK_ADD_MULTIPLIED_TOTAL };

typedef struct mobtick_modifier {
  mobtick_type attribute;
  mobtick_operation operation;
  const char* id;  ///< An attribute has at most one modifier with each id.
  double amount;
} mobtick_modifier;

/// Replaces the base value that an entity's type gives.
typedef struct mobtick_base_value {
  mobtick_type attribute;
  double value;
} mobtick_base_value;

typedef int32_t mobtick_game_mode;
enum { MOBTICK_SURVIVAL, MOBTICK_CREATIVE, MOBTICK_ADVENTURE, MOBTICK_SPECTATOR };

typedef int32_t mobtick_pose;
enum { MOBTICK_STANDING, MOBTICK_CROUCHING, MOBTICK_SWIMMING, MOBTICK_GLIDING, MOBTICK_SLEEPING };

typedef struct mobtick_game_rules {
  int32_t max_entity_cramming;               ///< By default 24.
  mobtick_bool natural_health_regeneration;  ///< By default true.
  mobtick_bool keep_inventory;
  mobtick_bool spawn_mobs;  ///< Mobs appear near players by themselves, and go again when far from all.
} mobtick_game_rules;

/// The numbers of mobs in one cell from which they think less often, and not at all. 0 turns a tier off.
typedef struct mobtick_crowd_tiers {
  int32_t throttled;  ///< By default 8.
  int32_t idle;       ///< By default 24.
} mobtick_crowd_tiers;

typedef int32_t mobtick_value_type;
enum {
  MOBTICK_VALUE_NONE,
  MOBTICK_VALUE_FLAG,
  MOBTICK_VALUE_WHOLE,
  MOBTICK_VALUE_NUMBER,
  MOBTICK_VALUE_POS,
  MOBTICK_VALUE_ENTITY
};

/// What a mob can remember under one key. Numbers must be finite, and no larger than 2^53.
typedef struct mobtick_value {
  mobtick_value_type type;
  union {
    mobtick_bool flag;
    int64_t whole;
    double number;
    mobtick_vec3 pos;
    mobtick_entity entity;
  } as;
} mobtick_value;
