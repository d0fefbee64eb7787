// How a player's own state reaches whoever plays them. It names no protocol: a server implements it once for
// each kind of game client, and turns what that client sends into the commands of player_commands.h. What
// everyone can see is in the frames and events instead.
#pragma once

#include <span>

#include "mobtick/advancements.h"
#include "mobtick/events.h"
#include "mobtick/player_commands.h"

#pragma GCC visibility push(default)
namespace mobtick {

struct PlayerStatus {
  float health = 0;
  float max_health = 0;
  float absorption = 0;
  int food = 0;
  float saturation = 0;
  int air = 0;
  int level = 0;
  float level_progress = 0;  ///< From 0 to 1.
  GameMode game_mode{};
  int selected_slot = 0;

  bool operator==(const PlayerStatus&) const = default;
};

/// It is told everything once, and from then on only what has changed. The calls come at the end of a step,
/// on its thread, and may use Simulation::queue() but must not otherwise change the simulation.
class Client {
 public:
  virtual ~Client() = default;

  virtual void show_status(const PlayerStatus& status) = 0;
  /// All that act now. They then count down by themselves.
  virtual void show_effects(std::span<const Effect> effects) = 0;

  /// Another screen is open, or the inventory again.
  virtual void show_screen(ScreenType type, std::span<const ItemStack> slots) = 0;
  virtual void show_slot(int slot, const ItemStack& stack) = 0;
  virtual void show_cursor(const ItemStack& stack) = 0;
  virtual void show_cooldown(ItemType item, int ticks) = 0;

  /// `fresh` is false for those that were done before the client was connected.
  virtual void show_advancement(const Advancement& advancement, bool fresh) = 0;
  virtual void show_death(const Death& death) = 0;

  /// For what the player's own keys did not do: a teleport or a respawn, and a knockback or a blast.
  virtual void move_to(const Vec3& pos) = 0;
  virtual void push(const Vec3& velocity) = 0;
};

}  // namespace mobtick
#pragma GCC visibility pop
