#include "scenario/scatter.h"

#include <algorithm>

#include "core/fail.h"
#include "world/shapes.h"

namespace mobtick {
namespace {

/// A random look-up costs about as much as this many that go in order.
constexpr std::uint64_t kColumnsPerMiss = 8;

std::optional<CellRange> overlap(const Area& area, const CellRange& columns) {
  const CellRange both = columns.within({{area.min_x, 0, area.min_z}, {area.max_x, 0, area.max_z}});
  if (both.min.x > both.max.x || both.min.z > both.max.z) return std::nullopt;
  return both;
}

CellRange columns_of(ChunkPos pos) {
  const BlockPos corner{pos.x * 16, 0, pos.z * 16};
  return {corner, corner + BlockPos{15, 0, 15}};
}

[[noreturn]] void refuse_as_outside(std::string_view which, const CellRange& extent) {
  fail("the area is outside the world, {} from [{}, {}] to [{}, {}]", which, extent.min.x, extent.min.z,
       extent.max.x, extent.max.z);
}

/// A fractal has no sky, so its ground is the highest with room to stand on it.
std::optional<double> ground_height(const World& world, int x, int z) {
  if (!world.is_window()) return surface_height(world, x, z);
  constexpr int kHeadroom = 2;
  const CellRange cells = world.cells_of_column(x, z);
  BlockCursor blocks(world, cells.max);
  int free = 0;
  for (int y = cells.max.y + kHeadroom; y >= cells.min.y; --y) {
    const std::span<const Box> shape = blocks.physics({x, y, z}).shape();
    if (!shape.empty() && free >= kHeadroom)
      return y + std::ranges::max(shape, {}, [](const Box& box) { return box.max.y; }).max.y;
    free = shape.empty() ? free + 1 : 0;
  }
  return std::nullopt;
}

CellRange columns_in(const World& world) {
  CellRange columns = world.bounds();
  columns.min.y = columns.max.y = 0;
  return columns;
}

}  // namespace

std::optional<CellRange> generated_ground(const World& world, const Area& area) {
  if (world.recipe().terrain.value_or(Terrain::Void) == Terrain::Void) return std::nullopt;
  const std::optional<CellRange> ground = overlap(area, columns_in(world));
  if (ground && world.is_window() && ground->volume() > limits::kFractalColumns) {
    fail("the area has {:.0f} columns; in a fractal the limit is {}", ground->volume(),
         limits::kFractalColumns);
  }
  return ground;
}

Scatter::Scatter(const World& world, const WorldPlan& plan, const Area& area) : world_(world) {
  if (const std::optional<CellRange> ground = generated_ground(world, area)) {
    add_patch(*ground);
    return;
  }
  if (!overlap(area, columns_in(world))) refuse_as_outside("which reaches", columns_in(world));
  std::optional<CellRange> extent;
  for (const auto& [pos, chunk] : world.own_chunks()) {
    const CellRange columns = columns_of(pos);
    extent = columns.joined(extent.value_or(columns));
    if (const auto patch = overlap(area, columns)) add_patch(*patch);
  }
  if (plan.load && extent && patches_.empty()) refuse_as_outside("whose loaded chunks reach", *extent);
}

Vec3 Scatter::spot(Random& random, double width) {
  const double leeway = std::max(0.0, 1 - width);
  const auto across = [&] { return 0.5 + (random.unit() - 0.5) * leeway; };
  Vec3 pos = column(random);
  pos.x += across();
  pos.z += across();
  if (width <= 1) return pos;
  const Box footprint = Box{pos, pos}.grown({width / 2, 0, width / 2});
  CellRange::touching(footprint).for_each([&](const BlockPos& under) {
    pos.y = std::max(pos.y, ground_height(world_, under.x, under.z).value_or(pos.y));
  });
  return pos;
}

Vec3 Scatter::column(Random& random) {
  while (misses_ * kColumnsPerMiss < columns_) {
    if (const auto surface = surface_of(column_number(random.next() % columns_))) return *surface;
    ++misses_;
  }
  if (surfaces_.empty()) list_surfaces();
  return surfaces_[random.next() % surfaces_.size()];
}

std::optional<Vec3> Scatter::surface_of(const BlockPos& column) const {
  const std::optional<double> height = ground_height(world_, column.x, column.z);
  if (!height) return std::nullopt;
  return column.corner() + Vec3{0, *height, 0};
}

BlockPos Scatter::column_number(std::uint64_t number) const {
  const auto first = std::ranges::upper_bound(first_columns_, number) - 1;
  const CellRange& patch = patches_[first - first_columns_.begin()];
  const std::uint64_t within = number - *first;
  const std::uint64_t row = patch.max.x - patch.min.x + 1;
  return patch.min + BlockPos{static_cast<int>(within % row), 0, static_cast<int>(within / row)};
}

void Scatter::add_patch(const CellRange& patch) {
  patches_.push_back(patch);
  first_columns_.push_back(columns_);
  columns_ += static_cast<std::uint64_t>(patch.volume());
}

void Scatter::list_surfaces() {
  for (const CellRange& patch : patches_) {
    patch.for_each([&](const BlockPos& column) {
      if (const auto surface = surface_of(column)) surfaces_.push_back(*surface);
    });
  }
  if (surfaces_.empty()) fail("no column of the area has a solid block to stand on");
}

}  // namespace mobtick
