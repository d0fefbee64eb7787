// The commands that only a player takes: what a client asks for, and what an operator does to one.
#pragma once

#include <cstdint>
#include <optional>

#include "mobtick/game.h"
#include "mobtick/geometry.h"
#include "mobtick/handle.h"

#pragma GCC visibility push(default)
namespace mobtick {

/// The keys that a scripted player holds.
struct Keys {
  bool forward = false;
  bool jump = false;
  bool sprint = false;
  bool sneak = false;
};

/// Replaces the keys that a player holds. Pressing jump in mid-air spreads an elytra; in creative mode,
/// pressing it twice starts or ends a flight.
struct Input {
  Handle entity;
  Keys keys;
  std::optional<float> yaw;
  std::optional<float> pitch;
};

/// Hands a player's movement to a game client, or back to their keys. While a client steers, the player moves
/// only by Move, and their keys say only whether they sneak and sprint.
struct Steer {
  Handle entity;
  bool by_client = true;
};

/// What a steering client says that it has done in one of its ticks. A move that is too fast, or through
/// blocks, is refused, and the Client is told to move_to() where the player still is.
struct Move {
  Handle entity;
  std::optional<Vec3> pos;
  std::optional<float> yaw;
  std::optional<float> pitch;
  bool on_ground = false;
};

/// In creative mode.
struct SetFlying {
  Handle entity;
  bool flying = true;
};

/// Spreads an elytra, in mid-air.
struct Glide {
  Handle entity;
};

struct SelectSlot {
  Handle entity;
  int slot = 0;  ///< Of the hotbar: 0 to 8.
};

struct SwapHands {
  Handle entity;
};

/// Throws from the main hand.
struct DropItem {
  Handle entity;
  bool whole_stack = false;
};

/// Throws or puts on what is in the hand, or starts to eat it, draw it or block with it.
struct UseItem {
  Handle entity;
  Hand hand = Hand::Main;
};

/// Shoots a drawn bow, lowers a shield, or stops eating.
struct ReleaseItem {
  Handle entity;
};

/// Opens a crafting table, chest, barrel or ender chest, lies down in a bed, or else uses what is in the hand
/// on the block: places it, or strikes a light.
struct UseBlock {
  Handle entity;
  BlockPos pos;
  BlockPos face{0, 1, 0};  ///< One step out of the side that is clicked.
  Hand hand = Hand::Main;
};

/// Uses what is in the hand on a mob within reach, to tame or feed it. Otherwise it tells a mob that the
/// player has tamed to sit or to stand.
struct Interact {
  Handle entity;
  Handle target;
  Hand hand = Hand::Main;
};

/// Finishes digging a block with what is in the main hand.
struct BreakBlock {
  Handle entity;
  BlockPos pos;
};

enum class DigStage : std::uint8_t { Start, Abort, Finish };

/// Digging that takes the game's time. A block that takes none breaks at the start; any other at the finish,
/// if that does not come too soon.
struct Dig {
  Handle entity;
  BlockPos pos;
  DigStage stage = DigStage::Start;
};

/// The screens, with their slots numbered as in the game. Each ends with the player's 27 main slots and then
/// the 9 of the hotbar.
enum class ScreenType : std::uint8_t {
  Inventory,      ///< 0 is the result, 1 to 4 the grid, 5 to 8 head to feet; and last, at 45, the off hand.
  CraftingTable,  ///< 0 is the result, and 1 to 9 the grid.
  Chest,          ///< 27 slots. A barrel shows it too.
  DoubleChest,    ///< 54 slots.
  EnderChest,     ///< 27 slots.
};

/// The game's click modes, in its order, each with what `button` means.
enum class ClickMode : std::uint8_t {
  Pickup,      ///< 0 is left and 1 right.
  QuickMove,   ///< With shift: 0 or 1.
  Swap,        ///< With a hotbar slot, 0 to 8, or the off hand, 40.
  Clone,       ///< In creative mode: 2.
  Throw,       ///< 0 for one item and 1 for the stack.
  QuickCraft,  ///< A drag: 0 starts, 1 adds a slot and 2 ends; plus 4 with the right button, 8 with the
               ///< middle.
  PickupAll,   ///< A double click: 0 gathers from the first slot and 1 from the last.
};

/// The slot of a click beside the screen.
inline constexpr int kOutsideScreen = -999;

/// On the screen that is open, which is the inventory if no other is.
struct Click {
  Handle entity;
  ClickMode mode = ClickMode::Pickup;
  int slot = kOutsideScreen;
  int button = 0;
};

/// What is on the cursor or the crafting grid goes back to the inventory, or is dropped if that is full.
struct CloseScreen {
  Handle entity;
};

/// What does not fit in the inventory is dropped.
struct Give {
  Handle entity;
  ItemStack stack;
};

/// In creative mode: replaces a slot of the inventory screen, from 1 to 45. Without one, it drops the stack.
struct SetSlot {
  Handle entity;
  std::optional<int> slot;
  ItemStack stack;
};

struct GiveExperience {
  Handle entity;
  int points = 0;
};

struct SetGameMode {
  Handle entity;
  GameMode mode = GameMode::Survival;
};

/// Brings a dead player back at the bed last slept in, or else where they first were. The handle stays valid.
struct Respawn {
  Handle entity;
};

/// Puts a player away with all that a save would keep, until LogOn. A save keeps those who are logged off,
/// and those whom a client steers as if they were.
struct LogOff {
  Handle entity;
};

/// Brings one back where they were, as Events::reloaded then says.
struct LogOn {
  Uuid uuid;
};

}  // namespace mobtick
#pragma GCC visibility pop
