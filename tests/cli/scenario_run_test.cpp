// Scenarios through the library, against the command line.
#include <fmt/format.h>

#include "mobtick/scenario.h"
#include "program.h"

namespace mobtick {
namespace {

using ScenarioRuns = ProgramTest;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::string_view kHerd = R"(ticks = 30
parameters = { herd = 5 }
world = { generate = "hills" }
spawn = [{ type = "cow", name = "herd", number = "$herd", area = { from = [0, 0], to = [20, 20] } }]
[[damage]]
tick = 3
name = "herd"
amount = 1
[[expect]]
label = "all there"
type = "cow"
count = 7
)";

TEST_F(ScenarioRuns, GiveWhatTheCommandLineGivesUnderTheSameOptions) {
  const Json wanted = summary(kHerd, {"--set", "herd=7", "--seed", "9", "--phase", "2", "--ticks", "45"});
  ScenarioRun run(path_of("scene.toml"), {.parameters = {{"herd", "7"}}, .seed = 9, .ticks = 45, .phase = 2});
  run.finish();
  EXPECT_EQ(wanted["hash"], fmt::format("{:016x}", run.simulation().hash()));
  ASSERT_EQ(run.named("herd").size(), 7U);
  EXPECT_EQ(run.name_of(run.named("herd")[0].handle()), "herd");
  const ExpectationResult result = run.expectations().at(0);
  EXPECT_TRUE(result.held);
  EXPECT_EQ(result.label, "all there");
  EXPECT_EQ(wanted["expectations"][0]["observed"], result.observed);
}

TEST_F(ScenarioRuns, WriteAReplayButOverNoInput) {
  write("scene.toml", kHerd);
  ScenarioRun run(path_of("scene.toml"), {.replay = true});
  const auto writing = [&](std::string_view page) { return [&, page] { run.write_replay(path_of(page)); }; };
  EXPECT_THAT(writing("page.html"), ThrowsMessage<InputError>(HasSubstr("only 0 have run")));
  run.finish();
  run.step();
  EXPECT_THROW(writing("scene.toml")(), InputError);
  EXPECT_THROW(writing("r.0.0.mca")(), InputError);
  EXPECT_EQ(read("scene.toml"), kHerd);
  writing("page.html")();
  EXPECT_NE(read("page.html").find(R"("ticks":30,"title":"scene.toml")"), std::string::npos);
}

TEST_F(ScenarioRuns, ForgetOnlyTheNamesOfThoseLongGone) {
  ScenarioRun run(R"(world = { generate = "flat" }
    spawn = [{ type = "cow", name = "daisy", pos = [0, 64, 0] },
             { type = "snowball", name = "ball", pos = [9, 65, 9], every = 1 }])",
                  "text.toml", {.ticks = 300});
  const Handle first = run.named("ball").at(0).handle();
  for (int tick = 0; tick < 300; ++tick) {
    run.step();
    for (const Removal& removal : run.simulation().events().removals)
      ASSERT_EQ(run.name_of(removal.entity.handle), "ball");
  }
  EXPECT_EQ(run.name_of(first), "");
  EXPECT_EQ(run.name_of(run.named("daisy").at(0).handle()), "daisy");
}

TEST_F(ScenarioRuns, NameTheirMistakes) {
  const auto running = [](std::string_view text, const ScenarioOptions& options) {
    return [=] { ScenarioRun(text, "text.toml", options).finish(); };
  };
  EXPECT_THAT(running("\ntiks = 1", {}), ThrowsMessage<InputError>(HasSubstr("text.toml:2")));
  EXPECT_THAT(running("", {}), ThrowsMessage<InputError>(HasSubstr("give 'ticks'")));
  EXPECT_THAT(running("", {.ticks = -1}), ThrowsMessage<InputError>(HasSubstr("not -1")));
  EXPECT_THAT(running("", {.phase = 4}), ThrowsMessage<InputError>(HasSubstr("from 0 to 3")));
  EXPECT_THAT(running("", {.replay = true}), ThrowsMessage<InputError>(HasSubstr("a replay needs")));
}

}  // namespace
}  // namespace mobtick
