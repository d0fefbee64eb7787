#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "scenario/roster.h"

namespace mobtick {

/// Finds the ticks in which named entities start down from rest: they are on the ground once the tick's
/// actions are done, and lower at its end. So neither a teleport nor a drop from the air is a fall.
class FallWatcher {
 public:
  /// Looks for the first fall, in tick `from` or later, of any entity of the name. Call it before any tick.
  void watch(const std::string& name, std::int64_t from);

  /// These go round Simulation::step().
  void before_tick(const Simulation& simulation, Roster& roster);
  void after_tick(const Simulation& simulation);

  /// Of what watch() was given. Empty if none has fallen yet.
  std::optional<std::int64_t> fall_of(const std::string& name, std::int64_t from) const;

  /// It must have the same watches before it reads. `ticks` have finished.
  void transfer(Archive& archive, std::int64_t ticks);

 private:
  using Watches = std::map<std::pair<std::int64_t, std::string>, std::optional<std::int64_t>>;

  struct Resting {
    Watches::value_type* watch = nullptr;
    Handle entity;
    double y = 0;
  };

  Watches watches_;  ///< The tick of the fall, by first tick and name.
  std::vector<Watches::value_type*> open_;
  std::vector<Resting> resting_;
};

}  // namespace mobtick
