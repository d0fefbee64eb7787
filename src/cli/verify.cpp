#include "cli/commands.h"
#include "cli/console.h"
#include "cli/progress.h"
#include "cli/run_notes.h"

namespace mobtick {
namespace {

std::string replay_as_text(const std::string& file, std::size_t ticks, std::optional<std::int64_t> differs) {
  if (differs)
    return fmt::format("{}: tick {} is the first that differs from the recording.\n", file, *differs);
  return fmt::format("{}: the same as recorded, over {} tick{}.\n", file, fmt::group_digits(ticks),
                     ticks == 1 ? "" : "s");
}

std::string replay_as_json(std::size_t ticks, std::optional<std::int64_t> differs) {
  const std::string tick = differs ? fmt::format(R"(,"tick":{})", *differs) : "";
  return fmt::format(R"({{"same":{},"ticks":{}{}}})", !differs, ticks, tick) + "\n";
}

}  // namespace

bool verify_command(const std::filesystem::path& file, const VerifyOptions& options) {
  Progress progress;
  progress.show("Playing the recording");
  const auto [recording, attachments] = read_recording(file);
  SimulationDef def;
  if (const std::optional<RunNotes> notes = notes_among(attachments, recording.start.format, file)) {
    const ScenarioSource& source = notes->source;
    def = parse_settings(source.text, fmt::format("{}: {}", file.string(), source.file), source.parameters);
  }
  def.threads = options.threads;
  const Location whole_file{std::make_shared<std::string>(file.string())};
  const std::optional<std::int64_t> differs =
      whole_file.blame([&] { return first_difference(recording, def); });
  progress.erase();

  const std::size_t ticks = recording.ticks.size();
  print_result(options.json ? replay_as_json(ticks, differs)
                            : replay_as_text(escape_controls(file.string()), ticks, differs));
  return !differs;
}

}  // namespace mobtick
