// The built-in generators. Saves keep only the chunks that have changed, so what these make must never
// change.
#pragma once

#include "data/names.h"
#include "mobtick/tree.h"

namespace mobtick {

/// The block whose inside is the root of a fractal world.
BlockState fractal_root_block();

/// It has `variants`, and no name.
ChunkGenerator built_in_generator(BlockType type, bool fractal);

}  // namespace mobtick
