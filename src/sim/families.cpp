#include "sim/families.h"

#include "arena/drops.h"
#include "combat/damage.h"
#include "combat/melee.h"
#include "sim/spawning.h"
#include "sim/state.h"

namespace mobtick {
namespace {

// In ticks.
constexpr int kChildhood = 24000;
constexpr int kLove = 600;
constexpr int kRestAfterBreeding = 6000;

template <class Value>
void copy_into(Memory& memory, const MemoryKey<Value>& key, bool holds, const Value& value) {
  holds ? memory.set(key, value) : memory.erase(key);
}

}  // namespace

const MobKind* Families::kind_of(Creature mob) const {
  return mob.is_player() ? nullptr : sim_.minds.kind(mob.place().row);
}

void Families::set_up(Creature mob, const Spawn& spawn) {
  if (!spawn.baby && !spawn.owner && !spawn.source && !spawn.sitting && spawn.age <= 0) return;
  const MobKind* kind = kind_of(mob);
  Kinship& kin = mob.belongings().kin;
  kin = {.tamer = spawn.owner, .parent = spawn.source, .sitting = spawn.sitting};
  if (spawn.baby && (spawn.age < 0 || (kind != nullptr && !kind->food.empty()))) {
    kin.grows_up_at = sim_.ticks + (spawn.age < 0 ? -spawn.age : kChildhood);
  }
  if (spawn.age > 0) kin.breeds_from = sim_.ticks + spawn.age;
  enrol(mob);
  note_change(mob);
}

void Families::enrol(Creature mob) {
  const Kinship& kin = mob.kin();
  for (const std::int64_t end : {kin.grows_up_at, kin.love_until}) {
    if (end != 0) due_.emplace(end, mob.handle());
  }
  if (kin.in_love()) sim_.minds.sightings().look_for_lovers_until(kin.love_until);
  if (kin.tamer) pets_.emplace(*kin.tamer, mob.handle());
}

void Families::welcome(Creature player) {
  const Uuid& uuid = player.identity().uuid;
  players_[uuid] = player.handle();
  for (auto pet = pets_.lower_bound({uuid, {}}); pet != pets_.end() && pet->first == uuid;) {
    const std::optional<Creature> mob = sim_.entities.find_creature(pet->second);
    if (mob) note_change(*mob);
    pet = mob ? std::next(pet) : pets_.erase(pet);
  }
}

void Families::run_due() {
  const auto is_over = [&](std::int64_t end) { return end != 0 && end <= sim_.ticks; };
  for (; !due_.empty() && due_.begin()->first <= sim_.ticks; due_.erase(due_.begin())) {
    const std::optional<Creature> mob = sim_.entities.find_creature(due_.begin()->second);
    if (!mob || !mob->alive()) continue;
    Kinship& kin = mob->belongings().kin;
    if (!is_over(kin.love_until) && !is_over(kin.grows_up_at)) continue;
    if (is_over(kin.love_until)) kin.love_until = 0;
    if (is_over(kin.grows_up_at)) {
      kin.grows_up_at = 0;
      mob->properties().baby = false;
      mob->refresh();
      keep_inside(sim_, mob->place());
    }
    note_change(*mob);
  }
}

void Families::note_change(Creature mob) {
  const Kinship& kin = mob.kin();
  const auto tamer = kin.tamer ? players_.find(*kin.tamer) : players_.end();
  const bool tamer_is_here = tamer != players_.end() && sim_.entities.find(tamer->second);
  Memory memory = sim_.minds.open(sim_.scene(), mob.place().row);
  copy_into(memory, keys::kBaby, mob.properties().baby, true);
  copy_into(memory, keys::kInLove, kin.in_love(), true);
  copy_into(memory, keys::kSitting, kin.sitting, true);
  copy_into(memory, keys::kTamer, kin.tamer.has_value(), tamer_is_here ? tamer->second : Handle{});
  copy_into(memory, keys::kParent, static_cast<bool>(kin.parent), kin.parent);
}

void Families::interact(const Agent& player, Creature mob, Hand hand) {
  const std::string deed = "interact with " + describe(mob.identity());
  if (!player.is_able_to(deed)) return;
  const MobKind* kind = kind_of(mob);
  const ItemStack& held = player.in(hand);
  if (!mob.alive()) {
    player.refuse(deed, "it is dead");
  } else if (!is_in_reach(player.self, mob, player.lag_in_reach())) {
    player.refuse(deed, "it is out of reach");
  } else if (kind != nullptr && !mob.kin().tamer && kind->is_tamed_by(held)) {
    try_taming(player, mob, hand);
  } else if (kind != nullptr && kind->eats(held) && feed(mob)) {
    player.use_up(hand);
  } else if (mob.kin().tamer == player.self.identity().uuid) {
    mob.belongings().kin.sitting = !mob.kin().sitting;
    sim_.minds.open(sim_.scene(), mob.place().row, kClaimTarget).erase(keys::kAttackTarget);
    note_change(mob);
  } else {
    player.refuse(deed, "it wants nothing that is in that hand");
  }
}

void Families::try_taming(const Agent& player, Creature mob, Hand hand) {
  const Row row = mob.place().row;
  if (sim_.minds.memory(sim_.face, row).get(keys::kAttackTarget) == player.self.handle()) {
    player.refuse("tame " + describe(mob.identity()), "it is angry with them");
    return;
  }
  player.use_up(hand);
  if (!mob.random().one_in(3)) return;
  Belongings& own = mob.belongings();
  own.kin.tamer = player.self.identity().uuid;
  own.kin.sitting = true;
  pets_.emplace(*own.kin.tamer, mob.handle());
  for (const BaseValue& base : kind_of(mob)->tame_attributes) own.set_base_value(base);
  mob.refresh();
  keep_inside(sim_, mob.place());
  heal(mob, mob.max_health());
  sim_.minds.open(sim_.scene(), row, kClaimTarget | kClaimMove).erase(keys::kAttackTarget);
  note_change(mob);
}

/// Returns whether it had any use for the food.
bool Families::feed(Creature mob) {
  constexpr float kMeal = 4;
  const std::int64_t now = sim_.ticks;
  const Kinship& kin = mob.kin();
  const bool wild = !kin.tamer && !kind_of(mob)->tamed_by.empty();
  if (kin.tamer && mob.properties().health < mob.max_health()) {
    heal(mob, kMeal);
  } else if (kin.grows_up_at > now) {
    due_.emplace(mob.belongings().kin.grows_up_at -= (kin.grows_up_at - now) / 10, mob.handle());
  } else if (!wild && !mob.properties().baby && !kin.in_love() && now >= kin.breeds_from) {
    due_.emplace(mob.belongings().kin.love_until = now + kLove, mob.handle());
    sim_.minds.sightings().look_for_lovers_until(now + kLove);
    note_change(mob);
  } else {
    return false;
  }
  return true;
}

bool Families::can_breed(Creature first, Creature second) const {
  const auto is_ready = [](Creature mob) { return mob.alive() && mob.kin().in_love(); };
  return is_ready(first) && is_ready(second) && first.type() == second.type() && kind_of(first) != nullptr;
}

void Families::breed(Creature first, Creature second) {
  for (const Creature parent : {first, second}) {
    parent.belongings().kin.love_until = 0;
    parent.belongings().kin.breeds_from = sim_.ticks + kRestAfterBreeding;
    note_change(parent);
  }
  const Body& body = first.body();
  Spawn baby{.type = first.type(),
             .pos = body.pos,
             .yaw = body.yaw,
             .owner = first.kin().tamer,
             .baby = true,
             .source = first.handle()};
  if (kind_of(first)->type) baby.kind = kind_of(first)->name;
  sim_.arena.then(std::move(baby));
  drop_experience(sim_.arena, first.random().between(1, 7), body.pos, first.random());
}

}  // namespace mobtick
