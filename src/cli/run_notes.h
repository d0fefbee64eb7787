// What a run attaches to its snapshots and recordings, so that they need no other file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "cli/commands.h"
#include "cli/run_summary.h"
#include "scenario/same_scenario.h"
#include "scenario/scenario.h"

namespace mobtick {

struct RunNotes {
  ScenarioSource source;
  std::uint64_t seed = 0;
  int phase = 0;
  // Only a snapshot has these.
  NameCounts saved_names;
  Totals totals;
  std::string runner;  ///< Its state().

  void transfer(Archive& archive);
};

Attachments attach(const RunNotes& notes);
/// Empty if `file` is from another host of the library. Throws InputError if they are damaged.
std::optional<RunNotes> notes_among(const Attachments& attachments, int format,
                                    const std::filesystem::path& file);

/// A run to go on with.
struct Resumption {
  Snapshot snapshot;
  RunNotes notes;  ///< With the scenario as it is now.
};

/// Of `options.resume`. Throws InputError if the scenario or the options contradict it.
Resumption read_resumption(ScenarioSource source, const RunOptions& options);

}  // namespace mobtick
