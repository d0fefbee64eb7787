#include "c/from_c.h"
#include "c/objects.h"

namespace mobtick::c {
namespace {

struct Judgement {
  std::vector<ExpectationResult> expectations;
  std::vector<std::string> notices;
};

ScenarioRun& run_of(SimObject& object) {
  if (!object.scenario) reject<Misuse>("the simulation did not come from a scenario");
  return *object.scenario;
}

}  // namespace

MOBTICK_SOME_FIELDS(ScenarioOptions, parameters, seed, ticks, phase, threads, replay);
MOBTICK_FIELDS(ExpectationResult, line, label, held, expected, observed);
MOBTICK_FIELDS(Judgement, expectations, notices);

}  // namespace mobtick::c

using namespace mobtick;
using namespace mobtick::c;

mobtick_status mobtick_scenario_def_init(mobtick_scenario_def* def) {
  return guarded([&] { *not_null(def, "def") = defaults<ScenarioOptions, mobtick_scenario_def>(); });
}

mobtick_status mobtick_scenario_open(const char* path, const mobtick_scenario_def* def, mobtick_sim* sim) {
  return create<SimObject>(sim, [&](SimObject& object) {
    const std::filesystem::path file = not_null(path, "path");
    const mobtick_scenario_def& given =
        def != nullptr ? *def : defaults<ScenarioOptions, mobtick_scenario_def>();
    auto options = argument<ScenarioOptions>(&given, "def");
    options.executor = object.use(given.tasks);
    object.scenario =
        given.text != nullptr ? ScenarioRun(given.text, file, options) : ScenarioRun(file, options);
  });
}

mobtick_status mobtick_scenario_length(mobtick_sim sim, int64_t* ticks) {
  return guarded([&] { *not_null(ticks, "ticks") = run_of(*lease_simulation(sim)).length().value_or(-1); });
}

mobtick_status mobtick_scenario_finish(mobtick_sim sim) {
  return guarded([&] {
    const auto object = lease_simulation(sim);
    ScenarioRun& run = run_of(*object);
    // Stepping here takes in the queued batches. All that is left to finish() is to refuse an endless run.
    while (run.simulation().ticks() < run.length()) object->step();
    run.finish();
  });
}

mobtick_status mobtick_scenario_named(mobtick_sim sim, const char* name, mobtick_entity* entities,
                                      size_t capacity, size_t* count) {
  return guarded([&] {
    const auto object = lease_simulation(sim);
    hand_over(run_of(*object).named(not_null(name, "name")), entities, capacity, count);
  });
}

mobtick_status mobtick_scenario_judge(mobtick_sim sim, mobtick_scenario_report* report) {
  return guarded([&] {
    thread_local ToC lent;
    const auto object = lease_simulation(sim);
    const ScenarioRun& run = run_of(*object);
    *not_null(report, "report") =
        lent.afresh<mobtick_scenario_report>(Judgement{run.expectations(), run.notices()});
  });
}

mobtick_status mobtick_scenario_write_replay(mobtick_sim sim, const char* path) {
  return guarded([&] { run_of(*lease_simulation(sim)).write_replay(not_null(path, "path")); });
}
