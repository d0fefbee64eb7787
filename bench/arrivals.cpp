// Sends 500 zombies to reachable targets in a saved world. Exits with 1 if fewer than 98% arrive, or if one
// ends inside a block.
#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "arrival_trial.h"

namespace {

using namespace mobtick;

std::string text_of(const Vec3& pos) { return fmt::format("{:.1f},{:.1f},{:.1f}", pos.x, pos.y, pos.z); }

bool run_trial(const std::string& path, std::uint64_t seed) {
  constexpr int kZombies = 500;
  const Inspection found = inspect(path);
  const Area area{found.min.x, found.min.z, found.max.x, found.max.z};
  const test::Arrivals result = test::try_arrivals(import_world(path).world, area, kZombies, seed);
  for (const auto& [errand, last_seen] : result.misses) {
    fmt::print("missed: {} to {} in {} steps, last seen at {}\n", text_of(errand.from.corner()),
               text_of(errand.to.corner()), errand.steps, text_of(last_seen));
  }
  fmt::print("{} of {} arrived in {} ticks; {} needed a detour; {} ended inside a block\n", result.arrived(),
             result.sent, result.ticks, result.detours, result.inside_blocks);
  return result.passed();
}

}  // namespace

int main(int argc, char** argv) try {
  CLI::App app("Counts the zombies that reach their targets in a saved world.");
  std::string path;
  std::uint64_t seed = 0;
  app.add_option("world", path, "A world folder or a region file")->required();
  app.add_option("seed", seed, "Picks the starts and the targets");
  CLI11_PARSE(app, argc, argv);
  return run_trial(path, seed) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "mobtick_arrivals: %s\n", error.what());
  return 2;
}
