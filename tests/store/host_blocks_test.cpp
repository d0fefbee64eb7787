// A host's own blocks and sections, in a run and in stored files.
#include "core/cells.h"
#include "data/block_physics.h"
#include "folder.h"

namespace mobtick::test {
namespace {

using HostWorlds = InFolder;

BlockDef twin_of(BlockState state) {
  const BlockPhysics& real = physics_of(state);
  return {{real.shape().begin(), real.shape().end()},
          real.friction,
          real.speed_factor,
          real.jump_factor,
          real.has(kClimbable)};
}

/// Two sections by two round the origin, strewn with `kinds` on a floor of the first.
std::vector<SetSection> strewn(std::uint64_t seed, std::span<const BlockState> kinds) {
  Random random(seed, 0);
  std::vector<SetSection> sections;
  for (const BlockPos place : {BlockPos{0, 4, 0}, {-1, 4, 0}, {0, 4, -1}, {-1, 4, -1}}) {
    SetSection& set = sections.emplace_back(SetSection{place, std::vector(4096, kAir)});
    for (int cell = 0; cell < 4 * 256; ++cell) {
      const bool filled = cell < 512 || random.between(0, 5) == 0;
      if (filled)
        set.blocks[cell] = kinds[cell < 256 ? 0 : random.between(0, static_cast<int>(kinds.size()) - 1)];
    }
  }
  return sections;
}

Simulation busy_yard(std::uint64_t seed, bool with_twins, const SimulationDef& def = {.threads = 1}) {
  WorldPtr world = host_world();
  std::vector<BlockState> kinds;
  for (const char* name : {"stone", "blue_ice", "oak_slab", "oak_stairs", "soul_sand", "vine[up=true]",
                           "poppy", "cobblestone_wall", "white_carpet"})
    kinds.push_back(with_twins ? define_block(*world, twin_of(parse_block(name))) : parse_block(name));
  for (const SetSection& section : strewn(seed, kinds)) build(*world, section);

  Simulation sim(def, std::move(world));
  Random random(seed, 1);
  const auto spot = [&] { return Vec3{random.between(-12, 12) + 0.5, 70, random.between(-12, 12) + 0.5}; };
  for (int count = 0; count < 15; ++count) {
    sim.spawn(item("coal", 64, spot(), spot().scaled({0.05, 0, 0.05})));
    const Handle cow = sim.spawn(entity("cow", spot()));
    sim.apply(Remember{cow, "move_target", spot() - Vec3{0, 4, 0}});
    const Handle runner = sim.spawn(invulnerable_player(spot()));
    sim.apply(
        Input{.entity = runner, .keys = {.forward = true, .jump = count % 2 == 0}, .yaw = count * 24.0F});
  }
  return sim;
}

std::vector<Vec3> positions_in(const Simulation& sim) {
  std::vector<Vec3> all;
  for (const Entity& each : sim.entities()) all.push_back(each.pos());
  return all;
}

SetSection floor_of(BlockState block, const BlockPos& place) {
  SetSection set{place, std::vector(4096, kAir)};
  std::fill_n(set.blocks.begin(), 256, block);
  return set;
}

Simulation on_host_floor(const BlockDef& def) {
  WorldPtr world = host_world();
  build(*world, floor_of(define_block(*world, def), {0, 4, 0}));
  return Simulation({.threads = 1}, std::move(world));
}

TEST_F(HostWorlds, TwinsOfTheGamesBlocksMoveEverythingAsThoseDo) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Simulation real = busy_yard(seed, false);
    Simulation twin = busy_yard(seed, true);
    for (int tick = 0; tick < 200; ++tick) {
      real.step();
      twin.step();
      ASSERT_EQ(positions_in(twin), positions_in(real)) << "seed " << seed << ", tick " << tick;
    }
  }
}

