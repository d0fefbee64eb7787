// The keys of each kind of spawn, and how traces and summaries show each kind.
#include <map>
#include <set>

#include <fmt/format.h>

#include "program.h"

namespace mobtick {
namespace {

class SpawnKeys : public ProgramTest {
 protected:
  /// What its first line has besides the fields of every entity.
  Json own_fields(std::string_view type, std::string_view keys) const {
    Json row = state_of(
        trace(fmt::format("ticks = 1\n[[spawn]]\nname = 'e'\npos = [0, 9, 0]\ntype = '{}'\n{}", type, keys)),
        "e", 0);
    for (const char* key : {"tick", "id", "name", "type", "pos", "velocity", "on_ground"}) row.erase(key);
    return row;
  }
};

TEST_F(SpawnKeys, ShowInTheTraceUnlessTheyAreUsual) {
  EXPECT_EQ(own_fields("player", ""), R"({"health": 20})"_json);
  EXPECT_EQ(own_fields("player", "food = 9\nexperience = 7\ngame_mode = 'adventure'\ninventory = ['bow']"),
            R"({"health": 20, "food": 9, "level": 1, "game_mode": "adventure", "holding": "bow"})"_json);
  EXPECT_EQ(
      own_fields(
          "creeper",
          "health = 3\ncharged = true\nfire_ticks = 9\neffects.absorption = { level = 2, duration = 5 }"),
      R"({"health": 3, "charged": true, "fire_ticks": 8, "absorption": 8,
                "effects": {"absorption": {"level": 2, "duration": 4}}})"_json);
  EXPECT_EQ(own_fields("slime", "scale = 4"), R"({"health": 16})"_json);
  EXPECT_EQ(
      own_fields("cow",
                 "attributes.max_health = 30\nmodifiers = [{ type = 'max_health', id = 'a', amount = 2 }]"),
      R"({"health": 32})"_json);
  EXPECT_EQ(own_fields("item", "item = 'coal'"), R"({"count": 1, "item": "coal"})"_json);
  EXPECT_EQ(own_fields("arrow", "critical = true"), R"({"critical": true})"_json);
  EXPECT_EQ(own_fields("experience_orb", "experience = 7\norbs = 3"), R"({"experience": 7, "orbs": 3})"_json);
  EXPECT_EQ(own_fields("tnt", "fuse = 9"), R"({"fuse": 8})"_json);
  EXPECT_EQ(own_fields("falling_block", "block = 'gravel'"), R"({"block": "gravel"})"_json);
}

TEST_F(SpawnKeys, ThatTheTraceLacksStillChangeTheState) {
  const std::map<std::string, Words> keys_by_type{
      {"'item', item = 'bow'", {"damage = 0", "damage = 5", "unbreakable = true", "enchantments.power = 1"}},
      {"'arrow'",
       {"age = 0", "age = 5", "stuck = true", "collectable = true", "fire_ticks = 5", "potion = 'poison'",
        "weapon = { item = 'bow', enchantments.power = 2 }"}},
      {"'splash_potion'", {"potion = 'healing'", "potion = 'harming'"}},
      {"'egg'", {"item = 'egg'", "item = 'blue_egg'"}},
      {"'player'",
       {"saturation = 1", "saturation = 2", "inventory = ['stone']",
        "inventory = [{ item = 'stone', slot = 20 }]"}},
  };
  std::set<Json> hashes;
  for (const auto& [type, keys] : keys_by_type) {
    for (const std::string& key : keys) {
      const std::string spawn = fmt::format("spawn = [{{ type = {}, pos = [0, 0, 0], {} }}]", type, key);
      EXPECT_TRUE(hashes.insert(summary(spawn, {"--ticks=0"})["hash"]).second) << key;
    }
  }
}

constexpr std::string_view kBombing = R"(
  ticks = 30
  world.generate = "flat"
  spawn = [{ type = "player", name = "p", pos = [40, 64, 0] },
           { type = "pig", ai = false, pos = [1, 64, 0], number = 2 },
           { type = "tnt", source = "p", fuse = 2, pos = [0, 64, 0] },
           { type = "cow", ai = false, pos = [-40, 90, 0] }])";

TEST_F(SpawnKeys, ASourceGetsTheBlameAndSoTracesItsVictims) {
  const auto deaths = events(trace(kBombing), "death");
  EXPECT_EQ(each(deaths, "type"), R"(["pig", "pig"])"_json);
  EXPECT_EQ(deaths.at(0)["killer"]["name"], "p");
  EXPECT_EQ(each(events(trace(kBombing, {"--trace-all"}), "death"), "type"), R"(["pig", "pig", "cow"])"_json);
}

using Totals = ProgramTest;

TEST_F(Totals, CountDeathsAndExplosionsOverTheRun) {
  const Json result = summary(kBombing);
  EXPECT_EQ(result["deaths"], R"({"cow": 1, "pig": 2})"_json);
  EXPECT_EQ(result["explosions"], 1);
  EXPECT_EQ(result["blocks_blown_up"], events(trace(kBombing), "block").size());
  EXPECT_THAT(run(kBombing).out,
              testing::ContainsRegex("Deaths +3 in all\n +2 pig\n +1 cow\n +Explosions +1, which"));
}

using Traces = ProgramTest;

TEST_F(Traces, ShowPickupsStuckArrowsAndBreath) {
  const auto rows = trace(R"(
    ticks = 9
    world.generate = "flat"
    fill = [{ block = "water", from = [20, 64, 0], to = [20, 69, 0] }]
    spawn = [{ type = "player", pos = [0, 64, 0] },
             { type = "item", name = "gem", item = "emerald", count = 3, pos = [0, 64, 0] },
             { type = "arrow", name = "arrow", pos = [9, 65, 0], velocity = [0, -1, 0] },
             { type = "snowball", name = "ball", pos = [9, 66, 0], velocity = [0, -1, 0] },
             { type = "cow", name = "diver", ai = false, pos = [20.5, 64, 0.5] }])");
  EXPECT_EQ(events(rows, "pickup").at(0), R"({"tick": 0, "event": "pickup", "id": 1, "type": "player",
      "taken": {"id": 2, "name": "gem", "type": "item"}, "count": 3})"_json);
  EXPECT_EQ(each(events(rows, "removed"), "cause"), R"(["picked_up", "spent"])"_json);
  EXPECT_EQ(state_of(rows, "arrow", 8)["stuck"], true);
  EXPECT_EQ(state_of(rows, "diver", 8)["air"], 291);
}

}  // namespace
}  // namespace mobtick
