// Numbers for the chunks that a recording speaks of. viewer/src/data/paths.ts reads this.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <tsl/robin_map.h>

#include "mobtick/path.h"

namespace mobtick::replay {

/// The root is 0, and every other chunk comes after its parent.
using PathNumber = std::uint32_t;

/// Keeps each chunk as its parent and one step, so what paths have in common is stored once.
class PathTable {
 public:
  explicit PathTable(std::size_t most_steps) : most_steps_(most_steps) {}

  // These number a chunk that is new. They are empty if there is no room for it, or it is outside the root.
  std::optional<PathNumber> number_of(const Path& path);
  std::optional<PathNumber> child(PathNumber parent, Step step);
  std::optional<PathNumber> neighbour(PathNumber chunk, const BlockPos& offset);

  std::optional<PathNumber> find_child(PathNumber parent, Step step) const;
  std::vector<PathNumber> children(PathNumber parent) const;
  PathNumber parent(PathNumber chunk) const { return links_[chunk].parent; }
  Step step(PathNumber chunk) const { return links_[chunk].step; }
  int level(PathNumber chunk) const { return links_[chunk].level; }
  Path path_of(PathNumber chunk) const;

  bool has_overflowed() const { return has_overflowed_; }
  /// Of each but the root: how far back its parent is, and its step.
  std::string packed() const;

 private:
  struct Link {
    PathNumber parent = 0;
    PathNumber youngest_child = 0;  ///< 0 for none, as below.
    PathNumber older_sibling = 0;
    int level = 0;
    Step step{};
  };

  std::size_t most_steps_;
  std::vector<Link> links_{Link()};
  tsl::robin_map<std::uint64_t, PathNumber> numbers_;
  bool has_overflowed_ = false;
};

}  // namespace mobtick::replay