TEST_F(HostWorlds, EachWorldHasItsOwnTable) {
  const std::vector<Box> sheet{{{0, 0, 0}, {1, 0.25, 1}}};
  const auto slide = [](Simulation& sim) {
    return sim.spawn(item("coal", 1, {1.5, 64.25, 8.5}, {0.3, 0, 0}));
  };
  Simulation rough = on_host_floor({sheet, 0.5F});
  Simulation slick = on_host_floor({sheet, 0.95F});
  ASSERT_EQ(rough.block_at({0, 64, 0}), slick.block_at({0, 64, 0}));
  EXPECT_NE(rough.hash(), slick.hash());
  const Handle on_rough = slide(rough);
  const Handle on_slick = slide(slick);
  run(rough, 60);
  run(slick, 60);
  EXPECT_GT(view(slick, on_slick).pos().x, view(rough, on_rough).pos().x + 3);
  EXPECT_EQ(to_string(rough.block_at({0, 64, 0})), "host_block[number=0]");
}

TEST_F(HostWorlds, SectionsThatChangeWakeAllThatTheyShould) {
  Simulation quick = busy_yard(9, true, {.threads = 2, .checks = {.tiny_tasks = true}});
  Simulation plain = busy_yard(9, true, {.threads = 1, .checks = {.no_shortcuts = true}});
  const std::array kinds{quick.block_at({0, 64, 0}), kAir, kAir, quick.block_at({3, 65, 3})};
  for (int tick = 0; tick < 300; ++tick) {
    for (Simulation* sim : {&quick, &plain}) {
      if (tick % 50 == 49) sim->queue(strewn(tick, kinds)[tick / 50 % 4]);
      if (tick == 120) sim->queue(SetSection{{1, 0, 0}, {kinds[0]}});
      sim->step();
    }
    ASSERT_EQ(quick.hash(), plain.hash()) << "tick " << tick;
  }
}

TEST_F(HostWorlds, AChunkIsAWallUntilItIsSupplied) {
  Simulation sim = on_host_floor({});
  const Handle player = sim.spawn(invulnerable_player({12.5, 65, 8.5}));
  sim.apply(Input{.entity = player, .keys = {.forward = true}, .yaw = -90});
  run(sim, 40);
  EXPECT_NEAR(view(sim, player).pos().x, 15.7, 1e-6);
  sim.apply(floor_of(parse_block("water"), {1, 5, 0}));
  sim.apply(floor_of(sim.block_at({0, 64, 0}), {1, 4, 0}));
  sim.step();
  EXPECT_THAT(sim.events().blocks, IsEmpty());
  run(sim, 40);
  EXPECT_GT(view(sim, player).pos().x, 22);
  EXPECT_EQ(sim.block_at({20, 79, 8}), kAir);
  EXPECT_EQ(sim.surface_at(20, 8), 65);
}

TEST_F(HostWorlds, HoppersComeAndGoWithTheirSection) {
  Simulation sim = on_host_floor({});
  sim.apply(floor_of(parse_block("hopper"), {0, 5, 0}));
  sim.spawn(item("coal", 3, {4.5, 81, 4.5}));
  run(sim, 20);
  ASSERT_EQ(sim.contents_at({4, 80, 4}).size(), 1U);
  sim.apply(floor_of(parse_block("stone"), {0, 5, 0}));
  const Handle coal = sim.spawn(item("coal", 3, {4.5, 81, 4.5}));
  run(sim, 20);
  EXPECT_THAT(sim.contents_at({4, 80, 4}), IsEmpty());
  EXPECT_TRUE(sim.find(coal));
}

constexpr Area kEast{16, 0, 31, 15};

/// A host's copy of the chunk in kEast, with a hopper over a chest.
void supply_east(Simulation& sim) {
  SetSection ground = floor_of(parse_block("stone"), {1, 4, 0});
  ground.blocks[index_in_chunk({20, 65, 4})] = parse_block("chest");
  ground.blocks[index_in_chunk({20, 66, 4})] = parse_block("hopper");
  sim.apply(SetSection{{1, 3, 0}, {parse_block("stone")}});
  sim.apply(ground);
  sim.apply(SetLoaded{kEast});
}

