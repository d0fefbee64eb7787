#include "tree/fractal.h"

#include <array>
#include <utility>

#include "data/block_physics.h"
#include "tree/landmarks.h"
#include "tree/textures.h"

namespace mobtick {
namespace {

constexpr int kGroundHeight = 4;  // Of meadows and caves alike, so that one can walk from any to the next.
constexpr int kMeadowLayer = 8;
constexpr int kHeadroom = 4;
constexpr BlockPos kOneUp{0, 1, 0};

constexpr CellRange layers(int lowest, int highest) { return {{0, lowest, 0}, {15, highest, 15}}; }

void draw_turf(Canvas& canvas, const CellRange& cells) {
  canvas.fill(cells, default_state("dirt"_block));
  canvas.fill(cells.within(layers(cells.max.y, cells.max.y)), default_state("grass_block"_block));
}

/// Its air holds the next level's meadows, with a clear sky over them.
void draw_meadow(Canvas& canvas) {
  draw_turf(canvas, layers(0, kGroundHeight - 1));
  canvas.fill(layers(0, 1), default_state("stone"_block));
  // These keep off the chunk's edges, the lanes from 7 to 9, and the meadows from 5 to 11 on both axes.
  constexpr int kY = kGroundHeight;
  constexpr std::array<CellRange, 3> kPlots{
      {{{2, kY, 2}, {4, kY, 2}}, {{12, kY, 2}, {13, kY, 2}}, {{2, kY, 12}, {2, kY, 13}}}};
  for (const CellRange& plot : kPlots) {
    if (canvas.random.one_in(3)) draw_landmark(canvas, canvas.any_cell(plot));
  }
  if (canvas.random.one_in(4)) {
    draw_pond(canvas, {12, kY - 1, 12}, 2);
  } else if (canvas.random.one_in(3)) {
    const BlockPos place = canvas.any_cell({{10, kY, 10}, {14, kY, 14}});
    canvas.put(place, any_curio(canvas));
  }
  draw_flowers(canvas, kY);

  const auto is_in_mid_air = [&](const BlockPos& cell) {
    return canvas.at(cell) == kAir && is_air(canvas.at(cell - kOneUp));
  };
  canvas.fill_where(layers(kMeadowLayer, kMeadowLayer), default_state(kMeadowBlock), is_in_mid_air);
  canvas.fill_where(layers(kMeadowLayer + 1, 15), default_state("void_air"_block), is_in_mid_air);
}

void draw_island(Canvas& canvas) {
  const BlockPos top = canvas.any_cell({{6, 7, 6}, {9, 8, 9}});
  const int radius = canvas.random.between(4, 5);
  constexpr std::array kStrata{"grass_block"_block, "dirt"_block, "stone"_block, "stone"_block};
  for (int depth = 0; depth < std::ssize(kStrata); ++depth) {
    const int y = top.y - depth;
    canvas.ball({top.x, y, top.z}, radius - depth, default_state(kStrata[depth]), layers(y, y));
  }
  static_assert(7 - (kStrata.size() - 1) >= kHeadroom);
  if (canvas.random.one_in(4)) {
    draw_pond(canvas, top, radius - 3);
  } else {
    draw_landmark(canvas, top + kOneUp);
  }
  draw_flowers(canvas, top.y + 1);
  // A way up from whatever is below.
  const BlockPos rim = top + BlockPos{radius + 1, 0, 0};
  canvas.fill({{rim.x, 0, rim.z}, rim}, with_property(default_state("vine"_block), "west", "true").value());
}

/// Most of it is empty, or seems so and holds a layer of meadows.
void draw_sky(Canvas& canvas) {
  if (canvas.random.one_in(5)) {
    draw_island(canvas);
    return;
  }
  if (canvas.random.one_in(4)) {
    canvas.fill(layers(kMeadowLayer, kMeadowLayer), default_state(kMeadowBlock));
  } else if (canvas.random.one_in(6)) {
    const BlockPos place = canvas.any_cell({{1, kHeadroom, 1}, {14, 14, 14}});
    canvas.put(place, any_curio(canvas));
  }
}

void draw_clear_sky(Canvas& canvas) { canvas.fill(kWholeChunk, kAir); }

void draw_flower_bed(Canvas& canvas) {
  draw_sky(canvas);
  draw_flowers(canvas, 0);
}

/// A dome with a tunnel to each side.
void draw_cave(Canvas& canvas, BlockType rock, BlockType lining, BlockType floor) {
  draw_enlarged(canvas, default_state(rock), material_of(rock));
  const BlockPos middle{8, kGroundHeight + 2, 8};
  const int radius = canvas.random.between(4, 6);
  canvas.ball(middle, radius + 1, default_state(lining), {{1, kGroundHeight, 1}, {14, 14, 14}});
  canvas.ball(middle, radius, kAir, layers(kGroundHeight, 14));
  canvas.fill({{0, kGroundHeight, 7}, {15, kGroundHeight + 2, 9}}, kAir);
  canvas.fill({{7, kGroundHeight, 0}, {9, kGroundHeight + 2, 15}}, kAir);
  canvas.fill_where(layers(kGroundHeight - 1, kGroundHeight - 1), default_state(floor),
                    [&](const BlockPos& cell) { return canvas.at(cell + kOneUp) == kAir; });
  for (const BlockPos& corner : {BlockPos{6, 0, 6}, {10, 0, 6}, {6, 0, 10}, {10, 0, 10}}) {
    const BlockPos foot = corner + BlockPos{0, kGroundHeight, 0};
    const int height = canvas.random.between(-2, 3);
    canvas.fill({foot, foot + BlockPos{0, height - 1, 0}}, any_curio(canvas));
  }
}

void draw_stone_cave(Canvas& canvas) {
  constexpr std::array kLinings{"stone"_block, "stone"_block, "amethyst_block"_block, "glowstone"_block};
  draw_cave(canvas, "stone"_block, type_of(canvas.any_block(kLinings)), "stone"_block);
}

void draw_burrow(Canvas& canvas) { draw_cave(canvas, "dirt"_block, "rooted_dirt"_block, "moss_block"_block); }

void draw_crystal_cave(Canvas& canvas) {
  draw_cave(canvas, "amethyst_block"_block, "amethyst_block"_block, "calcite"_block);
  constexpr int kCrystals = 8;
  for (int crystal = 0; crystal < kCrystals; ++crystal) {
    const BlockPos tip = canvas.any_cell({{4, kGroundHeight + 4, 4}, {12, kGroundHeight + 6, 12}});
    canvas.fill({tip, {tip.x, 14, tip.z}}, default_state("amethyst_block"_block));
  }
}

void draw_menger_sponge(Canvas& canvas) {
  // The two digits in base 3 of each coordinate, stretched from 9 cells to 16.
  constexpr std::array<std::string_view, 2> kDigits{"0000011111122222", "0012200112200122"};
  const auto is_hole = [&](const BlockPos& cell) {
    return std::ranges::any_of(kDigits, [&](std::string_view digits) {
      return std::ranges::count(std::array{digits[cell.x], digits[cell.y], digits[cell.z]}, '1') >= 2;
    });
  };
  canvas.fill(kWholeChunk, default_state("sponge"_block));
  canvas.fill_where(layers(0, 14), kAir, is_hole);
  canvas.fill_where(layers(15, 15), default_state("glass"_block), is_hole);
  canvas.fill({{7, 7, 7}, {8, 8, 8}}, any_curio(canvas));
}

/// It stands on the chunk below, and has a door on each side and stairs to a gallery.
void draw_tower(Canvas& canvas) {
  constexpr int kGallery = 7;
  const BlockState bricks = default_state("stone_bricks"_block);
  const BlockState planks = default_state("oak_planks"_block);
  canvas.fill(kWholeChunk, bricks);
  canvas.fill({{1, 0, 1}, {14, 14, 14}}, kAir);
  for (const int sill : {0, kGallery + 1}) {
    canvas.fill({{0, sill, 7}, {15, sill + 2, 9}}, kAir);
    canvas.fill({{7, sill, 0}, {9, sill + 2, 15}}, kAir);
  }
  canvas.fill({{1, kGallery, 1}, {14, kGallery, 14}}, planks);
  canvas.fill({{4, kGallery, 3}, {11, kGallery, 11}}, kAir);
  for (int y = 0; y <= kGallery; ++y) canvas.fill({{4 + y, y, 3}, {4 + y, y, 4}}, planks);
  draw_landmark(canvas, {8, 0, 8});
  for (const int x : {1, 14}) {
    for (const int z : {1, 14}) canvas.put({x, kGallery + 1, z}, any_curio(canvas));
  }
}

/// A garden under glass, with a door on each side.
void draw_glasshouse(Canvas& canvas) {
  canvas.fill(kWholeChunk, default_state("glass"_block));
  canvas.fill({{1, 1, 1}, {14, 14, 14}}, kAir);
  canvas.fill({{0, 1, 7}, {15, 3, 9}}, kAir);
  canvas.fill({{7, 1, 0}, {9, 3, 15}}, kAir);
  draw_turf(canvas, layers(0, 0));
  for (const int x : {4, 12}) {
    for (const int z : {4, 12}) draw_landmark(canvas, {x, 1, z});
  }
  draw_flowers(canvas, 1);
}

constexpr auto kScenes = std::to_array<std::pair<BlockType, Scene>>({
    {kMeadowBlock, draw_meadow},
    {"air"_block, draw_sky},
    {"void_air"_block, draw_clear_sky},
    {"short_grass"_block, draw_flower_bed},
    {"poppy"_block, draw_flower_bed},
    {"dandelion"_block, draw_flower_bed},
    {"cornflower"_block, draw_flower_bed},
    {"stone"_block, draw_stone_cave},
    {"dirt"_block, draw_burrow},
    {"amethyst_block"_block, draw_crystal_cave},
    {"sponge"_block, draw_menger_sponge},
    {"stone_bricks"_block, draw_tower},
    {"glass"_block, draw_glasshouse},
});

}  // namespace

Scene scene_in(BlockType type) {
  const auto found = std::ranges::find(kScenes, type, &std::pair<BlockType, Scene>::first);
  return found != kScenes.end() ? found->second : nullptr;
}

void draw_way_on(Canvas& canvas, BlockState block, const Material& material) {
  const BlockPhysics& physics = physics_of(block);
  const BlockPos middle{8, 9, 8};
  if (physics.has(kLiquid)) {
    if (canvas.at(kWholeChunk.max) != kAir && canvas.random.one_in(2))
      canvas.ball(middle, 4, default_state("prismarine"_block));
    return;
  }
  const bool is_uniform = is_one_of(material.texture, Texture::Plain, Texture::Ringed);
  if ((physics.traits & kCube) == 0 || !is_uniform || type_of(block) == "barrier"_block) return;
  canvas.ball(middle - kOneUp, 6, kAir, layers(kGroundHeight, 14));
  draw_landmark(canvas, {8, kGroundHeight, 8});
}

}  // namespace mobtick
