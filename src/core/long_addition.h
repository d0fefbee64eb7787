// Arithmetic on paths: each axis is a number in base 16, with one digit for each level.
#pragma once

#include "core/cells.h"
#include "mobtick/path.h"

namespace mobtick {

/// One column of a long addition. It leaves in `carry` what the next coarser level must add.
constexpr Step add_with_carry(Step step, ChunkOffset& carry) {
  const auto add = [](int digit, std::int64_t& rest) {
    const auto sum = digit + static_cast<int>(rest & 15);  // In two parts, so that nothing overflows.
    rest = (rest >> 4) + (sum >> 4);
    return sum;
  };
  const BlockPos cell = cell_of(step);
  return step_to({add(cell.x, carry.x), add(cell.y, carry.y), add(cell.z, carry.z)});
}

constexpr ChunkOffset widened(const BlockPos& offset) { return {offset.x, offset.y, offset.z}; }

/// Empty if it is past `most` on any axis.
constexpr std::optional<BlockPos> narrowed(const ChunkOffset& offset, int most) {
  const auto fits = [most](std::int64_t part) { return part >= -most && part <= most; };
  if (!fits(offset.x) || !fits(offset.y) || !fits(offset.z)) return std::nullopt;
  return BlockPos{static_cast<int>(offset.x), static_cast<int>(offset.y), static_cast<int>(offset.z)};
}

/// The offsets from the chunk with these steps that stay inside the root, as far as `most`, which is below
/// 2^24.
CellRange room_in_root(std::span<const Step> steps, int most);

/// `offset` must stay inside the root.
inline Path moved(Path path, const BlockPos& offset) {
  path.move_by(widened(offset));
  return path;
}

/// For messages: a long one is cut in the middle.
std::string describe(const Path& path);

}  // namespace mobtick
