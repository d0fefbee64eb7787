#pragma once

#include "mobtick/client.h"
#include "player/agent.h"

namespace mobtick {

/// Remembers what a client has been told, so as to tell it only what changes. It is no part of the
/// simulation's state: nothing depends on it.
class ClientLink {
 public:
  ClientLink(Client& client, const Progress& progress) : client_(client), done_(progress.done) {}

  /// On both sides of the player's own move. What changes the body at other times, the client cannot foresee.
  void before_move(const Body& body);
  void after_move(const Body& body);
  /// For a move that the numbers do not show: to another space, or back from one that was refused.
  void note_travel() { moved_ = true; }
  void note_push() { pushed_ = true; }
  void note_death(const Death& death) { death_ = death; }

  void update(const Agent& player, std::span<const Advancement> advancements);

 private:
  void update_life(bool alive);
  void update_body(const Body& body, bool steered);
  void update_status(const Agent& player);
  void update_effects(const Belongings& owned, std::int64_t now);
  void update_screen(const Agent& player);
  void update_cooldowns(const Belongings& owned, std::int64_t now);

  Client& client_;
  bool told_before_ = false;
  bool moved_ = true;
  bool pushed_ = false;
  Vec3 pos_;
  Vec3 velocity_;
  std::optional<Death> death_;
  PlayerStatus status_;
  std::vector<Effect> effects_;
  std::int64_t effects_told_at_ = 0;
  std::int64_t screens_shown_ = 0;
  std::vector<ItemStack> slots_;
  ItemStack cursor_;
  std::vector<Cooldown> cooldowns_;
  std::vector<bool> done_;
};

}  // namespace mobtick
