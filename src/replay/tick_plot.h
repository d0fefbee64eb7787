#pragma once

#include <cstdint>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace mobtick::replay {

/// How long ticks took. In a long run, each point stands for several.
class TickPlot {
 public:
  explicit TickPlot(std::int64_t ticks);

  /// `tick` counts from the first of the run.
  void add(std::int64_t tick, double milliseconds);
  nlohmann::json to_json() const;

 private:
  struct Span {
    double total = 0;
    double most = 0;
    double ticks = 0;
  };

  std::int64_t ticks_per_span_;
  std::vector<Span> spans_;
};

}  // namespace mobtick::replay
