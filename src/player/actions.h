// What each of a player's commands does. The commands are valid, and the caller calls Agent::note_inventory()
// afterwards.
#pragma once

#include "player/agent.h"

namespace mobtick {

// inventory_actions.cpp
void act(const Agent& player, const SelectSlot& select);
void act(const Agent& player, const SwapHands& swap);
void act(const Agent& player, const DropItem& drop);
void act(const Agent& player, const Give& give);
void act(const Agent& player, const SetSlot& set);

// item_actions.cpp
void act(const Agent& player, const UseItem& use);
void act(const Agent& player, const ReleaseItem& release);
/// Finishes a meal that has taken its time.
void keep_using_item(const Agent& player);
void attack(const Agent& player, Creature target);

// block_actions.cpp
void act(const Agent& player, const UseBlock& use);
void act(const Agent& player, const BreakBlock& dig);
/// Refuses if not.
bool can_break(const Agent& player, const BlockPos& pos);

// digging.cpp
void act(const Agent& player, const Dig& dig);
/// Breaks a block that was finished too soon, once its time is up.
void keep_digging(const Agent& player);

// steering.cpp
void act(const Agent& player, const Steer& steer);
void act(const Agent& player, const SetFlying& set);
void act(const Agent& player, const Glide& glide);

// client_moves.cpp
void act(const Agent& player, const Move& move);

// screen_actions.cpp
void act(const Agent& player, const Click& click);
void act(const Agent& player, const CloseScreen& close);
/// Returns false if the block has no screen.
bool open_screen(const Agent& player, const BlockPos& pos);
/// Closes a screen whose block is gone or too far away. Returns whether it did.
bool close_lost_screen(const Agent& player);
std::vector<ItemStack> screen_slots(const World& world, Creature self, PlayerState& state);

// life_actions.cpp
void act(const Agent& player, const Input& input);
void act(const Agent& player, const GiveExperience& give);
void act(const Agent& player, const SetGameMode& set);
void act(const Agent& player, const Respawn& respawn);
void lie_down(const Agent& player, const BlockPos& bed);
/// Gets a sleeper up if it is day, the bed is gone or a key is held.
void keep_sleeping(const Agent& player);
/// Does nothing to one who is awake.
void get_up(const Agent& player);
void drop_all_at_death(const Agent& player);

}  // namespace mobtick
