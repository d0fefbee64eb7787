// What a host can ask of a simulation. Each command is the C++ one of the same name.
#pragma once

#include "mobtick/c/spawn.h"
#include "mobtick/c/world.h"

/// Each names the member of mobtick_command::as that holds the command's fields.
typedef int32_t mobtick_command_type;
enum {
  MOBTICK_COMMAND_SPAWN,
  MOBTICK_COMMAND_FILL,
  MOBTICK_COMMAND_SET_SECTION,
  MOBTICK_COMMAND_REPLACE_BLOCK,
  MOBTICK_COMMAND_SET_CONTENTS,
  MOBTICK_COMMAND_EXPLODE,
  MOBTICK_COMMAND_LIGHTNING,
  MOBTICK_COMMAND_SET_GAME_RULES,
  MOBTICK_COMMAND_SET_TIME,
  MOBTICK_COMMAND_SET_CROWD_TIERS,
  MOBTICK_COMMAND_POWER,
  MOBTICK_COMMAND_TOGGLE,
  MOBTICK_COMMAND_TAKE_IDS,
  MOBTICK_COMMAND_SET_LOADED,
  MOBTICK_COMMAND_DROP_CHUNKS,
  MOBTICK_COMMAND_TELEPORT,
  MOBTICK_COMMAND_REMOVE,
  MOBTICK_COMMAND_SHRINK,
  MOBTICK_COMMAND_GROW,
  MOBTICK_COMMAND_TELEPORT_TO_PATH,
  MOBTICK_COMMAND_TELEPORT_BY_CHUNKS,
  MOBTICK_COMMAND_TELEPORT_RANDOMLY,
  MOBTICK_COMMAND_KNOCKBACK,
  MOBTICK_COMMAND_DAMAGE,
  MOBTICK_COMMAND_HEAL,
  MOBTICK_COMMAND_ATTACK,
  MOBTICK_COMMAND_IGNITE,
  MOBTICK_COMMAND_CHARGE,
  MOBTICK_COMMAND_ADD_EFFECT,
  MOBTICK_COMMAND_REMOVE_EFFECT,
  MOBTICK_COMMAND_SET_ATTRIBUTE,
  MOBTICK_COMMAND_ADD_MODIFIER,
  MOBTICK_COMMAND_REMOVE_MODIFIER,
  MOBTICK_COMMAND_EQUIP,
  MOBTICK_COMMAND_REMEMBER,
  MOBTICK_COMMAND_SET_DORMANT,
  MOBTICK_COMMAND_BREED,
  MOBTICK_COMMAND_INPUT,
  MOBTICK_COMMAND_STEER,
  MOBTICK_COMMAND_MOVE,
  MOBTICK_COMMAND_SET_FLYING,
  MOBTICK_COMMAND_GLIDE,
  MOBTICK_COMMAND_SELECT_SLOT,
  MOBTICK_COMMAND_SWAP_HANDS,
  MOBTICK_COMMAND_DROP_ITEM,
  MOBTICK_COMMAND_USE_ITEM,
  MOBTICK_COMMAND_RELEASE_ITEM,
  MOBTICK_COMMAND_USE_BLOCK,
  MOBTICK_COMMAND_INTERACT,
  MOBTICK_COMMAND_BREAK_BLOCK,
  MOBTICK_COMMAND_DIG,
  MOBTICK_COMMAND_CLICK,
  MOBTICK_COMMAND_CLOSE_SCREEN,
  MOBTICK_COMMAND_GIVE,
  MOBTICK_COMMAND_SET_SLOT,
  MOBTICK_COMMAND_GIVE_EXPERIENCE,
  MOBTICK_COMMAND_SET_GAME_MODE,
  MOBTICK_COMMAND_RESPAWN,
  MOBTICK_COMMAND_LOG_OFF,
  MOBTICK_COMMAND_LOG_ON,
  MOBTICK_COMMAND_TYPES  ///< How many there are.
};

/// What a blast does to blocks: nothing, or as TNT does, or as a creeper does.
typedef int32_t mobtick_block_damage;
enum { MOBTICK_BLOCKS_STAY, MOBTICK_BLOCKS_ALL_DROP, MOBTICK_BLOCKS_SOME_DROP };

typedef int32_t mobtick_dig_stage;
enum { MOBTICK_DIG_START, MOBTICK_DIG_ABORT, MOBTICK_DIG_FINISH };

