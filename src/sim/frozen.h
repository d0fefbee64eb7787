// For a live game, whose players go on by their own clocks while the world is frozen or slow. A recording
// holds neither of these.
#pragma once

#include "mobtick/simulation.h"

namespace mobtick {

/// Gives each steering client one tick of its own, in which it may move and dig.
void pass_clients_tick(Simulation& simulation);

/// In place of a step: ends a tick in which only commands have happened, and does not count it.
void end_frozen_tick(Simulation& simulation);

}  // namespace mobtick
