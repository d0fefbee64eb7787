#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "sim/absentees.h"
#include "sim/explorers.h"
#include "sim/state.h"

namespace mobtick {

/// A recording that is being made.
struct Journal {
  Recording recording;
  Archive commands{Detail::Exact};  ///< Since the last tick.
};

/// Everything that one simulation owns: its spaces, and what they share.
struct Realm {
  /// An entity stays within so many chunks of its space's anchor, give or take a few ticks' travel.
  static constexpr CellRange kCore{{-65536, -96, -65536}, {65536, 96, 65536}};

  Realm(SimulationDef definition, WorldPtr world);
  Realm(const Realm&) = delete;
  Realm& operator=(const Realm&) = delete;
  ~Realm();

  static Realm& of(const Simulation& simulation) { return simulation.state_->realm; }
  /// Those whose entities it finds: all of them, or only its own.
  static std::vector<const SimState*> spaces_of(const Simulation& simulation);

  SimulationDef def;
  Workers workers{def.threads, def.executor};
  Profiler profiler{def.profile};
  Costs costs;
  std::vector<Hooks> hooks;  ///< By type.
  Enrolment enrolment{def.seed, static_cast<std::uint32_t>(def.first_entity_id)};

  ChunkTree tree;
  Explorers explorers{*this};
  Absentees absentees{*this};
  /// Home first, and then by age. They tick in this order.
  std::vector<std::unique_ptr<SimState>> spaces;
  std::vector<Command> journeys;  ///< Asked for during a turn, and waiting for its end or the tick's.

  std::mutex queue_mutex;
  std::vector<Command> queue;
  std::shared_ptr<FrameChannel> frames;
  std::optional<Journal> journal;

  SimState& home() const { return *spaces.front(); }
  /// Null if the entity is gone.
  SimState* space_of(Handle handle) const {
    const std::optional<SpaceId> id = enrolment.directory.space_of(handle);
    return id ? by_id_[index_of(*id)] : nullptr;
  }

  struct Site {
    SimState& space;
    BlockPos chunk;  ///< From its anchor.
  };
  /// In the space where whatever comes to that chunk belongs, which may be a new one.
  Site site_of(const Path& chunk);
  /// `near` makes it quicker if it has a long way in common with `anchor`.
  SimState& add_space(const Path& anchor, const SimState& near);
  /// Home stays.
  void drop_empty_spaces();
  void drop_newest_space();

  /// Moves into home's events those of the other spaces that hold no position.
  void gather_events();

 private:
  SimState& adopt(WorldPtr world, NodeRef anchor);
  void forget(const SimState& space);

  std::vector<SimState*> by_id_;
  std::multimap<int, SimState*> by_level_;  // And then by age.
};

/// The cells of a coarser level that hold these of an ordinary world, counted from the corner of `chunk`.
CellRange seen_from_above(const CellRange& cells, const Path& chunk);

}  // namespace mobtick
