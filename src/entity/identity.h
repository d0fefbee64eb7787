#pragma once

#include <compare>
#include <cstdint>

#include "core/cells.h"
#include "mobtick/events.h"
#include "mobtick/tree.h"

namespace mobtick {

/// A time that tells a tick's start, when commands act, from the entities' turns that follow.
struct Moment {
  std::int64_t half_ticks = 0;

  static Moment start_of(std::int64_t tick) { return {2 * tick}; }
  static Moment during(std::int64_t tick) { return {2 * tick + 1}; }
  auto operator<=>(const Moment&) const = default;
};

struct Identity {
  std::int64_t joined_tick = 0;  ///< Its first.
  std::int32_t id = 0;
  EntityType type{};
  Presence presence{};
  std::uint8_t wild_group = 0;  ///< A SpawnGroup, while it counts towards that group's cap.
  Handle handle;
  std::uint64_t order = 0;  ///< Its place in tick order. Every tie anywhere is broken by this.
  Moment entered_section;
  Uuid uuid;

  Who who() const { return {handle, id, type}; }

  /// What its tick count is during `tick`: 1 in its first.
  std::int64_t tick_count_in(std::int64_t tick) const { return tick - joined_tick + 1; }

  /// The game's (tick count + id), which staggers entities' periodic work.
  std::uint32_t turn_in(std::int64_t tick) const {
    return static_cast<std::uint32_t>(tick_count_in(tick) + id);
  }
};

/// Sorts entities as the game's box queries list them.
struct QueryRank {
  std::int32_t section_x = 0;
  std::uint32_t section_z = 0;  // Unsigned, as in the game's section keys: negatives come last.
  std::uint32_t section_y = 0;
  Moment entered;
  std::uint64_t order = 0;

  static QueryRank of(const Vec3& pos, Moment entered, std::uint64_t order) {
    const BlockPos section = coarser(cell_of(pos), 4);
    return {section.x, static_cast<std::uint32_t>(section.z), static_cast<std::uint32_t>(section.y), entered,
            order};
  }
  auto operator<=>(const QueryRank&) const = default;
};

}  // namespace mobtick
