// The program's commands. They throw InputError for bad input.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "mobtick/import.h"
#include "scenario/parameters.h"

namespace mobtick {

struct TraceOptions {
  std::filesystem::path file;          ///< Empty for no trace.
  bool all = false;                    ///< Unnamed entities too.
  std::int64_t every = 1;              ///< Ticks between entity lines.
  std::vector<std::string> explained;  ///< The names of mobs whose minds are shown.
};

struct RunOptions {
  std::optional<std::int64_t> ticks;  ///< These two override the scenario's.
  std::optional<std::uint64_t> seed;
  std::optional<int> phase;  ///< Added to the first entity id.
  ParameterValues parameters;
  int threads = 0;
  bool json = false;
  bool profile = false;
  TraceOptions trace;
  std::filesystem::path replay;  ///< Empty for no replay page.
  std::filesystem::path save;    ///< Each of these is empty for none, too.
  std::filesystem::path snapshot;
  std::filesystem::path record;
  std::filesystem::path resume;
};

struct VerifyOptions {
  int threads = 0;
  bool json = false;
};

struct InspectOptions {
  std::vector<BlockPos> probes;
  ImportOptions import;
  bool json = false;
};

/// These two return whether every expectation held.
bool run_command(const std::filesystem::path& scenario_file, const RunOptions& options);
bool demo_command(const RunOptions& options);
/// Returns whether every tick gave the recorded hash.
bool verify_command(const std::filesystem::path& file, const VerifyOptions& options);
void inspect_command(const std::filesystem::path& path, const InspectOptions& options);

}  // namespace mobtick
