#pragma once

#include <vector>

#include <tsl/robin_map.h>

#include "tree/chunk_tree.h"

namespace mobtick {

struct Identity;
struct Realm;
struct SimState;

/// Decides what stays in one window on the tree: it holds open the chunks round lasting entities and viewers,
/// and puts away the passing entities and the machines of chunks that nothing holds.
class Keeper {
 public:
  explicit Keeper(SimState& sim) : sim_(sim) {}

  void renew_holds();
  bool holds(const BlockPos& chunk) const { return held_.contains(chunk); }
  /// Every space must have renewed its holds.
  void put_away_closed();
  void transfer(Archive& archive);

 private:
  void hold_round(std::vector<BlockPos> chunks);
  bool is_open(const BlockPos& chunk) const;
  void put_away_entities();
  void put_away_machines();

  SimState& sim_;
  std::vector<BlockPos> occupied_;  // By entities that are not passing, sorted.
  tsl::robin_map<BlockPos, std::pair<Hold, int>, BlockPosHash>
      held_;  // Each with how many of those it touches.
};

/// The chunks that hold entities for which wanted(identity) is true, sorted.
std::vector<BlockPos> occupied_chunks(const SimState& sim, bool (*wanted)(const Identity&) = nullptr);

/// The machines and entities of some records, on their way into one space.
struct Arrivals {
  std::vector<MachineNote> machines;
  std::vector<StoredEntity> entities;

  /// Those of the chunk that is at `chunk` in that space.
  void add(const BlockPos& chunk, std::vector<MachineNote> notes, std::vector<StoredEntity> stored);
  void bring_to(SimState& sim) &&;
};

/// Brings back what was put away in chunks that are open again.
void wake_open_chunks(Realm& realm);

}  // namespace mobtick
