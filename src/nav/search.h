// What all searches for routes have in common.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "codec/archive.h"
#include "mobtick/geometry.h"

namespace mobtick {

enum class RouteStatus : std::uint8_t {
  Complete,
  Partial,  ///< It ends as near to the goal as the search got.
};

using NodeIndex = std::uint32_t;
inline constexpr NodeIndex kNoNode = ~NodeIndex{0};

/// The nodes that wait to be expanded, cheapest first. Ties go to the newest, whatever the platform.
class OpenNodes {
 public:
  bool empty() const { return heap_.empty(); }
  void clear() { heap_.clear(); }

  void push(int cost, NodeIndex index) {
    heap_.push_back(static_cast<std::uint64_t>(cost) << 32 | ~index);
    std::ranges::push_heap(heap_, std::greater());
  }
  NodeIndex pop() {
    std::ranges::pop_heap(heap_, std::greater());
    const NodeIndex index = ~static_cast<NodeIndex>(heap_.back());
    heap_.pop_back();
    return index;
  }

  /// For a search with so many nodes.
  void transfer(Archive& archive, std::size_t nodes) {
    archive(heap_);
    for (const std::uint64_t entry : heap_)
      Archive::require(~static_cast<NodeIndex>(entry) < nodes, "a search is out of range");
  }

 private:
  std::vector<std::uint64_t> heap_;
};

/// Overrating what remains by a quarter saves most of a search, for routes that are barely longer.
constexpr int outlook(int cost, int remaining) { return cost + remaining + remaining / 4; }

/// A body that needs an even number of columns fits best on the corner between them, not in the middle of
/// one.
inline bool stands_on_corners(float width) { return static_cast<int>(std::ceil(width)) % 2 == 0; }

/// A little less than a body's box, so that it does not overlap what it rests on or brushes past.
inline constexpr double kBodySlack = 1e-3;
inline Box slack_box(const Vec3& feet, float width, float height) {
  const double half = width / 2;
  return Box{feet - Vec3{half, 0, half}, feet + Vec3{half, height, half}}.shrunk(kBodySlack);
}

}  // namespace mobtick
