#include "c/handles.h"

namespace mobtick::c {

std::uint64_t new_handle() {
  // Every callback takes one, so each thread draws them in runs. The top bits keep them apart from small
  // numbers, keys and entities that are passed by mistake.
  constexpr std::uint64_t kRun = 1024;
  static std::atomic<std::uint64_t> next_run = std::uint64_t{1} << 62;
  thread_local std::uint64_t next = 0;
  if (next % kRun == 0) next = next_run.fetch_add(kRun, std::memory_order_relaxed);
  return next++;
}

}  // namespace mobtick::c
