#pragma once

#include "combat/hazards.h"
#include "crowd/crowd.h"
#include "entity/entities.h"
#include "mind/minds.h"

namespace mobtick {

/// Moves all mobs by their minds' controls and the crowd's push. The harm that they come to is left with the
/// hazards, and those that are gone are doomed.
///
/// A mob that a tick with no input has left exactly as it was is settled: another such tick would do the
/// same, so none is run until there is input or the blocks near it change.
class MobMotion {
 public:
  MobMotion(Entities& entities, Workers& workers, Hazards& hazards, const Minds& minds, const Crowd& crowd,
            Profiler& profiler, int most_in_cell);

  /// More are crammed; 0 for no limit.
  void set_most_in_cell(int most);

  /// All at once, with the push of cells.
  void move(const Environment& shared, std::int64_t tick);
  /// One at a time in tick order, each pushing those that it then overlaps.
  void move_in_turn(const Environment& shared, std::int64_t tick);
  /// The players' part of that, once they have moved.
  void push_from_players(const World& world);

 private:
  void move_one(Environment& env, Row row, const Controls& controls, std::int64_t tick, int worker);
  void push_others(const World& world, Creature self);

  Entities& entities_;
  Workers& workers_;
  Hazards& hazards_;
  const Minds& minds_;
  const Crowd& crowd_;
  Profiler& profiler_;
  int most_in_cell_ = 0;
};

}  // namespace mobtick
