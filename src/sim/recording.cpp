#include "core/fail.h"
#include "sim/command_codec.h"
#include "sim/realm.h"

namespace mobtick {

void Simulation::start_recording() { realm_->journal = Journal{{snapshot()}}; }

Recording Simulation::stop_recording() {
  if (!realm_->journal) fail("no recording has been started");
  Recording recording = std::move(realm_->journal->recording);
  realm_->journal.reset();
  return recording;
}

std::optional<std::int64_t> first_difference(const Recording& recording, const SimulationDef& def) {
  Simulation simulation(recording.start, def);
  for (const Recording::Tick& tick : recording.ticks) {
    const std::int64_t number = simulation.ticks();
    for (Archive archive(tick.commands, Detail::Exact, recording.start.format); !archive.at_end();) {
      const auto [command, chunk] = read_command(archive);
      try {
        chunk ? simulation.apply(command, *chunk) : simulation.apply(command);
      } catch (const InputError&) {
        return number;  // Only those that worked were recorded.
      }
    }
    simulation.step();
    if (simulation.hash() != tick.hash) return number;
  }
  return std::nullopt;
}

}  // namespace mobtick
