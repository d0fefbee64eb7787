// A save's tables. These functions throw InputError without the file's name.
#pragma once

#include <filesystem>
#include <map>

#include "mobtick/save.h"
#include "sim/saved.h"

namespace mobtick {

struct SaveFile {
  SavedState state;
  std::map<Uuid, SavedEntity> named;
};

void write_save_file(const std::filesystem::path& file, const SavedState& state, const EntityNames& names);
SaveFile read_save_file(const std::filesystem::path& file);

}  // namespace mobtick
