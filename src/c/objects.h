// What the handles that several files use stand for.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "c/handles.h"
#include "c/scope.h"
#include "c/to_c.h"
#include "mobtick/import.h"
#include "mobtick/save.h"
#include "mobtick/scenario.h"

namespace mobtick::c {

struct WorldObject {
  static constexpr const char* kNoun = "world";

  ImportedWorld made;
  ToC lent;
  mobtick_lines notices{};
};

struct BestiaryObject {
  static constexpr const char* kNoun = "bestiary";

  Bestiary bestiary;
};

/// A copy; of the built-in one for 0.
Bestiary bestiary_of(mobtick_bestiary handle);

/// Either a plain simulation or a scenario's.
struct SimObject {
  static constexpr const char* kNoun = "simulation";

  Simulation& simulation() { return scenario ? scenario->simulation() : *own; }
  void step();
  /// These two set `executor`.
  Executor* use(const mobtick_tasks& tasks);
  SimulationDef read_def(const mobtick_sim_def* def);

  std::unique_ptr<Executor> executor;  // It must outlive the simulation.
  std::optional<Simulation> own;
  std::optional<ScenarioRun> scenario;
  std::optional<Saver> saver;

  /// Batches wait here, and not in the simulation's own queue, so that no step starts in the middle of one.
  std::vector<std::vector<Command>> batches;
  std::mutex batches_mutex;

  ToC lent_events;
  std::optional<mobtick_events> events;  ///< Converted when first asked for after a step.
  ToC lent_refusals;
};

/// Refuses a callback's view.
Lease<SimObject> lease_simulation(mobtick_sim handle);

/// The body of a function that takes a simulation or a callback's view.
template <class Work>
mobtick_status query(mobtick_sim handle, Work work) {
  return guarded([&] {
    const Reach* reach = Scope::find(handle);
    if (reach != nullptr && reach->simulation != nullptr) return work(*reach->simulation);
    return work(std::as_const(lease_simulation(handle)->simulation()));
  });
}

/// The body of a function that makes an object, which `fill` is given empty.
template <class Object, class Fill>
mobtick_status create(std::uint64_t* handle, Fill fill) {
  return guarded([&] {
    not_null(handle, Object::kNoun);
    auto object = std::make_unique<Object>();
    fill(*object);
    *handle = Handles<Object>::add(std::move(object));
  });
}

}  // namespace mobtick::c
