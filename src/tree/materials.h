// What blocks are made of.
#pragma once

#include <cstdint>

#include "data/names.h"

namespace mobtick {

enum class Texture : std::uint8_t {
  Plain,
  Veined,   ///< Veins of the second and the third, and a few hollows.
  Lumpy,    ///< Nuggets of the second, and fewer of the third.
  Topped,   ///< A top layer of the second, and nuggets of the third.
  Grainy,   ///< Loose grains on a bed of the second, with nuggets of that.
  Ringed,   ///< Bark round rings of the second and the third.
  Leafy,    ///< Gaps, and twigs of the second.
  Chamber,  ///< Walls round a room.
};

/// Each of its blocks is a whole cube, and none is a machine or a container.
struct Material {
  Texture texture = Texture::Plain;
  BlockState first = kAir;
  BlockState second = kAir;
  BlockState third = kAir;
};

Material material_of(BlockType type);

/// What fills its cell round its collision shape: a source of water or lava, or air.
BlockState filler_of(BlockState block);

/// A whole cube that looks like it and does nothing; or its filler, if it has no collision shape.
BlockState plain_block_like(BlockState block);

}  // namespace mobtick
