#pragma once

#include <filesystem>

namespace mobtick {

/// Under any of their names. Neither need exist.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

/// Throws InputError if writing to `output` would change `input`, a file or a folder, under any of its names.
void protect_input(const std::filesystem::path& input, const std::filesystem::path& output);

/// Throws InputError if `output` is named like a part of a saved world, or is a build. A region's entities
/// and oversized chunks are in other files than the one that a scenario loads, and this covers those.
void protect_saved_worlds(const std::filesystem::path& output);

/// Throws InputError if `output` is a save, a snapshot or a recording.
void protect_stored_files(const std::filesystem::path& output);

}  // namespace mobtick
