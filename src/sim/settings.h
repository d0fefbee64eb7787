// The settings that commands can change. All spaces share them.
#pragma once

#include "sim/state.h"

namespace mobtick {

void set_time(SimState& sim, std::int64_t time_of_day);
void set_game_rules(Realm& realm, const GameRules& rules);
void add_settings(Hasher& hasher, const SimulationDef& def);

}  // namespace mobtick
