#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "mobtick/save.h"

namespace mobtick {

struct StoredSummary {
  StoredKind kind{};
  int format = 0;

  // Of a save.
  std::optional<Terrain> terrain;   ///< Empty for a world that was imported.
  std::int64_t changed_chunks = 0;  ///< Those whose blocks it holds.
  int deepest_level = 0;            ///< Of a chunk that it holds anything of.
  std::int64_t containers = 0;
  std::map<std::string, std::int64_t> entities;  ///< By type, players included.

  // Of a recording.
  std::int64_t ticks = 0;
};

/// Of a file of any of the three kinds. Throws InputError, naming the file, as reading it would.
StoredSummary summarise_stored(const std::filesystem::path& file);

/// "save", "snapshot" or "recording".
std::string_view name_of(StoredKind kind);

}  // namespace mobtick
