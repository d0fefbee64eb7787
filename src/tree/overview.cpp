#include "tree/overview.h"

namespace mobtick {

ChunkBlocks Overview::blocks(int /*level*/, const BlockPos& /*chunk*/) { return {}; }
void Overview::forget(ChunkPos /*column*/) {}

}  // namespace mobtick
