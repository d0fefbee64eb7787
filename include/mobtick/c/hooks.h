// What every callback is given, and the hooks that make one type of entity answer differently from another.
#pragma once

#include "mobtick/c/commands.h"

typedef struct mobtick_call {
  void* user;
  /// Stands in for the simulation, in the calls that say that they take a view. It finds only the entities of
  /// its own space. It works only on this thread, and goes stale when the callback returns.
  mobtick_sim view;
  mobtick_entity self;
  int64_t tick;
  uint64_t random;  ///< For a hook, fresh bits from the entity's own stream; otherwise 0.
} mobtick_call;

/// How a callback changes things. A hook's commands are carried out as soon as whatever called it is over,
/// and a mind's once all have moved. If one is malformed, none is taken. One that fails later, as for an
/// entity that has gone, is among the events' refusals.
MOBTICK_API mobtick_status mobtick_view_then(mobtick_sim view, const mobtick_command* commands, size_t count);

/// For a living type. They run in tick order, on the thread that called the simulation. One that is null
/// leaves the type as the game has it.
typedef struct mobtick_hooks {
  mobtick_type type;
  void* user;
  /// Once a tick while it is alive, after it has moved.
  void (*tick)(const mobtick_call* call);
  /// Before all else. Returns false if it is immune. It may change `amount`. One that no blow could have
  /// is among the refusals, and leaves the blow as it was.
  mobtick_bool (*damage)(const mobtick_call* call, const mobtick_damage* damage, float* amount);
  void (*death)(const mobtick_call* call);
  /// Returns whether it may go.
  mobtick_bool (*teleport)(const mobtick_call* call, const mobtick_vec3* to);
  /// Returns whether it is also burnt and hurt as usual.
  mobtick_bool (*lightning)(const mobtick_call* call);
  /// Returns whether an explosion neither hurts nor moves it.
  mobtick_bool (*immune_to_explosion)(const mobtick_call* call);
} mobtick_hooks;
