#include "player/players.h"

#include <utility>

#include "combat/wear.h"
#include "core/fail.h"
#include "core/names.h"
#include "data/damage_types.h"
#include "player/actions.h"

namespace mobtick {
namespace {

Travelled move_or_hold(Environment& env, Creature player, PlayerState& state) {
  if (state.steering) return hold_player(env, player, state.motion, *state.steering);
  begin_living_tick(env, player.body(), player.gait());
  return move_player(env, player, state.motion, state.hunger);
}

}  // namespace

Players::Players(Entities& entities, Workers& workers, const std::vector<Advancement>& advancements)
    : entities_(entities),
      table_(entities.players),
      workers_(workers),
      states_(table_.add_column<PlayerState>()),
      links_(table_.add_column<std::unique_ptr<ClientLink>>()),
      book_(advancements) {}

void Players::set_up(Row row, const Spawn& spawn, const Path& anchor) {
  const Creature self(table_, row);
  PlayerState& state = states_[row];
  state.hunger = {spawn.food, std::min(spawn.saturation, static_cast<float>(spawn.food))};
  state.experience.gain(spawn.experience);
  state.progress = book_.blank();
  state.first_pos = self.body().pos;
  state.first_anchor = anchor;
  state.swung_with = self.held().type;
  in_order_.add(self.identity());
}

void Players::transfer(Archive& archive, Row row) {
  const Creature self(table_, row);
  PlayerState& state = states_[row];
  if (archive.reading()) {
    Archive::require(self.owned().inventory != nullptr, "a player has no inventory");
    state.swung_with = self.held().type;
    in_order_.add(self.identity());
  }
  archive(state);
  if (const std::vector<std::string> unknown = book_.transfer(archive, state.progress); !unknown.empty()) {
    fail(
        "a stored player has made progress towards the advancement {}; define it again, with the same "
        "criteria",
        quote(unknown.front()));
  }
}

void Players::connect(Row row, Client* client) {
  links_[row] = client != nullptr ? std::make_unique<ClientLink>(*client, states_[row].progress) : nullptr;
}

void Players::move(const Environment& shared, Hazards& hazards, std::int64_t tick) {
  constexpr std::size_t kRowsPerTask = 256;
  workers_.for_ranges(table_.size(), kRowsPerTask, [&](std::size_t begin, std::size_t end, int worker) {
    Environment env = shared;
    for (auto row = static_cast<Row>(begin); row < end; ++row) {
      const Creature self(table_, row);
      PlayerState& state = states_[row];
      const Vec3 from = self.body().pos;
      if (links_[row] && !state.steering) links_[row]->before_move(self.body());
      // Keys given with the spawn count as already held.
      if (self.identity().joined_tick == tick && state.motion.keys.sneak)
        update_pose(env, self, state.motion);

      self.alertness() = Alertness::Watched;  // They are few, and their poses change their size.
      state.hunger.feel_effects(self);
      hazards.begin_turn(self, tick, worker);
      hazards.end_turn(env, self, move_or_hold(env, self, state), tick, worker);
      table_.note_move(row, from, tick, worker);
      if (links_[row]) links_[row]->after_move(self.body());
    }
  });
  table_.refile_moved();
}

void Players::live(Arena& arena, const Projectiles& projectiles, Orbs& orbs, bool at_home) {
  in_order_.for_each(entities_, arena.now - 1, [&](Place place) {
    take_turn(agent(arena, place.row), projectiles, orbs, at_home);
    arena.director.settle();
  });
}

void Players::take_turn(const Agent& player, const Projectiles& projectiles, Orbs& orbs, bool at_home) {
  constexpr int kGlidingTicksPerWear = 20;
  PlayerState& state = player.state;
  if (!player.self.can_be_hit()) return;
  keep_sleeping(player);
  if (close_lost_screen(player)) player.note_inventory();
  keep_using_item(player);
  keep_digging(player);
  if (state.motion.ticks_gliding > 0 && state.motion.ticks_gliding % kGlidingTicksPerWear == 0) {
    wear_out(player.arena, player.self, EquipmentSlot::Chest, 1);
  }
  state.hunger.tick(player.arena, player.self);
  if (!player.self.alive()) return;

  pick_up(player, projectiles, orbs);
  if (std::exchange(state.inventory_changed, false)) {
    record(player, {.trigger = Trigger::Inventory, .inventory = &player.inventory()});
  }
  if (at_home) record(player, {.trigger = Trigger::Location, .pos = player.self.body().pos});
}

void Players::note_pushes() {
  for (Row row = 0; row < table_.size(); ++row) {
    if (std::optional<Steering>& steering = states_[row].steering) steering->catch_up(table_.bodies[row]);
  }
}

void Players::undo_jostling() {
  for (Row row = 0; row < table_.size(); ++row) {
    if (const std::optional<Steering>& steering = states_[row].steering)
      table_.bodies[row].velocity = steering->velocity;
  }
}

void Players::pass_clients_tick() {
  for (Row row = 0; row < table_.size(); ++row) {
    PlayerState& state = states_[row];
    if (!state.steering) continue;
    state.steering->allowance.refill();
    if (state.digs.current) --state.digs.current->since;
    if (state.digs.early) --state.digs.early->since;
  }
}

void Players::finish_digs(Arena& arena) {
  in_order_.for_each(entities_, arena.now, [&](Place place) {
    keep_digging(agent(arena, place.row));
    arena.director.settle();
  });
}

void Players::end_tick() {
  note_pushes();
  for (Row row = 0; row < table_.size(); ++row) {
    std::optional<Steering>& steering = states_[row].steering;
    if (!steering) continue;
    if (std::exchange(steering->misplaced, false) && links_[row]) links_[row]->note_travel();
    if (std::exchange(steering->pushed, false) && links_[row]) links_[row]->note_push();
  }
}

void Players::update_clients(Arena& arena) {
  if (std::ranges::none_of(links_.all(), [](const auto& link) { return link != nullptr; })) return;
  in_order_.for_each(entities_, arena.now, [&](Place place) {
    if (links_[place.row]) links_[place.row]->update(agent(arena, place.row), book_.all());
  });
}

void Players::react(Arena& arena, const Hurt& hurt) {
  const std::optional<Agent> victim = find(arena, hurt.victim.handle);
  if (!victim) return;
  get_up(*victim);
  if (hurt.amount > 0) victim->state.hunger.tire(victim->self, info_of(hurt.type).exhaustion);
}

void Players::react(Arena& arena, const Death& death) {
  const std::optional<Agent> killer = find(arena, death.killer.handle);
  if (killer && death.killer.handle != death.victim.handle) {
    record(*killer, {.trigger = Trigger::Kill, .entity = death.victim.type});
  }
  const std::optional<Agent> victim = find(arena, death.victim.handle);
  if (!victim) return;
  if (death.killer) record(*victim, {.trigger = Trigger::KilledBy, .entity = death.killer.type});
  drop_all_at_death(*victim);
  victim->note_inventory();
  if (const auto& link = links_[victim->self.place().row]) link->note_death(death);
}

void Players::react(Arena& arena, const ItemEvent& consumed) {
  if (const std::optional<Agent> eater = find(arena, consumed.player.handle)) {
    record(*eater, {.trigger = Trigger::Consume, .item = consumed.item});
  }
}

std::optional<Agent> Players::find(Arena& arena, Handle handle) {
  const std::optional<Place> place = entities_.find(handle);
  return place && place->kind == Kind::Player ? std::optional(agent(arena, place->row)) : std::nullopt;
}

void Players::record(const Agent& player, const Deed& deed) {
  for (const Advancement* done : book_.record(player.state.progress, deed)) {
    player.state.experience.gain(done->experience);
    player.arena.events.advancements.push_back({player.who(), done->id});
  }
}

}  // namespace mobtick
