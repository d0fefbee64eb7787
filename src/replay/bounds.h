// What keeps a recording small, however large or long the run.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace mobtick::replay {

inline constexpr std::size_t kMegabyte = 1'000'000;

/// Bytes are counted before compression. Leads are the named entities that get a track to themselves, and the
/// crowd is everything else.
struct Bounds {
  std::size_t leads = 1000;
  std::size_t leads_of_one_name = 32;
  std::size_t lead_bytes = 16 * kMegabyte;
  std::size_t lead_mind_bytes = 4 * kMegabyte;

  std::size_t crowd = 30'000;
  std::size_t crowd_bytes = 24 * kMegabyte;
  std::size_t crowd_mind_bytes = 6 * kMegabyte;

  std::size_t chunks = 1024;
  std::size_t sections = 4096;          ///< Those that are not all air.
  std::size_t block_changes = 500'000;  ///< In an ordinary world, and as many again in the tree.

  std::size_t viewpoints = 32;  ///< The entities round which the tree is drawn.
  std::size_t tree_chunks = 200'000;
  std::size_t tree_bytes = 16 * kMegabyte;
  std::size_t path_steps = 2'000'000;  ///< Those that paths share count once.
};

/// The ticks of a run. A resumed one does not start at 0.
struct TickSpan {
  std::int64_t first = 0;
  std::int64_t count = 0;
};

/// Spreads bytes over a run, so that its end is recorded as well as its start.
class Allowance {
 public:
  Allowance(std::size_t bytes, TickSpan run)
      : bytes_(static_cast<double>(bytes)),
        ticks_(static_cast<double>(std::max<std::int64_t>(run.count, 1))),
        first_tick_(run.first) {}

  /// Whether there is any left on `tick`, after `spent` bytes.
  bool covers(std::size_t spent, std::int64_t tick) const {
    const double share = kAdvance + (1 - kAdvance) * static_cast<double>(tick - first_tick_) / ticks_;
    return static_cast<double>(spent) < bytes_ * share;
  }

 private:
  static constexpr double kAdvance = 0.125;  // The share that is there from the start.

  double bytes_;
  double ticks_;
  std::int64_t first_tick_;
};

}  // namespace mobtick::replay
