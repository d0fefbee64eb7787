#include "arena/blocks.h"
#include "arena/chests.h"
#include "arena/drops.h"
#include "combat/wear.h"
#include "core/trig.h"
#include "data/block_toughness.h"
#include "data/blocks.h"
#include "data/items.h"
#include "loot/loot.h"
#include "player/actions.h"
#include "world/joins.h"

namespace mobtick {
namespace {

/// A block does not replace its own kind, which would only waste the item.
bool is_free_for(BlockType placed, const World& world, const BlockPos& pos) {
  const BlockState there = world.block(pos);
  return world.can_change(pos) && type_of(there) != placed && is_replaceable(there);
}

/// Whether a file gave the stack items of its own, as a shulker box has. They are kept only as text.
bool holds_items(const ItemStack& stack) {
  return std::ranges::any_of(std::array{"container", "BlockEntityTag"},
                             [&](const char* key) { return stack.components.contains(key); });
}

bool is_clear_of_bodies(Arena& arena, const BlockChange& placed) {
  return std::ranges::all_of(physics_of(placed.block).shape(), [&](const Box& part) {
    return arena.entities.creatures_in(part.moved(placed.pos.corner())).empty();
  });
}

/// Beds, doors, stairs and gates face the way that the player does, and the rest face the player.
BlockState turned(BlockState state, float yaw) {
  const BlockPhysics& block = physics_of(state);
  const bool ahead = block.quirk == Quirk::Bed || block.has(kGate) || name_of(state).ends_with("_door") ||
                     name_of(state).ends_with("_stairs");
  const int quarter_turns = floor_int(wrap_degrees(yaw) / 90 + 0.5) + (ahead ? 2 : 0);
  return with_property(state, "facing", kSideNames[quarter_turns & 3]).value_or(state);
}

void place(const Agent& player, const UseBlock& use, BlockType type) {
  Arena& arena = player.arena;
  if (holds_items(player.in(use.hand))) {
    player.refuse("place a block", "what it holds would be lost");
    return;
  }
  const BlockPos pos = is_free_for(type, arena.world, use.pos) ? use.pos : use.pos + use.face;
  const BlockState plain = turned(default_state(type), player.self.body().yaw);
  const bool under_water = arena.world.block(pos) == default_state("water"_block);
  std::vector<BlockChange> parts{
      {pos, with_property(plain, "waterlogged", under_water ? "true" : "false").value_or(plain)}};
  if (const std::optional<BlockChange> half = other_half(pos, plain)) parts.push_back(*half);
  for (const BlockChange& part : parts) {
    if (is_free_for(type, arena.world, part.pos) && is_clear_of_bodies(arena, part)) continue;
    player.refuse("place a block", "something is in the way");
    return;
  }
  for (const BlockChange& part : parts) build_over(arena, part.pos, part.block);
  // Sneaking keeps a chest apart from any but the one that it is built against.
  pair_chest(arena, pos, player.state.motion.keys.sneak ? std::optional(use.pos) : std::nullopt);
  const bool poured = player.in(use.hand).is("powder_snow_bucket"_item);
  player.use_up(use.hand, poured ? std::optional("bucket"_item) : std::nullopt);
}

void strike_light(const Agent& player, const UseBlock& use) {
  Arena& arena = player.arena;
  if (type_of(arena.world.block(use.pos)) == "tnt"_block) {
    light_tnt(arena, use.pos, player.self.handle());
    set_block(arena, use.pos, kAir);
  } else if (!start_fire(arena, use.pos + use.face)) {
    player.refuse("light a fire", "there is no room for one");
    return;
  }
  arena.sound("item.flintandsteel.use"_sound, use.pos.centre());
  if (player.in(use.hand).is("fire_charge"_item)) player.use_up(use.hand);
  wear_out(arena, player.self, slot_of(use.hand), 1);
}

void break_one(const Agent& player, const BlockPos& pos) {
  Arena& arena = player.arena;
  const BlockState state = arena.world.block(pos);
  const ItemStack& tool = player.self.held();
  spill_contents(arena, pos);
  unpair_chest(arena, pos);
  if (!player.self.is_creative() && harvests(tool.type, type_of(state))) {
    const Breakage breakage{.block = state, .tool = &tool, .by_entity = true};
    std::vector<ItemStack> drops;
    roll_loot(breakage, arena.random, drops);
    for (ItemStack& stack : drops) drop_from_block(arena, std::move(stack), pos);
    drop_experience(arena, roll_experience(breakage, arena.random), pos.centre(), arena.random);
  }
  set_block(arena, pos, physics_of(state).fluid == Fluid::Water ? default_state("water"_block) : kAir);
}

bool can_get_at(const Agent& player, const BlockPos& pos, std::string_view deed) {
  if (!player.is_able_to(deed)) return false;
  if (!player.reaches(pos, player.lag_in_reach())) return player.refuse(deed, "it is out of reach");
  const BlockPhysics& block = player.arena.world.physics(pos);
  return (player.arena.world.can_change(pos) && !block.has(kIsAir | kLiquid)) ||
         player.refuse(deed, "there is none there");
}

bool may_build(const Agent& player, std::string_view deed) {
  return player.self.properties().game_mode != GameMode::Adventure ||
         player.refuse(deed, "they are in adventure mode");
}

}  // namespace

void act(const Agent& player, const UseBlock& use) {
  if (!can_get_at(player, use.pos, "use a block")) return;
  const ItemStack& held = player.in(use.hand);
  // Sneaking with something in either hand builds against a block instead of using it.
  if (!player.state.motion.keys.sneak || (player.in(Hand::Main).empty() && player.in(Hand::Off).empty())) {
    if (open_screen(player, use.pos)) return;
    if (player.arena.world.physics(use.pos).quirk == Quirk::Bed) {
      lie_down(player, use.pos);
      return;
    }
    if (const BlockState block = player.arena.world.block(use.pos);
        can_swing(block) && !name_of(block).starts_with("iron_")) {
      player.arena.then(Toggle{use.pos});
      return;
    }
  }
  if (!may_build(player, "build")) return;
  if (held.is("flint_and_steel"_item) || held.is("fire_charge"_item)) {
    strike_light(player, use);
  } else if (const std::optional<BlockType> type = info_of(held.type).block; type && !held.empty()) {
    place(player, use, *type);
  } else {
    player.refuse(fmt::format("use {}", name_of(player.arena.world.block(use.pos))), "that is not simulated");
  }
}

bool can_break(const Agent& player, const BlockPos& pos) {
  constexpr std::string_view kDeed = "break a block";
  if (!can_get_at(player, pos, kDeed) || !may_build(player, kDeed)) return false;
  return toughness_of(type_of(player.arena.world.block(pos))).hardness >= 0 || player.self.is_creative() ||
         player.refuse(kDeed, "it is unbreakable");
}

void act(const Agent& player, const BreakBlock& dig) {
  if (!can_break(player, dig.pos)) return;
  const BlockState state = player.arena.world.block(dig.pos);
  const float hardness = toughness_of(type_of(state)).hardness;
  const std::optional<BlockPos> half = find_other_half(player.arena.world, dig.pos, state);
  break_one(player, dig.pos);
  if (half) break_one(player, *half);
  player.state.hunger.tire(player.self, 0.005F);
  if (hardness != 0) {
    wear_out(player.arena, player.self, EquipmentSlot::MainHand,
             info_of(player.self.held().type).wear_per_block);
  }
}

}  // namespace mobtick
