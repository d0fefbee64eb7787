#pragma once

#include <algorithm>
#include <compare>
#include <memory>
#include <vector>

#include "world/section.h"

namespace mobtick {

struct ChunkPos {
  int x = 0;
  int z = 0;

  static constexpr ChunkPos of(const BlockPos& pos) { return {pos.x >> 4, pos.z >> 4}; }
  constexpr auto operator<=>(const ChunkPos&) const = default;
};

inline void transfer(Archive& archive, ChunkPos& pos) { archive(pos.x, pos.z); }

class World;

/// A stack of sections, with one more that repeats without end above and below them. Copies share their
/// sections until one is changed.
///
/// In a window on the chunk tree nothing repeats. A chunk there holds only the sections that have been
/// needed, and asks its world for any other.
class Chunk {
 public:
  explicit Chunk(std::shared_ptr<Section> beyond = std::make_shared<Section>());
  Chunk(const World& window, ChunkPos pos) : sections_(1), window_(&window), pos_(pos) {}

  /// `y` counts sections.
  [[gnu::always_inline]] const Section& section(int y) const {
    const Section* held = shared_section(y).get();
    return held != nullptr ? *held : fetch(y);
  }
  /// Null if it would have to ask for it.
  const std::shared_ptr<Section>& shared_section(int y) const {
    return sections_[std::min(static_cast<std::size_t>(y - first_), sections_.size() - 1)];
  }
  BlockState block(const BlockPos& pos) const { return section(pos.y >> 4).get(Section::index(pos)); }

  /// Of the `cells` from height `y` upwards, which are 1 to 16. What the stack has above those means nothing.
  [[gnu::always_inline]] TraitStack traits_up(int x, int y, int z, int cells) const {
    // A few cells are mostly in one section, and reading that twice costs less than a branch or a miss.
    return join_stacks(section(y >> 4).traits(x, z), section((y + cells - 1) >> 4).traits(x, z), y);
  }
  /// The 16 cells from height `y` upwards, out of the stacks of its section and the next.
  static TraitStack join_stacks(TraitStack lower, TraitStack upper, int y) {
    const int shift = (y & 15) * 4;
    return lower >> shift | (upper << 4) << (60 - shift);
  }

  /// The stored sections run from first_section() up to, but not including, end_section().
  int first_section() const { return first_; }
  int end_section() const { return first_ + static_cast<int>(sections_.size()) - 1; }

  void put_section(int y, std::shared_ptr<Section> section) { slot(y) = std::move(section); }
  Section& section_to_change(int y);

 private:
  std::shared_ptr<Section>& slot(int y);
  [[gnu::cold]] const Section& fetch(int y) const;

  std::vector<std::shared_ptr<Section>> sections_;  // The last is the one beyond.
  int first_ = 0;
  const World* window_ = nullptr;
  ChunkPos pos_;
};

}  // namespace mobtick
