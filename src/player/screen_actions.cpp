// A chest's contents stay in the world, and are read for each click and written back, so that any number of
// players can have it open.
#include "arena/chests.h"
#include "data/block_toughness.h"
#include "data/blocks.h"
#include "data/stacks.h"
#include "player/actions.h"

namespace mobtick {
namespace {

constexpr int kChestSlots = 27;

struct ScreenAt {
  ScreenType type{};
  std::vector<BlockPos> blocks;
};

/// The right half comes first.
ScreenAt chest_at(const World& world, const BlockPos& pos) {
  const std::optional<BlockPos> partner = partner_of(world, pos);
  if (!partner) return {ScreenType::Chest, {pos}};
  const bool right = property_value(world.block(pos), "type") == "right";
  return {ScreenType::DoubleChest, {right ? pos : *partner, right ? *partner : pos}};
}

std::optional<ScreenAt> opening_at(const World& world, const BlockPos& pos) {
  const BlockState state = world.block(pos);
  const BlockType type = type_of(state);
  if (type == "crafting_table"_block) return ScreenAt{ScreenType::CraftingTable, {pos}};
  if (type == "ender_chest"_block) return ScreenAt{ScreenType::EnderChest, {pos}};
  if (type == "barrel"_block) return ScreenAt{ScreenType::Chest, {pos}};
  if (is_chest(state)) return chest_at(world, pos);
  return std::nullopt;
}

bool shows_chests(const PlayerState& state) {
  return is_one_of(state.screen.type(), ScreenType::Chest, ScreenType::DoubleChest);
}

/// The slots of the chests behind a screen.
class ChestSlots {
 public:
  ChestSlots(const World& world, const PlayerState& state) {
    if (!shows_chests(state)) return;
    slots_.resize(state.screen_blocks.size() * kChestSlots);
    for (const BlockPos& pos : state.screen_blocks) {
      const std::span<ItemStack> own = std::span(slots_).subspan(chests_.size() * kChestSlots, kChestSlots);
      Chest& chest = chests_.emplace_back(Chest{pos, own});
      for (const StoredStack& stored : world.contents(pos)) {
        if (stored.slot >= 0 && stored.slot < kChestSlots && own[stored.slot].empty()) {
          own[stored.slot] = canonical(stored.stack);
        } else {
          chest.unseen.push_back(stored);
        }
      }
    }
  }

  Storage storage(Creature self, PlayerState& state) {
    const bool ender = state.screen.type() == ScreenType::EnderChest;
    return {*self.belongings().inventory, ender ? state.ender_chest : slots_, self.is_creative()};
  }

  void write_back(World& world) {
    for (Chest& chest : chests_) {
      std::vector<StoredStack> contents;
      for (int slot = 0; slot < kChestSlots; ++slot) {
        if (!chest.slots[slot].empty()) contents.push_back({slot, std::move(chest.slots[slot])});
      }
      contents.insert(contents.end(), chest.unseen.begin(), chest.unseen.end());
      world.set_contents(chest.pos, std::move(contents));
    }
  }

 private:
  struct Chest {
    BlockPos pos;
    std::span<ItemStack> slots;
    std::vector<StoredStack> unseen;  ///< What a file put in slots that the chest does not have.
  };

  std::vector<ItemStack> slots_;
  std::vector<Chest> chests_;
};

void change_screen(const Agent& player, ScreenAt opening) {
  for (ItemStack& stack : player.state.screen.clear()) player.receive(std::move(stack));
  player.state.screen = Screen(opening.type);
  player.state.screen_blocks = std::move(opening.blocks);
  ++player.state.screens_shown;
}

}  // namespace

bool open_screen(const Agent& player, const BlockPos& pos) {
  const World& world = player.arena.world;
  std::optional<ScreenAt> opening = opening_at(world, pos);
  if (!opening) return false;
  const auto is_held_shut = [&](const BlockPos& part) {
    const bool has_lid = (world.physics(part).traits & kCube) == 0;
    const BlockState above = world.block(part.above());
    return has_lid && (physics_of(above).traits & kCube) != 0 && toughness_of(type_of(above)).suffocates;
  };
  if (std::ranges::any_of(opening->blocks, is_held_shut)) {
    player.refuse("open a chest", "a block is on its lid");
  } else {
    change_screen(player, std::move(*opening));
  }
  return true;
}

bool close_lost_screen(const Agent& player) {
  constexpr double kSlack = 4;
  const std::vector<BlockPos>& blocks = player.state.screen_blocks;
  if (blocks.empty()) return false;
  const std::optional<ScreenAt> now = opening_at(player.arena.world, blocks.front());
  if (now && now->type == player.state.screen.type() && now->blocks == blocks &&
      player.reaches(blocks.front(), kSlack)) {
    return false;
  }
  change_screen(player, {});
  return true;
}

std::vector<ItemStack> screen_slots(const World& world, Creature self, PlayerState& state) {
  return state.screen.slots(ChestSlots(world, state).storage(self, state));
}

void act(const Agent& player, const Click& click) {
  Screen& screen = player.state.screen;
  if (!player.is_able_to("click")) return;
  if (click.slot >= screen.slot_count()) {
    player.refuse("click", fmt::format("the open screen has no slot {}", click.slot));
    return;
  }
  if (close_lost_screen(player)) {
    player.refuse("click", "the screen has closed");
    return;
  }
  ChestSlots chests(player.arena.world, player.state);
  ScreenOutput output = screen.click(click, chests.storage(player.self, player.state));
  chests.write_back(player.arena.world);
  for (ItemStack& stack : output.dropped) player.toss(std::move(stack));
  for (const ItemStack& made : output.crafted)
    player.arena.events.crafted.push_back({player.who(), made.type, made.count});
}

void act(const Agent& player, const CloseScreen& /*close*/) { change_screen(player, {}); }

}  // namespace mobtick
