// What a save keeps of an ordinary world, and what it drops.
#include <set>

#include "../formats/nbt_writer.h"
#include "data/names.h"
#include "folder.h"
#include "mobtick/import.h"
#include "store/summary.h"
#include "village.h"

namespace mobtick::test {
namespace {

class Saves : public InFolder {
 public:
  Simulation sim = on_flat({}, {.threads = 1});
};

std::vector<StoredStack> stacks_at(const Simulation& sim, const BlockPos& pos) {
  const std::span<const StoredStack> stacks = sim.contents_at(pos);
  return {stacks.begin(), stacks.end()};
}

void expect_same_blocks(const Simulation& one, const Simulation& other, const BlockPos& from,
                        const BlockPos& to) {
  for (int y = from.y; y <= to.y; ++y) {
    for (int z = from.z; z <= to.z; ++z) {
      for (int x = from.x; x <= to.x; ++x) {
        const BlockPos pos{x, y, z};
        ASSERT_EQ(one.block_at(pos), other.block_at(pos)) << pos;
        ASSERT_TRUE(std::ranges::equal(one.contents_at(pos), other.contents_at(pos))) << pos;
      }
    }
  }
}

/// Shows only the first that differs.
void expect_same_lines(const std::vector<std::string>& found, const std::vector<std::string>& wanted) {
  EXPECT_EQ(found.size(), wanted.size());
  for (std::size_t line = 0; line < std::min(found.size(), wanted.size()); ++line)
    ASSERT_EQ(found[line], wanted[line]);
}

/// All but the numbers of the tick order, which only count against each other.
std::vector<std::string> rows_of(const fs::path& file) {
  return run_sql(file,
                 "SELECT terrain, seed, time FROM header;"
                 "SELECT id, path, hex(blocks), hex(machines) FROM chunks;"
                 "SELECT chunk, x, y, z, hex(stacks) FROM containers;"
                 "SELECT uuid, type, name, presence, chunk, x, y, z, hex(data) "
                 "FROM (SELECT * FROM entities UNION ALL SELECT * FROM players) ORDER BY tick_order");
}

/// One chunk, whose section 3 is of gold.
std::string region_of_one_chunk() {
  using namespace mobtick::testing;
  const Nbt gold = compound({{"palette", list({compound({{"Name", "minecraft:gold_block"}})})}});
  const std::string chunk =
      zlib(compound({{"DataVersion", 4786},
                     {"Status", "minecraft:full"},
                     {"xPos", 0},
                     {"zPos", 0},
                     {"sections", list({compound({{"Y", std::int8_t{3}}, {"block_states", gold}})})}})
               .document());
  std::string region = big_endian(0x201, 4);
  region.resize(8192);
  region += big_endian(chunk.size() + 1, 4) + '\2' + chunk;
  region.resize(12288);
  return region;
}

TEST_F(Saves, KeepAVillageOnAnyTerrain) {
  for (const Terrain terrain : {Terrain::Void, Terrain::Flat, Terrain::Hills}) {
    const int height = terrain == Terrain::Hills ? 100 : 0;
    sim = Simulation({.seed = 5, .threads = 1}, generate_world(terrain, 77));
    build_village(sim, height);
    const Simulation back = reopened(sim);
    expect_same_lines(properties_of(back), properties_of(sim));
    expect_same_blocks(sim, back, {-17, 63 + height, -17}, {32, 65 + height, 32});
    expect_same_blocks(sim, back, {500, 40, 500}, {503, 100, 503});
    EXPECT_EQ(summarise_stored(file).terrain, terrain);
  }
}

TEST_F(Saves, KeepEveryTypeOfEntityAliveOrFrozen) {
  for (std::size_t number = 0; number < kEntityTypeNames.size(); ++number) {
    Spawn spawn{.type = static_cast<EntityType>(number),
                .pos = {static_cast<double>(number) * 40.1, 70, -0.3},
                .velocity = {0.01, 0.02, 0.03},
                .yaw = 12,
                .pitch = -7};
    if (spawn.type == "item"_entity) spawn.item = old_sword();
    sim.spawn(spawn);
    spawn.pos.z = 100;
    spawn.frozen = spawn.type != "player"_entity;
    sim.spawn(spawn);
  }
  run(sim, 3);
  Simulation back = reopened(sim);
  expect_same_lines(properties_of(back), properties_of(sim));
  EXPECT_EQ(back.not_simulated(), sim.not_simulated());
  back.step();
  EXPECT_GE(back.events().reloaded.size(), 2 * kEntityTypeNames.size() - 10);
}

TEST_F(Saves, KeepAnImportedWorldWithoutItsFile) {
  const fs::path region = folder / "r.0.0.mca";
  put_bytes(region, region_of_one_chunk());
  sim = Simulation({.threads = 1}, import_world(region, {.threads = 1}).world);
  fs::remove(region);
  sim.apply(block("torch", {1, 64, 1}));
  sim.spawn(entity("cow", {8.5, 64, 8.5}));
  const Simulation back = reopened(reopened(sim));
  EXPECT_EQ(back.block_at({15, 48, 15}), parse_block("gold_block"));
  EXPECT_EQ(back.block_at({1, 64, 1}), parse_block("torch"));
  EXPECT_EQ(back.block_at({1, 200, 1}), kAir);
  EXPECT_EQ(back.block_at({16, 64, 0}), parse_block("barrier"));
  EXPECT_EQ(properties_of(back), properties_of(sim));
  EXPECT_EQ(summarise_stored(file).terrain, std::nullopt);
}

TEST_F(Saves, KeepTheBorderTheStartingBuildAndTheSettings) {
  const SimulationDef def{.seed = ~std::uint64_t{0},
                          .rules = Rules::V1_21_11,
                          .difficulty = Difficulty::Hard,
                          .time = 18000,
                          .game_rules = {5, false, true, false},
                          .push = CrowdPush::Pairs,
                          .threads = 1};
  sim = Simulation(def, world_of(Terrain::Flat, {block("glass", {3, 80, 3})}, 20));
  sim.apply(SetCrowdTiers{{3, 9}});
  run(sim, 7);
  const Simulation back = reopened(sim, {.threads = 1, .profile = true});
  expect_same_blocks(sim, back, {-1, 80, -1}, {20, 80, 20});
  const SimulationDef& kept = back.def();
  EXPECT_EQ(std::tie(kept.seed, kept.rules, kept.difficulty, kept.push),
            std::tie(def.seed, def.rules, def.difficulty, def.push));
  EXPECT_EQ(kept.time, 18007);
  EXPECT_EQ(kept.game_rules.max_entity_cramming, 5);
  EXPECT_FALSE(kept.game_rules.natural_health_regeneration);
  EXPECT_TRUE(kept.game_rules.keep_inventory);
  EXPECT_EQ(std::pair(kept.crowd.throttled, kept.crowd.idle), std::pair(3, 9));
  EXPECT_TRUE(kept.profile);
}

TEST_F(Saves, HoldOnlyChunksThatDiffer) {
  sim = Simulation({.threads = 1}, generate_world(Terrain::Hills, 1));
  sim.surface_at(300, 300);
  sim.apply(block("glass", {-1, 200, 17}));
  save_to(file, sim);
  EXPECT_THAT(run_sql(file, "SELECT path FROM chunks"), ElementsAre("788_f00_f00_f00_f00_fc1"));
}

TEST_F(Saves, AreTheSameWhenOpenedAndSavedAgain) {
  build_village(sim);
  const Simulation back = reopened(sim);
  save_to(folder / "again", back);
  expect_same_lines(rows_of(folder / "again"), rows_of(file));
}

TEST_F(Saves, ChangeNothingInTheSimulation) {
  Simulation unsaved = on_flat({}, {.threads = 1});
  build_village(unsaved);
  build_village(sim);
  save_to(file, sim);
  run(sim, 20);
  run(unsaved, 20);
  EXPECT_EQ(sim.hash(), unsaved.hash());
}

TEST_F(Saves, LetMachinesWaterAndBodiesGoOnAsIfNothingHadHappened) {
  build_village(sim);
  Simulation back = reopened(sim);
  const int coal_before = stacks_at(sim, kVillageHopper).at(0).stack.count;
  ASSERT_EQ(sim.block_at(kVillageSpring + BlockPos{6, 0, 0}), kAir);
  for (int tick = 0; tick < 40; ++tick) {
    sim.step();
    back.step();
    expect_same_blocks(sim, back, kVillageHopper.below(), kVillageHopper);
    expect_same_blocks(sim, back, kVillageSpring, kVillageSpring + BlockPos{7, 0, 0});
  }
  expect_same_blocks(sim, back, {-16, 64, -16}, {31, 64, 31});
  EXPECT_EQ(stacks_at(back, kVillageHopper).at(0).stack.count, coal_before - 5);
  EXPECT_EQ(name_of(back.block_at(kVillageSpring + BlockPos{6, 0, 0})), "water");
  EXPECT_EQ(name_of(back.block_at({16, 64, 0})), "anvil");
  // The weaker effect was hidden by a stronger one.
  EXPECT_EQ(entity_with(back, kGuard).as_living()->effects(),
            entity_with(sim, kGuard).as_living()->effects());
  EXPECT_EQ(entity_with(back, kGuard).as_living()->effect_level(parse_effect("speed")), 1);

  back.apply(Power{{-8, 64, 8}, false});
  back.step();
  EXPECT_EQ(back.block_at({-8, 64, 8}), parse_block("oak_trapdoor"));
}

TEST_F(Saves, KeepADropperThatIsAboutToFire) {
  sim.apply(block("dropper[facing=up]", {0, 64, 0}));
  sim.apply(SetContents{{0, 64, 0}, {{0, stack("egg", 3)}}});
  sim.apply(Power{{0, 64, 0}});
  for (int waited = 0; sim.entities().empty(); ++waited) {
    ASSERT_LT(waited, 10);
    Simulation back = reopened(sim);
    run(back, 10);
    EXPECT_EQ(back.entities().size(), 1U) << waited;
    sim.step();
  }
}

TEST_F(Saves, LoseNothingFromAnOpenScreen) {
  Spawn spawn = entity("player", {0.5, 64, 0.5});
  spawn.uuid = kAlex;
  spawn.contents = {{0, stack("oak_log", 5)}};
  const Handle alex = sim.spawn(spawn);
  sim.apply(block("crafting_table", {0, 64, 2}));
  sim.apply(UseBlock{alex, {0, 64, 2}});
  sim.apply(Click{alex, ClickMode::Pickup, 37, 0});
  sim.apply(Click{alex, ClickMode::Pickup, 9, 1});
  ASSERT_EQ(view(sim, alex).as_player()->cursor(), stack("oak_log", 4));

  Simulation back = reopened(sim);
  back.apply(CloseScreen{entity_with(back, kAlex).handle()});
  back.step();
  std::vector<ItemStack> carried;
  std::ranges::copy_if(entity_with(back, kAlex).as_player()->inventory(), std::back_inserter(carried),
                       [](const ItemStack& held) { return !held.empty(); });
  EXPECT_THAT(carried, ElementsAre(stack("oak_log", 5)));
  EXPECT_EQ(back.entities().size(), 1U);
}

TEST_F(Saves, LetTheDeadDropNothingTwice) {
  Spawn spawn = entity("player", {0.5, 64, 0.5});
  spawn.uuid = kAlex;
  spawn.contents = {{0, stack("diamond", 5)}};
  const Handle alex = sim.spawn(spawn);
  sim.apply(Teleport{alex, {50.5, 64, 0.5}});
  for (const Handle victim : {alex, sim.spawn(entity("cow", {90.5, 64, 0.5}))})
    sim.apply(Damage{victim, 1000, parse_damage_type("generic_kill")});
  run(sim, 2);
  Simulation back = reopened(sim);
  run(back, 25);
  run(sim, 25);
  EXPECT_EQ(back.census(), sim.census());
  back.apply(Respawn{entity_with(back, kAlex).handle()});
  EXPECT_EQ(entity_with(back, kAlex).pos(), spawn.pos);
}

TEST_F(Saves, KeepWhatIsInUnloadedChunks) {
  sim.spawn(entity("cow", {100.5, 64, 0.5}));
  const std::vector<std::string> before = properties_of(sim);
  sim.apply(SetLoaded{{96, 0, 111, 15}, false});
  Simulation back = reopened(sim);
  back.apply(SetLoaded{{96, 0, 111, 15}, true});
  EXPECT_EQ(properties_of(back), before);
}

TEST_F(Saves, DropMemoryButKeepTamers) {
  build_village(sim);
  const Handle hunter = sim.spawn(entity("husk", {6.5, 64, -6.5}));
  const Uuid uuid = view(sim, hunter).uuid();
  sim.apply(Remember{hunter, "minecraft:attack_target", entity_with(sim, kAlex).handle()});
  ASSERT_TRUE(view(sim, hunter).as_mob()->attack_target());

  Simulation back = reopened(sim);
  EXPECT_FALSE(entity_with(back, uuid).as_mob()->attack_target());
  back.apply(Remove{entity_with(back, uuid).handle()});
  const Handle alex = entity_with(back, kAlex).handle();
  back.apply(Teleport{alex, {-2.5, 64, 0.5}});
  ASSERT_THAT(back.apply(Interact{alex, entity_with(back, kRex).handle(), Hand::Off}), IsEmpty());
  back.apply(Teleport{alex, {-23.5, 64, 0.5}});
  run(back, 60);
  EXPECT_LT((entity_with(back, kRex).pos() - view(back, alex).pos()).length(), 10);
}

TEST_F(Saves, KeepWhoShotLitOrBoreAnEntity) {
  const Handle alex = sim.spawn(invulnerable_player({0.5, 64, 0.5}));
  Spawn calf = entity("cow", {100.5, 64, 0.5});
  calf.baby = true;
  calf.source = sim.spawn(entity("cow", {140.5, 64, 0.5}));
  sim.spawn(calf);
  Spawn pearl = entity("ender_pearl", {-50.5, 70, 0.5}, {0, -0.5, 0});
  pearl.source = alex;
  sim.spawn(pearl);
  Spawn tnt = entity("tnt", {140.5, 64, 0.5});
  tnt.source = alex;
  tnt.fuse = 1;
  sim.spawn(tnt);

  Simulation back = reopened(sim);
  EXPECT_EQ(properties_of(back), properties_of(sim));
  EXPECT_TRUE(back.entities().at(2).as_mob()->parent());
  const Handle alex_again = back.entities().at(0).handle();
  back.step();
  EXPECT_EQ(back.events().deaths.at(0).killer.handle, alex_again);
  run(back, 20);
  EXPECT_NEAR(view(back, alex_again).pos().x, -50.5, 0.01);
}

TEST_F(Saves, KeepAPlayersBedAndPartOfAnAdvancement) {
  sim = on_flat({block("red_bed[facing=south,part=foot]", {50, 64, 2}),
                 block("red_bed[facing=south,part=head]", {50, 64, 3})},
                {.time = 18000, .threads = 1});
  Spawn spawn = entity("player", {0.5, 64, 0.5});
  spawn.uuid = kAlex;
  spawn.food = 1;
  spawn.contents = {{0, stack("apple")}, {1, stack("bread")}, {2, stack("cooked_beef")}};
  sim.spawn(spawn);
  const auto alex = [&] { return entity_with(sim, kAlex).as_player().value(); };
  for (int slot = 0; slot < 3; ++slot) {
    sim.apply(SelectSlot{alex().handle(), slot});
    sim.apply(UseItem{alex().handle()});
    run(sim, 35);
    sim = reopened(sim);
  }
  EXPECT_THAT(alex().advancements(), Contains("square_meals"));

  sim.apply(Teleport{alex().handle(), {50.5, 64, 0.5}});
  ASSERT_THAT(sim.apply(UseBlock{alex().handle(), {50, 64, 2}}), IsEmpty());
  sim = reopened(sim);
  sim.apply(Damage{alex().handle(), 1000, parse_damage_type("generic_kill")});
  sim.apply(Respawn{alex().handle()});
  EXPECT_NEAR(alex().pos().x, 50.5, 2);
}

TEST_F(Saves, KeepWhatIsAtTheEdgesOfTheWorld) {
  constexpr int kEdge = limits::kCoordinate;
  for (const Vec3& pos : {Vec3{kEdge - 1, kEdge, 1 - kEdge}, Vec3{0, -kEdge, 0}, Vec3{-0.0, 5000, -1e-300}})
    sim.spawn(invulnerable_player(pos));
  const std::array<BlockPos, 2> corners{
      {{kEdge - 1, limits::kHighestBlock, -kEdge}, {-kEdge, limits::kLowestBlock, 0}}};
  for (const BlockPos& corner : corners) sim.apply(block("glass", corner));
  for (int life = 0; life < 2; ++life) {
    const Simulation back = reopened(sim);
    EXPECT_EQ(properties_of(back), properties_of(sim));
    for (const BlockPos& corner : corners) EXPECT_EQ(back.block_at(corner), parse_block("glass"));
    run(sim, 30);
  }
}

TEST_F(Saves, LetAPlayerGlideOn) {
  Spawn spawn = entity("player", {0.5, 200, 0.5}, {0, 0, 1});
  spawn.equipment[static_cast<int>(EquipmentSlot::Chest)] = stack("elytra");
  const Handle alex = sim.spawn(spawn);
  sim.step();
  sim.apply(Input{alex, {.jump = true}});
  run(sim, 5);
  ASSERT_EQ(view(sim, alex).pose(), Pose::Gliding);
  Simulation back = reopened(sim);
  run(sim, 20);
  run(back, 20);
  EXPECT_EQ(back.entities().at(0).pose(), Pose::Gliding);
  EXPECT_EQ(back.entities().at(0).pos(), view(sim, alex).pos());
}

TEST_F(Saves, LetAPlayerCrawlOnUnhurt) {
  sim.apply(blocks("stone", {-2, 65, -2}, {2, 66, 2}));
  const Handle alex = sim.spawn(entity("player", {0.5, 64, 0.5}));
  run(sim, 30);
  ASSERT_EQ(view(sim, alex).pose(), Pose::Swimming);
  Simulation back = reopened(sim);
  back.step();
  EXPECT_THAT(back.events().hurts, IsEmpty());
  EXPECT_EQ(back.entities().at(0).pose(), Pose::Swimming);
  EXPECT_EQ(back.entities().at(0).pos(), view(sim, alex).pos());
}

/// With one setting at or past an end of its range.
Spawn extreme_spawn(Random& random) {
  constexpr std::array kTypes{"item",  "cow", "slime",          "player",
                              "arrow", "tnt", "experience_orb", "item_frame"};
  constexpr std::array kWholes{INT32_MIN, -32769, -32768, -1, 0, 20, 32767, 32768, 100'000'000, INT32_MAX};
  constexpr std::array kDecimals{-1000.F, 0.F, 1e-30F, 0.0625F, 20.F, 128.F, 1000.F, 1024.F, 3e38F};
  const auto pick = [&](const auto& options) { return options[random.below(options.size())]; };
  Spawn spawn = entity(pick(kTypes), {0.5, 300, 0.5});
  spawn.item = stack("stone");
  spawn.frozen = random.one_in(4);
  spawn.baby = random.one_in(4);
  const int whole = pick(kWholes);
  const float decimal = pick(kDecimals);
  const std::array<std::function<void()>, 16> settings{
      [&] { spawn.age = whole; },
      [&] { spawn.pickup_delay = whole; },
      [&] { spawn.fire_ticks = whole; },
      [&] { spawn.food = whole; },
      [&] { spawn.experience = whole; },
      [&] { spawn.orbs = whole; },
      [&] { spawn.fuse = whole; },
      [&] { spawn.item.damage = whole; },
      [&] { spawn.effects = {{parse_effect("absorption"), 256, whole}}; },
      [&] { spawn.effects = {{parse_effect("health_boost"), 256, whole}}; },
      [&] { spawn.health = decimal; },
      [&] { spawn.scale = decimal; },
      [&] { spawn.saturation = decimal; },
      [&] { spawn.yaw = decimal; },
      [&] { spawn.velocity.y = decimal; },
      [&] { spawn.attributes = {{parse_attribute("scale"), decimal}}; }};
  pick(settings)();
  return spawn;
}

// Only reading checks ranges, so one that is too narrow would cost the whole save.
TEST_F(Saves, OpenWithWhateverCouldBeSpawned) {
  Random random(8, 0);
  for (int round = 0; round < 20; ++round) {
    sim = in_void({}, {.game_rules = {.max_entity_cramming = 0}, .threads = 1});
    for (int count = 0; count < 200; ++count) {
      Spawn spawn = extreme_spawn(random);
      spawn.pos.x += count * 500;
      error_of([&] { sim.spawn(spawn); });
    }
    ASSERT_GT(sim.entities().size(), 50U);
    run(sim, round % 3);
    expect_same_lines(properties_of(reopened(sim)), properties_of(sim));
  }
}

TEST_F(Saves, KeepRandomBrawls) {
  constexpr std::array kTypes{"zombie", "skeleton", "creeper", "wolf",         "sheep",
                              "slime",  "bee",      "cod",     "player",       "enderman",
                              "witch",  "snowball", "tnt",     "falling_block"};
  for (int seed = 0; seed < 30; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 7);
    sim =
        on_flat({}, {.seed = random.next(), .time = 13000, .game_rules = {.spawn_mobs = true}, .threads = 1});
    for (int part = 0; part < 15; ++part) {
      sim.apply(random_fill(random));
      sim.spawn(random_item(random));
      sim.spawn(entity(kTypes[random.below(kTypes.size())], random_point(random)));
      run(sim, random.between(0, 10));
    }
    const Simulation back = reopened(sim);
    expect_same_lines(properties_of(back), properties_of(sim));
    expect_same_blocks(sim, back, kYardFrom, kYardTo);
    save_to(folder / "again", back);
    expect_same_lines(rows_of(folder / "again"), rows_of(file));
  }
}

TEST_F(Saves, NeverGiveANewcomerASavedUuid) {
  std::set<Uuid> seen;
  for (int life = 0; life < 3; ++life) {
    for (int number = 0; number < 20; ++number) {
      const Handle cow = sim.spawn(entity("cow", {number * 3.0, 64, life * 3.0}));
      EXPECT_TRUE(seen.insert(view(sim, cow).uuid()).second);
      if (number % 2 == 1) sim.apply(Remove{cow});
    }
    sim = reopened(sim);
  }
  EXPECT_EQ(sim.entities().size(), 30U);
}

TEST_F(Saves, KeepTheNamesOfWhatTheyHold) {
  build_village(sim);
  save_to(file, sim, {{kAlex, "Alex'); --"}, {kRex, ""}, {Uuid{9, 9}, "nobody"}});
  const SavedWorld saved = open_save(file);
  EXPECT_EQ(saved.named.size(), 2U);
  EXPECT_EQ(saved.named.at(kAlex).name, "Alex'); --");
  EXPECT_EQ(saved.named.at(kRex).type, "wolf"_entity);
  EXPECT_THAT(run_sql(file, "SELECT uuid, type, presence, x, z FROM players"),
              ElementsAre("01234567-89ab-cdef-fedc-ba9876543210|player|viewer|0.5|0.5"));
}

TEST_F(Saves, NameAKindThatIsMissing) {
  SimulationDef def{.threads = 1};
  def.bestiary.define("[[kind]]\nname = 'courier'\nextends = 'walker'\ntype = 'fox'", "kinds");
  sim = on_flat({}, def);
  sim.spawn({.pos = {0.5, 64, 0.5}, .kind = "courier"});
  EXPECT_EQ(reopened(sim, def).entities().at(0).as_mob()->kind(), "courier");
  EXPECT_THAT(error_of([&] { open_from(file); }), HasSubstr("courier"));
}

TEST_F(Saves, OfSnapshotsAndRecordingsResumeExactly) {
  build_village(sim);
  write_snapshot(file, {sim.snapshot()});
  sim.start_recording();
  sim.spawn(entity("zombie", {4.5, 64, 4.5}));
  run(sim, 15);
  write_recording(folder / "recording", {sim.stop_recording()});

  Simulation resumed(read_snapshot(file).snapshot, {.threads = 1});
  resumed.spawn(entity("zombie", {4.5, 64, 4.5}));
  run(resumed, 15);
  EXPECT_EQ(resumed.hash(), sim.hash());

  Recording recording = read_recording(folder / "recording").recording;
  EXPECT_EQ(first_difference(recording, {.threads = 1}), std::nullopt);
  ++recording.ticks.at(9).hash;
  EXPECT_EQ(first_difference(recording, {.threads = 1}), 12 + 9);
}

}  // namespace
}  // namespace mobtick::test
