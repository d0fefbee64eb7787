// What happened in a tick.
#pragma once

#include "mobtick/c/game.h"

/// Names an entity in an event, even if it is gone by the time the event is read.
typedef struct mobtick_who {
  mobtick_entity handle;  ///< 0 for nobody.
  int32_t id;
  mobtick_type type;
} mobtick_who;

typedef struct mobtick_block_change {
  mobtick_block_pos pos;
  mobtick_type block;
} mobtick_block_change;

/// Out of the dropper or dispenser at `pos`.
typedef struct mobtick_dispensed {
  mobtick_block_pos pos;
  mobtick_who entity;
} mobtick_dispensed;

typedef struct mobtick_reloaded {
  mobtick_entity before;  ///< What it had when it was put away; 0 if it comes from a save.
  mobtick_who entity;
  mobtick_uuid uuid;
} mobtick_reloaded;

typedef int32_t mobtick_removal_cause;
enum {
  MOBTICK_REMOVAL_MERGED,     ///< An item or an orb joined another.
  MOBTICK_REMOVAL_DESPAWNED,  ///< It grew too old.
  MOBTICK_REMOVAL_DESTROYED,  ///< By fire, a cactus or a blast.
  MOBTICK_REMOVAL_VOID,
  MOBTICK_REMOVAL_COMMANDED,
  MOBTICK_REMOVAL_DIED,  ///< A mob's body goes 20 ticks after its death.
  MOBTICK_REMOVAL_PICKED_UP,
  MOBTICK_REMOVAL_UNLOADED,
  MOBTICK_REMOVAL_SPENT  ///< It hit something, exploded or landed.
};

typedef struct mobtick_removal {
  mobtick_who entity;
  mobtick_removal_cause cause;
  int32_t merged_into;  ///< The survivor's id, if it merged.
} mobtick_removal;

typedef struct mobtick_hurt {
  mobtick_who victim, attacker;
  mobtick_type type;
  float amount;    ///< Taken from health.
  float absorbed;  ///< Taken from absorption.
  float blocked;   ///< Stopped by a shield.
  mobtick_bool critical;
} mobtick_hurt;

typedef struct mobtick_death {
  mobtick_who victim;
  mobtick_who killer;  ///< Who dealt the blow, or else whoever last hurt it within 100 ticks.
  mobtick_type type;
} mobtick_death;

typedef struct mobtick_sound {
  const char* type;  ///< The game's name for it.
  mobtick_vec3 pos;
} mobtick_sound;

typedef struct mobtick_explosion {
  mobtick_vec3 pos;
  float power;
  int32_t blocks;  ///< How many it destroyed.
} mobtick_explosion;

typedef struct mobtick_pickup {
  mobtick_who player;
  mobtick_who taken;  ///< An item, an arrow or an orb.
  int32_t count;      ///< Of items, or of an orb's points.
} mobtick_pickup;

/// A player finished eating or drinking one of an item, or took a stack from a crafting grid.
typedef struct mobtick_item_event {
  mobtick_who player;
  mobtick_type item;
  int32_t count;
} mobtick_item_event;

typedef struct mobtick_advanced {
  mobtick_who player;
  const char* advancement;
} mobtick_advanced;

/// Of one tick, with the commands that came before it. No list's order depends on the number of threads.
/// Those that hold positions are of the home space alone.
typedef struct mobtick_events {
  MOBTICK_LIST(mobtick_block_change) blocks;
  MOBTICK_LIST(mobtick_who) spawns;  ///< Those that the rules made, such as drops and shots.
  MOBTICK_LIST(mobtick_dispensed) dispensed;
  MOBTICK_LIST(mobtick_reloaded) reloaded;
  MOBTICK_LIST(mobtick_who) travels;  ///< Those that are now in another space.
  MOBTICK_LIST(mobtick_removal) removals;
  MOBTICK_LIST(mobtick_hurt) hurts;
  MOBTICK_LIST(mobtick_death) deaths;
  MOBTICK_LIST(mobtick_sound) sounds;
  MOBTICK_LIST(mobtick_explosion) explosions;
  MOBTICK_LIST(mobtick_vec3) lightning;
  MOBTICK_LIST(mobtick_pickup) pickups;
  MOBTICK_LIST(mobtick_item_event) consumed;
  MOBTICK_LIST(mobtick_item_event) crafted;
  MOBTICK_LIST(mobtick_advanced) advancements;
  mobtick_lines refusals;  ///< Why commands were not carried out.
} mobtick_events;

/// Of the last finished tick. The lists last until the simulation is next stepped, or is destroyed.
MOBTICK_API mobtick_status mobtick_sim_events(mobtick_sim sim, mobtick_events* events);
