// Names for the chunks of the tree. Every block opens into a chunk of 16³ smaller ones; the root is level 0.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mobtick/geometry.h"

#pragma GCC visibility push(default)
namespace mobtick {

/// In chunks of one level.
struct ChunkOffset {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t z = 0;

  auto operator<=>(const ChunkOffset&) const = default;
};

/// One block of a chunk, as three hex digits: 0x7a3 is at x = 7, y = 10 and z = 3.
enum class Step : std::uint16_t {};

/// Takes the low four bits of each coordinate.
constexpr Step step_to(const BlockPos& cell) {
  return static_cast<Step>((cell.x & 15) << 8 | (cell.y & 15) << 4 | (cell.z & 15));
}
constexpr BlockPos cell_of(Step step) {
  const auto digits = static_cast<int>(step);
  return {digits >> 8 & 15, digits >> 4 & 15, digits & 15};
}

/// The steps from the root down to one chunk. A call that throws InputError has changed nothing.
class Path {
 public:
  /// The root.
  Path() = default;
  explicit Path(std::vector<Step> steps);

  int level() const { return static_cast<int>(steps_.size()); }
  std::span<const Step> steps() const { return steps_; }

  /// Into one of its blocks.
  void descend(Step step);
  /// To its ancestor on a level from 0 to its own.
  void ascend_to(int level);
  /// Along its level, by long addition, which touches only the levels that the carry reaches. Returns how far
  /// it and each of those ancestors move, finest first. Throws InputError if that would leave the root.
  std::vector<ChunkOffset> move_by(const ChunkOffset& offset);

  /// The level of the finest chunk that holds both.
  int common_level(const Path& other) const;
  /// To the chunk of this level that is or holds `other`. Empty if `other` is coarser, or is over 2^56 chunks
  /// away on any axis.
  std::optional<ChunkOffset> offset_to(const Path& other) const;

  auto operator<=>(const Path&) const = default;

 private:
  std::vector<Step> steps_;
};

/// Reads "7a3_221", in any letter case. "888*3" stands for "888_888_888", and an empty text for the root.
/// Throws InputError.
Path parse_path(std::string_view text);
std::string to_string(const Path& path);

}  // namespace mobtick
#pragma GCC visibility pop
