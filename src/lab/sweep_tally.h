#pragma once

#include <set>

#include "lab/sweep_settings.h"

namespace mobtick {

/// Runs finish in any order, so this keeps only sums, least values and sets.
class SweepTally {
 public:
  /// Reads every setting. They must outlive it.
  explicit SweepTally(SweepSettings& settings);

  std::size_t expectations_in(std::int64_t run) const;
  void add(const RunOutcome& outcome);
  SweepResult result() const;

 private:
  struct Count {
    std::int64_t held = 0;
    std::optional<std::int64_t> first_failure;  ///< The run's index in the setting.

    void add(bool run_held, std::int64_t index);
  };
  struct SettingCounts {
    std::vector<Count> each;
    Count all;
  };

  void add_setting(const Scenario& scenario, std::int64_t first_seed);
  void work_out(SweepRate& rate, const Count& count, std::int64_t first_seed) const;

  const SweepPlan& plan_;
  SweepResult result_;  ///< Without its figures and notices.
  std::vector<SettingCounts> counts_;
  std::int64_t rates_ = 0;
  std::set<std::string> notices_;
  std::int64_t refused_runs_ = 0;
  std::int64_t first_refused_ = INT64_MAX;
};

}  // namespace mobtick
