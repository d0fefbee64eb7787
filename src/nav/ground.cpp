#include "nav/ground.h"

#include <algorithm>
#include <bit>

#include "data/tags.h"
#include "world/shapes.h"

namespace mobtick {
namespace {

/// Where a floating walker's feet are, above the bottom of the top cell of water.
constexpr float kFloatingHeight = 0.5F;

/// Scaffolding is solid only to what is already on top of it, and a door only to what cannot open it.
struct Obstacles {
  const World& world;
  const Walker& walker;
  double feet;

  std::span<const Box> operator()(const BlockPhysics& block, const BlockPos& cell) const {
    if (block.quirk == Quirk::Scaffolding && feet < cell.y + 1) return {};
    if (walker.opens_doors && feet < cell.y + 1 && is_door_to_open(world.block(cell))) return {};
    return block.shape();
  }
};

int ceil_int(float value) { return static_cast<int>(std::ceil(value)); }

}  // namespace

bool is_door_to_open(BlockState state) {
  // The name rules out nearly every block, and far sooner than the tag.
  return name_of(state).ends_with("_door") && property_value(state, "open") == "false" &&
         has_tag(type_of(state), "mob_interactable_doors");
}

Spot Ground::spot_at(const Vec3& pos) const {
  const double shift = on_corners_ ? 0.5 : 0;
  return {.x = floor_int(pos.x + shift),
          .z = floor_int(pos.z + shift),
          .y = static_cast<float>(pos.y),
          .on_corner = on_corners_};
}

/// The columns that the walker covers at a spot.
CellRange Ground::cells_of(int x, int z, int low, int high) const {
  const int span = std::max(ceil_int(walker_.width), 1);
  return {{x - span / 2, low, z - span / 2}, {x + (span - 1) / 2, high, z + (span - 1) / 2}};
}

/// Of all those columns together.
TraitStack Ground::traits_up(int x, int y, int z, int cells) const {
  if (walker_.width <= 1) return world_.traits_up({x, y, z}, cells);
  TraitStack all = 0;
  cells_of(x, z, y, y).for_each([&](const BlockPos& cell) { all |= world_.traits_up(cell, cells); });
  return all;
}

bool Ground::is_clear(const Box& way) const {
  return !any_shape_in(world_, way, Obstacles{world_, walker_, way.min.y});
}

std::optional<Spot> Ground::step(const Spot& from, int dx, int dz) const {
  const float rise = from.sticky ? walker_.step_height : kHighestJump;
  const std::optional<Spot> to = settle(from.x + dx, from.z + dz, from.y, rise, kDeepestDrop);
  if (!to) return dx == 0 || dz == 0 ? climb(from, dx, dz) : std::nullopt;
  if (to->y <= from.y && from.plain && to->plain) return to;
  if (to->harmful && !from.harmful) return std::nullopt;
  // Room for a jump, and no door or the like between the two middles. A swimmer may cross first and rise
  // after.
  const Box across = box_at(from.feet()).swept({1.0 * dx, 0, 1.0 * dz});
  const bool passes =
      is_clear(across.moved({0, std::max(to->y - from.y, 0.0F), 0})) || (to->wet && is_clear(across));
  return passes ? to : std::nullopt;
}

/// How many cells that can be climbed follow each other from `first`, upwards or downwards.
int Ground::rungs(BlockPos first, int dy) const {
  if (walker_.width > 1 || (world_.traits(first) & kSpecial) == 0) return 0;
  int count = 0;
  for (; count < kHighestClimb && world_.physics(first).has(kClimbable); first.y += dy) ++count;
  return count;
}

/// A step that is too high for a jump or too deep for a drop: up a wall or a ladder, or down a ladder.
std::optional<Spot> Ground::climb(const Spot& from, int dx, int dz) const {
  const BlockPos feet{from.x, floor_int(from.y), from.z};
  const int up = walker_.climbs_walls ? kHighestClimb : from.plain ? 0 : rungs(feet, 1);
  const int down = rungs(feet + BlockPos{dx, -1, dz}, -1);
  if (up == 0 && down == 0) return std::nullopt;
  const std::optional<Spot> to =
      settle(from.x + dx, from.z + dz, from.y, static_cast<float>(up), static_cast<float>(down));
  if (!to || to->harmful) return std::nullopt;
  const Vec3 rise{0, std::max(to->y - from.y, 0.0F), 0};
  const Box start = box_at(from.feet());
  const bool passes =
      is_clear(start.swept(rise)) && is_clear(start.moved(rise).swept({1.0 * dx, 0, 1.0 * dz}));
  return passes ? to : std::nullopt;
}

Heights Ground::heights_before(const Spot& to, int dx, int dz) const {
  const BlockPos feet{to.x, floor_int(to.y), to.z};
  Heights heights{floor_int(to.y - kHighestJump), floor_int(to.y + kDeepestDrop)};
  if (dx != 0 && dz != 0) return heights;
  heights.low -= walker_.climbs_walls ? kHighestClimb : rungs(feet - BlockPos{dx, 1, dz}, -1);
  if (!to.plain) heights.high += rungs(feet, 1);
  return heights;
}

void Ground::list_spots(int x, int z, Heights heights, std::vector<Spot>& spots) const {
  constexpr float kWithinCell = 0.99F;
  constexpr int kLevelsPerStack = 14;  // Each needs the cells below and above it too.
  TraitStack stack = 0;
  for (int y = heights.low; y <= heights.high; ++y, stack >>= 4) {
    if ((y - heights.low) % kLevelsPerStack == 0)
      stack = traits_up(x, y - 1, z, std::min(heights.high - y + 3, 16));
    const bool in_midair = lowest_cells(stack, 2) == 0;
    const bool buried = (stack >> 4 & kCube) != 0;
    const bool submerged = (stack >> 8 & kFluid) != 0;
    if (in_midair || buried || submerged) continue;
    if (const std::optional<Spot> spot = settle(x, z, static_cast<float>(y), kWithinCell, 0))
      spots.push_back(*spot);
  }
}

std::optional<BlockPos> Ground::door_at(const Vec3& feet) const {
  if (!walker_.opens_doors) return std::nullopt;
  std::optional<BlockPos> door;
  for_each_cell_with(world_, CellRange::touching(box_at(feet)), kShaped, [&](const BlockPos& cell, Traits) {
    if (!door && is_door_to_open(world_.block(cell))) door = cell;
  });
  return door;
}

std::optional<Spot> Ground::spot_beside(const Vec3& pos) const {
  constexpr float kHighestInJump = 1.3F;
  const Spot own = spot_at(pos);
  const BlockPos cell{own.x, 0, own.z};
  const auto spot_in = [&](const BlockPos& column) -> std::optional<Spot> {
    const std::optional<Spot> spot =
        settle(column.x, column.z, static_cast<float>(pos.y), walker_.step_height, kHighestInJump);
    if (!spot || (spot->plain && column == cell)) return spot;
    const Vec3 start{pos.x, std::max<double>(pos.y, spot->y), pos.z};
    const Box way = box_at(start).joined(box_at({spot->feet().x, start.y, spot->feet().z}));
    return is_clear(way) ? spot : std::nullopt;
  };
  std::optional<Spot> nearest = spot_in(cell);
  if (nearest) return nearest;
  const auto distance = [&](const Spot& spot) { return (spot.feet() - pos).length_squared(); };
  CellRange{cell, cell}.grown({1, 0, 1}).for_each([&](const BlockPos& column) {
    const std::optional<Spot> spot = spot_in(column);
    if (spot && (!nearest || distance(*spot) < distance(*nearest))) nearest = spot;
  });
  return nearest;
}

std::optional<Spot> Ground::spot_near(int x, int z, float y, float range) const {
  const std::optional<Spot> spot = settle(x, z, y, range, range);
  return spot && spot->harmful ? std::nullopt : spot;
}

/// Puts the walker into a column at height `y`. It rises out of whatever is there, or else drops.
std::optional<Spot> Ground::settle(int x, int z, float y, float rise, float drop) const {
  const int base = ceil_int(y - drop) - 1;
  const int highest = floor_int(y + rise);
  const int cells = highest + ceil_int(walker_.height) - base + 1;
  if (cells > 16) return settle_among_shapes(x, z, y, rise, drop);
  const TraitStack stack = lowest_cells(traits_up(x, base, z, cells), cells);
  if ((stack & ~stacked(kCube)) != 0) return settle_among_shapes(x, z, y, rise, drop);

  // Only cubes and air, so heights are whole and the stack says it all.
  const auto blocked = [&](int from, int to) {
    return lowest_cells(stack >> (from - base) * 4, to - from) != 0;
  };
  int feet = floor_int(y);
  if (blocked(feet, ceil_int(y + walker_.height))) {
    do {
      if (++feet > highest) return std::nullopt;
    } while (blocked(feet, feet + ceil_int(walker_.height)));
  } else {
    const TraitStack below = feet > base ? lowest_cells(stack, feet - base) : 0;
    if (below == 0) return std::nullopt;
    feet = base + (std::bit_width(below) + 3) / 4;
  }
  return Spot{.x = x, .z = z, .y = static_cast<float>(feet), .plain = true, .on_corner = on_corners_};
}

std::optional<Spot> Ground::settle_among_shapes(int x, int z, float y, float rise, float drop) const {
  Spot spot{.x = x, .z = z, .y = y, .on_corner = on_corners_};
  const auto highest_top_in = [&](const Box& box) {
    std::optional<float> top;
    for_each_shape(
        world_, box,
        [&](const Box& shape, const BlockPos&) {
          top = std::max(top.value_or(shape.max.y), static_cast<float>(shape.max.y));
        },
        Obstacles{world_, walker_, y});
    return top;
  };
  while (const std::optional<float> top = highest_top_in(box_at(spot.feet()))) {
    // Far from the origin a float may be too coarse to get past the top.
    if (*top > y + rise || *top <= spot.y) return std::nullopt;
    spot.y = *top;
  }
  bool supported = spot.y > y;
  if (!supported) {
    const std::optional<float> floor =
        highest_top_in(box_at(spot.feet()).swept({0, -drop - 2 * kBodySlack, 0}));
    supported = floor.has_value();
    spot.y = floor.value_or(y - drop);
  }

  meet_contents(spot, y);
  spot.door = door_at(spot.feet()).has_value();
  return supported || spot.wet ? std::optional(spot) : std::nullopt;
}

/// Takes in the fluids and special blocks that the walker passes between `entry_y` and the spot.
void Ground::meet_contents(Spot& spot, float entry_y) const {
  const float bottom = spot.y;
  const float start = std::max(entry_y, bottom);
  const CellRange passed =
      cells_of(spot.x, spot.z, floor_int(bottom - kBodySlack), floor_int(start + walker_.height));
  for_each_cell_with(world_, passed, kFluid | kSpecial, [&](const BlockPos& cell, Traits) {
    const BlockPhysics& block = world_.physics(cell);
    if (block.has(kHazard) || block.quirk == Quirk::Cobweb) spot.harmful = true;
    if (block.jump_factor < 1) spot.sticky = true;
    const float afloat = static_cast<float>(cell.y) + kFloatingHeight;
    if (block.fluid == Fluid::None || afloat <= bottom) return;
    spot.y = std::max(spot.y, afloat);
    spot.wet = true;
  });
  if (spot.y <= start) return;
  // It floats up only as far as a ceiling.
  const Box rising = box_at({spot.feet().x, start, spot.feet().z}).swept({0, spot.y - start, 0});
  const auto stop_under = [&](const Box& shape, const BlockPos&) {
    spot.y = std::clamp(static_cast<float>(shape.min.y) - walker_.height, start, spot.y);
  };
  for_each_shape(world_, rising, stop_under, Obstacles{world_, walker_, start});
}

}  // namespace mobtick
