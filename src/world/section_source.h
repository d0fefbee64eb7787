#pragma once

#include <memory>
#include <span>
#include <vector>

#include "world/section.h"

namespace mobtick {

/// Where the blocks and containers of a world are kept that is only a window on the chunk tree. Positions are
/// the world's; those of sections count sections.
class SectionSource {
 public:
  virtual ~SectionSource() = default;

  // Any thread may call these two.
  virtual std::shared_ptr<Section> section(const BlockPos& place) = 0;
  virtual std::span<const StoredStack> contents(const BlockPos& pos) = 0;

  virtual void keep(const BlockPos& place, std::shared_ptr<Section> section) = 0;
  virtual void set_contents(const BlockPos& pos, std::vector<StoredStack> contents) = 0;
  /// The positions of those that hold anything.
  virtual std::vector<BlockPos> containers_in(const BlockPos& place) = 0;
};

}  // namespace mobtick
