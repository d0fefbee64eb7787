#include "lab/sweep_tally.h"

#include <algorithm>

#include "core/fail.h"
#include "lab/wilson.h"
#include "scenario/expectation_text.h"

namespace mobtick {

void SweepTally::Count::add(bool run_held, std::int64_t index) {
  if (run_held) {
    ++held;
  } else {
    first_failure = std::min(index, first_failure.value_or(index));
  }
}

SweepTally::SweepTally(SweepSettings& settings) : plan_(settings.plan()) {
  for (std::int64_t setting = 0; setting < plan_.settings(); ++setting) {
    const Scenario scenario = settings.read(setting);
    add_setting(scenario, settings.first_seed_of(scenario));
  }
}

void SweepTally::add_setting(const Scenario& scenario, std::int64_t first_seed) {
  rates_ += std::ssize(scenario.expectations);
  if (rates_ > limits::kSweepRates) {
    fail("the settings have more than {} expectations in all, which is the limit", limits::kSweepRates);
  }
  SettingResult& result = result_.settings.emplace_back();
  result.first_seed = first_seed;
  result.failed.resize(plan_.runs_per_setting());
  for (const Expectation& expectation : scenario.expectations) {
    result.rates.push_back({expectation.location.line, expectation.label, claim_of(expectation)});
  }
  counts_.emplace_back().each.resize(result.rates.size());
}

std::size_t SweepTally::expectations_in(std::int64_t run) const {
  return counts_[run / plan_.runs_per_setting()].each.size();
}

void SweepTally::add(const RunOutcome& outcome) {
  const std::int64_t setting = outcome.run / plan_.runs_per_setting();
  const std::int64_t index = outcome.run % plan_.runs_per_setting();
  const bool all_held = !std::ranges::contains(outcome.held, false);
  SettingCounts& counts = counts_[setting];
  for (std::size_t each = 0; each < outcome.held.size(); ++each)
    counts.each[each].add(outcome.held[each], index);
  counts.all.add(all_held, index);
  result_.settings[setting].failed[index] = !all_held;
  if (!all_held) ++result_.failed_runs;
  if (outcome.refused) {
    ++refused_runs_;
    first_refused_ = std::min(first_refused_, outcome.run);
  }
  notices_.insert(outcome.notices.begin(), outcome.notices.end());
}

void SweepTally::work_out(SweepRate& rate, const Count& count, std::int64_t first_seed) const {
  rate.held = count.held;
  rate.rate = static_cast<double>(count.held) / static_cast<double>(plan_.runs_per_setting());
  // The phases of one seed usually go alike, so only the seeds count as trials.
  const ConfidenceInterval interval = wilson_interval(rate.rate, plan_.seeds);
  rate.low = interval.low;
  rate.high = interval.high;
  if (count.first_failure) rate.first_failure = plan_.run_of(*count.first_failure, first_seed);
}

SweepResult SweepTally::result() const {
  SweepResult result = result_;
  for (std::size_t setting = 0; setting < counts_.size(); ++setting) {
    SettingResult& runs = result.settings[setting];
    for (std::size_t each = 0; each < runs.rates.size(); ++each) {
      work_out(runs.rates[each], counts_[setting].each[each], runs.first_seed);
    }
    work_out(runs.all, counts_[setting].all, runs.first_seed);
  }
  result.notices.assign(notices_.begin(), notices_.end());
  if (refused_runs_ > 0) {
    const std::int64_t setting = first_refused_ / plan_.runs_per_setting();
    const SweepRun run =
        plan_.run_of(first_refused_ % plan_.runs_per_setting(), result.settings[setting].first_seed);
    result.notices.push_back(fmt::format("actions were refused in {} of the runs; the first is: {}",
                                         refused_runs_, plan_.command_for(setting, run)));
  }
  return result;
}

}  // namespace mobtick
