// Ways to make the blocks that a simulation starts with.
#pragma once

#include "mobtick/c/game.h"

typedef int32_t mobtick_terrain;
enum {
  MOBTICK_TERRAIN_VOID,
  MOBTICK_TERRAIN_FLAT,    ///< Grass on top, at y = 63.
  MOBTICK_TERRAIN_HILLS,   ///< Made from the seed as entities come near.
  MOBTICK_TERRAIN_FRACTAL  ///< A whole tree of chunks, with no ordinary level. It takes no size.
};

/// Unless `size` is 0, x and z run from 0 to size - 1 and the border stops entities.
MOBTICK_API mobtick_status mobtick_world_generate(mobtick_terrain terrain, uint64_t seed, int32_t size,
                                                  mobtick_world* world);

/// A host's world, which holds only the chunks that it is given sections of. All else is barrier. The void
/// begins 64 blocks under `floor_y`, which is -64 in the game.
MOBTICK_API mobtick_status mobtick_world_create(int32_t floor_y, mobtick_world* world);

typedef struct mobtick_import_def {
  uint32_t ready;
  int32_t threads;                          ///< 0 for one per core.
  MOBTICK_MAYBE(mobtick_block_pos) at;      ///< Where a build's lowest corner goes.
  MOBTICK_MAYBE(mobtick_area) area;         ///< Reads only the chunks of a world that touch this.
  MOBTICK_LIST(mobtick_text_pair) replace;  ///< Stand-ins for blocks, items and types that the game lacks.
} mobtick_import_def;

MOBTICK_API mobtick_status mobtick_import_def_init(mobtick_import_def* def);

/// Reads a world folder, a region (.mca), or a .schem, .litematic or structure (.nbt) file, and never writes
/// to it. A simulation that is made from the world starts with its entities. `def` may be null.
MOBTICK_API mobtick_status mobtick_world_import(const char* path, const mobtick_import_def* def,
                                                mobtick_world* world);

/// What an import changed or left out. The lines last as long as the world's handle.
MOBTICK_API mobtick_status mobtick_world_notices(mobtick_world world, mobtick_lines* notices);

/// Only for a world that no simulation has taken.
MOBTICK_API mobtick_status mobtick_world_destroy(mobtick_world world);

/// A block that the game lacks. In all but these, it is like bedrock.
typedef struct mobtick_block_def {
  uint32_t ready;
  /// By default one cube. Up to 64 boxes, from 0 to 1 on x and z and from 0 to 1.5 on y.
  MOBTICK_LIST(mobtick_box) shape;
  float friction;      ///< From 0.1 to 1; by default 0.6.
  float speed_factor;  ///< From 0 to 1; by default 1.
  float jump_factor;   ///< From 0 to 4; by default 1.
  mobtick_bool climbable;
} mobtick_block_def;

MOBTICK_API mobtick_status mobtick_block_def_init(mobtick_block_def* def);

/// Gives a state that has this meaning in this world, and in its saves. Equal definitions get the same one.
MOBTICK_API mobtick_status mobtick_world_define_block(mobtick_world world, const mobtick_block_def* def,
                                                      mobtick_type* block);

/// Sets every block from one corner to the other, inclusive. The corners may come in any order.
typedef struct mobtick_fill {
  mobtick_block_pos from, to;
  mobtick_type block;
  /// Whether fences, walls and panes join up with their neighbours. mobtick_command_init() sets it.
  mobtick_bool join;
} mobtick_fill;

/// Replaces 16 x 16 x 16 blocks. If the world lacks their chunk, it gains it. Nothing flows or falls.
typedef struct mobtick_section {
  mobtick_block_pos section;      ///< Its lowest block is at 16 times this.
  MOBTICK_LIST(uint16_t) blocks;  ///< 4,096 states, at 256 y + 16 z + x; or one for all of them.
} mobtick_section;

/// In order. Nothing reacts.
MOBTICK_API mobtick_status mobtick_world_fill(mobtick_world world, const mobtick_fill* fills, size_t count);
MOBTICK_API mobtick_status mobtick_world_set_section(mobtick_world world, const mobtick_section* section);
