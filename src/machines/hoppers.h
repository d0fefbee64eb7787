#pragma once

#include <map>
#include <vector>

#include "machines/container.h"
#include "world/machine_note.h"

namespace mobtick {

/// All hoppers. They take their turns in the order in which they were placed; those of the starting world, by
/// chunk and then from the bottom up.
class Hoppers {
 public:
  /// With those that the world has.
  void find_all(const World& world);

  /// For each block that changes.
  void note_change(const BlockChange& change);
  /// Once all entities have moved in `tick`.
  void run(Arena& arena, std::int64_t tick);

  /// For a container that was empty and has just been given an item. A hopper then cools down.
  void note_filled(const BlockPos& pos, std::int64_t tick, bool by_hopper);

  void list(std::vector<MachineNote>& notes) const;
  /// It takes the last turn.
  void restore(const MachineNote& note);

 private:
  struct Hopper {
    BlockPos pos;
    BlockState block = kAir;  // Air once it is gone.
    BlockPos front;
    bool enabled = true;
    int cooldown = 0;
    std::int64_t last_turn = -1;
  };

  void take_turn(Arena& arena, Hopper& hopper, std::int64_t tick);
  bool push(Arena& arena, const Hopper& hopper, Container& own, std::int64_t tick);

  std::vector<Hopper> in_order_;
  std::map<BlockPos, std::size_t> index_at_;
};

}  // namespace mobtick
