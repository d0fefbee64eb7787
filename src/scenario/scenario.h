// A scenario as plain data. docs/scenarios.md describes the file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mobtick/import.h"
#include "mobtick/save.h"
#include "scenario/action.h"
#include "scenario/expectation.h"
#include "scenario/parameters.h"

namespace mobtick {

namespace limits {
inline constexpr std::int64_t kTicks = 100'000'000;
inline constexpr std::size_t kScenarioBytes = std::size_t{16} << 20;
/// Chunks of flat or hills over which area spawns may scatter entities: each stays in memory once touched.
inline constexpr std::int64_t kScatteredChunks = 65'536;
/// Of one area in a fractal, where any column may lack ground and all may have to be searched.
inline constexpr std::int64_t kFractalColumns = std::int64_t{1024} * 1024;
}  // namespace limits

struct StartingFill {
  Location location;
  Fill fill;
};

/// How many entities have each name and type.
using NameCounts = std::map<std::pair<std::string, EntityType>, int>;

struct WorldPlan {
  Location location;
  std::optional<std::filesystem::path> load;  ///< With one, `terrain` and `size` are unused.
  ImportOptions import;
  Terrain terrain = Terrain::Void;
  std::optional<int> size;
  std::optional<Path> home;                ///< Of a fractal.
  std::shared_ptr<const SavedWorld> save;  ///< What `load` holds, if that is a save.
  NameCounts saved_names;
  std::vector<StartingFill> fills;
};

struct Scenario {
  Location location;  ///< The whole file.
  std::optional<std::int64_t> ticks;
  SimulationDef def;
  WorldPlan world;
  std::vector<Action> actions;  ///< By first tick, and within a tick in file order.
  std::vector<Expectation> expectations;

  /// Moves every id on by `phase`. It wraps, as the counter does.
  void shift_ids(int phase) {
    def.first_entity_id = static_cast<std::int32_t>(std::int64_t{def.first_entity_id} + phase);
  }
};

/// Gives the save that a scenario loads, or null to do without it.
using SaveSource = std::function<std::shared_ptr<const SavedWorld>(const std::filesystem::path&)>;
std::shared_ptr<const SavedWorld> open_shared_save(const std::filesystem::path& file);

/// These throw InputError, naming the file and line. Mistakes that span tables show when a Runner is made.
std::string read_scenario_text(const std::filesystem::path& file);
/// `file` names the text in messages, and `load` is relative to it.
Scenario parse_scenario(std::string_view text, const std::filesystem::path& file,
                        const ParameterValues& values = {}, const SaveSource& saves = open_shared_save);
/// Only what goes into a SimulationDef. It looks at no file.
SimulationDef parse_settings(std::string_view text, const std::string& file, const ParameterValues& values);

}  // namespace mobtick
