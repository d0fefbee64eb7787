#include "feeds/chunk_packets.h"

#include <bit>

#include "protocol/registries.h"

namespace mobtick::feeds {
namespace {

/// From the corner of its section.
BlockPos place_of_cell(int cell) { return {cell & 15, cell >> 8, cell >> 4 & 15}; }

/// For each column, how many cells there are from the bottom to the top of the highest that counts.
std::array<int, 256> heightmap_of(const ColumnDigest& sections, std::size_t surface) {
  std::array<int, 256> heights{};
  std::array<unsigned, 16> found{};  // Bit x of row z.
  int missing = 256;
  for (int section = kSectionsShown - 1; section >= 0 && missing > 0; --section) {
    if (sections[section]->non_air == 0) continue;
    const CellBits& cells = sections[section]->surfaces[surface];
    for (int row = 255; row >= 0; --row) {
      const int z = row & 15;
      for (unsigned fresh = cells[row] & ~found[z]; fresh != 0; fresh &= fresh - 1, --missing)
        heights[z * 16 + std::countr_zero(fresh)] = section * 16 + row / 16 + 1;
      found[z] |= cells[row];
    }
  }
  return heights;
}

void write_heightmaps(protocol::Writer& out, const ColumnDigest& sections) {
  constexpr std::array kTypeOfSurface{1, 4, 5};
  constexpr int kBits = std::bit_width(unsigned{kHeightShown});
  constexpr int kPerWord = 64 / kBits;
  out.varint(kTypeOfSurface.size());
  for (std::size_t surface = 0; surface < kTypeOfSurface.size(); ++surface) {
    const std::array<int, 256> heights = heightmap_of(sections, surface);
    std::array<std::uint64_t, (256 + kPerWord - 1) / kPerWord> words{};
    for (int column = 0; column < 256; ++column)
      words[column / kPerWord] |= static_cast<std::uint64_t>(heights[column]) << column % kPerWord * kBits;
    out.varint(kTypeOfSurface[surface]).varint(words.size());
    for (const std::uint64_t word : words) out.u64(word);
  }
}

void write_sections(protocol::Writer& out, const ColumnDigest& sections) {
  static const int plains = protocol::id_in("worldgen/biome", "plains");
  std::string bytes;
  protocol::Writer data(bytes);
  for (const auto& section : sections) {
    const PackedSection& blocks = section->blocks;
    data.i16(section->non_air).i16(section->fluids).byte(blocks.bits);
    if (blocks.palette.size() > 1) data.varint(blocks.palette.size());
    for (const BlockState state : blocks.palette) data.varint(state);
    for (const std::uint64_t word : blocks.words) data.u64(word);
    data.byte(0).varint(plains);
  }
  out.string(bytes);
}

void write_block_entities(protocol::Writer& out, const ColumnDigest& sections) {
  constexpr int kNoNbt = 0;
  std::size_t count = 0;
  for (const auto& section : sections) count += section->block_entities.size();
  out.varint(count);
  for (int section = 0; section < kSectionsShown; ++section) {
    for (const auto& [cell, type] : sections[section]->block_entities) {
      const BlockPos place = place_of_cell(cell);
      out.byte(place.x << 4 | place.z).i16(kLowestShown + section * 16 + place.y).varint(type).byte(kNoNbt);
    }
  }
}

void write_light(protocol::Writer& out, const ChunkLight& light, const LightChoice& chosen) {
  static_assert(std::endian::native == std::endian::little, "a SectionLight is sent as it lies in memory");
  LightChoice lit;
  for (std::size_t kind = 0; kind < light.size(); ++kind) {
    for (int section = 0; section < kSectionsLit; ++section)
      lit[kind][section] = chosen[kind][section] && light[kind][section] != nullptr;
  }
  for (const auto& mask : {lit[0], lit[1], chosen[0] & ~lit[0], chosen[1] & ~lit[1]})
    mask.none() ? out.varint(0) : out.varint(1).u64(mask.to_ullong());
  for (std::size_t kind = 0; kind < light.size(); ++kind) {
    out.varint(lit[kind].count());
    for (int section = 0; section < kSectionsLit; ++section) {
      if (lit[kind][section])
        out.string({reinterpret_cast<const char*>(light[kind][section]->data()), sizeof(SectionLight)});
    }
  }
}

}  // namespace

void add_whole_chunk(protocol::Frames& out, ChunkPos pos, const ColumnDigest& sections,
                     const ChunkLight& light) {
  out.add(protocol::PlayOut::MapChunk, [&](protocol::Writer& packet) {
    packet.i32(pos.x).i32(pos.z);
    write_heightmaps(packet, sections);
    write_sections(packet, sections);
    write_block_entities(packet, sections);
    const auto all = ~std::bitset<kSectionsLit>();
    write_light(packet, light, {all, all});
  });
}

void add_light_update(protocol::Frames& out, ChunkPos pos, const ChunkLight& light,
                      const LightChoice& chosen) {
  out.add(protocol::PlayOut::UpdateLight,
          [&](protocol::Writer& packet) { write_light(packet.varint(pos.x).varint(pos.z), light, chosen); });
}

void add_block_changes(protocol::Frames& out, ChunkPos pos, int section,
                       std::span<const ChangedCell> changes) {
  const int y = kLowestShown / 16 + section;
  if (changes.size() == 1) {
    out.add(protocol::PlayOut::BlockChange, [&](protocol::Writer& packet) {
      packet.block_pos(cells_of_section({pos.x, y, pos.z}).min + place_of_cell(changes[0].cell));
      packet.varint(changes[0].block);
    });
    return;
  }
  out.add(protocol::PlayOut::MultiBlockChange, [&](protocol::Writer& packet) {
    const auto low = [](int value, int bits) {
      return static_cast<std::uint64_t>(value & ((1 << bits) - 1));
    };
    packet.u64(low(pos.x, 22) << 42 | low(pos.z, 22) << 20 | low(y, 20)).varint(changes.size());
    for (const auto& [cell, block] : changes) {
      const BlockPos place = place_of_cell(cell);
      packet.varint(index_of(block) << 12 | place.x << 8 | place.z << 4 | place.y);
    }
  });
}

}  // namespace mobtick::feeds
