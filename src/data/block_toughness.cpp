#include "data/block_toughness.h"

#include <algorithm>
#include <array>

namespace mobtick {
namespace {

/// Of a tool's rules, the first that has the block counts.
struct SpeedRule {
  ItemType tool;
  std::uint8_t block_set;  ///< A bit of kSpeedSetsOfBlock.
  float speed;
};

#include "data/generated/block_toughness.inc"

}  // namespace

const BlockToughness& toughness_of(BlockType type) { return kToughness[index_of(type)]; }

bool harvests(ItemType tool, BlockType block) {
  if (!toughness_of(block).needs_tool) return true;
  return (kToolClassesOfBlock[index_of(block)] >> kToolClassOfItem[index_of(tool)] & 1) != 0;
}

float tool_speed(ItemType tool, BlockType block) {
  const auto* rule = std::ranges::find_if(kSpeedRules, [&](const SpeedRule& each) {
    return each.tool == tool && (kSpeedSetsOfBlock[index_of(block)] >> each.block_set & 1) != 0;
  });
  return rule != kSpeedRules.end() ? rule->speed : 1;
}

bool breaks_in_creative(ItemType held) { return !std::ranges::contains(kSparingInCreative, held); }

}  // namespace mobtick
