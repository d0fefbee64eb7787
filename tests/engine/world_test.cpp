#include <map>
#include <set>

#include <gmock/gmock.h>

#include "core/cells.h"
#include "core/hash.h"
#include "core/ray.h"
#include "data/blocks.h"
#include "scenes.h"
#include "world/section.h"

namespace mobtick::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string text_at(const Simulation& sim, const BlockPos& pos) { return to_string(sim.block_at(pos)); }

TEST(Section, KeepsBlocksAndTraitsThroughEveryPaletteWidth) {
  for (const std::uint32_t variety : {2U, 4U, 17U, 300U, 29873U}) {
    Random random(variety, 0);
    Section section;
    Section::Blocks expected{};
    for (int change = 0; change < 6000; ++change) {
      const int index = random.between(0, Section::kBlocks - 1);
      expected[index] = static_cast<BlockState>(random.below(variety) * 7 % 29873);
      section.set(index, expected[index]);
    }
    ASSERT_EQ(section.unpack(), expected);
    for (int index = 0; index < Section::kBlocks; ++index) {
      ASSERT_EQ(section.traits(index, index >> 4) >> (index >> 8) * 4 & kAllTraits,
                physics_of(expected[index]).traits);
    }
  }
}

TEST(World, RandomFillsMatchAPlainMap) {
  Random random(5, 0);
  std::vector<Fill> fills;
  std::map<BlockPos, BlockState> expected;
  for (int i = 0; i < 12; ++i) {
    const auto corner = [&] {
      return BlockPos{random.between(-18, 18), random.between(-18, 18), random.between(-18, 18)};
    };
    fills.push_back({corner(), corner(), static_cast<BlockState>(random.below(9))});
    CellRange::between(fills.back().from, fills.back().to).for_each([&](BlockPos pos) {
      expected[pos] = fills.back().block;
    });
  }
  const Simulation sim = in_void(fills);
  CellRange{{-20, -20, -20}, {20, 20, 20}}.for_each([&](BlockPos pos) {
    const auto found = expected.find(pos);
    ASSERT_EQ(sim.block_at(pos), found == expected.end() ? kAir : found->second) << pos;
  });
}

TEST(World, ChangingOneFlatChunkLeavesTheOthers) {
  const Simulation sim = on_flat({block("air", {0, 63, 0})});
  EXPECT_EQ(sim.surface_at(0, 0), 63);
  EXPECT_EQ(sim.surface_at(16, 0), 64);
  EXPECT_EQ(sim.surface_at(-2'000'000, 9'000'000), 64);
  EXPECT_EQ(name_of(sim.block_at({5, -64, 5})), "bedrock");
}

TEST(World, ItsBorderStopsEntitiesAtAnyHeight) {
  Simulation sim({}, generate_world(Terrain::Flat, 0, 21));
  const Handle east = sim.spawn(item("dirt", 1, {10, 3000, 10}, {50, 0, 0}));
  const Handle north = sim.spawn(item("dirt", 1, {10, 70, 10}, {0, 0, -50}));
  sim.step();
  EXPECT_EQ(view(sim, east).pos().x, 20.875);
  EXPECT_EQ(view(sim, north).pos().z, 0.125);
  EXPECT_EQ(sim.surface_at(21, 0), std::nullopt);
  EXPECT_THROW(sim.spawn(entity("cow", {21.5, 64, 0})), InputError);
  EXPECT_THROW(sim.apply(blocks("stone", {0, 64, 0}, {21, 64, 0})), InputError);
}

TEST(World, NothingStandsOnOrSlipsThroughItsBorder) {
  Simulation sim({}, generate_world(Terrain::Flat, 0, 32));
  const Handle faller = sim.spawn(entity("zombie", {0, 80, 31.9}));
  const Handle teleported = sim.spawn(entity("iron_golem", {9, 64, 9}));
  sim.apply(Teleport{teleported, {31.5, 90, 0}});
  sim.spawn(item("dirt", 1, {1, 50, 8}, {-3, 0, 0}));
  sim.spawn(entity("vex", {2, 70, 2}, {-1, 0, -1}));
  run(sim, 100);
  EXPECT_EQ(view(sim, faller).pos().y, 64);
  EXPECT_EQ(view(sim, teleported).pos().y, 64);
  for (const Entity& each : sim.entities()) {
    EXPECT_GE(std::min(each.box().min.x, each.box().min.z), -1e-6) << name_of(each.type());
    EXPECT_LE(std::max(each.box().max.x, each.box().max.z), 32 + 1e-6) << name_of(each.type());
  }
}

