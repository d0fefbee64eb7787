#include "sim/settings.h"

#include "sim/realm.h"

namespace mobtick {
namespace {

std::int64_t within_day(std::int64_t time) {
  constexpr std::int64_t kDay = 24000;
  return (time % kDay + kDay) % kDay;
}

}  // namespace

/// The definition holds the time at tick 0, so that is what moves. No shortcut outlasts a look at the time.
void set_time(SimState& sim, std::int64_t time_of_day) {
  sim.realm.def.time = within_day(within_day(time_of_day) - sim.ticks);
}

void set_game_rules(Realm& realm, const GameRules& rules) {
  realm.def.game_rules = rules;
  for (const auto& space : realm.spaces) space->mob_motion.set_most_in_cell(rules.max_entity_cramming);
}

void add_settings(Hasher& hasher, const SimulationDef& def) {
  const GameRules& rules = def.game_rules;
  hasher.add(within_day(def.time), rules.max_entity_cramming, rules.natural_health_regeneration,
             rules.keep_inventory, rules.spawn_mobs);
}

std::int64_t Simulation::time_of_day() const { return within_day(within_day(def().time) + ticks()); }

}  // namespace mobtick
