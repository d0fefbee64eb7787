// Small bounds stand in for large runs.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "replay/recorder.h"

namespace mobtick::replay {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view kPasture = R"(
world = { generate = "flat", size = 64 }
spawn = [
  { type = "sheep", number = 100, area = { from = [0, 0], to = [63, 63] } },
  { type = "cow", name = "herd", number = 40, area = { from = [0, 0], to = [63, 63] } },
  { type = "pig", name = "babe", pos = [8, 64, 8] },
]
fill = [{ tick = 7, block = "stone", from = [0, 70, 0], to = [9, 70, 9] }]
)";

nlohmann::json record(std::int64_t ticks, const Bounds& bounds) {
  Scenario scenario = parse_scenario(fmt::format("ticks = {}{}", ticks, kPasture), "pasture");
  scenario.def.threads = 1;
  Runner runner(scenario);
  Recorder recorder(scenario, runner, bounds);
  for (std::int64_t tick = 0; tick < ticks; ++tick) {
    runner.step();
    recorder.record_tick(std::chrono::milliseconds(tick));
  }
  return recorder.to_json();
}

std::vector<std::string> notices_of(const nlohmann::json& recording) { return recording.at("notices"); }

int frames_of(const nlohmann::json& recording, const char* group) {
  return recording.at("level").at(group).at("track").at("frames");
}

TEST(ReplayBounds, LeaveASmallRunWhole) {
  const nlohmann::json recording = record(50, {});
  EXPECT_THAT(notices_of(recording), IsEmpty());
  EXPECT_EQ(frames_of(recording, "leads"), 50);
  EXPECT_EQ(frames_of(recording, "crowd"), 50);
}

TEST(ReplayBounds, ThinTheCrowdsTicksAndNotTheLeads) {
  const nlohmann::json recording = record(200, {.crowd_bytes = 8000});
  const int frames = frames_of(recording, "crowd");
  EXPECT_GT(frames, 10);
  EXPECT_LT(frames, 100);
  EXPECT_EQ(frames_of(recording, "leads"), 200);
  EXPECT_THAT(notices_of(recording), Contains(HasSubstr(fmt::format("from {} of the 200 ticks", frames))));
}

TEST(ReplayBounds, NeverFavourTheCrowd) {
  const nlohmann::json recording = record(200, {.lead_bytes = 3000});
  EXPECT_LT(frames_of(recording, "leads"), 200);
  EXPECT_EQ(frames_of(recording, "crowd"), frames_of(recording, "leads"));
}

TEST(ReplayBounds, HoldTheSizeHoweverLongTheRun) {
  const Bounds bounds{
      .lead_bytes = 5000, .lead_mind_bytes = 5000, .crowd_bytes = 5000, .crowd_mind_bytes = 5000};
  // Base 64 adds a third. The rest is for the first and last frames, and the blocks.
  constexpr std::size_t kMost = 20'000 * 4 / 3 + 4000;
  for (const std::int64_t ticks : {100, 1000})
    EXPECT_LT(record(ticks, bounds).at("level").dump().size(), kMost);
  EXPECT_GT(record(100, {}).at("level").dump().size(), kMost / 2);
}

TEST(ReplayBounds, KeepARareNameAfterACommonOne) {
  const nlohmann::json recording = record(1, {.leads = 5, .leads_of_one_name = 4, .crowd = 0});
  EXPECT_THAT(recording.at("words").get<std::vector<std::string>>(), Contains("babe"));
  EXPECT_THAT(notices_of(recording), Contains(HasSubstr("0 of up to 136 other entities")));
}

TEST(ReplayBounds, KeepTheNamedOfTheCrowdBeforeTheUnnamed) {
  const auto has_sheep = [](std::size_t crowd) {
    return record(1, {.leads = 0, .crowd = crowd}).at("looks").dump().contains("sheep");
  };
  EXPECT_FALSE(has_sheep(41));
  EXPECT_TRUE(has_sheep(42));
}

TEST(ReplayBounds, SayWhichMindsAndBlocksAreLeftOut) {
  EXPECT_THAT(notices_of(record(9, {.crowd_mind_bytes = 900})),
              Contains(HasSubstr("Minds of other entities")));
  EXPECT_THAT(notices_of(record(9, {.lead_mind_bytes = 900})),
              Contains(HasSubstr("Minds of named entities")));
  EXPECT_THAT(notices_of(record(9, {.chunks = 3})), Contains(HasSubstr("shown for 3 chunks")));
  EXPECT_THAT(notices_of(record(9, {.sections = 5})), Contains(HasSubstr("shown for 5 chunks")));
  EXPECT_THAT(notices_of(record(9, {.block_changes = 99})), Contains(HasSubstr("out of date from tick 7")));
  EXPECT_THAT(notices_of(record(9, {.chunks = 16, .block_changes = 100})), IsEmpty());
}

TEST(ReplayTickPlot, GivesTheMeanAndTheSlowestOfEachSpan) {
  TickPlot plot(6000);
  for (int tick = 0; tick < 6000; ++tick) plot.add(tick, tick);
  const nlohmann::json times = plot.to_json();
  EXPECT_EQ(times.at("span"), 3);
  EXPECT_EQ(times.at("mean").size(), 2000);
  EXPECT_EQ(times.at("mean").at(1), 4);
  EXPECT_EQ(times.at("most").at(1), 5);
}

}  // namespace
}  // namespace mobtick::replay
