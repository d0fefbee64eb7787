// What is near each other on one level is in one space, and levels follow each other's blocks.
#include "depths.h"

namespace mobtick::test {
namespace {

bool share_a_space(const Simulation& sim, Handle one, Handle other) {
  return &view(sim, one).space() == &view(sim, other).space();
}

TEST(Spaces, EntitiesMeetOnlyOnTheirOwnLevel) {
  Simulation sim = on_flat({}, {.time = 18000});
  const Handle player = sim.spawn(entity("player", {8.5, 64, 8.5}));
  const Handle zombie = sim.spawn(entity("zombie", {8.5, 64, 20.5}));
  run(sim, 40);
  ASSERT_EQ(view(sim, zombie).as_mob()->attack_target(), player);
  sim.apply(Shrink{player});
  EXPECT_THAT(complaint_of([&] { sim.apply(Attack{zombie, player}); }),
              ::testing::HasSubstr("on another level"));
  run(sim, 200);
  EXPECT_FALSE(view(sim, zombie).as_mob()->attack_target());
  EXPECT_EQ(view(sim, player).as_living()->health(), 20);
  EXPECT_EQ(sim.entities().size(), 2U);
  EXPECT_EQ(sim.entities_in({{-99, -99, -99}, {99, 99, 99}}).size(), 1U);
  EXPECT_EQ(view(sim, player).space().entities().size(), 1U);

  const FrameReader::Pin frame = sim.frames().latest();
  for (const EntityFrame& each : frame->entities)
    EXPECT_EQ(frame->anchors.at(each.space), view(sim, each.handle).space().anchor());
}

TEST(Spaces, NeighboursMeetWhereverTheyArrive) {
  const Path first = parse_path("777*30");
  // Round the edge of the first space, and of those that are made beside it.
  for (const ChunkOffset edge :
       {ChunkOffset{65536, 0, 0}, {0, 0, -65537}, {131073, 0, 0}, {-65537, 96, 65536}}) {
    Simulation sim = in_storeys("888", {.time = 18000});
    sim.spawn(entity("marker", {}), first);
    sim.spawn(entity("marker", {}), moved_by(first, {65537, 0, 50}));
    const Handle player = sim.spawn(entity("player", {12.5, 1, 8.5}), moved_by(first, edge));
    const Handle zombie =
        sim.spawn(entity("zombie", {3.5, 1, 8.5}), moved_by(moved_by(first, edge), {1, 0, 1}));
    run(sim, 300);
    EXPECT_TRUE(share_a_space(sim, player, zombie));
    EXPECT_LT(view(sim, player).as_living()->health(), 20) << edge.x;
  }
}

TEST(Spaces, AGroupFallsTogetherForEver) {
  SimulationDef def;
  for (const char* block : {"air", "cave_air"})
    def.tree.generators[block] = {"nothing", [](const Opening&, ChunkBlocks&) {}, 1};
  Simulation sim(def, fractal_world(0, parse_path("888*20")));
  Simulation plain;
  const Handle cow = sim.spawn(entity("cow", {0.5, 0, 0.5}));
  const Handle player = sim.spawn(entity("player", {4.5, 3, 0.5}));
  const Handle reference = plain.spawn(entity("player", {4.5, 100'000, 0.5}));
  int moves = 0;
  for (int tick = 0; tick < 1500; ++tick) {
    sim.step();
    plain.step();
    moves += static_cast<int>(sim.events().travels.size());
    ASSERT_TRUE(share_a_space(sim, cow, player)) << tick;
    ASSERT_GT(view(sim, player).pos().y, -2032);
  }
  EXPECT_EQ(moves, 6);
  const double fallen = 16.0 * static_cast<double>(sim.anchor().offset_to(view(sim, player).path())->y) +
                        view(sim, player).pos_in_chunk().y - 3;
  EXPECT_NEAR(fallen, view(plain, reference).pos().y - 100'000, 1e-6);
  EXPECT_EQ(sim.spaces().size(), 2U);
}

TEST(Spaces, GroupsThatStrayTheSameWayShareOneNewSpace) {
  Simulation sim = in_storeys("888*20");
  for (int group = 0; group < 40; ++group) {
    sim.spawn(entity("marker", {1000.0 * group, -1600, 0}));
    if (group % 10 == 9) run(sim, 4);
  }
  EXPECT_TRUE(sim.entities_in({{-1e5, -1e5, -1e5}, {1e5, 1e5, 1e5}}).empty());
  EXPECT_EQ(sim.spaces().size(), 2U);
}

TEST(Spaces, WhereTwoOverlapANewcomerJoinsItsNeighboursAtOnce) {
  for (const int crowd : {1, 2000}) {
    Simulation sim = in_storeys();
    const Path low = parse_path("777*30");
    const Path middle = moved_by(low, {0, 75, 0});
    const Handle loner = sim.spawn(entity("marker", {}), low);
    const Path high = moved_by(low, {0, 150, 0});
    Handle member;
    for (int made = 0; made < crowd; ++made) member = sim.spawn(entity("marker", {0, -75 * 16, 0}), high);
    run(sim, 4);
    ASSERT_FALSE(share_a_space(sim, loner, member));
    EXPECT_TRUE(share_a_space(sim, sim.spawn(entity("marker", {}), middle), member));
    EXPECT_TRUE(share_a_space(sim, sim.spawn(entity("marker", {}), moved_by(low, {0, 90, 0})), member));
    sim.apply(Teleport{loner, {0, 55 * 16, 0}});
    EXPECT_TRUE(share_a_space(sim, sim.spawn(entity("marker", {}), moved_by(low, {0, 56, 0})), loner));
  }
}

TEST(Spaces, OneThatIsKeptOnlyForItsEventsIsKeptAfterASnapshotToo) {
  Simulation sim = in_storeys();
  const Path chunk = parse_path("123*9");
  sim.apply(Explode{{8, 8, 8}, 1}, chunk);
  Simulation resumed(sim.snapshot(), with_storeys());
  for (Simulation* each : {&sim, &resumed}) {
    each->step();
    const Handle cow = each->spawn(entity("cow", {8, 1, 8}), moved_by(chunk, {1, 0, 0}));
    EXPECT_EQ(view(*each, cow).space().anchor(), chunk);
  }
}

TEST(Spaces, AMachineGoesOnWhenItsGroupMovesToAnotherSpace) {
  Simulation sim = in_storeys();
  const Path edge = moved_by(sim.anchor(), {0, 96, 0});
  const Handle keeper = sim.spawn(entity("marker", {8, 8, 8}), edge);
  sim.apply(block("chest", {1, 1, 1}), edge);
  sim.apply(block("hopper", {1, 2, 1}), edge);
  sim.apply(SetContents{{1, 2, 1}, {{0, {parse_item("coal"), 20}}}}, edge);
  run(sim, 20);
  sim.spawn(entity("marker", {}), moved_by(edge, {0, 1, 0}));
  run(sim, 60);
  const Entity marker = view(sim, keeper);
  ASSERT_NE(marker.space().anchor(), sim.anchor());
  EXPECT_EQ(marker.space().contents_at(cell_of(marker.pos()) - BlockPos{7, 7, 7})[0].stack.count, 10);
}

TEST(Spaces, AnInsideFollowsItsBlockUntilItIsChangedItself) {
  Simulation sim = on_flat();
  const Handle stack = sim.spawn(item("coal", 1, {3.5, 64, 3.5}));
  for (int times = 0; times < 3; ++times) sim.apply(Shrink{stack});
  run(sim, 60);
  ASSERT_TRUE(view(sim, stack).on_ground());
  const Path dug = moved_by(view(sim, stack).path(), {5, -1, 0});
  sim.apply(block("gold_block", {1, 1, 1}), dug);
  const ChunkBlocks kept = sim.blocks_of(dug);

  sim.apply(block("air", {3, 63, 3}));
  run(sim, 20);
  EXPECT_LT(view(sim, stack).pos().y, -2);
  EXPECT_THAT(sim.blocks_of(moved_by(dug, {1, 0, 0})), ::testing::Each(kAir));
  EXPECT_EQ(sim.blocks_of(dug), kept);
}

TEST(Spaces, TheLevelAboveAnOrdinaryWorldSumsItUpAsItIsNow) {
  Simulation sim = on_flat();
  const Handle stack = sim.spawn(item("coal", 1, {24, 64, 24}));
  sim.apply(Grow{stack});
  run(sim, 30);
  EXPECT_EQ(view(sim, stack).pos_in_chunk(), (Vec3{1.5, 4, 1.5}));
  sim.apply(blocks("air", {16, 48, 16}, {31, 63, 31}));
  run(sim, 30);
  EXPECT_EQ(view(sim, stack).pos_in_chunk(), (Vec3{1.5, 3, 1.5}));
  EXPECT_THAT(complaint_of([&] { sim.apply(block("stone", {0, 9, 0}), view(sim, stack).path()); }),
              ::testing::HasSubstr("cannot be changed"));
  sim.apply(Explode{{8, 4, 8}}, view(sim, stack).path());
  EXPECT_NE(view(sim, stack).space().block_at({8, 3, 8}), kAir);
}

TEST(Spaces, TheAreasOfAdvancementsAreInTheHomeSpace) {
  const Criterion near_origin{
      .name = "there", .trigger = Trigger::Location, .area = {{0, 0, 0}, {16, 16, 16}}};
  Simulation sim = in_storeys("888*6", {.advancements = {{.id = "visit", .criteria = {near_origin}}}});
  const Handle player = sim.spawn(entity("player", {8, 1, 8}), parse_path("123*9"));
  sim.step();
  EXPECT_TRUE(sim.events().advancements.empty());
  sim.apply(TeleportToPath{player, sim.anchor()});
  sim.step();
  EXPECT_EQ(sim.events().advancements.size(), 1U);
}

TEST(Spaces, EachHasItsOwnBlockEventsAndHomeHasAllDeaths) {
  Simulation sim = in_storeys();
  const Path deep = parse_path("123*12");
  const Handle cow = sim.spawn(entity("cow", {8, 1, 8}), deep);
  sim.apply(Explode{{8, 1, 8}}, deep);
  sim.step();
  EXPECT_EQ(sim.events().deaths.at(0).victim.handle, cow);
  EXPECT_TRUE(sim.events().blocks.empty());
  EXPECT_FALSE(view(sim, cow).space().events().blocks.empty());
  EXPECT_EQ(block_in(sim, deep, {8, 0, 8}), kAir);
}

}  // namespace
}  // namespace mobtick::test
