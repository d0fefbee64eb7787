#pragma once

#include <array>
#include <string>

#include "server/pace.h"

namespace mobtick::server {

/// How long frames take, without the wait for the next.
class FrameTimes {
 public:
  void add(Clock::duration taken);
  /// As a histogram, in Prometheus' text format.
  std::string lines() const;

 private:
  static constexpr std::array kSeconds{0.001, 0.002, 0.005, 0.01, 0.015, 0.02, 0.025, 0.03,
                                       0.035, 0.04,  0.045, 0.05, 0.1,   0.25, 1.0};

  std::array<std::int64_t, kSeconds.size()> within_{};
  std::int64_t count_ = 0;
  double total_ = 0;
};

/// One of the kind "gauge" or "counter", with its description.
std::string metric(std::string_view name, std::string_view kind, std::string_view help, std::int64_t value);

}  // namespace mobtick::server
