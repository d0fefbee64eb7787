#include <deque>

#include "c/commands.h"
#include "c/from_c.h"
#include "c/hooks.h"
#include "c/names.h"
#include "c/objects.h"

namespace mobtick::c {

MOBTICK_SOME_FIELDS(SimulationDef, seed, first_entity_id, rules, difficulty, time, game_rules, crowd, push,
                    threads);

namespace {

struct Refusal {
  std::size_t command;
  std::string reason;
};

class HostTasks final : public Executor {
 public:
  explicit HostTasks(const mobtick_tasks& tasks) : tasks_(tasks) {}

  void start(std::function<void()> task) override {
    tasks_.start(tasks_.user, run, &started_.emplace_back(std::move(task)));
  }
  void wait() override {
    tasks_.wait(tasks_.user);
    started_.clear();
  }

 private:
  static void run(void* task) noexcept { (*static_cast<std::function<void()>*>(task))(); }

  mobtick_tasks tasks_;
  std::deque<std::function<void()>> started_;  // Adding one does not move the others.
};

void refuse_view(mobtick_sim handle) {
  if (Scope::find(handle) != nullptr)
    reject<Misuse>("a callback's view is only for queries; give commands with mobtick_view_then()");
}

}  // namespace

MOBTICK_FIELDS(Refusal, command, reason);

Executor* SimObject::use(const mobtick_tasks& tasks) {
  if ((tasks.start == nullptr) != (tasks.wait == nullptr))
    reject<Misuse>("a task system needs both 'start' and 'wait'");
  if (tasks.start != nullptr) executor = std::make_unique<HostTasks>(tasks);
  return executor.get();
}

SimulationDef SimObject::read_def(const mobtick_sim_def* def) {
  if (def == nullptr) return {};
  auto cpp = argument<SimulationDef>(def, "def");
  cpp.executor = use(def->tasks);
  cpp.bestiary = bestiary_of(def->bestiary);
  for (const mobtick_hooks& hooks : array_of(def->hooks.items, def->hooks.count, "hooks")) {
    require_known(MOBTICK_ENTITY_TYPES, hooks.type);
    const auto type = static_cast<EntityType>(hooks.type);
    if (!cpp.hooks.emplace(type, read_hooks(type, hooks)).second)
      reject<InputError>("{} is in 'hooks' twice", name_of(type));
  }
  return cpp;
}

void SimObject::step() {
  std::vector<std::vector<Command>> due;
  {
    const std::scoped_lock lock(batches_mutex);
    due.swap(batches);
  }
  for (std::vector<Command>& batch : due) {
    for (Command& command : batch) simulation().queue(std::move(command));
  }
  events.reset();
  scenario ? scenario->step() : own->step();
}

Lease<SimObject> lease_simulation(mobtick_sim handle) {
  refuse_view(handle);
  return Handles<SimObject>::change(handle);
}

}  // namespace mobtick::c

using namespace mobtick;
using namespace mobtick::c;

mobtick_status mobtick_sim_def_init(mobtick_sim_def* def) {
  return guarded([&] { *not_null(def, "def") = defaults<SimulationDef, mobtick_sim_def>(); });
}

mobtick_status mobtick_sim_create(const mobtick_sim_def* def, mobtick_world world, mobtick_sim* sim) {
  std::unique_ptr<WorldObject> taken;
  const mobtick_status status = guarded([&] { taken = Handles<WorldObject>::take(world); });
  if (status != MOBTICK_OK) return status;
  return create<SimObject>(sim, [&](SimObject& object) {
    object.own.emplace(object.read_def(def), std::move(taken->made.world));
    for (const Spawn& spawn : taken->made.entities) object.own->spawn(spawn);
  });
}

mobtick_status mobtick_sim_destroy(mobtick_sim sim) {
  const mobtick_status status = guarded([&] { refuse_view(sim); });
  return status != MOBTICK_OK ? status : Handles<SimObject>::destroy(sim);
}

mobtick_status mobtick_sim_step(mobtick_sim sim) {
  return guarded([&] { lease_simulation(sim)->step(); });
}

mobtick_status mobtick_sim_spawn(mobtick_sim sim, const mobtick_spawn* spawns, size_t count,
                                 mobtick_entity* entities, size_t* done) {
  std::size_t spawned = 0;
  const mobtick_status status = guarded([&] {
    const auto object = lease_simulation(sim);
    Simulation& simulation = object->simulation();
    for (const mobtick_spawn& spawn : array_of(spawns, count, "spawns")) {
      const Handle handle = simulation.spawn(FromC("spawn", &simulation).to<Spawn>(spawn));
      if (entities != nullptr) entities[spawned] = plain<mobtick_entity>(handle);
      ++spawned;
    }
  });
  if (done != nullptr) *done = spawned;
  return status;
}

mobtick_status mobtick_sim_apply(mobtick_sim sim, const mobtick_command* commands, size_t count,
                                 mobtick_outcome* outcome) {
  mobtick_outcome result{};
  mobtick_status of_commands = MOBTICK_OK;
  const mobtick_status status = guarded([&] {
    const auto object = lease_simulation(sim);
    Simulation& simulation = object->simulation();
    std::vector<Refusal> refusals;
    of_commands = guarded([&] {
      for (const mobtick_command& command : array_of(commands, count, "commands")) {
        for (std::string& reason : simulation.apply(read_command(command, &simulation)))
          refusals.push_back({result.done, std::move(reason)});
        ++result.done;
      }
    });
    result.refusals = object->lent_refusals.afresh<decltype(result.refusals)>(refusals);
  });
  if (outcome != nullptr) *outcome = result;
  return status != MOBTICK_OK ? status : of_commands;
}

mobtick_status mobtick_sim_queue(mobtick_sim sim, const mobtick_command* commands, size_t count) {
  return guarded([&] {
    refuse_view(sim);
    std::vector<Command> batch = read_valid_commands(commands, count);
    Handles<SimObject>::interrupt(sim, [&](SimObject& object) {
      const std::scoped_lock lock(object.batches_mutex);
      object.batches.push_back(std::move(batch));
    });
  });
}

mobtick_status mobtick_sim_hash(mobtick_sim sim, uint64_t* hash) {
  return guarded([&] { *not_null(hash, "hash") = lease_simulation(sim)->simulation().hash(); });
}
