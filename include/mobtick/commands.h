// What a host can ask of a simulation.
//
// A command that is malformed, or meant for another kind of entity, throws InputError. One that the game
// would merely not allow just then, such as a blow at something out of reach, does nothing and says why in
// Events::refusals.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "mobtick/limits.h"
#include "mobtick/memory.h"
#include "mobtick/player_commands.h"
#include "mobtick/spawn.h"

#pragma GCC visibility push(default)
namespace mobtick {

// The world.

/// Block columns from one corner to the other, inclusive.
struct Area {
  int min_x = 0;
  int min_z = 0;
  int max_x = 0;
  int max_z = 0;
};

/// Sets every block from one corner to the other, inclusive. The corners may come in any order.
struct Fill {
  BlockPos from;
  BlockPos to;
  BlockState block = kAir;
  /// Whether fences, walls and panes join up with their neighbours instead of keeping `block`'s sides.
  bool join = true;
};

/// Replaces 16³ blocks of an ordinary world, as a host does when it loads them. If the world lacks their
/// chunk, it gains it, with air elsewhere. Nothing flows, falls or joins up, and only the machines that come
/// or go make events.
struct SetSection {
  BlockPos section;  ///< In sections: its lowest block is at 16 times this.
  /// 4,096 in the order of index_in_chunk(), or one for all of them.
  std::vector<BlockState> blocks;
};

/// Does nothing unless the block at `pos` is still `from`.
struct ReplaceBlock {
  BlockPos pos;
  BlockState from = kAir;
  BlockState to = kAir;
};

/// Replaces what the container at `pos` holds.
struct SetContents {
  BlockPos pos;
  std::vector<StoredStack> contents;
};

enum class BlockDamage : std::uint8_t {
  None,
  AllDrop,   ///< As by TNT.
  SomeDrop,  ///< As by a creeper: each with a chance of 1 in the power.
};

struct Explode {
  Vec3 pos;
  float power = 4;
  BlockDamage blocks = BlockDamage::AllDrop;
  Handle source;                ///< Who is to blame, if anyone.
  bool hurts = true;            ///< Otherwise it only pushes, as a gust does.
  bool uses_up_source = false;  ///< Removes the source unhurt, as a creeper's own blast does.
};

/// Strikes whatever is within 3 blocks, and sets fire to the ground.
struct Lightning {
  Vec3 pos;
};

struct GameRules {
  int max_entity_cramming = 24;
  bool natural_health_regeneration = true;
  bool keep_inventory = false;
  bool spawn_mobs = false;  ///< Mobs appear near players by themselves, and those go again when far from all.
};

struct SetGameRules {
  GameRules rules;
};

/// Of day, in ticks: 6000 is noon and 18000 midnight.
struct SetTime {
  std::int64_t time = 0;
};

// Machines. A command stands in for the circuit that would drive one.

inline constexpr int kTicksToFire = 4;

/// Holds a block powered, or lets go of it. A dropper or dispenser fires 4 ticks after it gains power, a
/// hopper is locked while it has it, a trapdoor, door or gate is open, and TNT is lit.
struct Power {
  BlockPos pos;
  bool on = true;
};

/// Swings a trapdoor, door or gate. Any other machine gets the opposite power.
struct Toggle {
  BlockPos pos;
};

/// Moves the id counter on, as entities that spawn out of sight do.
struct TakeIds {
  int count = 1;
};

/// For the chunks that touch the area. Unloading stops their machines and fluids, and puts away all entities
/// but players that are or come there. Loading brings those back as newcomers, with new handles and ids.
struct SetLoaded {
  Area area;
  bool loaded = true;
};

/// Frees the blocks of the chunks that touch the area, which become walls again. It is for a world that is
/// not generated, and no player may be in them. Their other entities are put away, and wait for SetSection
/// and then SetLoaded. What their containers hold waits for the same containers.
struct DropChunks {
  Area area;
};

// Any entity.

/// Within its space. It keeps its velocity, but any fall starts afresh.
struct Teleport {
  Handle entity;
  Vec3 pos;
};

struct Remove {
  Handle entity;
};

// Through the chunk tree. The entity keeps its handle, id, belongings and health, and takes its velocity
// along in the blocks of its new level. These act between ticks: one that a hook or a mind asks for waits for
// the tick's end.

/// Into the block at its feet.
struct Shrink {
  Handle entity;
};

/// Out to the chunk round its own.
struct Grow {
  Handle entity;
};

struct TeleportToPath {
  Handle entity;
  Path path;
  std::optional<Vec3> pos;  ///< From 0 up to 16 on each axis. If absent, as it was in its old chunk.
};

/// Along its level, to the same position in another chunk.
struct TeleportByChunks {
  Handle entity;
  ChunkOffset offset;
};

// Living things.

/// To a random dry spot on the ground within `range` on each axis, as a chorus fruit does. It gives up after
/// 16 tries.
struct TeleportRandomly {
  Handle entity;
  double range = 8;  ///< At most 64.
};

/// The game's knockback.
struct Knockback {
  Handle entity;
  double strength = 0;
  double direction_x = 0;  ///< Where the victim is sent; any length but zero.
  double direction_z = 0;
};

/// Goes through difficulty, shield, cooldown, armor, effects, enchantments and absorption.
struct Damage {
  Handle entity;
  float amount = 0;
  DamageType type = parse_damage_type("generic");
  Handle attacker;  ///< May be empty.
};

struct Heal {
  Handle entity;
  float amount = 0;
};

/// A blow with what is in the main hand. The target must be within reach.
struct Attack {
  Handle entity;
  Handle target;
};

/// Makes it burn for at least so long; 0 puts it out.
struct Ignite {
  Handle entity;
  int ticks = 0;
};

/// Gives it the charge that lightning gives a creeper.
struct Charge {
  Handle entity;
};

/// A stronger effect hides a weaker one, which comes back if it lasts longer. Instant effects act on each
/// tick of their duration.
struct AddEffect {
  Handle entity;
  Effect effect;
};

struct RemoveEffect {
  Handle entity;
  std::optional<EffectType> type;  ///< All of them if absent.
};

struct SetAttribute {
  Handle entity;
  BaseValue base;
};

/// Replaces any that the attribute has with the same id.
struct AddModifier {
  Handle entity;
  Modifier modifier;
};

struct RemoveModifier {
  Handle entity;
  Attribute attribute{};
  std::string id;
};

/// Replaces what is in the slot.
struct Equip {
  Handle entity;
  EquipmentSlot slot{};
  ItemStack stack;
};

// Mobs.

/// Sets a key in its memory, or erases it if there is no value. The value must be of the key's type.
struct Remember {
  Handle entity;
  std::string key;
  std::optional<MemoryValue> value;
};

/// A dormant mob does not think and takes no part in crowds. It still falls, and can be hurt.
struct SetDormant {
  Handle entity;
  bool dormant = true;
};

/// Gives a baby to two of one kind that are in love.
struct Breed {
  Handle entity;
  Handle target;
};

/// The numbers of mobs in one cell from which they think less often, and not at all. 0 turns a tier off.
struct CrowdTiers {
  int throttled = 8;
  int idle = 24;
};

struct SetCrowdTiers {
  CrowdTiers tiers;
};

using Command =
    std::variant<Spawn, Fill, ReplaceBlock, SetContents, Explode, Lightning, Power, Toggle, TakeIds,
                 SetLoaded, Teleport, Remove, TeleportRandomly, Knockback, Damage, Heal, Attack, Ignite,
                 Charge, AddEffect, RemoveEffect, SetAttribute, AddModifier, RemoveModifier, Equip, Remember,
                 SetDormant, Breed, SetCrowdTiers, Input, Interact, SelectSlot, SwapHands, DropItem, UseItem,
                 ReleaseItem, UseBlock, BreakBlock, Click, CloseScreen, Give, GiveExperience, SetGameMode,
                 Respawn, Shrink, Grow, TeleportToPath, TeleportByChunks, Steer, Move, SetFlying, Glide, Dig,
                 SetSlot, LogOff, LogOn, SetGameRules, SetTime, SetSection, DropChunks>;

/// Throws InputError if the command is wrong whatever the simulation's state: a number that is not finite
/// or is past a limit, or a stack larger than its item allows.
void validate(const Command& command);
void validate(const Spawn& spawn);

/// The number of blocks that a valid fill covers.
std::int64_t volume_of(const Fill& fill);

}  // namespace mobtick
#pragma GCC visibility pop
