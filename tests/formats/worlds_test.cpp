#include <fmt/format.h>

#include "core/random.h"
#include "samples.h"
#include "world/summary.h"

namespace mobtick::testing {
namespace {

using Worlds = FileTest;

constexpr CellRange kFirstSection{{0, 0, 0}, {15, 15, 15}};

std::string noise(std::size_t size) {
  Random random(1, 2);
  std::string bytes(size, '\0');
  for (char& byte : bytes) byte = static_cast<char>(random.next());
  return bytes;
}

TEST_F(Worlds, EveryCompressionGivesTheSameBlocksInTheRegionOrOversized) {
  const BlockList blocks = varied_blocks(4096, 20);
  // Enough for several lz4 blocks, of which some do not shrink.
  const std::string data =
      chunk({0, 0}, {section(0, blocks)}).with({{"noise", byte_array(noise(150'000))}}).document();
  int compression = 0;
  for (const std::string& bytes : {gzip(data), zlib(data), data, lz4_blocks(data)}) {
    SCOPED_TRACE(++compression);
    write_region({{{0, 0}, compression, bytes}});
    expect_blocks(*import_world(folder()).world, kFirstSection, blocks);

    write_region({{{0, 0}, 128 + compression, ""}});
    write("region/c.0.0.mcc", bytes);
    expect_blocks(*import_world(folder()).world, kFirstSection, blocks);
  }
}

TEST_F(Worlds, AnOversizedChunkIsFoundByItsWorldCoordinates) {
  const Nbt data = chunk({-3, 34}).with({{"noise", byte_array(noise(1'100'000))}});
  write("region/r.-1.1.mca", region({{{-3, 34}, 130, ""}}));
  EXPECT_THAT(refusal_of(folder()), HasSubstr("r.-1.1.mca: chunk -3, 34: c.-3.34.mcc: cannot be read"));
  write("region/c.-3.34.mcc", zlib(data.document()));
  EXPECT_EQ(import_world(folder()).world->block({-48, 0, 544}), parse_block("stone"));
}

TEST_F(Worlds, ACrowdedChunkKeepsItsTurn) {
  const Nbt crowded = entity_chunk({0, 0}, std::vector(6000, entity("cow").with({{"NoAI", true}})));
  write_region({stored({0, 0}, chunk({0, 0}))});
  write("entities/r.0.0.mca",
        region({stored({0, 0}, crowded), stored({1, 0}, entity_chunk({1, 0}, {entity("pig")}))}));
  const ImportedWorld imported = import_world(folder());
  ASSERT_EQ(imported.entities.size(), 6001);
  EXPECT_EQ(name_of(imported.entities.back().type), "pig");
  EXPECT_THAT(imported.notices, ElementsAre(HasSubstr("NoAI mobs (6000)")));
}

TEST_F(Worlds, EveryWidthOfIndexIsRead) {
  for (const std::size_t kinds : {2, 16, 17, 33, 65, 256, 257, 1025}) {
    SCOPED_TRACE(kinds);
    const BlockList blocks = varied_blocks(4096, kinds);
    write_region({stored({0, 0}, chunk({0, 0}, {section(0, blocks)}))});
    expect_blocks(*import_world(folder()).world, kFirstSection, blocks);
  }
}

TEST_F(Worlds, BothLayoutsAndTheirPartsBringTheirEntities) {
  const Vec3 pos{-7.25, 16, 3.5};
  for (const std::filesystem::path dimension : {"old", "new/dimensions/minecraft/overworld"}) {
    const auto file = write(dimension / "region/r.-1.0.mca", region({stored({-1, 0}, chunk({-1, 0}))}));
    write(dimension / "entities/r.-1.0.mca",
          region({stored({-1, 0}, entity_chunk({-1, 0}, {entity("pig", pos)}))}));
    for (const auto& path :
         {folder() / *dimension.begin(), file.parent_path(), file.parent_path() / "", file}) {
      SCOPED_TRACE(path);
      const ImportedWorld imported = import_world(path);
      EXPECT_EQ(imported.world->block({-1, 15, 0}), parse_block("stone"));
      ASSERT_EQ(imported.entities.size(), 1);
      EXPECT_EQ(imported.entities[0].pos, pos);
      EXPECT_THAT(imported.notices, IsEmpty());
    }
  }
}

TEST_F(Worlds, UnfinishedAndMissingChunksAreWallsAndTheirEntitiesAreReported) {
  write_region({stored({0, 0}, chunk({0, 0})),
                stored({1, 0}, chunk({1, 0}).with({{"Status", "minecraft:features"}}))});
  write("region/r.1.0.mca", "");
  write("entities/r.1.0.mca", "");
  write("entities/r.0.0.mca", region({stored({1, 0}, entity_chunk({1, 0}, {entity("cow", {20, 16, 1})}))}));
  write("entities/r.2.0.mca",
        region({stored({64, 0}, entity_chunk({64, 0}, {entity("cow", {1030, 0, 1})}))}));

  const ImportedWorld imported = import_world(folder());
  expect_blocks(*imported.world, {{15, 16, 15}, {16, 16, 16}}, {"air", "barrier", "barrier", "barrier"});
  EXPECT_THAT(imported.entities, IsEmpty());
  EXPECT_THAT(imported.notices, ElementsAre(HasSubstr("outside the finished chunks and were left out (2)")));
  EXPECT_EQ(inspect(folder()).chunks, 1);
  EXPECT_THAT(inspect(folder()).entities, ElementsAre(Pair("cow", 2)));
}

TEST_F(Worlds, AWorldOfUnfinishedChunksCannotBeLoaded) {
  const Nbt waiting = compound({{"target_status", "spawn"}});
  write_region({stored({0, 0}, chunk({0, 0}).with({{"Status", "empty"}, {"below_zero_retrogen", waiting}}))});
  EXPECT_THAT(inspect(folder()).notices,
              ElementsAre(HasSubstr("chunks from before 1.18 that were left out")));
  EXPECT_THAT(error_of([&] { import_world(folder()); }), HasSubstr("none of the chunks is finished"));
}

TEST_F(Worlds, ChunksThatTheGameHasNotUpgradedAreRead) {
  struct Era {
    int version;
    const char* status;
    bool padded;
  };
  const BlockList blocks = varied_blocks(4096, 20);
  for (const Era& era : {Era{kRelease13, "postprocessed", false}, Era{kRelease15, "full", false},
                         Era{kRelease16, "full", true}}) {
    SCOPED_TRACE(era.version);
    const Nbt only_light = compound({{"Y", std::int8_t{-1}}});
    const Nbt level = compound({{"xPos", 0},
                                {"zPos", 0},
                                {"Status", era.status},
                                {"Sections", list({only_light, old_section(0, blocks, era.padded)})},
                                {"TileEntities", list({chest_at({1, 2, 3})})},
                                {"Entities", list({entity("zombie_pigman", {1, 16, 1})})}});
    write_region({stored({0, 0}, compound({{"DataVersion", era.version}, {"Level", level}})),
                  stored({1, 0}, chunk({1, 0}))});
    const ImportedWorld imported = import_world(folder());
    expect_blocks(*imported.world, kFirstSection, blocks);
    expect_diamonds(*imported.world, {1, 2, 3});
    ASSERT_EQ(imported.entities.size(), 1);
    EXPECT_EQ(name_of(imported.entities[0].type), "zombified_piglin");
  }
}

TEST_F(Worlds, AChunkFromBeforeNamedBlocksIsRefused) {
  write_region({stored({0, 0}, chunk({0, 0})),
                stored({2, 1}, compound({{"DataVersion", kRelease12}, {"Level", compound()}}))});
  EXPECT_THAT(refusal_of(folder()), AllOf(HasSubstr("chunk 2, 1"), HasSubstr("1.13")));
  EXPECT_EQ(inspect(folder(), {}, {.area = Area{0, 0, 15, 15}}).chunks, 1);
}

TEST_F(Worlds, InspectionCountsAndProbes) {
  BlockList blocks(4096, "cave_air");
  blocks[Section::index({1, 2, 3})] = "chest[facing=east]";
  const Nbt data = chunk({-1, -1}, {section(-1, blocks), section(2, {"stone"}), section(19, {"air"})});
  write("region/r.-1.-1.mca",
        region({stored({-1, -1}, data.with({{"block_entities", list({chest_at({-15, -14, -13})})}}))}));

  const Inspection found = inspect(folder(), {{-15, -14, -13}, {-1, 200, -1}});
  EXPECT_EQ(found.format, "anvil-world");
  EXPECT_EQ(found.data_version, kCurrentRelease);
  EXPECT_EQ(found.non_air_blocks, 4097);
  EXPECT_THAT(found.blocks, ElementsAre(Pair("chest", 1), Pair("stone", 4096)));
  EXPECT_THAT(found.stored_items, ElementsAre(Pair("diamond", 5)));
  EXPECT_THAT(found.at, ElementsAre(parse_block("chest[facing=east]"), kAir));
  EXPECT_EQ((CellRange{found.min, found.max}), (CellRange{{-16, -64, -16}, {-1, 319, -1}}));
  EXPECT_THAT(error_of([&] { inspect(folder(), {{0, 0, 0}}); }), HasSubstr("no finished chunk at 0,0,0"));
  expect_diamonds(*import_world(folder()).world, {-15, -14, -13});
}

TEST_F(Worlds, AnAreaPicksChunksAndLeavesOtherFilesUnread) {
  const std::string chunks =
      region({stored({0, 0}, chunk({0, 0})), stored({1, 0}, chunk({1, 0})), stored({2, 0}, chunk({2, 0}))});
  write("region/r.0.0.mca", chunks);
  write("region/r.5.5.mca", "damaged");
  for (const auto& path : {folder(), write("renamed", chunks)}) {
    const WorldPtr world = import_world(path, {.area = Area{32, 5, 31, 5}}).world;
    expect_blocks(*world, {{15, 0, 0}, {16, 0, 0}}, {"barrier", "stone"});
    EXPECT_EQ(world->own_chunks().size(), 2);
  }
  EXPECT_THAT(refusal_of(folder(), {.area = Area{-9, -9, -1, -1}}), HasSubstr("no chunks in that area"));
}

TEST_F(Worlds, AMisfiledChunkKeepsItsOwnCoordinates) {
  write_region({stored({0, 0}, chunk({64, 0}))});
  const ImportedWorld imported = import_world(folder());
  EXPECT_EQ(imported.world->block({1024, 0, 0}), parse_block("stone"));
  EXPECT_THAT(imported.notices, ElementsAre(HasSubstr("filed under other coordinates")));

  write("region/r.2.0.mca", region({stored({64, 0}, chunk({64, 0}))}));
  EXPECT_THAT(error_of([&] { import_world(folder()); }), HasSubstr("a chunk at 64, 0 already"));
}

TEST_F(Worlds, ADeepDimensionLowersTheFloor) {
  write_region({stored({0, 0}, chunk({0, 0}).with({{"yPos", 0}}))});
  EXPECT_EQ(import_world(folder()).world->floor(), -64);
  write_region({stored({0, 0}, chunk({0, 0}).with({{"yPos", -20}}))});
  EXPECT_EQ(import_world(folder()).world->floor(), -320);
}

TEST_F(Worlds, UniformSectionsAreSharedUntilOneChanges) {
  write_region({stored({0, 0}, chunk({0, 0})), stored({1, 0}, chunk({1, 0}))});
  const WorldPtr world = import_world(folder()).world;
  EXPECT_EQ(&world->chunk({0, 0}).section(0), &world->chunk({1, 0}).section(0));
  world->set_block({0, 0, 0}, kAir);
  EXPECT_EQ(world->block({16, 0, 0}), parse_block("stone"));
}

TEST_F(Worlds, ResultsAndErrorsDoNotDependOnTheThreads) {
  std::vector<StoredChunk> chunks;
  for (int i = 0; i < 300; ++i) {
    const ChunkPos pos{i % 32, i / 32};
    const Nbt pig = entity("pig", {pos.x * 16.0, 16, pos.z * 16.0}).with({{"NoAI", i % 2 == 0}});
    const Nbt blocks = section(i % 7, {fmt::format("stone[mod{}=true]", i % 250)});
    chunks.push_back(stored(pos, chunk(pos, {blocks}).with({{"entities", list({pig})}})));
  }
  const auto outcome = [&](int threads) {
    const ImportedWorld imported = import_world(folder(), {.threads = threads});
    std::vector<Vec3> positions;
    positions.reserve(imported.entities.size());
    for (const Spawn& spawn : imported.entities) positions.push_back(spawn.pos);
    return std::tuple(hash_of(*imported.world), positions, imported.notices);
  };
  write_region(chunks);
  for (const int threads : {2, 3, 8}) EXPECT_EQ(outcome(threads), outcome(1));

  for (std::size_t i = 140; i < chunks.size(); ++i) chunks[i].bytes.resize(20);
  write_region(chunks);
  for (const int threads : {1, 2, 3, 8}) {
    EXPECT_THAT(refusal_of(folder(), {.threads = threads}), HasSubstr("chunk 12, 4:"));
  }
}

}  // namespace
}  // namespace mobtick::testing
