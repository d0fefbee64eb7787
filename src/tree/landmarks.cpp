#include "tree/landmarks.h"

#include <array>

namespace mobtick {
namespace {

void draw_tree(Canvas& canvas, const BlockPos& foot) {
  struct Species {
    BlockType log;
    BlockType leaves;
  };
  constexpr std::array<Species, 3> kSpecies{{{"oak_log"_block, "oak_leaves"_block},
                                             {"birch_log"_block, "birch_leaves"_block},
                                             {"cherry_log"_block, "cherry_leaves"_block}}};
  const Species& species = kSpecies[canvas.random.below(kSpecies.size())];
  const BlockPos crown = foot + BlockPos{0, canvas.random.between(3, 4), 0};
  const BlockState leaves = with_property(default_state(species.leaves), "persistent", "true").value();
  canvas.ball(crown, 2, leaves, {{0, foot.y + 3, 0}, kWholeChunk.max});
  canvas.fill({foot, crown}, default_state(species.log));
}

void draw_turret(Canvas& canvas, const BlockPos& foot) {
  const BlockState bricks = default_state("stone_bricks"_block);
  const BlockPos roof = foot + BlockPos{0, canvas.random.between(3, 5), 0};
  canvas.fill(CellRange{foot, roof}.grown({1, 0, 1}), bricks);
  for (const BlockPos& side : kSides) {
    canvas.fill(CellRange::between(foot + BlockPos{0, 1, 0}, foot + side), kAir);
    canvas.put(roof + side + BlockPos{-side.z, 1, side.x}, bricks);
  }
}

void draw_small_sponge(Canvas& canvas, const BlockPos& foot) {
  const BlockPos middle = foot + BlockPos{0, 1, 0};
  canvas.fill_where(cells_round(middle, {1, 1, 1}), default_state("sponge"_block),
                    [&](const BlockPos& cell) { return squared_length(cell - middle) > 1; });
}

void draw_crystal(Canvas& canvas, const BlockPos& foot) {
  const BlockState amethyst = default_state("amethyst_block"_block);
  canvas.fill({foot, foot + BlockPos{0, canvas.random.between(2, 5), 0}}, amethyst);
  for (const BlockPos& side : kSides)
    canvas.fill({foot + side, foot + side + BlockPos{0, canvas.random.between(-1, 1), 0}}, amethyst);
}

}  // namespace

void draw_landmark(Canvas& canvas, const BlockPos& foot) {
  constexpr std::array kLandmarks{draw_tree,   draw_tree,         draw_tree,
                                  draw_turret, draw_small_sponge, draw_crystal};
  kLandmarks[canvas.random.below(kLandmarks.size())](canvas, foot);
}

BlockState any_curio(Canvas& canvas) {
  constexpr std::array kCurios{"sponge"_block, "stone_bricks"_block, "amethyst_block"_block, "glass"_block};
  return canvas.any_block(kCurios);
}

void draw_pond(Canvas& canvas, const BlockPos& middle, int radius) {
  const auto is_wet = [&](const BlockPos& cell) {
    return cell.y == middle.y && squared_length(cell - middle) <= radius * (radius + 1);
  };
  const CellRange basin = cells_round(middle, {radius + 1, 1, radius + 1});
  // The inside of clay has no way out for water, as that of soil or stone would.
  canvas.fill_where(basin, default_state("clay"_block), [&](const BlockPos& cell) {
    return cell.y <= middle.y &&
           std::ranges::any_of(kNeighbours, [&](const BlockPos& side) { return is_wet(cell + side); });
  });
  canvas.fill_where(basin, default_state("water"_block), is_wet);
}

void draw_flowers(Canvas& canvas, int y) {
  constexpr std::array kPlants{"short_grass"_block, "short_grass"_block, "short_grass"_block,
                               "poppy"_block,       "dandelion"_block,   "cornflower"_block};
  CellRange{{0, y, 0}, {15, y, 15}}.for_each([&](const BlockPos& cell) {
    const bool on_grass = y == 0 || type_of(canvas.at(cell - BlockPos{0, 1, 0})) == "grass_block"_block;
    if (on_grass && canvas.at(cell) == kAir && canvas.random.one_in(8))
      canvas.put(cell, canvas.any_block(kPlants));
  });
}

}  // namespace mobtick
