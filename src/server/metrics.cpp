#include "server/metrics.h"

#include <fmt/format.h>

namespace mobtick::server {
namespace {

std::string heading(std::string_view name, std::string_view kind, std::string_view help) {
  return fmt::format("# HELP mobtick_{0} {2}\n# TYPE mobtick_{0} {1}\n", name, kind, help);
}

}  // namespace

void FrameTimes::add(Clock::duration taken) {
  const double seconds = std::chrono::duration<double>(taken).count();
  for (std::size_t bucket = 0; bucket < kSeconds.size(); ++bucket)
    within_[bucket] += seconds <= kSeconds[bucket] ? 1 : 0;
  ++count_;
  total_ += seconds;
}

std::string FrameTimes::lines() const {
  std::string text =
      heading("tick_seconds", "histogram", "The work of one twentieth of a second, clients included.");
  for (std::size_t bucket = 0; bucket < kSeconds.size(); ++bucket)
    text += fmt::format("mobtick_tick_seconds_bucket{{le=\"{}\"}} {}\n", kSeconds[bucket], within_[bucket]);
  return text + fmt::format(
                    "mobtick_tick_seconds_bucket{{le=\"+Inf\"}} {0}\nmobtick_tick_seconds_count "
                    "{0}\nmobtick_tick_seconds_sum {1}\n",
                    count_, total_);
}

std::string metric(std::string_view name, std::string_view kind, std::string_view help, std::int64_t value) {
  return heading(name, kind, help) + fmt::format("mobtick_{} {}\n", name, value);
}

}  // namespace mobtick::server
