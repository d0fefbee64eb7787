#include "server/pace.h"

namespace mobtick::server {

bool Pace::take_tick(int run, Clock::time_point start) {
  if (sprint_left_ > 0) {
    const bool has_time = run == 0 || Clock::now() - start < kFrame;
    if (has_time) --sprint_left_;
    return has_time;
  }
  if (run > 0 || (frozen_ && steps_left_ == 0)) return false;
  if (frozen_) --steps_left_;
  return true;
}

}  // namespace mobtick::server
