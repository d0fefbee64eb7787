#include "tree/insides.h"

#include "tree/fractal.h"
#include "tree/textures.h"

namespace mobtick {
namespace {

constexpr int kVariantsOfScene = 128;
constexpr int kVariantsOfTexture = 16;

}  // namespace

BlockState fractal_root_block() { return default_state(kMeadowBlock); }

ChunkGenerator built_in_generator(BlockType type, bool fractal) {
  if (const Scene scene = fractal ? scene_in(type) : nullptr) {
    const auto draw = [scene](const Opening& opening, ChunkBlocks& blocks) {
      Canvas canvas(blocks, opening.random);
      scene(canvas);
    };
    return {.fill = draw, .variants = kVariantsOfScene};
  }
  const Material material = material_of(type);
  const auto draw = [material, fractal](const Opening& opening, ChunkBlocks& blocks) {
    Canvas canvas(blocks, opening.random);
    draw_enlarged(canvas, opening.block, material);
    if (fractal) draw_way_on(canvas, opening.block, material);
  };
  return {.fill = draw, .variants = fractal || varies(material) ? kVariantsOfTexture : 1};
}

}  // namespace mobtick
