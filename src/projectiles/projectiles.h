#pragma once

#include "arena/arena.h"
#include "projectiles/flight.h"

namespace mobtick {

/// Ticks arrows and thrown things.
///
/// Those that hit nothing fly in parallel. The others then take their turns one at a time, in tick order. One
/// whose victim or block an earlier hit has killed, moved or changed looks again.
class Projectiles {
 public:
  Projectiles(Entities& entities, Workers& workers);

  /// Completes a row that was just added.
  void set_up(Row row, const Spawn& spawn);

  /// Ticks those that come before `order` in tick order and have not had this tick yet.
  void fly_before(Arena& arena, const Environment& shared, std::int64_t tick, std::uint64_t order);
  /// Ticks the rest, and so ends the tick.
  void fly_rest(Arena& arena, const Environment& shared, std::int64_t tick);

  const ProjectileState& state(Row row) const { return states_[row]; }
  ItemStack stack(Row row) const;
  void add_to(Hasher& hasher, Row row) const;
  /// Reading completes a row that was just added.
  void transfer(Archive& archive, Row row);
  Handle& source(Row row) { return states_[row].source; }

 private:
  struct Turn {
    std::uint64_t order;
    Handle handle;
  };
  /// A stretch that hits, with what is needed to tell whether it still does.
  struct Hit {
    Turn turn;
    Stretch stretch;
    Vec3 from;
    Vec3 velocity;
    Handle victim;
    Vec3 victim_pos;
    BlockState block = kAir;
  };

  Missile missile(Row row) { return {table_.identities[row], table_.bodies[row], states_[row]}; }
  void fly(Arena& arena, const Environment& shared, std::int64_t tick, std::span<const Row> rows);
  void fly_unless_hitting(Environment& env, const TargetMap* targets, Row row, std::int64_t tick, int worker);
  void stay_stuck(const World& world, Row row, int worker);
  Hit hit_of(const World& world, Missile flying, const Stretch& stretch) const;
  Stretch confirmed(const Environment& env, Row row, const Hit& hit, std::int64_t tick);
  void fly_and_hit(Arena& arena, Environment& env, Row row, const Stretch& stretch, std::int64_t tick);

  Entities& entities_;
  Table& table_;
  Workers& workers_;
  Column<ProjectileState>& states_;
  Column<std::unique_ptr<ItemStack>>& stacks_;  // Null for the plain item, which keeps rows small.
  TargetMap targets_;
  PerWorker<std::vector<Hit>> hitting_;
  /// On a tick that is flown in parts, those still to fly, with the next at the back.
  std::optional<std::vector<Turn>> waiting_;
};

}  // namespace mobtick
