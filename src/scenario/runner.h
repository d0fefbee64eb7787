#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/random.h"
#include "scenario/id_ledger.h"
#include "scenario/judge.h"
#include "scenario/mishaps.h"
#include "scenario/roster.h"
#include "scenario/scenario.h"
#include "scenario/schedule.h"

namespace mobtick {

/// One run of a scenario, which must outlive it. Errors are InputErrors that name the file and line.
class Runner {
 public:
  /// Makes the world, checks every action, and carries out those of tick 0.
  explicit Runner(const Scenario& scenario);
  /// The same, in a starting world that has been made already.
  Runner(const Scenario& scenario, ImportedWorld start);
  /// Goes on from a snapshot and the state() that was taken with it. Its errors about those name no file.
  Runner(const Scenario& scenario, const Snapshot& snapshot, std::string_view state);

  /// Runs the next tick, starting with its actions.
  void step();

  /// All of the run that the simulation's snapshot lacks. Only after a step: before the first, the events
  /// of tick 0's actions are still to come, and no snapshot holds those.
  std::string state();
  /// As Simulation's.
  void start_recording() { simulation_.start_recording(); }
  Recording stop_recording() { return simulation_.stop_recording(); }

  const Simulation& simulation() const { return simulation_; }
  /// For a host that gives commands of its own between steps.
  Simulation& simulation() { return simulation_; }
  Roster& roster() { return roster_; }

  /// What was changed or left out in setting up, a line each.
  const std::vector<std::string>& notices() const { return notices_; }
  const Mishaps& mishaps() const { return mishaps_; }
  /// On the scenario's expectations, if the run ends here.
  std::vector<Verdict> verdicts() const { return judge_.verdicts(); }
  std::vector<IdClaim> ids_of_last_tick() const { return ids_.of_last_tick(simulation_); }

 private:
  void transfer(Archive& archive);
  void spawn_imported(const std::vector<Spawn>& entities);
  void check_later_areas() const;
  void carry_out_due_actions();

  void carry_out(const SpawnAction& action, int line);
  void carry_out(const InputAction& action, int line);
  void carry_out(const BackgroundAction& action, int line);
  void carry_out(const CommandAction& action, int line);
  void release(const CommandAction& action, int line);
  /// To `entity`, which is empty for the world. `command` is the action's own, or its release.
  void give(const CommandAction& action, Command command, Handle entity, int line);
  /// Whether the engine's objection to a command is a mistake that no check could have found before the run.
  bool ends_run(const CommandAction& action) const;

  // These note a mishap if they find none.
  std::vector<Handle> all_named(const std::string& name, int line);
  std::optional<Entity> nearest_named(const std::string& name, const Entity& to, int line);
  /// `pos` counts from the corner of `chunk`, or else is plain.
  std::optional<Entity> nearest_named(const std::string& name, const std::optional<Path>& chunk,
                                      const Vec3& pos, int line);
  void note_none_near(const std::string& name, int line);

  const Scenario& scenario_;
  Simulation simulation_;
  const World& world_ = home_world(simulation_);
  Roster roster_;
  Judge judge_{scenario_.expectations, simulation_, world_, roster_};
  Schedule schedule_;
  Mishaps mishaps_;
  IdLedger ids_{scenario_.def.first_entity_id};
  Random background_random_;
  std::uint64_t areas_used_ = 0;
  std::vector<std::string> notices_;
  bool first_time_ = false;  ///< For the action that is being carried out.
};

}  // namespace mobtick