/// The game's click modes, each with what `button` means.
typedef int32_t mobtick_click_mode;
enum {
  MOBTICK_CLICK_PICKUP,       ///< 0 is left and 1 right.
  MOBTICK_CLICK_QUICK_MOVE,   ///< With shift: 0 or 1.
  MOBTICK_CLICK_SWAP,         ///< With a hotbar slot, 0 to 8, or the off hand, 40.
  MOBTICK_CLICK_CLONE,        ///< In creative mode: 2.
  MOBTICK_CLICK_THROW,        ///< 0 for one item and 1 for the stack.
  MOBTICK_CLICK_QUICK_CRAFT,  ///< 0 starts a drag, 1 adds a slot and 2 ends; plus 4 if right, 8 if middle.
  MOBTICK_CLICK_PICKUP_ALL    ///< 0 gathers from the first slot and 1 from the last.
};

enum { MOBTICK_OUTSIDE_SCREEN = -999 };

typedef struct mobtick_subject {
  mobtick_entity entity;
} mobtick_subject;

typedef struct mobtick_couple {
  mobtick_entity entity, target;
} mobtick_couple;

/// Goes through difficulty, shield, cooldown, armor, effects, enchantments and absorption.
typedef struct mobtick_damage {
  mobtick_entity entity;
  float amount;             ///< In half hearts.
  mobtick_type type;        ///< By default "generic".
  mobtick_entity attacker;  ///< May be 0.
} mobtick_damage;

