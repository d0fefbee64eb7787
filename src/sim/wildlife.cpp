#include "sim/wildlife.h"

#include "core/trig.h"
#include "data/entity_types.h"
#include "nav/space.h"
#include "sim/spawning.h"
#include "sim/state.h"
#include "world/daylight.h"

namespace mobtick {
namespace {

// In blocks from a player.
constexpr double kNearestSpawn = 24;
constexpr double kFurthestSpawn = 64;
constexpr double kKeptWithin = 32;
constexpr double kGoneBeyond = 128;

constexpr int kTicksBetweenCulls = 20;

}  // namespace

Wildlife::Wildlife(SimState& sim) : sim_(sim), random_(sim.def.seed, ~std::uint64_t{1}) {
  for (const auto& [name, kind] : sim.def.bestiary.data().kinds) {
    const auto group = std::ranges::find(groups_, kind->spawn_group, &Group::name);
    if (group == groups_.end() || !kind->type) continue;
    group->kinds.push_back(kind.get());
    group->total_weight += kind->spawn_weight;
  }
}

void Wildlife::tick() {
  LivingTable& players = sim_.entities.players;
  std::vector<Vec3> hosts;
  for (const Row row : players.rows_in_tick_order()) {
    if (players.properties[row].can_be_hit()) hosts.push_back(players.bodies[row].pos);
  }
  if (hosts.empty()) return;

  Group& group = groups_[sim_.ticks % groups_.size()];
  if (sim_.ticks % kTicksBetweenCulls < std::ssize(groups_)) cull(group);
  for (const Vec3& pos : hosts) try_pack(group, pos, group.most_per_player * hosts.size());
}

void Wildlife::cull(Group& group) {
  std::erase_if(group.members, [&](Handle member) {
    const std::optional<Creature> mob = sim_.entities.find_creature(member);
    if (!mob || !mob->alive()) return true;
    // An animal stays for good, but once it is left behind it makes room for another.
    const bool stays = mob->kin().tamer || group.name == SpawnGroup::Animal;
    if (!stays) {
      if (!goes(*mob)) return false;
      sim_.arena.remove(mob->place(), RemovalCause::Despawned);
    } else if (!mob->kin().tamer && has_player_within(mob->body().pos, kGoneBeyond)) {
      return false;
    }
    sim_.entities.mobs.identities[mob->place().row].wild_group = 0;
    return true;
  });
  sim_.stage.settle();
}

void Wildlife::enrol(const Identity& identity) {
  const auto group = std::ranges::find(groups_, static_cast<SpawnGroup>(identity.wild_group), &Group::name);
  if (group != groups_.end() && !std::ranges::contains(group->members, identity.handle))
    group->members.push_back(identity.handle);
}

bool Wildlife::has_player_within(const Vec3& pos, double range) const {
  return nearest_player(sim_.entities, pos, range,
                        [](const Properties& player) { return player.can_be_hit() ? 1.0 : 0.0; })
      .has_value();
}

bool Wildlife::goes(Creature mob) {
  constexpr int kSafeTicks = 600;
  constexpr int kMeanTicksLeft = 800;
  const Vec3& pos = mob.body().pos;
  const bool unlucky = mob.identity().tick_count_in(sim_.ticks) > kSafeTicks &&
                       random_.one_in(kMeanTicksLeft / kTicksBetweenCulls);
  return !has_player_within(pos, unlucky ? kKeptWithin : kGoneBeyond);
}

void Wildlife::try_pack(Group& group, const Vec3& player, std::size_t most) {
  constexpr int kHeights = 24;
  constexpr int kSpread = 4;
  if (group.kinds.empty() || group.members.size() >= most) return;
  const MobKind& kind = draw_kind(group);
  const Vec3 way = direction_of(random_.unit_float() * 360);
  BlockPos centre =
      cell_of(player + way * (kNearestSpawn + random_.unit() * (kFurthestSpawn - kNearestSpawn)));
  centre.y += random_.between(-kHeights, kHeights);
  for (int tried = 0; tried < kind.spawn_pack && group.members.size() < most; ++tried) {
    const BlockPos step{random_.between(-kSpread, kSpread), 0, random_.between(-kSpread, kSpread)};
    const std::optional<Vec3> feet = place_for(kind, centre + step);
    if (!feet || !suits(group.name, *feet) || has_player_within(*feet, kNearestSpawn)) continue;
    if (!sim_.entities.has_room_for(1 + kind.children)) return;
    add_member(group, {.pos = *feet,
                       .yaw = random_.unit_float() * 360 - 180,
                       .kind = kind.name,
                       .presence = Presence::Passing});
  }
}

/// Its children are members too, or they would pile up without end.
void Wildlife::add_member(Group& group, const Spawn& spawn) {
  auto& spawned = sim_.gathering.spawns;
  const std::size_t earlier = spawned.size();
  const Handle parent = spawn_entity(sim_, spawn);
  spawned.push_back(sim_.entities.who(parent));
  for (std::size_t index = earlier; index < spawned.size(); ++index) {
    const Handle member = spawned[index].handle;
    group.members.push_back(member);
    const Place place = sim_.entities.find(member).value();
    sim_.entities.table(place.kind).identities[place.row].wild_group = static_cast<std::uint8_t>(group.name);
  }
}

const MobKind& Wildlife::draw_kind(const Group& group) {
  int lot = static_cast<int>(random_.below(group.total_weight));
  return **std::ranges::find_if(group.kinds,
                                [&](const MobKind* kind) { return (lot -= kind->spawn_weight) < 0; });
}

std::optional<Vec3> Wildlife::place_for(const MobKind& kind, const BlockPos& near) const {
  constexpr float kRange = 6;
  const World& world = *sim_.world;
  if (!world.can_change(near)) return std::nullopt;
  const EntityTypeInfo& info = info_of(kind.type.value());
  const Walker body{info.width * kind.scale, info.height * kind.scale};
  if (kind.habitat != Habitat::Water) {
    const std::optional<Spot> spot =
        Ground(world, body).spot_near(near.x, near.z, static_cast<float>(near.y), kRange);
    return spot && !spot->wet ? std::optional(spot->feet()) : std::nullopt;
  }
  const Space water(world, body.width, body.height, Medium::Water);
  return water.fits(water.feet_at(near)) ? std::optional(water.feet_at(near)) : std::nullopt;
}

bool Wildlife::suits(SpawnGroup group, const Vec3& feet) const {
  const World& world = *sim_.world;
  const BlockPos cell = cell_of(feet);
  switch (group) {
    case SpawnGroup::Monster:
      return sim_.def.difficulty != Difficulty::Peaceful &&
             (is_night(sim_.def.time, sim_.ticks) || is_underground(world, cell));
    case SpawnGroup::Animal:
      return type_of(world.block(cell.below())) == "grass_block"_block && !is_underground(world, cell);
    case SpawnGroup::Cave:
      return is_underground(world, cell);
    default:
      return true;
  }
}

void Wildlife::add_to(Hasher& hasher) const {
  hasher.add(random_.state());
  for (const Group& group : groups_) hasher.add(group.members.size());
}

void Wildlife::transfer(Archive& archive) {
  archive(random_);
  for (Group& group : groups_) archive(group.members);
}

}  // namespace mobtick
