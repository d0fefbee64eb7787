// Runs scenario files, as `mobtick run` does. docs/scenarios.md describes them.
#pragma once

#include "mobtick/c/simulation.h"

/// Every field's default is zero.
typedef struct mobtick_scenario_def {
  uint32_t ready;
  int32_t phase;                               ///< Moves every id on.
  const char* text;                            ///< If not null, it stands in for the contents of the file.
  MOBTICK_LIST(mobtick_text_pair) parameters;  ///< Each value as it is typed after --set.
  MOBTICK_MAYBE(uint64_t) seed;                ///< These two override the scenario's.
  MOBTICK_MAYBE(int64_t) ticks;
  mobtick_bool replay;  ///< Watches the run, for mobtick_scenario_write_replay().
  int32_t threads;      ///< 0 for one per core.
  mobtick_tasks tasks;
} mobtick_scenario_def;

MOBTICK_API mobtick_status mobtick_scenario_def_init(mobtick_scenario_def* def);

/// Makes the world, and carries out the actions of tick 0. The result is a simulation like any other, whose
/// steps also carry out the scenario's actions. `def` may be null.
MOBTICK_API mobtick_status mobtick_scenario_open(const char* path, const mobtick_scenario_def* def,
                                                 mobtick_sim* sim);

// For a simulation that came from elsewhere, the rest are misuse.

/// How many ticks it asks for, or -1 if it does not say. A host may run more.
MOBTICK_API mobtick_status mobtick_scenario_length(mobtick_sim sim, int64_t* ticks);
/// Steps to the end. If an action fails, the ticks before it have run.
MOBTICK_API mobtick_status mobtick_scenario_finish(mobtick_sim sim);

/// Those with this name that still exist. Writes the first `capacity`, and counts them all.
MOBTICK_API mobtick_status mobtick_scenario_named(mobtick_sim sim, const char* name, mobtick_entity* entities,
                                                  size_t capacity, size_t* count);

/// What a run made of one [[expect]].
typedef struct mobtick_expectation {
  int32_t line;
  mobtick_bool held;
  const char* label;
  const char* expected;
  const char* observed;
} mobtick_expectation;

typedef struct mobtick_scenario_report {
  MOBTICK_LIST(mobtick_expectation) expectations;  ///< In the order of the file, as if the run ended here.
  mobtick_lines notices;                           ///< What was changed, left out or refused so far.
} mobtick_scenario_report;

/// Its lists and text last until this thread calls this function again.
MOBTICK_API mobtick_status mobtick_scenario_judge(mobtick_sim sim, mobtick_scenario_report* report);

/// A web page that plays the ticks up to the length, which must all have run.
MOBTICK_API mobtick_status mobtick_scenario_write_replay(mobtick_sim sim, const char* path);