TEST(World, AbsurdFillsAreRefusedAndChangeNothing) {
  EXPECT_THROW(in_void({blocks("stone", {-1'000'000, 0, -1'000'000}, {1'000'000, 0, 1'000'000})}),
               InputError);
  EXPECT_THROW(in_void({block("stone", {0, 5000, 0})}), InputError);
  Simulation sim;
  EXPECT_THROW(sim.apply(blocks("stone", {0, 0, 0}, {999, 99, 999})), InputError);
  EXPECT_EQ(sim.hash(), Simulation().hash());
}

TEST(Hills, HaveReliefCliffsPondsAndTrees) {
  const Simulation sim({}, generate_world(Terrain::Hills, 3));
  std::set<double> heights;
  std::map<std::string_view, int> tops;
  int cliffs = 0;
  for (int z = -160; z < 160; ++z) {
    for (int x = -160; x < 160; ++x) {
      const double height = sim.surface_at(x, z).value();
      const BlockPos above{x, static_cast<int>(height), z};
      const std::string_view top = name_of(sim.block_at(above.below()));
      ++tops[name_of(sim.block_at(above)) == "water" ? "water" : top];
      if (top != "grass_block") continue;
      heights.insert(height);
      if (sim.surface_at(x + 1, z) < height - 3) ++cliffs;
    }
  }
  EXPECT_GT(heights.size(), 20U);
  EXPECT_GT(cliffs, 100);
  EXPECT_GT(tops["water"], 1000);
  EXPECT_GT(tops["oak_leaves"], 1000);
  EXPECT_GT(tops["grass_block"], 60000);
}

TEST(Hills, DependOnTheSeedAndNotOnTheOrderOfVisits) {
  const Simulation first({}, generate_world(Terrain::Hills, 3));
  const Simulation again({}, generate_world(Terrain::Hills, 3));
  const Simulation other({}, generate_world(Terrain::Hills, 4));
  for (int x = 99; x >= 0; --x) again.surface_at(x, x);
  int differences = 0;
  for (int x = 0; x < 100; ++x) {
    EXPECT_EQ(first.surface_at(x, x), again.surface_at(x, x));
    if (first.surface_at(x, x) != other.surface_at(x, x)) ++differences;
  }
  EXPECT_GT(differences, 50);
}

TEST(Joins, FencesJoinTheFinishedWorldUnlessTheirSidesAreGiven) {
  Fill lone = block("oak_fence", {2, 0, 0});
  lone.join = false;
  const Simulation sim = in_void({blocks("oak_fence", {0, 0, 0}, {2, 0, 0}), lone, block("stone", {0, 0, -1}),
                                  block("melon", {0, 0, 1}), block("nether_brick_fence", {-1, 0, 0})});
  EXPECT_EQ(text_at(sim, {0, 0, 0}),
            "oak_fence[east=true,north=true,south=false,waterlogged=false,west=false]");
  EXPECT_EQ(sim.block_at({2, 0, 0}), parse_block("oak_fence"));
}

TEST(Joins, WallsHavePostsOnlyWhereTheyTurnOrEnd) {
  const Simulation sim = in_void({blocks("cobblestone_wall", {0, 0, 0}, {3, 0, 0}), block("stone", {2, 1, 0}),
                                  block("glass_pane", {4, 0, 0})});
  EXPECT_THAT(text_at(sim, {0, 0, 0}), HasSubstr("east=low,north=none,south=none,up=true"));
  EXPECT_THAT(text_at(sim, {1, 0, 0}), HasSubstr("up=false"));
  EXPECT_THAT(text_at(sim, {2, 0, 0}), HasSubstr("east=tall"));
  EXPECT_THAT(text_at(sim, {4, 0, 0}), HasSubstr("west=true"));
}

