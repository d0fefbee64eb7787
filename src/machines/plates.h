#pragma once

#include <map>
#include <optional>

#include "machines/wiring.h"

namespace mobtick {

/// All pressure plates.
class Plates {
 public:
  /// With those that the world has.
  void find_all(const World& world);

  /// For each block that changes in `tick`.
  void note_change(Arena& arena, Wiring& wiring, const BlockChange& change, std::int64_t tick);
  /// Once all entities have moved in `tick`: presses those that are up, in the order of their positions.
  void run(Arena& arena, Wiring& wiring, std::int64_t tick);
  /// Sets a plate by what is on it now, and has one that is down looked at again.
  void weigh(Arena& arena, Wiring& wiring, const BlockPos& pos, std::int64_t tick);

  void list(std::vector<MachineNote>& notes) const;
  void restore(const MachineNote& note);

 private:
  std::map<BlockPos, std::optional<BlockState>> pressed_to_;  // Empty for one that is up.
};

}  // namespace mobtick
