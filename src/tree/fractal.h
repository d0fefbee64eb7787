// The scenes of the fractal world; see docs/fractal.md.
//
// Two rules let anything shrink where it stands. The inside of a solid block has a whole top layer. The
// inside of a block that feet can be in has nothing solid in its lowest four.
#pragma once

#include "tree/canvas.h"
#include "tree/materials.h"

namespace mobtick {

/// It opens into a meadow, whose ground would bury feet, and so is never put on anything solid.
inline constexpr BlockType kMeadowBlock = "cave_air"_block;

using Scene = void (*)(Canvas&);

/// Null for a block that has its ordinary inside.
Scene scene_in(BlockType type);

/// Adds a room to an ordinary inside that would otherwise be the same stuff for ever.
void draw_way_on(Canvas& canvas, BlockState block, const Material& material);

}  // namespace mobtick
