// What a callback may reach while it runs. Scopes are found without a lock, since minds run on all threads.
#pragma once

#include <cstdint>
#include <vector>

#include "c/errors.h"
#include "mobtick/simulation.h"

namespace mobtick::c {

/// Each is null if the callback has none.
struct Reach {
  const Simulation* simulation = nullptr;
  Thought* thought = nullptr;
  std::vector<Command>* hook_commands = nullptr;
  Settings* settings = nullptr;
  bool only_evaluates = false;  ///< It may not change memory.
};

class Scope {
 public:
  explicit Scope(const Reach& reach);
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  ~Scope();

  std::uint64_t handle() const { return handle_; }
  mobtick_call call(void* user, Handle self, std::uint64_t random = 0) const;

  /// Null unless the handle is that of a callback that is running on this thread.
  static const Reach* find(std::uint64_t handle);
  /// The same, but it throws.
  static const Reach& require(std::uint64_t handle);
  static Settings& settings(mobtick_settings handle);

 private:
  Reach reach_;
  std::uint64_t handle_;
  const Scope* outer_;
};

}  // namespace mobtick::c
