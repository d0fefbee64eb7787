#pragma once

#include "machines/agenda.h"
#include "machines/spread.h"

namespace mobtick {

/// Water and lava that flow. A fluid is looked at only after a change in or beside its cell.
class Flow {
 public:
  /// To the changes in the arena's events that it has not yet seen, which count as made in `tick`.
  void react(Arena& arena, std::int64_t tick);
  /// For when those events have been handed on.
  void forget_events() { seen_ = 0; }
  /// At the start of a tick, after the blocks that are due.
  void run_due(Arena& arena);

  Agenda& agenda() { return agenda_; }
  const Agenda& agenda() const { return agenda_; }

 private:
  void stir(Arena& arena, const BlockPos& pos, std::int64_t tick);

  Agenda agenda_;
  std::size_t seen_ = 0;
};

}  // namespace mobtick
