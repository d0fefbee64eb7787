// The files that a run writes.
#pragma once

#include <filesystem>

#include "cli/commands.h"
#include "scenario/scenario.h"

namespace mobtick {

/// Throws InputError if an output would harm another, an input or a saved world, or if one that is written at
/// the end could not be. `scenario_file` is empty for a scenario that is built in.
void check_outputs(const RunOptions& options, const Scenario& scenario,
                   const std::filesystem::path& scenario_file);

/// Whether an option writes to the file, under any of its names.
bool is_an_output(const std::filesystem::path& file, const RunOptions& options);

}  // namespace mobtick
