#pragma once

#include <cstdint>
#include <vector>

#include <nlohmann/json_fwd.hpp>
#include <tsl/robin_map.h>

#include "mobtick/tree.h"
#include "replay/stream.h"
#include "world/host_blocks.h"

namespace mobtick::replay {

/// Numbers the block states that occur. Every kind of air is 0.
class BlockPalette {
 public:
  std::uint32_t number_of(BlockState state);
  /// Runs of equal blocks: a length, then a number.
  void put_runs(Stream& out, const ChunkBlocks& blocks);

  nlohmann::json to_json(const HostBlocks& host_blocks = {}) const;

 private:
  std::vector<BlockState> states_{kAir};
  tsl::robin_map<BlockState, std::uint32_t> numbers_;
};

}  // namespace mobtick::replay
