// Queries against blocks' collision shapes.
#pragma once

#include <algorithm>
#include <bit>
#include <optional>

#include "core/ray.h"
#include "world/world.h"

namespace mobtick {

/// The lowest `count` cells of a stack; `count` is from 1 to 16.
constexpr TraitStack lowest_cells(TraitStack stack, int count) {
  return stack & (~TraitStack{0} >> (64 - 4 * count));
}

/// Every trait that any cell of a stack has.
constexpr Traits any_traits(TraitStack stack) {
  stack |= stack >> 32;
  stack |= stack >> 16;
  stack |= stack >> 8;
  return (stack | stack >> 4) & kAllTraits;
}

/// Calls visit(cell, traits) for each cell of `range` with any `wanted` trait: x slowest, then z, then y.
template <class Visit>
void for_each_cell_with(const World& world, const CellRange& range, Traits wanted, Visit visit) {
  for (int x = range.min.x; x <= range.max.x; ++x) {
    for (int z = range.min.z; z <= range.max.z; ++z) {
      for (int y = range.min.y; y <= range.max.y; y += 16) {
        const int cells = std::min(16, range.max.y - y + 1);
        const TraitStack stack = world.traits_up({x, y, z}, cells);
        TraitStack left = lowest_cells(stack & stacked(wanted), cells);
        while (left != 0) {
          const int shift = std::countr_zero(left) & ~3;
          left &= ~(TraitStack{kAllTraits} << shift);
          visit(BlockPos{x, y + shift / 4, z}, static_cast<Traits>(stack >> shift & kAllTraits));
        }
      }
    }
  }
}

/// Where the shape of the block at `cell` has its origin.
Vec3 shape_origin(const BlockPhysics& block, const BlockPos& cell);

/// Picks each block's fixed shape. A body supplies its own picker, since some shapes depend on who asks.
struct FixedShapes {
  std::span<const Box> operator()(const BlockPhysics& block, const BlockPos& /*cell*/) const {
    return block.shape();
  }
};

/// Calls visit(box, cell) for each collision box that overlaps `region`; `cell` is its block's.
template <class Visit, class Picker = FixedShapes>
void for_each_shape(const World& world, const Box& region, Visit visit, const Picker& pick = {}) {
  const CellRange touched = CellRange::touching(region);
  const auto visit_block = [&](const BlockPhysics& block, const BlockPos& cell) {
    const Vec3 origin = block.max_shift == 0 ? cell.corner() : shape_origin(block, cell);
    for (const Box& part : pick(block, cell)) {
      const Box placed = part.moved(origin);
      if (placed.overlaps(region)) visit(placed, cell);
    }
  };
  // Fences and walls stand half a block taller than their cells.
  const CellRange cells{{touched.min.x, floor_int(region.min.y - 0.5), touched.min.z}, touched.max};
  for_each_cell_with(world, cells, kSolid, [&](const BlockPos& cell, Traits traits) {
    if ((traits & kCube) != 0) {
      const Box cube = CellRange{cell, cell}.box();
      if (cube.overlaps(region)) visit(cube, cell);
      return;
    }
    const BlockPhysics& block = world.physics(cell);
    visit_block(block, cell);
    if (!block.has(kPistonBase)) return;
    CellRange{cell, cell}.grown({1, 1, 1}).for_each([&](BlockPos near) {
      const BlockPos step = near - cell;
      if (std::abs(step.x) + std::abs(step.y) + std::abs(step.z) != 1 || cells.contains(near)) return;
      if (world.physics(near).has(kPistonHead)) visit_block(world.physics(near), near);
    });
  });
}

template <class Picker = FixedShapes>
bool any_shape_in(const World& world, const Box& region, const Picker& pick = {}) {
  bool found = false;
  for_each_shape(world, region, [&](const Box&, const BlockPos&) { found = true; }, pick);
  return found;
}

/// The top of the highest collision shape in a column; empty if it has none or is outside the world.
std::optional<double> surface_height(const World& world, int x, int z);

struct ShapeHit {
  BlockPos cell;
  RayEntry entry;
};

std::optional<ShapeHit> raycast_shapes(const World& world, const Vec3& from, const Vec3& to);

/// What stops a projectile or shields from a blast. As in the game, only the blocks in the cells on the line
/// count, so it passes through the half of a fence that stands above its cell.
std::optional<ShapeHit> clip_line(const World& world, const Vec3& from, const Vec3& to);

/// Every trait that any cell of `range` has. It can be at most 16 high.
Traits traits_in(const World& world, const CellRange& range);

}  // namespace mobtick
