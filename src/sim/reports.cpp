// Summaries of a whole simulation.
#include <array>
#include <set>

#include "machines/machine_kind.h"
#include "sim/realm.h"
#include "sim/settings.h"
#include "world/summary.h"

namespace mobtick {
namespace {

std::uint64_t hash_of(const SimState& sim, Place place) {
  Hasher hasher;
  const Identity& identity = sim.entities.identity(place);
  hasher.add(place.kind, identity.order, identity.id, identity.type, identity.joined_tick,
             identity.entered_section.half_ticks, identity.uuid.high, identity.uuid.low, identity.presence,
             identity.wild_group);
  Body body = sim.entities.body(place);
  body.velocity = sim.velocity(place);
  std::apply([&](const auto&... fields) { hasher.add(fields...); }, body.state());

  if (const Properties* properties = sim.properties(place)) properties->add_to(hasher);
  if (place.is_living()) {
    sim.creature(place).vitals().add_to(hasher);
    hasher.add(sim.creature(place).gait().manner.flying);  // The rest of a gait follows from all else.
  }
  if (place.kind == Kind::Item) sim.items.add_to(hasher, place.row, sim.ticks);
  if (place.kind == Kind::Mob) sim.minds.add_to(hasher, place.row);
  if (place.kind == Kind::Player) sim.players.state(place.row).add_to(hasher);
  if (place.kind == Kind::Projectile) sim.projectiles.add_to(hasher, place.row);
  if (place.kind == Kind::Orb) sim.orbs.add_to(hasher, place.row);
  if (place.kind == Kind::LooseBlock) sim.loose_blocks.add_to(hasher, place.row);
  return hasher.value();
}

void add_space(Hasher& hasher, const SimState& sim) {
  // A sum does not depend on the order of rows; each entity's own hash holds its place in tick order.
  std::uint64_t sum = 0;
  sim.for_each_place([&](Place place) { sum += hash_of(sim, place); });
  hasher.add(sim.atlas.anchor().hash(), sum, hash_of(*sim.world), sim.arena.random.state());
  sim.block_updates.add_to(hasher, sim.arena);
  sim.minds.router().add_to(hasher);
  sim.unloading.add_to(hasher);
  sim.wildlife.add_to(hasher);
  hasher.add(sim.crowd.thresholds().throttled, sim.crowd.thresholds().idle);
}

}  // namespace

std::uint64_t Simulation::hash() const {
  const Realm& realm = state_->realm;
  Hasher hasher;
  hasher.add(state_->ticks, realm.enrolment.seed, realm.enrolment.next_id, realm.enrolment.next_order);
  for (const auto& space : realm.spaces) add_space(hasher, *space);
  realm.tree.add_to(hasher);
  realm.absentees.add_to(hasher);
  add_settings(hasher, realm.def);
  return hasher.value();
}

std::map<std::string, std::int64_t> Simulation::census() const {
  std::array<std::int64_t, 256> counts{};
  for (const SimState* space : Realm::spaces_of(*this)) {
    space->for_each_place([&](Place place) {
      if (place.is_living() && !space->creature(place).alive()) return;
      ++counts[index_of(space->entities.identity(place).type)];
    });
  }
  std::map<std::string, std::int64_t> census;
  for (std::size_t type = 0; type < counts.size(); ++type) {
    if (counts[type] > 0) census.emplace(name_of(static_cast<EntityType>(type)), counts[type]);
  }
  return census;
}

std::vector<std::string> Simulation::not_simulated() const {
  const Realm& realm = state_->realm;
  std::set<BlockState> machines = machines_in(*realm.home().world);
  for (const ChunkNode* node : realm.tree.recorded()) {
    if (node->record()->blocks) add_machines_in(*node->record()->blocks, machines);
  }
  std::set<std::string> names;
  for (const BlockState block : machines) {
    if (machine_of(block) == Machine::None) names.emplace(name_of(block));
  }
  for (const auto& space : realm.spaces) {
    space->for_each_place([&](Place place) {
      const Properties* properties = space->properties(place);
      if (properties != nullptr && !properties->simulated) names.emplace(name_of(space->view(place).type()));
    });
  }
  return {names.begin(), names.end()};
}

Profile Simulation::profile() const { return state_->realm.costs.report(state_->profiler); }

}  // namespace mobtick
