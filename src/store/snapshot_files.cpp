// The tables of snapshots, and of recordings, which add one for their ticks.
#include "codec/archive.h"
#include "mobtick/save.h"
#include "store/stored_file.h"

namespace mobtick {
namespace {

constexpr std::size_t kPieceSize = std::size_t{1} << 20;

FileLayout snapshot_layout() {
  return {StoredKind::Snapshot,
          {"state(piece INTEGER, data BLOB)", "attachments(name TEXT, piece INTEGER, data BLOB)"}};
}

FileLayout recording_layout() {
  FileLayout layout{StoredKind::Recording, snapshot_layout().tables};
  layout.tables.emplace_back("ticks(number INTEGER PRIMARY KEY, commands BLOB, hash INTEGER)");
  return layout;
}

/// Each row starts with `key`. Even no bytes make one piece.
template <class... Key>
void insert_pieces(Statement& table, std::string_view bytes, const Key&... key) {
  for (std::size_t piece = 0; piece == 0 || piece * kPieceSize < bytes.size(); ++piece)
    table.insert(key..., static_cast<std::int64_t>(piece),
                 Packed{bytes.substr(piece * kPieceSize, kPieceSize)});
}

void append_piece(Statement& row, std::string& bytes) {
  Archive::require(static_cast<std::size_t>(row.integer(0, INT32_MAX)) * kPieceSize == bytes.size(),
                   "a piece is missing");
  bytes += row.unpacked();
}

void insert_snapshot(Database& database, const Snapshot& snapshot, const Attachments& attachments) {
  Statement state(database, "INSERT INTO state VALUES(?, ?)");
  insert_pieces(state, snapshot.bytes);
  Statement attached(database, "INSERT INTO attachments VALUES(?, ?, ?)");
  for (const auto& [name, bytes] : attachments) insert_pieces(attached, bytes, name);
}

SnapshotFile select_snapshot(Database& database, int format) {
  SnapshotFile file{{.format = format}};
  for (Statement row(database, "SELECT * FROM state"); row.next_row();)
    append_piece(row, file.snapshot.bytes);
  for (Statement row(database, "SELECT * FROM attachments"); row.next_row();)
    append_piece(row, file.attachments[std::string(row.text())]);
  return file;
}

void insert_recording(Database& database, const RecordingFile& file) {
  insert_snapshot(database, file.recording.start, file.attachments);
  Statement ticks(database, "INSERT INTO ticks VALUES(?, ?, ?)");
  std::int64_t number = 0;
  for (const Recording::Tick& tick : file.recording.ticks)
    ticks.insert(number++, Packed{tick.commands}, static_cast<std::int64_t>(tick.hash));
}

RecordingFile select_recording(Database& database, int format) {
  SnapshotFile start = select_snapshot(database, format);
  RecordingFile file{{std::move(start.snapshot)}, std::move(start.attachments)};
  for (Statement row(database, "SELECT * FROM ticks"); row.next_row();) {
    Archive::require(row.integer() == std::ssize(file.recording.ticks), "a tick is missing");
    Recording::Tick& tick = file.recording.ticks.emplace_back();
    tick.commands = row.unpacked();
    tick.hash = static_cast<std::uint64_t>(row.integer());
  }
  return file;
}

}  // namespace

void write_snapshot(const std::filesystem::path& file, const SnapshotFile& snapshot) {
  const auto fill = [&](Database& database) {
    insert_snapshot(database, snapshot.snapshot, snapshot.attachments);
  };
  naming_file(file, [&] { write_stored(file, snapshot_layout(), snapshot.snapshot.format, fill); });
}

SnapshotFile read_snapshot(const std::filesystem::path& file) {
  SnapshotFile snapshot;
  const auto read = [&](Database& database, int format) { snapshot = select_snapshot(database, format); };
  naming_file(file, [&] { read_stored(file, snapshot_layout(), read); });
  return snapshot;
}

void write_recording(const std::filesystem::path& file, const RecordingFile& recording) {
  const auto fill = [&](Database& database) { insert_recording(database, recording); };
  naming_file(file, [&] { write_stored(file, recording_layout(), recording.recording.start.format, fill); });
}

RecordingFile read_recording(const std::filesystem::path& file) {
  RecordingFile recording;
  const auto read = [&](Database& database, int format) { recording = select_recording(database, format); };
  naming_file(file, [&] { read_stored(file, recording_layout(), read); });
  return recording;
}

}  // namespace mobtick
