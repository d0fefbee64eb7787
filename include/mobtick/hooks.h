// What makes one type of entity answer differently from another. The game's own types are written this way
// too.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "mobtick/entity.h"

#pragma GCC visibility push(default)
namespace mobtick {

class Simulation;

/// Hooks run on the thread that steps the simulation, in tick order. They change things only by commands.
struct HookCall {
  const Simulation& simulation;
  Living self;
  std::uint64_t random;        ///< Fresh bits from the entity's own stream.
  std::vector<Command>& then;  ///< Carried out as soon as whatever called the hook is over.
};

/// For a living type. Any may be left empty.
struct Hooks {
  /// Once a tick while it is alive, after it has moved.
  std::function<void(const HookCall&)> tick;
  /// Before all else. Returns the amount to go on with, or nothing if the entity is immune.
  std::function<std::optional<float>(const HookCall&, const Damage&)> damage;
  std::function<void(const HookCall&)> death;
  /// Returns whether it may go.
  std::function<bool(const HookCall&, const Vec3& to)> teleport;
  /// Returns whether it is also burnt and hurt as usual.
  std::function<bool(const HookCall&)> lightning;
  /// Returns whether an explosion neither hurts nor moves it.
  std::function<bool(const HookCall&)> immune_to_explosion;
};

/// The hooks that a type has unless SimulationDef::hooks replaces them.
Hooks default_hooks(EntityType type);

}  // namespace mobtick
#pragma GCC visibility pop
