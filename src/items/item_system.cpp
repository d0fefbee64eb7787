#include "items/item_system.h"

#include "data/damage_types.h"
#include "data/items.h"
#include "data/stacks.h"
#include "items/item_motion.h"
#include "items/merge_groups.h"
#include "items/merging.h"
#include "physics/fluids.h"

namespace mobtick {
namespace {

/// Ticks between an item's searches for stacks to merge with.
constexpr int kMergePeriodMoving = 2;
constexpr int kMergePeriodStill = 40;

constexpr std::size_t kRowsPerTask = 2048;

}  // namespace

ItemSystem::ItemSystem(Entities& entities, Workers& workers)
    : entities_(entities),
      workers_(workers),
      items_{entities.items},
      due_(entities.items.add_column<std::int64_t>()),
      seekers_(workers),
      endangered_(workers) {}

void ItemSystem::set_up(Row row, const Spawn& spawn, std::int64_t tick) {
  const ItemInfo& info = info_of(spawn.item.type);
  ItemState& item = items_.states[row];
  item.timers = ItemTimers::from(tick, spawn.age, spawn.pickup_delay);
  item.random = entities_.random_for(items_.table.identities[row]);
  item.kind = kinds_.intern(spawn.item, spawn.owner);
  item.count = static_cast<std::uint8_t>(spawn.item.count);
  item.max_stack = info.max_stack;
  item.fire_resistant = info.fire_resistant;
  item.invulnerable = spawn.invulnerable;
  if (spawn.health) item.health = static_cast<std::int8_t>(std::min<float>(*spawn.health, INT8_MAX));
}

void ItemSystem::tick(const Environment& shared, std::int64_t tick) {
  workers_.for_ranges(items_.table.size(), kRowsPerTask, [&](std::size_t begin, std::size_t end, int worker) {
    Environment env = shared;
    const std::span<const std::int64_t> due = due_.all();
    for (auto row = static_cast<Row>(begin); row < end; ++row) {
      if (due[row] <= tick) take_turn(env, row, tick, worker);
    }
  });
  merge(tick);
  remove_finished(tick);
}

void ItemSystem::take_turn(Environment& env, Row row, std::int64_t tick, int worker) {
  ItemState& item = items_.states[row];
  const Identity& identity = items_.table.identities[row];
  if (item.asleep) {
    Body& body = items_.table.bodies[row];
    const Vec3 before = body.velocity;
    const bool moving_tick = ticks_since_moving_tick(identity.turn_in(tick)) == 0;
    if (moving_tick) creep(env, body);
    const bool creeping = moving_tick ? body.velocity != before : before != Vec3{};
    due_[row] = next_visit(row, tick, creeping);
    item.seeking = item.may_merge() && identity.tick_count_in(tick) % kMergePeriodStill == 0;
  } else {
    move_awake(env, row, tick, worker);
  }
  if (item.seeking) seekers_[worker].push_back(row);
  if (item.lost || item.timers.last_tick() <= tick) endangered_[worker].push_back(row);
}

void ItemSystem::move_awake(Environment& env, Row row, std::int64_t tick, int worker) {
  ItemState& item = items_.states[row];
  Body& body = items_.table.bodies[row];
  const Identity& identity = items_.table.identities[row];
  const Vec3 from = body.pos;
  if (item.may_merge()) items_.starts[row] = {from, identity.entered_section};
  if (from.y < void_level(env.world)) {
    item.lost = true;
    return;
  }

  item.asleep = move_item(env, body, item, identity.turn_in(tick)) && env.shortcuts;
  item.lost = item.health <= 0;
  items_.table.note_move(row, from, tick, worker);
  if (item.asleep) due_[row] = next_visit(row, tick, body.velocity != Vec3{});
  if (item.may_merge()) {
    const std::int64_t count = identity.tick_count_in(tick);
    const bool changed_cell = cell_of(from) != cell_of(body.pos);
    item.seeking = count % kMergePeriodStill == 0 || (changed_cell && count % kMergePeriodMoving == 0);
  }
}

std::int64_t ItemSystem::next_visit(Row row, std::int64_t tick, bool creeping) const {
  const ItemState& item = items_.states[row];
  const Identity& identity = items_.table.identities[row];
  std::int64_t next = item.timers.last_tick();
  if (creeping) next = std::min(next, tick + 4 - ticks_since_moving_tick(identity.turn_in(tick)));
  if (item.may_merge()) {
    next = std::min(next, tick + kMergePeriodStill - identity.tick_count_in(tick) % kMergePeriodStill);
  }
  return next;
}

void ItemSystem::merge(std::int64_t tick) {
  const std::vector<Row> seekers = seekers_.drain();
  // A partner may count at its old position or its new one, so look with the grid both ways.
  std::vector<MergeTie> ties;
  find_merge_ties(items_, seekers, workers_, ties);
  if (items_.table.refile_moved()) find_merge_ties(items_, seekers, workers_, ties);

  std::vector<std::vector<Row>> groups = independent_groups(ties);
  workers_.for_ranges(groups.size(), 1, [&](std::size_t begin, std::size_t end, int worker) {
    for (std::vector<Row>& group : std::span(groups).subspan(begin, end - begin)) {
      merge_in_tick_order(items_, group, tick, entities_, worker);
      // A merge changes an item's timers, and with them when it is next due.
      for (const Row row : group) due_[row] = tick;
    }
  });
  for (const Row row : seekers) items_.states[row].seeking = false;
}

void ItemSystem::remove_finished(std::int64_t tick) {
  for (const Row row : endangered_.drain()) {
    const ItemState& item = items_.states[row];
    if (item.count == 0 || (!item.lost && item.timers.last_tick() > tick)) continue;
    const RemovalCause cause = item.health <= 0 ? RemovalCause::Destroyed
                               : item.lost      ? RemovalCause::Void
                                                : RemovalCause::Despawned;
    entities_.doom(items_.table.identities[row], cause, 0);
  }
}

void ItemSystem::wake(Row row, std::int64_t tick) {
  items_.table.bodies[row].velocity = velocity(row, tick);
  items_.states[row].asleep = false;
  due_[row] = tick;
}

Vec3 ItemSystem::velocity(Row row, std::int64_t tick) const {
  Vec3 velocity = items_.table.bodies[row].velocity;
  if (items_.states[row].asleep)
    velocity.y = resting_fall_speed(items_.table.identities[row].turn_in(tick - 1));
  return velocity;
}

ItemStack ItemSystem::stack(Row row) const {
  ItemStack stack = kinds_.describe(state(row).kind).one;
  stack.count = state(row).count;
  return stack;
}

bool ItemSystem::is_free_for(Row row, const Uuid& player, std::int64_t tick) const {
  return state(row).timers.pickup_delay_at(tick) == 0 &&
         kinds_.describe(state(row).kind).owner.value_or(player) == player;
}

void ItemSystem::set_count(Row row, int count, std::int64_t tick) {
  wake(row, tick);  // It may now have room to merge.
  items_.states[row].count = static_cast<std::uint8_t>(count);
}

bool ItemSystem::hurt(Row row, DamageType type, float amount) {
  ItemState& item = items_.states[row];
  const ItemInfo& info = info_of(kinds_.describe(item.kind).one.type);
  if (item.invulnerable || (info.blast_resistant && has_tag(type, "is_explosion"_damage_tag))) return false;
  item.health = static_cast<std::int8_t>(std::max(static_cast<float>(item.health) - amount, 0.0F));
  return item.health <= 0;
}

void ItemSystem::add_to(Hasher& hasher, Row row, std::int64_t tick) const {
  const ItemState& item = state(row);
  const Uuid owner = kinds_.describe(item.kind).owner.value_or(Uuid());
  add_stack(hasher, stack(row));
  hasher.add(owner.high, owner.low, item.timers.age_at(tick), item.timers.pickup_delay_at(tick),
             item.random.state(), item.fire_ticks, item.health, item.invulnerable);
}

void ItemSystem::transfer(Archive& archive, Row row, std::int64_t tick) {
  ItemState& item = items_.states[row];
  const bool writing = !archive.reading();
  ItemStack held = writing ? stack(row) : ItemStack();
  std::optional<Uuid> only_for = writing ? owner(row) : std::nullopt;
  int age = item.timers.age_at(tick);
  int pickup_delay = item.timers.pickup_delay_at(tick);
  archive(held, only_for);
  archive.bounded(age, kAgeless, INT16_MAX);
  archive.bounded(pickup_delay, 0, kNeverPickedUp);
  if (archive.reading()) {
    Archive::require(!held.empty(), "an item has no stack");
    set_up(row, {.item = std::move(held), .age = age, .pickup_delay = pickup_delay, .owner = only_for}, tick);
  }
  archive(item.health, item.fire_ticks, item.invulnerable);
  if (archive.exact()) archive(item.random);
}

}  // namespace mobtick
