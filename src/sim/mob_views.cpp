#include "mobtick/entity.h"
#include "sim/state.h"

namespace mobtick {

bool Mob::has_ai() const { return state_->properties(place())->ai; }
bool Mob::dormant() const { return state_->crowd.is_dormant(row_); }

std::string_view Mob::kind() const {
  const MobKind* kind = state_->minds.kind(row_);
  return kind != nullptr ? std::string_view(kind->name) : "";
}

CrowdPlace Mob::crowd() const {
  const Crowd& crowd = state_->crowd;
  const Tier tier = crowd.tier_at(row_);
  const int interval = tier == Tier::Throttled ? crowd.think_interval(row_) : tier == Tier::Full ? 1 : 0;
  return {crowd.count_at(row_), tier, interval, {crowd.push(row_).x, 0, crowd.push(row_).z}};
}

std::optional<Uuid> Mob::tamer() const { return state_->creature(place()).kin().tamer; }
bool Mob::sitting() const { return state_->creature(place()).kin().sitting; }
bool Mob::in_love() const { return state_->creature(place()).kin().in_love(); }
Handle Mob::parent() const { return state_->creature(place()).kin().parent; }

Memory Mob::memory() const { return state_->minds.memory(state_->face, row_); }
std::vector<std::string> Mob::behaviours() const { return state_->minds.running(row_); }
std::vector<Vec3> Mob::route() const { return state_->minds.route(row_); }

std::vector<Recollection> Mob::memories() const {
  const Memory own = memory();
  std::vector<Recollection> set;
  for (const AnyKey& key : state_->def.bestiary.data().keys.all()) {
    if ((own.mask() & key.bit) != 0) set.push_back({key.id, key.get(own)});
  }
  return set;
}

int Simulation::largest_cell() const { return state_->crowd.largest_cell(); }

std::vector<Mob> Simulation::crammed(int limit) const {
  const Table& mobs = state_->entities.mobs;
  std::vector<Row> rows;
  for (Row row = 0; limit > 0 && row < mobs.size(); ++row) {
    if (state_->crowd.walkers_at(row) > limit) rows.push_back(row);
  }
  std::ranges::sort(rows, {}, [&](Row row) { return mobs.identities[row].order; });
  std::vector<Mob> found;
  found.reserve(rows.size());
  for (const Row row : rows) found.push_back(state_->view({row, Kind::Mob}).as_mob().value());
  return found;
}

}  // namespace mobtick
