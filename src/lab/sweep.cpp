#include "lab/sweep.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>

#include "core/fail.h"
#include "core/workers.h"
#include "scenario/expectation_text.h"
#include "scenario/runner.h"
#include "scenario/starting_world.h"

namespace mobtick {
namespace {

void count_run(SweepRate& rate, bool held, std::int64_t index) {
  if (held) {
    ++rate.held;
  } else {
    rate.first_failure = std::min(index, rate.first_failure.value_or(index));
  }
}

class Sweeper {
 public:
  Sweeper(const SweepPlan& plan, const std::function<void(std::int64_t)>& show_progress)
      : plan_(plan),
        show_progress_(show_progress),
        text_(read_scenario_text(plan.scenario)),
        workers_(plan.threads) {}

  SweepResult run_all() {
    // Every setting is read before any runs, so that a mistake in the last shows at once.
    for (std::int64_t setting = 0; setting < plan_.settings(); ++setting) add_result(read_setting(setting));
    for (std::int64_t first = 0; first < plan_.settings();) {
      const std::vector<Scenario> batch = prepare_batch(first);
      run_batch(batch, first);
      first += std::ssize(batch);
    }
    result_.notices.assign(notices_.begin(), notices_.end());
    if (refused_runs_ > 0) {
      const auto [setting, index] = first_refused_;
      result_.notices.push_back(fmt::format("actions were refused in {} of the runs; the first is: {}",
                                            refused_runs_, command_for(setting, index)));
    }
    return std::move(result_);
  }

 private:
  std::shared_ptr<const SavedWorld> save_in(const std::filesystem::path& file) {
    if (file != last_save_.first) last_save_ = {file, open_shared_save(file)};
    return last_save_.second;
  }

  Scenario read_setting(std::int64_t setting) {
    try {
      Scenario scenario = parse_scenario(text_, plan_.scenario, plan_.values_of(setting),
                                         [this](const std::filesystem::path& file) { return save_in(file); });
      if (plan_.ticks) scenario.ticks = plan_.ticks;
      if (!scenario.ticks) scenario.location.fail("give 'ticks' at the top of the scenario, or --ticks");
      if (scenario.expectations.empty()) scenario.location.fail("a sweep needs at least one [[expect]]");
      return scenario;
    } catch (const InputError& error) {
      if (plan_.varied.empty()) throw;
      fail("{} (with {})", error.what(), plan_.options_for(setting));
    }
  }

  void add_result(const Scenario& scenario) {
    rates_ += std::ssize(scenario.expectations);
    if (rates_ > limits::kSweepRates) {
      fail("the settings have more than {} expectations in all, which is the limit", limits::kSweepRates);
    }
    SettingResult& result = result_.settings.emplace_back();
    result.first_seed = plan_.first_seed.value_or(static_cast<std::int64_t>(scenario.def.seed));
    result.failed.resize(plan_.runs_per_setting());
    for (const Expectation& expectation : scenario.expectations) {
      result.rates.push_back({expectation.location.line, expectation.label, claim_of(expectation)});
    }
  }

  /// Enough settings to keep every thread busy, but with at most one loaded world between them.
  std::vector<Scenario> prepare_batch(std::int64_t first) {
    const std::int64_t enough_runs = std::int64_t{16} * workers_.count();
    std::vector<Scenario> batch;
    while (first + std::ssize(batch) < plan_.settings() &&
           std::ssize(batch) * plan_.runs_per_setting() < enough_runs) {
      Scenario scenario = read_setting(first + std::ssize(batch));
      if (scenario.world.load && !(loaded_ && loaded_->serves(scenario))) {
        if (!batch.empty()) break;
        scenario.def.threads = plan_.threads;
        loaded_.emplace(scenario);
      }
      scenario.def.threads = 1;
      batch.push_back(std::move(scenario));
    }
    return batch;
  }

  void run_batch(const std::vector<Scenario>& batch, std::int64_t first) {
    const std::size_t each = plan_.runs_per_setting();
    workers_.for_ranges(batch.size() * each, 1, [&](std::size_t begin, std::size_t end, int worker) {
      for (std::size_t run = begin; run < end; ++run) {
        if (worker == 0) show_progress_(finished_);
        run_one(batch[run / each], first + run / each, run % each);
        ++finished_;
      }
    });
  }

  void run_one(Scenario scenario, std::int64_t setting, std::int64_t index) {
    const SweepRun run = plan_.run_of(index, result_.settings[setting].first_seed);
    scenario.def.seed = run.seed;
    scenario.shift_ids(run.phase);
    try {
      Runner runner(scenario, scenario.world.load ? loaded_->start(scenario) : make_starting_world(scenario));
      for (std::int64_t tick = 0; tick < *scenario.ticks; ++tick) runner.step();
      record(runner, setting, index);
    } catch (const InputError& error) {
      fail("{} (in: {})", error.what(), command_for(setting, index));
    }
  }

  /// Runs finish in any order, so this keeps only sums, least values and sets.
  void record(const Runner& runner, std::int64_t setting, std::int64_t index) {
    const std::vector<Verdict> verdicts = runner.verdicts();
    const bool all_held = std::ranges::all_of(verdicts, &Verdict::held);
    const std::scoped_lock lock(recording_);
    SettingResult& result = result_.settings[setting];
    for (std::size_t each = 0; each < verdicts.size(); ++each) {
      count_run(result.rates[each], verdicts[each].held, index);
    }
    count_run(result.all, all_held, index);
    result.failed[index] = !all_held;
    if (!all_held) ++result_.failed_runs;
    if (!runner.mishaps().notices().empty()) {
      ++refused_runs_;
      first_refused_ = std::min(first_refused_, {setting, index});
    }
    if (index > 0) return;
    notices_.insert(runner.notices().begin(), runner.notices().end());
    for (const std::string& name : runner.simulation().not_simulated())
      notices_.insert("not simulated: " + name);
  }

  std::string command_for(std::int64_t setting, std::int64_t index) const {
    return plan_.command_for(setting, plan_.run_of(index, result_.settings[setting].first_seed));
  }

  const SweepPlan& plan_;
  const std::function<void(std::int64_t)>& show_progress_;
  std::string text_;
  Workers workers_;
  std::optional<LoadedWorld> loaded_;
  std::pair<std::filesystem::path, std::shared_ptr<const SavedWorld>> last_save_;
  std::int64_t rates_ = 0;
  std::atomic<std::int64_t> finished_ = 0;

  std::mutex recording_;
  SweepResult result_;
  std::set<std::string> notices_;
  std::int64_t refused_runs_ = 0;
  std::pair<std::int64_t, std::int64_t> first_refused_{INT64_MAX, 0};  ///< Its setting and index.
};

}  // namespace

SweepResult sweep(const SweepPlan& plan, const std::function<void(std::int64_t)>& show_progress) {
  plan.check();
  return Sweeper(plan, show_progress).run_all();
}

}  // namespace mobtick
