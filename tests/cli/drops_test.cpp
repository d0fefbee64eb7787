#include "mobtick/drops.h"

#include <random>
#include <sstream>

#include <fmt/format.h>

#include "mobtick/simulation.h"
#include "program.h"

namespace mobtick {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Drops : public ProgramTest {
 protected:
  /// `line` is split at its spaces.
  Outcome drops(const std::string& line) const {
    std::istringstream words("drops " + line);
    return mobtick({std::istream_iterator<std::string>(words), {}});
  }

  Json answer(const std::string& line) const {
    const Outcome outcome = drops(line + " --json");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    return Json::parse(outcome.out);
  }
};

TEST_F(Drops, AnswersTheFourClassicQuestions) {
  EXPECT_EQ(answer("predict A B@2 --fell A=1"), R"({"falls": {"A": 1, "B": 2}})"_json);
  EXPECT_EQ(answer("predict A B C D --fell B=1"), R"({"falls": {"A": 2, "B": 1, "C": 0, "D": 3}})"_json);
  EXPECT_EQ(answer("predict A@-10 B@-8 C@-8 D@-7 --fell B=1"),
            R"({"falls": {"A": 0, "B": 1, "C": 0, "D": 0}})"_json);
  EXPECT_EQ(answer("infer A B C --fell A=1,B=2,C=0"), R"({"between": [2, 1]})"_json);
}

TEST_F(Drops, ShowsItsWorking) {
  EXPECT_THAT(
      drops("predict A@-10 B@-8 +1 +1 C@-7 --fell B=1").out,
      AllOf(HasSubstr("A: 1 - 2 (spawn) + 1 (id) = 0 (mod 4)\n"),
            HasSubstr("C: 1 + 1 (spawn) - 3 (id) = 3 (mod 4)\n"), HasSubstr("Falling on tick 3: C\n")));
  EXPECT_THAT(drops("infer A B --fell A=1 --fell B=2").out,
              AllOf(HasSubstr("A to B: -1 (fell earlier) + 0 (spawned later) - 1 (ids counted) = 2 (mod 4)"),
                    HasSubstr("Entities between A and B: 2 (mod 4)\n")));
}

TEST_F(Drops, AGivenGapMakesUpForAFallThatWasNotSeen) {
  EXPECT_EQ(answer("infer A +6 B C --fell A=1,C=0")["between"], "[2, 1]"_json);
  EXPECT_EQ(answer("infer A B +1 C --fell A=1,C=0")["between"], "[2, 1]"_json);
  expect_refusal(drops("infer A B C --fell A=1,C=0"),
                 "between 'B' and 'C' cannot be told without the fall of 'B'");
  expect_refusal(drops("infer A B C --fell B=1,C=0"), "without the fall of 'A'");
  expect_refusal(drops("infer A B C --fell A=1,B=0"), "without the fall of 'C'");
}

TEST_F(Drops, NamesContradictions) {
  const std::string message =
      "the falls contradict each other: if 'A' falls on tick 1, then 'B' falls on tick 0, not 2, unless ids "
      "went to 2 more";
  expect_refusal(drops("predict A B --fell A=1,B=2"), message);
  expect_refusal(drops("infer A +0 B --fell A=1,B=2"), message);
  expect_refusal(drops("design A --fall A=1,A=2"), "contradict each other: 'A' cannot fall both");
  EXPECT_EQ(answer("predict A +2 B --fell A=1,B=2")["falls"]["B"], 2);
  EXPECT_THAT(drops("predict A@2 B --fell A=1").err, HasSubstr("notice: 'B' spawns on tick 0, before 'A'"));
}

TEST_F(Drops, ADesignsScenarioProvesIt) {
  const Json design = answer(
      "design $a </script><b> +7 \"c\\ D E --fall $a=3,\"c\\=3,D=0,E=0 --first-id -6 --scenario s.toml");
  EXPECT_EQ(design["falls"], R"({"$a": 3, "</script><b>": 2, "\"c\\": 3, "D": 0, "E": 0})"_json);
  EXPECT_EQ(design["spawns"], R"({"$a": -10, "</script><b>": -10, "\"c\\": -9, "D": -7, "E": -6})"_json);
  EXPECT_THAT(mobtick({"run", "s.toml"}).out, HasSubstr("5 of 5 held"));
  const Json swept = Json::parse(mobtick({"sweep", "s.toml", "--seeds=1", "--json"}).out);
  EXPECT_EQ(each(swept["settings"][0]["expectations"], "held"), "[1, 4, 4, 4, 4]"_json);
  EXPECT_THAT(drops("design A +2 B --fall A=0,B=0").out, HasSubstr("Spawn: A@-10 +2 B@-7\n"));
}

