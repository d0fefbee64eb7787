#include <algorithm>

#include "core/fail.h"
#include "mobtick/world.h"
#include "world/generator.h"
#include "world/world.h"

namespace mobtick {
namespace {

class RepeatingGenerator final : public Generator {
 public:
  RepeatingGenerator(Chunk chunk, Terrain terrain)
      : chunk_(std::make_shared<const Chunk>(std::move(chunk))), terrain_(terrain) {}

  std::shared_ptr<const Chunk> generate(ChunkPos /*pos*/) override { return chunk_; }
  std::uint64_t fingerprint() const override { return index_of(terrain_); }

 private:
  std::shared_ptr<const Chunk> chunk_;
  Terrain terrain_;
};

void fill_layers(Section::Blocks& blocks, int from_y, int to_y, std::string_view block) {
  std::fill(blocks.begin() + Section::index({0, from_y, 0}),
            blocks.begin() + Section::index({15, to_y, 15}) + 1, parse_block(block));
}

std::unique_ptr<Generator> make_void_generator() {
  return std::make_unique<RepeatingGenerator>(Chunk(), Terrain::Void);
}

std::unique_ptr<Generator> make_flat_generator() {
  constexpr int kTopSection = 3;
  Section::Blocks blocks;
  fill_layers(blocks, 48, 59, "stone");
  fill_layers(blocks, 60, 62, "dirt");
  fill_layers(blocks, 63, 63, "grass_block");
  Chunk chunk = bedrock_and_stone(kTopSection);
  chunk.put_section(kTopSection, std::make_shared<Section>(blocks));
  return std::make_unique<RepeatingGenerator>(std::move(chunk), Terrain::Flat);
}

}  // namespace

Chunk bedrock_and_stone(int end_section) {
  constexpr int kBottom = World::kUsualFloor >> 4;
  Section::Blocks blocks;
  fill_layers(blocks, 0, 0, "bedrock");
  fill_layers(blocks, 1, 15, "stone");
  Chunk chunk;
  chunk.put_section(kBottom, std::make_shared<Section>(blocks));
  const auto stone = std::make_shared<Section>(parse_block("stone"));
  for (int y = kBottom + 1; y < end_section; ++y) chunk.put_section(y, stone);
  return chunk;
}

std::unique_ptr<Generator> generator_for(const WorldRecipe& recipe) {
  if (recipe.terrain == Terrain::Hills) return make_hills_generator(recipe.seed);
  if (recipe.terrain == Terrain::Flat) return make_flat_generator();
  return recipe.terrain == Terrain::Void ? make_void_generator() : nullptr;
}

WorldPtr generate_world(Terrain terrain, std::uint64_t seed, std::optional<int> size) {
  if (terrain > Terrain::Fractal) fail("there is no terrain number {}", index_of(terrain));
  if (size && terrain == Terrain::Fractal) fail("a fractal has no size: only its root bounds it");
  if (size && (*size < 1 || *size > limits::kCoordinate)) {
    fail("a world's size must be from 1 to {}, not {}", limits::kCoordinate, *size);
  }
  if (terrain == Terrain::Fractal) return fractal_world(seed, usual_fractal_home());
  return WorldPtr(new World({terrain, seed, size}));
}

WorldPtr fractal_world(std::uint64_t seed, Path home) {
  return WorldPtr(new World({.terrain = Terrain::Fractal, .seed = seed, .anchor = std::move(home)}));
}

WorldPtr host_world(int floor) {
  if (floor < limits::kLowestBlock || floor > limits::kHighestBlock)
    fail("a world's floor must be from {} to {}, not {}", limits::kLowestBlock, limits::kHighestBlock, floor);
  return WorldPtr(new World({.floor = floor}));
}

/// A meadow among meadows, as any run of this step is; see docs/fractal.md.
Path usual_fractal_home() { return parse_path("888*6"); }

void WorldRecipe::transfer(Archive& archive) {
  Terrain kind = terrain.value_or(Terrain::Void);
  const bool generated = archive.pass(terrain.has_value());
  archive.choice(kind, Terrain::Fractal);
  archive(seed, size, anchor);
  archive.bounded(floor, -limits::kCoordinate, limits::kCoordinate);
  if (archive.format() >= 2) archive(host_blocks);
  if (!archive.reading()) return;
  terrain = generated ? std::optional(kind) : std::nullopt;
  Archive::require(size.value_or(1) >= 1 && size <= limits::kCoordinate, "the world's size is out of range");
  Archive::require(is_fractal() || anchor == ordinary_anchor(), "an ordinary world is out of its place");
}

}  // namespace mobtick
