// Memory keys, sensors and behaviours, and the bestiary that puts them together into kinds of mob.
//
// One part serves every mob of its kind, on all threads at once, so what changes belongs in the mob's memory.
// Its view shows the start of the tick. If a callback returns a negative status, that mob's thought ends,
// its behaviours are dropped without a call to `stop`, and the events' refusals say why.
#pragma once

#include "mobtick/c/hooks.h"

/// It starts with the built-in keys, parts and kinds. A simulation takes a copy of it.
MOBTICK_API mobtick_status mobtick_bestiary_create(mobtick_bestiary* bestiary);
MOBTICK_API mobtick_status mobtick_bestiary_destroy(mobtick_bestiary bestiary);

/// Adds the [[key]] and [[kind]] tables of a TOML text; see docs/mobs.md. `file` names it in errors.
MOBTICK_API mobtick_status mobtick_bestiary_define(mobtick_bestiary bestiary, const char* toml,
                                                   const char* file);

// Memory.

/// It needs no destroying, and works only where the bestiary has it. A process can use 16,384 that differ.
typedef uint64_t mobtick_key;

typedef struct mobtick_key_def {
  const char* id;          ///< "namespace:name", in lower case.
  mobtick_value fallback;  ///< The key's type, and what it reads as while it is not set.
  /// If not null, it works out that default at each read, on any thread. `value` starts as the fallback.
  mobtick_status (*compute)(const mobtick_call* call, mobtick_value* value);
  void* user;
} mobtick_key_def;

/// A bestiary can have 64 keys in all.
MOBTICK_API mobtick_status mobtick_bestiary_add_key(mobtick_bestiary bestiary, const mobtick_key_def* def,
                                                    mobtick_key* key);

/// Finds one that it has, such as "move_target". docs/minds.md lists the built-in ones. `bestiary` may be 0
/// for those.
MOBTICK_API mobtick_status mobtick_bestiary_find_key(mobtick_bestiary bestiary, const char* id,
                                                     mobtick_value_type type, mobtick_key* key);

// These take the view of a sensor or behaviour, and are about its own mob.

/// Gives the key's default if it is not set. `is_set` may be null.
MOBTICK_API mobtick_status mobtick_memory_get(mobtick_sim view, mobtick_key key, mobtick_value* value,
                                              mobtick_bool* is_set);
/// The value must be of the key's type; or none, which erases it.
MOBTICK_API mobtick_status mobtick_memory_set(mobtick_sim view, mobtick_key key, const mobtick_value* value);
/// From 0 up to 1, from the mob's own stream. A run repeats only if all chances come from here.
MOBTICK_API mobtick_status mobtick_view_random(mobtick_sim view, double* number);

/// Reads any mob's memory, as mobtick_memory_get() does. It takes a hook's view, but not a mind's.
MOBTICK_API mobtick_status mobtick_entity_recall(mobtick_sim sim, mobtick_entity mob, mobtick_key key,
                                                 mobtick_value* value, mobtick_bool* is_set);

// Parts.

/// A part's table in a kind's definition. It goes stale when `make` returns. A wrong value is bad input, with
/// its line; so is a key of the table that no call has asked for.
typedef uint64_t mobtick_settings;

MOBTICK_API mobtick_status mobtick_settings_number(mobtick_settings settings, const char* name,
                                                   double fallback, double least, double most,
                                                   double* number);
MOBTICK_API mobtick_status mobtick_settings_whole(mobtick_settings settings, const char* name,
                                                  int32_t fallback, int32_t least, int32_t most,
                                                  int32_t* whole);
MOBTICK_API mobtick_status mobtick_settings_flag(mobtick_settings settings, const char* name,
                                                 mobtick_bool fallback, mobtick_bool* flag);
/// The memory key whose id is given. If `fallback` is 0, one must be.
MOBTICK_API mobtick_status mobtick_settings_key(mobtick_settings settings, const char* name,
                                                mobtick_value_type type, mobtick_key fallback,
                                                mobtick_key* key);
/// A list of types and #tags, which must be given. Writes the first `capacity`, and counts them all.
MOBTICK_API mobtick_status mobtick_settings_entity_types(mobtick_settings settings, const char* name,
                                                         mobtick_type* types, size_t capacity, size_t* count);

/// How a part is made for each kind that uses it.
typedef struct mobtick_part_def {
  const char* name;  ///< What a definition gives as `use`.
  void* user;        ///< It must outlive the bestiary, and each simulation that has copied it.
  /// May be null. Reads the part's settings. `*data` starts as `user`, and is the `user` of the part's calls.
  /// A negative status fails the definition.
  mobtick_status (*make)(mobtick_settings settings, void** data);
  /// May be null. It is called once for each `make` that succeeded, when nothing has that part any more.
  void (*release)(void* data);
} mobtick_part_def;

/// Looks at the world and writes what it finds into memory.
typedef struct mobtick_sensor_def {
  mobtick_part_def part;
  mobtick_status (*sense)(const mobtick_call* call);
} mobtick_sensor_def;

/// What a behaviour takes control of while it runs.
enum { MOBTICK_CLAIM_MOVE = 1, MOBTICK_CLAIM_LOOK = 2, MOBTICK_CLAIM_JUMP = 4, MOBTICK_CLAIM_TARGET = 8 };

/// 1 for yes, 0 for no, or a negative status.
typedef int32_t mobtick_answer;

/// Decides what the mob wants, and writes that into memory. Of the callbacks, only `run` must be given.
typedef struct mobtick_behaviour_def {
  mobtick_part_def part;
  uint32_t claims;  ///< Joined with |.
  /// It cannot change memory, since a lesser behaviour may still be running.
  mobtick_answer (*should_start)(const mobtick_call* call);
  /// No if there turns out to be nothing to do.
  mobtick_answer (*start)(const mobtick_call* call);
  /// From the tick of the start on. Says whether to go on.
  mobtick_answer (*run)(const mobtick_call* call);
  mobtick_status (*stop)(const mobtick_call* call, mobtick_bool interrupted);
} mobtick_behaviour_def;

MOBTICK_API mobtick_status mobtick_bestiary_add_sensor(mobtick_bestiary bestiary,
                                                       const mobtick_sensor_def* def);
MOBTICK_API mobtick_status mobtick_bestiary_add_behaviour(mobtick_bestiary bestiary,
                                                          const mobtick_behaviour_def* def);
