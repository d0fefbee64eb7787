#pragma once

#include "mobtick/simulation.h"

namespace mobtick::server {

/// A client is shown only 384 blocks of height. This is what to add to each y, in whole sections, so that it
/// sees those round its player. It keeps `present` for as long as that will do, and an ordinary world's own
/// heights if it can.
int lift_for(const Entity& player, std::optional<int> present);

}  // namespace mobtick::server
