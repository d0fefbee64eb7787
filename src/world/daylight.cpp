#include "world/daylight.h"

#include "data/blocks.h"
#include "world/shapes.h"

namespace mobtick {
namespace {

/// Calls visit(name) for each block with any of the traits, from `cell` up.
template <class Visit>
void for_each_block_above(const World& world, const BlockPos& cell, Traits traits, Visit visit) {
  const Chunk& chunk = world.chunk(ChunkPos::of(cell));
  for_each_cell_with(world, world.cells_above(cell), traits,
                     [&](const BlockPos& at, Traits) { visit(name_of(chunk.block(at))); });
}

bool is_glass(std::string_view name) { return name.contains("glass") && name != "tinted_glass"; }

}  // namespace

bool is_under_sky(const World& world, const BlockPos& cell) {
  bool open = true;
  for_each_block_above(world, cell, kSolid | kFluid,
                       [&](std::string_view name) { open = open && is_glass(name); });
  return open;
}

bool is_underground(const World& world, const BlockPos& cell) {
  constexpr int kThinnestRoof = 3;
  int roof = 0;
  for_each_block_above(world, cell, kCube, [&](std::string_view name) {
    if (!is_glass(name) && !name.ends_with("_leaves") && !name.ends_with("_log")) ++roof;
  });
  return roof >= kThinnestRoof;
}

}  // namespace mobtick
