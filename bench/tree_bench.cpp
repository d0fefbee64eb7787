// Travel through the chunk tree, by a Viewer alone and through the C++ interface. Each benchmark has a
// partner in the same run, and it is their ratio that counts.
#include <climits>
#include <fstream>
#include <vector>

#include <unistd.h>

#include "core/long_addition.h"
#include "field.h"
#include "tree/viewer.h"

namespace mobtick {
namespace {

constexpr Vec3 kOnMeadow{8.5, 4, 8.5};

/// To one of the fractal's meadows.
Path middle_path(std::int64_t depth) { return Path(std::vector(depth, Step{0x888})); }

/// What shrinking again and again on the ground gives. The chunks just below have no near ancestor in common
/// with it.
Path ground_path(std::int64_t depth) {
  std::vector steps(depth, Step{0x808});
  steps.front() = Step{0x848};
  return Path(std::move(steps));
}

/// Moves a Viewer, and then does what a tick does for it.
class BareTraveller {
 public:
  BareTraveller(const Path& path, TreeDef def) : def_(std::move(def)), viewer_(tree_, def_.radii, path) {}

  void move_by(const ChunkOffset& offset) { viewer_.move_by(offset); }
  void teleport(const Path& path) { viewer_.teleport(path); }
  void tick() {
    viewer_.explore(def_.budget);
    tree_.let_faded_go();
  }

 private:
  TreeDef def_;
  WorldPtr world_ = generate_world(Terrain::Fractal, 7);
  ChunkTree tree_{*world_, def_};
  Viewer viewer_;
};

/// A marker that explores, in a simulation.
class MarkerTraveller {
 public:
  MarkerTraveller(const Path& path, const TreeDef& def)
      : sim_({.threads = 1, .tree = def}, generate_world(Terrain::Fractal, 7)) {
    Spawn marker = creature("marker");
    marker.pos = kOnMeadow;
    marker.presence = Presence::Viewer;
    marker_ = sim_.spawn(marker, path);
  }

  void move_by(const ChunkOffset& offset) { sim_.apply(TeleportByChunks{marker_, offset}); }
  void teleport(const Path& path) { sim_.apply(TeleportToPath{marker_, path}); }
  void tick() { sim_.step(); }

