#include "mind/route.h"

#include <algorithm>

#include "mobtick/limits.h"

namespace mobtick {

void Route::replace(const Vec3& from, const Vec3& goal, std::span<const Vec3> places, RouteEnd end,
                    std::int64_t tick) const {
  const BlockPos origin = cell_of(from);
  std::size_t length = 0;
  for (; length < std::min(places.size(), Waypoints::kMost); ++length) {
    const Vec3 offset = (places[length] - origin.corner()).scaled({2, 16, 2});
    if (std::max(std::abs(offset.x), std::abs(offset.z)) > INT8_MAX) break;
    waypoints.offsets[length] = {static_cast<std::int8_t>(floor_int(offset.x + 0.5)),
                                 static_cast<std::int8_t>(floor_int(offset.z + 0.5)),
                                 static_cast<std::int16_t>(floor_int(offset.y + 0.5))};
  }
  waypoints.origin = origin;
  waypoints.checked_at = tick;
  if (progress.goal != cell_of(goal)) waypoints.setbacks = 0;
  progress.goal = cell_of(goal);
  progress.fresh = true;
  progress.next = 0;
  progress.length = static_cast<std::uint8_t>(length);
  progress.end = length < places.size() && end != RouteEnd::Short ? RouteEnd::Cut : end;
}

void Route::add_to(Hasher& hasher) const {
  hasher.add(progress.next_search, progress.deadline, progress.goal, progress.next, progress.length,
             progress.end, bool{progress.fresh}, bool{progress.waiting});
  hasher.add(waypoints.checked_at, waypoints.setbacks);
  for (std::size_t index = progress.next; index < progress.length; ++index) hasher.add(waypoints[index]);
  hasher.add(searches.waiting_since, searches.failed_at, searches.failed_goal, searches.pause,
             searches.second_try);
  if (searches.detour) hasher.add(searches.detour->goal, searches.detour->via);
}

void Route::shift(const BlockPos& by) const {
  // One that is left over from far away must not drift out of range.
  for (BlockPos* cell : {&progress.goal, &waypoints.origin, &searches.failed_goal}) {
    const BlockPos there = *cell + by;
    *cell = std::max({std::abs(there.x), std::abs(there.y), std::abs(there.z)}) <= limits::kCoordinate
                ? there
                : BlockPos{};
  }
  searches.detour.reset();
}

void Route::transfer(Archive& archive) const {
  for (std::int64_t* tick : {&progress.next_search, &progress.deadline, &waypoints.checked_at,
                             &searches.waiting_since, &searches.failed_at})
    archive.ticks(*tick);
  archive(progress.goal, waypoints.origin, waypoints.setbacks, searches.failed_goal, searches.pause,
          searches.detour);
  archive.choice(progress.end, RouteEnd::DeadEnd);
  bool fresh = progress.fresh;
  bool waiting = progress.waiting;
  archive.flags(fresh, waiting, searches.second_try);
  progress.fresh = fresh;
  progress.waiting = waiting;
  archive.bounded(progress.length, 0, Waypoints::kMost);
  archive.bounded(progress.next, 0, progress.length);
  for (Waypoints::Offset& offset : std::span(waypoints.offsets).first(progress.length))
    archive(offset.x, offset.y, offset.z);
}

}  // namespace mobtick
