#include "mobtick/entity.h"
#include "player/actions.h"
#include "sim/state.h"

namespace mobtick {

Keys Player::keys() const { return state_->players.state(row_).motion.keys; }
bool Player::sprinting() const { return state_->players.state(row_).motion.sprinting; }
bool Player::flying() const { return state_->creature(place()).gait().manner.flying; }
GameMode Player::game_mode() const { return state_->properties(place())->game_mode; }

int Player::food() const { return state_->players.state(row_).hunger.food; }
float Player::saturation() const { return state_->players.state(row_).hunger.saturation; }
float Player::exhaustion() const { return state_->players.state(row_).hunger.exhaustion; }
int Player::level() const { return state_->players.state(row_).experience.level; }
int Player::experience() const { return state_->players.state(row_).experience.points; }

float Player::attack_charge() const {
  return state_->players.state(row_).attack_charge(state_->creature(place()), state_->ticks);
}

std::optional<Hand> Player::using_hand() const {
  const std::optional<ItemUse>& use = state_->creature(place()).owned().use;
  return use ? std::optional(use->hand) : std::nullopt;
}

std::span<const ItemStack> Player::inventory() const {
  return state_->creature(place()).owned().inventory->slots;
}
int Player::selected_slot() const { return state_->creature(place()).owned().inventory->selected; }
std::span<const ItemStack> Player::ender_chest() const { return state_->players.state(row_).ender_chest; }
ScreenType Player::screen() const { return state_->players.state(row_).screen.type(); }
ItemStack Player::cursor() const { return state_->players.state(row_).screen.cursor(); }

std::vector<ItemStack> Player::screen_slots() const {
  return mobtick::screen_slots(*state_->world, state_->creature(place()), state_->players.state(row_));
}

std::vector<std::string> Player::advancements() const {
  const std::vector<bool>& done = state_->players.state(row_).progress.done;
  std::vector<std::string> ids;
  for (std::size_t each = 0; each < done.size(); ++each) {
    if (done[each]) ids.push_back(state_->players.advancements()[each].id);
  }
  return ids;
}

}  // namespace mobtick
