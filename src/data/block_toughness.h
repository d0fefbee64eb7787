// How blocks stand up to digging, blasts and being built over.
#pragma once

#include <optional>

#include "data/names.h"

namespace mobtick {

struct BlockToughness {
  float hardness;          ///< Negative if it cannot be dug.
  float blast_resistance;  ///< Of the block alone, without any water in it.
  bool needs_tool;         ///< To drop anything when dug.
  bool replaceable;        ///< A placed or falling block takes its place.
  bool falls;              ///< As sand does.
  bool suffocates;         ///< Where its shape is a whole cube.
  bool flammable;
  std::optional<ItemType> item;
};

const BlockToughness& toughness_of(BlockType type);

/// Whether digging the block with this in hand gives its drops.
bool harvests(ItemType tool, BlockType block);
/// How many times faster than a bare hand it digs the block.
float tool_speed(ItemType tool, BlockType block);
bool breaks_in_creative(ItemType held);

}  // namespace mobtick
