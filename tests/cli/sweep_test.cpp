#include <array>
#include <cstdlib>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "ledge.h"
#include "scenes.h"
#include "tiny_build.h"

namespace mobtick {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// With the default, the first holds in phase 0 alone and the second always.
const std::string kTwoFalls = kLedge + R"([[expect]]
name = 'A'
falls = '$when'
label = '$title'
[[expect]]
name = 'A'
falls = 1
after = 'B'
[parameters]
when = 22
title = 'on time'
)";

/// It holds for about half of all seeds.
const std::string kCoinToss = flat_world(2) + R"(
[[spawn]]
type = 'marker'
name = 'coin'
area = { from = [0, 0], to = [9, 9] }
[[expect]]
name = 'coin'
box = { from = ['$west', 0, 0], to = [5, 99, 10] }
[parameters]
west = 0
)";

class Sweep : public ProgramTest {
 protected:
  Outcome sweep(std::string_view scenario, Words options = {}) const {
    write("scene.toml", scenario);
    options.insert(options.begin(), {"sweep", "scene.toml"});
    return mobtick(options);
  }

  Json report(std::string_view scenario, Words options = {}) const {
    options.emplace_back("--json");
    const Outcome outcome = sweep(scenario, options);
    EXPECT_LT(outcome.status, 2) << outcome.err;
    return Json::parse(outcome.out);
  }

  Words values_tried(const std::string& list) const {
    const Json result = report(kTwoFalls, {"--seeds=1", "--phases=0", "--vary", "title=" + list});
    Words values;
    for (const Json& setting : result["settings"]) values.push_back(setting["expectations"][0]["label"]);
    return values;
  }

  /// Gives a printed command to a real shell, and returns the run's summary.
  Json repeat(const std::string& command) const {
    write("repeat.sh",
          fmt::format("cd \"$(dirname \"$0\")\"\nmobtick() {{ '{}' \"$@\"; }}\n{} --json >repeated\n",
                      MOBTICK_PROGRAM, command));
    // NOLINTNEXTLINE(bugprone-command-processor): the command is for a shell.
    EXPECT_NE(std::system(fmt::format("bash '{}'", path_of("repeat.sh").string()).c_str()), 0);
    return Json::parse(read("repeated"));
  }
};

TEST_F(Sweep, CountsEachExpectationOverSeedsAndPhases) {
  const Json result = report(kTwoFalls);
  EXPECT_EQ(result["runs"], 100);
  EXPECT_EQ(result["failed"], 75);
  EXPECT_EQ(result["failures"].size(), 75);
  const Json& rates = result["settings"][0]["expectations"];
  EXPECT_EQ(rates[0]["held"], 25);
  EXPECT_EQ(rates[0]["rate"], 0.25);
  // The roots of (rate - p)² = 1.96² p (1 - p) / 25, for the 25 seeds.
  EXPECT_NEAR(rates[0]["low"], 0.12180, 1e-5);
  EXPECT_NEAR(rates[0]["high"], 0.44480, 1e-5);
  EXPECT_NEAR(rates[1]["low"], 0.86681, 1e-5);
  EXPECT_EQ(rates[1]["high"], 1);
  EXPECT_EQ(rates[0]["first_failure"], "mobtick run scene.toml --seed 0 --phase 1");
  EXPECT_EQ(rates[1]["first_failure"], nullptr);
}

TEST_F(Sweep, PhasesThatGoAlikeDoNotNarrowAnInterval) {
  const Json all = report(kCoinToss)["settings"][0];
  const Json one = report(kCoinToss, {"--phases=0"})["settings"][0];
  EXPECT_THAT(all["held"].get<int>(), AllOf(testing::Gt(0), testing::Lt(100)));
  for (const char* key : {"rate", "low", "high"}) EXPECT_EQ(all[key], one[key]) << key;
}

TEST_F(Sweep, TheTableListsTenFailuresOrAll) {
  const Outcome outcome = sweep(kTwoFalls, {"--vary", "when=22,30"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("200 runs over 25 seeds, 4 id phases and 2 settings"),
                                 HasSubstr("25   25.00%   12.18% to  44.48%  line 9: on time\n"),
                                 HasSubstr("when = 30\n           0    0.00%    0.00% to  13.32%"),
                                 HasSubstr("175 runs failed:\n"), HasSubstr("and 165 more")));
  EXPECT_THAT(sweep(kTwoFalls, {"--all-failures"}).out, testing::EndsWith("--seed 24 --phase 3\n"));
  EXPECT_EQ(sweep(kTwoFalls, {"--phases", "0"}).status, 0);
}

