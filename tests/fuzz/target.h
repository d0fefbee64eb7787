// One entry for each parser that the project wrote. docs/architecture.md says how to fuzz them.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "mobtick/simulation.h"

namespace mobtick::fuzz {

using Seeds = std::vector<std::string>;

struct Target {
  std::string_view name;
  /// Whatever the bytes, it must return or throw InputError.
  void (*read)(std::string_view bytes);
  /// Inputs that it takes without an error.
  Seeds (*seeds)();
};

std::vector<Target> all_targets();

// The parts of that list.
std::vector<Target> game_file_targets();
std::vector<Target> stored_targets();
std::vector<Target> typed_targets();
std::vector<Target> server_targets();

/// In a folder that goes when the program ends.
std::filesystem::path scratch_file(const std::filesystem::path& name, std::string_view bytes);
std::string contents_of(const std::filesystem::path& file);

/// What has been read must also run, and survive a snapshot.
void exercise(Simulation& simulation);

}  // namespace mobtick::fuzz
