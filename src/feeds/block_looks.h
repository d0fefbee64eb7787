// What a client must be told of a block state beside its number.
#pragma once

#include <cstdint>

#include "mobtick/game.h"

namespace mobtick::feeds {

inline constexpr int kBrightest = 15;
inline constexpr int kNoBlockEntity = -1;

/// Light loses one level at each step into a cell that is not opaque. Only sky light that comes straight down
/// through clear cells loses none.
enum class Opacity : std::uint8_t { Clear, Dim, Opaque };

struct BlockLook {
  std::uint8_t emission;
  Opacity opacity;
  std::uint8_t sealed_faces;  ///< Bit i is set if its shape stops light at the face towards kNeighbours[i].
  bool is_leaves;
  std::int16_t block_entity;  ///< The id of its type.
};

const BlockLook& look_of(BlockState state);

}  // namespace mobtick::feeds
