// An ordinary world as the levels above it see it.
#include <gmock/gmock.h>

#include "bare_tree.h"

namespace mobtick::test {
namespace {

/// The block of a level below 6 that holds a section.
std::string summary_of(Overview& overview, const BlockPos& section, int level = 5) {
  const BlockPos cell = coarser(section + BlockPos{1 << 23, 1 << 23, 1 << 23}, 4 * (5 - level));
  return std::string(name_of(overview.blocks(level, coarser(cell, 4))[index_in_chunk(cell)]));
}

using Filling = std::pair<CellRange, std::string_view>;

std::string summary_of(std::initializer_list<Filling> fills) {
  const WorldPtr world = generate_world(Terrain::Void);
  for (const auto& [cells, block] : fills) world->fill(cells, parse_block(block));
  Overview overview(*world);
  return summary_of(overview, {});
}

TEST(Overview, ShowsWhatASectionLooksLikeFromAbove) {
  const Filling rock{layers_of_chunk(0, 7), "stone"};
  EXPECT_EQ(summary_of({rock, {{{0, 8, 0}, {15, 8, 8}}, "grass_block"}}), "grass_block");
  EXPECT_EQ(summary_of({rock, {{{0, 8, 0}, {15, 8, 6}}, "grass_block"}}), "stone");
  EXPECT_EQ(summary_of({rock, {layers_of_chunk(8, 8), "wheat"}}), "stone");
  EXPECT_EQ(summary_of({rock, {layers_of_chunk(8, 8), "water[level=3]"}}), "water");
}

TEST(Overview, ShowsAirForLittle) {
  EXPECT_EQ(summary_of({{{{0, 0, 0}, {7, 15, 7}}, "stone"}}), "stone");
  EXPECT_EQ(summary_of({{{{0, 0, 0}, {6, 15, 8}}, "stone"}}), "air");
}

TEST(Overview, ShowsOnlyPlainBlocks) {
  const std::map<std::string_view, std::string_view> plain{
      {"oak_stairs", "oak_planks"}, {"chest", "oak_planks"},
      {"sand", "sandstone"},        {"hopper", "iron_block"},
      {"oak_leaves", "oak_leaves"}, {"oak_log[axis=x]", "oak_log"},
      {"iron_ore", "iron_ore"},     {"kelp", "water"}};
  for (const auto& [block, like] : plain) EXPECT_EQ(summary_of({{layers_of_chunk(3, 3), block}}), like);
}

TEST(Overview, PutsEachSectionAtItsPathOnEveryLevel) {
  for (const BlockPos& section : {BlockPos{}, BlockPos{-1, -1, -1}, BlockPos{70'001, 40, -300}}) {
    BareTree bare(Terrain::Void);
    bare.world->fill(cells_of_section(section), parse_block("gold_block"));
    for (Path path = path_of_section(section); path.level() > 0;) {
      const BlockPos cell = cell_of(path.steps().back());
      path.ascend_to(path.level() - 1);
      const ChunkBlocks blocks = bare.blocks(path);
      EXPECT_EQ(name_of(blocks[index_in_chunk(cell)]), "gold_block") << path;
      EXPECT_EQ(std::ranges::count(blocks, parse_block("gold_block")), 1) << path;
    }
  }
}

TEST(Overview, IsBarrierOnlyWhereNothingOfTheWorldIs) {
  const WorldPtr world = generate_world(Terrain::Flat, 0, 17);
  Overview overview(*world);
  EXPECT_EQ(summary_of(overview, {1, 3, 1}), "grass_block");
  EXPECT_EQ(summary_of(overview, {1, 4, 1}), "air");
  EXPECT_EQ(summary_of(overview, {2, 4, 1}), "barrier");
  for (int level = 0; level <= 5; ++level) {
    EXPECT_EQ(summary_of(overview, {0, 3, 0}, level), "grass_block");
    EXPECT_EQ(summary_of(overview, {0, 1 << 21, 0}, level), "air");
    EXPECT_EQ(summary_of(overview, {-1, 1 << 21, 0}, level), "barrier");
  }
}

TEST(Overview, OfALoadedWorldHasOnlyItsChunks) {
  World world;
  Chunk chunk;
  chunk.put_section(2, std::make_shared<Section>(parse_block("snow_block")));
  world.put_chunk({-3, 500}, chunk);
  Overview overview(world);
  for (int level = 0; level <= 5; ++level) {
    EXPECT_EQ(summary_of(overview, {-3, 2, 500}, level), "snow_block");
    EXPECT_EQ(summary_of(overview, {-3, -1, 500}, level), "air");
    EXPECT_EQ(summary_of(overview, {3, 2, 500}, level), "barrier");
  }
}

TEST(Overview, FollowsChangesOnEveryLevel) {
  const WorldPtr world = generate_world(Terrain::Flat, 0, 16);
  Overview overview(*world);
  for (const std::string_view block : {"gold_block", "iron_block"}) {
    world->fill(layers_of_chunk(100, 100), parse_block(block));
    overview.forget({0, 0});
    for (int level = 0; level <= 5; ++level) EXPECT_EQ(summary_of(overview, {0, 6, 0}, level), block);
  }
}

TEST(Overview, OfHillsSamplesAtMost256ColumnsAndDoesNotDependOnWhatWasAsked) {
  const WorldPtr world = generate_world(Terrain::Hills, 3);
  Overview overview(*world);
  const ChunkBlocks near = overview.blocks(5, {1 << 19, 1 << 19, 1 << 19});
  EXPECT_THAT(names_in(near), testing::IsSupersetOf({"air", "grass_block", "stone"}));
  EXPECT_EQ(overview.remembered(), 256U);
  const BlockPos far{1 << 11, 1 << 11, 1 << 11};
  const ChunkBlocks after_near = overview.blocks(3, far);
  EXPECT_EQ(overview.remembered(), 512U);
  EXPECT_EQ(Overview(*world).blocks(3, far), after_near);
}

TEST(Overview, RemembersOnlySoMuch) {
  const WorldPtr world = generate_world(Terrain::Void);
  Overview overview(*world);
  for (int x = 0; x < 40; ++x) {
    overview.blocks(5, {(1 << 19) + x, 1 << 19, 1 << 19});
    ASSERT_LE(overview.remembered(), Overview::kMostRemembered);
  }
}

}  // namespace
}  // namespace mobtick::test
