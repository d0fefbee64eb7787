// All that can be said of a new entity. Velocities are in blocks a tick. Angles are in degrees: yaw 0 faces
// +z, yaw 90 faces -x, and pitch 90 faces down.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mobtick/game.h"
#include "mobtick/geometry.h"
#include "mobtick/handle.h"
#include "mobtick/tree.h"

#pragma GCC visibility push(default)
namespace mobtick {

/// An item with this age never despawns or merges.
inline constexpr int kAgeless = -32768;
/// An item with this pickup delay is never picked up and never merges.
inline constexpr int kNeverPickedUp = 32767;

struct Spawn {
  EntityType type{};
  Vec3 pos;  ///< The centre of the feet.
  Vec3 velocity;
  float yaw = 0;
  float pitch = 0;
  bool on_ground = false;
  bool no_gravity = false;
  bool invulnerable = false;
  /// Keeps the entity exactly as given: it does not move or think, and is reported as not simulated.
  bool frozen = false;
  std::optional<Uuid> uuid;     ///< Drawn from the seed if absent.
  std::optional<float> health;  ///< Full if absent.
  int fire_ticks = 0;           ///< How long a living thing or an arrow goes on burning.
  /// What it carries, as a chest minecart or a donkey does. For a player, slots 0 to 8 are the hotbar and 9
  /// to 35 the rest of the inventory.
  std::vector<StoredStack> contents;

  // Items. Other kinds that are or show a stack, such as thrown potions, arrows and item frames, keep `item`.
  ItemStack item;
  /// Ticks so far: towards despawning for items, orbs and stuck arrows; of a block's fall. A baby grows up
  /// when a negative age reaches 0, and an adult can breed again when a positive one does.
  int age = 0;
  int pickup_delay = 0;
  std::optional<Uuid> owner;  ///< The only player who may pick an item up, or the one who has tamed a mob.

  // Living things.
  bool ai = true;  ///< Without it a mob is a body with no mind, which still falls and is pushed.
  bool flying = false;
  bool baby = false;     ///< Half the size.
  bool charged = false;  ///< As a creeper is by lightning.
  float scale = 1;       ///< Multiplies the width and height. It is also a slime's or magma cube's size.
  std::vector<Effect> effects;
  Equipment equipment;  ///< A player's main hand is slot 0 of the hotbar.
  std::vector<BaseValue> attributes;
  std::vector<Modifier> modifiers;

  // Mobs.
  std::string kind;  ///< From the bestiary. It stands in for `type`.
  bool usual_equipment =
      true;  ///< Whether its kind fills the slots that are empty, as with a skeleton's bow.
  bool sitting = false;

  // Players.
  GameMode game_mode = GameMode::Survival;
  int food = 20;
  float saturation = 5;
  int experience = 0;  ///< In points. Also an orb's value, which is then at least 1.
  int orbs = 1;        ///< How many of that value have merged into an orb.

  // Projectiles, TNT and falling blocks.
  Handle source;             ///< Who shot, threw or lit it. Also a mob's parent.
  ItemStack weapon;          ///< The bow that shot an arrow, for its enchantments.
  bool critical = false;     ///< Of an arrow.
  bool collectable = false;  ///< Whether a player can pick up the arrow once it is stuck.
  bool stuck = false;        ///< An arrow that is already in a block.
  int fuse = 80;             ///< Ticks until TNT explodes.
  BlockState block = kAir;   ///< Of a falling block; sand if left as air.

  /// A player is always a viewer, and what the rules spawn is always passing.
  Presence presence = Presence::Lasting;

  /// What its type's width and height are multiplied by, apart from any "scale" attribute.
  float size_factor() const { return baby ? scale / 2 : scale; }
};

}  // namespace mobtick
#pragma GCC visibility pop
