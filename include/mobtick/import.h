// Reads worlds and builds that the game and its tools saved. The files are never written to.
// Every function throws InputError, naming the file, for one that is damaged, too old or too large.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mobtick/commands.h"
#include "mobtick/world.h"

#pragma GCC visibility push(default)
namespace mobtick {

struct ImportOptions {
  /// Where a build's lowest corner goes. A world keeps its coordinates, and refuses this.
  std::optional<BlockPos> at;
  /// Reads only the chunks of a world that touch this area. A build refuses this.
  std::optional<Area> area;
  /// What stands in for a block, item or entity type that the game does not have, such as
  /// "create:shaft" to "iron_bars". "air" stands for no item and no entity.
  std::map<std::string, std::string> replace;
  int threads = 0;  ///< 0 for one per core.
};

struct ImportedWorld {
  WorldPtr world;
  std::vector<Spawn> entities;       ///< In the order in which to spawn them.
  std::vector<std::string> notices;  ///< What was changed or left out, a line each.
};

/// `path` is a world folder, a region (.mca), or a .schem, .litematic or structure (.nbt) file.
ImportedWorld import_world(const std::filesystem::path& path, const ImportOptions& options = {});

struct Inspection {
  /// "anvil-world", "anvil-region", "sponge-v3", "litematic-v7", "structure-nbt" and so on.
  std::string format;
  int data_version = 0;  ///< Of a world, the newest among its chunks.
  std::int64_t non_air_blocks = 0;
  std::map<std::string, std::int64_t> blocks;        ///< By name, without the kinds of air.
  std::map<std::string, std::int64_t> entities;      ///< By type, riders included.
  std::map<std::string, std::int64_t> stored_items;  ///< In blocks and entities that are containers.
  std::optional<std::int64_t> chunks;                ///< The finished ones; absent for a build.
  BlockPos min;                                      ///< The corners of what the file covers, inclusive.
  BlockPos max;
  std::vector<BlockState> at;  ///< One for each probe.
  std::vector<std::string> notices;
};

/// Counts what a file holds without keeping it, under the names that import_world() would give. In a build,
/// `probes` count from its lowest corner. A probe outside the build or the finished chunks is an error.
Inspection inspect(const std::filesystem::path& path, const std::vector<BlockPos>& probes = {},
                   const ImportOptions& options = {});

}  // namespace mobtick
#pragma GCC visibility pop
