#pragma once

#include <optional>

#include "codec/archive.h"
#include "mobtick/world.h"
#include "world/host_blocks.h"

namespace mobtick {

/// All that it takes to make a world again, as it was before any change.
struct WorldRecipe {
  static constexpr int kUsualFloor = -64;

  std::optional<Terrain> terrain;  ///< Without one, it holds only the chunks that are put into it.
  std::uint64_t seed = 0;
  std::optional<int> size;  ///< Bounds x and z to [0, size).
  int floor = kUsualFloor;  ///< The lowest height of the dimension.
  Path anchor = ordinary_anchor();
  HostBlocks host_blocks;

  bool is_fractal() const { return terrain == Terrain::Fractal; }
  /// An ordinary world's origin is the middle of the root.
  static Path ordinary_anchor() { return parse_path("888_000*5"); }

  void transfer(Archive& archive);
};

}  // namespace mobtick
