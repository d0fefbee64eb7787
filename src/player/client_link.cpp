#include "player/client_link.h"

#include <utility>

#include "player/actions.h"

namespace mobtick {

void ClientLink::before_move(const Body& body) {
  moved_ = moved_ || body.pos != pos_;
  pushed_ = pushed_ || body.velocity != velocity_;
}

void ClientLink::after_move(const Body& body) {
  pos_ = body.pos;
  velocity_ = body.velocity;
}

void ClientLink::update(const Agent& player, std::span<const Advancement> advancements) {
  update_life(player.self.alive());
  update_body(player.self.body(), player.state.steering.has_value());
  update_status(player);
  update_effects(player.self.owned(), player.arena.now);
  update_screen(player);
  update_cooldowns(player.self.owned(), player.arena.now);

  const std::vector<bool>& done = player.state.progress.done;
  for (std::size_t each = 0; each < done.size(); ++each) {
    if (done[each] && !(told_before_ && done_[each]))
      client_.show_advancement(advancements[each], !done_[each]);
  }
  done_ = done;
  told_before_ = true;
}

/// A death is told first, since a respawn may have followed it in the same tick.
void ClientLink::update_life(bool alive) {
  if (death_) {
    client_.show_death(*std::exchange(death_, std::nullopt));
    status_ = {};
  }
  const bool respawned = alive && status_.health == 0;
  moved_ = moved_ || respawned;
}

void ClientLink::update_body(const Body& body, bool steered) {
  if (!steered) before_move(body);
  after_move(body);
  if (std::exchange(moved_, false)) client_.move_to(body.pos);
  if (std::exchange(pushed_, false)) client_.push(body.velocity);
}

void ClientLink::update_status(const Agent& player) {
  const Properties& own = player.self.properties();
  const Experience& experience = player.state.experience;
  const PlayerStatus status{.health = own.health,
                            .max_health = player.self.max_health(),
                            .absorption = own.absorption,
                            .food = player.state.hunger.food,
                            .saturation = player.state.hunger.saturation,
                            .air = player.self.vitals().air,
                            .level = experience.level,
                            .level_progress = static_cast<float>(experience.points) /
                                              static_cast<float>(experience.next_level_cost()),
                            .game_mode = own.game_mode,
                            .selected_slot = player.inventory().selected};
  if (std::exchange(status_, status) != status || !told_before_) client_.show_status(status);
}

void ClientLink::update_effects(const Belongings& owned, std::int64_t now) {
  const int passed = static_cast<int>(now - std::exchange(effects_told_at_, now));
  for (Effect& effect : effects_) {
    if (effect.duration != kEndless) effect.duration -= passed;
  }
  std::vector<Effect> acting = owned.acting_effects();
  if (acting != effects_ || !told_before_) client_.show_effects(acting);
  effects_ = std::move(acting);
}

void ClientLink::update_screen(const Agent& player) {
  const PlayerState& state = player.state;
  std::vector<ItemStack> slots = screen_slots(player.arena.world, player.self, player.state);
  if (!told_before_ || screens_shown_ != state.screens_shown) {
    client_.show_screen(state.screen.type(), slots);
  } else {
    for (int slot = 0; slot < std::ssize(slots); ++slot) {
      if (slots[slot] != slots_[slot]) client_.show_slot(slot, slots[slot]);
    }
  }
  if (cursor_ != state.screen.cursor()) client_.show_cursor(state.screen.cursor());
  screens_shown_ = state.screens_shown;
  slots_ = std::move(slots);
  cursor_ = state.screen.cursor();
}

void ClientLink::update_cooldowns(const Belongings& owned, std::int64_t now) {
  for (const Cooldown& cooldown : owned.cooldowns) {
    if (cooldown.until > now && !std::ranges::contains(cooldowns_, cooldown)) {
      client_.show_cooldown(cooldown.item, static_cast<int>(cooldown.until - now));
    }
  }
  cooldowns_ = owned.cooldowns;
}

}  // namespace mobtick
