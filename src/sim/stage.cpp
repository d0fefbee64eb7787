#include "sim/stage.h"

#include <utility>

#include "core/fail.h"
#include "data/damage_types.h"
#include "sim/commands.h"
#include "sim/realm.h"
#include "sim/spawning.h"

namespace mobtick {
namespace {

void run_consequence(SimState& sim, Command& command) {
  try {
    if (Spawn* spawn = std::get_if<Spawn>(&command)) {
      spawn->presence = Presence::Passing;
      sim.gathering.spawns.push_back(sim.entities.who(spawn_entity(sim, *spawn)));
    } else {
      run_command(sim, command);
    }
  } catch (const InputError& error) {
    sim.gathering.refusals.emplace_back(error.what());
  }
}

}  // namespace

const Hooks& Stage::hooks_of(Creature creature) const { return sim_.realm.hooks[index_of(creature.type())]; }

void Stage::pass_over_events() {
  const Events& events = sim_.gathering;
  seen_ = {events.hurts.size(), events.deaths.size(), events.consumed.size()};
}

void Stage::settle() {
  Arena& arena = sim_.arena;
  react_to_events();
  remove_leaving();
  for (int round = 0; !arena.waiting.empty(); ++round) {
    std::vector<Command> commands = std::exchange(arena.waiting, {});
    if (round == limits::kConsequences || commands.size() > limits::kConsequencesAtOnce) {
      arena.refuse("{} commands were not carried out: hooks keep setting each other off", commands.size());
      return;
    }
    for (Command& command : commands) {
      run_consequence(sim_, command);
      react_to_events();
      remove_leaving();
    }
  }
}

void Stage::react_to_events() {
  Arena& arena = sim_.arena;
  const Events& events = arena.events;
  while (seen_.hurts < events.hurts.size()) react(events.hurts[seen_.hurts++]);
  while (seen_.consumed < events.consumed.size())
    sim_.players.react(arena, events.consumed[seen_.consumed++]);
  while (seen_.deaths < events.deaths.size()) react(events.deaths[seen_.deaths++]);
}

void Stage::react(const Hurt& hurt) {
  sim_.players.react(sim_.arena, hurt);
  const std::optional<Place> victim = sim_.entities.find(hurt.victim.handle);
  if (!victim || victim->kind != Kind::Mob ||
      !(hurt.attacker || has_tag(hurt.type, "panic_causes"_damage_tag)))
    return;
  Memory memory = sim_.minds.open(sim_.scene(), victim->row);
  memory.set(keys::kHurtAt, sim_.ticks);
  if (hurt.attacker) memory.set(keys::kHurtBy, hurt.attacker.handle);
}

void Stage::react(const Death& death) {
  sim_.players.react(sim_.arena, death);
  const Creature victim = sim_.entities.find_creature(death.victim.handle).value();
  if (!victim.is_player()) retire_mob(sim_, victim.place().row);
  if (const auto& hook = hooks_of(victim).death) hook(call_for(victim));
}

void Stage::remove_leaving() {
  for (const Removal& removal : sim_.arena.leaving) sim_.entities.remove(removal, sim_.gathering.removals);
  sim_.arena.leaving.clear();
}

void Stage::schedule(const BlockPos& pos, std::int64_t tick) {
  sim_.block_updates.schedule(*sim_.world, pos, tick);
}

HookCall Stage::call_for(Creature creature) const {
  return {sim_.face, sim_.view(creature.place()).as_living().value(), creature.random().next(),
          sim_.arena.waiting};
}

std::optional<float> Stage::damage_hook(Creature victim, const Damage& damage) {
  const auto& hook = hooks_of(victim).damage;
  const std::optional<float> amount = hook ? hook(call_for(victim), damage) : damage.amount;
  if (!amount) return std::nullopt;
  if (*amount >= 0) return std::min<float>(*amount, limits::kDamage);
  sim_.arena.refuse("the damage hook of {} returned {}", name_of(victim.type()), *amount);
  return std::nullopt;
}

bool Stage::lightning_hook(Creature victim) {
  const auto& hook = hooks_of(victim).lightning;
  return !hook || hook(call_for(victim));
}

bool Stage::explosion_hook(Creature victim) {
  const auto& hook = hooks_of(victim).immune_to_explosion;
  return hook && hook(call_for(victim));
}

bool Stage::teleport_hook(Creature creature, const Vec3& to) {
  const auto& hook = hooks_of(creature).teleport;
  return !hook || hook(call_for(creature), to);
}

void Stage::enrol(Creature creature) {
  if (hooks_of(creature).tick) ticking_.add(creature.identity());
}

void Stage::run_tick_hooks(std::int64_t tick) {
  ticking_.for_each(sim_.entities, tick, [&](Place place) {
    const Creature creature = sim_.entities.creature(place);
    if (!creature.alive()) return;
    hooks_of(creature).tick(call_for(creature));
    settle();
  });
}

}  // namespace mobtick
