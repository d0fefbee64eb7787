#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "mobtick/client.h"
#include "mobtick/simulation.h"
#include "protocol/frames.h"

namespace mobtick::server {

/// A player's own state as packets. The engine tells it of changes in the middle of a frame, and it sends
/// them at the end, once the client has been given the right world.
class ClientView final : public Client {
 public:
  explicit ClientView(std::span<const Advancement> advancements) : advancements_(advancements) {}

  void show_status(const PlayerStatus& status) override { status_ = status; }
  void show_effects(std::span<const Effect> /*effects*/) override { effects_changed_ = true; }
  void show_screen(ScreenType type, std::span<const ItemStack> /*slots*/) override;
  void show_slot(int slot, const ItemStack& /*stack*/) override { changed_slots_.insert(slot); }
  void show_cursor(const ItemStack& /*stack*/) override { cursor_changed_ = true; }
  void show_cooldown(ItemType item, int ticks) override { cooldowns_[item] = ticks; }
  void show_advancement(const Advancement& advancement, bool fresh) override;
  void show_death(const Death& /*death*/) override {}
  void move_to(const Vec3& /*pos*/) override { moved_ = true; }
  void push(const Vec3& velocity) override { push_ = velocity; }

  /// For when the client has forgotten its player, as it does on a Respawn packet.
  void start_afresh();
  /// For when it may have foreseen a change to its screen that did not happen.
  void doubt_slots() { all_slots_changed_ = true; }
  void doubt_abilities() { abilities_.reset(); }
  /// These are for what the client has done itself, and need not be told.
  void note_selected(int slot) { selected_ = slot; }
  void note_closed() { window_ = 0; }

  /// The id of the screen that the client has open; 0 for the inventory.
  int window() const { return window_; }
  /// Whether it must be put where its player is. Asking clears that.
  bool take_moved() { return std::exchange(moved_, false); }
  void send(const Player& player, protocol::Frames& out);

 private:
  void send_mode(const Player& player, protocol::Frames& out);
  void send_status(const Player& player, protocol::Frames& out);
  void send_effects(const Player& player, protocol::Frames& out);
  void send_screen(const Player& player, protocol::Frames& out);
  void send_slots(const Player& player, protocol::Frames& out);
  void send_advancements(protocol::Frames& out);

  std::span<const Advancement> advancements_;

  // What is waiting to be sent.
  std::optional<PlayerStatus> status_;
  std::optional<ScreenType> opened_;
  std::set<int> changed_slots_;
  std::map<ItemType, int> cooldowns_;
  std::set<std::size_t> done_before_;
  std::set<std::size_t> done_now_;
  std::optional<Vec3> push_;
  bool all_slots_changed_ = true;
  bool cursor_changed_ = false;
  bool effects_changed_ = true;
  bool moved_ = false;

  // What the client has.
  std::optional<PlayerStatus> shown_;
  std::optional<GameMode> game_mode_;
  std::optional<int> abilities_;
  std::optional<int> selected_;
  std::set<EffectType> effects_;
  bool has_advancements_ = false;
  int window_ = 0;
  int windows_opened_ = 0;
  int screen_state_ = 0;
};

}  // namespace mobtick::server
