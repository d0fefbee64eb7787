// Pushes are summed in the order of the game's box queries.
#include "crowd/pairs.h"

namespace mobtick {
namespace {

bool takes_part(const Crowd& crowd, Creature creature) {
  if (!creature.can_be_hit() || creature.gait().passes_through_blocks || creature.gait().anchored)
    return false;
  if (is_one_of(creature.type(), "bat"_entity, "armor_stand"_entity)) return false;
  return creature.is_player() || !crowd.is_dormant(creature.place().row);
}

bool can_be_pushed(const World& world, Creature creature) {
  const Body& body = creature.body();
  return !(creature.gait().climbs_walls ? body.hit_wall : world.physics(cell_of(body.pos)).has(kClimbable));
}

/// What the one at `to` gains, and the one at `from` loses.
Vec3 impulse_between(const Vec3& from, const Vec3& to) {
  const double dx = to.x - from.x;
  const double dz = to.z - from.z;
  const double apart = std::max(std::abs(dx), std::abs(dz));
  if (apart < 0.01F) return {};
  const double root = std::sqrt(apart);
  const double fading = std::min(1.0, 1 / root);
  return {dx / root * fading * 0.05F, 0, dz / root * fading * 0.05F};
}

void nudge(Creature creature, const Vec3& impulse) {
  if (creature.alertness() == Alertness::Settled) creature.alertness() = Alertness::Moving;
  creature.body().push(impulse);
}

}  // namespace

int push_pairs(Entities& entities, const World& world, const Crowd& crowd, Creature self) {
  if (!takes_part(crowd, self)) return 0;
  std::vector<std::pair<QueryRank, Creature>> others;
  for (LivingTable* table : {&entities.mobs, &entities.players}) {
    table->for_each_overlapping(self.body().box(), [&](Row row) {
      const Creature other(*table, row);
      if (other.handle() == self.handle() || !takes_part(crowd, other) || !can_be_pushed(world, other))
        return;
      others.emplace_back(table->query_rank(row), other);
    });
  }
  std::ranges::sort(others, {}, [](const auto& entry) { return entry.first; });

  const bool gives_way = !others.empty() && can_be_pushed(world, self);
  for (const auto& [rank, other] : others) {
    const Vec3 impulse = impulse_between(self.body().pos, other.body().pos);
    nudge(other, impulse);
    if (gives_way) nudge(self, impulse * -1);
  }
  return static_cast<int>(others.size());
}

}  // namespace mobtick
