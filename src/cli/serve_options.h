#pragma once

#include "cli/options.h"

namespace mobtick {

void add_serve_command(CLI::App& app);

}  // namespace mobtick
