#pragma once

#include <array>
#include <optional>
#include <span>

#include "codec/archive.h"
#include "core/hash.h"
#include "entity/column.h"

namespace mobtick {

/// What comes after the last place of a route.
enum class RouteEnd : std::uint8_t {
  Goal,
  Cut,      ///< A good route goes on, and must be looked up again.
  Short,    ///< Only a short search made it, and that did not reach the goal.
  DeadEnd,  ///< No search will get any nearer.
};

/// How far along its route a mob is. It is read on every tick, so it is stored apart from the rest.
struct RouteProgress {
  std::int64_t next_search = 0;  ///< The first tick on which it may search again.
  std::int64_t deadline = 0;     ///< For reaching the next place.
  BlockPos goal;
  std::uint8_t next = 0;
  std::uint8_t length = 0;
  RouteEnd end = RouteEnd::Goal;
  bool fresh : 1 = false;    ///< It has not yet set out on this route.
  bool waiting : 1 = false;  ///< For a long search.

  bool active() const { return next < length; }
};

struct Waypoints {
  /// From the origin: x and z in halves of a block, and y in sixteenths.
  struct Offset {
    std::int8_t x = 0;
    std::int8_t z = 0;
    std::int16_t y = 0;
  };
  static constexpr std::size_t kMost = 26;  // Fills two cache lines.

  std::int64_t checked_at = 0;  ///< It allows for the blocks as minds saw them in this tick.
  BlockPos origin;
  std::uint8_t setbacks = 0;  ///< How often it has been stuck on the way to this goal.
  std::array<Offset, kMost> offsets{};

  Vec3 operator[](std::size_t index) const {
    return origin.corner() + Vec3{offsets[index].x / 2.0, offsets[index].y / 16.0, offsets[index].z / 2.0};
  }
};

/// A route that first leads far from its goal. From out there, a search for the goal would turn back.
struct Detour {
  BlockPos goal;
  Vec3 via;  ///< Where it comes near again.

  void transfer(Archive& archive) { archive(goal, via); }
};

/// A mob's dealings with long searches.
struct SearchRecord {
  std::int64_t waiting_since = 0;
  std::int64_t failed_at = 0;
  BlockPos failed_goal;
  std::int16_t pause = 0;   ///< Ticks after that failure before another try for the same place.
  bool second_try = false;  ///< The one that it waits for.
  std::optional<Detour> detour{};
};

/// One mob's route.
struct Route {
  RouteProgress& progress;
  Waypoints& waypoints;
  SearchRecord& searches;

  /// Keeps as many of the places as fit.
  void replace(const Vec3& from, const Vec3& goal, std::span<const Vec3> places, RouteEnd end,
               std::int64_t tick) const;
  void clear() const {
    progress.next = progress.length = 0;
    progress.fresh = false;
  }
  /// For when the mob's coordinates change by so much, but not its place.
  void shift(const BlockPos& by) const;
  void add_to(Hasher& hasher) const;
  void transfer(Archive& archive) const;
};

}  // namespace mobtick
