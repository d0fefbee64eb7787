#pragma once

#include <vector>

#include "arena/arena.h"
#include "entity/turn_order.h"

namespace mobtick {

/// Ends turns, and calls the hooks.
class Stage final : public Director {
 public:
  explicit Stage(SimState& sim) : sim_(sim) {}

  void settle() override;
  void schedule(const BlockPos& pos, std::int64_t tick) override;
  std::optional<float> damage_hook(Creature victim, const Damage& damage) override;
  bool lightning_hook(Creature victim) override;
  bool explosion_hook(Creature victim) override;
  bool teleport_hook(Creature creature, const Vec3& to);

  /// For each creature as it joins.
  void enrol(Creature creature);
  void run_tick_hooks(std::int64_t tick);

  /// For when events have been added to the arena's or taken from them, and none needs a reaction.
  void pass_over_events();

 private:
  /// How many of each kind of event have been reacted to.
  struct Seen {
    std::size_t hurts = 0;
    std::size_t deaths = 0;
    std::size_t consumed = 0;
  };

  const Hooks& hooks_of(Creature creature) const;
  HookCall call_for(Creature creature) const;
  void react_to_events();
  void react(const Hurt& hurt);
  void react(const Death& death);
  void remove_leaving();

  SimState& sim_;
  TurnOrder ticking_;
  Seen seen_;
};

}  // namespace mobtick
