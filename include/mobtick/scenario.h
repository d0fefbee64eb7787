// Runs scenario files, as `mobtick run` does. docs/scenarios.md describes them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mobtick/simulation.h"

#pragma GCC visibility push(default)
namespace mobtick {

struct ScenarioOptions {
  std::map<std::string, std::string> parameters;  ///< Each value as it is typed after --set.
  std::optional<std::uint64_t> seed;              ///< These two override the scenario's.
  std::optional<std::int64_t> ticks;
  int phase = 0;  ///< Moves every id on, by 0 to 3.
  int threads = 0;
  Executor* executor = nullptr;  ///< As in SimulationDef.
  bool replay = false;           ///< Watches the run, for write_replay(). It needs a number of ticks.
};

/// What a run made of one [[expect]].
struct ExpectationResult {
  int line = 0;
  std::string label;
  bool held = false;
  std::string expected;
  std::string observed;
};

/// One run. Errors are InputErrors that name the file and line.
class ScenarioRun {
 public:
  /// Makes the world, and carries out the actions of tick 0.
  explicit ScenarioRun(const std::filesystem::path& file, const ScenarioOptions& options = {});
  /// `file` need not exist. It names the text in messages, and `load` is relative to it.
  ScenarioRun(std::string_view text, const std::filesystem::path& file, const ScenarioOptions& options);
  ScenarioRun(ScenarioRun&&) noexcept;
  ScenarioRun& operator=(ScenarioRun&&) noexcept;
  ~ScenarioRun();

  /// For queries and commands. Its own step() would pass over the scenario's actions.
  Simulation& simulation();
  const Simulation& simulation() const;
  /// How many ticks the scenario asks for. A host may run more.
  std::optional<std::int64_t> length() const;

  /// Runs the next tick, starting with its actions.
  void step();
  /// Steps to the end. Throws InputError if there is no length.
  void finish();

  /// Those that still exist, in tick order.
  std::vector<Entity> named(const std::string& name);
  /// Empty if it has none. One that is gone keeps its name at least until the next step.
  std::string_view name_of(Handle entity);
  /// In the order of the file, as if the run ended here.
  std::vector<ExpectationResult> expectations() const;
  /// What was changed, left out or refused up to the last finished tick, a line each.
  std::vector<std::string> notices() const;

  /// A page that plays the ticks up to the length, which must all have run. It never replaces the scenario,
  /// a world or a save.
  void write_replay(const std::filesystem::path& page) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mobtick
#pragma GCC visibility pop
