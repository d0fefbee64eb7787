#pragma once

#include "machines/agenda.h"
#include "machines/flow.h"
#include "machines/hoppers.h"
#include "machines/plates.h"
#include "mind/router.h"

namespace mobtick {

/// The box round the changes in each section.
std::map<BlockPos, CellRange> by_section(std::span<const BlockChange> changes);

/// All that blocks do, in the game's phases, and all that follows from a changed one: entities near it wake,
/// routes are checked, sand falls and fluids flow.
class BlockUpdates {
 public:
  BlockUpdates(const World& world, Router& router);

  Wiring& wiring() { return wiring_; }
  /// If the block at `pos` is still of its present type at the start of `tick`, it acts then.
  void schedule(const World& world, const BlockPos& pos, std::int64_t tick);

  /// After a tick's commands and before anything moves: the blocks that are due, and then the fluids.
  void begin_tick(Arena& arena);
  /// How many changes of the past begin_tick() will put in front of the arena's events.
  std::size_t restored_changes() const { return restored_.size(); }
  /// After all has moved in `tick`: pressure plates, and then hoppers.
  void end_tick(Arena& arena, std::int64_t tick);
  /// To changes that have been made since then.
  void catch_up(Arena& arena) { react(arena, arena.now - 1); }
  /// For when the arena's events have been handed on.
  void forget_events();

  void tell_machines(Arena& arena, BlockChange change, std::int64_t tick);
  /// For blocks that have changed by a change on another level, or in another space.
  void note_outside_change(Arena& arena, const CellRange& cells);

  // These are for the time between ticks.

  /// All that the blocks have to do or remember, in order.
  std::vector<MachineNote> notes(const Arena& arena) const;
  /// The same, and forgets them. Any changes must have been reacted to.
  std::vector<MachineNote> take_notes(const Arena& arena);
  void restore(const Arena& arena, std::span<const MachineNote> notes);
  void add_to(Hasher& hasher, const Arena& arena) const;

 private:
  void run_block(Arena& arena, const BlockPos& pos);
  void react(Arena& arena, std::int64_t tick);
  void wake_and_loosen(Arena& arena, std::span<const BlockChange> changes, std::int64_t tick);

  Router& router_;
  Agenda agenda_;
  Flow flow_;
  Wiring wiring_;
  Hoppers hoppers_;
  Plates plates_;
  std::vector<BlockChange> restored_;  // For the next tick to react to.
  std::size_t seen_ = 0;
};

}  // namespace mobtick
