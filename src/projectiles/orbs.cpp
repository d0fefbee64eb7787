#include "projectiles/orbs.h"

#include <utility>

#include "physics/block_effects.h"
#include "physics/collide.h"
#include "physics/fluids.h"
#include "physics/ground.h"

namespace mobtick {
namespace {

constexpr Manner kOrbManner;
constexpr double kOrbGravity = 0.03;
constexpr double kPullRange = 8;
constexpr int kLifetime = 6000;
constexpr int kMergeCubeBits = 3;
constexpr int kIdGroups = 40;  // Only orbs whose ids are equal modulo this merge.

int id_group(const Identity& identity) { return (identity.id % kIdGroups + kIdGroups) % kIdGroups; }

void float_or_fall(const World& world, Body& body, bool buried) {
  constexpr double kEyeHeight = 0.425F;
  if (body.in_water && is_under_water(world, body.pos + Vec3{0, kEyeHeight, 0})) {
    const Vec3& was = body.velocity;
    body.velocity = {was.x * 0.99F, std::min<double>(was.y + 5.0E-4F, 0.06F), was.z * 0.99F};
  } else if (!buried && !body.no_gravity) {
    body.velocity.y -= kOrbGravity;
  }
}

/// Returns the damage that it takes on the way.
int roll(Environment& env, Body& body) {
  const double descent = body.velocity.y;
  const Touched touched = apply_block_effects(env, body, kOrbManner, move(env, body, kOrbManner));
  const float friction = body.on_ground ? friction_underfoot(env.world, body, kDepthOfItemFriction) : 1;
  body.velocity = body.velocity * (friction * 0.98F);
  if (body.on_ground && descent < -kOrbGravity) body.velocity.y = -descent * 0.4;
  if (body.in_lava()) return 4;
  return touched.has(Quirk::Fire) || touched.has(Quirk::SoulFire) || touched.has(Quirk::Cactus) ? 1 : 0;
}

}  // namespace

Orbs::Orbs(Entities& entities, Workers& workers)
    : entities_(entities),
      table_(entities.orbs),
      workers_(workers),
      states_(table_.add_column<OrbState>()),
      seekers_(workers) {}

void Orbs::set_up(Row row, const Spawn& spawn) {
  states_[row] = {.random = entities_.random_for(table_.identities[row]),
                  .value = std::max(spawn.experience, 1),
                  .count = spawn.orbs,
                  .age = static_cast<std::int16_t>(spawn.age),
                  .invulnerable = spawn.invulnerable};
}

void Orbs::tick(const Environment& shared, std::int64_t tick) {
  constexpr std::size_t kRowsPerTask = 1024;
  workers_.for_ranges(table_.size(), kRowsPerTask, [&](std::size_t begin, std::size_t end, int worker) {
    Environment env = shared;
    for (auto row = static_cast<Row>(begin); row < end; ++row) take_turn(env, row, tick, worker);
  });
  table_.refile_moved();
  merge();
}

void Orbs::take_turn(Environment& env, Row row, std::int64_t tick, int worker) {
  Body& body = table_.bodies[row];
  OrbState& orb = states_[row];
  const Identity& identity = table_.identities[row];
  const Vec3 from = body.pos;
  begin_tick(env, body, kOrbManner);
  const bool buried =
      !body.nearby.clear && is_obstructed(env, body, kOrbManner, body.box().shrunk(kCollisionSlack));
  float_or_fall(env.world, body, buried);
  if (!follow_player(body) && buried) push_out(env.world, body, orb.random);
  const int harm = roll(env, body);
  if (!orb.invulnerable) orb.health = static_cast<std::int8_t>(orb.health - harm);
  table_.note_move(row, from, tick, worker);

  const bool in_void = from.y < void_level(env.world);
  if (++orb.age >= kLifetime || orb.health <= 0 || in_void) {
    orb.count = 0;
    const RemovalCause cause = orb.health <= 0 ? RemovalCause::Destroyed
                               : in_void       ? RemovalCause::Void
                                               : RemovalCause::Despawned;
    entities_.doom(identity, cause, worker);
  } else if (identity.tick_count_in(tick) % 20 == 1) {
    seekers_[worker].push_back(row);
  }
}

/// Returns whether a player is near enough to draw it.
bool Orbs::follow_player(Body& body) const {
  const std::optional<Row> player = nearest_player(
      entities_, body.pos, kPullRange, [](const Properties& own) { return own.can_be_hit() ? 1.0 : 0.0; });
  if (!player) return false;
  const LivingTable& players = entities_.players;
  const Vec3 way =
      players.bodies[*player].pos + Vec3{0, players.properties[*player].eye_height / 2.0, 0} - body.pos;
  const double nearness = 1 - way.length() / kPullRange;
  body.velocity += way.normalised() * (nearness * nearness * 0.1);
  return true;
}

void Orbs::merge() {
  std::vector<Row> seekers = seekers_.drain();
  if (seekers.empty()) return;
  std::ranges::sort(seekers, {}, [&](Row row) { return table_.identities[row].order; });
  // Each orb is chained to those that it could merge with, so that a heap of unlike orbs costs no more.
  tsl::robin_map<std::uint64_t, Row> first_of;
  std::vector<Row> next(table_.size());
  first_of.reserve(table_.size());
  for (Row row = 0; row < table_.size(); ++row) {
    const std::uint64_t key = merge_key(row, coarser(cell_of(table_.bodies[row].pos), kMergeCubeBits));
    next[row] = std::exchange(first_of.try_emplace(key, kNoRow).first.value(), row);
  }
  for (const Row row : seekers) {
    const Vec3& pos = table_.bodies[row].pos;
    if (states_[row].count == 0) continue;
    CellRange::touching(Box{pos, pos}.grown({1, 1, 1}))
        .coarser(kMergeCubeBits)
        .for_each([&](const BlockPos& cube) {
          const auto chain = first_of.find(merge_key(row, cube));
          if (chain == first_of.end()) return;
          for (Row other = chain->second; other != kNoRow; other = next[other]) try_to_absorb(row, other);
        });
  }
}

std::uint64_t Orbs::merge_key(Row row, const BlockPos& cube) const {
  return mix(BlockPosHash()(cube),
             std::int64_t{states_[row].value} * kIdGroups + id_group(table_.identities[row]));
}

void Orbs::try_to_absorb(Row row, Row other_row) {
  OrbState& orb = states_[row];
  OrbState& other = states_[other_row];
  const Identity& identity = table_.identities[other_row];
  const bool alike = other.value == orb.value && id_group(identity) == id_group(table_.identities[row]);
  if (other_row == row || other.count == 0 || !alike) return;
  if (!table_.bodies[row].box().grown({0.5, 0.5, 0.5}).overlaps(table_.bodies[other_row].box())) return;
  orb.count += std::exchange(other.count, 0);
  orb.age = std::min(orb.age, other.age);
  entities_.doom(identity, RemovalCause::Merged, 0, table_.identities[row].id);
}

int Orbs::take_one(Arena& arena, Row row) {
  OrbState& orb = states_[row];
  if (--orb.count == 0) arena.remove({row, Kind::Orb}, RemovalCause::PickedUp);
  return orb.value;
}

void Orbs::hurt(Arena& arena, Row row, float amount) {
  OrbState& orb = states_[row];
  if (orb.invulnerable) return;
  orb.health = static_cast<std::int8_t>(std::max(static_cast<float>(orb.health) - amount, 0.0F));
  if (orb.health == 0) arena.remove({row, Kind::Orb}, RemovalCause::Destroyed);
}

void Orbs::add_to(Hasher& hasher, Row row) const {
  const OrbState& orb = states_[row];
  hasher.add(orb.random.state(), orb.value, orb.count, orb.age, orb.health, orb.invulnerable);
}

void Orbs::transfer(Archive& archive, Row row) {
  OrbState& orb = states_[row];
  if (archive.reading()) orb.random = entities_.random_for(table_.identities[row]);
  archive.bounded(orb.value, 1, limits::kExperience);
  archive.bounded(orb.count, 1, INT64_MAX / limits::kEntities);
  archive(orb.age, orb.health, orb.invulnerable);
  if (archive.exact()) archive(orb.random);
}

}  // namespace mobtick
