// Blocks that a host supplies and takes away while a simulation runs.
#pragma once

#include "mobtick/commands.h"

namespace mobtick {

struct SimState;

void set_section(SimState& sim, const SetSection& set);
void drop_chunks(SimState& sim, const Area& area);

}  // namespace mobtick
