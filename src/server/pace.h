#pragma once

#include <chrono>
#include <cstdint>

#include "server/options.h"

namespace mobtick::server {

using Clock = std::chrono::steady_clock;
/// Clients are served once in each, however many ticks run in it.
inline constexpr auto kFrame = std::chrono::milliseconds(1000 / kTicksPerSecond);

/// How many ticks a frame runs: usually one.
class Pace {
 public:
  bool frozen() const { return frozen_; }
  /// Nothing moves but by single steps.
  bool is_still() const { return frozen_ && sprint_left_ == 0; }
  std::int64_t steps_left() const { return steps_left_; }
  std::int64_t sprint_left() const { return sprint_left_; }

  /// It also ends any steps or sprint.
  void set_frozen(bool frozen) { *this = Pace(frozen); }
  /// At the usual rate, though it is frozen.
  void step(std::int64_t ticks) { steps_left_ = ticks; }
  /// As fast as it can.
  void sprint(std::int64_t ticks) { sprint_left_ = ticks; }

  /// Whether a frame that began at `start`, and has run so many, runs another.
  bool take_tick(int run, Clock::time_point start);

  explicit Pace(bool frozen = false) : frozen_(frozen) {}

 private:
  bool frozen_;
  std::int64_t steps_left_ = 0;
  std::int64_t sprint_left_ = 0;
};

}  // namespace mobtick::server
