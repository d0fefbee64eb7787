// Snapshots and recordings of runs.
#include "mobtick/save.h"
#include "scenes.h"

namespace mobtick {
namespace {

using testing::HasSubstr;

/// It keeps every part of the runner busy: repeats, holds, areas, names, refusals, falls and verdicts.
constexpr std::string_view kBusyScene = R"(ticks = 60
world.generate = "flat"
parameters.cows = 2
kind = [{ name = "bull", extends = "cow" }]
advancement = [{ id = "rich", experience = 9, criteria = [{ trigger = "inventory", items = ["diamond"] }] }]
fill = [{ block = "dropper", from = [9, 65, 9] }, { block = "air", from = [20, 63, 20], tick = 31 }, { block = "water", from = [-9, 64, 9], tick = 0 }]
contents = [{ pos = [9, 65, 9], items = [{ item = "coal", count = 64 }] }]
power = [{ pos = [9, 65, 9], name = "coal", hold = 5, every = 9 }]
background = [{ rate = 0.5 }]
spawn = [
  { type = "player", name = "Alex", pos = [0.5, 64, 0.5] },
  { type = "bull", name = "herd", number = "$cows", area = { from = [30, 30], to = [40, 40] }, every = 14 },
  { type = "item", name = "gem", item = "emerald", pos = [20.5, 64, 20.5] },
  { type = "marker", name = "scout", pos = [0.5, 70.5, 0.5] },
]
attack = [{ name = "Alex", target = "herd", every = 25 }]
give = [{ name = "Alex", item = "diamond", tick = 45 }]
shrink = [{ name = "scout", tick = 10, every = 10 }]
unload = [{ area = { from = [32, 32], to = [47, 47] }, tick = 20 }]
reload = [{ area = { from = [32, 32], to = [47, 47] }, tick = 40 }]
explode = [{ pos = [-20, 64, -20], every = 30 }]
expect = [{ name = "gem", falls = 0 }, { name = "coal", min = 1, tick = 12 }, { name = "herd", min = 9, tick = 58 }]
)";

/// What a scenario needs to load its save.
const std::string kLoadsBusyScene = R"(ticks = 30
world.load = "a.save"
kind = [{ name = "bull", extends = "cow" }]
advancement = [{ id = "rich", criteria = [{ trigger = "inventory", items = ["diamond"] }] }]
)";

class Resume : public ProgramTest {
 protected:
  /// With all that a user can see of the run but its timing.
  Json outcome_of(Words options, std::string_view scenario = kBusyScene) const {
    options.insert(options.end(), {"--json", "--trace=part.jsonl", "--trace-all"});
    const Outcome outcome = run(scenario, options);
    Json seen = Json::parse(outcome.out, nullptr, false);
    if (!seen.is_object()) throw std::runtime_error(outcome.err);
    seen.erase("tick_ms");
    seen.erase("threads");
    seen["status"] = outcome.status;
    seen["notices"] = outcome.err;
    return seen;
  }

  static std::string edited(std::string_view from, std::string_view to) {
    return std::string(kBusyScene).replace(kBusyScene.find(from), from.size(), to);
  }
};

TEST_F(Resume, ARunInTwoPartsIsTheSameAsAWholeOne) {
  const Words variant{"--seed=5", "--phase=2", "--set=cows=3"};
  const Json whole = outcome_of(variant);
  const std::string whole_trace = read("part.jsonl");
  EXPECT_THAT(whole["expectations"][0]["observed"].get<std::string>(), HasSubstr("it fell on tick 3"));
  EXPECT_GT(whole["refusals"], 1);
  for (const int split : {1, 11, 31, 36, 60}) {
    SCOPED_TRACE(split);
    Words first = variant;
    first.insert(first.end(), {"--ticks=" + std::to_string(split), "--snapshot=a.snap"});
    outcome_of(first);
    const std::string first_trace = read("part.jsonl");
    EXPECT_EQ(outcome_of({"--resume=a.snap", "--threads=1"}), whole);
    EXPECT_TRUE(first_trace + read("part.jsonl") == whole_trace);
  }
}

TEST_F(Resume, ItMayGoOnFromAResumedRunAndWithoutTheLoadedSave) {
  outcome_of({"--save=a.save"});
  const std::string scene = kLoadsBusyScene + order("grow", "scout", "tick = 25");
  const Json whole = outcome_of({}, scene);
  outcome_of({"--ticks=1", "--snapshot=a.snap"}, scene);
  std::filesystem::remove(path_of("a.save"));
  outcome_of({"--ticks=20", "--resume=a.snap", "--snapshot=b.snap"}, scene);
  EXPECT_EQ(outcome_of({"--resume=b.snap", "--explain=herd"}, scene), whole);
}

