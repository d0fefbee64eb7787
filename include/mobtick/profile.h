// Where a simulation's time goes. Each list has the costliest first, and each time is a mean per tick.
#pragma once

#include <string>
#include <vector>

#pragma GCC visibility push(default)
namespace mobtick {

struct Profile {
  struct Pass {
    std::string name;
    double ms = 0;  ///< By the clock.
  };
  /// Mobs are timed one by one on every seventh tick. Other entities share their pass's time evenly.
  struct Cost {
    double ms = 0;  ///< Of thinking and moving.
    double entities = 0;
  };
  struct Kind : Cost {
    std::string name;  ///< Of a kind of mob that a definition names, or else of a type.
  };
  struct Chunk : Cost {
    int x = 0;  ///< In chunks of 16 blocks.
    int z = 0;
  };

  std::vector<Pass> passes;
  std::vector<Kind> kinds;
  std::vector<Chunk> chunks;  ///< The ten costliest.
};

}  // namespace mobtick
#pragma GCC visibility pop
