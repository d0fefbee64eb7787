// All that the chunk feed needs of a section, worked out once however many places the same blocks are in.
#pragma once

#include <array>
#include <memory>
#include <unordered_map>
#include <vector>

#include "feeds/onlooker.h"
#include "world/section.h"

namespace mobtick::feeds {

inline constexpr int kSectionsShown = kHeightShown / 16;

/// A bit for each cell of a section: bit x of row y * 16 + z.
using CellBits = std::array<std::uint16_t, 256>;

/// What a section does to light.
struct SectionOptics {
  struct Glow {
    int level = 0;
    CellBits cells{};
  };

  CellBits opaque{};
  CellBits shading{};            ///< Dim or opaque.
  std::vector<CellBits> sealed;  ///< For each of kNeighbours; empty if no shape stops light.
  std::vector<Glow> glows;
  bool casts_shade = false;
  std::uint64_t hash = 0;  ///< Of all the above.
};

/// Blocks as they are on the wire.
struct PackedSection {
  static constexpr int kDirectBits = 15;

  int bits = 0;
  std::vector<BlockState> palette;  ///< Empty at kDirectBits.
  std::vector<std::uint64_t> words;

  Section::Blocks unpack() const;
};

struct SectionDigest {
  struct BlockEntity {
    std::uint16_t cell = 0;
    std::int16_t type = 0;
  };

  explicit SectionDigest(const Section& section);

  std::uint64_t hash = 0;
  PackedSection blocks;
  int non_air = 0;
  int fluids = 0;
  /// What counts for each heightmap: not air, blocking motion, and that without leaves.
  std::array<CellBits, 3> surfaces{};
  std::vector<BlockEntity> block_entities;
  SectionOptics optics;
};

/// Bottom first.
using ColumnDigest = std::array<std::shared_ptr<const SectionDigest>, kSectionsShown>;

/// Finds digests by their blocks, for as long as anything holds them. It must outlive them all.
class SectionDigests {
 public:
  std::shared_ptr<const SectionDigest> of(const Section& section);
  std::size_t size() const { return by_hash_.size(); }

 private:
  std::unordered_map<std::uint64_t, std::weak_ptr<const SectionDigest>> by_hash_;
};

}  // namespace mobtick::feeds
