#include "arrival_trial.h"

#include <algorithm>
#include <array>
#include <string_view>

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include "core/cells.h"
#include "core/fail.h"
#include "core/hash.h"
#include "core/random.h"

namespace mobtick::test {
namespace {

constexpr double kNearestTarget = 5;
constexpr double kFurthestTarget = 30;
constexpr int kLongestWay = 80;  // In steps.
constexpr int kTicksAllowed = 2400;

/// Where a body two cells high can go, cell by cell: up one, down three, and across the top of still water.
class FloodFill {
 public:
  explicit FloodFill(const Simulation& sim) : sim_(sim) {}

  bool is_dry_land(const BlockPos& feet) {
    return content(feet.below()) == Content::Cube && is_open(feet) && is_open(feet.above());
  }

  std::vector<Errand> errands_from(const BlockPos& start) {
    std::vector<Errand> found{{start, start, 0}};
    tsl::robin_set<BlockPos, BlockPosHash> seen{start};
    for (std::size_t i = 0; i < found.size() && found[i].steps < kLongestWay; ++i) {
      for (const std::optional<BlockPos>& next : steps_from(found[i].to)) {
        if (next && seen.insert(*next).second) found.push_back({start, *next, found[i].steps + 1});
      }
    }
    return found;
  }

 private:
  enum class Content : std::uint8_t { Open, Cube, StillWater, Other };
  using Steps = std::array<std::optional<BlockPos>, kSides.size()>;

  Steps steps_from(const BlockPos& feet) {
    const auto [entry, added] = steps_.try_emplace(feet);
    for (std::size_t side = 0; added && side < kSides.size(); ++side)
      entry.value()[side] = step(feet, kSides[side]);
    return entry->second;
  }

  std::optional<BlockPos> step(const BlockPos& feet, const BlockPos& side) {
    BlockPos next = feet + side;
    if (!is_open(next.above())) return std::nullopt;
    if (is_dry_land(next.above()))
      return is_open(feet.above().above()) ? std::optional(next.above()) : std::nullopt;
    for (; next.y >= feet.y - 3; --next.y) {
      if (content(next) == Content::StillWater || is_dry_land(next)) return next;
      if (!is_open(next)) break;
    }
    return std::nullopt;
  }

  bool is_open(const BlockPos& cell) { return content(cell) == Content::Open; }

  Content content(const BlockPos& cell) {
    const auto [entry, added] = contents_.try_emplace(cell);
    if (added) entry.value() = look_at(cell);
    return entry->second;
  }

  Content look_at(const BlockPos& cell) const {
    constexpr auto kShunned = std::to_array<std::string_view>(
        {"water", "lava", "fire", "soul_fire", "magma_block", "sweet_berry_bush", "cobweb", "powder_snow",
         "wither_rose", "bubble_column", "kelp", "kelp_plant", "seagrass", "tall_seagrass"});
    const BlockState block = sim_.block_at(cell);
    if (block == still_water_) return Content::StillWater;
    if (std::ranges::contains(kShunned, name_of(block))) return Content::Other;
    const Box whole = CellRange{cell, cell}.box();
    const std::vector<Box> shapes = sim_.shapes_in(whole);
    return shapes.empty() ? Content::Open : shapes.front() == whole ? Content::Cube : Content::Other;
  }

  const Simulation& sim_;
  BlockState still_water_ = parse_block("water[level=0]");
  tsl::robin_map<BlockPos, Content, BlockPosHash> contents_;
  tsl::robin_map<BlockPos, Steps, BlockPosHash> steps_;
};

std::vector<Errand> pick_errands(const Simulation& sim, const Area& area, int count, Random random) {
  FloodFill fill(sim);
  std::vector<Errand> picked;
  for (int tries = 0; std::ssize(picked) < count; ++tries) {
    if (tries == 1000 * count) fail("the terrain has too few places for {} errands", count);
    BlockPos start{random.between(area.min_x, area.max_x), 0, random.between(area.min_z, area.max_z)};
    start.y = floor_int(sim.surface_at(start.x, start.z).value_or(0));
    if (!fill.is_dry_land(start)) continue;
    const bool wants_detour = picked.size() % 3 == 0;
    std::vector<Errand> errands = fill.errands_from(start);
    std::erase_if(errands, [&](const Errand& errand) {
      const double distance = (errand.to - start).corner().length();
      return distance < kNearestTarget || distance > kFurthestTarget ||
             errand.needs_detour() != wants_detour || !fill.is_dry_land(errand.to);
    });
    if (!errands.empty()) picked.push_back(errands[random.below(errands.size())]);
  }
  return picked;
}

Vec3 feet_in(const BlockPos& cell) { return cell.corner() + Vec3{0.5, 0, 0.5}; }

}  // namespace

Arrivals try_arrivals(WorldPtr world, const Area& area, int zombies, std::uint64_t seed) {
  Simulation sim({.seed = seed, .time = 18000}, std::move(world));
  Arrivals result{.sent = zombies};
  std::vector<std::pair<Handle, Arrivals::Miss>> on_the_way;
  for (const Errand& errand : pick_errands(sim, area, zombies, Random(seed, 0))) {
    const Handle zombie = sim.spawn({.type = parse_entity_type("zombie"), .pos = feet_in(errand.from)});
    sim.apply(Remember{zombie, "move_target", feet_in(errand.to)});
    on_the_way.push_back({zombie, {errand}});
    if (errand.needs_detour()) ++result.detours;
  }

  while (!on_the_way.empty() && sim.ticks() < kTicksAllowed) {
    sim.step();
    for (auto& [zombie, miss] : on_the_way) {
      if (const std::optional<Entity> entity = sim.find(zombie)) miss.last_seen = entity->pos();
    }
    std::erase_if(on_the_way, [](const auto& entry) {
      return (entry.second.last_seen - feet_in(entry.second.errand.to)).length() < 1;
    });
  }

  result.ticks = sim.ticks();
  for (const auto& [zombie, miss] : on_the_way) result.misses.push_back(miss);
  for (const Entity& entity : sim.entities()) {
    if (entity.as_mob() && !sim.shapes_in(entity.box().shrunk(1e-6)).empty()) ++result.inside_blocks;
  }
  return result;
}

}  // namespace mobtick::test
