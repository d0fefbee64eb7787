#include "mobtick/sweep.h"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "core/fail.h"
#include "core/workers.h"
#include "lab/sweep_tally.h"
#include "scenario/runner.h"
#include "scenario/starting_world.h"

namespace mobtick {
namespace {

class Sweeper {
 public:
  /// Threads call it at once, each with its number.
  using Report = std::function<void(RunOutcome outcome, int worker)>;

  Sweeper(SweepSettings& settings, std::stop_token stop)
      : settings_(settings), plan_(settings.plan()), stop_(std::move(stop)), workers_(plan_.threads) {}

  void run(std::int64_t begin, std::int64_t end, const Report& report) {
    const std::int64_t each = plan_.runs_per_setting();
    while (begin < end) {
      const std::int64_t first = begin / each;
      const std::vector<Scenario> batch = prepare_batch(first, (end - 1) / each);
      const std::int64_t runs = std::min(end, (first + std::ssize(batch)) * each) - begin;
      workers_.for_ranges(runs, 1, [&](std::int64_t from, std::int64_t to, int worker) {
        for (std::int64_t number = begin + from; number < begin + to; ++number) {
          report(run_one(batch[number / each - first], number), worker);
        }
      });
      begin += runs;
    }
  }

 private:
  /// Enough settings to keep every thread busy, but with at most one loaded world between them.
  std::vector<Scenario> prepare_batch(std::int64_t first, std::int64_t last) {
    const std::int64_t enough_runs = std::int64_t{16} * workers_.count();
    std::vector<Scenario> batch;
    while (first + std::ssize(batch) <= last && std::ssize(batch) * plan_.runs_per_setting() < enough_runs) {
      Scenario scenario = settings_.read(first + std::ssize(batch));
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

  RunOutcome run_one(Scenario scenario, std::int64_t number) const {
    const SweepRun run = plan_.run_of(number % plan_.runs_per_setting(), settings_.first_seed_of(scenario));
    scenario.def.seed = run.seed;
    scenario.shift_ids(run.phase);
    try {
      heed_stop();
      Runner runner(scenario, scenario.world.load ? loaded_->start(scenario) : make_starting_world(scenario));
      for (std::int64_t tick = 0; tick < *scenario.ticks; ++tick) {
        heed_stop();
        runner.step();
      }
      return outcome_of(runner, number);
    } catch (const InputError& error) {
      fail("{} (in: {})", error.what(), plan_.command_for(number / plan_.runs_per_setting(), run));
    }
  }

  void heed_stop() const {
    if (stop_.stop_requested()) fail("the sweep was stopped");
  }

  RunOutcome outcome_of(const Runner& runner, std::int64_t number) const {
    RunOutcome outcome{.run = number, .refused = !runner.mishaps().notices().empty()};
    for (const Verdict& verdict : runner.verdicts()) outcome.held.push_back(verdict.held);
    if (number % plan_.runs_per_setting() > 0) return outcome;
    outcome.notices = runner.notices();
    for (const std::string& name : runner.simulation().not_simulated())
      outcome.notices.push_back("not simulated: " + name);
    return outcome;
  }

  SweepSettings& settings_;
  const SweepPlan& plan_;
  std::stop_token stop_;
  Workers workers_;
  std::optional<LoadedWorld> loaded_;
};

}  // namespace

SweepResult sweep(const SweepPlan& plan, const std::function<void(std::int64_t)>& show_progress,
                  const std::stop_token& stop) {
  SweepSettings settings(plan);
  SweepTally tally(settings);
  std::mutex tallying;
  std::atomic<std::int64_t> finished = 0;
  if (show_progress) show_progress(0);
  Sweeper(settings, stop).run(0, plan.runs(), [&](const RunOutcome& outcome, int worker) {
    ++finished;
    if (worker == 0 && show_progress) show_progress(finished);
    const std::scoped_lock lock(tallying);
    tally.add(outcome);
  });
  return tally.result();
}

void for_each_failure(const SweepPlan& plan, const SweepResult& result, std::int64_t most,
                      const std::function<void(std::int64_t, const SweepRun&)>& visit) {
  for (std::int64_t setting = 0; setting < std::ssize(result.settings); ++setting) {
    const SettingResult& runs = result.settings[setting];
    for (std::int64_t index = 0; index < std::ssize(runs.failed); ++index) {
      if (!runs.failed[index]) continue;
      if (most-- == 0) return;
      visit(setting, plan.run_of(index, runs.first_seed));
    }
  }
}

std::vector<RunOutcome> sweep_part(const SweepPlan& plan, std::int64_t begin, std::int64_t end) {
  SweepSettings settings(plan);
  if (begin < 0 || end < begin || end > plan.runs())
    fail("the runs from {} up to {} are not among the sweep's {}", begin, end, plan.runs());
  std::vector<RunOutcome> outcomes(end - begin);
  Sweeper(settings, {}).run(begin, end, [&](RunOutcome outcome, int) {
    RunOutcome& place = outcomes[outcome.run - begin];
    place = std::move(outcome);
  });
  return outcomes;
}

struct SweepCollector::Parts {
  explicit Parts(SweepPlan plan) : settings(std::move(plan)), added(settings.plan().runs()) {}

  SweepSettings settings;
  SweepTally tally{settings};
  std::vector<bool> added;  ///< By run.
};

SweepCollector::SweepCollector(SweepPlan plan) : parts_(std::make_unique<Parts>(std::move(plan))) {}
SweepCollector::SweepCollector(SweepCollector&&) noexcept = default;
SweepCollector& SweepCollector::operator=(SweepCollector&&) noexcept = default;
SweepCollector::~SweepCollector() = default;

const SweepPlan& SweepCollector::plan() const { return parts_->settings.plan(); }

void SweepCollector::add(const RunOutcome& outcome) {
  if (outcome.run < 0 || outcome.run >= plan().runs()) fail("the sweep has no run {}", outcome.run);
  if (parts_->added[outcome.run]) fail("run {} has been added already", outcome.run);
  if (const std::size_t wanted = parts_->tally.expectations_in(outcome.run); outcome.held.size() != wanted)
    fail("run {} has {} expectations, not {}", outcome.run, wanted, outcome.held.size());
  parts_->added[outcome.run] = true;
  parts_->tally.add(outcome);
}

SweepResult SweepCollector::result() const {
  if (const auto missing = std::ranges::count(parts_->added, false); missing > 0)
    fail("{} of the sweep's {} runs have not been added", missing, plan().runs());
  return parts_->tally.result();
}

}  // namespace mobtick
