// Saves and snapshots, which docs/saves.md describes. A file is replaced whole or not at all, and only by
// another of its kind. One that cannot be read or written is bad input.
#pragma once

#include "mobtick/c/simulation.h"

// Saves keep blocks and properties, but not what mobs have in mind.

/// Finishes any earlier save, notes the simulation as it is now, and returns while a thread writes that.
MOBTICK_API mobtick_status mobtick_save_start(mobtick_sim sim, const char* path);
/// Waits until the file is on disk. Destroying the simulation waits too, but cannot report a failure.
MOBTICK_API mobtick_status mobtick_save_finish(mobtick_sim sim);
/// The save's seed, rules, difficulty, time, game rules and crowd replace those of `def`, which may be null.
/// Its entities have new handles, which the first tick's `reloaded` events give.
MOBTICK_API mobtick_status mobtick_save_open(const char* path, const mobtick_sim_def* def, mobtick_sim* sim);

/// A simulation's whole state, but for queued commands. Several threads may use one at once.
typedef uint64_t mobtick_snapshot;

MOBTICK_API mobtick_status mobtick_snapshot_take(mobtick_sim sim, mobtick_snapshot* snapshot);
MOBTICK_API mobtick_status mobtick_snapshot_destroy(mobtick_snapshot snapshot);

/// Resumes bit for bit, with the same entity handles. Of `def`, which may be null, it takes only the
/// bestiary, hooks, threads and tasks.
MOBTICK_API mobtick_status mobtick_snapshot_resume(mobtick_snapshot snapshot, const mobtick_sim_def* def,
                                                   mobtick_sim* sim);

MOBTICK_API mobtick_status mobtick_snapshot_write(mobtick_snapshot snapshot, const char* path);
MOBTICK_API mobtick_status mobtick_snapshot_read(const char* path, mobtick_snapshot* snapshot);
