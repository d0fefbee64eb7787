// Saves and snapshots of cows on hills, in the system's folder for temporary files.
#include <filesystem>
#include <memory>

#include <unistd.h>

#include "field.h"
#include "mobtick/save.h"

namespace mobtick {
namespace {

/// A herd that has settled, and a file to keep it in.
struct Pasture {
  explicit Pasture(std::int64_t count) : field(Terrain::Hills, count, 10) {
    field.scatter(creature("cow"), count);
    field.warm_up(5);
  }
  Pasture(const Pasture&) = delete;
  Pasture& operator=(const Pasture&) = delete;
  ~Pasture() {
    std::error_code ignored;
    std::filesystem::remove(file, ignored);
  }

  void save() const {
    Saver saver(file);
    saver.start(field.sim);
    saver.finish();
  }

  void report(benchmark::State& state) const {
    report_cost_of_each(state);
    state.counters["file_bytes"] = static_cast<double>(std::filesystem::file_size(file));
  }

  Field field;
  std::filesystem::path file =
      std::filesystem::temp_directory_path() / ("mobtick-bench-" + std::to_string(getpid()));
};

/// The time for which the thread that ticks is held, with a tick before each save.
void start_of_save(benchmark::State& state, int threads) {
  Pasture pasture(state.range(0));
  Simulation& sim = pasture.field.sim;
  if (threads > 1) sim = Simulation(sim.snapshot(), {.threads = threads});
  Saver saver(pasture.file);
  while (state.KeepRunning()) {
    saver.start(sim);
    state.PauseTiming();
    saver.finish();
    sim.step();
    state.ResumeTiming();
  }
  pasture.report(state);
}

void whole_save(benchmark::State& state) {
  const Pasture pasture(state.range(0));
  while (state.KeepRunning()) pasture.save();
  pasture.report(state);
}

/// Times `open`, but not the end of the simulation that it makes.
void time_opening(benchmark::State& state, const std::function<Simulation()>& open) {
  while (state.KeepRunning()) {
    auto sim = std::make_unique<Simulation>(open());
    state.PauseTiming();
    if (std::ssize(sim->entities()) != state.range(0)) state.SkipWithError("some cows are missing");
    sim.reset();
    state.ResumeTiming();
  }
}

void opening_a_save(benchmark::State& state) {
  const Pasture pasture(state.range(0));
  pasture.save();
  time_opening(state, [&] {
    SavedWorld saved = open_save(pasture.file, {.threads = 1});
    return Simulation(saved.def, std::move(saved.world));
  });
  pasture.report(state);
}

void writing_a_snapshot(benchmark::State& state) {
  const Pasture pasture(state.range(0));
  while (state.KeepRunning()) write_snapshot(pasture.file, {pasture.field.sim.snapshot()});
  pasture.report(state);
}

void resuming_a_snapshot(benchmark::State& state) {
  const Pasture pasture(state.range(0));
  write_snapshot(pasture.file, {pasture.field.sim.snapshot()});
  time_opening(state, [&] { return Simulation(read_snapshot(pasture.file).snapshot, {.threads = 1}); });
  pasture.report(state);
}

void for_three_herds(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(10'000)->Arg(100'000)->Arg(1'000'000);
  benchmark->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(start_of_save, one_thread, 1)->Apply(for_three_herds);
BENCHMARK_CAPTURE(start_of_save, two_threads, 2)->Apply(for_three_herds);
BENCHMARK(whole_save)->Apply(for_three_herds);
BENCHMARK(opening_a_save)->Apply(for_three_herds);
BENCHMARK(writing_a_snapshot)->Apply(for_three_herds);
BENCHMARK(resuming_a_snapshot)->Apply(for_three_herds);

}  // namespace
}  // namespace mobtick
