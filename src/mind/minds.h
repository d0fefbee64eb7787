#pragma once

#include "core/profiler.h"
#include "crowd/crowd.h"
#include "mind/memory_column.h"
#include "mind/router.h"
#include "mind/thought.h"

namespace mobtick {

/// A sensor or behaviour has thrown.
struct Mishap {
  std::uint64_t order = 0;
  std::string message;
};

/// The minds of all mobs. They think in parallel: each reads the start of the tick and writes only its own
/// memory, controls and intents.
///
/// One that has nothing to do works out when any of its parts is next due, and rests until then.
class Minds {
 public:
  Minds(const World& world, Entities& entities, Workers& workers, const BestiaryData& bestiary, Crowd& crowd);

  /// Completes a row that was just added. `kind` may be null.
  void set_up(Row row, const MobKind* kind, bool thinks);
  /// Stops all that moves it, for a mob that goes dormant.
  void halt(const Scene& scene, Row row);
  /// For a mob that has died.
  void end(const Scene& scene, Row row);
  /// For one that is about to go where no position that it knows means anything.
  void forget_places(const Scene& scene, Row row);
  /// For one whose coordinates are about to change by so much, but not its place.
  void shift_places(const Scene& scene, Row row, const BlockPos& by);
  /// All that it has in mind. Reading must follow set_up().
  void transfer(Archive& archive, const Simulation& simulation, Row row);

  void think(const Scene& scene, Profiler& profiler);
  /// In tick order.
  std::vector<Intent> take_intents();
  std::vector<Mishap> take_mishaps();
  Router& router() { return router_; }
  const Router& router() const { return router_; }
  Sightings& sightings() { return sightings_; }

  // These are for the time between thoughts. Those that read throw InputError while minds think.

  /// For changing it. Behaviours with any of `claims` stop first, or they would undo the change.
  Memory open(const Scene& scene, Row row, std::uint8_t claims = 0);
  Memory memory(const Simulation& simulation, Row row) const;
  std::vector<std::string> running(Row row) const;
  /// The places that are still ahead.
  std::vector<Vec3> route(Row row) const;

  /// What the mob's mind last asked of its body.
  const Controls& controls(Row row) const { return controls_[row]; }
  /// Null if it has none.
  const MobKind* kind(Row row) const { return minds_[row].kind; }
  void add_to(Hasher& hasher, Row row) const;

 private:
  struct Mind {
    const MobKind* kind = nullptr;
    Random random;
    MindState state;
    std::uint8_t ticks_since_thought = 0;
    std::uint8_t ticks_since_reflex = 0;  // Counts only in a crowd.
    std::uint8_t idle_thoughts = 0;
    bool lacks_reflexes = false;  // Its memory rules out every behaviour of every tier.
    bool thinks = false;
  };

  Memory store_of(const Simulation& simulation, Row row) const;
  MobThought thought_of(const Scene& scene, Row row, int worker);
  void take_turn(const Scene& scene, Row row, int worker);
  void think_fully(const Scene& scene, Row row, Tier tier, int worker);
  template <class Work>
  void guarded(Row row, int worker, Work work);
  void recover(Row row, int worker, std::string_view cause);
  void require_rest() const;

  Entities& entities_;
  Workers& workers_;
  Crowd& crowd_;
  const KeyRegistry& keys_;
  const MemoryLayout& layout_;
  Column<Mind>& minds_;
  MemoryColumn& memories_;
  Column<Controls>& controls_;
  Router router_;
  Sightings sightings_;
  PerWorker<std::vector<Intent>> intents_;
  PerWorker<std::vector<Mishap>> mishaps_{workers_};
  PerWorker<std::vector<std::pair<Row, CrowdRole>>> new_roles_{workers_};  // Others may read the old ones.
  bool thinking_ = false;
};

}  // namespace mobtick
