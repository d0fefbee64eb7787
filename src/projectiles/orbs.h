#pragma once

#include "arena/arena.h"

namespace mobtick {

struct OrbState {
  Random random;
  std::int32_t value = 0;
  std::int64_t count = 1;  ///< 0 once another has absorbed it.
  std::int16_t age = 0;
  std::int8_t health = 5;
  bool invulnerable = false;
};

/// Ticks experience orbs: they move in parallel, and then merge in tick order.
class Orbs {
 public:
  Orbs(Entities& entities, Workers& workers);

  /// Completes a row that was just added.
  void set_up(Row row, const Spawn& spawn);
  /// Leaves those that are gone doomed.
  void tick(const Environment& shared, std::int64_t tick);

  /// Takes one of those that have merged into the orb, and returns its points.
  int take_one(Arena& arena, Row row);
  void hurt(Arena& arena, Row row, float amount);

  const OrbState& state(Row row) const { return states_[row]; }
  void add_to(Hasher& hasher, Row row) const;
  /// Reading completes a row that was just added.
  void transfer(Archive& archive, Row row);

 private:
  void take_turn(Environment& env, Row row, std::int64_t tick, int worker);
  bool follow_player(Body& body) const;
  void merge();
  std::uint64_t merge_key(Row row, const BlockPos& cube) const;
  void try_to_absorb(Row row, Row other_row);

  Entities& entities_;
  Table& table_;
  Workers& workers_;
  Column<OrbState>& states_;
  PerWorker<std::vector<Row>> seekers_;
};

}  // namespace mobtick
