// Showing a moving crowd to 50 clients, on one thread. Only the feed is timed.
#include <ctime>
#include <deque>

#include "feeds/entity_feed.h"
#include "field.h"

namespace mobtick {
namespace {

/// The onlookers stand anywhere among the zombies, which chase them.
void entity_feed(benchmark::State& state, double area_each) {
  constexpr int kOnlookers = 50;
  Field field(Terrain::Flat, state.range(0), area_each);
  field.scatter(creature("zombie"), state.range(0));
  std::deque<feeds::Onlooker> onlookers(kOnlookers);
  feeds::EntityFeed feed({});
  for (feeds::Onlooker& onlooker : onlookers) {
    onlooker.player = field.sim.spawn(
        {.type = parse_entity_type("player"), .pos = field.random_spot(), .invulnerable = true});
    feed.add(onlooker);
  }
  field.warm_up(40);
  feed.send(field.sim);

  double bytes = 0;
  double slowest = 0;
  while (state.KeepRunning()) {
    for (feeds::Onlooker& onlooker : onlookers) onlooker.out.clear();
    field.sim.step();
    const std::clock_t start = std::clock();
    feed.note_tick(field.sim);
    feed.send(field.sim);
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    state.SetIterationTime(seconds);
    slowest = std::max(slowest, seconds);
    for (const feeds::Onlooker& onlooker : onlookers) bytes += static_cast<double>(onlooker.out.size());
  }
  state.counters["bytes_each"] = {bytes / kOnlookers, benchmark::Counter::kAvgIterations};
  state.counters["slowest_ms"] = slowest * 1000;
  state.counters["tracked"] = static_cast<double>(feed.tracked_by(onlookers.front()));
}

void with_a_horde(benchmark::internal::Benchmark* run) {
  run->Arg(50'000)->Iterations(100)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(entity_feed, spread, 4)->Apply(with_a_horde);
BENCHMARK_CAPTURE(entity_feed, packed, 0.5)->Apply(with_a_horde);
BENCHMARK_CAPTURE(entity_feed, pile, 0.002)->Apply(with_a_horde);

}  // namespace
}  // namespace mobtick
