#include <climits>
#include <fstream>
#include <iterator>

#include <fmt/format.h>
#include <sys/stat.h>

#include "core/random.h"
#include "formats/bounds.h"
#include "mobtick/error.h"
#include "samples.h"

namespace mobtick::testing {
namespace {

using namespace std::string_literals;

class BadFiles : public FileTest {
 protected:
  std::string build_refusal(const Nbt& root) const { return refusal_of(write_build(root)); }
  std::string chunk_refusal(const StoredChunk& one) const { return refusal_of(write_region({one})); }
  std::string chunk_refusal(const Nbt& data) const { return chunk_refusal(stored({0, 0}, data)); }

  /// Damages many copies of `sound`, each of which must load or give an InputError. `pack` makes a file of
  /// the damaged bytes, so that damage can also get past the checksums.
  void expect_to_survive(const std::string& sound,
                         const std::function<std::string(const std::string&)>& pack) const;
};

Nbt one_block() { return structure({1, 1, 1}, {"stone"}); }

std::string contents_of(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

/// An lz4 stream of `data` and then that many MiB of zeros, made without holding them.
std::string followed_by_zeros(const std::string& data, std::size_t mebibytes) {
  const std::string end = lz4_blocks("");
  const auto without_end = [&](const std::string& stream) {
    return stream.substr(0, stream.size() - end.size());
  };
  const std::string zeros = without_end(lz4_blocks(std::string(bounds::kMebibyte, '\0')));
  std::string stream = without_end(lz4_blocks(data));
  for (std::size_t i = 0; i < mebibytes; ++i) stream += zeros;
  return stream + end;
}

TEST_F(BadFiles, OldFilesAreRefusedByNamingTheFirstVersionThatWorks) {
  const Nbt mcedit =
      compound({{"Width", std::int16_t{1}}, {"Materials", "Alpha"}, {"Blocks", byte_array("\1")}});
  const Nbt unversioned = compound({{"Version", 4}, {"Regions", compound()}});
  for (const Nbt& root : {mcedit, unversioned, one_block().with({{"DataVersion", kRelease12}})}) {
    EXPECT_THAT(build_refusal(root), HasSubstr("1.13"));
  }
  write("region/r.0.0.mcr", "");
  EXPECT_THAT(refusal_of(folder()), HasSubstr("1.13"));
}

TEST_F(BadFiles, OtherKindsOfFileAreNamedForWhatTheyAre) {
  EXPECT_THAT(refusal_of(folder() / "absent"), HasSubstr("No such file"));
  EXPECT_THAT(refusal_of(folder()), HasSubstr("no region files"));
  EXPECT_THAT(refusal_of(write("empty", "")), HasSubstr("is empty"));
  EXPECT_THAT(refusal_of(write("text", "hello")), HasSubstr("not a world, a region"));
  EXPECT_THAT(refusal_of(write("zip", "PK\3\4")), HasSubstr("zip archive"));
  EXPECT_THAT(build_refusal(compound({{"Data", compound({{"LevelName", "a"}})}})),
              HasSubstr("give the folder"));
  EXPECT_THAT(chunk_refusal(entity_chunk({0, 0}, {})), HasSubstr("entities but no blocks"));
  EXPECT_THAT(refusal_of(write("a.mcstructure", "\n\0\0\3\16\0format_version"s)), HasSubstr("Bedrock"));
  write("bedrock/db/CURRENT", "");
  EXPECT_THAT(refusal_of(folder() / "bedrock"), HasSubstr("Bedrock"));
}

TEST_F(BadFiles, PipesAndFoldersInPlaceOfFilesAreRefusedWithoutWaiting) {
  const auto path = write_region({});
  std::filesystem::remove(path);
  ASSERT_EQ(::mkfifo(path.c_str(), 0600), 0);
  EXPECT_THAT(refusal_of(path), HasSubstr("not a regular file"));
  EXPECT_THAT(refusal_of(folder()), HasSubstr("r.0.0.mca: it is not a regular file"));
  std::filesystem::remove(path);
  std::filesystem::create_directory(path);
  EXPECT_THAT(refusal_of(folder()), HasSubstr("r.0.0.mca: it is not a regular file"));
}

TEST_F(BadFiles, DamagedRegionsAreRefused) {
  const std::string sound = region({stored({0, 0}, chunk({0, 0}))});
  const auto refusal_with = [&](std::size_t offset, const std::string& bytes) {
    return refusal_of(write("r.0.0.mca", std::string(sound).replace(offset, bytes.size(), bytes)));
  };
  EXPECT_THAT(refusal_of(write("r.0.0.mca", sound.substr(0, 5000))), HasSubstr("cut short"));
  EXPECT_THAT(refusal_of(write("r.0.0.mca", sound.substr(0, 8220))),
              HasSubstr("chunk 0, 0: it is cut short"));
  EXPECT_THAT(refusal_with(4, sound.substr(0, 4)), HasSubstr("two chunks the same place"));
  EXPECT_THAT(refusal_with(2, "\1"), HasSubstr("inside the file's header"));
  EXPECT_THAT(refusal_with(8192, "\x7f"), HasSubstr("cut short"));
  EXPECT_THAT(refusal_with(8192, "\0\0\0\0"s), HasSubstr("no data"));
  EXPECT_THAT(refusal_with(8196, "\x7f"), HasSubstr("compression, number 127"));
  EXPECT_THAT(refusal_with(8230, "junk"), HasSubstr("zlib data is damaged"));

  std::string lz4 = lz4_blocks(chunk({0, 0}).document());
  lz4[17] ^= 1;  // The checksum.
  EXPECT_THAT(chunk_refusal({{0, 0}, 4, lz4}), HasSubstr("lz4 data is damaged"));
}

TEST_F(BadFiles, ChunksThatContradictThemselvesAreRefused) {
  const auto with_words = [](const std::vector<std::uint64_t>& words) {
    const Nbt states = compound({{"palette", palette_of({"air", "stone"})}, {"data", long_array(words)}});
    return chunk({0, 0}, {compound({{"Y", 0}, {"block_states", states}})});
  };
  EXPECT_THAT(chunk_refusal(with_words(std::vector<std::uint64_t>(255))), HasSubstr("take 256 words"));
  EXPECT_THAT(chunk_refusal(with_words(std::vector<std::uint64_t>(342))), HasSubstr("take 256 words"));
  EXPECT_THAT(chunk_refusal(with_words(std::vector<std::uint64_t>(256, 2))),
              HasSubstr("number 2 of a palette"));
  EXPECT_THAT(chunk_refusal(chunk({0, 0}, {section(1, {"air"}), section(1, {"dirt"})})),
              HasSubstr("section 1 twice"));
  EXPECT_THAT(chunk_refusal(chunk({0, 0}, {section(127, {"dirt"})})), HasSubstr("outside the heights"));
  EXPECT_THAT(chunk_refusal(chunk({INT_MAX, 0})), HasSubstr("past the edge of the world"));
  EXPECT_THAT(chunk_refusal(chunk({0, 0}).with({{"sections", 3}})), HasSubstr("'sections' should be a list"));
}

TEST_F(BadFiles, BuildsThatContradictThemselvesAreRefused) {
  EXPECT_THAT(build_refusal(sponge_v2({2, 2, 2}, {"stone"})), HasSubstr("1 bytes for 8 blocks"));
  EXPECT_THAT(build_refusal(sponge_v2({1, 1, 1}, {"stone", "stone"})), HasSubstr("more than the 1 blocks"));
  const Nbt sponge = sponge_v2({1, 1, 1}, {"stone"});
  EXPECT_THAT(build_refusal(sponge.with({{"BlockData", byte_array("\1")}})),
              HasSubstr("number 1 of a palette"));
  EXPECT_THAT(build_refusal(sponge.with({{"BlockData", byte_array("\xff\xff\xff\xff\x7f")}})),
              HasSubstr("varint"));
  EXPECT_THAT(build_refusal(sponge.with({{"Version", 4}})), HasSubstr("version 4"));
  EXPECT_THAT(build_refusal(structure({1, 1, 1}, {"stone", "stone"})),
              HasSubstr("0, 1, 0 is outside the build"));
  EXPECT_THAT(build_refusal(litematic(compound({{"hall", litematic_region({}, {9, 9, 9}, {"stone"})}}))),
              HasSubstr("region 'hall': 729 blocks"));
}

TEST_F(BadFiles, NbtIsBounded) {
  for (const int array_type : {7, 11, 12}) {
    EXPECT_THAT(build_refusal(compound({{"a", Nbt(array_type, big_endian(INT_MAX, 4))}})),
                HasSubstr("cut short"));
  }
  EXPECT_THAT(build_refusal(compound({{"a", Nbt(9, "\n" + big_endian(INT_MAX, 4))}})),
              HasSubstr("cut short"));
  EXPECT_THAT(build_refusal(compound({{"a", Nbt(9, big_endian(INT_MAX, 5))}})), HasSubstr("no type"));
  EXPECT_THAT(build_refusal(compound({{"a", Nbt(13, "")}})), HasSubstr("unknown type 13"));

  Nbt nested = compound();
  for (int depth = 1; depth < 512; ++depth) nested = list({nested});
  EXPECT_EQ(inspect(write_build(one_block().with({{"a", nested}}))).non_air_blocks, 1);
  EXPECT_THAT(build_refusal(one_block().with({{"a", list({nested})}})), HasSubstr("nested more than 512"));

  const auto path = write_build(compound({{"a", repeated(compound(), 1 << 24)}}));
  EXPECT_THAT(error_of([&] { inspect(path); }), HasSubstr("more than 16777216 tags"));
}

TEST_F(BadFiles, OverCompressedFilesAreRefused) {
  const std::string data = chunk({0, 0}).document();
  const std::string too_large = zlib(data + std::string(bounds::kChunkBytes, '\0'));
  EXPECT_THAT(chunk_refusal({{0, 0}, 2, too_large}), HasSubstr("unpacks to more than 64 MiB"));
  EXPECT_THAT(chunk_refusal({{0, 0}, 4, followed_by_zeros(data, 64)}),
              HasSubstr("unpacks to more than 64 MiB"));

  std::vector<StoredChunk> chunks(8);
  for (int x = 0; x < std::ssize(chunks); ++x) {
    chunks[x] = {{x, 0}, 4, followed_by_zeros(chunk({x, 0}).document(), 60)};
  }
  write_region(chunks);
  EXPECT_THAT(error_of([&] { inspect(folder()); }), HasSubstr("more than 64 times their size"));

  const auto build = write("bomb", gzip(std::string(bounds::kBuildBytes + 1, '\0')));
  EXPECT_THAT(error_of([&] { inspect(build); }), HasSubstr("unpacks to more than 256 MiB"));
  std::filesystem::resize_file(build, bounds::kBuildBytes + 1);
  EXPECT_THAT(refusal_of(build), HasSubstr("larger than 256 MiB"));
}

TEST_F(BadFiles, AbsurdSizesAreRefused) {
  const auto sized = [](int x, int y, int z) { return one_block().with({{"size", list({x, y, z})}}); };
  EXPECT_THAT(build_refusal(sized(9000, 100, 9000)), HasSubstr("more than 262144 sections"));
  EXPECT_THAT(build_refusal(sized(1, 3000, 1)), HasSubstr("does not fit in the world"));
  EXPECT_THAT(build_refusal(sized(INT_MAX, 1, 1)), HasSubstr("too large"));
  EXPECT_THAT(build_refusal(sized(1, -1, 1)), HasSubstr("cannot be 1 by -1 by 1"));
  EXPECT_THAT(build_refusal(sponge_v2({-1, 2000, -1}, {"stone"})), HasSubstr("more than 262144 sections"));
  EXPECT_THAT(build_refusal(litematic(compound({{"a", litematic_region({}, {INT_MIN, 1, 1}, {"stone"})}}))),
              HasSubstr("too large"));
  EXPECT_THAT(refusal_of(write_build(sized(2, 1, 1)), {.at = BlockPos{INT_MAX, 0, 0}}),
              HasSubstr("does not fit"));
}

TEST_F(BadFiles, AbsurdCountsAreRefused) {
  EXPECT_THAT(build_refusal(one_block().with({{"entities", repeated(compound(), bounds::kEntities + 1)}})),
              HasSubstr("more than 1000000 entities"));
  EXPECT_THAT(
      build_refusal(one_block().with({{"palette", repeated(compound(), bounds::kPaletteEntries + 1)}})),
      HasSubstr("more than 262144 entries"));
  EXPECT_THAT(
      build_refusal(sponge_v2({1, 1, 1}, {"stone"}).with({{"Palette", compound({{"stone", INT_MAX}})}})),
      HasSubstr("cannot have an entry"));

  Nbt regions = compound();
  for (std::size_t i = 0; i <= bounds::kLitematicRegions; ++i) {
    regions = regions.with({{std::to_string(i), 0}});
  }
  EXPECT_THAT(build_refusal(litematic(regions)), HasSubstr("1 to 4096 regions"));
}

TEST_F(BadFiles, TooManyChunksPointToTheAreaBeforeAnyIsRead) {
  std::string header;
  for (int slot = 0; slot < 2048; ++slot) header += big_endian(2 + slot, 3) + "\1";
  for (std::size_t x = 1; x <= bounds::kChunks / 1024; ++x) {
    write(fmt::format("region/r.{}.0.mca", x), header);
  }
  write_region({stored({0, 0}, chunk({0, 0}))});
  EXPECT_THAT(error_of([&] { import_world(folder()); }),
              AllOf(HasSubstr("131073 chunks"), HasSubstr("[world] area")));
  EXPECT_EQ(import_world(folder(), {.area = Area{0, 0, 511, 511}}).world->own_chunks().size(), 1);
}

std::string damaged(std::string bytes, Random& random) {
  if (random.one_in(4)) return bytes.substr(0, random.below(bytes.size()));
  for (int flips = random.between(1, 3); flips > 0; --flips) {
    const std::uint64_t mask = random.one_in(2) ? random.next() : 1U << random.below(8);
    bytes[random.below(bytes.size())] ^= static_cast<char>(mask);
  }
  return bytes;
}

void BadFiles::expect_to_survive(const std::string& sound,
                                 const std::function<std::string(const std::string&)>& pack) const {
  constexpr int kRounds = 600;
  ASSERT_NO_THROW(import_world(write("r.0.0.mca", pack(sound))));
  Random random(2026, sound.size());
  int refused = 0;
  for (int round = 0; round < kRounds; ++round) {
    SCOPED_TRACE(round);
    const std::string bytes = pack(damaged(sound, random));
    const auto path = write("r.0.0.mca", bytes);
    std::vector<Spawn> spawns;
    try {
      inspect(path);
      spawns = import_world(path).entities;
    } catch (const InputError& error) {
      ++refused;
      ASSERT_THAT(error.what(), AllOf(HasSubstr(path.string()), Not(HasSubstr("\n"))));
    }
    for (const Spawn& spawn : spawns) ASSERT_NO_THROW(validate(spawn));
    ASSERT_EQ(contents_of(path), bytes);
  }
  EXPECT_GT(refused, kRounds / 10);
}

TEST_F(BadFiles, RandomDamageGivesAResultOrAnErrorAndChangesNoFile) {
  const Nbt enchanted = stack("bow").with(
      {{"components", compound({{"enchantments", compound({{"power", 2}})}, {"a", list({1, 2})}})}});
  const Nbt rider =
      entity("slime", {1, 2, 1}).with({{"Size", 2}, {"Health", 4.0F}, {"HandItems", list({enchanted})}});
  const Nbt item = entity("item", {1, 1, 1})
                       .with({{"Id", "item"},
                              {"Item", enchanted},
                              {"Motion", vector_of({0, 1, 0})},
                              {"UUID", int_array({1, 2, 3, 4})},
                              {"Passengers", list({rider})}});
  const Nbt container = chest_at({1, 1, 1}).with({{"Pos", int_array({1, 1, 1})}});
  const BlockList blocks = varied_blocks(12, 5);
  const auto as_it_is = [](const std::string& bytes) { return bytes; };

  const Nbt box = litematic_region({1, 2, 3}, {-2, 2, 3}, blocks)
                      .with({{"Entities", list({item})}, {"TileEntities", list({container})}});
  for (const Nbt& root :
       {sponge_v2({2, 2, 3}, blocks).with({{"Entities", list({item})}, {"Offset", int_array({1, 2, 3})}}),
        compound({{"Schematic", sponge_v3({2, 2, 3}, blocks, {container})}}),
        litematic(compound({{"a", box}, {"b", box}})), structure_of_entities({item})}) {
    expect_to_survive(root.document(), as_it_is);
    expect_to_survive(gzip(root.document()), as_it_is);
  }

  const std::string data = chunk({0, 0}, {section(0, varied_blocks(4096, 3))})
                               .with({{"entities", list({item})}, {"block_entities", list({container})}})
                               .document();
  const auto in_region = [](int compression) {
    return [compression](const std::string& bytes) { return region({{{0, 0}, compression, bytes}}); };
  };
  expect_to_survive(data, in_region(3));
  expect_to_survive(zlib(data), in_region(2));
  expect_to_survive(lz4_blocks(data), in_region(4));
  expect_to_survive(in_region(3)(data), as_it_is);
}

}  // namespace
}  // namespace mobtick::testing
