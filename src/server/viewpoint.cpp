#include "server/viewpoint.h"

#include "feeds/onlooker.h"

namespace mobtick::server {

int lift_for(const Entity& player, std::optional<int> present) {
  constexpr int kTop = feeds::kLowestShown + feeds::kHeightShown;
  constexpr int kMargin = 32;
  constexpr int kDeepestFall = -256;  // Nobody who falls out of the usual world lives to get there.
  const int y = floor_int(player.pos().y);
  if (player.space().is_ordinary()) {
    const int slack = present == 0 ? 2 * kMargin : 0;
    if (y >= (present == 0 ? kDeepestFall : feeds::kLowestShown) && y < kTop + slack) return 0;
  }
  if (present && y + *present >= feeds::kLowestShown + kMargin && y + *present < kTop - kMargin)
    return *present;
  return (feeds::kLowestShown + feeds::kHeightShown / 2) - (y & ~15);
}

}  // namespace mobtick::server
