#pragma once

#include "cli/commands.h"
#include "cli/options.h"

namespace mobtick {

void add_set(CLI::App& command, ParameterValues& values);
/// --set and --phase.
void add_variant_options(CLI::App& command, RunOptions& options);

/// sweep, drops and diff. A failed expectation, or traces that differ, clear `as_expected`.
void add_lab_commands(CLI::App& app, bool& as_expected);

}  // namespace mobtick
