// Points, cells and boxes. Lengths are in blocks, and y is up.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>

#pragma GCC visibility push(default)
namespace mobtick {

enum class Axis : std::uint8_t { X, Y, Z };

struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;

  constexpr double& operator[](Axis axis) { return axis == Axis::X ? x : axis == Axis::Y ? y : z; }
  constexpr double operator[](Axis axis) const { return axis == Axis::X ? x : axis == Axis::Y ? y : z; }

  constexpr Vec3 operator+(const Vec3& other) const { return {x + other.x, y + other.y, z + other.z}; }
  constexpr Vec3 operator-(const Vec3& other) const { return {x - other.x, y - other.y, z - other.z}; }
  constexpr Vec3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
  constexpr Vec3& operator+=(const Vec3& other) { return *this = *this + other; }
  constexpr Vec3 scaled(const Vec3& factors) const { return {x * factors.x, y * factors.y, z * factors.z}; }
  constexpr bool operator==(const Vec3&) const = default;

  constexpr double length_squared() const { return x * x + y * y + z * z; }
  constexpr double horizontal_length_squared() const { return x * x + z * z; }
  double length() const { return std::sqrt(length_squared()); }
  double horizontal_length() const { return std::sqrt(horizontal_length_squared()); }
  constexpr double dot(const Vec3& other) const { return x * other.x + y * other.y + z * other.z; }

  /// Zero if it is too short to have a direction, as in the game.
  Vec3 normalised() const {
    const double size = length();
    return size < 1.0E-5F ? Vec3{} : Vec3{x / size, y / size, z / size};
  }
};

/// The cell of one block: from this corner to one more on each axis.
struct BlockPos {
  int x = 0;
  int y = 0;
  int z = 0;

  constexpr BlockPos operator+(const BlockPos& other) const {
    return {x + other.x, y + other.y, z + other.z};
  }
  constexpr BlockPos operator-(const BlockPos& other) const {
    return {x - other.x, y - other.y, z - other.z};
  }
  constexpr auto operator<=>(const BlockPos&) const = default;

  constexpr BlockPos above() const { return {x, y + 1, z}; }
  constexpr BlockPos below() const { return {x, y - 1, z}; }
  constexpr Vec3 corner() const {
    return {static_cast<double>(x), static_cast<double>(y), static_cast<double>(z)};
  }
  constexpr Vec3 centre() const { return corner() + Vec3{0.5, 0.5, 0.5}; }
};

/// `value` must be within the range of int.
inline int floor_int(double value) { return static_cast<int>(std::floor(value)); }

inline BlockPos cell_of(const Vec3& point) {
  return {floor_int(point.x), floor_int(point.y), floor_int(point.z)};
}

/// An axis-aligned box.
struct Box {
  Vec3 min;
  Vec3 max;

  constexpr Box moved(const Vec3& by) const { return {min + by, max + by}; }
  constexpr Box grown(const Vec3& by) const { return {min - by, max + by}; }
  constexpr Box shrunk(double by) const { return grown({-by, -by, -by}); }

  /// The smallest box that holds this one and `other`.
  constexpr Box joined(const Box& other) const {
    const auto lesser = [](double a, double b) { return a < b ? a : b; };
    const auto greater = [](double a, double b) { return a > b ? a : b; };
    return {{lesser(min.x, other.min.x), lesser(min.y, other.min.y), lesser(min.z, other.min.z)},
            {greater(max.x, other.max.x), greater(max.y, other.max.y), greater(max.z, other.max.z)}};
  }
  constexpr Box swept(const Vec3& by) const { return joined(moved(by)); }

  /// The square of the distance from the nearest point of this box to the nearest of `other`.
  constexpr double gap_squared(const Box& other) const {
    Vec3 gap;
    for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
      gap[axis] = std::max({0.0, min[axis] - other.max[axis], other.min[axis] - max[axis]});
    }
    return gap.length_squared();
  }

  /// Boxes that only touch do not overlap.
  constexpr bool overlaps(const Box& other) const {
    return min.x < other.max.x && max.x > other.min.x && min.y < other.max.y && max.y > other.min.y &&
           min.z < other.max.z && max.z > other.min.z;
  }
  constexpr bool operator==(const Box&) const = default;
};

}  // namespace mobtick
#pragma GCC visibility pop
