#include "replay/palette.h"

#include <nlohmann/json.hpp>

#include "world/section.h"

namespace mobtick::replay {
namespace {

nlohmann::json describe_block(BlockState state, const BlockPhysics& physics) {
  std::vector<std::array<double, 6>> boxes;
  for (const auto& [min, max] : physics.shape()) boxes.push_back({min.x, min.y, min.z, max.x, max.y, max.z});
  nlohmann::json block{{"state", to_string(state)}, {"boxes", boxes}};
  if (physics.fluid != Fluid::None) {
    block["fluid"] = physics.fluid == Fluid::Water ? "water" : "lava";
    block["depth"] = physics.fluid_amount / 9.0;
  }
  return block;
}

}  // namespace

std::uint32_t BlockPalette::number_of(BlockState state) {
  if (is_air(state)) return 0;
  const auto [entry, is_new] = numbers_.try_emplace(state, states_.size());
  if (is_new) states_.push_back(state);
  return entry->second;
}

void BlockPalette::put_runs(Stream& out, const ChunkBlocks& blocks) {
  for (std::size_t start = 0, end = 0; start < blocks.size(); start = end) {
    while (end < blocks.size() && blocks[end] == blocks[start]) ++end;
    out.put(end - start);
    out.put(number_of(blocks[start]));
  }
}

nlohmann::json BlockPalette::to_json(const HostBlocks& host_blocks) const {
  nlohmann::json all = nlohmann::json::array();
  for (const BlockState state : states_) all.push_back(describe_block(state, host_blocks.physics(state)));
  return all;
}

}  // namespace mobtick::replay
