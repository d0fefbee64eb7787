// Saves, snapshots and recordings, each one SQLite file. docs/saves.md describes them.
//
// Every function throws InputError, naming the file, if it cannot be read or written, is damaged, or is from
// a newer Mobtick. A file is replaced whole or not at all, and only by another of its kind.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "mobtick/simulation.h"

#pragma GCC visibility push(default)
namespace mobtick {

enum class StoredKind : std::uint8_t { Save, Snapshot, Recording };

/// From the first bytes alone. Empty for any other file, and for one that cannot be read.
std::optional<StoredKind> stored_kind_of(const std::filesystem::path& file);
/// Throws now if writing a file of this kind there would be refused later.
void require_replaceable(const std::filesystem::path& file, StoredKind kind);

/// What a host calls its entities.
using EntityNames = std::map<Uuid, std::string>;
/// Any bytes that a host wants kept beside a snapshot or a recording, by name.
using Attachments = std::map<std::string, std::string>;

// Saves keep blocks and properties, but not what mobs have in mind.

/// Writes saves on a thread of its own. Use it from the thread that steps the simulation.
class Saver {
 public:
  explicit Saver(std::filesystem::path file);
  Saver(Saver&&) noexcept;
  Saver& operator=(Saver&&) noexcept;
  /// Waits, but cannot report a failure: call finish() first.
  ~Saver();

  /// Finishes any earlier save, notes the simulation as it is now, and returns while that is written.
  void start(const Simulation& simulation, EntityNames names = {});
  bool busy() const;
  /// Waits until the file is on disk. If this throws, the file is as it was.
  void finish();

 private:
  struct Work;
  std::unique_ptr<Work> work_;
};

struct SavedEntity {
  std::string name;
  EntityType type{};
};

struct SavedWorld {
  /// A simulation that is made with it starts with the saved entities, and lists them in Events::reloaded.
  WorldPtr world;
  /// The one that was given, with the saved seed, rules, difficulty, time of day, game rules and crowd.
  SimulationDef def;
  std::map<Uuid, SavedEntity> named;
};

SavedWorld open_save(const std::filesystem::path& file, SimulationDef def = {});

// Snapshots keep everything. See Simulation::snapshot().

struct SnapshotFile {
  Snapshot snapshot;
  Attachments attachments;
};

void write_snapshot(const std::filesystem::path& file, const SnapshotFile& snapshot);
SnapshotFile read_snapshot(const std::filesystem::path& file);

struct RecordingFile {
  Recording recording;
  Attachments attachments;
};

void write_recording(const std::filesystem::path& file, const RecordingFile& recording);
RecordingFile read_recording(const std::filesystem::path& file);

}  // namespace mobtick
#pragma GCC visibility pop
