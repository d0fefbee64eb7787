#include "chunk_mirror.h"

#include <stdexcept>

#include "codec/decompressor.h"
#include "data/blocks.h"
#include "feeds/block_looks.h"
#include "protocol/registries.h"

namespace mobtick::test {
namespace {

using feeds::look_of;
using feeds::Opacity;
using protocol::PlayOut;
using protocol::Reader;

void insist(bool holds, const char* rule) {
  if (!holds) throw std::runtime_error(std::string("a client needs ") + rule);
}

BlockState known_state(int id) {
  insist(id >= 0 && id < 29'873, "block states that exist");
  return static_cast<BlockState>(id);
}

std::vector<int> read_packed(Reader& in, int bits, std::size_t count) {
  std::vector<int> values;
  while (values.size() < count) {
    const auto word = static_cast<std::uint64_t>(in.i64());
    for (int shift = 0; shift + bits <= 64 && values.size() < count; shift += bits)
      values.push_back(static_cast<int>(word >> shift & ((1U << bits) - 1)));
  }
  return values;
}

/// Returns its width.
int read_section(Reader& in, std::vector<BlockState>& blocks) {
  int non_air = in.i16();
  int fluids = in.i16();
  const int bits = in.u8();
  insist(bits == 0 || (bits >= 4 && bits <= 8) || bits == 15, "a width that it knows");
  std::vector<int> palette(bits == 0 ? 1 : bits == 15 ? 0 : in.varint(1, 1 << bits, "a palette's size"));
  for (int& entry : palette) entry = in.varint();
  for (const int value : bits == 0 ? std::vector<int>(4096) : read_packed(in, bits, 4096)) {
    const BlockState state = known_state(bits == 15 ? value : palette.at(value));
    blocks.push_back(state);
    non_air -= is_air(state) ? 0 : 1;
    fluids -= physics_of(state).fluid == Fluid::None ? 0 : 1;
  }
  insist(non_air == 0 && fluids == 0, "exact counts");
  insist(in.u8() == 0 && in.varint() == protocol::id_in("worldgen/biome", "plains"), "plains");
  return bits;
}

bool counts_for_heightmap(int type, BlockState state) {
  if (is_air(state)) return false;
  if (type == 1) return true;
  if (type == 5 && name_of(state).ends_with("_leaves")) return false;
  return physics_of(state).has(kBlocksMotion) || physics_of(state).fluid != Fluid::None;
}

void check_heightmap(int type, const std::vector<int>& heights, const MirroredChunk& chunk) {
  for (int column = 0; column < 256; ++column) {
    int height = 384;
    while (height > 0 && !counts_for_heightmap(type, chunk.blocks[(height - 1) * 256 + column])) --height;
    insist(heights[column] == height, "true heightmaps");
  }
}

void read_block_entities(Reader& in, MirroredChunk& chunk) {
  for (int left = in.varint(); left > 0; --left) {
    const int across = in.u8();
    const BlockPos pos{across >> 4, in.i16(), across & 15};
    insist(chunk.block_entities.emplace(pos, in.varint()).second, "each block entity once");
    insist(in.u8() == 0, "no NBT");
  }
  std::map<BlockPos, int> wanted;
  for (int cell = 0; cell < MirroredChunk::kCells; ++cell) {
    const int type = look_of(chunk.blocks[cell]).block_entity;
    if (type >= 0) wanted[{cell % 16, cell / 256 - 64, cell / 16 % 16}] = type;
  }
  insist(wanted == chunk.block_entities, "an entry for each block entity");
}

void read_light(Reader& in, MirroredChunk& chunk, bool whole) {
  constexpr std::int64_t kAll = (1 << 26) - 1;
  std::array<std::int64_t, 4> masks{};
  for (std::int64_t& mask : masks) mask = in.varint(0, 1, "a mask's length") == 0 ? 0 : in.i64();
  for (int kind = 0; kind < 2; ++kind) {
    const std::int64_t lit = masks[kind];
    const std::int64_t dark = masks[kind + 2];
    insist((lit & dark) == 0 && ((lit | dark) & ~kAll) == 0, "masks that agree");
    insist(!whole || (lit | dark) == kAll, "all the light of a new chunk");
    insist(in.varint() == std::popcount(static_cast<std::uint64_t>(lit)), "an array for each bit");
    chunk.light[kind].resize(MirroredChunk::kLitCells);
    for (int section = 0; section < 26; ++section) {
      std::uint8_t* levels = &chunk.light[kind][section * 4096];
      if ((dark >> section & 1) != 0) std::fill_n(levels, 4096, 0);
      if ((lit >> section & 1) == 0) continue;
      for (const char pair : in.raw(in.varint(2048, 2048, "a light array's length"))) {
        *levels++ = pair & 15;
        *levels++ = pair >> 4 & 15;
      }
    }
  }
}

/// Five chunks by five with their light, one cell at a time.
class PlainFlood {
 public:
  static constexpr int kSide = 80;
  static constexpr int kHeight = 416;

  PlainFlood(const Simulation& space, int lift, ChunkPos middle)
      : cells_{{middle.x * 16 - 32, -80, middle.z * 16 - 32}, {middle.x * 16 + 47, 335, middle.z * 16 + 47}} {
    cells_.for_each([&](const BlockPos& pos) {
      const bool shown = pos.y >= -64 && pos.y < 320;
      blocks_.push_back(shown ? space.block_at(pos - BlockPos{0, lift, 0}) : kAir);
      looks_.push_back(&look_of(blocks_.back()));
      light_[1].push_back(looks_.back()->emission);
    });
    light_[0].resize(blocks_.size());
    for (int column = 0; column < kSide * kSide; ++column) {
      int cell = (kHeight - 1) * kSide * kSide + column;
      light_[0][cell] = 15;
      for (int below = cell - kSide * kSide; below >= 0; cell = below, below -= kSide * kSide) {
        if (looks_[below]->opacity != Opacity::Clear || !passes(cell, below, kDown)) break;
        light_[0][below] = 15;
      }
    }
    for (auto& levels : light_) flood(levels);
  }

  BlockState block(const BlockPos& pos) const { return blocks_[index(pos)]; }
  int light(int kind, const BlockPos& pos) const { return light_[kind][index(pos)]; }

 private:
  static constexpr int kDown = 2;

  int index(const BlockPos& pos) const {
    const BlockPos from_corner = pos - cells_.min;
    return (from_corner.y * kSide + from_corner.z) * kSide + from_corner.x;
  }

  bool passes(int from, int to, int face) const {
    return looks_[to]->opacity != Opacity::Opaque && (looks_[from]->sealed_faces >> face & 1) == 0 &&
           (looks_[to]->sealed_faces >> (face ^ 1) & 1) == 0;
  }

  void flood(std::vector<std::uint8_t>& levels) const {
    std::vector<BlockPos> queue;
    const auto shine_from = [&](const BlockPos pos) {
      const int from = index(pos);
      for (int face = 0; face < 6 && levels[from] > 1; ++face) {
        const BlockPos next = pos + kNeighbours[face];
        if (!cells_.contains(next) || levels[index(next)] >= levels[from] - 1) continue;
        if (!passes(from, index(next), face)) continue;
        levels[index(next)] = levels[from] - 1;
        queue.push_back(next);
      }
    };
    cells_.for_each(shine_from);
    while (!queue.empty()) {
      for (const BlockPos& pos : std::exchange(queue, {})) shine_from(pos);
    }
  }

  CellRange cells_;
  std::vector<BlockState> blocks_;
  std::vector<const feeds::BlockLook*> looks_;
  std::array<std::vector<std::uint8_t>, 2> light_;
};

std::string difference_in_chunk(const MirroredChunk& chunk, ChunkPos place, const PlainFlood& truth) {
  for (int cell = 0; cell < MirroredChunk::kLitCells; ++cell) {
    const BlockPos pos{place.x * 16 + cell % 16, cell / 256 - 80, place.z * 16 + cell / 16 % 16};
    const auto report = [&](const std::string& what, const std::string& held, const std::string& wanted) {
      return fmt::format("{} at {} {} {} is {}, not {}", what, pos.x, pos.y, pos.z, held, wanted);
    };
    const BlockState block = pos.y >= -64 && pos.y < 320 ? chunk.blocks[cell - 4096] : kAir;
    if (block != truth.block(pos)) return report("the block", to_string(block), to_string(truth.block(pos)));
    for (int kind = 0; kind < 2; ++kind) {
      if (chunk.light[kind][cell] == truth.light(kind, pos)) continue;
      return report(kind == 0 ? "sky light" : "block light", std::to_string(chunk.light[kind][cell]),
                    std::to_string(truth.light(kind, pos)));
    }
  }
  return {};
}

int cell_in_column(const BlockPos& pos, int lowest) {
  return (pos.y - lowest) * 256 + (pos.z & 15) * 16 + (pos.x & 15);
}

}  // namespace

void ChunkMirror::take(std::string_view frames) {
  Decompressor decompressor;
  for (Reader stream(frames); !stream.at_end();) {
    Reader frame(stream.bytes(2'097'151));
    const auto size = static_cast<std::size_t>(frame.varint());
    std::string_view packet = frame.rest();
    if (size != 0) {
      const Bytes packed(reinterpret_cast<const std::uint8_t*>(packet.data()), packet.size());
      packet = as_text(decompressor.unpack(Compression::Zlib, packed, size).value());
      insist(packet.size() == size, "the length that was stated");
    }
    Reader in(packet);
    take_packet(in);
    in.require_end();
  }
  insist(!in_batch_, "each batch to finish");
}

void ChunkMirror::take_packet(Reader& in) {
  const auto id = static_cast<PlayOut>(in.varint());
  ++packets[id];
  switch (id) {
    case PlayOut::UpdateViewPosition:
      centre = ChunkPos{in.varint(), in.varint()};
      return;
    case PlayOut::ChunkBatchStart:
      insist(!std::exchange(in_batch_, 0), "one batch at a time");
      return;
    case PlayOut::ChunkBatchFinished:
      insist(std::exchange(in_batch_, std::nullopt) == in.varint(), "the batch's true size");
      insist(++unanswered <= 10, "at most ten unanswered batches");
      return;
    case PlayOut::MapChunk:
      take_chunk(in);
      return;
    case PlayOut::UnloadChunk: {
      const int z = in.i32();
      insist(chunks.erase({in.i32(), z}) == 1, "to have what it unloads");
      return;
    }
    case PlayOut::UpdateLight:
      read_light(in, chunks.at({in.varint(), in.varint()}), false);
      return;
    case PlayOut::BlockChange: {
      const BlockPos pos = in.block_pos();
      set_block(pos, in.varint());
      return;
    }
    case PlayOut::MultiBlockChange:
      take_changes(in);
      return;
    default:
      insist(false, "only packets about chunks");
  }
}

void ChunkMirror::take_chunk(Reader& in) {
  const ChunkPos pos{in.i32(), in.i32()};
  insist(in_batch_ && centre, "a centre and a batch before a chunk");
  ++*in_batch_;
  std::map<int, std::vector<int>> heightmaps;
  for (int left = in.varint(3, 3, "the number of heightmaps"); left > 0; --left) {
    const int type = in.varint();
    in.varint(37, 37, "a heightmap's length");
    heightmaps[type] = read_packed(in, 9, 256);
  }
  MirroredChunk chunk;
  Reader sections(in.bytes(2 << 20));
  for (int& bits : chunk.bits) bits = read_section(sections, chunk.blocks);
  sections.require_end();
  for (const int type : {1, 4, 5}) check_heightmap(type, heightmaps.at(type), chunk);
  read_block_entities(in, chunk);
  read_light(in, chunk, true);
  chunks[pos] = std::move(chunk);
  arrivals.push_back(pos);
}

void ChunkMirror::take_changes(Reader& in) {
  const std::int64_t packed = in.i64();
  const BlockPos section{static_cast<int>(packed >> 42), static_cast<int>(packed << 44 >> 44),
                         static_cast<int>(packed << 22 >> 42)};
  for (int left = in.varint(); left > 0; --left) {
    const int record = in.varint();
    set_block(cells_of_section(section).min + BlockPos{record >> 8 & 15, record & 15, record >> 4 & 15},
              record >> 12);
  }
}

void ChunkMirror::set_block(const BlockPos& pos, int state) {
  chunks.at(ChunkPos::of(pos)).blocks.at(cell_in_column(pos, -64)) = known_state(state);
}

BlockState ChunkMirror::block(const BlockPos& pos) const {
  return chunks.at(ChunkPos::of(pos)).blocks.at(cell_in_column(pos, -64));
}

int ChunkMirror::light(int kind, const BlockPos& pos) const {
  return chunks.at(ChunkPos::of(pos)).light[kind].at(cell_in_column(pos, -80));
}

std::string ChunkMirror::difference_from(const Simulation& space, int lift, ChunkPos middle) const {
  const PlainFlood truth(space, lift, middle);
  for (int index = 0; index < 9; ++index) {
    const ChunkPos pos{middle.x + index % 3 - 1, middle.z + index / 3 - 1};
    if (!chunks.contains(pos)) return fmt::format("chunk {} {} is missing", pos.x, pos.z);
    std::string difference = difference_in_chunk(chunks.at(pos), pos, truth);
    if (!difference.empty()) return difference;
  }
  return {};
}

}  // namespace mobtick::test
