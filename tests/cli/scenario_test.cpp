// What scenarios do, and how their mistakes are reported.
#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>

#include "mistakes.h"

namespace mobtick {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Ge;
using testing::HasSubstr;
using testing::Le;

double coordinate(const Json& row, int axis) { return row.at("pos").at(axis); }

using Actions = ProgramTest;

TEST_F(Actions, RunInFileOrderAcrossTables) {
  const auto rows = trace(R"(
    ticks = 1
    [[spawn]]
    type = "marker"
    name = "m"
    pos = [0, 0, 0]
    [[teleport]]
    name = "m"
    pos = [5, 0, 0]
    [[spawn]]
    type = "marker"
    name = "m"
    pos = [1, 0, 0])");
  ASSERT_EQ(rows.size(), 2);
  EXPECT_EQ(coordinate(rows[0], 0), 5);
  EXPECT_EQ(coordinate(rows[1], 0), 1);
}

TEST_F(Actions, RunByTickWhereverTheyAreWritten) {
  const auto rows = trace(R"(
    ticks = 3
    first_entity_id = 40
    teleport = [{ tick = 2, name = "early", pos = [7, 0, 0] }]
    spawn = [{ tick = 2, type = "marker", name = "late", pos = [0, 0, 0] },
             { tick = 1, type = "marker", name = "early", pos = [0, 0, 0] }])");
  Words seen;
  for (const Json& row : rows) {
    seen.push_back(Json{row["tick"], row["id"], row["name"], row["pos"][0]}.dump());
  }
  EXPECT_THAT(seen, ElementsAre(R"([1,40,"early",0.0])", R"([2,40,"early",7.0])", R"([2,41,"late",0.0])"));
}

TEST_F(Actions, ReachEveryEntityOfAName) {
  const auto rows = trace(R"(
    ticks = 1
    spawn = [{ type = "cow", name = "herd", ai = false, pos = [0, 0, 0] },
             { type = "pig", name = "herd", ai = false, pos = [0, 0, 9] },
             { type = "pig", name = "other", ai = false, pos = [0, 0, 18] }]
    knockback = [{ name = "herd", strength = 0.5, direction = [-3, 0] }])");
  ASSERT_EQ(rows.size(), 3);
  EXPECT_NEAR(coordinate(rows[0], 0), -0.5, 1e-6);
  EXPECT_NEAR(coordinate(rows[1], 0), -0.5, 1e-6);
  EXPECT_EQ(coordinate(rows[2], 0), 0);
}

TEST_F(Actions, InputKeepsTheKeysThatItLeavesOut) {
  const auto rows = trace(R"(
    ticks = 60
    world.generate = "flat"
    spawn = [{ type = "player", name = "p", pos = [0, 64, 0] }]
    input = [{ name = "p", forward = true },
             { name = "p", tick = 20, yaw = 90 },
             { name = "p", tick = 40, forward = false }])");
  ASSERT_EQ(rows.size(), 60);
  EXPECT_GT(coordinate(rows[19], 2), 3);
  EXPECT_LT(coordinate(rows[39], 0), -3);
  EXPECT_EQ(rows[58]["pos"], rows[59]["pos"]);
}

TEST_F(Actions, OnlyTimedFillsAreEventsAndGivenSidesAreKept) {
  const auto rows = trace(R"(
    ticks = 3
    fill = [{ block = "stone", from = [1, 0, 0], to = [1, 0, 9] },
            { tick = 0, block = "oak_fence", from = [0, 0, 0] },
            { tick = 2, block = "oak_fence[west=true]", from = [0, 0, 5] }])");
  ASSERT_EQ(rows.size(), 2);
  EXPECT_EQ(rows[0]["block"], "oak_fence[east=true,north=false,south=false,waterlogged=false,west=false]");
  EXPECT_EQ(rows[1], Json::parse(R"({"tick": 2, "event": "block", "pos": [0, 0, 5],
      "block": "oak_fence[east=false,north=false,south=false,waterlogged=false,west=true]"})"));
}

TEST_F(Actions, ThatDoNothingGiveNotices) {
  const Outcome outcome = run(R"(ticks = 9
    spawn = [{ type = "cow", name = "c", pos = [0, 0, 0] }]
    teleport = [{ tick = 5, name = "c", pos = [0, 0, 0] },
                { tick = 9, name = "c", pos = [0, 0, 0] }]
    remove = [{ name = "c" }])");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("scene.toml:3: at tick 5, nothing named 'c' is left"));
  EXPECT_THAT(outcome.err, HasSubstr("scene.toml:4: the run ends before tick 9"));
}

using Keys = ProgramTest;

TEST_F(Keys, OfASpawnEachChangeTheState) {
  const std::map<std::string, Words> keys_by_type{
      {R"("item", item = "stone")",
       {"velocity = [0, 0, 0]", "velocity = [1, 0, 0]", "count = 2", "age = 5", "pickup_delay = 5",
        "no_gravity = true", "on_ground = true", "invulnerable = true", "number = 2"}},
      {R"("cow")",
       {"yaw = 0", "yaw = 10", "pitch = 10", "ai = false", "baby = true", "effects.speed = 1",
        "effects.speed = 2", R"(equipment.head = "leather_boots")", R"(equipment.feet = "leather_boots")",
        R"(equipment.feet = { item = "leather_boots", enchantments = { depth_strider = 3 } })"}},
  };
  std::set<Json> hashes;
  for (const auto& [type, keys] : keys_by_type) {
    for (const std::string& key : keys) {
      const std::string spawn = fmt::format("spawn = [{{ type = {}, pos = [0, 0, 0], {} }}]", type, key);
      EXPECT_TRUE(hashes.insert(summary(spawn, {"--ticks=0"})["hash"]).second) << key;
    }
  }
}

TEST_F(Keys, FlyingHoldsABodyUp) {
  const auto rows = trace(R"(
    ticks = 9
    spawn = [{ type = "player", name = "p", flying = true, pos = [0, 5, 0] }])");
  EXPECT_EQ(coordinate(rows.at(8), 1), 5);
}

TEST_F(Keys, AndNamesMayBeWrittenAsWindowsAndPeopleDo) {
  const Json plain = summary(R"(
    ticks = 20
    world.generate = "flat"
    fill = [{ block = "oak_slab[type=top]", from = [0, 64, 0] }]
    spawn = [{ type = "item", item = "stone", number = 10, pos = [0.0, 66.0, 0.0] }])");
  const Json loose = summary(
      "\xef\xbb\xbfticks = 2e1\r\nworld.generate = 'Flat'\r\n"
      "[[fill]]\r\nblock = 'Minecraft:OAK_SLAB[Type = Top]'\r\nfrom = [0, 64.0, 0]\r\n"
      "[[spawn]]\r\ntype = 'minecraft:Item'\r\nitem = ' STONE '\r\nnumber = 10\r\npos = [0, 66, 0]");
  EXPECT_EQ(loose["hash"], plain["hash"]);
}

TEST_F(Keys, DotsInCommentsAndTextAreNotNesting) {
  const std::string dots(40, '.');
  const auto rows = trace(fmt::format(R"(ticks = 1 # it's {0}
    spawn = [{{ type = "marker", pos = [0, 0, 0], name = """"{0}\"""{0}"""" }},
             {{ type = "marker", pos = [0, 0, 0], name = '\' }}, # "{0}
             {{ type = "marker", pos = [0, 0, 0], name = "{0}" }}])",
                                      dots));
  EXPECT_EQ(rows.size(), 3);
}

using Areas = ProgramTest;

TEST_F(Areas, CoverEveryColumnAndKeepBoxesInside) {
  const auto rows = trace(R"(
    ticks = 1
    fill = [{ block = "stone", from = [-4, 9, -4], to = [4, 9, 4] }, { block = "oak_slab", from = [0, 20, 0] }]
    [[spawn]]
    type = "item"
    item = "stone"
    count = 64
    name = "i"
    number = 300
    area = { from = [1, 0], to = [-1, -1] })");
  ASSERT_EQ(rows.size(), 300);
  std::set<std::pair<double, double>> columns;
  for (const Json& row : rows) {
    const double x = std::floor(coordinate(row, 0));
    const double z = std::floor(coordinate(row, 2));
    columns.emplace(x, z);
    EXPECT_THAT(coordinate(row, 0) - x, AllOf(Ge(0.125), Le(0.875)));
    EXPECT_THAT(coordinate(row, 2) - z, AllOf(Ge(0.125), Le(0.875)));
    EXPECT_EQ(coordinate(row, 1), x == 0 && z == 0 ? 20.5 : 10);
  }
  EXPECT_EQ(columns.size(), 6);
}

TEST_F(Areas, CentreABodyWiderThanABlock) {
  const auto rows = trace(R"(
    ticks = 1
    world.generate = "flat"
    spawn = [{ type = "iron_golem", name = "g", ai = false, area = { from = [-3, 2], to = [-3, 2] } }])");
  EXPECT_EQ(rows.at(0)["pos"], Json({-2.5, 64, 2.5}));
}

TEST_F(Areas, FindSpecksInAVastVoidWithoutBias) {
  // One speck is alone in its chunk and three share theirs.
  const auto rows = trace(R"(
    ticks = 1
    fill = [{ block = "stone", from = [-900000, 0, 5] }, { block = "stone", from = [0, 0, 0], to = [2, 0, 0] }]
    [[spawn]]
    type = "marker"
    name = "m"
    number = 4000
    area = { from = [-29999999, -29999999], to = [29999999, 29999999] })");
  std::map<double, int> by_column;
  for (const Json& row : rows) ++by_column[std::floor(coordinate(row, 0))];
  EXPECT_EQ(by_column.size(), 4);
  for (const auto& [x, count] : by_column) EXPECT_NEAR(count, 1000, 120) << x;
}

TEST_F(Areas, SeeTheFillsBeforeThem) {
  const auto rows = trace(R"(
    ticks = 3
    fill = [{ tick = 1, block = "stone", from = [40, 7, 40] }]
    spawn = [{ tick = 2, type = "marker", name = "m", area = { from = [0, 0], to = [99, 99] } }])");
  EXPECT_EQ(coordinate(rows.at(1), 1), 8);
}

TEST_F(Areas, DifferBySpawnAndBySeed) {
  constexpr std::string_view kScene = R"(
    ticks = 1
    world.generate = "flat"
    spawn = [{ type = "marker", name = "a", area = { from = [0, 0], to = [99, 99] } },
             { type = "marker", name = "b", area = { from = [0, 0], to = [99, 99] } }])";
  const auto rows = trace(kScene);
  EXPECT_NE(rows.at(0)["pos"], rows.at(1)["pos"]);
  EXPECT_EQ(trace(kScene), rows);
  EXPECT_NE(trace(kScene, {"--seed", "-1"}), rows);
}

TEST_F(Areas, KeepWideMobsOutOfHillsides) {
  const auto rows = trace(R"(
    ticks = 2
    world = { generate = "hills", size = 100 }
    spawn = [{ type = "spider", name = "s", number = 300, area = { from = [2, 2], to = [97, 97] } }])");
  ASSERT_GE(rows.size(), 600U);
  for (const auto& row : rows) EXPECT_EQ(row.value("health", 0.0), 16) << row;
}

TEST_F(Areas, AnAttackerPicksTheNearestOfAHerd) {
  const auto rows = trace(R"(
    ticks = 1
    world.generate = "flat"
    spawn = [{ type = "cow", name = "c", number = 100, area = { from = [3, 3], to = [40, 40] } },
             { type = "cow", name = "c", pos = [0, 64, 1.2] }, { type = "zombie", name = "z", pos = [0, 64, 0] }]
    attack = [{ name = "z", target = "c" }])");
  const auto hurt =
      std::ranges::find_if(rows, [](const auto& row) { return row.value("event", "") == "hurt"; });
  ASSERT_NE(hurt, rows.end());
  EXPECT_EQ(hurt->at("id"), 101);
}

TEST_F(BadScenario, MisspeltKeys) {
  expect_refused({
      {"\ntikcs = 1", "2: unknown key 'tikcs' in the scenario; did you mean 'ticks'?"},
      {"TICKS = 1", "1: unknown key 'TICKS' in the scenario; did you mean 'ticks'?"},
      {"[[spwan]]", "1: unknown key 'spwan' in the scenario; did you mean 'spawn'?"},
      {"[[spawn]]\ntpye = 'cow'", "2: unknown key 'tpye' in [[spawn]]; did you mean 'type'?"},
      {"[crowd]\nsomething = 1", "2: unknown key 'something' in [crowd]; it takes push, throttled, idle"},
      {spawn("cow", "equipment.haed = 'stone'"),
       "4: unknown key 'haed' in 'equipment'; did you mean 'head'?"},
      {R"("a\nb" = 1)", R"(1: unknown key 'a\x0ab')"},
  });
}

TEST_F(BadScenario, MisspeltNames) {
  expect_refused({
      {"[[fill]]\nblock = 'chain'", "2: unknown block 'chain'; did you mean 'iron_chain'?"},
      {"[[fill]]\nblock = 'grass'", "2: unknown block 'grass'; did you mean 'short_grass'?"},
      {spawn("boat", ""), "2: unknown entity type 'boat'; did you mean 'oak_boat'?"},
      {spawn("zombie", "equipment.helmet = 'iron_helmet'"),
       "4: unknown key 'helmet' in 'equipment'; it takes"},
      {spawn("zombi", ""), "2: unknown entity type 'zombi'; did you mean 'zombie'?"},
      {spawn("item", "item = 'dimond'"), "4: unknown item 'dimond'; did you mean 'diamond'?"},
      {spawn("cow", "effects.sped = 1"), "4: unknown effect 'sped'; did you mean 'speed'?"},
      {"[[fill]]\nblock = 'stnoe'", "2: unknown block 'stnoe'; did you mean 'stone'?"},
      {"[[fill]]\nblock = 'oak_slab[typ=top]'", "2: oak_slab has no property 'typ'; did you mean 'type'?"},
      {"world.generate = 'hill'", "1: 'generate' cannot be 'hill'; did you mean 'hills'?"},
      {spawn("player", "name = 'Alex'") + "[[input]]\nname = 'alex'",
       "5: no [[spawn]] has the name 'alex'; did you mean 'Alex'?"},
      {"[[input]]\nname = 'A'\n" + spawn("player", "name = 'A'"),
       "1: 'A' is not spawned until later (line 3"},
  });
}

TEST_F(BadScenario, WrongTypesAndMissingKeys) {
  expect_refused({
      {"ticks = '5'", "1: 'ticks' must be a whole number, not the text '5'"},
      {"ticks = 1.5", "1: 'ticks' must be a whole number, not 1.5"},
      {"time = 12:00:00", "1: 'time' must be a whole number, not a date or time"},
      {"rules = 26.2", "1: 'rules' must be text in quotes"},
      {"world = 'flat'", "1: 'world' must be a table"},
      {"[spawn]", "1: 'spawn' must be written [[spawn]]"},
      {spawn("cow", "ai = 0"), "4: 'ai' must be true or false"},
      {spawn("cow", "velocity = [1, 2]"), "4: 'velocity' must be [x, y, z], not a list of 2"},
      {spawn("cow", "effects = { speed = 1, Speed = 2 }"), "4: 'speed' is given twice"},
      {spawn("item", ""), "1: [[spawn]] needs 'item'"},
      {"[[spawn]]\ntype = 'cow'", "1: [[spawn]] needs 'pos' or 'area'"},
  });
}

TEST_F(BadScenario, NumbersThatAreNotFinite) {
  expect_refused({
      {spawn("cow", "velocity = [0, nan, 0]"), "4: 'velocity' must be a finite number"},
      {spawn("cow", "yaw = -inf"), "4: 'yaw' must be a finite number"},
      {spawn("cow", "yaw = 1e300"), "4: 'yaw' must be an angle"},
      {spawn("cow", "number = inf"), "4: 'number' must be a whole number"},
      {action_on("cow", "teleport", "pos = [1e999, 0, 0]"), "7: "},
      {action_on("cow", "knockback", "strength = nan\ndirection = [1, 0]"), "7: 'strength' must be a finite"},
  });
}

TEST_F(BadScenario, AbsurdAmounts) {
  const std::string vast = "[[fill]]\nblock = 'stone'\nfrom = [0, 0, 0]\nto = ";
  const std::string late_half = vast + "[1500, 0, 1500]\ntick = 50\n";
  expect_refused({
      {"ticks = 1_000_000_000_000", "1: 'ticks' must be from 0 to 100000000"},
      {spawn("cow", "number = 4294967297"), "4: 'number' must be from 1 to 10000000"},
      {spawn("cow", "tick = -1"), "4: 'tick' must be from 0"},
      {spawn("cow", "number = 6e6") + spawn("pig", "number = 6e6"), "5: this makes 12000000 entities"},
      {spawn("item", "item = 'egg'\ncount = 17"), "1: a stack of egg holds from 1 to 16"},
      {spawn("cow", "velocity = [1e6, 0, 0]"), "1: a velocity must be from"},
      {vast + "[9999999, 99, 9999999]", "1: the fill touches"},
      {vast + "[0, 99999, 0]", "4: 'to' must be from -2032 to 2031"},
      {late_half + late_half, "6: the fills of tick 50 cover over"},
      {"world.generate = 'hills'\n[[spawn]]\ntype = 'cow'\nnumber = 1e6\narea = { from = [0, 0], to = [9e6, "
       "9e6] }",
       "2: the areas scatter entities over more than"},
      {std::string((16 << 20) + 1, '\n'), " a scenario may be at most 16 MiB"},
  });
}

TEST_F(BadScenario, DeepNesting) {
  std::string key;
  for (int part = 0; part < 200'000; ++part) key += "\",\".";
  expect_refused({
      {"\n" + key + "a = 1", "2: keys, tables and lists may nest at most"},
      {"a = " + std::string(20, '[') + std::string(20, ']'), "1: keys, tables and lists may nest at most"},
      {"a = " + std::string(200'000, '['), "1: not valid TOML"},
  });
}

TEST_F(BadScenario, KeysThatDoNotApply) {
  expect_refused({
      {spawn("cow", "item = 'stone'"), "4: 'item' applies only to items and projectiles, not to 'cow'"},
      {spawn("marker", "effects.speed = 1"), "4: 'effects' applies only to living things"},
      {spawn("player", "baby = true"), "4: 'baby' applies only to mobs"},
      {spawn("cow", "area = { from = [0, 0], to = [1, 1] }"), "3: 'pos' cannot go with 'area'"},
      {"[world]\nload = 'w'\nsize = 9", "3: 'size' cannot go with 'load'"},
      {"[world]\nat = [0, 0, 0]", "2: 'at' applies only to a world with 'load'"},
      {action_on("cow", "input", "jump = true"), "5: 'Alex' names an entity of type cow, and only players"},
      {action_on("marker", "knockback", "strength = 1\ndirection = [1, 0]"),
       "5: 'Alex' names an entity of type marker"},
  });
}

TEST_F(BadScenario, PlacesThatTheWorldLacksEvenOnLateTicks) {
  const std::string bounded = "world = { generate = 'flat', size = 8 }\n";
  const std::string area = "[[spawn]]\ntype = 'cow'\narea = { from = [8, 0], to = [29999999, 29999999] }\n";
  expect_refused({
      {area, "1: no column of the area has a solid block"},
      {bounded + area + "tick = 99", "2: the area is outside the world, which reaches from [0, 0] to [7, 7]"},
      {bounded + "[[spawn]]\ntick = 99\ntype = 'cow'\npos = [8, 64, 0]",
       "2: the position [8, 64, 0] is outside"},
      {bounded + action_on("cow", "teleport", "tick = 99\npos = [-0.5, 64, 0]"), "6: the position"},
      {bounded + "[[fill]]\ntick = 99\nblock = 'stone'\nfrom = [0, 0, 8]", "2: the fill reaches outside"},
      {"\nworld.load = 'nowhere.schem'", "2: nowhere.schem"},
  });
}

TEST_F(BadScenario, CutOffAnywhere) {
  const std::string whole = R"(spawn = [{ type = "cow", name = """é""", pos = [0.5, 1e1, -2], ai = true }])";
  for (std::size_t length = 1; length < whole.size(); ++length) {
    expect_refused({{whole.substr(0, length), "1: not valid TOML"}});
  }
}

TEST_F(BadScenario, BrokenHeaders) {
  for (const char* header :
       {"[", "[[", "[[\n", "[=", "[[spawn", "[[spawn]", "[world.\n", "[]", "[[#]]", "[.a]"}) {
    expect_refused({{header, "1: not valid TOML"}});
  }
}

TEST_F(BadScenario, NoTicksOrNoFile) {
  expect_refusal(run(""), "scene.toml: give 'ticks'");
  expect_refusal(mobtick({"run", "no\nsuch.toml"}),
                 "no\\x0asuch.toml: cannot read the scenario: No such file");
  expect_refusal(mobtick({"run", "."}), ".: cannot read the scenario: Is a directory");
}

}  // namespace
}  // namespace mobtick
