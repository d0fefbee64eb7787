// libFuzzer's way in. MOBTICK_FUZZ names the target; without it, this writes each one's seeds to a folder of
// that name in the current one.
#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <ranges>

#include "codec/bytes.h"
#include "target.h"

namespace mobtick::fuzz {
namespace {

Target chosen;

void write_seeds() {
  for (const Target& target : all_targets()) {
    const std::filesystem::path folder = target.name;
    std::filesystem::create_directories(folder);
    for (const auto& [index, seed] : std::views::enumerate(target.seeds()))
      std::ofstream(folder / ("seed-" + std::to_string(index)), std::ios::binary) << seed;
  }
}

}  // namespace
}  // namespace mobtick::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer calls them by these names.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  using namespace mobtick::fuzz;
  const char* name = std::getenv("MOBTICK_FUZZ");
  if (name == nullptr) {
    write_seeds();
    std::exit(0);
  }
  const std::vector<Target> targets = all_targets();
  chosen = targets.at(std::ranges::find(targets, name, &Target::name) - targets.begin());
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    mobtick::fuzz::chosen.read(mobtick::as_text({data, size}));
  } catch (const mobtick::InputError&) {
    return 0;  // A refusal is no finding.
  }
  return 0;
}
// NOLINTEND(readability-identifier-naming)
