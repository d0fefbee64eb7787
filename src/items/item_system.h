#pragma once

#include "entity/entities.h"
#include "items/item_columns.h"
#include "items/stack_kinds.h"

namespace mobtick {

/// Ticks all dropped items.
///
/// An item that has come to rest for good sleeps. It is visited only on the ticks when it may merge, creep
/// or despawn, and its vertical velocity is worked out from the tick when someone asks.
class ItemSystem {
 public:
  ItemSystem(Entities& entities, Workers& workers);

  /// Completes a row that was just added.
  void set_up(Row row, const Spawn& spawn, std::int64_t tick);

  /// Leaves the items that are gone doomed.
  void tick(const Environment& shared, std::int64_t tick);

  /// For when something outside changes an item or the blocks near it. `tick` is the next to run.
  void wake(Row row, std::int64_t tick);

  /// Whether the player may pick it up at the start of `tick`.
  bool is_free_for(Row row, const Uuid& player, std::int64_t tick) const;
  /// To at least 1.
  void set_count(Row row, int count, std::int64_t tick);
  /// Returns whether that destroys it, in which case the caller must remove it.
  bool hurt(Row row, DamageType type, float amount);

  /// At the start of `tick`.
  Vec3 velocity(Row row, std::int64_t tick) const;
  const ItemState& state(Row row) const { return items_.states[row]; }
  ItemType type(Row row) const { return kinds_.describe(state(row).kind).one.type; }
  ItemStack stack(Row row) const;
  const std::optional<Uuid>& owner(Row row) const { return kinds_.describe(state(row).kind).owner; }
  void add_to(Hasher& hasher, Row row, std::int64_t tick) const;
  /// Reading completes a row that was just added.
  void transfer(Archive& archive, Row row, std::int64_t tick);

 private:
  void take_turn(Environment& env, Row row, std::int64_t tick, int worker);
  void move_awake(Environment& env, Row row, std::int64_t tick, int worker);
  std::int64_t next_visit(Row row, std::int64_t tick, bool creeping) const;
  void merge(std::int64_t tick);
  void remove_finished(std::int64_t tick);

  Entities& entities_;
  Workers& workers_;
  ItemColumns items_;
  Column<std::int64_t>& due_;  // The first tick that needs to visit each.
  StackKinds kinds_;
  PerWorker<std::vector<Row>> seekers_;
  PerWorker<std::vector<Row>> endangered_;  // Lost or too old, unless a merge takes or renews them first.
};

}  // namespace mobtick
