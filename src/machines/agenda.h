#pragma once

#include <map>
#include <set>
#include <utility>
#include <vector>

#include "arena/arena.h"
#include "world/machine_note.h"

namespace mobtick {

/// The game's scheduled ticks: they run in the order in which they were asked for, and a block has at most
/// one.
class Agenda {
 public:
  struct Entry {
    BlockPos pos;
    BlockState tag = kAir;  ///< What must still be there: a type of block or a fluid, in its default state.

    auto operator<=>(const Entry&) const = default;
  };

  void add(const Entry& entry, std::int64_t tick) {
    if (pending_.insert(entry).second) due_[tick].push_back(entry);
  }

  /// Calls run(entry) for those that are due. Those in unloaded chunks wait, and keep their order.
  template <class Run>
  void run_due(const Arena& arena, Run run) {
    const auto take = [&](const Entry& entry) {
      pending_.erase(entry);
      run(entry);
    };
    for (const auto& [turn, entry] : take_reloaded(arena)) take(entry);
    while (!due_.empty() && due_.begin()->first <= arena.now) {
      const auto due = due_.extract(due_.begin());
      for (const Entry& entry : due.mapped()) arena.is_loaded(entry.pos) ? take(entry) : put_off(entry);
    }
  }

  /// Adds a note for each entry, in their order.
  void list(MachineNote::Kind kind, std::int64_t now, std::vector<MachineNote>& notes) const;
  void restore(const MachineNote& note, std::int64_t now);

 private:
  /// Each with its turn among all that have had to wait.
  using Overdue = std::vector<std::pair<std::int64_t, Entry>>;

  void put_off(const Entry& entry);
  Overdue take_reloaded(const Arena& arena);

  std::map<std::int64_t, std::vector<Entry>> due_;
  std::map<ChunkPos, Overdue> overdue_;
  std::int64_t next_turn_ = 0;
  std::set<Entry> pending_;
};

}  // namespace mobtick
