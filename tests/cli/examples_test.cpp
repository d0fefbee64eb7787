// The examples do what their comments say.
#include <algorithm>
#include <cmath>
#include <fstream>
#include <set>
#include <sstream>

#include "scenes.h"

namespace mobtick {
namespace {

std::string example(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(MOBTICK_EXAMPLES "/" + name + ".toml").rdbuf();
  return text.str();
}

std::string changed(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

using Examples = ProgramTest;

TEST_F(Examples, TheKnightWinsTheDuel) {
  const auto rows = trace(example("duel"));
  const auto hurts = events(rows, "hurt");
  ASSERT_EQ(each(hurts, "name"),
            R"(["knight", "knight", "archer", "knight", "archer", "knight", "archer"])"_json);
  EXPECT_EQ(hurts[0]["cause"], "arrow");
  EXPECT_GT(hurts[0]["amount"], 0);
  EXPECT_EQ(hurts[1]["amount"], 0);
  EXPECT_GT(hurts[1].value("blocked", 0.0), 0);
  EXPECT_EQ(each(events(rows, "consumed"), "item"), R"(["golden_apple"])"_json);
  EXPECT_EQ(hurts[2].value("absorbed", 0.0), 4);
  for (const int blow : {2, 4, 6}) EXPECT_TRUE(hurts[blow].value("critical", false));
  EXPECT_EQ(each(events(rows, "death"), "name"), R"(["archer"])"_json);
}

TEST_F(Examples, TheCannonHitsTheWallAndSurvivesOnlyWithWater) {
  const auto rows = trace(example("tnt-cannon"));
  EXPECT_EQ(each(events(rows, "explosion"), "tick"), "[79, 79, 79, 79, 79, 79, 109]"_json);
  EXPECT_GT(state_of(rows, "shell", 90)["pos"][1], 68);
  const auto crater = events(rows, "block");
  EXPECT_TRUE(std::ranges::all_of(crater, [](const Json& row) { return row["pos"][0] > 45; }));
  EXPECT_GT(std::ranges::count_if(crater, [](const Json& row) { return row["pos"][1] >= 64; }), 20);

  const auto dry = trace(changed(example("tnt-cannon"), "\"water\"", "\"air\""));
  EXPECT_GT(events(dry, "explosion").at(0)["blocks"], 0);
}

TEST_F(Examples, TheWirelessMessageArrivesInEveryPhaseAndNoiseGarblesIt) {
  write("wireless.toml", example("wireless"));
  const auto failures_with = [&](const std::string& noise) {
    return Json::parse(mobtick({"sweep", "wireless.toml", "--seeds=25", "--set=noise=" + noise, "--json"})
                           .out)["failed"]
        .get<int>();
  };
  EXPECT_EQ(failures_with("0"), 0);
  const int with_little = failures_with("0.01");
  EXPECT_GT(with_little, 0);
  EXPECT_GT(failures_with("0.1"), with_little + 30);
}

TEST_F(Examples, TheFarmYieldsAllThatIsCutInAnHour) {
  EXPECT_THAT(run(example("stream-farm")).out,
              testing::ContainsRegex("yield per hour: it holds 28[78][0-9] sugar_cane"));
}

TEST_F(Examples, OnlyASprintClearsTheGap) {
  EXPECT_EQ(trace(example("sprint-jump")).back()["pos"][1], 64);
  EXPECT_LT(trace(changed(example("sprint-jump"), "sprint = true", "")).back()["pos"][1], 63);
}

TEST_F(Examples, TheItemsFallOnFourTicks) {
  const auto rows = trace(example("drop-delay"));
  std::set<Json> heights;
  for (const char* name : {"red", "yellow", "green", "blue"})
    heights.insert(state_of(rows, name, 25)["pos"][1]);
  EXPECT_EQ(heights.size(), 4);
}

int level_of(const Json& line) { return static_cast<int>(line["path"].get<std::string>().size() + 1) / 4; }

TEST_F(Examples, TheTourWalksTheMeadowsOfFourLevels) {
  std::vector<int> levels;
  for (const Json& line : track(trace(example("fractal-tour"), {"--trace-every=10"}), "Alice")) {
    const bool on_a_meadow = y_of(line) == 4;
    if (on_a_meadow && (levels.empty() || levels.back() != level_of(line))) levels.push_back(level_of(line));
  }
  EXPECT_THAT(levels, testing::ElementsAre(6, 7, 8, 9, 8, 7, 6));
}

TEST_F(Examples, TheZombieHuntsAThousandLevelsDownAsOnLevelSix) {
  const auto deep = trace(example("deep-hunt"), {"--trace-every=20"});
  const auto shallow = trace(example("deep-hunt"), {"--trace-every=20", "--set=home=888*6"});
  EXPECT_EQ(level_of(state_of(deep, "hunter", 380)), 1000);
  EXPECT_THAT(state_of(deep, "hunter", 360)["path"].get<std::string>(), testing::EndsWith("_888_88a"));
  ASSERT_FALSE(hurts(deep, "prey", "mob_attack").empty());
  EXPECT_EQ(each(hurts(deep, "prey", "mob_attack"), "tick"),
            each(hurts(shallow, "prey", "mob_attack"), "tick"));
}

TEST_F(Examples, TheDiamondComesOutOfTheBlock) {
  const auto rows = trace(example("inside-a-block"));
  EXPECT_EQ(level_of(state_of(rows, "Alice", 100)), 7);
  EXPECT_FALSE(state_of(rows, "Alice", 139).contains("path"));
  EXPECT_EQ(state_of(rows, "Alice", 139)["holding"], "diamond");
}

/// Four drones at the corners of a square round the queen.
void expect_a_ring(const std::vector<Json>& rows, int tick) {
  SCOPED_TRACE(tick);
  std::vector<Json> drones;
  std::ranges::copy_if(rows, std::back_inserter(drones), [&](const Json& row) {
    return row["tick"] == tick && row.contains("health") && !row.contains("name");
  });
  ASSERT_EQ(drones.size(), 4);
  for (std::size_t index = 0; index < drones.size(); ++index) {
    EXPECT_NEAR(gap(drones[index], state_of(rows, "queen", tick)), 1.5, 0.5);
    EXPECT_NEAR(gap(drones[index], drones[(index + 1) % 4]), 1.5 * std::sqrt(2), 0.3);
  }
}

TEST_F(Examples, TheDronesCircleTheirQueenAndHuntAloneOnceSheDies) {
  const auto rows = trace(example("swarm-queen"), {"--trace-all", "--trace-every=10"});
  for (const int tick : {100, 110, 190, 240, 440}) expect_a_ring(rows, tick);
  EXPECT_NEAR(y_of(state_of(rows, "queen", 190)), 67, 0.1);
  EXPECT_LT(gap_at(rows, "queen", "beekeeper", 440), 5);

  auto stings = hurts(rows, "beekeeper", "mob_attack");
  std::erase_if(stings, [](const Json& row) { return row["attacker"].contains("name"); });
  ASSERT_FALSE(stings.empty());
  EXPECT_LT(stings.front()["tick"], 450);
  EXPECT_GT(stings.back()["tick"], 550);
}

}  // namespace
}  // namespace mobtick
