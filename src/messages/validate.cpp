#include "messages/validate.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/cells.h"
#include "core/fail.h"
#include "data/blocks.h"
#include "data/entity_types.h"
#include "data/host_states.h"
#include "data/items.h"
#include "mobtick/commands.h"

namespace mobtick {
namespace {

constexpr double kLargestAngle = 1e9;

void require_between(double value, double least, double most, std::string_view what) {
  if (!std::isfinite(value)) fail("{} must be a finite number, not {}", what, value);
  if (value < least || value > most) fail("{} must be from {} to {}, not {}", what, least, most, value);
}

void require_within(double value, double size, std::string_view what) {
  require_between(value, -size, size, what);
}

void require_within(const Vec3& vector, double size, std::string_view what) {
  for (const double component : {vector.x, vector.y, vector.z}) require_within(component, size, what);
}

template <class Id>
void require_known(Id id, const Registry& registry) {
  if (index_of(id) >= registry.names.size()) fail("there is no {} number {}", registry.noun, index_of(id));
}

void validate_stack(const ItemStack& stack) {
  if (stack.count == 0) return;
  require_known(stack.type, kItemRegistry);
  const int most = stack.components.empty() ? info_of(stack.type).max_stack : limits::kStack;
  if (stack.count < 0 || stack.count > most) {
    fail("a stack of {} holds from 1 to {}, not {}", name_of(stack.type), most, stack.count);
  }
  if (stack.potion) require_known(*stack.potion, kPotionRegistry);
  // An item's own data may give it more durability than its type has.
  const int durability =
      stack.components.empty() ? std::max(info_of(stack.type).durability - 1, 0) : INT16_MAX;
  if (stack.damage < 0 || stack.damage > durability) {
    fail("the damage of {} must be from 0 to {}, not {}", name_of(stack.type), durability, stack.damage);
  }
  for (const Enchantment& enchantment : stack.enchantments) {
    if (std::ranges::count(stack.enchantments, enchantment.type, &Enchantment::type) > 1) {
      fail("a stack of {} has the same enchantment twice", name_of(stack.type));
    }
    require_known(enchantment.type, kEnchantmentRegistry);
    require_between(enchantment.level, 1, limits::kEnchantmentLevel, "an enchantment's level");
  }
}

void validate_corner(const BlockPos& corner) {
  require_between(corner.x, -limits::kCoordinate, limits::kCoordinate - 1, "a block's x");
  require_between(corner.y, limits::kLowestBlock, limits::kHighestBlock, "a block's y");
  require_between(corner.z, -limits::kCoordinate, limits::kCoordinate - 1, "a block's z");
}

template <class Enum>
void require_up_to(Enum value, Enum last, std::string_view what) {
  if (value > last) fail("there is no {} number {}", what, index_of(value));
}

/// Only its world can tell whether a host's exists.
void validate_block(BlockState block) {
  if (index_of(block) >= block_state_count() && !is_hosts(block))
    fail("there is no block state number {}", index_of(block));
}

void check(const Effect& effect) {
  require_known(effect.type, kEffectRegistry);
  require_between(effect.level, 1, limits::kEffectLevel, "an effect's level");
  if (effect.duration != kEndless)
    require_between(effect.duration, 1, limits::kDuration, "an effect's duration");
}

void check(const BaseValue& base) {
  require_known(base.attribute, kAttributeRegistry);
  require_within(base.value, limits::kModifierAmount, "an attribute's base value");
}

void check(const Modifier& modifier) {
  require_known(modifier.attribute, kAttributeRegistry);
  require_between(static_cast<double>(modifier.id.size()), 1, limits::kModifierId,
                  "the length of a modifier's id");
  require_within(modifier.amount, limits::kModifierAmount, "a modifier's amount");
  require_up_to(modifier.operation, Operation::AddMultipliedTotal, "operation");
}

void require_own_slots(const std::vector<StoredStack>& contents, int slots, std::set<int> taken = {}) {
  for (const StoredStack& stored : contents) {
    require_between(stored.slot, 0, slots - 1, "a slot");
    if (!stored.stack.empty() && !taken.insert(stored.slot).second)
      fail("slot {} is filled twice", stored.slot);
  }
}

void check_living(const Spawn& spawn) {
  for (const ItemStack& worn : spawn.equipment) validate_stack(worn);
  for (const Effect& effect : spawn.effects) check(effect);
  for (const BaseValue& base : spawn.attributes) check(base);
  if (spawn.modifiers.size() > limits::kModifiers)
    fail("an entity can have at most {} modifiers", limits::kModifiers);
  for (const Modifier& modifier : spawn.modifiers) check(modifier);
  require_up_to(spawn.game_mode, GameMode::Spectator, "game mode");
  require_between(spawn.food, 0, 20, "food");
  require_between(spawn.saturation, 0, 20, "saturation");
  if (spawn.type != "player"_entity || spawn.frozen) return;
  constexpr int kCarriedSlots = 36;
  const bool holds = !spawn.equipment[index_of(EquipmentSlot::MainHand)].empty();
  require_own_slots(spawn.contents, kCarriedSlots, holds ? std::set{0} : std::set<int>{});
}

void check(const Spawn& spawn) { validate(spawn); }

void check(const Fill& fill) {
  validate_corner(fill.from);
  validate_corner(fill.to);
  validate_block(fill.block);
}

void check(const SetSection& set) {
  constexpr int kReach = limits::kCoordinate / 16;
  constexpr int kLowest = limits::kLowestBlock / 16;
  constexpr int kHighest = limits::kHighestBlock / 16;
  require_between(set.section.x, -kReach, kReach - 1, "a section's x");
  require_between(set.section.y, kLowest, kHighest, "a section's y");
  require_between(set.section.z, -kReach, kReach - 1, "a section's z");
  if (set.blocks.size() != 1 && set.blocks.size() != std::tuple_size_v<ChunkBlocks>)
    fail("a section takes 4096 blocks, or 1 for all of them, not {}", set.blocks.size());
  const std::size_t states = block_state_count();
  for (const BlockState block : set.blocks) {
    if (index_of(block) >= states) validate_block(block);
  }
}

void check(const ReplaceBlock& replace) {
  validate_corner(replace.pos);
  validate_block(replace.from);
  validate_block(replace.to);
}

void check(const SetContents& set) {
  constexpr int kLargestContainer = 27;
  validate_corner(set.pos);
  require_own_slots(set.contents, kLargestContainer);
  for (const StoredStack& stored : set.contents) validate_stack(stored.stack);
}

void check(const Explode& explode) {
  validate_point(explode.pos, "a position");
  require_between(explode.power, 0, limits::kExplosionPower, "an explosion's power");
  require_up_to(explode.blocks, BlockDamage::SomeDrop, "kind of block damage");
}

void check(const Knockback& knockback) {
  require_between(knockback.strength, 0, limits::kSpeed, "a knockback's strength");
  const Vec3 direction{knockback.direction_x, 0, knockback.direction_z};
  validate_point(direction, "a knockback's direction");
  if (direction.length_squared() == 0) fail("a knockback's direction cannot be zero");
}

void check(const Damage& damage) {
  require_between(damage.amount, 0, limits::kDamage, "an amount of damage");
  require_known(damage.type, kDamageTypeRegistry);
}

void check(const Attack& attack) {
  if (attack.entity && attack.entity == attack.target) fail("an entity cannot attack itself");
}

void check(const Remember& remember) {
  if (!remember.value) return;
  const MemoryValue& value = *remember.value;
  constexpr auto kLargest = static_cast<double>(limits::kMemoryWhole);
  if (const auto* whole = std::get_if<std::int64_t>(&value))
    require_within(static_cast<double>(*whole), kLargest, "a whole number in memory");
  if (const auto* number = std::get_if<double>(&value))
    require_within(*number, kLargest, "a number in memory");
  if (const auto* pos = std::get_if<Vec3>(&value)) validate_point(*pos, "a position");
}

void check(const Breed& breed) {
  if (breed.entity && breed.entity == breed.target) fail("a mob cannot breed with itself");
}

void check(const SetCrowdTiers& set) {
  if (set.tiers.throttled < 0 || set.tiers.idle < 0) fail("the crowd's thresholds cannot be negative");
}

void check(const RemoveEffect& remove) {
  if (remove.type) require_known(*remove.type, kEffectRegistry);
}

void check(const Equip& equip) {
  require_up_to(equip.slot, EquipmentSlot::Feet, "equipment slot");
  validate_stack(equip.stack);
}

void check(const Input& input) {
  if (input.yaw) require_within(*input.yaw, kLargestAngle, "a yaw");
  if (input.pitch) require_within(*input.pitch, 90, "a pitch");
}

void check(const UseBlock& use) {
  validate_corner(use.pos);
  require_up_to(use.hand, Hand::Off, "hand");
  if (use.face.corner().length_squared() != 1) fail("a face must be one step along one axis");
}

bool takes_button(ClickMode mode, int button) {
  constexpr int kOffHand = 40;
  if (mode == ClickMode::Swap) return (button >= 0 && button <= 8) || button == kOffHand;
  if (mode == ClickMode::QuickCraft) return button >= 0 && button <= 10 && button % 4 != 3;
  return mode == ClickMode::Clone ? button == 2 : button == 0 || button == 1;
}

void check(const Click& click) {
  constexpr int kLastSlot = 89;  // Of a double chest's screen.
  require_up_to(click.mode, ClickMode::PickupAll, "click mode");
  if (click.slot != kOutsideScreen) require_between(click.slot, 0, kLastSlot, "a slot");
  if (!takes_button(click.mode, click.button)) fail("this kind of click has no button {}", click.button);
}

void check(const Area& area) {
  const CellRange columns{{area.min_x, 0, area.min_z}, {area.max_x, 0, area.max_z}};
  validate_corner(columns.min);
  validate_corner(columns.max);
  if (area.min_x > area.max_x || area.min_z > area.max_z) fail("an area's least corner must come first");
  if (columns.coarser(4).volume() > limits::kUnloadedChunks)
    fail("the area covers over {} chunks, which is the limit", limits::kUnloadedChunks);
}

void check(const SetLoaded& set) { check(set.area); }
void check(const DropChunks& drop) { check(drop.area); }

void check(const Power& power) { validate_corner(power.pos); }
void check(const Toggle& toggle) { validate_corner(toggle.pos); }
void check(const TakeIds& take) { require_between(take.count, 0, INT32_MAX, "a number of ids"); }
void check(const Lightning& lightning) { validate_point(lightning.pos, "a position"); }
void check(const Teleport& teleport) { validate_point(teleport.pos, "a position"); }
void check(const TeleportRandomly& teleport) { require_between(teleport.range, 0, 64, "a teleport's range"); }
void check(const Heal& heal) { require_between(heal.amount, 0, limits::kDamage, "an amount of healing"); }
void check(const Ignite& ignite) { require_between(ignite.ticks, 0, limits::kDuration, "ticks of fire"); }
void check(const AddEffect& add) { check(add.effect); }
void check(const SetAttribute& set) { check(set.base); }
void check(const AddModifier& add) { check(add.modifier); }
void check(const RemoveModifier& remove) { require_known(remove.attribute, kAttributeRegistry); }
void check(const SelectSlot& select) { require_between(select.slot, 0, 8, "a slot of the hotbar"); }
void check(const UseItem& use) { require_up_to(use.hand, Hand::Off, "hand"); }
void check(const Interact& use) { require_up_to(use.hand, Hand::Off, "hand"); }
void check(const BreakBlock& dig) { validate_corner(dig.pos); }
void check(const Give& give) { validate_stack(give.stack); }
void check(const GiveExperience& give) { require_between(give.points, 0, limits::kExperience, "experience"); }
void check(const SetGameMode& set) { require_up_to(set.mode, GameMode::Spectator, "game mode"); }

void check(const Move& move) {
  if (move.pos) validate_point(*move.pos, "a position");
  require_within(move.yaw.value_or(0), kLargestAngle, "a yaw");
  require_within(move.pitch.value_or(0), kLargestAngle, "a pitch");
}

void check(const Dig& dig) {
  validate_corner(dig.pos);
  require_up_to(dig.stage, DigStage::Finish, "stage of digging");
}

void check(const SetSlot& set) {
  constexpr int kOffHandSlot = 45;
  if (set.slot) require_between(*set.slot, 1, kOffHandSlot, "a slot");
  validate_stack(set.stack);
}

void check(const SetGameRules& set) {
  if (set.rules.max_entity_cramming < 0) fail("max_entity_cramming cannot be negative");
}

void check(const TeleportToPath& teleport) {
  if (teleport.pos) validate_in_chunk(*teleport.pos);
}

template <class Type, class... Types>
concept OneOf = (std::same_as<Type, Types> || ...);

/// These have no values that could be wrong.
void check(
    const OneOf<Remove, Charge, SetDormant, SwapHands, DropItem, ReleaseItem, CloseScreen, Respawn, Shrink,
                Grow, TeleportByChunks, Steer, SetFlying, Glide, LogOff, LogOn, SetTime> auto& /*command*/) {}

}  // namespace

void validate_point(const Vec3& point, std::string_view what) {
  require_within(point, limits::kCoordinate, what);
}

void validate_in_chunk(const Vec3& pos) {
  for (const double part : {pos.x, pos.y, pos.z}) {
    if (part >= 0 && part < 16) continue;
    fail("a position inside a chunk must be from 0 to below 16 on each axis, not [{}, {}, {}]", pos.x, pos.y,
         pos.z);
  }
}

void validate(const Spawn& spawn) {
  require_up_to(spawn.presence, Presence::Viewer, "presence");
  require_known(spawn.type, kEntityTypeRegistry);
  validate_point(spawn.pos, "a position");
  require_within(spawn.velocity, limits::kSpeed, "a velocity");
  require_within(spawn.yaw, kLargestAngle, "a yaw");
  require_within(spawn.pitch, kLargestAngle, "a pitch");
  require_between(spawn.scale, 1.0 / 16, limits::kScale, "a scale");
  if (spawn.health) require_between(*spawn.health, 0, limits::kHealth, "health");
  require_between(spawn.age, kAgeless, INT16_MAX, "an age");
  require_between(spawn.pickup_delay, 0, kNeverPickedUp, "a pickup delay");
  if (spawn.type == "item"_entity && (spawn.item.count == 0 || spawn.item.type == ItemType{})) {
    fail("an item entity needs an item other than air, and a count of at least 1");
  }
  validate_stack(spawn.item);
  validate_stack(spawn.weapon);
  for (const StoredStack& stored : spawn.contents) validate_stack(stored.stack);
  require_between(spawn.fire_ticks, 0, limits::kDuration, "ticks of fire");
  require_between(spawn.experience, 0, limits::kExperience, "experience");
  require_between(spawn.orbs, 1, limits::kExperience, "a number of merged orbs");
  require_between(spawn.fuse, 0, limits::kDuration, "a fuse");
  validate_block(spawn.block);
  if (is_hosts(spawn.block)) fail("a host's block cannot fall");
  check_living(spawn);
}

void validate(const Command& command) {
  std::visit([](const auto& which) { check(which); }, command);
}

std::int64_t volume_of(const Fill& fill) {
  const double volume = CellRange::between(fill.from, fill.to).volume();
  return volume < 0x1p63 ? static_cast<std::int64_t>(volume) : INT64_MAX;
}

}  // namespace mobtick
