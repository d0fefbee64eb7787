#include "samples.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include <fmt/format.h>

#include "core/random.h"
#include "data/block_text.h"
#include "data/blocks.h"
#include "mobtick/error.h"

namespace mobtick {

std::ostream& operator<<(std::ostream& out, const Vec3& vector) {
  return out << fmt::format("({}, {}, {})", vector.x, vector.y, vector.z);
}

namespace testing {
namespace {

struct Paletted {
  BlockList palette;
  std::vector<int> indices;
};

Paletted paletted(const BlockList& blocks) {
  Paletted result;
  for (const std::string& block : blocks) {
    const auto index = std::ranges::find(result.palette, block) - result.palette.begin();
    if (index == std::ssize(result.palette)) result.palette.push_back(block);
    result.indices.push_back(static_cast<int>(index));
  }
  return result;
}

/// One bit at a time, unlike the reader.
Nbt packed(const Paletted& blocks, std::size_t bits, bool padded) {
  while (std::size_t{1} << bits < blocks.palette.size()) ++bits;
  std::vector<std::uint64_t> words;
  std::size_t used = 64;
  for (const std::uint64_t index : blocks.indices) {
    if (padded && used + bits > 64) used = 64;
    for (std::size_t bit = 0; bit < bits; ++bit) {
      if (used == 64) words.push_back(0);
      used %= 64;
      words.back() |= (index >> bit & 1) << used++;
    }
  }
  return long_array(words);
}

Nbt xyz(const BlockPos& pos) { return compound({{"x", pos.x}, {"y", pos.y}, {"z", pos.z}}); }

Nbt sponge_frame(int version, const BlockPos& size) {
  return compound({{"Version", version},
                   {"DataVersion", kCurrentRelease},
                   {"Width", static_cast<std::int16_t>(size.x)},
                   {"Height", static_cast<std::int16_t>(size.y)},
                   {"Length", static_cast<std::int16_t>(size.z)}});
}

Nbt sponge_blocks(const Nbt& holder, std::string_view data_key, const BlockList& blocks) {
  const Paletted parts = paletted(blocks);
  Nbt palette = compound();
  int number = 0;
  for (const std::string& block : parts.palette) palette = palette.with({{block, number++}});
  std::string varints;
  for (int index : parts.indices) {
    for (; index >= 128; index /= 128) varints += static_cast<char>(128 + index % 128);
    varints += static_cast<char>(index);
  }
  return holder.with({{"Palette", palette}, {data_key, byte_array(varints)}});
}

}  // namespace

BlockList varied_blocks(std::size_t count, std::size_t kinds) {
  BlockList names;
  for (std::size_t i = 1; i <= kinds; ++i) {
    names.push_back("minecraft:" + to_string(static_cast<BlockState>(i)));
  }
  Random random(count, kinds);
  BlockList blocks;
  for (std::size_t i = 0; i < count; ++i) blocks.push_back(names[i < kinds ? i : random.below(kinds)]);
  return blocks;
}

Nbt vector_of(const Vec3& vector) { return list({vector.x, vector.y, vector.z}); }

Nbt entity(const std::string& type, const Vec3& pos) {
  return compound({{"id", type}, {"Pos", vector_of(pos)}});
}

Nbt stack(const std::string& item, int count) { return compound({{"id", item}, {"count", count}}); }

Nbt chest() {
  return compound({{"id", "minecraft:chest"},
                   {"Items", list({stack("minecraft:diamond", 5).with({{"Slot", std::int8_t{3}}})})}});
}

Nbt chest_at(const BlockPos& pos) { return chest().with({{"x", pos.x}, {"y", pos.y}, {"z", pos.z}}); }

Nbt palette_of(const BlockList& blocks) {
  std::vector<Nbt> entries;
  for (const std::string& block : blocks) {
    Nbt properties = compound();
    for (const auto& [name, value] : split_block_text(block).settings) {
      properties = properties.with({{name, value}});
    }
    entries.push_back(compound({{"Name", block.substr(0, block.find('['))}, {"Properties", properties}}));
  }
  return list_of(entries);
}

Nbt section(int y, const BlockList& blocks) {
  const Paletted parts = paletted(blocks);
  Nbt states = compound({{"palette", palette_of(parts.palette)}});
  if (parts.palette.size() > 1) states = states.with({{"data", packed(parts, 4, true)}});
  return compound({{"Y", static_cast<std::int8_t>(y)}, {"block_states", states}});
}

Nbt old_section(int y, const BlockList& blocks, bool padded) {
  const Paletted parts = paletted(blocks);
  return compound({{"Y", static_cast<std::int8_t>(y)},
                   {"Palette", palette_of(parts.palette)},
                   {"BlockStates", packed(parts, 4, padded)}});
}

Nbt chunk(ChunkPos pos, const std::vector<Nbt>& sections) {
  return compound({{"DataVersion", kCurrentRelease},
                   {"xPos", pos.x},
                   {"yPos", -4},
                   {"zPos", pos.z},
                   {"Status", "minecraft:full"},
                   {"sections", list_of(sections)}});
}

Nbt entity_chunk(ChunkPos pos, const std::vector<Nbt>& entities) {
  return compound({{"DataVersion", kCurrentRelease},
                   {"Position", int_array({pos.x, pos.z})},
                   {"Entities", list_of(entities)}});
}

StoredChunk stored(ChunkPos pos, const Nbt& data) { return {pos, 2, zlib(data.document())}; }

std::string region(const std::vector<StoredChunk>& chunks) {
  constexpr std::size_t kSector = 4096;
  std::string file(2 * kSector, '\0');
  for (const auto& [pos, compression, bytes] : chunks) {
    const std::size_t first = file.size() / kSector;
    const std::size_t sectors = (bytes.size() + 5) / kSector + 1;
    file.replace(4 * ((pos.z & 31) * 32 + (pos.x & 31)), 4, big_endian(first, 3) + big_endian(sectors, 1));
    file += big_endian(bytes.size() + 1, 4) + big_endian(compression, 1) + bytes;
    file.resize((first + sectors) * kSector);
  }
  return file;
}

Nbt sponge_v2(const BlockPos& size, const BlockList& blocks) {
  return sponge_blocks(sponge_frame(2, size), "BlockData", blocks);
}

Nbt sponge_v3(const BlockPos& size, const BlockList& blocks, const std::vector<Nbt>& block_entities) {
  const Nbt holder = compound({{"BlockEntities", list_of(block_entities)}});
  return sponge_frame(3, size).with({{"Blocks", sponge_blocks(holder, "Data", blocks)}});
}

Nbt litematic_region(const BlockPos& position, const BlockPos& size, const BlockList& blocks) {
  const Paletted parts = paletted(blocks);
  return compound({{"Position", xyz(position)},
                   {"Size", xyz(size)},
                   {"BlockStatePalette", palette_of(parts.palette)},
                   {"BlockStates", packed(parts, 2, false)}});
}

Nbt litematic(const Nbt& regions) {
  return compound({{"Version", 7}, {"MinecraftDataVersion", kCurrentRelease}, {"Regions", regions}});
}

Nbt structure(const BlockPos& size, const BlockList& blocks) {
  const Paletted parts = paletted(blocks);
  std::vector<Nbt> entries;
  for (const int state : parts.indices) {
    const int i = static_cast<int>(entries.size());
    entries.push_back(
        compound({{"pos", list({i % size.x, i / size.x / size.z, i / size.x % size.z})}, {"state", state}}));
  }
  return compound({{"DataVersion", kCurrentRelease},
                   {"size", list({size.x, size.y, size.z})},
                   {"palette", palette_of(parts.palette)},
                   {"blocks", list_of(entries)}});
}

Nbt structure_of_entities(const std::vector<Nbt>& entities) {
  std::vector<Nbt> entries;
  entries.reserve(entities.size());
  for (const Nbt& data : entities) {
    entries.push_back(compound({{"pos", vector_of({0.5, 1, 0.5})}, {"nbt", data}}));
  }
  return structure({1, 1, 1}, {"stone"}).with({{"entities", list_of(entries)}});
}

void expect_blocks(const World& world, const CellRange& cells, const BlockList& blocks) {
  std::vector<BlockState> found;
  std::vector<BlockState> wanted;
  cells.for_each([&](BlockPos pos) { found.push_back(world.block(pos)); });
  std::ranges::transform(blocks, std::back_inserter(wanted), parse_block);
  EXPECT_EQ(found, wanted);
}

void expect_diamonds(const World& world, const BlockPos& pos) {
  const std::span<const StoredStack> contents = world.contents(pos);
  ASSERT_EQ(contents.size(), 1);
  EXPECT_EQ(contents[0], (StoredStack{3, {parse_item("diamond"), 5}}));
}

std::string error_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError& error) {
    EXPECT_THAT(error.what(), Not(HasSubstr("\n")));
    return error.what();
  }
  ADD_FAILURE() << "it was accepted";
  return "";
}

FileTest::FileTest() {
  std::string pattern = ::testing::TempDir() + "mobtick-XXXXXX";
  if (::mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

FileTest::~FileTest() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::filesystem::path FileTest::write(const std::filesystem::path& name, const std::string& bytes) const {
  std::filesystem::path path = folder_ / name;
  std::filesystem::create_directories(path.parent_path());
  std::filesystem::remove(path);  // Truncating instead makes some file systems wait for the disk.
  std::ofstream(path, std::ios::binary) << bytes;
  return path;
}

std::filesystem::path FileTest::write_region(const std::vector<StoredChunk>& chunks) const {
  return write("region/r.0.0.mca", region(chunks));
}

std::string FileTest::refusal_of(const std::filesystem::path& path, const ImportOptions& options) {
  std::string message = error_of([&] { import_world(path, options); });
  EXPECT_EQ(error_of([&] { inspect(path, {}, options); }), message);
  EXPECT_THAT(message, HasSubstr(path.string()));
  return message;
}

}  // namespace testing
}  // namespace mobtick
