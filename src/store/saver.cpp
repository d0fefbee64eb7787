#include <chrono>
#include <future>

#include "mobtick/save.h"
#include "store/save_tables.h"
#include "store/stored_file.h"

namespace mobtick {

struct Saver::Work {
  std::filesystem::path file;
  std::unique_ptr<Capture> capture;
  std::future<void> writing;  // Last, as its destructor waits for the thread that uses the others.
};

Saver::Saver(std::filesystem::path file) : work_(std::make_unique<Work>(Work{std::move(file)})) {}
Saver::Saver(Saver&&) noexcept = default;
Saver& Saver::operator=(Saver&&) noexcept = default;
Saver::~Saver() = default;

void Saver::start(const Simulation& simulation, EntityNames names) {
  finish();
  work_->capture = std::make_unique<Capture>(simulation);
  work_->writing = std::async(std::launch::async,
                              [&file = work_->file, &capture = *work_->capture, names = std::move(names)] {
                                naming_file(file, [&] { write_save_file(file, capture.develop(), names); });
                              });
}

bool Saver::busy() const {
  return work_->writing.valid() &&
         work_->writing.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

void Saver::finish() {
  if (!work_->writing.valid()) return;
  const std::unique_ptr<Capture> capture = std::move(work_->capture);  // It ends here, even on a failure.
  work_->writing.get();
}

SavedWorld open_save(const std::filesystem::path& file, SimulationDef def) {
  return naming_file(file, [&] {
    SaveFile save = read_save_file(file);
    SimulationDef saved_def = with_settings(std::move(def), save.state.header.def);
    return SavedWorld{world_of(std::move(save.state)), std::move(saved_def), std::move(save.named)};
  });
}

}  // namespace mobtick