TEST_F(Sweep, FailsInTheVeryRunsThatFailAlone) {
  const Json result = report(kCoinToss, {"--seeds", "-6..5", "--phases", "2"});
  Json failing = Json::array();
  for (int seed = -6; seed <= 5; ++seed) {
    if (run(kCoinToss, {"--seed", std::to_string(seed), "--phase", "2"}).status == 1) failing.push_back(seed);
  }
  EXPECT_THAT(failing.size(), AllOf(testing::Gt(0), testing::Lt(12)));
  EXPECT_EQ(each(result["failures"], "seed"), failing);
}

TEST_F(Sweep, SeedsStartFromTheScenariosOwn) {
  EXPECT_EQ(each(report("seed = 7\n" + kTwoFalls, {"--seeds=2", "--phases=1"})["failures"], "seed"),
            "[7, 8]"_json);
}

TEST_F(Sweep, GivesTheSameOutputOnAnyThreads) {
  const auto output = [&](const std::string& threads) {
    return sweep(kCoinToss, {"--json", "--seeds=3", "--vary=west=-2..4:0.25", "--threads", threads}).out;
  };
  const std::string alone = output("1");
  EXPECT_EQ(Json::parse(alone)["runs"], 300);
  for (const char* threads : {"2", "7"}) EXPECT_EQ(output(threads), alone);
}

TEST_F(Sweep, TriesEveryCombinationOfListsAndRanges) {
  EXPECT_EQ(values_tried("0..0.3:0.1"), (Words{"0.0", "0.1", "0.2", "0.3"}));
  EXPECT_EQ(values_tried("-1..1, 5, 10..20:10"), (Words{"-1", "0", "1", "5", "10", "20"}));
  EXPECT_EQ(values_tried("-0.5..0:0.25"), (Words{"-0.50", "-0.25", "0.00"}));
  EXPECT_EQ(values_tried("slab[a=1,b=2],../up"), (Words{"slab[a=1,b=2]", "../up"}));

  const Json result = report(kTwoFalls, {"--seeds=1", "--phases=0", "--vary=title=x,y", "--vary=when=21,22"});
  EXPECT_EQ(each(result["settings"], "held"), "[0, 1, 0, 1]"_json);
  EXPECT_EQ(result["settings"][2]["parameters"], R"({"title": "y", "when": "21"})"_json);
}

TEST_F(Sweep, ThePrintedCommandRepeatsTheRunInAShell) {
  const std::string title = "it's \"$HOME\" `x` \\ *\n</script><b>";
  write("-a b.toml", kTwoFalls);
  const Outcome outcome = mobtick({"sweep", "--json", "--seeds=-3..-3", "--ticks=25", "--set",
                                   "title=" + title, "--vary=when=21", "--", "-a b.toml"});
  const Json repeated = repeat(Json::parse(outcome.out)["failures"][1]["command"]);
  EXPECT_EQ(repeated["seed"], -3);
  EXPECT_EQ(repeated["ticks"], 25);
  EXPECT_EQ(repeated["expectations"][0]["label"], title);
  EXPECT_EQ(repeated["expectations"][0]["expected"], "'A' falls on tick 21");
  EXPECT_EQ(repeated["expectations"][0]["observed"], "it fell on tick 20");
}

TEST_F(Sweep, TextStaysTextInCsv) {
  const std::string csv = sweep(kTwoFalls, {"--csv", "--phases=0", "--vary",
                                            "title==1+1,@x,+x,-1+1,-3,\tx,</script><b>,\"a\"\n[b,c]"})
                              .out;
  EXPECT_THAT(csv, testing::StartsWith("$title,line,label,expected,runs,held,rate,low,high,first_failure\n"));
  for (const std::string text : {"=1+1", "@x", "+x", "-1+1", "\tx"}) {
    EXPECT_THAT(csv,
                HasSubstr(fmt::format("\n\"'{0}\",9,\"'{0}\",\"'A' falls on tick 22\",25,25,1,0.866", text)));
  }
  EXPECT_THAT(csv, AllOf(HasSubstr("\n-3,9,\"'-3\","), HasSubstr("\n-3,,\"\",\"all of them\",25,25,"),
                         HasSubstr("\n\"</script><b>\",9,\"</script><b>\","),
                         HasSubstr("\n\"\"\"a\"\"\n[b,c]\",9,")));
}

