#include "nav/flow_field.h"

#include <utility>

#include "nav/moves.h"

namespace mobtick {
namespace {

constexpr int kFieldSide = 2 * FlowField::kRadius + 1;

}  // namespace

void FlowField::reset(const Ground& ground, const Vec3& goal) {
  columns_.assign(kFieldSide * kFieldSide, {});
  nodes_.clear();
  open_.clear();
  goal_ = goal;
  walker_ = ground.walker();
  const std::optional<Spot> end = ground.spot_beside(goal);
  origin_ = cell_of(end ? end->feet() : goal);
  expanded_ = {origin_, origin_};
  if (!end) return;
  add(*end);
  nodes_[0].cost = 0;
  open_.push(0, 0);
}

int FlowField::spread_to(const Ground& ground, const Spot& spot, int effort) {
  int expanded = 0;
  for (bool found = has_route(spot); !found && expanded < effort && !open_.empty();) {
    const NodeIndex index = open_.pop();
    if (std::exchange(nodes_[index].closed, true)) continue;
    expand(ground, index);
    ++expanded;
    found = nodes_[index].spot.x == spot.x && has_route(spot);
  }
  return expanded;
}

bool FlowField::in_range(const Spot& spot) const {
  return std::max(std::abs(spot.x - origin_.x), std::abs(spot.z - origin_.z)) <= kRadius;
}

RouteStatus FlowField::read_route(const Spot& from, std::size_t most, std::vector<Spot>& route) const {
  NodeIndex index = nodes_[find(from)].onward;
  for (; index != kNoNode && most > 0; index = nodes_[index].onward, --most)
    route.push_back(nodes_[index].spot);
  return index == kNoNode ? RouteStatus::Complete : RouteStatus::Partial;
}

bool FlowField::depends_on(const CellRange& cells) const {
  const int beside = 2 + static_cast<int>(walker_.width);
  const int above = Ground::kHighestClimb + 1 + static_cast<int>(walker_.height);
  return expanded_.grown({beside, above, beside}).overlaps(cells);
}

void FlowField::expand(const Ground& ground, NodeIndex index) {
  const BlockPos cell = cell_of(nodes_[index].spot.feet());
  expanded_ = expanded_.joined({cell, cell});
  for (std::size_t side = 0; side < 4; ++side) {
    const BlockPos diagonal = kSides[side] + kSides[(side + 1) % 4];
    reach_back(ground, index, kSides[side].x, kSides[side].z);
    reach_back(ground, index, diagonal.x, diagonal.z);
  }
}

/// Finds the spots from which a move of (dx, dz) ends at a node. Drops go one way only, so it tries each
/// level of their column forwards.
void FlowField::reach_back(const Ground& ground, NodeIndex index, int dx, int dz) {
  const Spot to = nodes_[index].spot;
  const int onward_cost = nodes_[index].cost;
  const Spot column{to.x - dx, to.z - dz};
  if (!in_range(column)) return;
  NodeIndex level = list_column(ground, column.x, column.z, ground.heights_before(to, dx, dz));
  for (; level != kNoNode; level = nodes_[level].next_in_column) {
    Node& node = nodes_[level];
    if (node.closed || node.cost <= onward_cost + cost_of_move(ground, node.spot, to)) continue;
    const std::optional<Spot> end = move_by(ground, node.spot, dx, dz);
    if (!end || end->y != to.y) continue;
    node.cost = onward_cost + cost_of_move(ground, node.spot, to);
    node.onward = index;
    open_.push(node.cost, level);
  }
}

/// Makes sure that a column's spots at these heights have nodes, and returns its first.
NodeIndex FlowField::list_column(const Ground& ground, int x, int z, Heights wanted) {
  constexpr int kSpare = 2;  // Most later requests are for nearly the same heights.
  Column& column = columns_[column_index(x, z)];
  Heights& listed = column.listed;
  if (wanted.low >= listed.low && wanted.high <= listed.high) return column.first;
  if (listed.high >= listed.low)
    wanted = {std::min(wanted.low, listed.low), std::max(wanted.high, listed.high)};
  listed = {wanted.low - kSpare, wanted.high + kSpare};
  found_.clear();
  ground.list_spots(x, z, listed, found_);
  for (const Spot& spot : found_) add(spot);
  return column.first;
}

void FlowField::add(const Spot& spot) {
  NodeIndex& first = columns_[column_index(spot.x, spot.z)].first;
  for (NodeIndex index = first; index != kNoNode; index = nodes_[index].next_in_column) {
    if (nodes_[index].spot.y == spot.y) return;
  }
  nodes_.push_back(
      {.spot = spot, .next_in_column = std::exchange(first, static_cast<NodeIndex>(nodes_.size()))});
}

/// Only a node whose route is final.
NodeIndex FlowField::find(const Spot& spot) const {
  if (nodes_.empty() || !in_range(spot)) return kNoNode;
  NodeIndex index = columns_[column_index(spot.x, spot.z)].first;
  while (index != kNoNode && nodes_[index].spot.y != spot.y) index = nodes_[index].next_in_column;
  return index != kNoNode && nodes_[index].closed ? index : kNoNode;
}

std::size_t FlowField::column_index(int x, int z) const {
  return (z - origin_.z + kRadius) * kFieldSide + (x - origin_.x + kRadius);
}

void FlowField::transfer(Archive& archive) {
  archive(goal_, origin_, expanded_, walker_);
  const auto is_among_first = [](NodeIndex index, std::size_t count) {
    return index == kNoNode || index < count;
  };
  transfer_list(archive, nodes_, [&](Node& node) {
    Spot& spot = node.spot;
    archive.bounded(spot.x, origin_.x - kRadius, origin_.x + kRadius);
    archive.bounded(spot.z, origin_.z - kRadius, origin_.z + kRadius);
    archive.bounded(spot.y, -2 * limits::kCoordinate, 2 * limits::kCoordinate);
    archive.flags(spot.wet, spot.harmful, spot.sticky, spot.plain, spot.door, spot.on_corner, node.closed);
    archive.bounded(node.cost, 0, kUnreached);
    archive(node.onward, node.next_in_column);
  });
  transfer_list(archive, columns_,
                [&](Column& column) { archive(column.first, column.listed.low, column.listed.high); });
  open_.transfer(archive, nodes_.size());

  bool sound = columns_.size() == kFieldSide * kFieldSide || (columns_.empty() && nodes_.empty());
  for (std::size_t index = 0; index < nodes_.size(); ++index)
    sound = sound && is_among_first(nodes_[index].onward, nodes_.size()) &&
            is_among_first(nodes_[index].next_in_column, index);
  for (const Column& column : columns_) sound = sound && is_among_first(column.first, nodes_.size());
  Archive::require(sound, "a flow field is out of range");
}

}  // namespace mobtick
