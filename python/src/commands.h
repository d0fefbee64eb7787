#pragma once

#include "values.h"

namespace mobtick::python {

/// `name` is that of a class of mobtick.commands, and `fields` a dict. A spawn's type may be a kind of
/// `bestiary`.
Command read_command(nb::handle name, nb::handle fields, const Bestiary& bestiary);
Spawn read_spawn(nb::handle fields, const Bestiary& bestiary);

}  // namespace mobtick::python
