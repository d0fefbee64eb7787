#include "scenario/id_ledger.h"

#include <map>
#include <utility>

namespace mobtick {
namespace {

/// Ids wrap, so they are compared by this.
std::uint32_t ids_between(std::int32_t from, std::int32_t to) {
  return static_cast<std::uint32_t>(to) - static_cast<std::uint32_t>(from);
}

}  // namespace

void IdLedger::add(IdClaim claim, const Simulation& simulation) {
  claim.count = ids_between(claim.first, simulation.next_id());
  if (claim.count > 0) gathering_.push_back(claim);
}

void IdLedger::end_tick(const Simulation& simulation) {
  tick_starts_at_ = std::exchange(tick_ends_at_, simulation.next_id());
  finished_.swap(gathering_);
  gathering_.clear();
}

std::vector<IdClaim> IdLedger::of_last_tick(const Simulation& simulation) const {
  const Events& events = simulation.events();
  // From the most telling to the least: of two claims to one id, the earlier here stands.
  std::vector<IdClaim> claims = finished_;
  for (const Simulation* space : simulation.spaces()) {
    for (const auto& [pos, entity] : space->events().dispensed)
      claims.push_back({entity.id, 1, "machine", entity.type, 0, pos, space});
  }
  for (const Reloaded& back : events.reloaded)
    claims.push_back({back.entity.id, 1, "reload", back.entity.type});
  for (const Who& entity : events.spawns) claims.push_back({entity.id, 1, "rules", entity.type});
  std::map<std::uint32_t, IdClaim> by_place;
  for (const IdClaim& claim : claims) by_place.try_emplace(ids_between(tick_starts_at_, claim.first), claim);

  std::vector<IdClaim> all;
  std::uint32_t next = 0;
  const auto fill_gap_to = [&](std::uint32_t place) {
    if (place > next)
      all.push_back({static_cast<std::int32_t>(tick_starts_at_ + next), place - next, "rules"});
  };
  for (const auto& [place, claim] : by_place) {
    if (place < next) continue;
    fill_gap_to(place);
    const auto cause_of = [](const IdClaim& each) {
      return std::tie(each.by, each.type, each.line, each.machine, each.space);
    };
    if (!all.empty() && cause_of(all.back()) == cause_of(claim)) {
      all.back().count += claim.count;
    } else {
      all.push_back(claim);
    }
    next = place + claim.count;
  }
  fill_gap_to(ids_between(tick_starts_at_, tick_ends_at_));
  return all;
}

}  // namespace mobtick
