// What a recording keeps of the chunk tree. What is drawn from it is tested in viewer/tests.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "replay/recorder.h"

namespace mobtick::replay {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

nlohmann::json recording_of(std::string_view text, const Bounds& bounds = {}) {
  Scenario scenario = parse_scenario(text, "tree");
  scenario.def.threads = 1;
  Runner runner(scenario);
  Recorder recorder(scenario, runner, bounds);
  while (runner.simulation().ticks() < scenario.ticks) {
    runner.step();
    recorder.record_tick({});
  }
  return recorder.to_json();
}

std::vector<std::string> omissions(std::string_view text, const Bounds& bounds) {
  return recording_of(text, bounds).at("notices");
}

/// A marker that jumps to fresh chunks of a fractal on every tick.
std::string wanderer(int ticks, int level) {
  std::string text = fmt::format(R"(
ticks = {}
world = {{ generate = "fractal", path = "888*{}" }}
spawn = [{{ type = "marker", name = "scout", pos = [8, 4, 8] }}]
)",
                                 ticks, level);
  for (int tick = 1; tick < ticks; ++tick)
    text += fmt::format("[[teleport]]\ntick = {}\nname = 'scout'\nby_chunks = [7, 0, 0]\n", tick);
  return text;
}

std::vector<int> viewpoints_of(const nlohmann::json& recording) {
  std::vector<int> ids;
  for (const nlohmann::json& journey : recording.at("tree").at("journeys")) ids.push_back(journey.at("id"));
  return ids;
}

constexpr std::string_view kParty = R"(
ticks = 4
world = { generate = "fractal" }
spawn = [
  { type = "marker", pos = [8, 4, 8] },
  { type = "marker", name = "post", number = 3, pos = [8, 4, 8] },
  { type = "player", pos = [8, 4, 8] },
  { type = "marker", name = "diver", pos = [8, 4, 8] },
]
shrink = [{ tick = 2, name = "diver" }]
)";

TEST(ReplayTree, IsLeftOutOfARunThatKeepsToAnOrdinaryWorld) {
  const auto tree_after = [](int ticks) {
    return recording_of(fmt::format(R"(
ticks = {}
spawn = [{{ type = "marker", name = "diver", pos = [8, 4, 8] }}]
shrink = [{{ tick = 2, name = "diver" }}])",
                                    ticks))
        .at("tree");
  };
  EXPECT_TRUE(tree_after(2).is_null());
  EXPECT_FALSE(tree_after(3).is_null());
}

TEST(ReplayTree, FollowsATravellerFirstAndThenAPlayer) {
  EXPECT_THAT(viewpoints_of(recording_of(kParty)), ElementsAre(6, 5, 2, 3, 4));
  EXPECT_THAT(omissions(kParty, {}), IsEmpty());
}

TEST(ReplayTree, KeepsViewpointsForTravellersAndPlayers) {
  const nlohmann::json recording = recording_of(kParty, {.viewpoints = 4});
  EXPECT_THAT(viewpoints_of(recording), ElementsAre(6, 5, 2, 3));
  EXPECT_THAT(recording.at("notices").get<std::vector<std::string>>(), Contains(HasSubstr("only 4 of")));
}

TEST(ReplayTree, StoresEqualChunksOnce) {
  const nlohmann::json recording = recording_of(R"(
ticks = 1
spawn = [{ type = "marker", path = "888*20", pos = [8, 8, 8] }])");
  // Hundreds of chunks of air, and one run of 4,096 blocks.
  Stream air;
  air.put(4096);
  air.put(0);
  EXPECT_EQ(recording.at("tree").at("blocks").at("contents"), air.packed());
}

TEST(ReplayTree, StoresWhatPathsShareOnce) {
  // Every chunk within reach is below one ancestor, and the table has room for just one path to that.
  EXPECT_THAT(omissions(wanderer(1, 1000), {.path_steps = 1000 + 3 * 245}), IsEmpty());
  EXPECT_THAT(omissions(wanderer(1, 1000), {.path_steps = 1100}), Contains(HasSubstr("too many paths")));
  EXPECT_THAT(omissions(wanderer(1, 1000), {.path_steps = 10}), Contains(HasSubstr("too many paths")));
}

TEST(ReplayTree, HoldsItsSizeHoweverFarTheJourney) {
  const auto size_of = [](const nlohmann::json& recording) {
    const nlohmann::json& blocks = recording.at("tree").at("blocks");
    return blocks.at("contents").dump().size() + blocks.at("chunks").dump().size();
  };
  constexpr std::size_t kBytes = 10'000;
  const nlohmann::json bounded = recording_of(wanderer(20, 6), {.tree_bytes = kBytes});
  EXPECT_LT(size_of(bounded), kBytes * 4 / 3);  // Base 64 adds a third.
  EXPECT_GT(size_of(recording_of(wanderer(20, 6))), kBytes * 2);
  EXPECT_THAT(bounded.at("notices").get<std::vector<std::string>>(), Contains(HasSubstr("are missing")));
}

TEST(ReplayTree, CountsDeepChunksForMore) {
  const Bounds bounds{.tree_chunks = 8000};  // An eighth is there from the start.
  EXPECT_THAT(omissions(wanderer(1, 6), bounds), IsEmpty());
  EXPECT_THAT(omissions(wanderer(1, 2000), bounds), Contains(HasSubstr("From tick 0, some chunks")));
}

TEST(ReplayTree, SaysWhenItsBlocksGoOutOfDate) {
  const std::string scene = wanderer(1, 6).replace(0, 10, "ticks = 5") +
                            "fill = [{ tick = 3, block = 'gold_block', from = [0, 30, 0], to = [9, 30, 0] }]";
  EXPECT_THAT(omissions(scene, {.block_changes = 10}), IsEmpty());
  EXPECT_THAT(omissions(scene, {.block_changes = 9}), Contains(HasSubstr("out of date from tick 3")));
}

}  // namespace
}  // namespace mobtick::replay