TEST_F(Sweep, EachRunGetsALoadedWorldAfresh) {
  write("chest.nbt", tiny_build("minecraft:chest"));
  write("dirt.nbt", tiny_build("minecraft:dirt"));
  const std::string scene = R"(ticks = 9
parameters.file = 'chest.nbt'
world.load = '$file'
fill = [{ block = 'air', from = [1, 0, 0], tick = 5 }, { block = 'barrel', from = [900, 0, 0] }]
expect = [{ container = [1, 0, 0], items = {}, tick = 4 }, { type = 'pig', count = 1 },
          { container = [900, 0, 0], items = {} }])";
  const Json result = report(scene, {"--seeds=2", "--vary=file=chest.nbt,dirt.nbt,./chest.nbt"});
  EXPECT_EQ(each(result["settings"], "held"), "[8, 0, 8]"_json);
  EXPECT_EQ(each(result["settings"][1]["expectations"], "held"), "[0, 8, 8]"_json);
}

TEST_F(Sweep, PassesOnNoticesAndRefusalsOnce) {
  const std::string scene =
      kCoinToss + order("remove", "coin", "every = 1") + order("remove", "coin", "tick = 5");
  const Outcome outcome = sweep(scene, {"--vary=west=0,1"});
  EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 2) << outcome.err;
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("the run ends before tick 5"),
                                 HasSubstr("refused in 200 of the runs; the first is: mobtick run scene.toml "
                                           "--seed 0 --phase 0 --set west=0")));
}

TEST_F(Sweep, ShowsProgressOnlyOnATerminal) {
  EXPECT_EQ(sweep(kTwoFalls).err, "");
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  ASSERT_TRUE(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
  ASSERT_EQ(launch({"sweep", "scene.toml", "--seeds=1", "--threads=1"}, "stdout", ptsname(terminal)), 1);
  std::string shown;
  std::array<char, 256> piece{};
  for (ssize_t size = 0; (size = ::read(terminal, piece.data(), piece.size())) > 0;) {
    shown.append(piece.data(), size);
  }
  close(terminal);
  EXPECT_THAT(shown, AllOf(HasSubstr("] run 0 of 4"), testing::EndsWith("\r\x1b[K")));
}

TEST_F(Sweep, RefusesBadInput) {
  expect_refusal(sweep(kLedge), "scene.toml: a sweep needs at least one [[expect]]");
  expect_refusal(sweep(kLedge + "[[expect]]\nname = 'Carl'\nfalls = 1"),
                 "'Carl' (in: mobtick run scene.toml --seed 0 --phase 0)");
  const std::vector<std::pair<Words, std::string>> mistakes{
      {{"--vary=wen=1,2"}, "has no 'wen'; did you mean 'when'?"},
      {{"--vary=when=1,soon"}, "not the text 'soon' (with --set when=soon)"},
      {{"--vary=when"}, "--vary takes NAME=LIST"},
      {{"--vary=when=1,,2"}, "has an empty value"},
      {{"--vary=when=1..3,2"}, "--vary gives '2' twice"},
      {{"--vary=when=[1,2"}, "do not pair up"},
      {{"--vary=when=3..1"}, "must go upwards"},
      {{"--vary=when=1..3:0"}, "must go upwards"},
      {{"--vary=when=0..0.5"}, "steps of 1 do not reach the end"},
      {{"--vary=when=1...5"}, "a range is FIRST..LAST"},
      {{"--vary=when=1.."}, "a range is FIRST..LAST"},
      {{"--vary=when=0..99999999999999999999"}, "a range is FIRST..LAST"},
      {{"--vary=when=0..1000000000"}, "at most 10000 values"},
      {{"--vary=when=0..100", "--vary=title=0..100"}, "more than 10000 settings"},
      {{"--vary=when=1", "--set=when=2"}, "the parameter 'when' is given twice"},
      {{"--seeds=3000000"}, "this makes 12000000 runs; the limit is 10000000"},
      {{"--seeds=0"}, "--seeds takes a whole number from 1"},
      {{"--seeds=5..4"}, "the end of --seeds takes a whole number from 5"},
      {{"--phases=0..4"}, "--phases takes a whole number from 0 to 3"},
      {{"--phases=1,01"}, "--phases gives 1 twice"},
      {{"--csv", "--json"}, "excludes"},
      {{"--seed=1"}, "did you mean '--seeds'?"},
  };
  for (const auto& [options, message] : mistakes) expect_refusal(sweep(kTwoFalls, options), message);
}

}  // namespace
}  // namespace mobtick
