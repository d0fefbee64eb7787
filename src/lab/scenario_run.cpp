#include <chrono>

#include "core/fail.h"
#include "mobtick/drops.h"
#include "mobtick/scenario.h"
#include "replay/page.h"
#include "replay/recorder.h"
#include "scenario/expectation_text.h"
#include "scenario/protect_inputs.h"
#include "scenario/runner.h"

namespace mobtick {
namespace {

Scenario scenario_with(std::string_view text, const std::filesystem::path& file,
                       const ScenarioOptions& options) {
  if (options.ticks && (*options.ticks < 0 || *options.ticks > limits::kTicks))
    fail("the ticks must be from 0 to {}, not {}", limits::kTicks, *options.ticks);
  if (options.phase < 0 || options.phase >= kDropPeriod)
    fail("the phase must be from 0 to 3, not {}", options.phase);
  Scenario scenario = parse_scenario(text, file, options.parameters);
  if (options.ticks) scenario.ticks = options.ticks;
  if (options.replay && !scenario.ticks) scenario.location.fail("a replay needs a number of ticks");
  scenario.def.seed = options.seed.value_or(scenario.def.seed);
  scenario.shift_ids(options.phase);
  scenario.def.threads = options.threads;
  scenario.def.executor = options.executor;
  return scenario;
}

}  // namespace

struct ScenarioRun::Parts {
  Parts(Scenario read, bool watched) : scenario(std::move(read)) {
    if (watched) recorder.emplace(scenario, runner);
  }

  Scenario scenario;
  Runner runner{scenario};
  std::optional<replay::Recorder> recorder;
};

ScenarioRun::ScenarioRun(const std::filesystem::path& file, const ScenarioOptions& options)
    : ScenarioRun(read_scenario_text(file), file, options) {}

ScenarioRun::ScenarioRun(std::string_view text, const std::filesystem::path& file,
                         const ScenarioOptions& options)
    : parts_(std::make_unique<Parts>(scenario_with(text, file, options), options.replay)) {}

ScenarioRun::ScenarioRun(ScenarioRun&&) noexcept = default;
ScenarioRun& ScenarioRun::operator=(ScenarioRun&&) noexcept = default;
ScenarioRun::~ScenarioRun() = default;

Simulation& ScenarioRun::simulation() { return parts_->runner.simulation(); }
const Simulation& ScenarioRun::simulation() const { return parts_->runner.simulation(); }
std::optional<std::int64_t> ScenarioRun::length() const { return parts_->scenario.ticks; }

void ScenarioRun::step() {
  const auto start = std::chrono::steady_clock::now();
  parts_->runner.step();
  if (parts_->recorder && simulation().ticks() <= length())
    parts_->recorder->record_tick(std::chrono::steady_clock::now() - start);
}

void ScenarioRun::finish() {
  if (!length()) parts_->scenario.location.fail("give 'ticks' at the top of the scenario, or in the options");
  while (simulation().ticks() < length()) step();
}

std::vector<Entity> ScenarioRun::named(const std::string& name) {
  return parts_->runner.roster().named(name, simulation());
}

std::string_view ScenarioRun::name_of(Handle entity) {
  const std::string* name = parts_->runner.roster().name_of(entity);
  return name != nullptr ? std::string_view(*name) : std::string_view();
}

std::vector<ExpectationResult> ScenarioRun::expectations() const {
  std::vector<ExpectationResult> results;
  for (const auto& [expectation, held, observed] : parts_->runner.verdicts())
    results.push_back(
        {expectation->location.line, expectation->label, held, claim_of(*expectation), observed});
  return results;
}

std::vector<std::string> ScenarioRun::notices() const {
  std::vector<std::string> lines = parts_->runner.notices();
  std::ranges::move(parts_->runner.mishaps().notices(), std::back_inserter(lines));
  return lines;
}

void ScenarioRun::write_replay(const std::filesystem::path& page) const {
  const Scenario& scenario = parts_->scenario;
  if (!parts_->recorder) fail("the run was not watched; set 'replay' in its options");
  if (simulation().ticks() < length())
    fail("the replay is of {} ticks, and only {} have run", *length(), simulation().ticks());
  protect_input(*scenario.location.file, page);
  if (scenario.world.load) protect_input(*scenario.world.load, page);
  protect_saved_worlds(page);
  protect_stored_files(page);
  replay::write_page(page, *parts_->recorder);
}

}  // namespace mobtick
