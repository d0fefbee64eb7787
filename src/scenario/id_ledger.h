#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "codec/archive.h"
#include "mobtick/simulation.h"

namespace mobtick {

/// Ids in a row that one cause took.
struct IdClaim {
  std::int32_t first = 0;
  std::uint32_t count = 0;
  std::string_view by;  ///< "world", "spawn", "background", "machine", "reload" or "rules".
  std::optional<EntityType> type;
  int line = 0;  ///< Of the action; 0 for none.
  std::optional<BlockPos> machine;
  const Simulation* space = nullptr;  ///< The machine's.
};

/// Says what took each id.
class IdLedger {
 public:
  explicit IdLedger(std::int32_t first_id) : tick_starts_at_(first_id), tick_ends_at_(first_id) {}

  /// For an action that began when `first` was the next id, and has just ended.
  void add(IdClaim claim, const Simulation& simulation);
  void end_tick(const Simulation& simulation);

  /// Every id of the tick that has just finished, in order.
  std::vector<IdClaim> of_last_tick(const Simulation& simulation) const;

  /// Between ticks.
  void transfer(Archive& archive) { archive(tick_ends_at_); }

 private:
  std::int32_t tick_starts_at_;
  std::int32_t tick_ends_at_;
  std::vector<IdClaim> gathering_;
  std::vector<IdClaim> finished_;
};

}  // namespace mobtick
