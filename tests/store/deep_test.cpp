// What a save keeps of the other levels of the tree.
#include "folder.h"
#include "store/summary.h"
#include "village.h"

namespace mobtick::test {
namespace {

using ::testing::UnorderedElementsAreArray;

class DeepSaves : public InFolder {
 public:
  /// Leaves Alex in `chunk`, in a room with a chest, a sitting wolf and a stack of gold.
  void furnish(const Path& chunk) {
    Spawn player = invulnerable_player({8.5, 1, 8.5});
    player.uuid = kAlex;
    alex = sim.spawn(player, chunk);
    sim.apply(blocks("bricks", {0, 0, 0}, {15, 15, 15}), chunk);
    sim.apply(blocks("air", {1, 1, 1}, {14, 14, 14}), chunk);
    sim.apply(block("chest", {2, 1, 2}), chunk);
    sim.apply(SetContents{{2, 1, 2}, {{7, old_sword()}}}, chunk);
    Spawn wolf = entity("wolf", {4.3, 1, 12.7});
    wolf.uuid = kRex;
    wolf.owner = kAlex;
    wolf.sitting = true;
    Spawn gold = item("gold_ingot", 9, {12.1, 1, 2.9});
    for (Spawn* spawn : {&wolf, &gold}) {
      spawn->presence = Presence::Passing;
      sim.spawn(*spawn, chunk);
    }
    run(sim, 3);
  }

  static void expect_furnished(const Simulation& found, const Path& chunk) {
    EXPECT_THAT(found.census(), ElementsAre(Pair("item", 1), Pair("player", 1), Pair("wolf", 1)));
    const Mob wolf = entity_with(found, kRex).as_mob().value();
    EXPECT_TRUE(wolf.path() == chunk);
    EXPECT_NEAR(wolf.pos_in_chunk().z, 12.7, 1e-9);
    EXPECT_EQ(wolf.tamer(), kAlex);
    const BlockPos corner = cell_of(wolf.pos()) - cell_of(wolf.pos_in_chunk());
    EXPECT_EQ(wolf.space().block_at(corner), parse_block("bricks"));
    EXPECT_TRUE(std::ranges::equal(wolf.space().contents_at(corner + BlockPos{2, 1, 2}),
                                   std::array{StoredStack{7, old_sword()}}));
  }

