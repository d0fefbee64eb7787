#include "tree/generators.h"

#include "core/fail.h"
#include "core/hash.h"
#include "core/names.h"
#include "data/blocks.h"
#include "mobtick/limits.h"
#include "tree/insides.h"

namespace mobtick {
namespace {

std::shared_ptr<Section> generate(const ChunkGenerator& generator, const Opening& opening) {
  ChunkBlocks blocks{};
  generator.fill(opening, blocks);
  if (const std::size_t highest = index_of(std::ranges::max(blocks)); highest >= block_state_count())
    fail("the generator {} made the unknown block state number {}", quote(generator.name), highest);
  return std::make_shared<Section>(blocks);
}

}  // namespace

Generators::Generators(const TreeDef& def, std::uint64_t seed, bool fractal)
    : seed_(seed), fractal_(fractal) {
  for (const auto& [block, generator] : def.generators) {
    const auto type = static_cast<BlockType>(kBlockRegistry.parse(block));
    if (generator.name.empty() || !generator.fill)
      fail("the generator of {} needs a name and a function", quote(block));
    if (generator.variants < 0 || generator.variants > limits::kVariants)
      fail("the generator {} can have from 0 to {} variants", quote(generator.name), limits::kVariants);
    if (!by_type_.emplace(type, generator).second) fail("{} has two generators", quote(plain_name(block)));
  }
}

const ChunkGenerator& Generators::generator_of(BlockType type) {
  const auto found = by_type_.find(type);
  return found != by_type_.end() ? found->second : by_type_[type] = built_in_generator(type, fractal_);
}

std::shared_ptr<Section> Generators::inside(BlockState block, std::uint64_t path_hash,
                                            const std::function<Path()>& path) {
  const ChunkGenerator& generator = generator_of(type_of(block));
  if (generator.variants == 0) return generate(generator, {block, seed_, path_hash, path});
  const std::uint64_t variant = path_hash % generator.variants;
  std::shared_ptr<Section>& shared = variants_[mix(variant << 16 | index_of(block))];
  if (!shared) {
    Hasher hasher;
    hasher.add(seed_, variant, name_of(block));  // Not its number, which changes with the game's version.
    shared = generate(generator, {block, seed_, hasher.value()});
  }
  return shared;
}

std::map<std::string, std::string> Generators::names() const {
  std::map<std::string, std::string> all;
  for (const auto& [type, generator] : by_type_) {
    if (!generator.name.empty()) all.emplace(name_of(default_state(type)), generator.name);
  }
  return all;
}

}  // namespace mobtick