TEST_F(Resume, OnlyTheTicksAndCommentsOfTheScenarioMayChange) {
  outcome_of({"--ticks=10", "--snapshot=a.snap"});
  const Json longer = outcome_of({"--resume=a.snap", "--seed=0", "--phase=0", "--set=cows=2.0"},
                                 edited("ticks = 60", "# Longer.\nticks = 70"));
  EXPECT_EQ(longer["hash"], outcome_of({"--ticks=70"})["hash"]);

  const Words resume{"--resume=a.snap"};
  expect_refusal(run(edited("rate = 0.5", "rate = 1"), resume),
                 "scene.toml:9: this differs from the scenario that a.snap is a snapshot of");
  expect_refusal(run(edited("expect = ", "# "), resume), "scene.toml: this differs from");
  expect_refusal(run(flat_world(60), resume), "this differs from");
}

TEST_F(Resume, OptionsThatContradictTheSnapshotAreRefused) {
  outcome_of({"--ticks=10", "--snapshot=a.snap", "--save=a.save", "--record=a.rec"});
  const auto resumed_with = [&](const std::string& option) {
    return run(kBusyScene, {"--resume=a.snap", option});
  };
  expect_refusal(resumed_with("--seed=1"), "a.snap: the snapshot has the seed 0, which --seed cannot change");
  expect_refusal(resumed_with("--phase=1"), "which --phase cannot change");
  expect_refusal(resumed_with("--set=cows=9"), "scene.toml:12: --set makes this differ");
  expect_refusal(resumed_with("--ticks=9"),
                 "a.snap: the snapshot is from after 10 ticks, but the run has only 9");
  expect_refusal(run(kBusyScene, {"--ticks=0", "--snapshot=b.snap"}),
                 "--snapshot needs a run of at least one tick");
  expect_refusal(resumed_with("--replay=a.snap"), "which the run reads");
  expect_refusal(resumed_with("--snapshot=a.snap"), "which the run reads");
  expect_refusal(resumed_with("--trace=a.snap"), "which the run reads");
  expect_refusal(run(kBusyScene, {"--resume=a.save"}),
                 "a.save: this is a save, not a snapshot; a scenario opens it with 'load'");
  expect_refusal(run(kBusyScene, {"--resume=a.rec"}), "a.rec: this is a recording, not a snapshot");
  expect_refusal(run(kBusyScene, {"--resume=none"}), "none: cannot be read");

  write_snapshot(path_of("bare.snap"), {Simulation().snapshot(), {}});
  expect_refusal(run(kBusyScene, {"--resume=bare.snap"}), "bare.snap: this snapshot is not of a scenario");
}

using Verify = Resume;

TEST_F(Verify, ARecordingStandsAlone) {
  outcome_of({"--record=a.rec", "--set=cows=3", "--save=a.save", "--threads=2"});
  outcome_of({"--record=b.rec"}, kLoadsBusyScene);
  std::filesystem::remove(path_of("scene.toml"));
  std::filesystem::remove(path_of("a.save"));
  const Outcome outcome = mobtick({"verify", "a.rec", "--threads=1"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(outcome.out, "a.rec: the same as recorded, over 60 ticks.\n");
  EXPECT_EQ(Json::parse(mobtick({"verify", "b.rec", "--json"}).out), R"({"same": true, "ticks": 30})"_json);
}

TEST_F(Verify, ItNamesTheFirstTickThatDiffersCountingFromTheStartOfTheScenario) {
  outcome_of({"--ticks=10", "--snapshot=a.snap"});
  outcome_of({"--resume=a.snap", "--record=a.rec"});
  EXPECT_EQ(mobtick({"verify", "a.rec"}).status, 0);

  RecordingFile file = read_recording(path_of("a.rec"));
  for (const int index : {7, 30}) ++file.recording.ticks.at(index).hash;
  write_recording(path_of("a.rec"), file);
  const Outcome outcome = mobtick({"verify", "a.rec"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "a.rec: tick 17 is the first that differs from the recording.\n");
  EXPECT_EQ(Json::parse(mobtick({"verify", "a.rec", "--json"}).out),
            R"({"same": false, "ticks": 50, "tick": 17})"_json);

  expect_refusal(mobtick({"verify", "a.snap"}), "a.snap: it is a snapshot, not a recording");
  expect_refusal(mobtick({"verify", "scene.toml"}), "scene.toml: it is not a Mobtick recording");
}

}  // namespace
}  // namespace mobtick
