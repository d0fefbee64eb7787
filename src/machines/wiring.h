#pragma once

#include <set>

#include "arena/arena.h"
#include "world/machine_note.h"

namespace mobtick {

/// What powers machines, and what they do about it. There are no circuits: power comes from commands, and
/// from pressure plates to the blocks beside them and beside the whole block that they lie on.
///
/// Each `tick` is the one that is running or, for a command, about to.
class Wiring {
 public:
  /// These two refuse a block that takes no power.
  void hold(Arena& arena, const BlockPos& pos, bool on, std::int64_t tick);
  void toggle(Arena& arena, const BlockPos& pos, std::int64_t tick);

  /// For a plate that has been pressed, released or removed.
  void update_around_plate(Arena& arena, const BlockPos& plate, std::int64_t tick);
  /// For each block that changes.
  void note_change(const BlockChange& change);

  void list(std::vector<MachineNote>& notes) const;
  void restore(const MachineNote& note) { held_.insert(note.pos); }

 private:
  bool is_powered(const World& world, const BlockPos& pos) const;
  void update(Arena& arena, const BlockPos& pos, std::int64_t tick) const;

  std::set<BlockPos> held_;
};

/// Of a pressure plate, from 0 to 15; 0 for any other block.
int plate_signal(BlockState state);

}  // namespace mobtick
