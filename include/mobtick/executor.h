#pragma once

#include <functional>

#pragma GCC visibility push(default)
namespace mobtick {

/// A host's task system. Only the thread that steps the simulation calls it.
class Executor {
 public:
  virtual ~Executor() = default;

  /// Arranges for `task` to run once, on any thread, by the time the next wait() returns. Tasks never
  /// throw and never wait for each other.
  virtual void start(std::function<void()> task) = 0;

  /// Returns when every started task has finished. As with a thread, a task must see what was written
  /// before its start, and the caller afterwards what the task wrote.
  virtual void wait() = 0;
};

}  // namespace mobtick
#pragma GCC visibility pop
