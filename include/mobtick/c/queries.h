// Questions about what is where. Each also takes a callback's view in place of the simulation.
//
// A call with a `capacity` writes at most so many results, and sets `count` to how many there are in all. Its
// array may be null if the capacity is 0.
#pragma once

#include "mobtick/c/game.h"

typedef struct mobtick_clock {
  int64_t ticks;        ///< How many have finished.
  int64_t time_of_day;  ///< At the start of the next, from 0 to 23999.
  int32_t next_id;      ///< The id that the next entity will take.
} mobtick_clock;

MOBTICK_API mobtick_status mobtick_sim_clock(mobtick_sim sim, mobtick_clock* clock);

// Entities.

/// All of them, in the order in which they joined.
MOBTICK_API mobtick_status mobtick_sim_entities(mobtick_sim sim, mobtick_entity* entities, size_t capacity,
                                                size_t* count);
/// Those whose boxes overlap `box`, in the game's order.
MOBTICK_API mobtick_status mobtick_sim_entities_in(mobtick_sim sim, const mobtick_box* box,
                                                   mobtick_entity* entities, size_t capacity, size_t* count);

/// A group of fields is zeros for an entity that is not of that kind, or is frozen.
typedef struct mobtick_entity_state {
  mobtick_entity handle;
  mobtick_uuid uuid;
  int32_t id;
  mobtick_type type;
  int64_t tick_count;  ///< The ticks that it has been through.
  mobtick_vec3 pos;    ///< The centre of the feet, in its own space.
  mobtick_vec3 velocity;
  mobtick_box box;
  float yaw, pitch;
  mobtick_pose pose;
  mobtick_bool on_ground, in_water;
  mobtick_bool is_item, is_living, is_mob, is_player, is_projectile, is_orb, is_loose_block;

  struct {
    mobtick_type type;
    int32_t count, age, pickup_delay;
  } item;
  struct {
    mobtick_vec3 eyes;
    float health;  ///< 0 once it is dead.
    float absorption, scale;
    int32_t air, fire_ticks, frozen_ticks, hurt_cooldown;
    mobtick_bool baby, charged;
  } living;
  struct {
    mobtick_entity parent;
    MOBTICK_MAYBE(mobtick_uuid) tamer;
    int32_t crowd;  ///< How many were in its cell at the start of the last tick.
    mobtick_bool ai, dormant, sitting, in_love;
  } mob;
  struct {
    mobtick_game_mode game_mode;
    int32_t food;
    float saturation;
    int32_t level;
    int32_t experience;  ///< The points gathered towards the next level.
    int32_t selected_slot;
    mobtick_bool sprinting, flying;
  } player;
  struct {
    mobtick_entity source;
    mobtick_bool stuck, critical;
  } projectile;
  struct {
    int32_t value;  ///< In points, for each of the `count` that have merged.
    int64_t count;
  } orb;
  /// Lit TNT, or a falling block.
  struct {
    mobtick_type block;
    MOBTICK_MAYBE(int32_t) fuse;
  } loose_block;
} mobtick_entity_state;

/// Reads in order, and stops at the first stale handle. `done` may be null, and counts the states that were
/// written, whatever the status.
MOBTICK_API mobtick_status mobtick_entity_read(mobtick_sim sim, const mobtick_entity* entities, size_t count,
                                               mobtick_entity_state* states, size_t* done);

/// Of a living thing, with every modifier.
MOBTICK_API mobtick_status mobtick_entity_attribute(mobtick_sim sim, mobtick_entity entity,
                                                    mobtick_type attribute, double* value);
/// Those that act on a living thing now, with the ticks that they have left.
MOBTICK_API mobtick_status mobtick_entity_effects(mobtick_sim sim, mobtick_entity entity,
                                                  mobtick_effect* effects, size_t capacity, size_t* count);

typedef struct mobtick_belongings {
  mobtick_stack item;  ///< What it is or shows, as an item, an arrow or an item frame does.
  mobtick_stack equipment[MOBTICK_EQUIPMENT_SLOTS];
  /// For a player: 0 to 8 are the hotbar, 9 to 35 the main slots, 36 to 39 feet to head, and 40 the off hand.
  mobtick_contents contents;
} mobtick_belongings;

/// Its lists and text last until this thread calls this function again.
MOBTICK_API mobtick_status mobtick_entity_belongings(mobtick_sim sim, mobtick_entity entity,
                                                     mobtick_belongings* belongings);

/// The chunk of the tree that it is in. The text lasts until this thread calls this function again.
MOBTICK_API mobtick_status mobtick_entity_path(mobtick_sim sim, mobtick_entity entity, const char** path);

// Blocks.

/// Outside the world's border, and in chunks that it lacks, every block is a barrier.
MOBTICK_API mobtick_status mobtick_sim_blocks_at(mobtick_sim sim, const mobtick_block_pos* cells,
                                                 size_t count, mobtick_type* blocks);
/// What a container holds. The list lasts until this thread calls this function again.
MOBTICK_API mobtick_status mobtick_sim_contents_at(mobtick_sim sim, const mobtick_block_pos* cell,
                                                   mobtick_contents* contents);
/// The top of the highest collision shape in a column. If there is none, `found` is false and `y` is 0.
MOBTICK_API mobtick_status mobtick_sim_surface_at(mobtick_sim sim, int32_t x, int32_t z, double* y,
                                                  mobtick_bool* found);
/// The collision shapes that overlap `box`.
MOBTICK_API mobtick_status mobtick_sim_shapes_in(mobtick_sim sim, const mobtick_box* box, mobtick_box* shapes,
                                                 size_t capacity, size_t* count);

// Rays, of up to 65,536 blocks. A miss is all zeros.

typedef struct mobtick_block_hit {
  mobtick_vec3 point;
  mobtick_block_pos block;
  mobtick_block_pos normal;  ///< Out of the face that was hit; zero if the ray began inside the shape.
  mobtick_bool found;
} mobtick_block_hit;

typedef struct mobtick_entity_hit {
  mobtick_vec3 point;
  mobtick_entity entity;
} mobtick_entity_hit;

/// The first collision shape on the line.
MOBTICK_API mobtick_status mobtick_sim_raycast_blocks(mobtick_sim sim, const mobtick_vec3* from,
                                                      const mobtick_vec3* to, mobtick_block_hit* hit);
/// The first entity on the line other than `ignore`, which may be 0. Blocks do not hide entities.
MOBTICK_API mobtick_status mobtick_sim_raycast_entities(mobtick_sim sim, const mobtick_vec3* from,
                                                        const mobtick_vec3* to, mobtick_entity ignore,
                                                        mobtick_entity_hit* hit);
