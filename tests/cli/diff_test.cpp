#include <fmt/format.h>

#include "ledge.h"
#include "program.h"

namespace mobtick {
namespace {

using testing::HasSubstr;

const std::string kPigLine =
    R"({"tick":1,"id":7,"type":"pig","pos":[0.0,64.0,1.5],"effects":{"speed":{"level":2}}})"
    "\n";

class Diff : public ProgramTest {
 protected:
  Outcome diff(std::string_view first, std::string_view second, Words options = {}) const {
    write("a", first);
    write("b", second);
    options.insert(options.begin(), {"diff", "a", "b"});
    return mobtick(options);
  }

  Json difference(std::string_view first, std::string_view second) const {
    const Outcome outcome = diff(first, second, {"--json"});
    EXPECT_EQ(outcome.status, 1) << outcome.err;
    return Json::parse(outcome.out);
  }

  std::string traced(const std::string& option) const {
    trace(kLedge, {option});
    return read("trace.jsonl");
  }

  static std::string pig_with(std::string_view from, std::string_view to) {
    return std::string(kPigLine).replace(kPigLine.find(from), from.size(), to);
  }
};

TEST_F(Diff, ComparesPathsBeforePositionsAndNamesTheStepThatDiffers) {
  const auto line = [](std::string_view path, int x) {
    return fmt::format(R"({{"tick":1,"id":7,"type":"pig","path":"{}","pos":[{},0,0]}})", path, x);
  };
  EXPECT_EQ(diff(line("7a3_7a3", 1), line("7A3*2", 1)).status, 0);
  const Json near = difference(line("7a3_221", 15), line("7a3_321", 0));
  EXPECT_EQ(near["field"], "path");
  EXPECT_EQ(near["b"]["has"], R"("7a3_321")");

  const Json deep = difference(line("888*1000", 1), line("888*499_889_888*500", 1));
  EXPECT_EQ(deep["a"]["has"], "888 as step 500 of 1000");
  EXPECT_EQ(deep["b"]["has"], "889 as step 500 of 1000");
  EXPECT_EQ(difference(line("888*99", 1), line("888*100", 1))["a"]["has"], "a path that ends after step 99");
  EXPECT_EQ(difference(line("what", 1), line("7a3", 1))["a"]["has"], R"("what")");
  EXPECT_EQ(diff(line("7a3", 1), line("7a4", 1), {"--ignore=path"}).status, 0);

  const std::string event = R"({"tick":1,"event":"block","path":"7a3","pos":[1,2,3],"block":"air"})";
  EXPECT_EQ(difference(event, "")["subject"], "the block event at [1,2,3] in 7a3");
}

TEST_F(Diff, FindsWhereTwoRunsPart) {
  const std::string base = traced("--threads=1");
  EXPECT_EQ(diff(base, traced("--threads=2")).status, 0);

  const std::string shifted = traced("--phase=1");
  EXPECT_EQ(difference(base, shifted)["field"], "id");
  const Outcome outcome = diff(base, shifted, {"--ignore", "id,velocity"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out,
              testing::MatchesRegex("The traces part on tick 20, in pos\\[1\\] of item 'B' \\(id 2\\):\n"
                                    "  a:[0-9]+: 64.0\n  b:[0-9]+: 63.84\n"));
}

TEST_F(Diff, NamesTheFieldDownToTheLastBit) {
  EXPECT_EQ(difference(kPigLine, pig_with("1.5", "1.5000000000000002")),
            R"json({"same": false, "same_lines": 0,
      "tick": 1, "subject": "pig (id 7)", "field": "pos[2]", "a": {"line": 1, "has": "1.5"},
      "b": {"line": 1, "has": "1.5000000000000002"}})json"_json);
  EXPECT_EQ(difference(kPigLine, pig_with("[0.0", "[-0.0"))["field"], "pos[0]");
  EXPECT_EQ(difference(kPigLine, pig_with(":2", ":3"))["field"], "effects.speed.level");
  EXPECT_EQ(difference(kPigLine, pig_with(",1.5", ""))["field"], "pos");
  const std::string burning = pig_with("\"pos", "\"fire_ticks\":3,\"pos");
  EXPECT_EQ(difference(kPigLine, burning)["a"]["has"], "no such field");
  EXPECT_EQ(difference(burning, kPigLine)["b"]["has"], "no such field");
}

TEST_F(Diff, NamesWhatOnlyOneTraceHas) {
  const std::string later = pig_with(":1,", ":2,");
  const std::string event = R"({"tick":1,"event":"block","pos":[2,1,1]})"
                            "\n";
  EXPECT_EQ(difference(kPigLine, event + kPigLine)["subject"], "the block event at [2,1,1]");
  EXPECT_EQ(difference(later, kPigLine + later)["tick"], 1);
  EXPECT_EQ(difference(kPigLine, pig_with(":7", ":8"))["subject"], "pig (id 7) or pig (id 8)");
  const Json longer = difference(kPigLine, kPigLine + later);
  EXPECT_EQ(longer["tick"], 2);
  EXPECT_EQ(longer["a"], R"({"line": null, "has": "no more lines"})"_json);
  EXPECT_EQ(difference(kPigLine, "")["b"]["line"], nullptr);
}

TEST_F(Diff, PassesOverTheAccountOfIds) {
  const std::string ids = R"({"tick":1,"event":"ids","first":7,"count":1,"by":"background"})"
                          "\n";
  EXPECT_EQ(diff(ids + ids + kPigLine, kPigLine + ids).out, "The traces are the same: 1 line.\n");
  const Json found = difference(ids + kPigLine, pig_with("pig", "ids"));
  EXPECT_EQ(found["field"], "type");
  EXPECT_EQ(found["a"]["line"], 2);
}

TEST_F(Diff, PassesOverSpelling) {
  const std::string respelt =
      "\xef\xbb\xbf"
      R"({ "id": 7, "tick": 1.0, "pos": [0, 64, 15e-1], "type": "pig", "effects": {"speed": {"level": 2}} })";
  EXPECT_EQ(diff(kPigLine, respelt).out, "The traces are the same: 1 line.\n");
  EXPECT_EQ(diff(kPigLine, respelt + "\r\n\r\n").status, 0);
  EXPECT_EQ(diff("", "\n").status, 0);
}

TEST_F(Diff, RefusesWhatIsNoTrace) {
  expect_refusal(diff("hello", "hello"), "a:1: not a line of a trace");
  expect_refusal(diff(kPigLine + kPigLine, kPigLine + kPigLine.substr(0, 20)), "b:2: not a line of a trace");
  expect_refusal(diff(kPigLine, pig_with(":1,", ":1.5,")), "no whole number as its 'tick'");
  expect_refusal(diff(kPigLine, "{\"ticks\":1}"), "no whole number as its 'tick'");
  expect_refusal(diff(kPigLine, pig_with("\n", std::string("\0x", 2))), "not UTF-8 text");
  expect_refusal(diff(kPigLine, pig_with("1.5", std::string(99999, '[') + std::string(99999, ']'))),
                 "nests over");
  expect_refusal(diff(kPigLine, std::string(5 << 20, ' ')), "over 4 MiB long");
  expect_refusal(mobtick({"diff", "a", "missing"}), "missing: cannot read the trace: No such file");
  expect_refusal(mobtick({"diff", ".", "a"}), ".: cannot read the trace: Is a directory");
  expect_refusal(mobtick({"diff", "a"}), "B is required");
}

}  // namespace
}  // namespace mobtick
