// Growing, shrinking and teleporting.
#include "depths.h"

namespace mobtick::test {
namespace {

using ::testing::HasSubstr;

TEST(Travel, ShrinkingAndGrowingScaleThePositionExactly) {
  Simulation sim = in_storeys();
  const Handle marker = sim.spawn(entity("marker", {9.125, 0.75, 15.5}), parse_path("12f_a0c"));
  sim.apply(Shrink{marker});
  EXPECT_EQ(view(sim, marker).path(), parse_path("12f_a0c_90f"));
  EXPECT_EQ(view(sim, marker).pos(), (Vec3{2, 12, 8}));
  EXPECT_EQ(view(sim, marker).space().anchor(), view(sim, marker).path());
  for (int times = 0; times < 2; ++times) sim.apply(Grow{marker});
  EXPECT_EQ(view(sim, marker).path(), parse_path("12f"));
  EXPECT_EQ(view(sim, marker).pos_in_chunk(), (Vec3{10 + 9.125 / 16, 0.75 / 16, 12 + 15.5 / 16}));
}

TEST(Travel, ALoneEntityKeepsEveryBitOfItsPositionInTheChunk) {
  Simulation sim = in_storeys();
  const Vec3 pos{0.1, 1.0 / 3, 15.7};
  const Handle marker = sim.spawn(entity("marker", pos), parse_path("777*12"));
  for (const ChunkOffset offset : {ChunkOffset{1, 0, 0}, {-60000, 3, 5}, {0, 0, -1}}) {
    sim.apply(TeleportByChunks{marker, offset});
    run(sim, 5);
    EXPECT_EQ(view(sim, marker).pos_in_chunk(), pos);
  }
  EXPECT_EQ(sim.spaces().size(), 2U);
}

TEST(Travel, EveryKindOfEntityKeepsItsIdentityAndState) {
  Simulation sim = on_flat();
  Spawn player = entity("player", {0.5, 64, 0.5});
  player.health = 7;
  player.experience = 50;
  player.contents = {{3, {parse_item("diamond"), 12}}};
  player.effects = {{parse_effect("speed"), 2, 500}};
  std::vector<Handle> all{sim.spawn(player), sim.spawn(item("coal", 9, {4.5, 64, 0.5}))};
  for (const char* type : {"zombie", "cow", "arrow", "experience_orb", "tnt", "minecart"})
    all.push_back(sim.spawn(entity(type, {4.5 * static_cast<double>(all.size()), 64, 0.5})));

  const std::int32_t next_id = sim.next_id();
  for (const Handle handle : all) {
    const auto identity = [&] {
      return std::tuple(view(sim, handle).id(), view(sim, handle).uuid(), view(sim, handle).tick_count());
    };
    const auto before = identity();
    const Vec3 pos = view(sim, handle).pos();
    sim.apply(Shrink{handle});
    EXPECT_EQ(view(sim, handle).path().level(), 7);
    EXPECT_FALSE(view(sim, handle).space().is_ordinary());
    sim.apply(Grow{handle});
    EXPECT_EQ(identity(), before);
    EXPECT_EQ(view(sim, handle).pos(), pos);
    EXPECT_TRUE(view(sim, handle).space().is_ordinary());
  }
  EXPECT_EQ(sim.next_id(), next_id);
  EXPECT_EQ(sim.events_so_far().travels.size(), 2 * all.size());
  const Player back = view(sim, all[0]).as_player().value();
  EXPECT_EQ(back.health(), 7);
  EXPECT_EQ(back.level(), 4);
  EXPECT_EQ(back.inventory()[3].count, 12);
  EXPECT_EQ(back.effects(), player.effects);
  EXPECT_EQ(view(sim, all[1]).as_item()->count(), 9);
  sim.step();
  EXPECT_EQ(sim.spaces().size(), 1U);
  EXPECT_EQ(view(sim, all[6]).as_loose_block()->fuse(), 79);  // It has one turn, however often it has come.
}

TEST(Travel, APlayerStandsUnhurtOnEachLevelOfAnOrdinaryWorld) {
  Simulation sim({.game_rules = {.natural_health_regeneration = false}},
                 generate_world(Terrain::Hills, 3, 192));
  Random random(1, 0);
  for (int made = 0; made < 24; ++made) {
    const BlockPos column{random.between(0, 191), 0, random.between(0, 191)};
    sim.spawn(entity("player", {column.x + 0.5, sim.surface_at(column.x, column.z).value(), column.z + 0.5}));
  }
  std::vector<Handle> players;
  for (const Entity& each : sim.entities()) {
    players.push_back(each.handle());
    sim.apply(AddEffect{each.handle(), {parse_effect("water_breathing")}});
  }
  for (const char move : std::string_view("ssggggss")) {
    for (const Handle player : players) sim.apply(move == 's' ? Command(Shrink{player}) : Grow{player});
    run(sim, 60);
    for (const Handle player : players) {
      ASSERT_TRUE(view(sim, player).on_ground() || view(sim, player).in_water()) << view(sim, player).path();
      ASSERT_EQ(view(sim, player).as_living()->health(), 20) << view(sim, player).path();
    }
  }
  EXPECT_EQ(sim.spaces().size(), 1U);
}

TEST(Travel, LeavingTheRootOrTheWorldIsAnErrorThatChangesNothing) {
  Simulation sim = in_storeys();
  const Handle top = sim.spawn(entity("marker", {1, 2, 3}), Path());
  const Handle edge = sim.spawn(entity("marker", {1, 2, 3}), parse_path("f00*50"));
  const std::uint64_t hash = sim.hash();
  EXPECT_THAT(complaint_of([&] { sim.apply(Grow{top}); }), HasSubstr("cannot grow past"));
  EXPECT_THAT(complaint_of([&] { sim.apply(TeleportByChunks{edge, {1, 0, 0}}); }),
              HasSubstr("would leave the root"));
  EXPECT_THAT(complaint_of([&] { sim.apply(TeleportByChunks{edge, {0, INT64_MIN, 0}}); }),
              HasSubstr("would leave the root"));
  EXPECT_THAT(complaint_of([&] { sim.apply(Teleport{top, {1, 16, 3}}); }), HasSubstr("outside the world"));
  EXPECT_THAT(complaint_of([&] { sim.apply(TeleportToPath{top, {}, Vec3{16, 0, 0}}); }),
              HasSubstr("inside a chunk"));
  EXPECT_THAT(complaint_of([&] { sim.apply(block("stone", {-1, 0, 0}), parse_path("000")); }),
              HasSubstr("outside the world"));
  EXPECT_THAT(complaint_of([&] { sim.apply(Remove{top}, Path()); }), HasSubstr("takes no chunk"));
  EXPECT_EQ(sim.hash(), hash);

  Simulation yard({}, generate_world(Terrain::Flat, 0, 20));
  const Handle cow = yard.spawn(entity("cow", {8.5, 64, 8.5}));
  EXPECT_THAT(complaint_of([&] { yard.apply(TeleportByChunks{cow, {1, 0, 0}}); }),
              HasSubstr("outside the world"));
  EXPECT_THAT(complaint_of([&] { yard.apply(TeleportToPath{cow, parse_path("123*9")}); }),
              HasSubstr("outside the world"));
  EXPECT_THAT(complaint_of([&] { yard.apply(TeleportToPath{cow, parse_path("123")}); }),
              HasSubstr("outside the world"));
}

TEST(Travel, RoundingNeverTakesOneIntoTheNextChunk) {
  const double edge = std::nextafter(16.0, 0.0);
  Simulation sim = in_storeys();
  for (const ChunkOffset offset : {ChunkOffset{5, 0, 0}, {-60000, 90, 3}, {-2, -1, 1}}) {
    const Path there = moved_by(sim.anchor(), offset);
    const Handle stepper = sim.spawn(entity("marker", {edge, edge, edge}));
    sim.apply(TeleportByChunks{stepper, offset});
    EXPECT_EQ(view(sim, stepper).path(), there);
    const Handle jumper = sim.spawn(entity("marker", {}));
    sim.apply(TeleportToPath{jumper, there, Vec3{edge, edge, edge}});
    EXPECT_EQ(view(sim, jumper).path(), there);
  }
}

TEST(Travel, OneThatOutgrowsASmallWorldCanShrinkBackIntoIt) {
  for (const int size : {1, 20, 300}) {
    Simulation sim({}, generate_world(Terrain::Flat, 0, size));
    const Handle player = sim.spawn(entity("player", {0.5, 64, 0.5}));
    for (int times = 0; times < 3; ++times) sim.apply(Grow{player});
    for (int times = 0; times < 3; ++times) sim.apply(Shrink{player});
    const Entity back = view(sim, player);
    EXPECT_TRUE(back.space().is_ordinary());
    EXPECT_LT(std::max(back.pos().x, back.pos().z), size);
  }
}

TEST(Travel, WhatATeleportHookAsksForTheTravellerFollowsIt) {
  SimulationDef def;
  def.hooks[parse_entity_type("cow")].teleport = [](const HookCall& call, const Vec3& /*to*/) {
    call.then.emplace_back(Damage{call.self.handle(), 3});
    call.then.emplace_back(item("leather", 1, call.self.pos()));
    return true;
  };
  Simulation sim = on_flat({}, def);
  const Handle cow = sim.spawn(entity("cow", {8.5, 64, 8.5}));
  EXPECT_THAT(sim.apply(Shrink{cow}), ::testing::IsEmpty());
  EXPECT_EQ(view(sim, cow).as_living()->health(), 7);
  EXPECT_EQ(sim.entities_in({{0, 60, 0}, {16, 70, 16}}).size(), 1U);
}

TEST(Travel, NothingWalksOrFliesOutOfTheRoot) {
  Simulation sim = in_storeys("");
  const Handle walker = sim.spawn(entity("player", {8, 1, 8}));
  sim.apply(Input{walker, {.forward = true}});
  Spawn ghost = entity("player", {8, 8, 8}, {0, 40, 0});
  ghost.game_mode = GameMode::Spectator;
  const Handle flyer = sim.spawn(ghost);
  run(sim, 120);
  EXPECT_NEAR(view(sim, walker).pos().z, 15.7, 1e-6);
  EXPECT_LT(view(sim, flyer).pos().y, 16);
}

TEST(Travel, OneThatAHookAsksForWaitsForTheEndOfTheTick) {
  SimulationDef def;
  std::vector<int> levels;
  def.hooks[parse_entity_type("cow")].tick = [&](const HookCall& call) {
    levels.push_back(call.simulation.anchor().level());
    EXPECT_EQ(call.simulation.entities().size(), 1U);
    call.then.emplace_back(Grow{call.self.handle()});
  };
  Simulation sim = in_storeys("888*2", def);
  sim.spawn(entity("cow", {8, 1, 8}));
  sim.spawn(entity("pig", {8, 1, 8}), parse_path("888*9"));
  run(sim, 3);
  EXPECT_EQ(levels, (std::vector{2, 1, 0}));
  EXPECT_THAT(sim.events().refusals, ::testing::ElementsAre(HasSubstr("cannot grow past")));
}

TEST(Travel, APlayerRespawnsOnTheLevelOfTheirBedOrTheirStart) {
  Simulation sim = on_flat();
  const Handle player = sim.spawn(entity("player", {3.5, 64, 3.5}));
  const auto die_and_respawn = [&] {
    sim.apply(Shrink{player});
    run(sim, 25);
    sim.apply(Damage{player, 100});
    sim.step();
    EXPECT_EQ(sim.events().deaths.size(), 1U);
    sim.apply(Respawn{player});
  };
  die_and_respawn();
  EXPECT_TRUE(view(sim, player).space().is_ordinary());
  EXPECT_EQ(view(sim, player).pos(), (Vec3{3.5, 64, 3.5}));

  sim.apply(Shrink{player});
  const Path bedroom = view(sim, player).path();
  sim.apply(block("red_bed[part=head]", {9, 0, 8}), bedroom);
  sim.apply(UseBlock{player, {9, 0, 8}});
  die_and_respawn();
  EXPECT_EQ(view(sim, player).path(), bedroom);
  EXPECT_EQ(cell_of(view(sim, player).pos_in_chunk()), (BlockPos{9, 0, 8}));

  sim.apply(block("air", {9, 0, 8}), bedroom);
  die_and_respawn();
  EXPECT_TRUE(view(sim, player).space().is_ordinary());
}

/// The player's and the zombie's places on each tick, from the corner of `start`; and the player's health at
/// the end.
std::pair<std::vector<Vec3>, float> hunt_in(Simulation sim, const Path& start) {
  sim.apply(blocks("stone", {-40, 0, -40}, {100, 0, 40}), start);
  sim.apply(blocks("air", {-40, 1, -40}, {100, 15, 40}), start);
  sim.apply(blocks("cobblestone", {12, 1, -4}, {12, 3, 5}), start);
  const Handle player = sim.spawn(entity("player", {14.5, 1, 8.5}), start);
  const Handle zombie = sim.spawn(entity("zombie", {-6.5, 1, -2.5}), start);
  std::vector<Vec3> places;
  for (int tick = 0; tick < 600; ++tick) {
    sim.apply(Input{player, {.forward = tick < 100}, -90});
    sim.step();
    for (const Handle each : {player, zombie}) places.push_back(view(sim, each).pos());
  }
  return {places, view(sim, player).as_living()->health()};
}

TEST(Travel, AZombieHuntsAPlayerAThousandLevelsDownJustAsOnLevelSix) {
  const SimulationDef night{.time = 18000};
  const auto [places, health] = hunt_in(Simulation(night), parse_path("888_000*5"));
  EXPECT_LT(health, 20);
  EXPECT_GT(places[places.size() - 2].x, 32);
  // The second crosses borders whose carries go all the way to the root.
  for (const char* path : {"5a3*1000", "778_ff0*999"}) {
    const auto [deep_places, deep_health] = hunt_in(in_storeys("888", night), parse_path(path));
    EXPECT_EQ(std::ranges::mismatch(places, deep_places).in1 - places.begin(), std::ssize(places)) << path;
    EXPECT_EQ(deep_health, health);
  }
}

}  // namespace
}  // namespace mobtick::test
