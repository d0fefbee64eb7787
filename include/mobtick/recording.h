// A simulation's whole state, and its course from there.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#pragma GCC visibility push(default)
namespace mobtick {

/// The version of what this Mobtick stores. It reads every earlier one.
inline constexpr int kFormatVersion = 2;

/// All but the code: a definition's bestiary, hooks, advancements and generators must be given again.
struct Snapshot {
  int format = kFormatVersion;
  std::string bytes;
};

struct Recording {
  struct Tick {
    std::string commands;    ///< Those that the host gave since the last tick, in the format of `start`.
    std::uint64_t hash = 0;  ///< Once it had run.
  };

  Snapshot start;
  std::vector<Tick> ticks;
};

}  // namespace mobtick
#pragma GCC visibility pop
