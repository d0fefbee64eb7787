// Reads a scenario's settings and its world. The actions are in read_actions.cpp.
#include "scenario/scenario.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "core/fail.h"
#include "mind/read_kinds.h"
#include "scenario/read_actions.h"
#include "scenario/read_advancements.h"
#include "scenario/read_expectations.h"
#include "text/parse_toml.h"
#include "text/words.h"
#include "tree/viewer.h"

namespace mobtick {
namespace {

constexpr std::int64_t kNoon = 6000;
constexpr std::int64_t kMidnight = 18000;

std::int64_t read_time(const TomlValue& time) {
  if (!time.is_text()) return time.whole(0);
  return time.one_of({"noon", "midnight"}) == 0 ? kNoon : kMidnight;
}

void read_game_rules(const TomlValue& value, GameRules& rules) {
  const TomlTable table(
      value, "[game_rules]",
      {"max_entity_cramming", "natural_health_regeneration", "keep_inventory", "spawn_mobs"});
  table.read("max_entity_cramming", rules.max_entity_cramming, 0);
  table.read("natural_health_regeneration", rules.natural_health_regeneration);
  table.read("keep_inventory", rules.keep_inventory);
  table.read("spawn_mobs", rules.spawn_mobs);
}

void read_crowd(const TomlValue& value, SimulationDef& def) {
  const TomlTable table(value, "[crowd]", {"push", "throttled", "idle"});
  if (const TomlValue* push = table.find("push"))
    def.push = static_cast<CrowdPush>(push->one_of({"cells", "pairs"}));
  table.read("throttled", def.crowd.throttled, 0);
  table.read("idle", def.crowd.idle, 0);
}

void read_tree(const TomlValue& value, TreeDef& tree) {
  const TomlTable table(value, "[tree]", {"radii", "budget"});
  table.read("budget", tree.budget, 1);
  const TomlValue* radii = table.find("radii");
  if (radii == nullptr) return;
  tree.radii.clear();
  for (const TomlValue& radius : radii->list()) tree.radii.push_back(radius.integer(0, limits::kViewRadius));
  radii->location.blame([&] { validate(tree); });
}

/// `def` has the defaults. Each list of words is in the order of its enum.
SimulationDef read_settings(const TomlTable& top, SimulationDef def) {
  if (const TomlValue* seed = top.find("seed")) def.seed = static_cast<std::uint64_t>(seed->whole());
  if (const TomlValue* id = top.find("first_entity_id")) def.first_entity_id = id->integer();
  if (const TomlValue* rules = top.find("rules"))
    def.rules = static_cast<Rules>(rules->one_of({"26.2", "1.21.11"}));
  if (const TomlValue* difficulty = top.find("difficulty")) {
    def.difficulty = static_cast<Difficulty>(difficulty->one_of({"peaceful", "easy", "normal", "hard"}));
  }
  if (const TomlValue* time = top.find("time")) def.time = read_time(*time);
  if (const TomlValue* game_rules = top.find("game_rules")) read_game_rules(*game_rules, def.game_rules);
  if (const TomlValue* crowd = top.find("crowd")) read_crowd(*crowd, def);
  if (const TomlValue* tree = top.find("tree")) read_tree(*tree, def.tree);
  read_definitions(top.find("key"), top.find("kind"), def.bestiary.data_to_change());
  if (const TomlValue* goals = top.find("advancement")) def.advancements = read_advancements(*goals);
  return def;
}

void read_loaded_world(const TomlTable& table, const std::filesystem::path& folder, WorldPlan& plan) {
  table.forbid({"generate", "size", "path"}, "cannot go with 'load'");
  const TomlValue& load = table.require("load");
  if (load.text().empty() || load.text().contains('\0')) {
    load.location.fail("'load' must be the path of a world, a build or a save");
  }
  plan.location = load.location;
  plan.load = folder / load.text();
  if (const TomlValue* at = table.find("at")) plan.import.at = at->block_pos();
  if (const TomlValue* area = table.find("area")) plan.import.area = area->area();
  if (const TomlValue* replace = table.find("replace")) {
    for (const TomlValue& stand_in : replace->members()) plan.import.replace[stand_in.key] = stand_in.text();
  }
}

void read_stored_world(const TomlTable& table, const SaveSource& saves, WorldPlan& plan) {
  const std::optional<StoredKind> kind = stored_kind_of(*plan.load);
  if (!kind) return;
  const std::string file = plan.load->string();
  if (kind == StoredKind::Snapshot) {
    plan.location.fail("{} is a snapshot, not a save; run the scenario that made it with --resume", file);
  }
  if (kind == StoredKind::Recording) {
    plan.location.fail("{} is a recording, not a save; 'mobtick verify' plays it again", file);
  }
  table.forbid({"at", "area", "replace"}, "does not apply to a save, which is loaded whole and where it was");
  plan.save = plan.location.blame([&] { return saves(*plan.load); });
  if (!plan.save) return;
  for (const auto& [uuid, entity] : plan.save->named) ++plan.saved_names[{entity.name, entity.type}];
}

void read_generated_world(const TomlTable& table, WorldPlan& plan) {
  table.forbid({"at", "area", "replace"}, "applies only to a world with 'load'");
  plan.location = table.location();
  if (const TomlValue* generate = table.find("generate"))
    plan.terrain = static_cast<Terrain>(generate->one_of(kTerrainWords));
  if (plan.terrain == Terrain::Fractal) {
    table.forbid({"size"}, "does not apply to a fractal, which ends only where its root does");
  } else {
    table.forbid({"path"}, R"(applies only to a world with generate = "fractal")");
  }
  plan.home = table.path_of("path");
  if (const TomlValue* size = table.find("size")) plan.size = size->integer(1, limits::kCoordinate);
}

void read_world(const TomlValue& value, const std::filesystem::path& folder, const SaveSource& saves,
                WorldPlan& plan) {
  const TomlTable table(value, "[world]", {"load", "at", "area", "replace", "generate", "size", "path"});
  if (table.find("load") != nullptr) {
    read_loaded_world(table, folder, plan);
    read_stored_world(table, saves, plan);
  } else {
    read_generated_world(table, plan);
  }
}

TomlTable top_of(const TomlValue& document) {
  const KeyList settings{"ticks",      "seed",       "first_entity_id", "rules", "difficulty",  "time",
                         "game_rules", "crowd",      "world",           "tree",  "advancement", "key",
                         "kind",       "parameters", "expect"};
  return {document, "the scenario", joined(settings, action_keys())};
}

}  // namespace

/// Reads in pieces, because a pipe has no size to ask for.
std::string read_scenario_text(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  std::string text;
  std::array<char, 16384> piece{};
  while (stream && text.size() <= limits::kScenarioBytes) {
    stream.read(piece.data(), piece.size());
    text.append(piece.data(), stream.gcount());
  }
  if (text.size() > limits::kScenarioBytes) {
    fail("{}: a scenario may be at most {} MiB", file.string(), limits::kScenarioBytes >> 20);
  }
  if (!stream.eof()) {
    const std::string cause = std::generic_category().message(errno);
    fail("{}: cannot read the scenario: {}", file.string(), cause);
  }
  return text;
}

std::shared_ptr<const SavedWorld> open_shared_save(const std::filesystem::path& file) {
  return std::make_shared<SavedWorld>(open_save(file));
}

SimulationDef parse_settings(std::string_view text, const std::string& file, const ParameterValues& values) {
  TomlValue document = parse_toml(text, file);
  apply_parameters(document, values);
  return read_settings(top_of(document), {});
}

Scenario parse_scenario(std::string_view text, const std::filesystem::path& file,
                        const ParameterValues& values, const SaveSource& saves) {
  TomlValue document = parse_toml(text, file.string());
  apply_parameters(document, values);
  const TomlTable top = top_of(document);

  Scenario scenario{.location = document.location, .world = {.location = document.location}};
  if (const TomlValue* ticks = top.find("ticks")) scenario.ticks = ticks->whole(0, limits::kTicks);
  if (const TomlValue* world = top.find("world"))
    read_world(*world, file.parent_path(), saves, scenario.world);
  scenario.def = read_settings(top, scenario.world.save ? scenario.world.save->def : SimulationDef());
  read_actions(top, scenario);
  if (const TomlValue* list = top.find("expect")) {
    scenario.expectations = read_expectations(*list, scenario.def.bestiary);
  }
  return scenario;
}

}  // namespace mobtick
