// The packets that carry blocks and light.
#pragma once

#include <bitset>
#include <span>

#include "feeds/chunk_light.h"
#include "protocol/frames.h"
#include "world/chunk.h"

namespace mobtick::feeds {

/// Which sections of a ChunkLight.
using LightChoice = std::array<std::bitset<kSectionsLit>, 2>;

struct ChangedCell {
  int cell = 0;  ///< As Section::index gives it.
  BlockState block = kAir;
};

void add_whole_chunk(protocol::Frames& out, ChunkPos pos, const ColumnDigest& sections,
                     const ChunkLight& light);
void add_light_update(protocol::Frames& out, ChunkPos pos, const ChunkLight& light,
                      const LightChoice& chosen);
/// `section` counts from the lowest that is shown.
void add_block_changes(protocol::Frames& out, ChunkPos pos, int section,
                       std::span<const ChangedCell> changes);

}  // namespace mobtick::feeds
