#pragma once

#include "scenario/scenario.h"

namespace mobtick {

/// Throws InputError for the first action with a name that nothing has by then, or that something has which
/// cannot play the part.
void check_names(const Scenario& scenario);

/// Throws InputError unless a [[spawn]] or the save gives the name to a mob.
void require_named_mob(const Scenario& scenario, const std::string& name);

}  // namespace mobtick
