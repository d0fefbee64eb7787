// Files of earlier formats, which every later Mobtick must open. Hashes may change, so none is compared.
#include "folder.h"
#include "store/summary.h"
#include "village.h"

namespace mobtick::test {
namespace {

fs::path kept_file(int format, StoredKind kind) {
  return fs::path(KEPT_FILES) /
         ("format-" + std::to_string(format) + "-" + std::string(name_of(kind)) + ".mobtick");
}

Path cellar() { return parse_path("888_000*5_7a3*34"); }

/// For a new format, run this once with --gtest_also_run_disabled_tests.
TEST(KeptFiles, DISABLED_AreMade) {
  WorldPtr world = generate_world(Terrain::Flat);
  build(*world,
        std::array{
            Fill{{40, 64, 40}, {40, 64, 40}, define_block(*world, {.shape = {{{0, 0, 0}, {1, 0.3, 1}}}})}});
  Simulation sim({.seed = 42, .difficulty = Difficulty::Hard, .threads = 1}, std::move(world));
  sim.apply(block("gold_block", {1, 2, 3}), cellar());
  Spawn hoard = item("emerald", 12, {1.5, 3, 3.5});
  hoard.presence = Presence::Passing;
  sim.spawn(hoard, cellar());
  build_village(sim);
  for (const StoredKind kind : kStoredKinds) fs::remove(kept_file(kFormatVersion, kind));

  save_to(kept_file(kFormatVersion, StoredKind::Save), sim, {{kAlex, "Alex"}, {kRex, "Rex"}});
  write_snapshot(kept_file(kFormatVersion, StoredKind::Snapshot), {sim.snapshot(), {{"note", "a village"}}});
  sim.start_recording();
  sim.spawn(entity("pig", {4.5, 64, 4.5}));
  run(sim, 2);
  sim.apply(Heal{entity_with(sim, kAlex).handle(), 2});
  run(sim, 3);
  write_recording(kept_file(kFormatVersion, StoredKind::Recording), {sim.stop_recording()});
  for (const StoredKind kind : kStoredKinds) EXPECT_EQ(stored_kind_of(kept_file(kFormatVersion, kind)), kind);
}

void expect_kept_blocks(const Simulation& sim) {
  EXPECT_EQ(sim.block_at({-16, 63, 31}), parse_block("stone"));
  EXPECT_EQ(name_of(sim.block_at({-17, 63, 31})), "grass_block");
  EXPECT_EQ(sim.block_at(kVillageSpring + BlockPos{2, 0, 0}), parse_block("water[level=2]"));
  EXPECT_TRUE(std::ranges::equal(sim.contents_at(kVillageChest),
                                 std::vector<StoredStack>{{0, stack("diamond", 5)}, {26, old_sword()}}));
  EXPECT_EQ(sim.blocks_of(cellar())[index_in_chunk({1, 2, 3})], parse_block("gold_block"));
}

void expect_kept_creatures(const Simulation& sim) {
  const Player alex = entity_with(sim, kAlex).as_player().value();
  EXPECT_EQ(alex.pos(), (Vec3{0.5, 64, 0.5}));
  EXPECT_EQ(alex.health(), 13);
  EXPECT_EQ(alex.food(), 15);
  EXPECT_EQ(alex.level(), 3);
  EXPECT_EQ(alex.selected_slot(), 1);
  EXPECT_EQ(alex.inventory()[35], old_sword());
  EXPECT_EQ(alex.inventory()[39], stack("iron_helmet"));
  EXPECT_EQ(alex.ender_chest()[4], stack("ender_pearl", 7));
  EXPECT_THAT(alex.advancements(), Contains("diamond"));

  const Mob rex = entity_with(sim, kRex).as_mob().value();
  EXPECT_EQ(rex.tamer(), kAlex);
  EXPECT_TRUE(rex.sitting());

  const Mob guard = entity_with(sim, kGuard).as_mob().value();
  EXPECT_EQ(guard.health(), 17);
  EXPECT_EQ(guard.attribute(parse_attribute("max_health")), 50);
  EXPECT_EQ(guard.equipment()[0], old_sword());
  EXPECT_THAT(guard.effects(), ElementsAre(Effect{parse_effect("speed"), 3, 28}));
}

void expect_kept_village(Simulation sim, int format) {
  EXPECT_EQ(sim.surface_at(40, 40), format >= 2 ? 64.3 : 64);
  EXPECT_EQ(sim.def().seed, 42U);
  EXPECT_EQ(sim.def().difficulty, Difficulty::Hard);
  expect_kept_blocks(sim);
  expect_kept_creatures(sim);
  EXPECT_THAT(sim.census(),
              ::testing::IsSupersetOf({Pair("arrow", 2), Pair("chest_minecart", 1), Pair("cow", 1),
                                       Pair("creeper", 1), Pair("experience_orb", 1),
                                       Pair("falling_block", 1), Pair("tnt", 1)}));
  run(sim, 40);
  EXPECT_EQ(sim.block_at({16, 64, 0}), parse_block("anvil[facing=east]"));
  EXPECT_EQ(sim.block_at(kVillageSpring + BlockPos{7, 0, 0}), parse_block("water[level=7]"));
  EXPECT_TRUE(
      std::ranges::equal(sim.contents_at(kVillageHopper), std::array{StoredStack{0, stack("coal", 13)}}));

  sim.apply(TeleportToPath{entity_with(sim, kAlex).handle(), cellar(), Vec3{12, 8, 12}});
  run(sim, 2);
  EXPECT_THAT(entity_with(sim, kAlex).space().census(), Contains(Pair("item", ::testing::Ge(1))));
}

using KeptFormat = ::testing::TestWithParam<int>;
INSTANTIATE_TEST_SUITE_P(Each, KeptFormat, ::testing::Range(1, kFormatVersion + 1));

TEST_P(KeptFormat, HasASave) {
  const fs::path file = kept_file(GetParam(), StoredKind::Save);
  EXPECT_EQ(open_save(file).named.at(kRex).name, "Rex");
  EXPECT_THAT(summarise_stored(file).entities, Contains(Pair("item", 2)));
  expect_kept_village(open_from(file), GetParam());
}

TEST_P(KeptFormat, HasASnapshot) {
  const SnapshotFile file = read_snapshot(kept_file(GetParam(), StoredKind::Snapshot));
  EXPECT_THAT(file.attachments, ElementsAre(Pair("note", "a village")));
  Simulation sim(file.snapshot, {.threads = 1});
  EXPECT_EQ(sim.ticks(), 12);
  expect_kept_village(std::move(sim), GetParam());
}

TEST_P(KeptFormat, HasARecording) {
  Recording recording = read_recording(kept_file(GetParam(), StoredKind::Recording)).recording;
  ASSERT_EQ(recording.ticks.size(), 5U);
  expect_kept_village(Simulation(recording.start, {.threads = 1}), GetParam());

  // Its commands must do what they did, by today's hashes.
  Simulation sim(recording.start, {.threads = 1});
  sim.spawn(entity("pig", {4.5, 64, 4.5}));
  for (int tick = 0; tick < 5; ++tick) {
    if (tick == 2) sim.apply(Heal{entity_with(sim, kAlex).handle(), 2});
    sim.step();
    recording.ticks[tick].hash = sim.hash();
  }
  EXPECT_EQ(first_difference(recording, {.threads = 1}), std::nullopt);
}

}  // namespace
}  // namespace mobtick::test
