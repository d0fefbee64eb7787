#include "scenario/starting_world.h"

#include "world/world.h"

namespace mobtick {
namespace {

ImportedWorld load_or_generate(const WorldPlan& plan, const SimulationDef& def) {
  if (plan.save) return {.world = plan.save->world->copy()};
  if (plan.home) return {.world = fractal_world(def.seed, *plan.home)};
  if (!plan.load) return {.world = generate_world(plan.terrain, def.seed, plan.size)};
  ImportOptions options = plan.import;
  options.threads = def.threads;
  return import_world(*plan.load, options);
}

ImportedWorld bare_world(const Scenario& scenario) {
  return scenario.world.location.blame([&] { return load_or_generate(scenario.world, scenario.def); });
}

ImportedWorld with_fills(ImportedWorld start, const WorldPlan& plan) {
  std::vector<Fill> fills;
  for (const StartingFill& entry : plan.fills) {
    entry.location.blame([&] { validate(entry.fill, *start.world); });
    fills.push_back(entry.fill);
  }
  // Only a total can be wrong by now, and the last fill completes it.
  if (!fills.empty()) plan.fills.back().location.blame([&] { build(*start.world, fills); });
  return start;
}

}  // namespace

ImportedWorld make_starting_world(const Scenario& scenario) {
  return with_fills(bare_world(scenario), scenario.world);
}

LoadedWorld::LoadedWorld(const Scenario& scenario) : plan_(scenario.world), original_(bare_world(scenario)) {}

bool LoadedWorld::serves(const Scenario& scenario) const {
  const auto source_of = [](const WorldPlan& plan) {
    const Area area = plan.import.area.value_or(Area());
    return std::tuple(plan.load, plan.import.at, plan.import.replace, plan.import.area.has_value(),
                      area.min_x, area.min_z, area.max_x, area.max_z);
  };
  return source_of(scenario.world) == source_of(plan_);
}

ImportedWorld LoadedWorld::start(const Scenario& scenario) const {
  return with_fills({original_.world->copy(), original_.entities, original_.notices}, scenario.world);
}

}  // namespace mobtick
