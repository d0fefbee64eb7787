#include "world/build.h"

#include <algorithm>
#include <tuple>

#include <tsl/robin_set.h>

#include "core/fail.h"
#include "core/hash.h"
#include "mobtick/world.h"
#include "world/joins.h"

namespace mobtick {
namespace {

CellRange range_of(const Fill& fill) { return CellRange::between(fill.from, fill.to); }

bool wants_joining(const Fill& fill) { return fill.join && can_join(fill.block); }

/// A wall's shape depends on the block above it, so the upper ones go first.
template <class Visit>
void for_each_from_top(const CellRange& range, Visit visit) {
  for (int y = range.max.y; y >= range.min.y; --y) {
    CellRange{{range.min.x, y, range.min.z}, {range.max.x, y, range.max.z}}.for_each(visit);
  }
}

/// The cells whose last fill asks for joining, from the top down.
std::vector<BlockPos> cells_to_join(std::span<const Fill> fills) {
  tsl::robin_set<BlockPos, BlockPosHash> cells;
  for (const Fill& fill : fills) {
    const CellRange range = range_of(fill);
    if (wants_joining(fill)) {
      range.for_each([&](BlockPos pos) { cells.insert(pos); });
    } else if (can_join(fill.block) && !cells.empty()) {
      range.for_each([&](BlockPos pos) { cells.erase(pos); });
    }
  }
  std::vector<BlockPos> ordered(cells.begin(), cells.end());
  std::ranges::sort(ordered, std::greater(), &BlockPos::y);  // Ties do not affect each other.
  return ordered;
}

/// Rejoins the block at `pos`, and the walls under it for as long as they change.
void react(World& world, BlockPos pos, std::vector<BlockChange>& changes) {
  for (;; pos = pos.below()) {
    const BlockState before = world.block(pos);
    const BlockState after = joined(world, pos, before);
    if (after == before || !world.can_change(pos)) return;
    world.set_block(pos, after);
    changes.push_back({pos, after});
    if (!physics_of(world.block(pos.below())).has(kWall)) return;
  }
}

void react_from_top(World& world, std::vector<BlockPos>& cells, std::vector<BlockChange>& changes) {
  std::ranges::sort(cells, std::greater(), [](const BlockPos& pos) { return std::tie(pos.y, pos.z, pos.x); });
  for (const BlockPos& pos : cells) react(world, pos, changes);
}

}  // namespace

void validate(const Fill& fill, const World& world) {
  validate(fill);
  world.recipe().host_blocks.require_known(fill.block);
  const double sections = range_of(fill).coarser(4).volume();
  if (sections > limits::kBuiltSections) {
    fail("the fill touches {:.0f} sections of 16 x 16 x 16 blocks; the limit is {}", sections,
         limits::kBuiltSections);
  }
  if (world.is_read_only()) fail("the levels above an ordinary world only sum it up, and cannot be changed");
  if (!world.is_inside(range_of(fill)) || !world.can_change(fill.from) || !world.can_change(fill.to))
    fail("the fill reaches outside the world");
}

void build(World& world, std::span<const Fill> fills) {
  double sections = 0;
  std::int64_t joinable = 0;
  for (const Fill& fill : fills) {
    validate(fill, world);
    sections += range_of(fill).coarser(4).volume() - 1;  // Many small fills cost no more than their text.
    if (can_join(fill.block)) joinable += volume_of(fill);
  }
  if (sections > limits::kBuiltSections) {
    fail("the fills touch over {} sections of 16 x 16 x 16 blocks, which is the limit",
         limits::kBuiltSections);
  }
  if (joinable > limits::kChangedBlocks) {
    fail("the fills place {} fences, walls and panes; the limit is {}", joinable, limits::kChangedBlocks);
  }
  if (world.is_window() && !world.is_attached()) {
    world.luggage.fills.append_range(fills);
    return;
  }
  for (const Fill& fill : fills) world.fill(range_of(fill), fill.block);
  for (const BlockPos& pos : cells_to_join(fills)) world.set_block(pos, joined(world, pos, world.block(pos)));
}

BlockState define_block(World& world, const BlockDef& def) {
  if (world.is_window()) fail("a fractal has only the game's blocks");
  return world.host_blocks().define(def);
}

void build(World& world, const SetSection& section) {
  validate(section);
  world.put_section(section.section, pack_section(world, section));
}

Section section_of(const SetSection& set) {
  if (set.blocks.size() == 1) return Section(set.blocks.front());
  Section::Blocks blocks;
  std::ranges::copy(set.blocks, blocks.begin());
  return Section(blocks);
}

std::shared_ptr<Section> pack_section(const World& world, const SetSection& set) {
  if (world.is_window()) fail("whole sections can be set only in an ordinary world");
  if (!world.bounds().contains(cells_of_section(set.section).min) ||
      !world.bounds().contains(cells_of_section(set.section).max))
    fail("the section reaches outside the world");
  auto section = std::make_shared<Section>(section_of(set));
  for (const BlockState state : section->palette()) world.recipe().host_blocks.require_known(state);
  return section;
}

void fill_and_react(World& world, const Fill& fill, std::vector<BlockChange>& changes) {
  const CellRange range = range_of(fill);
  std::vector<BlockState> before;
  range.for_each([&](BlockPos pos) { before.push_back(world.block(pos)); });
  world.fill(range, fill.block);
  if (wants_joining(fill)) {
    for_each_from_top(range, [&](BlockPos pos) { world.set_block(pos, joined(world, pos, fill.block)); });
  }

  std::vector<BlockPos> neighbours;
  auto was = before.begin();
  range.for_each([&](BlockPos pos) {
    const BlockState now = world.block(pos);
    if (now == *was++) return;
    changes.push_back({pos, now});
    for (const BlockPos& side : kSides) {
      if (!range.contains(pos + side)) neighbours.push_back(pos + side);
    }
    if (pos.y == range.min.y && world.physics(pos.below()).has(kWall)) neighbours.push_back(pos.below());
  });
  react_from_top(world, neighbours, changes);
}

void set_and_react(World& world, std::span<const BlockChange> wanted, std::vector<BlockChange>& changes) {
  if (wanted.empty()) return;
  for (const auto& [pos, block] : wanted) {
    const BlockState fitted = joined(world, pos, block);
    if (world.block(pos) == fitted) continue;
    world.set_block(pos, fitted);
    changes.push_back({pos, fitted});
  }
  std::vector<BlockPos> neighbours;
  BlockCursor blocks(world, wanted.front().pos);
  const auto consider = [&](const BlockPos& pos) {
    if ((blocks.traits(pos) & kShaped) != 0 && can_join(blocks.block(pos))) neighbours.push_back(pos);
  };
  for (const BlockChange& change : wanted) {
    for (const BlockPos& side : kSides) consider(change.pos + side);
    consider(change.pos.below());
  }
  react_from_top(world, neighbours, changes);
}

}  // namespace mobtick
