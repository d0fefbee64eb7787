#pragma once

#include "mobtick/sweep.h"
#include "scenario/scenario.h"

namespace mobtick {

/// A checked plan, and the scenario that each of its settings makes.
class SweepSettings {
 public:
  explicit SweepSettings(SweepPlan plan);

  /// With its text.
  const SweepPlan& plan() const { return plan_; }
  Scenario read(std::int64_t setting);
  std::int64_t first_seed_of(const Scenario& scenario) const;

 private:
  std::shared_ptr<const SavedWorld> save_in(const std::filesystem::path& file);

  SweepPlan plan_;
  std::pair<std::filesystem::path, std::shared_ptr<const SavedWorld>> last_save_;
};

}  // namespace mobtick
