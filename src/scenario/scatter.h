// Random spots on the ground, for area spawns.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/cells.h"
#include "core/random.h"
#include "scenario/scenario.h"

namespace mobtick {

/// The columns of `area` (at y = 0) on which the world generates ground. Empty if there are none. Throws
/// InputError if a fractal's are too many.
std::optional<CellRange> generated_ground(const World& world, const Area& area);

/// Gives every column of an area that has a surface the same chance. Blocks must not change while it lives.
class Scatter {
 public:
  /// `world` was made from `plan`. Throws InputError if the area misses it.
  Scatter(const World& world, const WorldPlan& plan, const Area& area);

  /// Where a box of this width stays within one column, if it can; a wider one stands on the highest that it
  /// covers. Throws InputError if none has a surface.
  Vec3 spot(Random& random, double width);

 private:
  /// The corner of a random column, at the height of its surface.
  Vec3 column(Random& random);
  std::optional<Vec3> surface_of(const BlockPos& column) const;
  BlockPos column_number(std::uint64_t number) const;
  void add_patch(const CellRange& patch);
  void list_surfaces();

  const World& world_;
  /// The parts of the area that may hold blocks, so that a speck in a vast void is found at once.
  std::vector<CellRange> patches_;
  std::vector<std::uint64_t> first_columns_;  ///< Of each patch, counting through them all.
  std::uint64_t columns_ = 0;
  std::uint64_t misses_ = 0;
  std::vector<Vec3> surfaces_;  ///< All of them, once drawing has missed too often.
};

}  // namespace mobtick
