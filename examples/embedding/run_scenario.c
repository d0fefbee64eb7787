// Runs a scenario to its end, and prints its hash.
//
//   cc run_scenario.c $(pkg-config --cflags --libs mobtick) -o run_scenario
//   ./run_scenario ../duel.toml
#include <inttypes.h>
#include <mobtick.h>
#include <stdio.h>

int main(int argc, char** argv) {
  if (argc != 2) {
    fprintf(stderr, "usage: %s SCENARIO\n", argv[0]);
    return 2;
  }
  mobtick_sim sim = 0;
  uint64_t hash = 0;
  mobtick_status status = mobtick_scenario_open(argv[1], nullptr, &sim);
  if (status == MOBTICK_OK) status = mobtick_scenario_finish(sim);
  if (status == MOBTICK_OK) status = mobtick_sim_hash(sim, &hash);

  if (status == MOBTICK_OK) {
    printf("%016" PRIx64 "\n", hash);
  } else {
    fprintf(stderr, "%s\n", mobtick_error_message());
  }
  mobtick_sim_destroy(sim);
  return status == MOBTICK_OK ? 0 : 1;
}
