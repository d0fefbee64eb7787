// One world and its entities: making it, changing it and stepping it.
#pragma once

#include "mobtick/c/hooks.h"

/// A host's task system, which must outlive the simulation. Only a thread that is in a call to the simulation
/// calls it. Give both functions, or neither for the built-in pool.
typedef struct mobtick_tasks {
  /// Arranges for `task(data)` to run once, on any thread, by the time the next `wait` returns. Tasks never
  /// wait for each other.
  void (*start)(void* user, void (*task)(void* data), void* data);
  /// Returns when every started task has finished. As with a thread, a task must see what was written before
  /// its start, and the caller afterwards what the task wrote.
  void (*wait)(void* user);
  void* user;
} mobtick_tasks;

/// The version of the game whose physics to follow.
typedef int32_t mobtick_rules;
enum { MOBTICK_RULES_26_2, MOBTICK_RULES_1_21_11 };

typedef int32_t mobtick_difficulty;
enum { MOBTICK_PEACEFUL, MOBTICK_EASY, MOBTICK_NORMAL, MOBTICK_HARD };

typedef int32_t mobtick_crowd_push;
enum {
  MOBTICK_PUSH_CELLS,  ///< Once for each of the nine cells round a mob, at a cost that no pile raises.
  MOBTICK_PUSH_PAIRS   ///< The game's: once for each body that it overlaps.
};

/// A field's default is zero unless it says otherwise.
typedef struct mobtick_sim_def {
  uint32_t ready;
  int32_t first_entity_id;  ///< By default 1.
  uint64_t seed;
  int64_t time;  ///< Of day; by default 6000, which is noon.
  mobtick_rules rules;
  mobtick_difficulty difficulty;  ///< By default normal.
  mobtick_game_rules game_rules;
  mobtick_crowd_tiers crowd;
  mobtick_crowd_push push;
  int32_t threads;  ///< 0 for one per core. Results do not depend on it.
  mobtick_tasks tasks;
  mobtick_bestiary bestiary;          ///< 0 for the built-in one. Several threads may copy one at once.
  MOBTICK_LIST(mobtick_hooks) hooks;  ///< At most one for each type.
} mobtick_sim_def;

MOBTICK_API mobtick_status mobtick_sim_def_init(mobtick_sim_def* def);

/// Takes the world, whose handle goes stale even if this fails. `def` may be null for the defaults.
MOBTICK_API mobtick_status mobtick_sim_create(const mobtick_sim_def* def, mobtick_world world,
                                              mobtick_sim* sim);
MOBTICK_API mobtick_status mobtick_sim_destroy(mobtick_sim sim);

/// Runs one tick. A scenario's begins with its actions.
MOBTICK_API mobtick_status mobtick_sim_step(mobtick_sim sim);

/// Spawns in order, at once, and stops at the first that fails. Those before it exist and have their handles
/// in `entities`; it and the rest have changed nothing. `done` counts the former, whatever the status.
/// `entities` and `done` may be null.
MOBTICK_API mobtick_status mobtick_sim_spawn(mobtick_sim sim, const mobtick_spawn* spawns, size_t count,
                                             mobtick_entity* entities, size_t* done);

/// The game would not allow a command just then, such as a blow at something out of reach.
typedef struct mobtick_refusal {
  size_t command;  ///< Its index in the batch.
  const char* reason;
} mobtick_refusal;

typedef struct mobtick_outcome {
  size_t done;  ///< How many were carried out or refused. After a failure, this is the index of its command.
  MOBTICK_LIST(mobtick_refusal) refusals;  ///< They last until this simulation's next mobtick_sim_apply().
} mobtick_outcome;

/// Carries out commands in order, at once, and stops at the first that fails. Those before it stand; it and
/// the rest have changed nothing. A stale entity in any field is a failure, but a refusal is not one.
/// `outcome` may be null, and is written whatever the status.
MOBTICK_API mobtick_status mobtick_sim_apply(mobtick_sim sim, const mobtick_command* commands, size_t count,
                                             mobtick_outcome* outcome);

/// Any thread may call this at any time, even during a step. The commands act together, in order, at the
/// start of the next step. If one is malformed, none is queued. One that fails later, as for an entity that
/// has gone, is among the events' refusals.
MOBTICK_API mobtick_status mobtick_sim_queue(mobtick_sim sim, const mobtick_command* commands, size_t count);

/// Of the blocks and of every entity's state, minds included.
MOBTICK_API mobtick_status mobtick_sim_hash(mobtick_sim sim, uint64_t* hash);
