#include <chrono>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/json_report.h"
#include "cli/outputs.h"
#include "cli/progress.h"
#include "cli/replay_path.h"
#include "cli/run_notes.h"
#include "cli/text_report.h"
#include "cli/trace.h"
#include "core/fail.h"
#include "core/tbb_executor.h"
#include "demo_scenario.h"
#include "replay/page.h"
#include "replay/recorder.h"
#include "scenario/check_names.h"
#include "scenario/runner.h"

namespace mobtick {
namespace {

void pass_on(const std::vector<std::string>& notices, Progress& progress) {
  if (notices.empty()) return;
  progress.erase();
  print_notices(notices);
}

void add_last_tick(Totals& totals, const Runner& runner) {
  const Events& events = runner.simulation().events();
  for (const Death& death : events.deaths) ++totals.deaths[std::string(name_of(death.victim.type))];
  for (const Simulation* space : runner.simulation().spaces()) {
    for (const Explosion& explosion : space->events().explosions) {
      ++totals.explosions;
      totals.blocks_blown_up += explosion.blocks;
    }
  }
  totals.refusals += std::ssize(runner.mishaps().of_last_tick());
}

/// A scenario as the options have changed it, and where it starts.
struct RunPlan {
  Scenario scenario;
  RunNotes notes;
  std::optional<Snapshot> start;
};

RunPlan plan_fresh_run(ScenarioSource source, const RunOptions& options) {
  Scenario scenario = parse_scenario(source.text, source.file, source.parameters);
  RunNotes notes{std::move(source), options.seed.value_or(scenario.def.seed), options.phase.value_or(0)};
  return {std::move(scenario), std::move(notes)};
}

RunPlan plan_resumed_run(ScenarioSource source, const RunOptions& options) {
  auto [snapshot, notes] = read_resumption(std::move(source), options);
  const auto no_save = [](const std::filesystem::path& /*file*/) {
    return nullptr;
  };  // The snapshot has it all.
  Scenario scenario = parse_scenario(notes.source.text, notes.source.file, notes.source.parameters, no_save);
  scenario.world.saved_names = notes.saved_names;
  return {std::move(scenario), std::move(notes), std::move(snapshot)};
}

std::unique_ptr<Runner> make_runner(const RunPlan& plan, const RunOptions& options) {
  if (!plan.start) return std::make_unique<Runner>(plan.scenario);
  const Location snapshot{std::make_shared<std::string>(options.resume.string())};
  auto runner =
      snapshot.blame([&] { return std::make_unique<Runner>(plan.scenario, *plan.start, plan.notes.runner); });
  if (const std::int64_t done = runner->simulation().ticks(); done > *plan.scenario.ticks) {
    snapshot.fail(
        "the snapshot is from after {} ticks, but the run has only {}; 'ticks' and --ticks count from the "
        "start",
        done, *plan.scenario.ticks);
  }
  return runner;
}

void write_stored_files(const RunPlan& plan, Runner& runner, const Totals& totals,
                        const RunOptions& options) {
  if (!options.save.empty()) {
    Saver saver(options.save);
    saver.start(runner.simulation(), runner.roster().names_by_uuid());
    saver.finish();
  }
  const RunNotes& start = plan.notes;
  if (!options.snapshot.empty()) {
    const RunNotes notes{start.source, start.seed,    start.phase, plan.scenario.world.saved_names,
                         totals,       runner.state()};
    write_snapshot(options.snapshot, {runner.simulation().snapshot(), attach(notes)});
  }
  if (!options.record.empty())
    write_recording(options.record,
                    {runner.stop_recording(), attach({start.source, start.seed, start.phase})});
}

/// What has been traced stays if an action ends the run.
void step_or_close(Runner& runner, std::optional<TraceWriter>& trace) {
  try {
    runner.step();
  } catch (const InputError&) {
    if (trace) trace->close();
    throw;
  }
}

RunSummary simulate(const RunPlan& plan, const RunOptions& options) {
  const Scenario& scenario = plan.scenario;
  Progress progress;
  progress.show("Making the world and its entities");
  const std::unique_ptr<Runner> owned_runner = make_runner(plan, options);
  Runner& runner = *owned_runner;
  std::optional<TraceWriter> trace;  // Opened only now, so that a bad scenario leaves an old trace alone.
  if (!options.trace.file.empty()) trace.emplace(options.trace, runner);
  std::optional<replay::Recorder> recorder;
  if (!options.replay.empty()) recorder.emplace(scenario, runner);
  if (!options.record.empty()) runner.start_recording();
  pass_on(runner.notices(), progress);

  Totals totals = plan.notes.totals;
  TickTimes times;
  for (std::int64_t tick = runner.simulation().ticks(); tick < *scenario.ticks; ++tick) {
    progress.show_ticks(tick, *scenario.ticks);
    const auto start = std::chrono::steady_clock::now();
    step_or_close(runner, trace);
    const auto took = std::chrono::steady_clock::now() - start;
    times.add(took);
    if (recorder) recorder->record_tick(took);
    if (trace) trace->write_tick();
    add_last_tick(totals, runner);
  }
  pass_on(runner.mishaps().notices(), progress);
  if (trace) trace->close();
  write_stored_files(plan, runner, totals, options);
  if (recorder) replay::write_page(options.replay, *recorder);

  const Simulation& simulation = runner.simulation();
  return {.scenario = *scenario.location.file,
          .ticks = simulation.ticks(),
          .seed = static_cast<std::int64_t>(scenario.def.seed),
          .threads = scenario.def.threads,
          .hash = fmt::format("{:016x}", simulation.hash()),
          .entities = simulation.census(),
          .totals = totals,
          .verdicts = runner.verdicts(),
          .tick_ms = times.stats(),
          .not_simulated = simulation.not_simulated(),
          .profile = scenario.def.profile ? std::optional(simulation.profile()) : std::nullopt};
}

bool run_and_report(ScenarioSource source, const std::filesystem::path& scenario_file,
                    const RunOptions& options) {
  RunPlan plan = options.resume.empty() ? plan_fresh_run(std::move(source), options)
                                        : plan_resumed_run(std::move(source), options);
  Scenario& scenario = plan.scenario;
  check_outputs(options, scenario, scenario_file);
  if (options.ticks) scenario.ticks = options.ticks;
  if (!scenario.ticks) scenario.location.fail("give 'ticks' at the top of the scenario, or --ticks");
  if (scenario.ticks == 0 && !options.snapshot.empty())
    fail("--snapshot needs a run of at least one tick; before that, the scenario itself is the whole state");
  scenario.def.seed = plan.notes.seed;
  scenario.shift_ids(plan.notes.phase);
  scenario.def.threads = options.threads == 0 ? available_cores() : options.threads;
  scenario.def.profile = options.profile;
  for (const std::string& name : options.trace.explained) {
    scenario.location.blame([&] { require_named_mob(scenario, name); });
  }

  const RunSummary summary = simulate(plan, options);
  print_result(options.json ? json_report(summary) : text_report(summary));
  return std::ranges::all_of(summary.verdicts, &Verdict::held);
}

}  // namespace

bool run_command(const std::filesystem::path& scenario_file, const RunOptions& options) {
  return run_and_report({scenario_file.string(), read_scenario_text(scenario_file), options.parameters},
                        scenario_file, options);
}

bool demo_command(const RunOptions& options) {
  RunOptions with_page = options;
  if (options.replay.empty() && options.resume.empty()) with_page.replay = demo_replay_path(options);
  const bool held = run_and_report({"demo", std::string(kDemoScenario), options.parameters}, {}, with_page);
  if (!with_page.replay.empty()) announce_replay(with_page.replay);
  return held;
}

}  // namespace mobtick