TEST(Joins, NeighboursReactToAChangeWhileRunning) {
  Simulation sim = in_void({blocks("oak_fence", {0, 0, 0}, {1, 0, 0})});
  sim.apply(blocks("air", {1, 0, 0}, {2, 0, 0}));
  sim.step();
  const std::vector<BlockChange>& changes = sim.events().blocks;
  ASSERT_EQ(changes.size(), 2U);
  EXPECT_EQ(changes[0].pos, (BlockPos{1, 0, 0}));
  EXPECT_EQ(changes[1].block, parse_block("oak_fence"));
  sim.step();
  EXPECT_TRUE(sim.events().blocks.empty());
}

TEST(Shapes, TallAndOverhangingOnesAreFoundFromTheNextCell) {
  const Simulation sim =
      in_void({block("oak_fence", {0, 0, 0}), block("piston[extended=true,facing=east]", {5, 0, 0}),
               block("piston_head[facing=east]", {6, 0, 0})});
  EXPECT_EQ(sim.shapes_in({{0, 1.2, 0}, {0.9, 1.9, 0.9}}).size(), 1U);
  EXPECT_EQ(sim.shapes_in({{5.8, 0.4, 0.4}, {5.9, 0.6, 0.6}}).size(), 1U);
}

TEST(Shapes, BambooStandsWhereItsPositionPutsIt) {
  const Simulation sim = in_void({blocks("bamboo", {0, 0, 0}, {15, 0, 0})});
  EXPECT_THAT(sim.shapes_in({{0, 0, 0}, {1, 1, 1}}),
              ElementsAre(Box{{0.15625, 0, 0.15625}, {0.34375, 1, 0.34375}}));
  std::set<double> offsets;
  for (const Box& stem : sim.shapes_in({{0, 0, 0}, {16, 1, 1}})) offsets.insert(stem.min.z);
  EXPECT_GT(offsets.size(), 4U);
}

TEST(Raycast, MeetsTheTrueShape) {
  const Simulation sim = on_flat({block("oak_slab", {3, 64, 0})});
  const BlockHit hit = sim.raycast_blocks({3.5, 70, 0.5}, {3.5, 60, 0.5}).value();
  EXPECT_EQ(hit.block, (BlockPos{3, 64, 0}));
  EXPECT_EQ(hit.point, (Vec3{3.5, 64.5, 0.5}));
  EXPECT_EQ(hit.normal, (BlockPos{0, 1, 0}));
  EXPECT_FALSE(sim.raycast_blocks({0, 64.75, 0.5}, {9, 64.75, 0.5}));
  EXPECT_FALSE(sim.raycast_blocks({0.5, 64, 0.5}, {0.5, 70, 0.5}));
  EXPECT_THROW(sim.raycast_blocks({}, {NAN, 0, 0}), InputError);
}

TEST(Raycast, FindsTheNearestOfAllShapes) {
  Random random(9, 0);
  std::vector<Fill> fills(40);
  for (Fill& fill : fills) fill = random_fill(random);
  const Simulation sim = in_void(fills);
  const std::vector<Box> shapes = sim.shapes_in(CellRange{kYardFrom, kYardTo}.grown({6, 6, 6}).box());
  for (int i = 0; i < 500; ++i) {
    const Vec3 from = random_point(random);
    const Vec3 along = random_point(random) - from;
    double nearest = 2;
    for (const Box& shape : shapes) {
      if (const auto entry = enter_box(from, along, shape)) nearest = std::min(nearest, entry->fraction);
    }
    const std::optional<BlockHit> hit = sim.raycast_blocks(from, from + along);
    ASSERT_EQ(hit.has_value(), nearest <= 1);
    if (!hit) continue;
    ASSERT_NEAR((hit->point - from).length(), nearest * along.length(), 1e-9);
  }
}

// Saves leave out what is generated. The names stand in for the numbers, which change with the game.
TEST(Generators, NeverChange) {
  const auto hash_of_terrain = [](Terrain terrain) {
    const Simulation sim({}, generate_world(terrain, 5));
    Hasher hasher;
    CellRange{{-40, -66, 3}, {40, 110, 9}}.for_each(
        [&](const BlockPos& pos) { hasher.add(name_of(sim.block_at(pos))); });
    return hasher.value();
  };
  EXPECT_EQ(hash_of_terrain(Terrain::Flat), 5209779509276193367U);
  EXPECT_EQ(hash_of_terrain(Terrain::Hills), 2881817080010783620U);
}

}  // namespace
}  // namespace mobtick::test
