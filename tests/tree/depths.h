// Scenes deep in the tree, on blocks that the tests choose.
#pragma once

#include <string>

#include <gmock/gmock.h>

#include "bare_tree.h"
#include "scenes.h"

namespace mobtick::test {

/// Every chunk is a floor of stone, one block thick, under air.
inline SimulationDef with_storeys(SimulationDef def = {}) {
  const auto storey = [](const Opening& /*opening*/, ChunkBlocks& blocks) {
    std::fill_n(blocks.begin(), 256, parse_block("stone"));
  };
  for (const char* block : {"air", "cave_air", "stone"}) def.tree.generators[block] = {"storey", storey, 1};
  return def;
}

inline Simulation in_storeys(std::string_view home = "888*6", const SimulationDef& def = {}) {
  return Simulation(with_storeys(def), fractal_world(1, parse_path(home)));
}

inline Path moved_by(Path path, const ChunkOffset& offset) {
  path.move_by(offset);
  return path;
}

inline Spawn present_as(Presence presence, Spawn spawn) {
  spawn.presence = presence;
  return spawn;
}

inline BlockState block_in(const Simulation& sim, const Path& chunk, const BlockPos& cell) {
  return sim.blocks_of(chunk)[index_in_chunk(cell)];
}

}  // namespace mobtick::test
