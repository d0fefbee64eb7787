#include "target.h"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include <unistd.h>

namespace mobtick::fuzz {
namespace {

struct ScratchFolder {
  ScratchFolder() { std::filesystem::create_directories(path); }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("mobtick-fuzz-" + std::to_string(getpid()));
};

}  // namespace

std::vector<Target> all_targets() {
  std::vector<Target> all;
  for (const auto part : {game_file_targets, stored_targets, typed_targets, server_targets})
    all.append_range(part());
  return all;
}

std::filesystem::path scratch_file(const std::filesystem::path& name, std::string_view bytes) {
  static const ScratchFolder folder;
  std::filesystem::path file = folder.path / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

std::string contents_of(const std::filesystem::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

void exercise(Simulation& simulation) {
  simulation.step();
  simulation.step();
  try {
    const Simulation resumed(simulation.snapshot(), simulation.def());
    if (resumed.hash() != simulation.hash()) throw std::logic_error("a snapshot changes the hash");
  } catch (const InputError& error) {
    throw std::logic_error(std::string("its own snapshot is refused: ") + error.what());
  }
}

}  // namespace mobtick::fuzz
