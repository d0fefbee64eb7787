// The chunk tree, as scenarios reach it and traces show it.
#include "mistakes.h"
#include "scenes.h"

namespace mobtick {
namespace {

using testing::HasSubstr;

/// The section of an ordinary world that holds [0, 64, 0], and the inside of the air there.
const std::string kSection = "888_000_000_000_000_040";
const std::string kInAir = kSection + "_000";
const std::string kOnPath = "path = '" + kInAir + "'\n";

std::string fractal(int ticks, std::string_view home = "7a3_221_888") {
  return fmt::format("ticks = {}\nworld = {{ generate = 'fractal', path = '{}' }}\n", ticks, home);
}

/// Air over a floor at y = 0, whatever is generated there. `keys` go with both fills.
std::string clearing(std::string_view keys = "") {
  return fmt::format("{1}{0}\n{2}{0}\n", keys, blocks("air", "-16, 1, -16", "31, 15, 31"),
                     blocks("stone", "-16, 0, -16", "31, 0, 31"));
}

Json place_of(const Json& row) { return {row.value("path", Json()), row["pos"]}; }
Json in_chunk(const Json& path, double x, double y, double z) { return {path, {x, y, z}}; }

using Tree = ProgramTest;

TEST_F(Tree, PlainCoordinatesOfAFractalCountFromTheWorldsPath) {
  const auto rows = trace(
      fractal(1) + put_as("here", "marker", "1.5, 2, 3") + put_as("there", "marker", "-0.5, 16, 131") +
      put_as("edge", "marker", "-1e-30, 0, 0") + blocks("beacon", "-1, 0, 17", "-1, 0, 17") + "tick = 0");
  EXPECT_EQ(place_of(state_of(rows, "here", 0)), in_chunk("7a3_221_888", 1.5, 2, 3));
  EXPECT_EQ(place_of(state_of(rows, "there", 0)), in_chunk("7a3_222_790", 15.5, 0, 3));
  EXPECT_EQ(place_of(state_of(rows, "edge", 0)), in_chunk("7a3_221_788", std::nextafter(16.0, 0.0), 0, 0));
  EXPECT_EQ(place_of(events(rows, "block").at(0)), in_chunk("7a3_221_789", 15, 0, 1));
}

TEST_F(Tree, APathInATraceCarriesThroughEveryLevel) {
  const auto rows = trace(fractal(1, "777_f08*4") + put("marker", "16, -1, 0"));
  EXPECT_EQ(place_of(state_of(rows, "marker", 0)), in_chunk("867_0f8_0f8_0f8_0f8", 0, 15, 0));
}

TEST_F(Tree, AnEntityOfAnOrdinaryWorldHasAPathOnlyWhileItIsOffItsLevel) {
  const auto rows =
      trace(flat_world(4) + put("marker", "2.5, 67.25, 4.75") + order("shrink", "marker", "tick = 1") +
            order("grow", "marker", "tick = 2\ntimes = 2"));
  EXPECT_EQ(place_of(state_of(rows, "marker", 0)), in_chunk(nullptr, 2.5, 67.25, 4.75));
  EXPECT_EQ(place_of(state_of(rows, "marker", 1)), in_chunk(kSection + "_234", 8, 4, 12));
  EXPECT_EQ(place_of(state_of(rows, "marker", 2)), in_chunk(nullptr, 2.5, 67.25, 4.75));
  EXPECT_EQ(place_of(state_of(rows, "marker", 3)),
            in_chunk("888_000_000_000_000", 0.15625, 4.203125, 0.296875));
}

TEST_F(Tree, TeleportsGoToAPathByChunksOrFromTheCornerOfTheChunk) {
  const auto rows =
      trace(fractal(4) + put("marker", "40, 8, 8") + order("teleport", "marker", "pos = [1, 2, 19]") +
            order("teleport", "marker", "tick = 1\npath = '000*17'") +
            order("teleport", "marker", "tick = 2\nby_chunks = [9223372036854775807, 0, 1]") +
            order("teleport", "marker", "tick = 3\npath = ' 7A3 '\npos = [0, 15.5, 4]"));
  EXPECT_EQ(place_of(state_of(rows, "marker", 0)), in_chunk("7a3_221_a89", 1, 2, 3));
  EXPECT_EQ(state_of(rows, "marker", 1)["pos"], "[1, 2, 3]"_json);
  EXPECT_EQ(state_of(rows, "marker", 2)["path"],
            "000_700_f00_f00_f00_f00_f00_f00_f00_f00_f00_f00_f00_f00_f00_f00_f01");
  EXPECT_EQ(place_of(state_of(rows, "marker", 3)), in_chunk("7a3", 0, 15.5, 4));
}

TEST_F(Tree, APlayersPositionsCountFromTheChunkThatItIsIn) {
  const auto rows =
      trace(fractal(3) + clearing() + put("player", "20.5, 1, 20.5", "equipment = { main_hand = 'dirt' }") +
            order("dig", "player", "pos = [5, 0, 4]") + order("use", "player", "tick = 1\npos = [4, 0, 6]") +
            order("input", "player", "tick = 2\nforward = true\nlook_at = [14.5, 2, 4.5]"));
  const auto changes = events(rows, "block");
  ASSERT_EQ(each(changes, "block"), R"(["air", "dirt"])"_json);
  EXPECT_EQ(place_of(changes[0]), in_chunk("7a3_221_989", 5, 0, 4));
  EXPECT_EQ(place_of(changes[1]), in_chunk("7a3_221_989", 4, 1, 6));
  EXPECT_GT(x_of(state_of(rows, "player", 2)), 4.5);
  EXPECT_NEAR(z_of(state_of(rows, "player", 2)), 4.5, 1e-3);
}

TEST_F(Tree, RememberedPositionsAndRoutesCountFromTheMobsChunk) {
  const auto rows = trace(fractal(1) + clearing() + "[[key]]\nid = 'test:spot'\ntype = 'position'\n" +
                              put("cow", "20.5, 1, 20.5") +
                              order("remember", "cow", "key = 'test:spot'\nvalue = [9.5, 1, 4.5]"),
                          {"--explain=cow"});
  EXPECT_EQ(state_of(rows, "cow", 0)["mind"]["memory"]["test:spot"], "[9.5, 1, 4.5]"_json);
}

TEST_F(Tree, AFillWithAPathAndNoTickComesBeforeTheOtherActions) {
  const std::string scene = flat_world(30) + "[[power]]\npos = [3, 8, 3]\nname = 'out'\nhold = 2\n" +
                            kOnPath + "[[contents]]\npos = [3, 8, 3]\nitems = ['diamond']\n" + kOnPath +
                            put("marker", "1, 1, 1", kOnPath) +
                            blocks("dropper[facing=up]", "3, 8, 3", "3, 8, 3") + kOnPath;
  const auto rows = trace_with_ids(scene);
  EXPECT_EQ(place_of(events(rows, "block").at(0)), in_chunk(kInAir, 3, 8, 3));
  EXPECT_EQ(state_of(rows, "out", 5)["item"], "diamond");
  EXPECT_EQ(state_of(rows, "out", 5)["path"], kInAir);
  const Json claim = events(rows, "ids").back();
  EXPECT_EQ(claim["by"], "machine");
  EXPECT_EQ(place_of(claim), in_chunk(kInAir, 3, 8, 3));
}

TEST_F(Tree, EventsAndTotalsCoverEverySpace) {
  const std::string scene = flat_world(3) + "[[explode]]\ntick = 1\npos = [4, 64, 4]\n" +
                            "[[explode]]\ntick = 1\npos = [20, 4, 4]\n" + kOnPath +
                            "[[lightning]]\ntick = 2\npos = [1, 2, 3]\npath = '" + kInAir + "_123*50'\n";
  const auto rows = trace(scene);
  const auto blasts = events(rows, "explosion");
  ASSERT_EQ(blasts.size(), 2);
  EXPECT_EQ(place_of(blasts[0]), in_chunk(nullptr, 4, 64, 4));
  EXPECT_EQ(place_of(blasts[1]), in_chunk(kSection + "_100", 4, 4, 4));
  EXPECT_THAT(events(rows, "lightning").at(0)["path"].get<std::string>(), testing::EndsWith("_123_123"));
  EXPECT_EQ(summary(scene)["explosions"], 2);
}

TEST_F(Tree, AnAreaOfAFractalPutsEntitiesWhereThereIsRoomToStand) {
  const std::string cave =
      fractal(1) + blocks("stone", "0, -70, 0", "7, 70, 7") + blocks("air", "0, 20, 0", "7, 20, 7") +
      blocks("air", "0, 3, 0", "7, 5, 3") +
      "[[spawn]]\ntype = 'marker'\nname = 'M'\nnumber = 30\narea = { from = [0, 0], to = [7, 7] }\n";
  const auto lines = track(trace(cave), "M");
  ASSERT_EQ(lines.size(), 30);
  for (const Json& line : lines) {
    EXPECT_EQ(line["path"], "7a3_221_888");
    EXPECT_EQ(y_of(line), 3);
    EXPECT_LT(z_of(line), 4);
  }
}

TEST_F(Tree, TheNearestOfANameIsNeverOnAnotherLevel) {
  const std::string still = "ai = false\nno_gravity = true\n";
  const std::string scene = flat_world(1) + put_as("victim", "cow", "8, 8, 8", still + kOnPath) +
                            put_as("foe", "pig", "8, 8, 8", still);
  const std::string blow = order("damage", "victim", "amount = 1\nattacker = 'foe'");
  const auto rows = trace(scene + put_as("foe", "sheep", "15, 15, 15", still + kOnPath) + blow);
  EXPECT_EQ(hurts(rows, "victim", "generic").at(0)["attacker"]["type"], "sheep");
  EXPECT_THAT(run(scene + blow).err,
              HasSubstr("no other named 'foe' is left alive in that part of the tree"));

  const auto blast = trace(scene + put_as("foe", "sheep", "15, 15, 15", still + kOnPath) +
                           "[[explode]]\npos = [8, 8, 9]\npower = 1\nsource = 'foe'\n" + kOnPath);
  EXPECT_EQ(events(blast, "hurt").at(0)["attacker"]["type"], "sheep");
}

TEST_F(Tree, ExpectationsTellLevelsApart) {
  const std::string scene =
      flat_world(1) + put_as("deep", "marker", "1, 2, 3", kOnPath) + put_as("home", "marker", "1, 2, 3");
  const auto verdict = [&](const std::string& keys) {
    return Json::parse(run(scene + "[[expect]]\n" + keys, {"--json"}).out)["expectations"][0];
  };
  for (const std::string& keys : Words{
           "name = 'deep'\npos = [1, 2, 3]\n" + kOnPath,
           "name = 'deep'\n" + kOnPath,
           "name = 'deep'\npos = [-15, 2, 3]\npath = '" + kSection + "_100'",
           "name = 'home'\npos = [1, -62, 3]\npath = '" + kSection + "'",
           "type = 'marker'\ncount = 2",
           "type = 'marker'\ncount = 1\n" + kOnPath,
           "type = 'marker'\ncount = 1\nbox = { from = [0, 0, 0], to = [5, 5, 5] }",
           "type = 'marker'\ncount = 0\npath = '" + kSection + "_100'",
       }) {
    EXPECT_EQ(verdict(keys)["held"], true) << keys;
  }
  const Json elsewhere = verdict("name = 'deep'\npos = [1, 2, 3]");
  EXPECT_EQ(elsewhere["held"], false);
  EXPECT_EQ(elsewhere["observed"], "it is at [1, 2, 3] in " + kInAir);
  const Json at_home = verdict("name = 'home'\n" + kOnPath);
  EXPECT_EQ(at_home["held"], false);
  EXPECT_EQ(at_home["expected"], "'home' is in " + kInAir);
  EXPECT_EQ(at_home["observed"], "it is at [1, 2, 3] in the ordinary world");
}

TEST_F(Tree, APassingEntityKeepsItsNameThroughReleaseAndReturn) {
  const auto rows = trace(
      fractal(90) + "tree = { radii = [1], budget = 9 }\n" + put("marker", "8, 8, 8", "presence = 'viewer'") +
      put_as("left", "marker", "9, 8, 8", "presence = 'passing'") + put_as("stays", "marker", "8, 8, 300") +
      order("teleport", "marker", "tick = 5\nby_chunks = [40, 0, 0]") +
      order("teleport", "marker", "tick = 60\nby_chunks = [-40, 0, 0]") +
      order("teleport", "left", "tick = 80\npos = [1, 1, 1]"));
  const auto removals = events(rows, "removed");
  EXPECT_EQ(each(removals, "name"), R"(["left"])"_json);
  EXPECT_EQ(each(removals, "cause"), R"(["unloaded"])"_json);
  EXPECT_THROW(state_of(rows, "left", 55), std::out_of_range);
  EXPECT_EQ(place_of(state_of(rows, "left", 70)), in_chunk("7a3_221_888", 9, 8, 8));
  EXPECT_EQ(place_of(state_of(rows, "left", 80)), in_chunk("7a3_221_888", 1, 1, 1));
  EXPECT_EQ(track(rows, "stays").size(), 90);
}

TEST_F(Tree, ABorderDoesNotBindThePositionsOfAnEntityThatHasShrunk) {
  const auto rows =
      trace("ticks = 1\nworld = { generate = 'flat', size = 4 }\n" + put("marker", "0.5, 64.5, 0.5") +
            order("shrink", "marker") + order("teleport", "marker", "pos = [12, 1, 12]"));
  EXPECT_EQ(place_of(state_of(rows, "marker", 0)), in_chunk(kInAir, 12, 1, 12));
}

TEST_F(Tree, AnImpossibleJourneyEndsTheRunAndKeepsTheTrace) {
  const std::string marker = put("marker", "8, 8, 8");
  expect_refusal(run(fractal(9, "7a3_221") + marker + order("grow", "marker", "tick = 1\nevery = 1"),
                     {"--trace=trace.jsonl", "--save=end.save"}),
                 "scene.toml:8: at tick 3, ");
  EXPECT_THAT(read("trace.jsonl"), testing::EndsWith("}\n"));
  EXPECT_THAT(read("trace.jsonl"),
              HasSubstr(R"({"tick":2,"id":1,"name":"marker","type":"marker","path":"",)"));
  EXPECT_FALSE(std::filesystem::exists(path_of("end.save")));

  expect_refusal(
      run(fractal(9, "7a3") + marker + order("teleport", "marker", "tick = 2\nby_chunks = [9, 0, 0]")),
      "scene.toml:8: at tick 2, a move of [9, 0, 0] chunks from 7a3 would leave the root");
  expect_refusal(run(fractal(9, "7a3") + marker + order("teleport", "marker", "tick = 2\npos = [999, 0, 0]")),
                 "scene.toml:8: at tick 2, ");
  expect_refusal(run("ticks = 9\nworld = { generate = 'flat', size = 16 }\n" + marker +
                     order("teleport", "marker", "by_chunks = [1, 0, 0]")),
                 "outside the world");
  expect_refusal(run(flat_world(9) + "[[fill]]\ntick = 4\nblock = 'stone'\nfrom = [0, 0, 0]\npath = '888'"),
                 "scene.toml:4: at tick 4, the levels above an ordinary world only sum it up");
}

TEST_F(BadScenario, MistakesAboutTheTree) {
  const std::string in_fractal = "world.generate = 'fractal'\n";
  expect_refused({
      {spawn("cow", "path = '7a3_22'"), "4: step 2 of the path is '22'; a step is three hex digits"},
      {spawn("cow", "path = '7a3/221'"), "4: step 1 of the path is '7a3/221'"},
      {spawn("cow", "path = 221"), R"(4: 'path' must be text in quotes, such as "7a3_221", not 221)"},
      {spawn("cow", "path = '888*2000000'"), "4: a path can have at most 1000000 steps"},
      {"[[spawn]]\ntype = 'cow'\npath = '7a3'\npos = [8, 64, 8]",
       "4: a position inside a chunk must be from 0 to below 16"},
      {"[[spawn]]\ntype = 'cow'\npath = '7a3'\narea = { from = [0, 0], to = [1, 1] }",
       "3: 'path' goes with 'pos', not with 'area'"},
      {spawn("cow", "presence = 'veiwer'"), "4: 'presence' cannot be 'veiwer'; did you mean 'viewer'?"},
      {spawn("player", "presence = 'passing'"), "4: 'presence' applies only to"},
      {action_on("cow", "teleport", ""),
       "5: [[teleport]] needs one of 'pos', 'range', 'path' and 'by_chunks'"},
      {action_on("cow", "teleport", "path = '7a3'\nby_chunks = [1, 0, 0]"),
       "7: 'path' cannot go with 'by_chunks'"},
      {action_on("cow", "teleport", "path = '7a3'\npos = [16, 0, 0]"), "8: a position inside a chunk"},
      {action_on("cow", "teleport", "by_chunks = [0.5, 0, 0]"),
       "7: 'by_chunks' must be a whole number, not 0.5"},
      {action_on("cow", "shrink", "path = '7a3'"), "7: unknown key 'path' in [[shrink]]"},
      {"[[grow]]", "1: [[grow]] needs 'name'"},
      {"world = { generate = 'flat', path = '7a3' }",
       R"(1: 'path' applies only to a world with generate = "fractal")"},
      {in_fractal + "world.size = 64", "2: 'size' does not apply to a fractal"},
      {in_fractal + "[[spawn]]\ntype = 'cow'\narea = { from = [0, 0], to = [5000, 5000] }",
       "2: the area has 25010001 columns"},
      {"tree.radii = [4, 17]", "1: 'radii' must be from 0 to 16, not 17"},
      {"tree.radii = 4", "1: 'radii' must be a list, not 4"},
      {"tree.radius = [4]", "1: unknown key 'radius' in [tree]; did you mean 'radii'?"},
      {"tree.budget = 0", "1: 'budget' must be from 1"},
  });
}

}  // namespace
}  // namespace mobtick