  const Path depths = parse_path("888_000*5_7a3*994");
  const Path elsewhere = parse_path("888_000*5_222*4");
  Simulation sim{{.threads = 1, .tree = {.radii = {1}}}, generate_world(Terrain::Flat)};
  Handle alex;
};

TEST_F(DeepSaves, KeepARoomAThousandLevelsDown) {
  furnish(depths);
  Simulation back = reopened(sim, sim.def());
  EXPECT_THAT(properties_of(back), UnorderedElementsAreArray(properties_of(sim)));
  run(back, 3);
  expect_furnished(back, depths);
  EXPECT_EQ(summarise_stored(file).deepest_level, 1000);
}

TEST_F(DeepSaves, KeepAReleasedRoomThroughSeveralLives) {
  furnish(depths);
  const ChunkBlocks room = sim.blocks_of(depths);
  sim.apply(TeleportToPath{alex, elsewhere});
  run(sim, 60);
  ASSERT_EQ(sim.open_chunks(1000), 0);
  for (int life = 0; life < 3; ++life) {
    sim = reopened(sim, sim.def());
    run(sim, 2);
    EXPECT_THAT(sim.census(), ElementsAre(Pair("player", 1)));
  }
  const StoredSummary summary = summarise_stored(file);
  EXPECT_THAT(summary.entities, ElementsAre(Pair("item", 1), Pair("player", 1), Pair("wolf", 1)));
  EXPECT_EQ(summary.changed_chunks, 1);
  EXPECT_EQ(summary.containers, 1);
  EXPECT_TRUE(sim.blocks_of(depths) == room);

  sim.apply(TeleportToPath{entity_with(sim, kAlex).handle(), depths, Vec3{8.5, 1, 8.5}});
  run(sim, 5);
  expect_furnished(sim, depths);
}

TEST_F(DeepSaves, KeepAFractalAndItsHome) {
  Path home = usual_fractal_home();
  home.descend(Step{0x345});
  sim = Simulation(sim.def(), fractal_world(11, home));
  furnish(home);
  Simulation back = reopened(sim, sim.def());
  EXPECT_TRUE(back.anchor() == home);
  EXPECT_THAT(properties_of(back), UnorderedElementsAreArray(properties_of(sim)));
  run(back, 3);
  expect_furnished(back, home);
  for (const Path& chunk : {Path(), usual_fractal_home(), depths})
    EXPECT_TRUE(back.blocks_of(chunk) == sim.blocks_of(chunk));
}

TEST_F(DeepSaves, LoseNoTravellerWheneverTheyAreMade) {
  furnish(depths);
  Random random(6, 0);
  for (int round = 0; round < 25; ++round) {
    const Handle player = entity_with(sim, kAlex).handle();
    const std::array<Command, 4> moves{Shrink{player}, Grow{player}, TeleportByChunks{player, {2, 0, -1}},
                                       TeleportToPath{player, depths, Vec3{8.5, 1, 8.5}}};
    sim.apply(moves[random.below(moves.size())]);
    run(sim, random.between(0, 12));
    sim = reopened(sim, sim.def());
    ASSERT_THAT(summarise_stored(file).entities,
                ElementsAre(Pair("item", 1), Pair("player", 1), Pair("wolf", 1)));
  }
}

TEST_F(DeepSaves, KeepGiantsAndWhatIsFarApartOnOneLevel) {
  for (const char* chunk : {"", "888", "888_000*4", "888_000*5_fff*3", "778_456*8", "888_000*5_7a3*50_000"}) {
    Spawn cow = entity("cow", {8.25, 8, 8.75});
    cow.no_gravity = true;
    sim.spawn(cow, parse_path(chunk));
  }
  sim = reopened(sim, sim.def());
  const std::vector<std::string> before = properties_of(sim);
  EXPECT_EQ(before.size(), 6U);
  EXPECT_THAT(properties_of(reopened(sim, sim.def())), UnorderedElementsAreArray(before));
  for (const Entity& cow : sim.entities()) EXPECT_EQ(cow.pos_in_chunk(), (Vec3{8.25, 8, 8.75}));
}

TEST_F(DeepSaves, LetMachinesGoOnAfterTheyWereReleasedAndSaved) {
  furnish(depths);
  sim.apply(block("hopper", {2, 2, 2}), depths);
  sim.apply(SetContents{{2, 2, 2}, {{0, stack("coal", 6)}}}, depths);
  sim.apply(block("water", {10, 5, 10}), depths);
  run(sim, 2);
  sim = reopened(sim, sim.def());
  sim.apply(TeleportToPath{entity_with(sim, kAlex).handle(), elsewhere});
  run(sim, 22);
  sim = reopened(sim, sim.def());
  ASSERT_EQ(sim.blocks_of(depths)[index_in_chunk({6, 1, 10})], kAir);

  sim.apply(TeleportToPath{entity_with(sim, kAlex).handle(), depths, Vec3{1.5, 1, 14.5}});
  run(sim, 60);
  EXPECT_EQ(name_of(sim.blocks_of(depths)[index_in_chunk({6, 1, 10})]), "water");
  const Entity player = entity_with(sim, kAlex);
  const BlockPos corner = cell_of(player.pos()) - cell_of(player.pos_in_chunk());
  EXPECT_THAT(player.space().contents_at(corner + BlockPos{2, 1, 2}),
              Contains(StoredStack{0, stack("coal", 6)}));
}

TEST_F(DeepSaves, OpenOnlyWithTheSameGenerators) {
  const auto with_generator = [](const std::string& name) {
    SimulationDef def{.threads = 1};
    def.tree.generators["stone"] = {
        name, [](const Opening&, ChunkBlocks& inside) { inside[0] = parse_block("tuff"); }};
    return def;
  };
  sim = on_flat({}, with_generator("caves-1"));
  EXPECT_EQ(error_of([&] { reopened(sim, with_generator("caves-1")); }), "");
  EXPECT_THAT(error_of([&] { open_from(file); }), AllOf(HasSubstr("caves-1"), HasSubstr("stone")));
  EXPECT_THAT(error_of([&] { open_from(file, with_generator("caves-2")); }), HasSubstr("caves-1"));
}

}  // namespace
}  // namespace mobtick::test
