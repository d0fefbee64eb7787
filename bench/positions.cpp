// Steps a scenario on one thread and reads every position each tick. positions.c does the same through C.
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "mobtick/scenario.h"

namespace {

constexpr int kWarmUpTicks = 20;
volatile double height_sum = 0;  // Keeps the reads from being optimised away.

void run(mobtick::ScenarioRun& scenario, const mobtick::FrameReader& reader, long ticks) {
  for (long tick = 0; tick < ticks; ++tick) {
    scenario.step();
    const mobtick::FrameReader::Pin frame = reader.latest();
    double sum = 0;
    for (const mobtick::EntityFrame& entity : frame->entities) sum += entity.pos.y;
    height_sum = sum;
  }
}

}  // namespace

int main(int argc, char** argv) try {
  const long ticks = argc == 3 ? std::strtol(argv[2], nullptr, 10) : 0;
  if (ticks <= 0) {
    std::fprintf(stderr, "usage: %s SCENARIO TICKS\n", argv[0]);
    return 2;
  }
  mobtick::ScenarioRun scenario(argv[1], {.threads = 1});
  const mobtick::FrameReader reader = scenario.simulation().frames();
  run(scenario, reader, kWarmUpTicks);

  const std::clock_t start = std::clock();
  run(scenario, reader, ticks);
  const double ms = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::printf("%.4f %016" PRIx64 "\n", ms / static_cast<double>(ticks), scenario.simulation().hash());
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
