#include "c/objects.h"

namespace mobtick::c {
namespace {

struct SnapshotObject {
  static constexpr const char* kNoun = "snapshot";

  SnapshotFile file;
};

/// The saver goes even if it fails, so that a failure is reported once and its file is let go.
void finish_save(SimObject& object) {
  if (std::optional<Saver> saver = std::exchange(object.saver, std::nullopt)) saver->finish();
}

}  // namespace
}  // namespace mobtick::c

using namespace mobtick;
using namespace mobtick::c;

mobtick_status mobtick_save_start(mobtick_sim sim, const char* path) {
  return guarded([&] {
    not_null(path, "path");
    const auto object = lease_simulation(sim);
    finish_save(*object);
    object->saver.emplace(path).start(object->simulation());
  });
}

mobtick_status mobtick_save_finish(mobtick_sim sim) {
  return guarded([&] { finish_save(*lease_simulation(sim)); });
}

mobtick_status mobtick_save_open(const char* path, const mobtick_sim_def* def, mobtick_sim* sim) {
  return create<SimObject>(sim, [&](SimObject& object) {
    SavedWorld saved = open_save(not_null(path, "path"), object.read_def(def));
    object.own.emplace(saved.def, std::move(saved.world));
  });
}

mobtick_status mobtick_snapshot_take(mobtick_sim sim, mobtick_snapshot* snapshot) {
  return create<SnapshotObject>(snapshot, [&](SnapshotObject& object) {
    object.file.snapshot = lease_simulation(sim)->simulation().snapshot();
  });
}

mobtick_status mobtick_snapshot_destroy(mobtick_snapshot snapshot) {
  return Handles<SnapshotObject>::destroy(snapshot);
}

mobtick_status mobtick_snapshot_resume(mobtick_snapshot snapshot, const mobtick_sim_def* def,
                                       mobtick_sim* sim) {
  return create<SimObject>(sim, [&](SimObject& object) {
    object.own.emplace(Handles<SnapshotObject>::share(snapshot)->file.snapshot, object.read_def(def));
  });
}

mobtick_status mobtick_snapshot_write(mobtick_snapshot snapshot, const char* path) {
  return guarded(
      [&] { write_snapshot(not_null(path, "path"), Handles<SnapshotObject>::share(snapshot)->file); });
}

mobtick_status mobtick_snapshot_read(const char* path, mobtick_snapshot* snapshot) {
  return create<SnapshotObject>(
      snapshot, [&](SnapshotObject& object) { object.file = read_snapshot(not_null(path, "path")); });
}
