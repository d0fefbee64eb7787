#include "tree/textures.h"

#include <algorithm>
#include <bitset>

#include "data/block_physics.h"

namespace mobtick {
namespace {

constexpr CellRange kUnderTop{{0, 0, 0}, {15, 14, 15}};

/// The cells of a chunk that a block's collision shape covers.
class Mould {
 public:
  explicit Mould(BlockState block) {
    // Sides go to the nearest cell. Tops go down, or what stands on one would be in it.
    const auto nearest = [](double edge) { return floor_int(edge * 16 + 0.5); };
    for (const Box& box : physics_of(block).shape()) {
      const CellRange cells{{nearest(box.min.x), nearest(box.min.y), nearest(box.min.z)},
                            {nearest(box.max.x) - 1, floor_int(box.max.y * 16) - 1, nearest(box.max.z) - 1}};
      cells.within(kWholeChunk).for_each([&](const BlockPos& cell) { covered_.set(index_in_chunk(cell)); });
    }
  }

  bool covers(const BlockPos& cell) const {
    return kWholeChunk.contains(cell) && covered_[index_in_chunk(cell)];
  }
  bool buries(const BlockPos& cell) const {
    return std::ranges::all_of(kNeighbours, [&](const BlockPos& side) { return covers(cell + side); });
  }

 private:
  std::bitset<4096> covered_;
};

void draw_nuggets(Canvas& canvas, int count, BlockState block) {
  for (int nugget = 0; nugget < count; ++nugget) canvas.ball(canvas.any_cell(kWholeChunk), 1, block);
}

void draw_veins(Canvas& canvas, int count, BlockState block) {
  constexpr int kLength = 14;
  for (int vein = 0; vein < count; ++vein) {
    BlockPos cell = canvas.any_cell(kWholeChunk);
    const BlockPos heading = kNeighbours[canvas.random.below(kNeighbours.size())];
    for (int step = 0; step < kLength; ++step) {
      canvas.fill({cell, cell + BlockPos{1, 0, 1}}, block);
      cell = cell + (canvas.random.one_in(2) ? heading : canvas.any_cell(cells_round({}, {1, 1, 1})));
    }
  }
}

/// None reaches a face, so that stone holds water back on every level.
void draw_hollows(Canvas& canvas) {
  for (int left = canvas.random.between(0, 2); left > 0; --left) {
    const BlockPos middle = canvas.any_cell(kWholeChunk.grown({-4, -4, -4}));
    canvas.ball(middle, canvas.random.between(2, 3), kAir);
  }
}

void draw_rings(Canvas& canvas, std::string_view axis, const Material& material) {
  kWholeChunk.for_each([&](const BlockPos& cell) {
    const auto from_middle = [](int coordinate) { return std::max(coordinate - 8, 7 - coordinate); };
    const int ring = std::max({axis == "x" ? 0 : from_middle(cell.x), axis == "y" ? 0 : from_middle(cell.y),
                               axis == "z" ? 0 : from_middle(cell.z)});
    if (ring < 7) canvas.put(cell, ring % 2 == 0 ? material.second : material.third);
  });
}

void draw_texture(Canvas& canvas, BlockState block, const Material& material, const Mould& mould) {
  canvas.fill(kWholeChunk, material.first);
  switch (material.texture) {
    case Texture::Plain:
      break;
    case Texture::Veined:
      draw_veins(canvas, 4, material.second);
      draw_veins(canvas, 1, material.third);
      draw_hollows(canvas);
      break;
    case Texture::Lumpy:
      draw_nuggets(canvas, 12, material.second);
      draw_nuggets(canvas, 4, material.third);
      break;
    case Texture::Topped:
      draw_nuggets(canvas, 4, material.third);
      canvas.fill({{0, 15, 0}, {15, 15, 15}}, material.second);
      break;
    case Texture::Grainy:
      draw_nuggets(canvas, 8, material.second);
      canvas.fill({{0, 0, 0}, {15, 0, 15}}, material.second);
      break;
    case Texture::Ringed:
      draw_rings(canvas, property_value(block, "axis"), material);
      break;
    case Texture::Leafy:
      for (int gap = 0; gap < 24; ++gap)
        canvas.ball(canvas.any_cell(kUnderTop), 2, filler_of(block), kUnderTop);
      draw_veins(canvas, 2, material.second);
      break;
    case Texture::Chamber:
      canvas.fill_where(kWholeChunk, kAir, [&](const BlockPos& cell) { return mould.buries(cell); });
      break;
  }
}

/// In layers. A source may have more fluid above it, and so is full.
int depth_of_fluid(const BlockPhysics& physics) {
  constexpr int kSource = 8;
  return physics.fluid_amount >= kSource ? 16 : physics.fluid_amount * 16 / 9;
}

}  // namespace

void draw_enlarged(Canvas& canvas, BlockState block, const Material& material) {
  const Mould mould(block);
  draw_texture(canvas, block, material, mould);
  const BlockState filler = filler_of(block);
  const int depth = depth_of_fluid(physics_of(block));
  kWholeChunk.for_each([&](const BlockPos& cell) {
    if (!mould.covers(cell)) canvas.put(cell, cell.y < depth ? filler : kAir);
  });
}

bool varies(const Material& material) {
  return !is_one_of(material.texture, Texture::Plain, Texture::Ringed, Texture::Chamber);
}

}  // namespace mobtick
