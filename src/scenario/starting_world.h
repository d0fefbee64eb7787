#pragma once

#include "mobtick/import.h"
#include "scenario/scenario.h"

namespace mobtick {

/// Loads or generates the world, and builds the fills that have no tick. Only an imported one lists entities.
ImportedWorld make_starting_world(const Scenario& scenario);

/// The file that a scenario loads, read once for many runs.
class LoadedWorld {
 public:
  explicit LoadedWorld(const Scenario& scenario);

  /// Whether the scenario loads the same file in the same way.
  bool serves(const Scenario& scenario) const;
  /// What make_starting_world() gives for a scenario that it serves. Many threads may call it at once.
  ImportedWorld start(const Scenario& scenario) const;

 private:
  WorldPlan plan_;
  ImportedWorld original_;
};

}  // namespace mobtick
