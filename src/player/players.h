#pragma once

#include <memory>

#include "combat/hazards.h"
#include "entity/turn_order.h"
#include "player/client_link.h"
#include "player/pickup.h"

namespace mobtick {

/// Ticks all players: they move in parallel, and then do the rest one at a time, in tick order.
class Players {
 public:
  Players(Entities& entities, Workers& workers, const std::vector<Advancement>& advancements);

  /// Completes a row whose creature is set up, and has an inventory.
  void set_up(Row row, const Spawn& spawn, const Path& anchor);
  /// Reading does the same. It throws InputError for progress towards an advancement that is not defined.
  void transfer(Archive& archive, Row row);
  void connect(Row row, Client* client);
  std::unique_ptr<ClientLink>& link(Row row) { return links_[row]; }

  void move(const Environment& shared, Hazards& hazards, std::int64_t tick);
  /// Meals, hunger, sleep, pickups and advancements, whose areas are in the home space.
  void live(Arena& arena, const Projectiles& projectiles, Orbs& orbs, bool at_home);
  // A steering client has the same neighbours and is jostled by them itself. So pushes are taken note of
  // before mobs move, and what has changed a velocity by the time that players have moved is undone.
  void note_pushes();
  void undo_jostling();
  /// Time that steering clients have had, and the world has not.
  void pass_clients_tick();
  /// All of live() that follows from that.
  void finish_digs(Arena& arena);
  /// Settles what steering clients must be told. It changes the state, as update_clients() must not.
  void end_tick();
  void update_clients(Arena& arena);

  // What the events of a turn mean for the players in them.
  void react(Arena& arena, const Hurt& hurt);
  void react(Arena& arena, const Death& death);
  void react(Arena& arena, const ItemEvent& consumed);

  Agent agent(Arena& arena, Row row) { return {arena, {table_, row}, states_[row]}; }
  PlayerState& state(Row row) const { return states_[row]; }
  std::span<const Advancement> advancements() const { return book_.all(); }

 private:
  std::optional<Agent> find(Arena& arena, Handle handle);
  void take_turn(const Agent& player, const Projectiles& projectiles, Orbs& orbs, bool at_home);
  void record(const Agent& player, const Deed& deed);

  Entities& entities_;
  LivingTable& table_;
  Workers& workers_;
  Column<PlayerState>& states_;
  Column<std::unique_ptr<ClientLink>>& links_;
  AdvancementBook book_;
  TurnOrder in_order_;
};

}  // namespace mobtick
