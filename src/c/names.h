#pragma once

#include "mobtick.h"

namespace mobtick::c {

/// Throws InputError unless the registry has this number.
void require_known(mobtick_registry registry, mobtick_type type);

}  // namespace mobtick::c
