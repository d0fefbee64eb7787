// Natural spawning and despawning.
#include <set>

#include <fmt/format.h>

#include "scenes.h"

namespace mobtick {
namespace {

class Wildlife : public ProgramTest {
 protected:
  /// With a player at the origin whom nothing hunts.
  static std::string wilds(int ticks, std::string_view settings) {
    return flat_world(ticks, fmt::format("game_rules.spawn_mobs = true\n{}", settings)) +
           put("player", "0.5, 64, 0.5", "game_mode = 'creative'");
  }

  int left_of(const std::string& scenario, const Words& types) const {
    const Json census = summary(scenario)["entities"];
    int count = 0;
    for (const std::string& type : types) count += census.value(type, 0);
    return count;
  }
  int monsters_in(const std::string& scenario) const {
    return left_of(scenario, {"zombie", "skeleton", "creeper", "spider"});
  }
  int animals_in(const std::string& scenario) const {
    return left_of(scenario, {"cow", "sheep", "pig", "chicken", "wolf"});
  }
};

constexpr std::string_view kNight = "time = 'midnight'";

TEST_F(Wildlife, MonstersComeByNightUpToTheirLimit) {
  EXPECT_EQ(monsters_in(wilds(500, kNight)), 70);
  EXPECT_EQ(monsters_in(wilds(500, "")), 0);
  EXPECT_EQ(monsters_in(wilds(500, "time = 'midnight'\ndifficulty = 'peaceful'")), 0);
  EXPECT_EQ(monsters_in(flat_night(500) + put("player", "0.5, 64, 0.5")), 0);
}

TEST_F(Wildlife, EachGroupNeedsItsOwnGround) {
  const auto ground = [](std::string_view block) { return blocks(block, "-80, 58, -80", "80, 63, 80"); };
  const std::string day = wilds(500, "");
  EXPECT_EQ(animals_in(wilds(150, "") + ground("grass_block")), 10);
  EXPECT_EQ(animals_in(day + ground("stone")), 0);
  EXPECT_EQ(left_of(day + ground("water"), {"cod"}), 20);
  EXPECT_EQ(left_of(day, {"cod", "bat"}), 0);
  const std::string cave = day + blocks("stone", "-80, 68, -80", "80, 70, 80");
  EXPECT_EQ(left_of(cave, {"bat"}), 15);
  EXPECT_GT(monsters_in(cave), 30);
}

TEST_F(Wildlife, PacksAppearOutOfThePlayersWay) {
  const auto rows = trace(wilds(60, kNight), {"--trace-all"});
  std::set<Json> seen{1};
  for (const Json& row : rows) {
    if (row.contains("event") || !seen.insert(row["id"]).second) continue;
    EXPECT_THAT(gap(row, state_of(rows, "player", 0)), AllOf(testing::Gt(23.8), testing::Lt(71))) << row;
  }
  EXPECT_GT(seen.size(), 10);
}

TEST_F(Wildlife, MonstersThatAreLeftBehindGoButAnimalsAndPlacedMobsStay) {
  const std::string journey = wilds(230, kNight) + put("husk", "5.5, 64, 0.5") +
                              blocks("grass_block", "-80, 63, -80", "80, 63, 80") +
                              order("teleport", "player", "tick = 200\npos = [1000, 64, 0]");
  std::multiset<Json> left_behind;
  for (const Json& row : trace(journey, {"--trace-all", "--trace-every=229"})) {
    if (row["tick"] == 229 && !row.contains("event") && x_of(row) < 500) left_behind.insert(row["type"]);
  }
  EXPECT_EQ(left_behind.count("husk"), 1);
  EXPECT_GE(left_behind.size(), 8);
  for (const char* type : {"zombie", "skeleton", "creeper", "spider"}) EXPECT_EQ(left_behind.count(type), 0);
}

TEST_F(Wildlife, DistantMonstersGoByChanceOnlyAfterHalfAMinute) {
  std::vector<Json> gone =
      events(trace(wilds(900, kNight), {"--trace-all", "--trace-every=1000"}), "removed");
  std::erase_if(gone, [](const Json& row) { return row["cause"] != "despawned"; });
  ASSERT_GT(gone.size(), 4);
  EXPECT_LT(gone.size(), 35);
  EXPECT_GE(gone[0]["tick"], 600);
}

TEST_F(Wildlife, AScenariosOwnKindSpawnsWithItsChildrenWhoGoWithIt) {
  const std::string scenario = wilds(230, kNight) + R"(
    [[kind]]
    name = "witch"
    extends = "monster"
    children = { kind = "vex", number = 2 }
    spawns = { group = "monster", weight = 1000 }
  )";
  const int witches = left_of(scenario, {"witch"});
  EXPECT_GT(witches, 5);
  EXPECT_EQ(left_of(scenario, {"vex"}), 2 * witches);

  const std::string journey = scenario + order("teleport", "player", "tick = 200\npos = [1000, 64, 0]");
  EXPECT_EQ(left_of(journey, {"vex"}), 2 * left_of(journey, {"witch"}));
}

}  // namespace
}  // namespace mobtick
