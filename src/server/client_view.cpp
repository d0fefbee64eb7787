#include "server/client_view.h"

#include "data/registry.h"
#include "server/advancement_packets.h"

namespace mobtick::server {
namespace {

using protocol::PlayOut;
using protocol::Writer;

struct Menu {
  int id = 0;
  std::string_view title;
};

/// By ScreenType. The inventory is never opened by the server.
constexpr std::array<Menu, 5> kMenus{
    {{}, {12, "Crafting"}, {2, "Chest"}, {5, "Large Chest"}, {2, "Ender Chest"}}};

int abilities_of(const Player& player) {
  constexpr int kInvulnerable = 1;
  constexpr int kFlying = 2;
  constexpr int kMayFly = 4;
  constexpr int kBuildsAtOnce = 8;
  if (player.game_mode() == GameMode::Spectator) return kInvulnerable | kFlying | kMayFly;
  if (player.game_mode() != GameMode::Creative) return 0;
  return kInvulnerable | kMayFly | kBuildsAtOnce | (player.flying() ? kFlying : 0);
}

}  // namespace

void ClientView::show_screen(ScreenType type, std::span<const ItemStack> /*slots*/) {
  opened_ = type;
  all_slots_changed_ = true;
}

void ClientView::show_advancement(const Advancement& advancement, bool fresh) {
  (fresh ? done_now_ : done_before_).insert(&advancement - advancements_.data());
}

void ClientView::start_afresh() {
  shown_.reset();
  game_mode_.reset();
  abilities_.reset();
  selected_.reset();
  effects_.clear();
  window_ = 0;
  all_slots_changed_ = effects_changed_ = true;
}

void ClientView::send(const Player& player, protocol::Frames& out) {
  send_mode(player, out);
  send_status(player, out);
  if (std::exchange(effects_changed_, false)) send_effects(player, out);
  send_screen(player, out);
  send_slots(player, out);
  send_advancements(out);
  for (const auto& cooldown : std::exchange(cooldowns_, {}))
    out.add(PlayOut::SetCooldown,
            [&](Writer& packet) { packet.identifier(name_of(cooldown.first)).varint(cooldown.second); });
  if (const std::optional<Vec3> velocity = std::exchange(push_, std::nullopt))
    out.add(PlayOut::EntityVelocity, [&](Writer& packet) { packet.varint(player.id()).velocity(*velocity); });
}

void ClientView::send_mode(const Player& player, protocol::Frames& out) {
  constexpr int kChangeGameMode = 3;
  constexpr float kFlyingSpeed = 0.05F;
  constexpr float kWalkingSpeed = 0.1F;
  if (const GameMode mode = player.game_mode(); std::exchange(game_mode_, mode).value_or(mode) != mode)
    out.add(PlayOut::GameStateChange,
            [&](Writer& packet) { packet.byte(kChangeGameMode).f32(static_cast<float>(index_of(mode))); });
  if (const int abilities = abilities_of(player); std::exchange(abilities_, abilities) != abilities)
    out.add(PlayOut::Abilities,
            [&](Writer& packet) { packet.byte(abilities).f32(kFlyingSpeed).f32(kWalkingSpeed); });
  if (const int slot = player.selected_slot(); std::exchange(selected_, slot) != slot)
    out.add(PlayOut::HeldItemSlot, [&](Writer& packet) { packet.varint(slot); });
}

void ClientView::send_status(const Player& player, protocol::Frames& out) {
  if (!status_) return;
  // The engine's last word may be from before a respawn or a blow of this frame.
  status_->health = player.health();
  const PlayerStatus& now = *status_;
  const auto differs = [&](auto... fields) { return !shown_ || (((*shown_).*fields != now.*fields) || ...); };
  if (differs(&PlayerStatus::health, &PlayerStatus::food, &PlayerStatus::saturation))
    out.add(PlayOut::UpdateHealth,
            [&](Writer& packet) { packet.f32(now.health).varint(now.food).f32(now.saturation); });
  if (differs(&PlayerStatus::level, &PlayerStatus::level_progress))
    out.add(PlayOut::Experience, [&](Writer& packet) {
      packet.f32(now.level_progress).varint(now.level).varint(player.experience());
    });
  shown_ = now;
}

void ClientView::send_effects(const Player& player, protocol::Frames& out) {
  constexpr int kWithParticlesAndIcon = 6;
  std::set<EffectType> ended = std::exchange(effects_, {});
  for (const Effect& effect : player.effects()) {
    effects_.insert(effect.type);
    ended.erase(effect.type);
    out.add(PlayOut::EntityEffect, [&](Writer& packet) {
      packet.varint(player.id())
          .varint(effect.type)
          .varint(effect.level - 1)
          .varint(effect.duration)
          .byte(kWithParticlesAndIcon);
    });
  }
  for (const EffectType type : ended)
    out.add(PlayOut::RemoveEntityEffect, [&](Writer& packet) { packet.varint(player.id()).varint(type); });
}

void ClientView::send_screen(const Player& player, protocol::Frames& out) {
  constexpr int kMostWindows = 100;
  const ScreenType type = player.screen();
  if (type == ScreenType::Inventory && window_ != 0) {
    out.add(PlayOut::CloseWindow, [&](Writer& packet) { packet.varint(std::exchange(window_, 0)); });
    all_slots_changed_ = true;
  }
  const bool opened = std::exchange(opened_, std::nullopt) == type;
  if (type == ScreenType::Inventory || (!opened && window_ != 0)) return;
  window_ = windows_opened_++ % kMostWindows + 1;
  const Menu& menu = kMenus.at(index_of(type));
  out.add(PlayOut::OpenWindow,
          [&](Writer& packet) { packet.varint(window_).varint(menu.id).text({std::string(menu.title)}); });
  all_slots_changed_ = true;
}

void ClientView::send_slots(const Player& player, protocol::Frames& out) {
  constexpr int kStates = 32768;
  const std::set<int> changed = std::exchange(changed_slots_, {});
  const bool cursor_changed = std::exchange(cursor_changed_, false);
  if (!all_slots_changed_ && changed.empty() && !cursor_changed) return;
  const std::vector<ItemStack> slots = player.screen_slots();
  const auto begin = [&](Writer& packet) -> Writer& {
    return packet.varint(window_).varint(screen_state_ = (screen_state_ + 1) % kStates);
  };
  if (std::exchange(all_slots_changed_, false)) {
    out.add(PlayOut::WindowItems, [&](Writer& packet) {
      begin(packet).varint(slots.size());
      for (const ItemStack& stack : slots) packet.stack(stack);
      packet.stack(player.cursor());
    });
    return;
  }
  for (const int slot : changed) {
    if (slot < std::ssize(slots))
      out.add(PlayOut::SetSlot, [&](Writer& packet) { begin(packet).i16(slot).stack(slots[slot]); });
  }
  if (cursor_changed) out.add(PlayOut::SetCursorItem, [&](Writer& packet) { packet.stack(player.cursor()); });
}

void ClientView::send_advancements(protocol::Frames& out) {
  if (!status_) return;  // The engine has yet to say which are done.
  if (!std::exchange(has_advancements_, true)) add_advancements(out, advancements_, done_before_);
  if (!done_now_.empty()) add_achieved(out, std::exchange(done_now_, {}));
}

}  // namespace mobtick::server
