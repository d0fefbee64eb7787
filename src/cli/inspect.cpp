#include "cli/commands.h"
#include "cli/console.h"
#include "cli/json_report.h"
#include "cli/progress.h"
#include "cli/text_report.h"
#include "core/fail.h"

namespace mobtick {
namespace {

void inspect_stored(const std::filesystem::path& file, StoredKind kind, const InspectOptions& options) {
  if (!options.probes.empty() || !options.import.replace.empty()) {
    fail("{}: {} applies to the game's worlds and builds, not to a {}", file.string(),
         options.probes.empty() ? "--replace" : "--at", name_of(kind));
  }
  const StoredSummary summary = summarise_stored(file);
  print_result(options.json ? json_report(summary) : text_report(file.string(), summary));
}

}  // namespace

void inspect_command(const std::filesystem::path& path, const InspectOptions& options) {
  if (const std::optional<StoredKind> kind = stored_kind_of(path)) {
    inspect_stored(path, *kind, options);
    return;
  }
  Progress progress;
  progress.show("Counting blocks and entities");
  const Inspection inspection = inspect(path, options.probes, options.import);
  progress.erase();

  print_notices(inspection.notices);
  print_result(options.json ? json_report(inspection)
                            : text_report(path.string(), inspection, options.probes));
}

}  // namespace mobtick
