// A chunk's light follows from its own blocks and its eight neighbours', since none travels 15 blocks.
#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "feeds/section_digest.h"

namespace mobtick::feeds {

/// One more below and one more above those that are shown. A client takes those two for air.
inline constexpr int kSectionsLit = kSectionsShown + 2;

/// Four bits for each cell, in the order of a section's blocks, the first in the lowest bits.
using SectionLight = std::array<std::uint64_t, 256>;

/// Sky light and then block light, each bottom first. Null is dark.
using ChunkLight = std::array<std::array<const SectionLight*, kSectionsLit>, 2>;

/// Three rows from north to south, each from west to east.
using ChunksAround = std::array<const ColumnDigest*, 9>;

/// Floods light through whole rows of cells at once, and only at the heights where it is still spreading.
class ChunkLighter {
 public:
  ChunkLighter();
  ~ChunkLighter();

  /// Of the middle chunk. What it points to is valid until the next call.
  ChunkLight light(const ChunksAround& chunks);
  /// What the last call took, in the units of ChunkBudget.
  int cost() const;

 private:
  class Flood;
  std::unique_ptr<Flood> flood_;
};

}  // namespace mobtick::feeds
