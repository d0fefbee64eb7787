// Steps a scenario on one thread and reads every position each tick. positions.cpp does the same through C++.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "mobtick.h"

static const long kWarmUpTicks = 20;
static volatile double height_sum = 0;  // Keeps the reads from being optimised away.

static void check(mobtick_status status) {
  if (status == MOBTICK_OK) return;
  fprintf(stderr, "%s\n", mobtick_error_message());
  exit(1);
}

static void run(mobtick_sim sim, mobtick_reader reader, long ticks) {
  for (long tick = 0; tick < ticks; ++tick) {
    check(mobtick_sim_step(sim));
    mobtick_frame frame;
    check(mobtick_frame_pin(reader, &frame));
    double sum = 0;
    for (size_t i = 0; i < frame.entities.count; ++i) sum += frame.entities.items[i].pos.y;
    height_sum = sum;
    check(mobtick_frame_unpin(frame.pin));
  }
}

int main(int argc, char** argv) {
  const long ticks = argc == 3 ? strtol(argv[2], nullptr, 10) : 0;
  if (ticks <= 0) {
    fprintf(stderr, "usage: %s SCENARIO TICKS\n", argv[0]);
    return 2;
  }
  mobtick_scenario_def def;
  check(mobtick_scenario_def_init(&def));
  def.threads = 1;
  mobtick_sim sim = 0;
  check(mobtick_scenario_open(argv[1], &def, &sim));
  mobtick_reader reader = 0;
  check(mobtick_reader_create(sim, &reader));
  run(sim, reader, kWarmUpTicks);

  const clock_t start = clock();
  run(sim, reader, ticks);
  const double ms = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
  uint64_t hash = 0;
  check(mobtick_sim_hash(sim, &hash));
  printf("%.4f %016" PRIx64 "\n", ms / (double)ticks, hash);

  check(mobtick_reader_destroy(reader));
  check(mobtick_sim_destroy(sim));
  return 0;
}
