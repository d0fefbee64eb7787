#include "cli/outputs.h"

#include <algorithm>

#include "core/fail.h"
#include "replay/page.h"
#include "scenario/protect_inputs.h"

namespace mobtick {
namespace {

struct Output {
  std::string_view option;
  std::filesystem::path file;
  std::optional<StoredKind> kind;  ///< Empty for text.
};

std::vector<Output> outputs_of(const RunOptions& options) {
  std::vector<Output> outputs{{"--replay", options.replay},
                              {"--trace", options.trace.file},
                              {"--save", options.save, StoredKind::Save},
                              {"--snapshot", options.snapshot, StoredKind::Snapshot},
                              {"--record", options.record, StoredKind::Recording}};
  std::erase_if(outputs, [](const Output& output) { return output.file.empty(); });
  return outputs;
}

void protect_loaded_world(const std::filesystem::path& world, const Output& output) {
  const bool saves_over_a_save = output.kind == StoredKind::Save && stored_kind_of(world) == StoredKind::Save;
  if (!saves_over_a_save) protect_input(world, output.file);
}

}  // namespace

void check_outputs(const RunOptions& options, const Scenario& scenario,
                   const std::filesystem::path& scenario_file) {
  const std::vector<Output> outputs = outputs_of(options);
  for (const Output& output : outputs) {
    if (!scenario_file.empty()) protect_input(scenario_file, output.file);
    if (!options.resume.empty()) protect_input(options.resume, output.file);
    if (scenario.world.load) protect_loaded_world(*scenario.world.load, output);
    protect_saved_worlds(output.file);
    for (const Output& earlier : std::span(outputs.data(), &output)) {
      if (is_same_file(earlier.file, output.file))
        fail("{}: {} and {} need different files", earlier.file.string(), earlier.option, output.option);
    }
    if (output.kind) {
      require_replaceable(output.file, *output.kind);
    } else {
      protect_stored_files(output.file);
    }
  }
  if (!options.replay.empty()) replay::require_writable(options.replay);
}

bool is_an_output(const std::filesystem::path& file, const RunOptions& options) {
  return std::ranges::any_of(outputs_of(options),
                             [&](const Output& output) { return is_same_file(file, output.file); });
}

}  // namespace mobtick
