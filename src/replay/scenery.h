// An ordinary world's blocks round the action, and how they changed. viewer/src/data/blocks.ts reads this.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>
#include <tsl/robin_map.h>

#include "mobtick/events.h"
#include "replay/bounds.h"
#include "world/world.h"

namespace mobtick::replay {

/// Why a chunk is wanted, best reason first.
enum class Interest : std::uint8_t { Lead, NearLead, Action, NearAction, Built };

class Scenery {
 public:
  explicit Scenery(const Bounds& bounds) : bounds_(bounds) {}

  void visit(const BlockPos& pos, Interest interest);
  void add_changes(std::int64_t tick, std::span<const BlockChange> changes);

  /// `start` is the world before the first tick. Adds a sentence to `notices` for each thing left out.
  nlohmann::json to_json(const World& start, std::vector<std::string>& notices) const;

 private:
  struct ChunkHash {
    std::size_t operator()(ChunkPos pos) const;
  };
  struct Change {
    std::int64_t tick = 0;
    BlockChange what;
  };

  std::vector<ChunkPos> wanted_chunks(const World& start) const;

  Bounds bounds_;
  tsl::robin_map<ChunkPos, Interest, ChunkHash> visited_;
  int lowest_y_ = limits::kHighestBlock;
  std::vector<Change> changes_;
  std::optional<std::int64_t> first_tick_left_out_;
};

}  // namespace mobtick::replay
