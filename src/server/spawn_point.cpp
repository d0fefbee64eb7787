#include "server/spawn_point.h"

#include "core/fail.h"
#include "sim/realm.h"
#include "sim/spawning.h"

namespace mobtick::server {
namespace {

/// Those to search, from the middle outwards.
std::vector<ChunkPos> likely_chunks(const World& world) {
  constexpr int kAround = 4;
  const WorldRecipe& recipe = world.recipe();
  std::vector<ChunkPos> chunks;
  if (recipe.terrain.value_or(Terrain::Void) == Terrain::Void) {
    for (const auto& [pos, chunk] : world.own_chunks()) chunks.push_back(pos);
  } else {
    const int middle = recipe.size.value_or(0) / 32;
    CellRange{{middle, 0, middle}, {middle, 0, middle}}
        .grown({kAround, 0, kAround})
        .for_each([&](const BlockPos& pos) { chunks.push_back({pos.x, pos.z}); });
  }
  Vec3 mean;
  for (const ChunkPos& pos : chunks)
    mean += BlockPos{pos.x, 0, pos.z}.corner() * (1.0 / static_cast<double>(chunks.size()));
  std::ranges::stable_sort(chunks, {}, [&](const ChunkPos& pos) {
    return (BlockPos{pos.x, 0, pos.z}.corner() - mean).length_squared();
  });
  return chunks;
}

}  // namespace

Vec3 spawn_point(const Simulation& simulation, const std::optional<BlockPos>& chosen) {
  constexpr int kChunksToTryForDry = 64;
  const World& world = *Realm::of(simulation).home().world;
  if (chosen) {
    require_inside(world, chosen->corner());
    return chosen->corner() + Vec3{0.5, 0, 0.5};
  }
  std::optional<Vec3> wet;
  int tried = 0;
  for (const ChunkPos& chunk : likely_chunks(world)) {
    for (int column = 0; column < 256; ++column) {
      // From the chunk's own middle.
      const int x = chunk.x * 16 + (column + 8) % 16;
      const int z = chunk.z * 16 + (column / 16 + 8) % 16;
      const std::optional<double> ground = simulation.surface_at(x, z);
      if (!ground) continue;
      const Vec3 feet{x + 0.5, *ground, z + 0.5};
      const bool harmful = world.physics(cell_of(feet)).has(kHazard | kLiquid) ||
                           world.physics(cell_of(feet).below()).has(kHazard);
      if (!harmful) return feet;
      wet = wet.value_or(feet);
    }
    if (wet && ++tried == kChunksToTryForDry) break;
  }
  if (!wet) fail("the world has no ground for players to start on; give --spawn X,Y,Z");
  return *wet;
}

}  // namespace mobtick::server
