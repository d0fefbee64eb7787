// The insides of ordinary blocks.
#pragma once

#include "tree/canvas.h"
#include "tree/materials.h"

namespace mobtick {

/// The block's collision shape, 16 times as large and made of `material`. Every top of it is flush.
void draw_enlarged(Canvas& canvas, BlockState block, const Material& material);

/// Whether draw_enlarged() leaves anything to chance.
bool varies(const Material& material);

}  // namespace mobtick
