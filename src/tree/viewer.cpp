#include "tree/viewer.h"

#include <tuple>

#include "core/fail.h"
#include "core/long_addition.h"

namespace mobtick {
namespace {

constexpr int kSightOfAnyViewer = 1024;

int reach_of(const BlockPos& position) {
  return std::max({std::abs(position.x), std::abs(position.y), std::abs(position.z)});
}

void sort_nearest_first(std::vector<BlockPos>& positions) {
  std::vector<std::tuple<int, int, BlockPos>> ranked;
  ranked.reserve(positions.size());
  for (const BlockPos& position : positions)
    ranked.emplace_back(reach_of(position),
                        position.x * position.x + position.y * position.y + position.z * position.z,
                        position);
  std::ranges::sort(ranked);
  std::ranges::transform(ranked, positions.begin(),
                         [](const auto& each) { return std::get<BlockPos>(each); });
}

/// Nearest first, so those within any radius come before all others.
std::span<const BlockPos> positions_within(int radius) {
  static const std::vector<BlockPos> all = [] {
    constexpr int kMost = limits::kViewRadius;
    std::vector<BlockPos> list;
    CellRange{}.grown({kMost, kMost, kMost}).for_each([&](const BlockPos& position) {
      list.push_back(position);
    });
    sort_nearest_first(list);
    return list;
  }();
  const std::size_t side = 2 * radius + 1;
  return std::span(all).first(side * side * side);
}

/// From its parent's, since a path may have to be read to its first step to find it.
CellRange room_round(Step step, const CellRange& round_parent) {
  constexpr int kMost = limits::kViewRadius;
  const CellRange room{cells_of_section(round_parent.min).min - cell_of(step),
                       cells_of_section(round_parent.max).max - cell_of(step)};
  return room.within(CellRange{}.grown({kMost, kMost, kMost}));
}

}  // namespace

ChunkOffset Viewer::Level::key_of(const BlockPos& position) const {
  return {shifted.x + position.x, shifted.y + position.y, shifted.z + position.z};
}

std::optional<BlockPos> Viewer::Level::position_of(const ChunkOffset& key) const {
  return narrowed({key.x - shifted.x, key.y - shifted.y, key.z - shifted.z}, kSightOfAnyViewer);
}

Viewer::Viewer(ChunkTree& tree, std::span<const int> radii, const Path& path) : tree_(&tree), radii_(radii) {
  levels_.push_back({Hold(NodeRef(tree.root()))});
  teleport(path);
}

int Viewer::radius_of(int level) const {
  const std::size_t above = path_.level() - level;
  return above < radii_.size() ? radii_[above] : 0;
}

std::vector<ChunkOffset> Viewer::move_by(const ChunkOffset& offset) {
  std::vector<ChunkOffset> shifts = path_.move_by(offset);
  // Coarsest first, since each new centre is a child of the one before.
  for (int above = static_cast<int>(shifts.size()) - 1; above >= 0; --above)
    shift(path_.level() - above, shifts[above]);
  return shifts;
}

void Viewer::shift(int level, const ChunkOffset& by) {
  Level& own = levels_[level];
  Hold centre(tree_->child(trunk(level - 1), path_.steps()[level - 1]));
  if (const std::optional<BlockPos> step = narrowed(by, kSightOfAnyViewer)) {
    own.others.emplace(own.shifted, std::move(own.centre));
    own.shifted = own.key_of(*step);
    own.others.erase(own.shifted);
  } else {
    own = {};
  }
  own.centre = std::move(centre);
  own.room = room_round(own.centre->step(), levels_[level - 1].room);
  unsettle(level);
}

void Viewer::teleport(const Path& path) {
  unsettle_radii();
  const int common = path_.common_level(path);
  drop_levels_from(common + 1);
  path_ = path;
  for (const Step step : path.steps().subspan(common)) {
    const Level& above = levels_.back();
    levels_.push_back({Hold(tree_->child(*above.centre, step)), room_round(step, above.room)});
  }
  unsettle_radii();
}

void Viewer::unsettle(int level) {
  levels_[level].may_have_far = true;
  unsettled_.insert(level);
}

void Viewer::unsettle_radii() {
  for (int above = 0; above <= std::ssize(radii_) && above <= path_.level(); ++above)
    unsettle(path_.level() - above);
}

/// The finest and the furthest go first.
void Viewer::drop_levels_from(int level) {
  std::vector<Hold> holds;
  for (; std::ssize(levels_) > level; levels_.pop_back()) {
    Level& own = levels_.back();
    if (!own.others.empty()) {
      const std::vector<BlockPos> positions = chunks(static_cast<int>(levels_.size()) - 1);
      for (std::size_t index = positions.size() - 1; index > 0; --index)
        holds.push_back(std::move(own.others.at(own.key_of(positions[index]))));
    }
    holds.push_back(std::move(own.centre));
  }
  unsettled_.erase(unsettled_.begin(), unsettled_.upper_bound(level));
  tree_->fade(std::move(holds));
}

int Viewer::explore(int budget) {
  int left = budget;
  for (auto level = unsettled_.begin(); level != unsettled_.end();) {
    let_far_go(*level);
    level = open_near(*level, left) ? unsettled_.erase(level) : std::next(level);
  }
  return budget - left;
}

void Viewer::let_far_go(int level) {
  Level& own = levels_[level];
  if (!std::exchange(own.may_have_far, false)) return;
  // Or a viewer that shrinks again and again would leave a ring of open chunks on every level.
  const bool only_trunk = path_.level() - level > std::ssize(radii_);
  const int kept = only_trunk ? 0 : radius_of(level) + 1;
  for (auto chunk = own.others.begin(); chunk != own.others.end();) {
    const std::optional<BlockPos> position = own.position_of(chunk->first);
    chunk = position && reach_of(*position) <= kept ? std::next(chunk) : own.others.erase(chunk);
  }
  if (own.others.empty()) own.others.rehash(0);  // Most levels have only their centre.
}

/// Returns whether it is known to have them all.
bool Viewer::open_near(int level, int& budget) {
  const int radius = radius_of(level);
  if (radius == 0) return true;
  if (budget == 0) return false;
  const CellRange room = levels_[level].room;
  return std::ranges::all_of(positions_within(radius), [&](const BlockPos& position) {
    return !room.contains(position) || reach(level, position, budget);
  });
}

/// Opens it, and first its parent if that is within its own radius. Empty if the budget does not go that far.
NodeRef Viewer::reach(int level, const BlockPos& position, int& budget) {
  if (ChunkNode* open = find(level, position)) return NodeRef(*open);
  if (budget == 0) return {};
  const BlockPos cell = cell_of(trunk(level).step()) + position;
  const BlockPos above = coarser(cell, 4);
  const NodeRef parent = reach_of(above) <= radius_of(level - 1)
                             ? reach(level - 1, above, budget)
                             : tree_->neighbour(trunk(level - 1), widened(above));
  if (budget == 0) return {};
  --budget;
  NodeRef node = tree_->child(*parent, step_to(cell));
  if (!tree_->is_ordinary(level)) tree_->blocks(*node);
  levels_[level].others.emplace(levels_[level].key_of(position), Hold(node));
  return node;
}

std::vector<BlockPos> Viewer::chunks(int level) const {
  if (level < 0 || level > path_.level()) return {};
  std::vector<BlockPos> positions(1);
  for (const auto& [key, hold] : levels_[level].others) {
    if (const std::optional<BlockPos> position = levels_[level].position_of(key))
      positions.push_back(*position);
  }
  sort_nearest_first(positions);
  return positions;
}

ChunkNode* Viewer::find(int level, const BlockPos& position) const {
  const Level& own = levels_[level];
  if (position == BlockPos{}) return &*own.centre;
  const auto found = own.others.find(own.key_of(position));
  return found != own.others.end() ? &*found->second : nullptr;
}

void Viewer::reopen(int level, const BlockPos& position) {
  NodeRef node = tree_->neighbour(trunk(level), widened(position));
  if (node && position != BlockPos{})
    levels_[level].others.emplace(levels_[level].key_of(position), Hold(std::move(node)));
  unsettle(level);
}

void validate(const TreeDef& def) {
  if (def.budget < 1) fail("a viewer's budget must be at least 1, not {}", def.budget);
  if (def.radii.size() > limits::kViewLevels)
    fail("at most {} levels can have a radius", limits::kViewLevels);
  for (const int radius : def.radii) {
    if (radius < 0 || radius > limits::kViewRadius)
      fail("a viewer's radius must be from 0 to {}, not {}", limits::kViewRadius, radius);
  }
}

}  // namespace mobtick
