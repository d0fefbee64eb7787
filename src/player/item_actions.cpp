#include <utility>

#include "combat/effects.h"
#include "combat/melee.h"
#include "combat/wear.h"
#include "data/items.h"
#include "data/tags.h"
#include "player/actions.h"
#include "projectiles/launch.h"

namespace mobtick {
namespace {

struct Throwable {
  ItemType item;
  EntityType entity;
  Aim aim;
  SoundType sound;
};

constexpr std::array<Throwable, 7> kThrowables{{
    {"snowball"_item, "snowball"_entity, {1.5F}, "entity.snowball.throw"_sound},
    {"egg"_item, "egg"_entity, {1.5F}, "entity.egg.throw"_sound},
    {"blue_egg"_item, "egg"_entity, {1.5F}, "entity.egg.throw"_sound},
    {"brown_egg"_item, "egg"_entity, {1.5F}, "entity.egg.throw"_sound},
    {"ender_pearl"_item, "ender_pearl"_entity, {1.5F}, "entity.ender_pearl.throw"_sound},
    {"splash_potion"_item, "splash_potion"_entity, {0.5F, 1, 20}, "entity.splash_potion.throw"_sound},
    {"experience_bottle"_item,
     "experience_bottle"_entity,
     {0.7F, 1, 20},
     "entity.experience_bottle.throw"_sound},
}};

void start_cooldown(const Agent& player, ItemType item) {
  if (const int ticks = info_of(item).cooldown_ticks; ticks > 0) {
    player.self.belongings().start_cooldown(item, player.arena.now + ticks);
  }
}

void throw_item(const Agent& player, Hand hand, const Throwable& throwable) {
  Spawn thrown = launched(player.self, throwable.entity, throwable.aim);
  thrown.item = player.in(hand);
  player.arena.then(std::move(thrown));
  player.arena.sound(throwable.sound, player.self.body().pos);
  player.use_up(hand);
  start_cooldown(player, throwable.item);
}

void put_on(const Agent& player, Hand hand, EquipmentSlot slot) {
  ItemStack& worn = player.inventory().worn(slot);
  if (worn.level_of("binding_curse"_enchantment) > 0 && !player.self.is_creative()) {
    player.refuse("change armor", "it has the Curse of Binding");
    return;
  }
  player.take_back(hand, std::exchange(worn, player.in(hand).split(1)));
}

/// In the hands first. Null if there is none.
ItemStack* find_arrows(const Agent& player) {
  const auto are_arrows = [](const ItemStack& stack) {
    return !stack.empty() && has_tag(stack.type, "arrows");
  };
  for (const Hand hand : {Hand::Off, Hand::Main}) {
    if (are_arrows(player.in(hand))) return &player.in(hand);
  }
  auto& slots = player.inventory().slots;
  auto* const found = std::ranges::find_if(slots, are_arrows);
  return found == slots.end() ? nullptr : found;
}

void loose_arrow(const Agent& player, const ItemUse& draw) {
  const float seconds = static_cast<float>(player.arena.now - draw.since) / 20;
  const float pull = std::min((seconds * seconds + seconds * 2) / 3, 1.0F);
  ItemStack* quiver = find_arrows(player);
  if (pull < 0.1 || (quiver == nullptr && !player.self.is_creative())) {
    player.refuse("shoot", pull < 0.1 ? "the bow is hardly drawn" : "they have no arrows");
    return;
  }
  const ItemStack& bow = player.in(draw.hand);
  const ItemStack arrows = quiver != nullptr ? *quiver : ItemStack{"arrow"_item, 1};
  const bool endless =
      player.self.is_creative() || (arrows.is("arrow"_item) && bow.level_of("infinity"_enchantment) > 0);
  Spawn shot = launched(
      player.self, arrows.is("spectral_arrow"_item) ? "spectral_arrow"_entity : "arrow"_entity, {pull * 3});
  shot.item = arrows;
  shot.weapon = bow;
  shot.critical = pull == 1;
  shot.collectable = !endless;
  player.arena.then(std::move(shot));
  player.arena.sound("entity.arrow.shoot"_sound, player.self.body().pos);
  if (!endless) quiver->split(1);
  wear_out(player.arena, player.self, slot_of(draw.hand), 1);
}

/// Why the player cannot start to use an item that takes time; empty if they can.
std::string_view obstacle_to_using(const Agent& player, ItemType item) {
  const bool creative = player.self.is_creative();
  if (item == "bow"_item) return creative || find_arrows(player) != nullptr ? "" : "they have no arrows";
  if (const Consumable* meal = consumable_of(item)) {
    return meal->needs_hunger && !creative && player.state.hunger.food >= Hunger::kFull
               ? "they are not hungry"
               : "";
  }
  return item == "shield"_item ? "" : "no use of it is simulated";
}

void consume(const Agent& player, Hand hand, const Consumable& meal) {
  constexpr double kChorusRange = 8;
  Arena& arena = player.arena;
  const Creature self = player.self;
  const ItemType eaten = player.in(hand).type;
  const std::optional<PotionType> potion = player.in(hand).potion;
  player.use_up(hand, meal.remainder);
  start_cooldown(player, eaten);
  arena.events.consumed.push_back({player.who(), eaten, 1});
  arena.sound(meal.drink ? "entity.generic.drink"_sound : "entity.player.burp"_sound, self.body().pos);

  player.state.hunger.eat(meal.nutrition, meal.saturation);
  if (meal.cures_all || meal.cures) remove_effect(self, meal.cures_all ? std::nullopt : meal.cures);
  for (const ChanceEffect& maybe : meal.effects) {
    if (self.random().chance(maybe.chance)) add_effect(self, maybe.effect);
  }
  if (potion) give_potion(arena, self, *potion, {});
  if (meal.teleports) arena.then(TeleportRandomly{self.handle(), kChorusRange});
}

}  // namespace

void act(const Agent& player, const UseItem& use) {
  const ItemType item = player.in(use.hand).type;
  const std::string deed =
      fmt::format("use {}", player.in(use.hand).empty() ? "an empty hand" : name_of(item));
  if (!player.is_able_to(deed)) return;
  Belongings& belongings = player.self.belongings();
  if (belongings.use || belongings.is_cooling(item, player.arena.now)) {
    player.refuse(deed, belongings.use ? "they are still using an item" : "it is cooling down");
    return;
  }
  const ItemInfo& info = info_of(item);
  if (const auto* throwable = std::ranges::find(kThrowables, item, &Throwable::item);
      throwable != kThrowables.end()) {
    throw_item(player, use.hand, *throwable);
  } else if (info.slot && info.swappable) {
    put_on(player, use.hand, *info.slot);
  } else if (const std::string_view obstacle = obstacle_to_using(player, item); !obstacle.empty()) {
    player.refuse(deed, obstacle);
  } else {
    belongings.use = ItemUse{use.hand, item, player.arena.now};
  }
}

void act(const Agent& player, const ReleaseItem& /*release*/) {
  const std::optional<ItemUse> use = std::exchange(player.self.belongings().use, std::nullopt);
  if (use && use->item == "bow"_item) loose_arrow(player, *use);
}

void keep_using_item(const Agent& player) {
  std::optional<ItemUse>& use = player.self.belongings().use;
  const Consumable* meal = use ? consumable_of(use->item) : nullptr;
  if (meal == nullptr || player.arena.now - use->since < meal->ticks) return;
  consume(player, std::exchange(use, std::nullopt)->hand, *meal);
  player.note_inventory();
}

void attack(const Agent& player, Creature target) {
  if (!player.is_able_to("attack")) return;
  if (player.self.owned().use) {
    player.refuse("attack", "they are using an item");
    return;
  }
  PlayerState& state = player.state;
  const Swing swing{state.attack_charge(player.self, player.arena.now), state.motion.sprinting};
  state.swung_at = player.arena.now;  // A miss costs the charge too.
  if (!can_strike(player.arena, player.self, target, player.lag_in_reach())) return;
  const Body& body = player.self.body();
  if (state.steering) state.steering->catch_up(body);
  const Vec3 slowed = slowed_by_shove(body.velocity);
  const Landing landing = strike(player.arena, player.self, target, swing);
  if (landing.landed) state.hunger.tire(player.self, 0.1F);
  if (landing.ends_sprint) state.motion.sprinting = false;
  // A client slows itself, so that is no push.
  if (state.steering && body.velocity == slowed) state.steering->velocity = slowed;
}

}  // namespace mobtick
