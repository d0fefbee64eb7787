#pragma once

#include <vector>

#include "nav/ground.h"

namespace mobtick {

/// The cheapest ways to one goal for one size of walker: a single search outwards from the goal, over
/// reversed steps, from which any number of hunters read their routes. It spreads only as far as it is asked
/// to. Every call must be given the same walker and blocks as reset() was.
class FlowField {
 public:
  /// It reaches this far from its goal on x and z, in blocks.
  static constexpr int kRadius = 63;

  void reset(const Ground& ground, const Vec3& goal);

  /// Spreads until it has the route from `spot`, or has expanded `effort` places. Returns how many it did.
  int spread_to(const Ground& ground, const Spot& spot, int effort);
  /// Whether it has every route that it ever will.
  bool finished() const { return open_.empty(); }
  bool in_range(const Spot& spot) const;
  bool has_route(const Spot& from) const { return find(from) != kNoNode; }

  /// Adds up to `most` spots that follow `from`, which must have a route. Partial if the goal is further.
  RouteStatus read_route(const Spot& from, std::size_t most, std::vector<Spot>& route) const;

  const Vec3& goal() const { return goal_; }
  /// Whether a change to these blocks could alter what it has found.
  bool depends_on(const CellRange& cells) const;
  void transfer(Archive& archive);

 private:
  static constexpr int kUnreached = 1 << 30;

  struct Node {
    Spot spot;
    int cost = kUnreached;  // To the goal.
    NodeIndex onward = kNoNode;
    NodeIndex next_in_column = kNoNode;
    bool closed = false;
  };
  struct Column {
    NodeIndex first = kNoNode;
    Heights listed;  // Those whose spots have nodes.
  };

  void expand(const Ground& ground, NodeIndex index);
  void reach_back(const Ground& ground, NodeIndex index, int dx, int dz);
  NodeIndex list_column(const Ground& ground, int x, int z, Heights wanted);
  void add(const Spot& spot);
  NodeIndex find(const Spot& spot) const;
  std::size_t column_index(int x, int z) const;

  Vec3 goal_;
  BlockPos origin_;
  CellRange expanded_;  // Round the feet of all closed nodes.
  Walker walker_;
  std::vector<Node> nodes_;
  std::vector<Column> columns_;
  OpenNodes open_;
  std::vector<Spot> found_;
};

}  // namespace mobtick
