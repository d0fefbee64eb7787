// Saves, and what keeps any output from harming another file.
#include <fmt/format.h>

#include "mobtick/save.h"
#include "scenes.h"

namespace mobtick {
namespace {

using testing::HasSubstr;

const std::string kInsideAir = "888_000_000_000_000_040_000";
const std::string kLoadsTheSave = "ticks = 1\nworld.load = 'farm.save'\n";

class Saves : public ProgramTest {
 protected:
  void save_a_farm() const {
    summary(
        flat_world(20,
                   "seed = 7\ndifficulty = 'peaceful'\ntime = 'midnight'\ngame_rules.keep_inventory = true") +
            blocks("chest", "3, 64, 3", "3, 64, 3") +
            "[[contents]]\npos = [3, 64, 3]\nitems = [{ item = 'coal', count = 9 }]\n" +
            put_as("Daisy", "cow", "8.5, 64, 8.5", "ai = false\nhealth = 7") +
            put_as("Alex", "player", "0.5, 64, 0.5") +
            put_as("speck", "marker", "1, 2, 3", "path = '" + kInsideAir + "'"),
        {"--save=farm.save"});
  }

  SimulationDef saved_settings() const { return open_save(path_of("farm.save")).def; }
};

TEST_F(Saves, BlocksEntitiesAndNamesComeBack) {
  save_a_farm();
  const auto rows = trace(kLoadsTheSave + order("damage", "Daisy", "amount = 2") + order("grow", "speck") +
                              "[[expect]]\ncontainer = [3, 64, 3]\nitems = { coal = 9 }\n"
                              "[[expect]]\nname = 'Alex'\npos = [0.5, 64, 0.5]\n",
                          {"--explain=Daisy"});
  EXPECT_EQ(state_of(rows, "Daisy", 0)["health"], 5);
  EXPECT_EQ(state_of(rows, "speck", 0)["pos"], "[0.0625, 64.125, 0.1875]"_json);
  EXPECT_EQ(summary(kLoadsTheSave)["entities"], R"({"cow": 1, "marker": 1, "player": 1})"_json);
}

TEST_F(Saves, TheirSettingsAreTheDefaultsAndASaveMayReplaceTheOneThatWasLoaded) {
  save_a_farm();
  EXPECT_EQ(summary(kLoadsTheSave + "game_rules.max_entity_cramming = 3", {"--save=./farm.save"})["seed"], 7);
  const SimulationDef kept = saved_settings();
  EXPECT_EQ(kept.difficulty, Difficulty::Peaceful);
  EXPECT_EQ(kept.time, 18021);
  EXPECT_TRUE(kept.game_rules.keep_inventory);
  EXPECT_EQ(kept.game_rules.max_entity_cramming, 3);

  const auto rows = trace(kLoadsTheSave + "difficulty = 'hard'\ntime = 5", {"--save=farm.save"});
  EXPECT_EQ(saved_settings().difficulty, Difficulty::Hard);
  EXPECT_EQ(saved_settings().time, 6);
  EXPECT_EQ(state_of(rows, "speck", 0)["path"], kInsideAir);
}

TEST_F(Saves, StartingFillsAndAreasGoOnTop) {
  const std::string on_top =
      blocks("stone", "0, 62, 0", "3, 62, 3") +
      "[[spawn]]\nname = 'M'\ntype = 'marker'\narea = { from = [0, 0], to = [3, 3] }\n";
  for (const std::string terrain : {"void", "hills", "fractal"}) {
    SCOPED_TRACE(terrain);
    summary("ticks = 0\nworld.generate = '" + terrain + "'\n" + blocks("air", "0, 0, 0", "3, 200, 3"),
            {"--save=farm.save"});
    const auto rows = trace(kLoadsTheSave + on_top);
    EXPECT_EQ(y_of(state_of(rows, "M", 0)), terrain == "fractal" ? 63 % 16 : 63);
    EXPECT_THAT(events(rows, "block"), testing::IsEmpty());
  }
}

TEST_F(Saves, ANameOutlastsSavesInWhichItsBearerIsPutAway) {
  const std::string far = "path = '" + kInsideAir + "'\n";
  summary(flat_world(40) + put_as("sleeper", "marker", "1, 2, 3", far + "presence = 'passing'"),
          {"--save=farm.save"});
  EXPECT_EQ(summary(kLoadsTheSave, {"--save=farm.save"})["entities"], Json::object());
  const auto rows = trace(kLoadsTheSave + put("marker", "8, 8, 8", far), {"--ticks=9"});
  EXPECT_EQ(state_of(rows, "sleeper", 8)["pos"], "[1, 2, 3]"_json);
}

TEST_F(Saves, EveryRunOfASweepStartsFromTheSave) {
  save_a_farm();
  write("sweep.toml", kLoadsTheSave + "parameters.blow = 1\n" + order("damage", "Daisy", "amount = '$blow'") +
                          "[[expect]]\nname = 'Daisy'\ncount = 1\n");
  const Json result =
      Json::parse(mobtick({"sweep", "sweep.toml", "--seeds=2", "--vary=blow=6,7", "--json"}).out);
  EXPECT_EQ(result["runs"], 16);
  EXPECT_EQ(result["failed"], 8);
}

TEST_F(Saves, InspectDescribesAllThreeKinds) {
  save_a_farm();
  summary(kLoadsTheSave, {"--ticks=12", "--snapshot=a.snap", "--record=a.rec"});
  const auto inspected = [&](const std::string& file) {
    return Json::parse(mobtick({"inspect", file, "--json"}).out);
  };
  EXPECT_EQ(inspected("farm.save"),
            R"({"format": "mobtick-save", "format_version": 2, "terrain": "flat", "changed_chunks": 1,
      "deepest_level": 7, "containers": 1, "entities": {"cow": 1, "marker": 1, "player": 1}})"_json);
  EXPECT_EQ(inspected("a.snap")["format"], "mobtick-snapshot");
  EXPECT_EQ(inspected("a.rec")["ticks"], 12);
  EXPECT_THAT(mobtick({"inspect", "farm.save"}).out, HasSubstr("farm.save: a Mobtick save, format 2"));
  EXPECT_THAT(mobtick({"inspect", "a.snap"}).out, HasSubstr("--resume"));
  EXPECT_THAT(mobtick({"inspect", "a.rec"}).out, testing::ContainsRegex("Ticks +12"));
  expect_refusal(mobtick({"inspect", "farm.save", "--at=0,0,0"}),
                 "--at applies to the game's worlds and builds");
}

TEST_F(Saves, MistakesInLoadingSayWhatToDo) {
  save_a_farm();
  summary(kLoadsTheSave, {"--snapshot=a.snap", "--record=a.rec"});
  expect_refusal(
      run("ticks = 1\nworld.load = 'a.snap'"),
      "scene.toml:2: a.snap is a snapshot, not a save; run the scenario that made it with --resume");
  expect_refusal(run("ticks = 1\nworld.load = 'a.rec'"),
                 "scene.toml:2: a.rec is a recording, not a save; 'mobtick verify'");
  for (const std::string key :
       {"at = [0, 0, 0]", "area = { from = [0, 0], to = [1, 1] }", "replace = { 'a:b' = 'air' }"})
    expect_refusal(run(fmt::format("{}world.{}", kLoadsTheSave, key)), "' does not apply to a save");
  expect_refusal(run(kLoadsTheSave + order("remove", "Dasy")),
                 "scene.toml:3: neither the save nor a [[spawn]] has the name 'Dasy'; did you mean 'Daisy'?");
  expect_refusal(run(kLoadsTheSave + order("input", "Daisy")),
                 "'Daisy' names an entity of type cow, and only players");

  const std::string half = read("farm.save").substr(0, read("farm.save").size() / 2);
  write("farm.save", half);
  expect_refusal(run(kLoadsTheSave, {"--save=farm.save"}), "scene.toml:2: farm.save: it is damaged");
  EXPECT_EQ(read("farm.save"), half);
}

TEST_F(Saves, NoOutputReplacesAnInputOrAFileOfAnotherKind) {
  save_a_farm();
  const std::string save = read("farm.save");
  write("notes.txt", "mine");
  write("house.schem", "mine");
  // So long a run would never end, had it begun.
  const std::string endless = flat_world(100'000'000) + put("cow", "0, 64, 0", "number = 1000");
  for (const std::string option : {"--save=", "--snapshot=", "--record="}) {
    SCOPED_TRACE(option);
    expect_refusal(run(endless, {option + "scene.toml"}), "which the run reads");
    expect_refusal(run(endless, {option + "notes.txt"}), "notes.txt: will not be replaced");
    expect_refusal(run(endless, {option + "nowhere/a"}), "its folder does not exist");
    expect_refusal(run(endless, {option + "r.0.0.mca"}), "are never written to");
    expect_refusal(run(endless, {option + "out", "--trace=./out"}), "need different files");
    expect_refusal(run(endless, {option.substr(0, option.size() - 1), ""}), "needs a file name");
  }
  for (const std::string option : {"--snapshot=", "--record=", "--trace=", "--replay="}) {
    SCOPED_TRACE(option);
    expect_refusal(run(kLoadsTheSave, {option + "farm.save"}), "which the run reads");
    expect_refusal(run(endless, {option + "farm.save"}), "is a save");
    expect_refusal(run(endless, {option + "house.schem"}), "are never written to");
    expect_refusal(run(endless, {option + "out", "--save=out"}), "need different files");
  }
  for (const std::string file : {"world/level.dat", "world/playerdata/alex.dat"}) {
    write(file, "mine");
    expect_refusal(run(endless, {"--trace=" + file}), "are never written to");
  }
  std::filesystem::create_symlink("out", path_of("link"));
  expect_refusal(run(endless, {"--save=out", "--trace=link"}), "--trace and --save need different files");
  EXPECT_EQ(read("farm.save"), save);
  EXPECT_EQ(read("notes.txt") + read("house.schem"), "minemine");
  EXPECT_FALSE(std::filesystem::exists(path_of("out")));
}

}  // namespace
}  // namespace mobtick
