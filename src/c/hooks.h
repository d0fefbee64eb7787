#pragma once

#include "mobtick.h"
#include "mobtick/hooks.h"

namespace mobtick::c {

/// The type's usual hooks, with each that the host has given in its place.
Hooks read_hooks(EntityType type, const mobtick_hooks& given);

}  // namespace mobtick::c
