// What a client would hold after the chunk feed's packets. It throws at anything that a client would refuse,
// ignore or misread.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mobtick/simulation.h"
#include "protocol/wire.h"
#include "world/chunk.h"

namespace mobtick::test {

struct MirroredChunk {
  static constexpr int kCells = 24 * 4096;
  static constexpr int kLitCells = 26 * 4096;

  std::vector<BlockState> blocks;                  ///< By y from -64, then z, then x.
  std::array<std::vector<std::uint8_t>, 2> light;  ///< Sky and block, likewise but from y = -80.
  std::array<int, 24> bits{};                      ///< Of each section, as it came.
  std::map<BlockPos, int> block_entities;          ///< As they came; x and z count from its corner.
};

/// The counts, heightmaps and block entities of each whole chunk are checked against its blocks.
class ChunkMirror {
 public:
  void take(std::string_view frames);

  /// Positions are the client's.
  BlockState block(const BlockPos& pos) const;
  int sky_light(const BlockPos& pos) const { return light(0, pos); }
  int block_light(const BlockPos& pos) const { return light(1, pos); }

  /// The first way in which the nine chunks round `middle` are not as in `space`, or their light is not that
  /// of a plain flood fill. Empty if there is none.
  std::string difference_from(const Simulation& space, int lift, ChunkPos middle) const;

  std::map<ChunkPos, MirroredChunk> chunks;
  std::optional<ChunkPos> centre;
  std::vector<ChunkPos> arrivals;
  std::map<protocol::PlayOut, int> packets;
  int unanswered = 0;  ///< Batches.

 private:
  int light(int kind, const BlockPos& pos) const;
  void take_packet(protocol::Reader& in);
  void take_chunk(protocol::Reader& in);
  void take_changes(protocol::Reader& in);
  void set_block(const BlockPos& pos, int state);

  std::optional<int> in_batch_;
};

}  // namespace mobtick::test
