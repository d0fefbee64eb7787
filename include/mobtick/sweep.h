// Many runs of one scenario, as `mobtick sweep` makes them. docs/lab.md describes that.
//
// The result does not depend on where the runs are made, or in what order. Every function throws InputError
// for bad input, and for an error in a run, says how to repeat that run.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "mobtick/error.h"

#pragma GCC visibility push(default)
namespace mobtick {

namespace limits {
inline constexpr std::int64_t kSweepRuns = 10'000'000;
inline constexpr std::int64_t kSweepSettings = 10'000;
/// Expectations, summed over the settings.
inline constexpr std::int64_t kSweepRates = 1'000'000;
}  // namespace limits

struct VariedParameter {
  std::string name;
  std::vector<std::string> values;  ///< Each as it is typed after --set.
};

/// What tells the runs of one setting apart.
struct SweepRun {
  std::int64_t seed = 0;
  int phase = 0;
};

/// Which runs to make. A *setting* is one choice of a value for each parameter that varies. Runs are numbered
/// by setting, then by seed, then by phase.
struct SweepPlan {
  std::filesystem::path scenario;     ///< As the commands that repeat runs name it.
  std::filesystem::path folder;       ///< What that is relative to, if not the working directory.
  std::optional<std::string> text;    ///< With it, the scenario's file need not exist.
  std::optional<std::int64_t> ticks;  ///< These two override the scenario's.
  std::optional<std::int64_t> first_seed;
  std::int64_t seeds = 25;
  std::vector<int> phases{0, 1, 2, 3};
  std::map<std::string, std::string> fixed;
  std::vector<VariedParameter> varied;  ///< The last changes fastest.
  int threads = 0;

  /// Throws InputError if it is empty or too large, or gives anything twice. The rest rely on that.
  void check() const;

  std::int64_t settings() const;
  std::int64_t runs_per_setting() const { return seeds * std::ssize(phases); }
  std::int64_t runs() const { return settings() * runs_per_setting(); }

  /// The fixed ones too.
  std::map<std::string, std::string> values_of(std::int64_t setting) const;
  /// `index` counts within a setting, whose seeds start at `from_seed`.
  SweepRun run_of(std::int64_t index, std::int64_t from_seed) const;

  /// The options that choose a setting, and the whole command that repeats one run, for a shell.
  std::string options_for(std::int64_t setting) const;
  std::string command_for(std::int64_t setting, const SweepRun& run) const;
};

/// How one expectation fared in the runs of one setting.
struct SweepRate {
  int line = 0;  ///< 0 for the rate of all expectations together.
  std::string label;
  std::string expected;
  std::int64_t held = 0;
  double rate = 0;
  double low = 0;  ///< These two are Wilson's 95% interval, with the seeds as trials.
  double high = 1;
  std::optional<SweepRun> first_failure;
};

struct SettingResult {
  std::int64_t first_seed = 0;
  std::vector<SweepRate> rates;  ///< One for each expectation.
  SweepRate all{.expected = "all of them"};
  std::vector<bool> failed;  ///< By run. One bit is all that is kept of each.
};

struct SweepResult {
  std::vector<SettingResult> settings;
  std::int64_t failed_runs = 0;
  std::vector<std::string> notices;
};

/// Makes every run, on the plan's threads. `show_progress` gets the number of finished runs, on the calling
/// thread. A request to `stop` ends it within a tick, with an InputError.
SweepResult sweep(const SweepPlan& plan, const std::function<void(std::int64_t)>& show_progress = {},
                  const std::stop_token& stop = {});

/// Calls `visit` with the setting and the run of each of the first `most` runs that failed.
void for_each_failure(const SweepPlan& plan, const SweepResult& result, std::int64_t most,
                      const std::function<void(std::int64_t, const SweepRun&)>& visit);

// The same in parts, for a host that spreads the runs over processes or machines.

struct RunOutcome {
  std::int64_t run = 0;              ///< Its number in the plan.
  std::vector<bool> held;            ///< For each expectation.
  bool refused = false;              ///< Whether any action was.
  std::vector<std::string> notices;  ///< Only the first run of a setting has them.
};

/// Makes the runs from `begin` up to `end`.
std::vector<RunOutcome> sweep_part(const SweepPlan& plan, std::int64_t begin, std::int64_t end);

/// Gathers the outcome of each run once, in any order.
class SweepCollector {
 public:
  /// Reads every setting, so that a mistake in the last shows at once.
  explicit SweepCollector(SweepPlan plan);
  SweepCollector(SweepCollector&&) noexcept;
  SweepCollector& operator=(SweepCollector&&) noexcept;
  ~SweepCollector();

  /// With the scenario's text, to be sent to sweep_part().
  const SweepPlan& plan() const;
  void add(const RunOutcome& outcome);
  /// Once every run has been added.
  SweepResult result() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mobtick
#pragma GCC visibility pop
