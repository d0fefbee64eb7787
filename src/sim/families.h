#pragma once

#include <map>
#include <set>

#include "entity/creature.h"
#include "mind/kind.h"
#include "mobtick/spawn.h"
#include "player/agent.h"

namespace mobtick {

/// Taming, feeding, breeding and growing up. It keeps each mob's Kinship, and the copy of that in its memory.
class Families {
 public:
  explicit Families(SimState& sim) : sim_(sim) {}

  /// For a mob that has just joined.
  void set_up(Creature mob, const Spawn& spawn);
  /// For one that has come with a kinship. The copy in its memory is left alone.
  void enrol(Creature mob);
  /// Must follow any change to its kinship.
  void note_change(Creature mob);
  /// For a player who has just joined, and whom tame mobs may have been waiting for.
  void welcome(Creature player);
  /// At the start of a tick: babies grow up, and love fades.
  void run_due();

  void interact(const Agent& player, Creature mob, Hand hand);
  /// Whether breed() would give them a baby.
  bool can_breed(Creature first, Creature second) const;
  void breed(Creature first, Creature second);

 private:
  const MobKind* kind_of(Creature mob) const;
  void try_taming(const Agent& player, Creature mob, Hand hand);
  bool feed(Creature mob);

  SimState& sim_;
  std::multimap<std::int64_t, Handle> due_;
  std::set<std::pair<Uuid, Handle>> pets_;  // By tamer. Some may be gone.
  std::map<Uuid, Handle> players_;
};

}  // namespace mobtick