TEST_F(HostWorlds, ADroppedChunkIsAWallThatKeepsItsEntitiesAndContents) {
  Simulation sim = on_host_floor({});
  supply_east(sim);
  const Handle cow = sim.spawn(entity("cow", {25.5, 65, 8.5}));
  const Handle player = sim.spawn(invulnerable_player({17.5, 65, 8.5}));
  sim.apply(SetContents{{20, 66, 4}, {{0, {parse_item("coal"), 3}}}});
  sim.step();
  EXPECT_THAT(error_of([&] { sim.apply(DropChunks{kEast}); }), HasSubstr("a player is in it"));
  sim.apply(Teleport{player, {12.5, 65, 8.5}});
  sim.apply(Input{.entity = player, .keys = {.forward = true}, .yaw = -90});

  sim.start_recording();
  sim.apply(DropChunks{kEast});
  sim.step();
  EXPECT_THAT(sim.events().blocks, IsEmpty());
  EXPECT_FALSE(sim.find(cow));
  sim.apply(SetLoaded{kEast});
  run(sim, 40);
  EXPECT_NEAR(view(sim, player).pos().x, 15.7, 1e-6);
  EXPECT_EQ(first_difference(sim.stop_recording()), std::nullopt);

  std::array copies{reopened(sim), Simulation(sim.snapshot()), std::move(sim)};
  for (Simulation& copy : copies) {
    run(copy, 5);
    EXPECT_FALSE(copy.census().contains("cow"));
    supply_east(copy);
    run(copy, 40);
    EXPECT_THAT(copy.census(), Contains(Pair("cow", 1)));
    ASSERT_EQ(copy.contents_at({20, 65, 4}).size(), 1U);
    EXPECT_EQ(copy.contents_at({20, 65, 4})[0].stack.count, 3);
  }
  EXPECT_EQ(copies[1].hash(), copies[2].hash());
}

