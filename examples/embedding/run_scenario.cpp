// Runs a scenario to its end, and prints its hash.
#include <iomanip>
#include <iostream>

#include "mobtick/scenario.h"

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: run_scenario SCENARIO\n";
    return 2;
  }
  try {
    mobtick::ScenarioRun run(argv[1]);
    run.finish();
    std::cout << std::hex << std::setfill('0') << std::setw(16) << run.simulation().hash() << "\n";
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 2;
  }
}