/// A field's default is zero unless it says otherwise.
typedef struct mobtick_command {
  uint32_t ready;
  mobtick_command_type type;
  union {
    // The world.

    const mobtick_spawn* spawn;
    mobtick_fill fill;
    mobtick_section set_section;
    /// Does nothing unless the block is still `from`.
    struct {
      mobtick_block_pos pos;
      mobtick_type from, to;
    } replace_block;
    /// Replaces what a container holds.
    struct {
      mobtick_block_pos pos;
      mobtick_contents contents;
    } set_contents;
    struct {
      mobtick_vec3 pos;
      float power;                  ///< By default 4.
      mobtick_block_damage blocks;  ///< By default all drop.
      mobtick_entity source;        ///< Who is to blame, or 0.
      mobtick_bool hurts;           ///< By default true. Otherwise it only pushes.
      mobtick_bool uses_up_source;  ///< Removes the source unhurt, as a creeper's own blast does.
    } explode;
    /// Strikes whatever is within 3 blocks, and sets fire to the ground.
    struct {
      mobtick_vec3 pos;
    } lightning;
    struct {
      mobtick_game_rules rules;
    } set_game_rules;
    struct {
      int64_t time;  ///< Of day: 6000 is noon and 18000 midnight.
    } set_time;
    struct {
      mobtick_crowd_tiers tiers;
    } set_crowd_tiers;

    // Machines.

    /// Holds a block powered, or lets go of it.
    struct {
      mobtick_block_pos pos;
      mobtick_bool on;  ///< By default true.
    } power;
    /// Swings a trapdoor, door or gate. Any other machine gets the opposite power.
    struct {
      mobtick_block_pos pos;
    } toggle;
    /// Moves the id counter on, as entities that spawn out of sight do.
    struct {
      int32_t count;  ///< By default 1.
    } take_ids;
    /// Unloading puts entities away. Loading brings them back with new handles.
    struct {
      mobtick_area area;
      mobtick_bool loaded;  ///< By default true.
    } set_loaded;
    /// Frees the blocks of a host's chunks, with no player in them. Their entities wait for `set_section` and
    /// then `set_loaded`.
    struct {
      mobtick_area area;
    } drop_chunks;

    // Any entity.

    struct {
      mobtick_entity entity;
      mobtick_vec3 pos;
    } teleport;
    mobtick_subject remove;
    mobtick_subject shrink;  ///< Into the block at its feet.
    mobtick_subject grow;    ///< Out to the chunk round its own.
    struct {
      mobtick_entity entity;
      const char* path;                 ///< Of a chunk of the tree, such as "7a3_221".
      MOBTICK_MAYBE(mobtick_vec3) pos;  ///< From 0 up to 16. Otherwise as it was in its old chunk.
    } teleport_to_path;
    struct {
      mobtick_entity entity;
      struct {
        int64_t x, y, z;
      } offset;
    } teleport_by_chunks;

    // Living things.

    /// As a chorus fruit does.
    struct {
      mobtick_entity entity;
      double range;  ///< By default 8, and at most 64.
    } teleport_randomly;
    struct {
      mobtick_entity entity;
      double strength;
      double direction_x, direction_z;  ///< Where the victim is sent; any length but zero.
    } knockback;
    mobtick_damage damage;
    struct {
      mobtick_entity entity;
      float amount;
    } heal;
    mobtick_couple attack;  ///< A blow with what is in the main hand, at a target within reach.
    struct {
      mobtick_entity entity;
      int32_t ticks;  ///< It burns for at least so long; 0 puts it out.
    } ignite;
    mobtick_subject charge;  ///< As lightning does a creeper.
    struct {
      mobtick_entity entity;
      mobtick_effect effect;  ///< By default endless, and of level 1.
    } add_effect;
    struct {
      mobtick_entity entity;
      MOBTICK_MAYBE(mobtick_type) type;  ///< Otherwise all of them.
    } remove_effect;
    struct {
      mobtick_entity entity;
      mobtick_base_value base;
    } set_attribute;
    struct {
      mobtick_entity entity;
      mobtick_modifier modifier;
    } add_modifier;
    struct {
      mobtick_entity entity;
      mobtick_type attribute;
      const char* id;
    } remove_modifier;
    struct {
      mobtick_entity entity;
      mobtick_equipment_slot slot;
      mobtick_stack stack;
    } equip;

    // Mobs.

    struct {
      mobtick_entity entity;
      const char* key;      ///< Such as "move_target".
      mobtick_value value;  ///< Of the key's type; or none, which erases it.
    } remember;
    /// A dormant mob does not think and takes no part in crowds.
    struct {
      mobtick_entity entity;
      mobtick_bool dormant;  ///< By default true.
    } set_dormant;
    mobtick_couple breed;  ///< Gives a baby to two of one kind that are in love.

    // Players.

    /// Replaces the keys that they hold.
    struct {
      mobtick_entity entity;
      struct {
        mobtick_bool forward, jump, sprint, sneak;
      } keys;
      MOBTICK_MAYBE(float) yaw, pitch;
    } input;
    /// Hands their movement to a game client's moves, or back to their keys.
    struct {
      mobtick_entity entity;
      mobtick_bool by_client;  ///< By default true.
    } steer;
    /// One tick of a steering client. A move that is too fast, or through blocks, is refused.
    struct {
      mobtick_entity entity;
      MOBTICK_MAYBE(mobtick_vec3) pos;
      MOBTICK_MAYBE(float) yaw, pitch;
      mobtick_bool on_ground;
    } move;
    /// In creative mode.
    struct {
      mobtick_entity entity;
      mobtick_bool flying;  ///< By default true.
    } set_flying;
    mobtick_subject glide;  ///< Spreads an elytra, in mid-air.
    struct {
      mobtick_entity entity;
      int32_t slot;  ///< Of the hotbar: 0 to 8.
    } select_slot;
    mobtick_subject swap_hands;
    /// From the main hand.
    struct {
      mobtick_entity entity;
      mobtick_bool whole_stack;
    } drop_item;
    /// Throws or puts on what is in the hand, or starts to eat it, draw it or block with it.
    struct {
      mobtick_entity entity;
      mobtick_hand hand;
    } use_item;
    mobtick_subject release_item;  ///< Shoots a drawn bow, lowers a shield, or stops eating.
    /// Opens the block or lies down in it, or else uses what is in the hand on it.
    struct {
      mobtick_entity entity;
      mobtick_block_pos pos;
      mobtick_block_pos face;  ///< One step out of the side that is clicked; by default up.
      mobtick_hand hand;
    } use_block;
    /// Tames or feeds a mob within reach, or tells a tame one to sit or to stand.
    struct {
      mobtick_entity entity, target;
      mobtick_hand hand;
    } interact;
    /// At once, with what is in the main hand.
    struct {
      mobtick_entity entity;
      mobtick_block_pos pos;
    } break_block;
    /// In the game's time.
    struct {
      mobtick_entity entity;
      mobtick_block_pos pos;
      mobtick_dig_stage stage;
    } dig;
    /// On the screen that is open, which is the inventory if no other is.
    struct {
      mobtick_entity entity;
      mobtick_click_mode mode;
      int32_t slot;  ///< As the game numbers them; by default MOBTICK_OUTSIDE_SCREEN.
      int32_t button;
    } click;
    mobtick_subject close_screen;
    /// What does not fit in the inventory is dropped.
    struct {
      mobtick_entity entity;
      mobtick_stack stack;
    } give;
    /// In creative mode.
    struct {
      mobtick_entity entity;
      MOBTICK_MAYBE(int32_t) slot;  ///< Of the inventory screen, 1 to 45. Otherwise it drops the stack.
      mobtick_stack stack;
    } set_slot;
    struct {
      mobtick_entity entity;
      int32_t points;
    } give_experience;
    struct {
      mobtick_entity entity;
      mobtick_game_mode mode;
    } set_game_mode;
    mobtick_subject respawn;  ///< The handle stays valid.
    mobtick_subject log_off;  ///< Puts them away with all that a save would keep.
    /// Brings them back with a new handle, which the `reloaded` events give.
    struct {
      mobtick_uuid uuid;
    } log_on;
  } as;
} mobtick_command;

/// Makes it a command of this type, with that type's defaults.
MOBTICK_API mobtick_status mobtick_command_init(mobtick_command* command, mobtick_command_type type);
