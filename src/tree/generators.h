#pragma once

#include <functional>
#include <map>
#include <memory>

#include <tsl/robin_map.h>

#include "world/section.h"

namespace mobtick {

/// The generator of each type of block, and the insides that they share.
class Generators {
 public:
  /// Throws InputError if one of the host's is malformed.
  Generators(const TreeDef& def, std::uint64_t seed, bool fractal);

  /// `path_hash` stands for the seed and the path. The result must not be altered.
  std::shared_ptr<Section> inside(BlockState block, std::uint64_t path_hash,
                                  const std::function<Path()>& path);

  /// Those of the host's, by block.
  std::map<std::string, std::string> names() const;

 private:
  const ChunkGenerator& generator_of(BlockType type);

  std::uint64_t seed_;
  bool fractal_;
  std::map<BlockType, ChunkGenerator> by_type_;
  tsl::robin_map<std::uint64_t, std::shared_ptr<Section>> variants_;
};

}  // namespace mobtick