 private:
  Simulation sim_;
  Handle marker_;
};

template <class Traveller>
void time_steps(benchmark::State& state, const Path& start, const ChunkOffset& step) {
  Traveller traveller(start, {});
  for (int tick = 0; tick < 20; ++tick) traveller.tick();
  while (state.KeepRunning()) {
    traveller.move_by(step);
    traveller.tick();
  }
}

/// The arguments are the depth and the axis.
template <class Traveller>
void step_to_next_chunk(benchmark::State& state) {
  constexpr std::array<ChunkOffset, 3> kAxes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  time_steps<Traveller>(state, middle_path(state.range(0)), kAxes.at(state.range(1)));
}

template <class Traveller>
void step_along_the_ground(benchmark::State& state) {
  time_steps<Traveller>(state, ground_path(state.range(0)), {1, 0, 0});
}

/// At depth 1,000, with a tick after each. The first argument is how many levels the paths have in common:
/// 998 for cousins, and 0 for a rebuild. The second is whether the tick explores, which adds the same to
/// both.
template <class Traveller>
void trunk_teleport(benchmark::State& state) {
  constexpr int kTargets = 64;  // So many that each has faded away before its next visit.
  std::vector<Path> targets;
  for (int target = 0; target < kTargets; ++target) {
    std::vector steps(1000, Step{0x888});
    steps.at(state.range(0)) = step_to({target % 8 + 4, 8, target / 8 + 4});
    targets.emplace_back(std::move(steps));
  }
  Traveller traveller(targets.back(), state.range(1) != 0 ? TreeDef{} : TreeDef{.radii = {}});
  for (std::size_t visit = 0; state.KeepRunning(); ++visit) {
    traveller.teleport(targets[visit % kTargets]);
    traveller.tick();
  }
}

/// To and fro, without exploring. The argument is the radius.
void shift_of_one_level(benchmark::State& state) {
  const std::array radii{static_cast<int>(state.range(0))};
  const WorldPtr world = generate_world(Terrain::Fractal, 7);
  ChunkTree tree(*world, {});
  Viewer viewer(tree, radii, middle_path(10));
  state.counters["chunks"] = 1 + viewer.explore(INT_MAX);
  for (int way = 1; state.KeepRunning(); way = -way) viewer.move_by({way, 0, 0});
}

double resident_megabytes() {
  double all_pages = 0;
  double resident_pages = 0;
  std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
  return resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

/// A player goes one chunk a tick, and its physics reads the blocks there. Run it alone, or it may reuse
/// memory that other benchmarks have freed.
void memory_over_travel(benchmark::State& state, Terrain terrain, int depth, double height) {
  Simulation sim({.threads = 1}, generate_world(terrain, 7));
  Spawn spawn = creature("player");
  spawn.pos = {8.5, height, 8.5};
  spawn.game_mode = GameMode::Creative;
  const Handle player = depth == kOrdinaryLevel ? sim.spawn(spawn) : sim.spawn(spawn, middle_path(depth));
  for (std::int64_t chunks = 1; state.KeepRunning(); ++chunks) {
    sim.apply(TeleportByChunks{player, {1, 0, 0}});
    sim.step();
    if (chunks == state.max_iterations / 4) state.counters["MB_at_quarter"] = resident_megabytes();
  }
  state.counters["MB_at_end"] = resident_megabytes();
}

/// Cows wander in the meadows round a viewer. The arguments are their number and the depth.
void cows_in_meadows(benchmark::State& state) {
  Simulation sim({.game_rules = {.max_entity_cramming = 0}, .threads = 1},
                 generate_world(Terrain::Fractal, 7));
  const Path meadow = middle_path(state.range(1));
  Spawn spawn = creature("marker");
  spawn.pos = kOnMeadow;
  spawn.presence = Presence::Viewer;
  sim.spawn(spawn, meadow);
  for (int tick = 0; tick < 20; ++tick) sim.step();

  Random random(7, 0);
  spawn = creature("cow");
  for (std::int64_t cow = 0; cow < state.range(0); ++cow) {
    spawn.pos = {random.unit() * 16, kOnMeadow.y, kOnMeadow.z};
    sim.spawn(spawn, moved(meadow, {random.between(-2, 2), 0, random.between(-2, 2)}));
  }
  for (int tick = 0; tick < 100; ++tick) sim.step();
  while (state.KeepRunning()) sim.step();
  if (sim.census()["cow"] < state.range(0) * 9 / 10) state.SkipWithError("too many cows were put away");
  report_cost_of_each(state);
}

void at_both_depths(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgNames({"depth", "axis"})->ArgsProduct({{10, 10'000}, {0, 1, 2}})->Iterations(20'000);
}

void near_and_far(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgNames({"common", "explores"})->ArgsProduct({{998, 0}, {0, 1}})->Iterations(2'000);
}

BENCHMARK(step_to_next_chunk<BareTraveller>)->Apply(at_both_depths);
BENCHMARK(step_to_next_chunk<MarkerTraveller>)->Apply(at_both_depths);
BENCHMARK(step_along_the_ground<BareTraveller>)->Arg(10)->Arg(10'000)->Iterations(20'000);
BENCHMARK(step_along_the_ground<MarkerTraveller>)->Arg(10)->Arg(10'000)->Iterations(20'000);
BENCHMARK(trunk_teleport<BareTraveller>)->Apply(near_and_far);
BENCHMARK(trunk_teleport<MarkerTraveller>)->Apply(near_and_far);
BENCHMARK(shift_of_one_level)->Arg(2)->Arg(8);
BENCHMARK_CAPTURE(memory_over_travel, fractal_home, Terrain::Fractal, 6, 4)->Iterations(100'000);
BENCHMARK_CAPTURE(memory_over_travel, fractal_deep, Terrain::Fractal, 1000, 4)->Iterations(100'000);
BENCHMARK_CAPTURE(memory_over_travel, hills, Terrain::Hills, 6, 100)->Iterations(100'000);
BENCHMARK(cows_in_meadows)->Args({2'000, 6})->Args({2'000, 1'000})->Iterations(400);

}  // namespace
}  // namespace mobtick
