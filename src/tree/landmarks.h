// Small things for the fractal's scenes. Each is of blocks that open into other scenes.
#pragma once

#include "tree/canvas.h"

namespace mobtick {

/// A tree, a turret, a sponge or a crystal, standing in `foot`. It reaches 1 to each side in its lowest three
/// layers and 2 above, and is at most 7 high.
void draw_landmark(Canvas& canvas, const BlockPos& foot);

/// One block that opens into a scene.
BlockState any_curio(Canvas& canvas);

/// One deep, in the layer of `middle`. Its clay reaches one past `radius`, and one down.
void draw_pond(Canvas& canvas, const BlockPos& middle, int radius);

/// In some of those cells of a layer that are air and have grass under them. The lowest layer of a chunk is
/// taken to have.
void draw_flowers(Canvas& canvas, int y);

}  // namespace mobtick
