#include <filesystem>
#include <fstream>

#include "../cli/tiny_build.h"
#include "scene.h"

namespace {

/// Each test has a folder of its own, under the one that it runs in.
class CFiles : public testing::Test {
 protected:
  void SetUp() override { std::filesystem::create_directories(folder_); }
  void TearDown() override { std::filesystem::remove_all(folder_); }

  std::string file(const char* name) const { return folder_ / name; }

 private:
  std::filesystem::path folder_ = testing::UnitTest::GetInstance()->current_test_info()->name();
};

TEST_F(CFiles, AnImportTakesItsOptionsAndBringsItsEntities) {
  std::ofstream(file("sty.nbt"), std::ios::binary) << mobtick::tiny_build("create:shaft");
  mobtick_world world = 0;
  EXPECT_FAILS(mobtick_world_import(file("sty.nbt").c_str(), nullptr, &world), MOBTICK_BAD_INPUT,
               "create:shaft");

  const std::vector<mobtick_text_pair> stand_ins{
      {"create:shaft", "iron_bars"}, {"create:belt", "air"}, {"create:belt", "stone"}};
  mobtick_import_def def;
  EXPECT_OK(mobtick_import_def_init(&def));
  def.at = {{10, 20, 30}, 1};
  def.replace = {stand_ins.data(), 3};
  EXPECT_FAILS(mobtick_world_import(file("sty.nbt").c_str(), &def, &world), MOBTICK_BAD_INPUT, "twice");
  def.replace.count = 2;
  EXPECT_OK(mobtick_world_import(file("sty.nbt").c_str(), &def, &world));
  mobtick_lines notices{};
  EXPECT_OK(mobtick_world_notices(world, &notices));
  EXPECT_THAT(std::vector<std::string>(notices.items, notices.items + notices.count),
              testing::ElementsAre(testing::HasSubstr("create:belt")));

  const Scene scene(usual_def(), world);
  const mobtick_block_pos cell{11, 20, 30};
  mobtick_type block = 0;
  EXPECT_OK(mobtick_sim_blocks_at(scene.sim, &cell, 1, &block));
  EXPECT_EQ(block, type_of(MOBTICK_BLOCKS, "iron_bars"));
  EXPECT_EQ(scene.population(), 1U);
}

TEST_F(CFiles, ASnapshotResumesBitForBitThroughAFile) {
  const Scene scene;
  const std::vector cows = scene.add_many(spawn_of("cow"), 20);
  scene.step(30);
  mobtick_snapshot snapshot = 0;
  EXPECT_OK(mobtick_snapshot_take(scene.sim, &snapshot));
  EXPECT_OK(mobtick_snapshot_write(snapshot, file("herd").c_str()));
  EXPECT_OK(mobtick_snapshot_destroy(snapshot));

  mobtick_sim sim = 0;
  EXPECT_EQ(mobtick_snapshot_resume(snapshot, nullptr, &sim), MOBTICK_STALE_HANDLE);
  EXPECT_FAILS(mobtick_snapshot_read(file("none").c_str(), &snapshot), MOBTICK_BAD_INPUT, "none");
  EXPECT_OK(mobtick_snapshot_read(file("herd").c_str(), &snapshot));
  EXPECT_OK(mobtick_snapshot_resume(snapshot, nullptr, &sim));
  EXPECT_OK(mobtick_snapshot_destroy(snapshot));
  const Scene resumed(sim);
  scene.step(30);
  resumed.step(30);
  EXPECT_EQ(resumed.hash(), scene.hash());
  EXPECT_EQ(resumed.state(cows[7]).id, 8);
}

TEST_F(CFiles, ASaveBringsEntitiesBack) {
  const Scene scene;
  const mobtick_entity cow = scene.add(spawn_of("cow"));
  EXPECT_OK(mobtick_save_start(scene.sim, file("farm").c_str()));
  EXPECT_OK(scene.apply(damage_to(cow, 3)));
  EXPECT_OK(mobtick_save_start(scene.sim, file("farm").c_str()));
  EXPECT_OK(mobtick_save_finish(scene.sim));

  mobtick_sim sim = 0;
  EXPECT_OK(mobtick_save_open(file("farm").c_str(), nullptr, &sim));
  const Scene opened(sim);
  opened.step();
  const auto reloaded = items_of(opened.events().reloaded);
  ASSERT_EQ(reloaded.size(), 1U);
  EXPECT_EQ(reloaded[0].uuid.low, scene.state(cow).uuid.low);
  EXPECT_EQ(opened.state(reloaded[0].entity.handle).living.health, 7);
}

TEST_F(CFiles, AScenarioTakesItsOptionsAndIsJudged) {
  const mobtick_text_pair blow{"blow", "4"};
  mobtick_scenario_def def;
  EXPECT_OK(mobtick_scenario_def_init(&def));
  def.text = R"(
    ticks = 500
    parameters = { blow = 1 }
    world = { generate = "flat" }
    spawn = [{ type = "cow", name = "daisy", pos = [0.5, 64, 0.5] }]
    damage = [{ tick = 2, name = "daisy", amount = "$blow" }]
    expect = [{ type = "cow", min = 2 }]
  )";
  def.parameters = {&blow, 1};
  def.ticks = {10, 1};
  def.replay = 1;
  mobtick_sim sim = 0;
  EXPECT_OK(mobtick_scenario_open("inline.toml", &def, &sim));
  const Scene scene(sim);

  mobtick_entity daisy = 0;
  std::size_t count = 0;
  EXPECT_OK(mobtick_scenario_named(sim, "daisy", &daisy, 1, &count));
  scene.step(3);
  EXPECT_EQ(scene.state(daisy).living.health, 6);
  mobtick_command time = command_of(MOBTICK_COMMAND_SET_TIME);
  time.as.set_time.time = 100;
  EXPECT_OK(mobtick_sim_queue(sim, &time, 1));
  EXPECT_OK(mobtick_scenario_finish(sim));
  std::int64_t length = 0;
  mobtick_clock clock;
  EXPECT_OK(mobtick_scenario_length(sim, &length));
  EXPECT_OK(mobtick_sim_clock(sim, &clock));
  EXPECT_EQ(std::tuple(length, clock.ticks, clock.time_of_day), std::tuple(10, 10, 107));

  mobtick_scenario_report report;
  EXPECT_OK(mobtick_scenario_judge(sim, &report));
  ASSERT_EQ(report.expectations.count, 1U);
  EXPECT_FALSE(report.expectations.items[0].held);
  EXPECT_THAT(report.expectations.items[0].observed, testing::HasSubstr("1"));
  EXPECT_OK(mobtick_scenario_write_replay(sim, file("replay.html").c_str()));
  EXPECT_GT(std::filesystem::file_size(file("replay.html")), 1000U);
}

}  // namespace
