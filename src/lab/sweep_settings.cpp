#include "lab/sweep_settings.h"

#include "core/fail.h"

namespace mobtick {

SweepSettings::SweepSettings(SweepPlan plan) : plan_(std::move(plan)) {
  plan_.check();
  if (!plan_.text) plan_.text = read_scenario_text(plan_.folder / plan_.scenario);
}

Scenario SweepSettings::read(std::int64_t setting) {
  try {
    Scenario scenario = parse_scenario(*plan_.text, plan_.folder / plan_.scenario, plan_.values_of(setting),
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

std::int64_t SweepSettings::first_seed_of(const Scenario& scenario) const {
  return plan_.first_seed.value_or(static_cast<std::int64_t>(scenario.def.seed));
}

std::shared_ptr<const SavedWorld> SweepSettings::save_in(const std::filesystem::path& file) {
  if (file != last_save_.first) last_save_ = {file, open_shared_save(file)};
  return last_save_.second;
}

}  // namespace mobtick
