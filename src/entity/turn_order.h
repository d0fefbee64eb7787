#pragma once

#include <utility>
#include <vector>

#include "entity/entities.h"

namespace mobtick {

/// Entities that take their turns one at a time.
class TurnOrder {
 public:
  void add(const Identity& identity) {
    sorted_ = sorted_ && (turns_.empty() || turns_.back().first < identity.order);
    turns_.emplace_back(identity.order, identity.handle);
  }

  /// Calls visit(place) in tick order for those that have joined by `tick`. It may add and remove entities.
  template <class Visit>
  void for_each(const Entities& entities, std::int64_t tick, Visit visit) {
    std::erase_if(turns_, [&](const auto& turn) { return !entities.find(turn.second); });
    if (!std::exchange(sorted_, true)) {  // One has come from another space, perhaps not for the first time.
      std::ranges::sort(turns_);
      turns_.erase(std::unique(turns_.begin(), turns_.end()), turns_.end());
    }
    const std::size_t count = turns_.size();
    for (std::size_t turn = 0; turn < count; ++turn) {
      const std::optional<Place> place = entities.find(turns_[turn].second);
      if (place && entities.identity(*place).joined_tick <= tick) visit(*place);
    }
  }

 private:
  std::vector<std::pair<std::uint64_t, Handle>> turns_;  // Some may be gone.
  bool sorted_ = true;
};

}  // namespace mobtick
