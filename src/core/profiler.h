#pragma once

#include <algorithm>
#include <chrono>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace mobtick {

/// Times passes, and on some ticks each mob. Switched off, it costs a branch. No result depends on it.
class Profiler {
 public:
  using Time = std::chrono::duration<double, std::milli>;
  struct Pass {
    std::string_view name;
    Time total{};
    std::int64_t runs = 0;  ///< Those of all spaces in one tick count as one.
    std::int64_t last_tick = -1;
  };

  explicit Profiler(bool enabled) : enabled_(enabled) {}

  bool enabled() const { return enabled_; }
  std::span<const Pass> passes() const { return passes_; }
  void begin_tick(std::int64_t tick) { tick_ = tick; }

  /// Returns the time taken, or 0 if it is off.
  template <class Work>
  Time time_pass(std::string_view name, Work work) {
    if (!enabled_) {
      work();
      return {};
    }
    const Time taken = time_of(work);
    auto pass = std::ranges::find(passes_, name, &Pass::name);
    if (pass == passes_.end()) pass = passes_.insert(pass, {name});
    if (!rows_.empty()) return taken;  // Reading the clock for each row has slowed it.
    pass->total += taken;
    if (std::exchange(pass->last_tick, tick_) != tick_) ++pass->runs;
    return taken;
  }

  /// Until take_rows(), time_row() adds up the work for each of so many rows.
  void start_rows(std::size_t count) {
    rows_.assign(count, {});
    const auto nothing = [] {};
    clock_cost_ = std::min({time_of(nothing), time_of(nothing), time_of(nothing)});
  }
  std::vector<Time> take_rows() { return std::exchange(rows_, {}); }

  /// Workers may call it at once, for different rows.
  template <class Work>
  void time_row(std::size_t row, Work work) {
    if (rows_.empty()) [[likely]] {
      work();
    } else {
      rows_[row] += std::max(time_of(work) - clock_cost_, Time{});
    }
  }

 private:
  template <class Work>
  static Time time_of(Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::steady_clock::now() - start;
  }

  bool enabled_;
  std::int64_t tick_ = 0;
  std::vector<Pass> passes_;
  std::vector<Time> rows_;
  Time clock_cost_{};
};

}  // namespace mobtick
