#include "projectiles/projectiles.h"

#include <numeric>

#include "data/stacks.h"
#include "physics/fluids.h"
#include "projectiles/impact.h"

namespace mobtick {
namespace {

constexpr int kTicksStuck = 1200;

}  // namespace

Projectiles::Projectiles(Entities& entities, Workers& workers)
    : entities_(entities),
      table_(entities.projectiles),
      workers_(workers),
      states_(table_.add_column<ProjectileState>()),
      stacks_(table_.add_column<std::unique_ptr<ItemStack>>()),
      hitting_(workers) {}

void Projectiles::set_up(Row row, const Spawn& spawn) {
  constexpr int kFlameTicks = 2000;
  const ItemStack& bow = spawn.weapon;
  states_[row] = {.source = spawn.source,
                  .fire_ticks = bow.level_of("flame"_enchantment) > 0 ? kFlameTicks : spawn.fire_ticks,
                  .ticks_stuck = static_cast<std::int16_t>(std::clamp(spawn.age, 0, kTicksStuck)),
                  .power = static_cast<std::uint8_t>(bow.level_of("power"_enchantment)),
                  .punch = static_cast<std::uint8_t>(bow.level_of("punch"_enchantment)),
                  .arrow = is_one_of(spawn.type, "arrow"_entity, "spectral_arrow"_entity),
                  .critical = spawn.critical,
                  .collectable = spawn.collectable};
  states_[row].stuck = states_[row].arrow && spawn.stuck;
  const ItemStack given = canonical(spawn.item).split(1);
  if (!given.empty() && given != stack(row)) stacks_[row] = std::make_unique<ItemStack>(given);
  point_ahead(table_.bodies[row], spawn.velocity, 1);
}

void Projectiles::fly_before(Arena& arena, const Environment& shared, std::int64_t tick,
                             std::uint64_t order) {
  if (!waiting_) {
    waiting_.emplace();
    for (const Identity& identity : table_.identities.all())
      waiting_->push_back({identity.order, identity.handle});
    std::ranges::sort(*waiting_, std::greater(), &Turn::order);
  }
  std::vector<Row> rows;
  for (; !waiting_->empty() && waiting_->back().order < order; waiting_->pop_back()) {
    if (const std::optional<Place> place = entities_.find(waiting_->back().handle))
      rows.push_back(place->row);
  }
  std::ranges::sort(rows);  // Rows are in spatial order.
  fly(arena, shared, tick, rows);
}

void Projectiles::fly_rest(Arena& arena, const Environment& shared, std::int64_t tick) {
  if (waiting_) {
    fly_before(arena, shared, tick, UINT64_MAX);
    waiting_.reset();
    return;
  }
  std::vector<Row> rows(table_.size());
  std::iota(rows.begin(), rows.end(), 0);
  fly(arena, shared, tick, rows);
}

void Projectiles::fly(Arena& arena, const Environment& shared, std::int64_t tick, std::span<const Row> rows) {
  constexpr std::size_t kRowsPerTask = 512;
  constexpr std::size_t kMobsPerSearch = 16;  // About how many the map takes in for the cost of one search.
  if (rows.empty()) return;
  const bool worth_it = rows.size() * kMobsPerSearch >
                        entities_.mobs.size() + entities_.players.size() + entities_.loose_blocks.size();
  const TargetMap* targets = shared.shortcuts && worth_it ? &targets_ : nullptr;
  if (targets != nullptr) targets_.build(entities_);
  workers_.for_ranges(rows.size(), kRowsPerTask, [&](std::size_t begin, std::size_t end, int worker) {
    Environment env = shared;
    for (const Row row : rows.subspan(begin, end - begin))
      fly_unless_hitting(env, targets, row, tick, worker);
  });
  table_.refile_moved();
  entities_.remove_doomed(arena.events.removals);

  std::vector<Hit> hits = hitting_.drain();
  std::ranges::sort(hits, {}, [](const Hit& hit) { return hit.turn.order; });
  Environment env = shared;
  for (const Hit& hit : hits) {
    const std::optional<Place> place = entities_.find(hit.turn.handle);
    if (!place) continue;
    fly_and_hit(arena, env, place->row, confirmed(env, place->row, hit, tick), tick);
    arena.director.settle();
  }
}

void Projectiles::fly_unless_hitting(Environment& env, const TargetMap* targets, Row row, std::int64_t tick,
                                     int worker) {
  const Missile flying = missile(row);
  const Vec3 from = flying.body.pos;
  if (flying.identity.joined_tick > tick) return;
  if (from.y < void_level(env.world) || from.y > limits::kCoordinate) {
    entities_.doom(flying.identity, RemovalCause::Void, worker);
    return;
  }
  if (flying.state.stuck) {
    stay_stuck(env.world, row, worker);
    return;
  }
  const Stretch stretch = look_ahead(env, entities_, targets, flying, tick);
  if (stretch.hits()) {
    hitting_[worker].push_back(hit_of(env.world, flying, stretch));
    return;
  }
  go_to_end(env, flying, stretch);
  finish_flight(env, flying);
  table_.note_move(row, from, tick, worker);
}

void Projectiles::stay_stuck(const World& world, Row row, int worker) {
  constexpr double kGrip = 0.06;
  const Missile arrow = missile(row);
  Body& body = arrow.body;
  if (arrow.state.fire_ticks > 0) --arrow.state.fire_ticks;
  if (any_shape_in(world, Box{body.pos, body.pos}.grown({kGrip, kGrip, kGrip}))) {
    if (++arrow.state.ticks_stuck >= kTicksStuck)
      entities_.doom(arrow.identity, RemovalCause::Despawned, worker);
    return;
  }
  Random random = entities_.random_for(arrow.identity);
  body.velocity = body.velocity.scaled(
      {random.unit_float() * 0.2F, random.unit_float() * 0.2F, random.unit_float() * 0.2F});
  arrow.state.stuck = false;
  arrow.state.ticks_stuck = 0;
}

Projectiles::Hit Projectiles::hit_of(const World& world, Missile flying, const Stretch& stretch) const {
  Hit hit{{flying.identity.order, flying.identity.handle}, stretch, flying.body.pos, flying.body.velocity};
  if (stretch.block) hit.block = world.block(stretch.block->cell);
  if (stretch.victim) {
    hit.victim = entities_.identity(*stretch.victim).handle;
    hit.victim_pos = entities_.body(*stretch.victim).pos;
  }
  return hit;
}

Stretch Projectiles::confirmed(const Environment& env, Row row, const Hit& hit, std::int64_t tick) {
  Stretch stretch = hit.stretch;
  stretch.traits = traits_within(env, table_.bodies[row].box().swept(stretch.along));
  stretch.victim = entities_.find(hit.victim);
  const std::optional<Creature> living = entities_.find_creature(hit.victim);
  const bool holds = stretch.block
                         ? env.world.block(stretch.block->cell) == hit.block
                         : stretch.victim && entities_.body(*stretch.victim).pos == hit.victim_pos &&
                               (!living || living->can_be_hit());
  const Body& body = table_.bodies[row];
  const bool undisturbed = body.pos == hit.from && body.velocity == hit.velocity;
  return holds && undisturbed ? stretch : look_ahead(env, entities_, nullptr, missile(row), tick);
}

void Projectiles::fly_and_hit(Arena& arena, Environment& env, Row row, const Stretch& stretch,
                              std::int64_t tick) {
  const Missile flying = missile(row);
  const Vec3 from = flying.body.pos;
  go_to_end(env, flying, stretch);
  if (stretch.hits() && run_impact(arena, flying, stack(row), stretch, from)) {
    arena.remove({row, Kind::Projectile}, RemovalCause::Spent);
    return;
  }
  finish_flight(env, flying);
  table_.note_move(row, from, tick, 0);
  table_.refile_moved();
}

ItemStack Projectiles::stack(Row row) const {
  if (stacks_[row]) return *stacks_[row];
  const EntityType type = table_.identities[row].type;
  return {type == "arrow"_entity ? "arrow"_item : kItemRegistry.find<ItemType>(name_of(type)).value(), 1};
}

void Projectiles::add_to(Hasher& hasher, Row row) const {
  states_[row].add_to(hasher);
  add_stack(hasher, stack(row));
}

void Projectiles::transfer(Archive& archive, Row row) {
  ProjectileState& own = states_[row];
  archive(own.fire_ticks, own.ticks_stuck, own.power, own.punch, stacks_[row]);
  archive.flags(own.arrow, own.stuck, own.critical, own.collectable, own.left_source);
  if (archive.exact()) archive(own.source);
}

}  // namespace mobtick