TEST_F(Drops, RefusesBadInput) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"", "drops needs one of predict, infer and design"},
      {"predcit A", "did you mean 'predict'?"},
      {"predict A", "--fell is required"},
      {"predict A --fel A=1", "did you mean '--fell'?"},
      {"predict A A --fell A=1", "two items are named 'A'"},
      {"predict red --fell rde=1", "no item is named 'rde'; did you mean 'red'?"},
      {"predict A --fell A=4", "'A' cannot fall on tick 4"},
      {"predict A --fell A", "--fell takes NAME=TICK"},
      {"predict A@1.5 --fell A=1", "the tick in 'A@1.5' takes a whole number"},
      {"predict @1 --fell A=1", "an item is NAME or NAME@TICK"},
      {"predict A,B --fell A=1", "an item is NAME or NAME@TICK"},
      {"predict A\xff --fell A=1", "an item is NAME or NAME@TICK"},
      {"predict +1 A --fell A=1", "a gap must be between two items"},
      {"predict A +1 --fell A=1", "a gap must be between two items"},
      {"predict A +-1 B --fell A=1", "the gap '+-1' takes a whole number"},
      {"infer A --fell A=1", "at least two items"},
      {"design A@1 --fall A=1", "a design chooses the spawn ticks"},
      {"design A --fall A=1 --scenario no/such.toml", "cannot write the scenario"},
      {"design A --fall A=1 --scenario r.0.0.mca", "hold saved worlds"},
  };
  for (const auto& [line, message] : mistakes) expect_refusal(drops(line), message);
}

/// The ticks on which the engine drops the items, if their floor goes on tick 0.
std::vector<int> simulated_falls(const std::vector<RestingItem>& items, const SimulationDef& def) {
  const BlockPos far_end{2 * static_cast<int>(items.size()), 63, 0};
  Simulation simulation(def);
  simulation.apply(Fill{{0, 63, 0}, far_end, parse_block("stone")});
  const auto step_to = [&](std::int64_t tick) {
    while (simulation.ticks() < tick - items.front().spawn_tick) simulation.step();
  };
  std::vector<Handle> handles;
  for (const RestingItem& item : items) {
    step_to(item.spawn_tick);
    for (int other = 0; other < item.gap.value_or(0); ++other)
      simulation.spawn({.type = parse_entity_type("marker")});
    const Vec3 pos{2 * static_cast<double>(handles.size()) + 0.5, 64, 0.5};
    handles.push_back(
        simulation.spawn({.type = parse_entity_type("item"), .pos = pos, .item = {parse_item("coal"), 1}}));
  }
  step_to(0);
  simulation.apply(Fill{{0, 63, 0}, far_end, kAir});
  std::vector<int> ticks_waited(items.size());
  for (int tick = 0; tick < 8; ++tick) {
    simulation.step();
    for (std::size_t index = 0; index < handles.size(); ++index) {
      if (simulation.find(handles[index])->pos().y == 64) ++ticks_waited[index];
    }
  }
  return ticks_waited;
}

class RandomDrops : public testing::Test {
 protected:
  static constexpr int kLayouts = 150;

  int below(int limit) { return static_cast<int>(random_() % limit); }

  std::vector<RestingItem> layout() {
    std::vector<RestingItem> items(2 + below(9));
    std::int64_t tick = -60 - below(4);
    for (std::size_t index = 0; index < items.size(); ++index) {
      tick += below(6);
      items[index] = {fmt::format("item{}", index), tick};
      if (index > 0 && below(2) == 0) items[index].gap = below(10);
    }
    return items;
  }

  /// Some ids are negative, and some pass the greatest.
  SimulationDef settings() {
    return {.first_entity_id = below(3) == 0 ? INT32_MAX - below(20) : below(100) - 50,
            .rules = below(2) == 0 ? Rules::V26_2 : Rules::V1_21_11,
            .threads = 1};
  }

 private:
  std::mt19937 random_{5};
};

TEST_F(RandomDrops, PredictionAndInferenceAgreeWithTheEngine) {
  for (int trial = 0; trial < kLayouts; ++trial) {
    SCOPED_TRACE(trial);
    std::vector<RestingItem> items = layout();
    const std::vector<int> falls = simulated_falls(items, settings());
    std::vector<DropFall> seen;
    std::vector<int> gaps;
    for (std::size_t index = 0; index < items.size(); ++index) {
      seen.push_back({items[index].name, falls[index]});
      if (index > 0) gaps.push_back(static_cast<int>(items[index].gap.value_or(0) % 4));
    }
    const int one = below(static_cast<int>(items.size()));
    ASSERT_EQ(predict_drops(items, std::span(seen).subspan(one, 1)).falls, falls);
    ASSERT_EQ(predict_drops(items, seen).falls, falls);

    std::vector<DropFall> misread = seen;
    misread[one].tick = (misread[one].tick + 1 + below(3)) % 4;
    ASSERT_THROW(predict_drops(items, misread), DropContradiction);

    for (RestingItem& item : items) item.gap.reset();
    ASSERT_EQ(infer_drops(items, seen).between, gaps);
  }
}

TEST_F(RandomDrops, DesignsWorkInTheEngine) {
  for (int trial = 0; trial < kLayouts; ++trial) {
    SCOPED_TRACE(trial);
    const std::vector<RestingItem> items = layout();
    std::vector<DropFall> wanted;
    std::vector<std::size_t> chosen;
    for (std::size_t index = 0; index < items.size(); ++index) {
      if (index != 1 && below(3) == 0) continue;
      wanted.push_back({items[index].name, below(4)});
      chosen.push_back(index);
    }
    const SimulationDef def = settings();
    const DropDesign design = design_drops(items, wanted, def.first_entity_id);
    const std::vector<int> falls = simulated_falls(design.items, def);
    ASSERT_EQ(design.falls, falls);
    for (std::size_t wish = 0; wish < wanted.size(); ++wish)
      ASSERT_EQ(falls[chosen[wish]], wanted[wish].tick);
  }
}

}  // namespace
}  // namespace mobtick
