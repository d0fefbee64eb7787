#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "mobtick/geometry.h"

namespace mobtick {

/// The four horizontal neighbours, in the game's order: north, east, south, west.
inline constexpr std::array<BlockPos, 4> kSides{{{0, 0, -1}, {1, 0, 0}, {0, 0, 1}, {-1, 0, 0}}};

/// All six, in the order in which the game tells them of a change: west, east, down, up, north, south.
inline constexpr std::array<BlockPos, 6> kNeighbours{
    {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}}};

/// The cube of side 2^bits that holds a cell.
constexpr BlockPos coarser(const BlockPos& cell, int bits) {
  return {cell.x >> bits, cell.y >> bits, cell.z >> bits};
}

/// A box of cells, inclusive.
struct CellRange {
  BlockPos min;
  BlockPos max;

  /// From two corners in any order.
  static constexpr CellRange between(const BlockPos& a, const BlockPos& b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)},
            {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}};
  }
  /// The cells that hold any point of `box`, its faces included.
  static CellRange touching(const Box& box) { return {cell_of(box.min), cell_of(box.max)}; }

  constexpr CellRange coarser(int bits) const {
    return {mobtick::coarser(min, bits), mobtick::coarser(max, bits)};
  }
  constexpr CellRange grown(const BlockPos& by) const { return {min - by, max + by}; }
  constexpr CellRange joined(const CellRange& other) const {
    return {between(min, other.min).min, between(max, other.max).max};
  }
  /// May be empty.
  constexpr CellRange within(const CellRange& other) const {
    return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y), std::max(min.z, other.min.z)},
            {std::min(max.x, other.max.x), std::min(max.y, other.max.y), std::min(max.z, other.max.z)}};
  }
  constexpr bool contains(const BlockPos& cell) const {
    return cell.x >= min.x && cell.x <= max.x && cell.y >= min.y && cell.y <= max.y && cell.z >= min.z &&
           cell.z <= max.z;
  }
  constexpr BlockPos nearest_to(const BlockPos& cell) const {
    return {std::clamp(cell.x, min.x, max.x), std::clamp(cell.y, min.y, max.y),
            std::clamp(cell.z, min.z, max.z)};
  }
  constexpr bool overlaps(const CellRange& other) const {
    return min.x <= other.max.x && max.x >= other.min.x && min.y <= other.max.y && max.y >= other.min.y &&
           min.z <= other.max.z && max.z >= other.min.z;
  }
  /// A double, because the count can pass 2^63.
  constexpr double volume() const {
    return (1.0 + max.x - min.x) * (1.0 + max.y - min.y) * (1.0 + max.z - min.z);
  }
  constexpr Box box() const { return {min.corner(), max.corner() + Vec3{1, 1, 1}}; }
  constexpr bool operator==(const CellRange&) const = default;

  /// Visits x fastest, then z, then y.
  template <class Visit>
  void for_each(Visit visit) const {
    for (int y = min.y; y <= max.y; ++y) {
      for (int z = min.z; z <= max.z; ++z) {
        for (int x = min.x; x <= max.x; ++x) visit(BlockPos{x, y, z});
      }
    }
  }
};

/// `section` counts sections of 16³ cells.
constexpr CellRange cells_of_section(const BlockPos& section) {
  const BlockPos corner{section.x * 16, section.y * 16, section.z * 16};
  return {corner, corner + BlockPos{15, 15, 15}};
}

}  // namespace mobtick
