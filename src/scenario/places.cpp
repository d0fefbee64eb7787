#include "scenario/places.h"

#include "core/long_addition.h"
#include "sim/realm.h"

namespace mobtick {

const World& home_world(const Simulation& simulation) { return *Realm::of(simulation).home().world; }

BlockPos origin_of(const Entity& entity) {
  return entity.space().is_ordinary() ? BlockPos{} : chunk_corner(cell_of(entity.pos()));
}

std::optional<Vec3> corner_in(const Simulation& space, const Path& chunk) {
  if (chunk.level() != space.anchor().level()) return std::nullopt;
  const std::optional<ChunkOffset> offset = space.anchor().offset_to(chunk);
  const std::optional<BlockPos> place = offset ? narrowed(*offset, limits::kCoordinate / 16) : std::nullopt;
  return place ? std::optional(cells_of_section(*place).min.corner()) : std::nullopt;
}

TreeCell tree_cell(const Path& origin, const BlockPos& pos) {
  return {moved(origin, coarser(pos, 4)), pos - chunk_corner(pos)};
}

}  // namespace mobtick
