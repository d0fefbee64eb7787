#include "world/shapes.h"

namespace mobtick {

Vec3 shape_origin(const BlockPhysics& block, const BlockPos& cell) {
  if (block.max_shift == 0) return cell.corner();
  // The game's position hash. Its first product wraps at 32 bits.
  const auto x_term = static_cast<std::int32_t>(static_cast<std::uint32_t>(cell.x) * 3129871U);
  auto seed = static_cast<std::uint64_t>(x_term ^ (cell.z * std::int64_t{116129781}));
  seed = (seed * seed * 42317861 + seed * 11) >> 16;
  const auto shift = [&](std::uint64_t bits) {
    const double wanted = (static_cast<float>(bits & 15) / 15.0F - 0.5) * 0.5;
    return std::clamp<double>(wanted, -block.max_shift, block.max_shift);
  };
  return cell.corner() + Vec3{shift(seed), 0, shift(seed >> 8)};
}

std::optional<double> surface_height(const World& world, int x, int z) {
  if (!world.is_inside(x, z)) return std::nullopt;
  const Chunk& chunk = world.chunk(ChunkPos::of({x, 0, z}));
  const CellRange cells = world.cells_of_column(x, z);
  for (int y = cells.max.y; y >= cells.min.y; --y) {
    if ((chunk.section(y >> 4).traits(x, z) >> (y & 15) * 4 & kSolid) == 0) continue;
    const std::span<const Box> shape = world.physics(chunk.block({x, y, z})).shape();
    if (shape.empty()) continue;
    return y + std::ranges::max(shape, {}, [](const Box& box) { return box.max.y; }).max.y;
  }
  return std::nullopt;
}

std::optional<ShapeHit> raycast_shapes(const World& world, const Vec3& from, const Vec3& to) {
  std::optional<ShapeHit> nearest;
  walk_line(from, to, 1, [&](const Box& stretch, double end_fraction) {
    for_each_shape(world, stretch, [&](const Box& shape, const BlockPos& cell) {
      const std::optional<RayEntry> entry = enter_box(from, to - from, shape);
      if (entry && (!nearest || entry->fraction < nearest->entry.fraction)) nearest = {cell, *entry};
    });
    return nearest && nearest->entry.fraction <= end_fraction;
  });
  return nearest;
}

std::optional<ShapeHit> clip_line(const World& world, const Vec3& from, const Vec3& to) {
  std::optional<ShapeHit> nearest;
  BlockCursor blocks(world, cell_of(from));
  walk_cells(from, to, [&](const BlockPos& cell) {
    if ((blocks.traits(cell) & kSolid) == 0) return false;
    const BlockPhysics& block = blocks.physics(cell);
    for (const Box& part : block.shape()) {
      const std::optional<RayEntry> entry = enter_box(from, to - from, part.moved(shape_origin(block, cell)));
      // A face that the line only ends on does not stop it.
      if (entry && entry->fraction < (nearest ? nearest->entry.fraction : 1)) nearest = {cell, *entry};
    }
    return nearest.has_value();
  });
  return nearest;
}

Traits traits_in(const World& world, const CellRange& range) {
  const CellRange sections = range.coarser(4);
  TraitStack lower = 0;
  TraitStack upper = 0;
  for (int z = sections.min.z; z <= sections.max.z; ++z) {
    for (int x = sections.min.x; x <= sections.max.x; ++x) {
      const Chunk& chunk = world.chunk({x, z});
      const CellRange part = range.within({{x * 16, 0, z * 16}, {x * 16 + 15, 0, z * 16 + 15}});
      lower |= chunk.section(sections.min.y).traits_in(part);
      if (sections.max.y > sections.min.y) upper |= chunk.section(sections.max.y).traits_in(part);
    }
  }
  return any_traits(
      lowest_cells(Chunk::join_stacks(lower, upper, range.min.y), range.max.y - range.min.y + 1));
}

}  // namespace mobtick
