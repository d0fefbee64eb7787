#include "cli/run_notes.h"

#include "core/fail.h"

namespace mobtick {
namespace {

constexpr const char* kNotesKey = "run";

void require_snapshot(const std::filesystem::path& file) {
  const std::optional<StoredKind> kind = stored_kind_of(file);
  if (kind == StoredKind::Save)
    fail("{}: this is a save, not a snapshot; a scenario opens it with 'load' in [world]", file.string());
  if (kind == StoredKind::Recording)
    fail("{}: this is a recording, not a snapshot; 'mobtick verify' plays it again", file.string());
}

}  // namespace

void RunNotes::transfer(Archive& archive) {
  archive(source.file, source.text, source.parameters, seed, phase, saved_names, totals, runner);
}

Attachments attach(const RunNotes& notes) { return {{kNotesKey, to_bytes(notes)}}; }

std::optional<RunNotes> notes_among(const Attachments& attachments, int format,
                                    const std::filesystem::path& file) {
  const auto found = attachments.find(kNotesKey);
  if (found == attachments.end()) return std::nullopt;
  return Location{std::make_shared<std::string>(file.string())}.blame(
      [&] { return from_bytes<RunNotes>(found->second, format); });
}

Resumption read_resumption(ScenarioSource source, const RunOptions& options) {
  const std::string file = options.resume.string();
  require_snapshot(file);
  SnapshotFile stored = read_snapshot(file);
  std::optional<RunNotes> notes = notes_among(stored.attachments, stored.snapshot.format, file);
  if (!notes)
    fail("{}: this snapshot is not of a scenario, so only the program that made it can resume it", file);

  if (options.seed.value_or(notes->seed) != notes->seed) {
    fail("{}: the snapshot has the seed {}, which --seed cannot change", file,
         static_cast<std::int64_t>(notes->seed));
  }
  if (options.phase.value_or(notes->phase) != notes->phase)
    fail("{}: the snapshot has the phase {}, which --phase cannot change", file, notes->phase);
  source.parameters.insert(notes->source.parameters.begin(), notes->source.parameters.end());
  if (const std::optional<Location> change = first_change(notes->source, source)) {
    const bool by_option = source.text == notes->source.text;
    change->fail(
        "{} the scenario that {} is a snapshot of, and only 'ticks' may change; --save keeps a world for "
        "other scenarios",
        by_option ? "--set makes this differ from" : "this differs from", file);
  }
  notes->source = std::move(source);
  return {std::move(stored.snapshot), std::move(*notes)};
}

}  // namespace mobtick
