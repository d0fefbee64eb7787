// The chunks round those who travel in the tree, on several levels. viewer/src/data/tree-blocks.ts reads
// this.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>
#include <tsl/robin_map.h>

#include "mobtick/simulation.h"
#include "replay/bounds.h"
#include "replay/palette.h"
#include "replay/path_table.h"
#include "world/section.h"

namespace mobtick::replay {

/// It takes a chunk from the running simulation when it is first wanted, and from then on notes its changes.
class TreeScenery {
 public:
  /// The simulation and the table must outlive it.
  TreeScenery(const Simulation& simulation, PathTable& paths, const Bounds& bounds, TickSpan run);

  /// Takes the chunks round one and round its nearest ancestors. Returns false if some have to wait for room.
  bool surround(PathNumber centre, std::int64_t tick);
  bool has(PathNumber chunk) const { return taken_.contains(chunk); }
  /// Call it on every tick, with the chunks that had block events.
  void update(std::set<PathNumber> doubtful, std::int64_t tick);

  /// Adds a sentence to `notices` for each thing left out.
  nlohmann::json to_json(std::vector<std::string>& notices) const;

 private:
  struct Content {
    std::size_t number = 0;
    std::shared_ptr<const Section> blocks;
  };

  bool surround_on_level(PathNumber centre, std::int64_t tick);
  bool has_room(std::int64_t tick) const;
  ChunkBlocks visible_blocks(PathNumber chunk) const;
  void take(PathNumber chunk, std::int64_t tick);
  std::vector<PathNumber> note_changes(PathNumber chunk, std::int64_t tick);

  const Simulation& simulation_;
  PathTable& paths_;
  Allowance byte_allowance_;
  Allowance chunk_allowance_;
  std::size_t most_changes_;

  BlockPalette palette_;
  tsl::robin_map<std::uint64_t, Content> contents_by_hash_;
  tsl::robin_map<PathNumber, std::shared_ptr<const Section>> taken_;  ///< As the page has them by now.
  Stream contents_;                                                   ///< The runs of each distinct chunk.
  Stream chunks_;   ///< Of each that was taken: the tick, its path and its content.
  Stream changes_;  ///< Of each: the tick, the chunk's path, the cell and the new block.
  std::size_t chunks_counted_ = 0;
  std::size_t change_count_ = 0;
  std::optional<std::int64_t> first_tick_without_room_;
  std::optional<std::int64_t> first_tick_out_of_date_;
};

}  // namespace mobtick::replay
