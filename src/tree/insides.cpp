#include "tree/insides.h"

#include "mobtick/world.h"

namespace mobtick {

BlockState fractal_root_block() { return kAir; }

ChunkGenerator built_in_generator(BlockType /*type*/, bool /*fractal*/) {
  return {.fill = [](const Opening& opening, ChunkBlocks& blocks) { blocks.fill(opening.block); },
          .variants = 1};
}

}  // namespace mobtick
