#include "store/summary.h"

#include <algorithm>

#include "store/save_tables.h"
#include "store/stored_file.h"

namespace mobtick {
namespace {

StoredSummary summarise_save(const SavedState& state) {
  StoredSummary summary{
      .kind = StoredKind::Save, .format = state.format, .terrain = state.header.recipe.terrain};
  for (const auto& [path, record] : state.chunks) {
    summary.changed_chunks += record.blocks ? 1 : 0;
    summary.deepest_level = std::max(summary.deepest_level, path.level());
    summary.containers += std::ssize(record.containers);
    for (const StoredEntity& entity : record.entities) ++summary.entities[std::string(name_of(entity.type))];
  }
  return summary;
}

}  // namespace

StoredSummary summarise_stored(const std::filesystem::path& file) {
  const StoredKind kind = stored_kind_of(file).value_or(StoredKind::Save);
  if (kind == StoredKind::Snapshot) return {.kind = kind, .format = read_snapshot(file).snapshot.format};
  if (kind == StoredKind::Recording) {
    const Recording recording = read_recording(file).recording;
    return {.kind = kind, .format = recording.start.format, .ticks = std::ssize(recording.ticks)};
  }
  return naming_file(file, [&] { return summarise_save(read_save_file(file).state); });
}

std::string_view name_of(StoredKind kind) {
  if (kind == StoredKind::Save) return "save";
  return kind == StoredKind::Snapshot ? "snapshot" : "recording";
}

}  // namespace mobtick
