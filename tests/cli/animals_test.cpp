// Each animal does what it is known for.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "scenes.h"

namespace mobtick {
namespace {

using Animals = ProgramTest;
using testing::Each;
using testing::IsEmpty;
using testing::Not;

constexpr std::array<std::pair<const char*, const char*>, 4> kFarm{
    {{"cow", "wheat"}, {"sheep", "wheat"}, {"pig", "carrot"}, {"chicken", "wheat_seeds"}}};

std::string holding(std::string_view item) {
  return fmt::format("equipment.main_hand = {{ item = '{}', count = 64 }}", item);
}

std::string hand_to(std::string_view target, std::string_view keys = "") {
  return order("interact", "player", fmt::format("target = '{}'\n{}", target, keys));
}

bool ever_runs(const std::vector<Json>& lines, const std::string& behaviour) {
  return std::ranges::any_of(lines, [&](const Json& line) {
    return std::ranges::contains(line["mind"]["behaviours"].get<Words>(), behaviour);
  });
}

std::string pond() { return blocks("water", "-12, 58, -12", "12, 63, 12"); }

TEST_F(Animals, FarmAnimalsFollowTheirOwnFoodOnly) {
  for (const auto& [type, food] : kFarm) {
    const std::string animal = flat_world(300) + put(type, "0.5, 64, 0.5");
    const std::string tempter = put("player", "8.5, 64, 0.5", holding(food)) +
                                order("teleport", "player", "tick = 150\npos = [14.5, 64, 0.5]");
    const auto led = trace(animal + tempter);
    EXPECT_LT(gap_at(led, type, "player", 149), 2.6) << type;
    EXPECT_LT(gap_at(led, type, "player", 299), 2.6) << type;
    const auto left = trace(animal + put("player", "8.5, 64, 0.5", holding("stick")), {"--explain", type});
    EXPECT_FALSE(ever_runs(track(left, type), "tempt")) << type;
  }
}

TEST_F(Animals, FarmAnimalsRunFromWhoeverHurtsThemAndThenCalmDown) {
  for (const auto& [type, food] : kFarm) {
    const auto rows = trace(flat_world(150) + put(type, "0.5, 64, 0.5") + put("player", "2.5, 64, 0.5") +
                                order("damage", type, "amount = 1\nattacker = 'player'"),
                            {"--explain", type});
    EXPECT_LT(x_of(state_of(rows, type, 99)), -8) << type;
    EXPECT_THAT(state_of(rows, type, 50)["mind"]["behaviours"], testing::Contains("panic"));
    EXPECT_THAT(state_of(rows, type, 110)["mind"]["behaviours"], Not(testing::Contains("panic")));
  }
}

TEST_F(Animals, TwoThatAreFedHaveOneBabyAndThenRest) {
  for (const auto& [type, food] : kFarm) {
    SCOPED_TRACE(type);
    const std::string pair = flat_world(300) + room("glass", 3) + put_as("dam", type, "0.5, 64, 0.5") +
                             put_as("sire", type, "2.5, 64, 2.5") +
                             put("player", "1.5, 64, 1.5", holding(food)) + hand_to("dam");
    EXPECT_EQ(summary(pair)["entities"][type], 2);

    const auto rows = trace(pair + hand_to("sire") + hand_to("dam", "tick = 290"), {"--trace-all"});
    EXPECT_TRUE(state_of(rows, "dam", 1).contains("in_love"));
    EXPECT_FALSE(state_of(rows, "dam", 299).contains("in_love"));
    EXPECT_EQ(each(events(rows, "refusal"), "tick"), "[290]"_json);
    const auto is_baby = [](const Json& row) { return row["tick"] == 299 && row.contains("baby"); };
    EXPECT_EQ(std::ranges::count_if(rows, is_baby), 1);
  }
}

TEST_F(Animals, LoversWalkToEachOtherButNotToAnotherType) {
  const auto herd_after = [&](std::string_view other) {
    return summary(flat_world(250) + put_as("dam", "cow", "-2.5, 64, 0.5") +
                   put_as("sire", other, "3.5, 64, 0.5") + put("player", "0.5, 64, 0.5", holding("wheat")) +
                   hand_to("dam") + hand_to("sire"))["entities"]["cow"];
  };
  EXPECT_EQ(herd_after("cow"), 3);
  EXPECT_EQ(herd_after("sheep"), 1);
}

TEST_F(Animals, ABabyFollowsItsParentUntilItGrowsUp) {
  const auto rows = trace(flat_world(260) + put("cow", "12.5, 64, 0.5", "ai = false") +
                              put_as("calf", "cow", "0.5, 64, 0.5", "age = -200\nparent = 'cow'") +
                              order("teleport", "cow", "tick = 210\npos = [24.5, 64, 0.5]"),
                          {"--explain=calf"});
  EXPECT_LT(gap_at(rows, "calf", "cow", 150), 5);
  EXPECT_TRUE(state_of(rows, "calf", 199).contains("baby"));
  EXPECT_FALSE(state_of(rows, "calf", 200).contains("baby"));
  const auto lines = track(rows, "calf");
  EXPECT_TRUE(ever_runs(lines, "follow_parent"));
  EXPECT_FALSE(ever_runs({lines.begin() + 200, lines.end()}, "follow_parent"));
}

TEST_F(Animals, FoodTakesATenthOffAChildhood) {
  const auto rows = trace(flat_world(100) + put("pig", "0.5, 64, 0.5", "age = -100") +
                          put("player", "1.5, 64, 0.5", holding("carrot")) + hand_to("pig"));
  EXPECT_TRUE(state_of(rows, "pig", 89).contains("baby"));
  EXPECT_FALSE(state_of(rows, "pig", 90).contains("baby"));
}

TEST_F(Animals, SheepGrazeAndCowsDoNot) {
  const auto bites_of = [&](std::string_view type, const std::string& ground) {
    const auto rows =
        trace(flat_world(1000) + ground + put(type, "0.5, 64, 0.5", "number = 7"), {"--trace-every=1000"});
    return each(events(rows, "block"), "block");
  };
  const std::string lawn = blocks("grass_block", "-60, 63, -60", "60, 63, 60");
  const std::string meadow = lawn + blocks("short_grass", "-60, 64, -60", "60, 64, 60");
  EXPECT_THAT(bites_of("sheep", lawn), AllOf(Not(IsEmpty()), Each("dirt")));
  EXPECT_THAT(bites_of("sheep", meadow), testing::Contains("air"));
  EXPECT_THAT(bites_of("sheep", blocks("stone", "-60, 63, -60", "60, 63, 60")), IsEmpty());
  EXPECT_THAT(bites_of("cow", lawn), IsEmpty());
}

TEST_F(Animals, AChickenFluttersDownWhereAPigDies) {
  EXPECT_EQ(summary(flat_world(300) + put("chicken", "0.5, 90, 0.5") + put("pig", "5.5, 90, 0.5"))["deaths"],
            R"({"pig": 1})"_json);
}

TEST_F(Animals, ACowSwimsAshore) {
  const auto rows = trace(flat_world(800) + pond() + put("cow", "0.5, 59, 0.5"), {"--trace-every=799"});
  EXPECT_THAT(events(rows, "hurt"), IsEmpty());
  EXPECT_GE(y_of(state_of(rows, "cow", 799)), 64);
}

TEST_F(Animals, BonesTameAWolfWhichThenSits) {
  const std::string wolf = flat_world(300) + put("wolf", "0.5, 64, 0.5");
  const std::string treats = hand_to("wolf", "times = 21");
  const auto rows = trace(wolf + put("player", "1.5, 64, 0.5", holding("bone")) + treats);
  const std::optional<int> tamed = first_tick_with(rows, "wolf", "tame");
  ASSERT_TRUE(tamed);
  EXPECT_EQ(first_tick_with(rows, "wolf", "sitting"), tamed);
  EXPECT_EQ(state_of(rows, "wolf", 299)["health"], 40);

  EXPECT_FALSE(
      first_tick_with(trace(wolf + put("player", "1.5, 64, 0.5", holding("beef")) + treats), "wolf", "tame"));
  const std::string anger = set_on("wolf", "player");
  const auto angry = trace(wolf + put_dummy("1.5, 64, 0.5", holding("bone")) + anger + treats);
  EXPECT_FALSE(first_tick_with(angry, "wolf", "tame"));
}

TEST_F(Animals, ATameWolfFollowsTeleportsAndStaysWhenTold) {
  const std::string pair = flat_world(200) + put("player", "1.5, 64, 0.5") +
                           put("wolf", "0.5, 64, 0.5", "tamer = 'player'") +
                           order("teleport", "player", "tick = 5\npos = [10.5, 64, 0.5]") +
                           order("teleport", "player", "tick = 100\npos = [80.5, 64, 0.5]");
  const auto rows = trace(pair);
  EXPECT_LT(gap_at(rows, "wolf", "player", 20), 12);
  EXPECT_GT(gap_at(rows, "wolf", "player", 20), 5);
  EXPECT_LT(gap_at(rows, "wolf", "player", 70), 4);
  EXPECT_LT(gap_at(rows, "wolf", "player", 115), 5);

  EXPECT_LT(path_length(track(trace(pair + hand_to("wolf")), "wolf")), 0.1);
}

TEST_F(Animals, ATameWolfDefendsItsTamerUnlessItSits) {
  const auto bites = [&](std::string_view keys) {
    return hurts(trace(flat_night(200) + put_dummy("0.5, 64, 0.5") + put("zombie", "2.5, 64, 0.5") +
                       put("wolf", "-3.5, 64, 0.5", keys)),
                 "zombie", "mob_attack");
  };
  EXPECT_THAT(bites("tamer = 'player'"), Not(IsEmpty()));
  EXPECT_THAT(bites("tamer = 'player'\nsitting = true"), IsEmpty());
  EXPECT_THAT(bites(""), IsEmpty());
}

TEST_F(Animals, ATameWolfTurnsOnNeitherItsTamerNorTheirOtherPets) {
  const auto rows = trace(flat_world(200) + put("player", "0.5, 64, 0.5") +
                          put("wolf", "1.5, 64, 0.5", "tamer = 'player'") +
                          put_as("other", "wolf", "-1.5, 64, 0.5", "tamer = 'player'") +
                          order("attack", "player", "target = 'wolf'"));
  EXPECT_EQ(each(events(rows, "hurt"), "cause"), R"(["player_attack"])"_json);
}

TEST_F(Animals, OnlyAWildWolfHuntsSheep) {
  const auto deaths = [&](std::string_view keys) {
    return summary(flat_world(600) + room("glass", 8) + put("player", "0.5, 64, 0.5") +
                   put("wolf", "1.5, 64, 1.5", keys) + put("sheep", "6.5, 64, 6.5") +
                   put("cow", "4.5, 64, 4.5"))["deaths"];
  };
  EXPECT_EQ(deaths(""), R"({"sheep": 1})"_json);
  EXPECT_THAT(deaths("tamer = 'player'"), IsEmpty());
}

TEST_F(Animals, ACodSwimsAboutAndKeepsToTheWater) {
  const auto rows = trace(flat_world(1200) + pond() + put("cod", "0.5, 61, 0.5"), {"--trace-every=5"});
  EXPECT_GT(path_length(track(rows, "cod")), 30);
  EXPECT_LT(highest(track(rows, "cod")), 63.9);
  EXPECT_THAT(events(rows, "hurt"), IsEmpty());
}

TEST_F(Animals, ACodSwimsAlsoInASmallTank) {
  const auto rows =
      trace(flat_world(1200) + blocks("water", "0, 63, 0", "2, 63, 2") + put("cod", "1.5, 63, 1.5"),
            {"--trace-every=5"});
  EXPECT_GT(path_length(track(rows, "cod")), 4);
  EXPECT_THAT(events(rows, "hurt"), IsEmpty());
}

TEST_F(Animals, ACodFleesAPlayer) {
  const auto rows =
      trace(flat_world(120) + pond() + put("cod", "0.5, 59, 0.5") + put("player", "1.5, 58, 0.5"));
  EXPECT_GT(gap_at(rows, "cod", "player", 119), 7);
}

TEST_F(Animals, ACodFlopsAndDiesAshore) {
  const auto rows = trace(flat_world(400) + put("cod", "0.5, 64, 0.5"));
  EXPECT_GT(highest(track(rows, "cod")), 64.5);
  EXPECT_EQ(each(events(rows, "death"), "cause"), R"(["drown"])"_json);
}

TEST_F(Animals, ABatFlitsAboutNearTheGround) {
  const auto lines = track(trace(flat_world(1200) + put("bat", "0.5, 66, 0.5"), {"--trace-every=5"}), "bat");
  EXPECT_GT(path_length(lines), 100);
  EXPECT_GT(highest(lines), 67);
  EXPECT_LT(highest(lines), 80);
}

TEST_F(Animals, ABatHangsFromACeilingUntilAPlayerComes) {
  const std::string cave = flat_world(460) + room("stone", 3) + put("bat", "1.5, 65, 1.5");
  const auto flight_from = [&](const std::string& scenario, int tick) {
    const auto lines = track(trace(scenario), "bat");
    return std::vector<Json>(lines.begin() + tick, lines.end());
  };
  const auto asleep = flight_from(cave, 400);
  EXPECT_LT(path_length(asleep), 0.05);
  EXPECT_NEAR(y_of(asleep[0]), 68 - 0.9, 0.06);
  EXPECT_GT(path_length(flight_from(cave + put("player", "1.5, 64, 1.5", "tick = 380"), 400)), 1);
}

TEST_F(Animals, AVillagerOpensADoorThatStopsACow) {
  const std::string house = flat_world(200) + room("stone", 3) +
                            blocks("oak_door[facing=east,half=lower]", "3, 64, 1", "3, 64, 1") +
                            blocks("oak_door[facing=east,half=upper]", "3, 65, 1", "3, 65, 1");
  const auto gets_out = [&](std::string_view type) {
    const auto rows = trace(house + put(type, "0.5, 64, 1.5") +
                            order("remember", type, "key = 'move_target'\nvalue = [8.5, 64, 1.5]"));
    return std::ranges::any_of(track(rows, type), [](const Json& line) { return x_of(line) > 7; });
  };
  EXPECT_TRUE(gets_out("villager"));
  EXPECT_FALSE(gets_out("cow"));
}

}  // namespace
}  // namespace mobtick
