// Where replay pages go.
#pragma once

#include <filesystem>

#include "cli/commands.h"

namespace mobtick {

/// A name in the working folder that is free or holds an older page. Empty, after a notice, if the folder
/// cannot be written to.
std::filesystem::path demo_replay_path(const RunOptions& options);

/// Tells the user where the page is.
void announce_replay(const std::filesystem::path& page);

}  // namespace mobtick
