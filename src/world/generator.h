#pragma once

#include <cstdint>
#include <memory>

#include "world/chunk.h"
#include "world/recipe.h"

namespace mobtick {

/// The source of every chunk that has not been loaded or changed. Calls never overlap.
class Generator {
 public:
  virtual ~Generator() = default;

  /// Must depend on nothing but `pos`: threads ask for chunks in any order. Many positions may share one.
  virtual std::shared_ptr<const Chunk> generate(ChunkPos pos) = 0;

  /// Differs between generators that make different blocks.
  virtual std::uint64_t fingerprint() const = 0;
};

/// Null for a loaded world or a fractal.
std::unique_ptr<Generator> generator_for(const WorldRecipe& recipe);
std::unique_ptr<Generator> make_hills_generator(std::uint64_t seed);

/// Bedrock at y = -64 and stone above it, up to but not including the section `end_section`.
Chunk bedrock_and_stone(int end_section);

}  // namespace mobtick