TEST_F(HostWorlds, ChunksThatComeAndGoLeaveNothingBehind) {
  Simulation sim = on_host_floor({});
  Simulation idle = on_host_floor({});
  for (int x = 1; x < 200; ++x) {
    sim.apply(floor_of(parse_block(x % 3 == 0 ? "hopper" : "stone_pressure_plate"), {x, 4, 0}));
    if (x % 2 == 0) sim.step();
    if (x % 2 == 0) idle.step();
    sim.apply(DropChunks{{16 * x, 0, 16 * x, 0}});
  }
  sim.step();
  idle.step();
  EXPECT_EQ(sim.hash(), idle.hash());

  // More than can be unloaded at once.
  for (int x = 1; x < 70'000; ++x) {
    sim.apply(SetSection{{x, 4, 0}, {kAir}});
    sim.apply(DropChunks{{16 * x, 0, 16 * x, 0}});
  }
  EXPECT_LT(sim.snapshot().bytes.size(), 150'000U);
}

TEST_F(HostWorlds, NoRuleBreaksOrReplacesAHostsBlock) {
  for (const BlockDef& def :
       {BlockDef{}, BlockDef{.shape = {}}, BlockDef{.shape = {{{0, 0, 0}, {1, 0.25, 1}}}}}) {
    Simulation sim = on_host_floor(def);
    const BlockState own = sim.block_at({8, 64, 8});
    sim.apply(blocks("stone", {0, 63, 0}, {15, 63, 15}));
    sim.apply(Explode{{8.5, 65.5, 8.5}, 8});
    sim.apply(block("water", {8, 65, 8}));
    sim.spawn(entity("falling_block", {2.5, 67, 2.5}));
    run(sim, 60);
    CellRange{{0, 64, 0}, {15, 64, 15}}.for_each(
        [&](const BlockPos& pos) { EXPECT_EQ(sim.block_at(pos), own); });
  }
}

TEST_F(HostWorlds, TheTreeSeesAHostsBlocksAsBedrockAndFollowsSections) {
  Simulation sim = on_host_floor({});
  const Path inside = parse_path("888_000*4_040_808");
  EXPECT_EQ(sim.blocks_of(inside), on_flat({block("bedrock", {8, 64, 8})}).blocks_of(inside));
  const Handle giant = sim.spawn(invulnerable_player({8.5, 65, 8.5}));
  sim.apply(Grow{giant});
  sim.step();
  EXPECT_EQ(view(sim, giant).space().block_at({0, 9, 0}), kAir);
  sim.apply(SetSection{{0, 9, 0}, {sim.block_at({0, 64, 0})}});
  EXPECT_EQ(name_of(view(sim, giant).space().block_at({0, 9, 0})), "bedrock");
  EXPECT_THAT(error_of([&] { sim.apply(Fill{{}, {}, sim.block_at({0, 64, 0})}, inside); }),
              HasSubstr("on this level"));
}

TEST_F(HostWorlds, SavesSnapshotsAndRecordingsKeepTheTable) {
  Simulation sim = busy_yard(3, true);
  sim.start_recording();
  run(sim, 20);
  sim.apply(floor_of(sim.block_at({3, 65, 3}), {1, 4, 0}));
  sim.apply(SetSection{{1, 0, 0}, {sim.block_at({0, 64, 0})}});
  run(sim, 20);
  EXPECT_EQ(first_difference(sim.stop_recording()), std::nullopt);

  const Box all{{-20, 0, -20}, {40, 80, 20}};
  EXPECT_EQ(reopened(sim).shapes_in(all), sim.shapes_in(all));
  Simulation resumed(sim.snapshot());
  run(sim, 40);
  run(resumed, 40);
  EXPECT_EQ(resumed.hash(), sim.hash());
}

TEST_F(HostWorlds, MistakesAreNamedAndChangeNothing) {
  const WorldPtr world = host_world();
  const auto defining = [&](const BlockDef& def) { return error_of([&] { define_block(*world, def); }); };
  EXPECT_THAT(defining({.friction = NAN}), HasSubstr("friction must be from 0.1 to 1"));
  EXPECT_THAT(defining({.shape = {{{0, 0, 0}, {1.2, 1, 1}}}}), HasSubstr("on x, a box"));
  EXPECT_THAT(defining({.shape = {{{0, 1, 0}, {1, 0.5, 1}}}}), HasSubstr("on y, a box"));
  EXPECT_THAT(error_of([] { define_block(*generate_world(Terrain::Fractal), {}); }), HasSubstr("fractal"));
  BlockState last{};
  for (int step = 0; step < 4096; ++step)
    last = define_block(*world, {.speed_factor = static_cast<float>(step) / 4096});
  EXPECT_EQ(define_block(*world, {.speed_factor = 4095.0F / 4096}), last);
  EXPECT_THAT(defining({}), HasSubstr("4096 distinct blocks"));

  Simulation sim = on_host_floor({});
  const std::uint64_t before = sim.hash();
  const auto giving = [&](const Command& command) { return error_of([&] { sim.apply(command); }); };
  EXPECT_THAT(giving(SetSection{{5, 0, 0}, {last}}), HasSubstr("has not been defined"));
  EXPECT_THAT(giving(Fill{{1, 1, 1}, {1, 1, 1}, last}), HasSubstr("has not been defined"));
  EXPECT_THAT(giving(ReplaceBlock{{1, 1, 1}, kAir, last}), HasSubstr("has not been defined"));
  EXPECT_THAT(giving(SetSection{{5, 0, 0}, {BlockState{32000}}}), HasSubstr("no block state number 32000"));
  EXPECT_THAT(giving(SetSection{{5, 0, 0}, {}}), HasSubstr("4096 blocks"));
  EXPECT_THAT(giving(SetSection{{5, 127, 0}, {kAir}}), HasSubstr("a section's y"));
  EXPECT_EQ(sim.hash(), before);
}

}  // namespace
}  // namespace mobtick::test
