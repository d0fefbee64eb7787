// The C forms of the values that many calls share, and proof that both languages number things alike.
#pragma once

#include <limits>
#include <type_traits>

#include "c/fields.h"
#include "mobtick.h"
#include "mobtick/simulation.h"

namespace mobtick::c {

MOBTICK_FIELDS(Uuid, high, low);
MOBTICK_FIELDS(Vec3, x, y, z);
MOBTICK_FIELDS(BlockPos, x, y, z);
MOBTICK_FIELDS(ChunkOffset, x, y, z);
MOBTICK_FIELDS(Box, min, max);
MOBTICK_FIELDS(Area, min_x, min_z, max_x, max_z);
MOBTICK_FIELDS(Enchantment, type, level);
MOBTICK_FIELDS(ItemStack, type, count, enchantments, components, damage, potion, unbreakable);
MOBTICK_FIELDS(StoredStack, slot, stack);
MOBTICK_FIELDS(Effect, type, level, duration);
MOBTICK_FIELDS(Modifier, attribute, id, amount, operation);
MOBTICK_FIELDS(BaseValue, attribute, value);
MOBTICK_FIELDS(GameRules, max_entity_cramming, natural_health_regeneration, keep_inventory, spawn_mobs);
MOBTICK_FIELDS(CrowdTiers, throttled, idle);
MOBTICK_FIELDS(Keys, forward, jump, sprint, sneak);
MOBTICK_FIELDS(Fill, from, to, block, join);
MOBTICK_FIELDS(SetSection, section, blocks);
MOBTICK_FIELDS(Damage, entity, amount, type, attacker);
MOBTICK_FIELDS(Spawn, type, pos, velocity, yaw, pitch, on_ground, no_gravity, invulnerable, frozen, uuid,
               health, fire_ticks, contents, item, age, pickup_delay, owner, ai, flying, baby, charged, scale,
               effects, equipment, attributes, modifiers, kind, usual_equipment, sitting, game_mode, food,
               saturation, experience, orbs, source, weapon, critical, collectable, stuck, fuse, block,
               presence);

/// The greatest number to let through. The engine checks the enums that have none of their own here.
template <class Enum>
constexpr auto kLast = static_cast<Enum>(std::numeric_limits<std::underlying_type_t<Enum>>::max());
template <>
inline constexpr Terrain kLast<Terrain> = Terrain::Fractal;
template <>
inline constexpr Rules kLast<Rules> = Rules::V1_21_11;
template <>
inline constexpr Difficulty kLast<Difficulty> = Difficulty::Hard;
template <>
inline constexpr CrowdPush kLast<CrowdPush> = CrowdPush::Pairs;

/// Both lists count up from 0, so a value that is put into only one of them moves its last.
constexpr bool same(int c, auto cpp) { return c == static_cast<int>(cpp); }
static_assert(same(MOBTICK_TERRAIN_FRACTAL, Terrain::Fractal));
static_assert(same(MOBTICK_RULES_1_21_11, Rules::V1_21_11));
static_assert(same(MOBTICK_HARD, Difficulty::Hard));
static_assert(same(MOBTICK_PUSH_PAIRS, CrowdPush::Pairs));
static_assert(same(MOBTICK_SLOT_FEET, EquipmentSlot::Feet));
static_assert(same(MOBTICK_HAND_OFF, Hand::Off));
static_assert(same(MOBTICK_ADD_MULTIPLIED_TOTAL, Operation::AddMultipliedTotal));
static_assert(same(MOBTICK_SPECTATOR, GameMode::Spectator));
static_assert(same(MOBTICK_SLEEPING, Pose::Sleeping));
static_assert(same(MOBTICK_VIEWER, Presence::Viewer));
static_assert(same(MOBTICK_BLOCKS_SOME_DROP, BlockDamage::SomeDrop));
static_assert(same(MOBTICK_DIG_FINISH, DigStage::Finish));
static_assert(same(MOBTICK_CLICK_PICKUP_ALL, ClickMode::PickupAll));
static_assert(same(MOBTICK_REMOVAL_SPENT, RemovalCause::Spent));
static_assert(same(MOBTICK_VALUE_ENTITY, std::variant_size_v<MemoryValue>));
static_assert(same(MOBTICK_CLAIM_TARGET, kClaimTarget));
static_assert(same(MOBTICK_ENDLESS, kEndless) && same(MOBTICK_OUTSIDE_SCREEN, kOutsideScreen));
static_assert(same(MOBTICK_AGELESS, kAgeless) && same(MOBTICK_NEVER_PICKED_UP, kNeverPickedUp));

/// What an init function leaves in `ready`. The size tells a struct from another version's header.
template <class C>
constexpr std::uint32_t kReady = 0x6d740000 + sizeof(C);

}  // namespace mobtick::c
