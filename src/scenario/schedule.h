#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "codec/archive.h"
#include "scenario/action.h"

namespace mobtick {

/// Gives out the occasions of actions in order. It holds only the next of each, however often they repeat.
class Schedule {
 public:
  /// The actions must outlive it.
  explicit Schedule(std::span<const Action> actions);

  /// Empty if no more are due by `tick`.
  std::optional<Occasion> take_due(std::int64_t tick);

  void transfer(Archive& archive);

 private:
  void add(const Occasion& occasion);

  std::span<const Action> actions_;
  std::vector<Occasion> waiting_;  ///< A heap, with the earliest on top.
};

}  // namespace mobtick
