// Rolling land with cliffs, ponds and woods. Every block is a function of the seed and its position.
// Saves keep only the sections that differ from it, so it must never change.
#include <algorithm>
#include <array>

#include "core/cells.h"
#include "core/hash.h"
#include "mobtick/world.h"
#include "world/generator.h"

namespace mobtick {
namespace {

constexpr int kWaterLevel = 62;   // Of the top block of ponds.
constexpr int kFirstSection = 2;  // The ground never dips below y = 32.
constexpr int kSections = 5;      // Nor does any tree reach y = 112.
constexpr int kCanopyRadius = 2;
constexpr int kTreeSpacing = 8;  // At most one tree in each square of this side; a power of two.
constexpr int kMargin = kCanopyRadius + 1;
constexpr int kPatchSide = 16 + 2 * kMargin;

/// Each use of randomness has its own stream, so that they are unrelated.
enum class Stream : std::uint8_t { Hills, Slopes, Bumps, Plateaus, CliffHeight, Woods, Trees, Plants };

class Land {
 public:
  explicit Land(std::uint64_t seed) {
    for (std::size_t stream = 0; stream < salts_.size(); ++stream) salts_[stream] = mix(seed, stream);
  }

  std::uint64_t bits(Stream stream, int x, int z) const {
    return mix(salts_[index_of(stream)] + (static_cast<std::uint64_t>(x) << 32) + z);
  }

  /// Smooth value noise in [-1, 1], with features 2^scale blocks apart.
  double noise(Stream stream, int scale, int x, int z) const {
    const auto corner = [&](int east, int south) {
      return static_cast<double>(bits(stream, (x >> scale) + east, (z >> scale) + south) >> 40) * 0x1p-23 - 1;
    };
    const auto ease = [&](int coordinate) {
      const double t = static_cast<double>(coordinate & ((1 << scale) - 1)) / (1 << scale);
      return t * t * (3 - 2 * t);
    };
    const auto blend = [](double from, double to, double t) { return from + (to - from) * t; };
    const double eastwards = ease(x);
    return blend(blend(corner(0, 0), corner(1, 0), eastwards), blend(corner(0, 1), corner(1, 1), eastwards),
                 ease(z));
  }

  /// Of the top block of the ground.
  int height(int x, int z) const {
    double y = 72 + 11 * noise(Stream::Hills, 6, x, z) + 5 * noise(Stream::Slopes, 5, x + 11, z + 7) +
               1.5 * noise(Stream::Bumps, 3, x + 3, z + 5);
    // A plateau's rim is a cliff. Its height fades to nothing in places, which leaves ways up.
    if (noise(Stream::Plateaus, 6, x + 29, z + 37) > 0.3) {
      y += std::clamp(3 + 9 * noise(Stream::CliffHeight, 5, x, z), 0.0, 9.0);
    }
    return floor_int(y);
  }

 private:
  std::array<std::uint64_t, 8> salts_{};
};

struct Materials {
  BlockState stone = parse_block("stone");
  BlockState dirt = parse_block("dirt");
  BlockState grass = parse_block("grass_block");
  BlockState sand = parse_block("sand");
  BlockState water = parse_block("water");
  BlockState log = parse_block("oak_log");
  BlockState leaves = parse_block("oak_leaves[distance=1]");
  BlockState tuft = parse_block("short_grass");
  BlockState flower = parse_block("poppy");
};

/// The part of one chunk that varies, while it is being made.
class Patch {
 public:
  Patch(const Land& land, const Materials& materials, ChunkPos pos)
      : land_(land), materials_(materials), origin_{pos.x * 16, 0, pos.z * 16} {
    for (int z = 0; z < kPatchSide; ++z) {
      for (int x = 0; x < kPatchSide; ++x) {
        heights_[z][x] = land.height(origin_.x + x - kMargin, origin_.z + z - kMargin);
      }
    }
    CellRange{{0, 0, 0}, {15, 0, 15}}.for_each([&](BlockPos column) { lay_ground(column.x, column.z); });
    // The trees of the squares around may lean in.
    CellRange{{-1, 0, -1}, {16 / kTreeSpacing, 0, 16 / kTreeSpacing}}.for_each(
        [&](BlockPos square) { maybe_plant_tree(square.x * kTreeSpacing, square.z * kTreeSpacing); });
  }

  void add_to(Chunk& chunk, const std::shared_ptr<Section>& stone) const {
    for (int y = kFirstSection; y <= highest_ >> 4; ++y) {
      const bool all_stone = y * 16 + 15 < lowest_soil_;
      chunk.put_section(y, all_stone ? stone : std::make_shared<Section>(blocks_[y - kFirstSection]));
    }
  }

 private:
  int height(int x, int z) const { return heights_[z + kMargin][x + kMargin]; }
  BlockState& at(const BlockPos& pos) { return blocks_[(pos.y >> 4) - kFirstSection][Section::index(pos)]; }

  void put(const BlockPos& pos, BlockState block) {
    at(pos) = block;
    highest_ = std::max(highest_, pos.y);
  }

  bool is_cliff_top(int x, int z) const {
    return std::ranges::any_of(kSides,
                               [&](BlockPos to) { return height(x + to.x, z + to.z) < height(x, z) - 2; });
  }

  void lay_ground(int x, int z) {
    const int top = height(x, z);
    const int soil = is_cliff_top(x, z) ? top : top - 3;
    const bool shore = top <= kWaterLevel;
    lowest_soil_ = std::min(lowest_soil_, soil);
    for (int y = kFirstSection * 16; y < soil; ++y) at({x, y, z}) = materials_.stone;
    for (int y = soil; y < top; ++y) at({x, y, z}) = shore ? materials_.sand : materials_.dirt;
    put({x, top, z}, shore ? materials_.sand : materials_.grass);
    for (int y = top + 1; y <= kWaterLevel; ++y) put({x, y, z}, materials_.water);
    const std::uint64_t plant = land_.bits(Stream::Plants, origin_.x + x, origin_.z + z) % 64;
    if (!shore && plant < 8) put({x, top + 1, z}, plant == 0 ? materials_.flower : materials_.tuft);
  }

  void maybe_plant_tree(int square_x, int square_z) {
    Random random(land_.bits(Stream::Trees, origin_.x + square_x, origin_.z + square_z), 0);
    const int x = square_x + random.between(1, kTreeSpacing - 2);
    const int z = square_z + random.between(1, kTreeSpacing - 2);
    if (std::min(x, z) < -kCanopyRadius || std::max(x, z) > 15 + kCanopyRadius) return;
    const double woods = land_.noise(Stream::Woods, 6, origin_.x + x, origin_.z + z);
    if (random.unit() > std::max(0.03, woods) || height(x, z) <= kWaterLevel || is_cliff_top(x, z)) return;

    const BlockPos crown{x, height(x, z) + random.between(5, 7), z};
    const CellRange inside{{0, 0, 0}, {15, limits::kHighestBlock, 15}};
    const CellRange canopy = CellRange{crown, crown}.grown({kCanopyRadius, 2, kCanopyRadius});
    canopy.within(inside).for_each([&](BlockPos pos) {
      const BlockPos out = pos - crown;
      const int widest = out.y < 0 ? 5 : 2 - out.y;
      if (out.y < 2 && out.x * out.x + out.z * out.z <= widest && at(pos) == kAir)
        put(pos, materials_.leaves);
    });
    CellRange{{x, height(x, z) + 1, z}, crown}.within(inside).for_each(
        [&](BlockPos pos) { put(pos, materials_.log); });
  }

  const Land& land_;
  const Materials& materials_;
  BlockPos origin_;
  std::array<std::array<int, kPatchSide>, kPatchSide> heights_{};
  std::array<Section::Blocks, kSections> blocks_{};
  int lowest_soil_ = limits::kHighestBlock;
  int highest_ = 0;
};

class HillsGenerator final : public Generator {
 public:
  explicit HillsGenerator(std::uint64_t seed) : seed_(seed), land_(seed) {}

  std::shared_ptr<const Chunk> generate(ChunkPos pos) override {
    auto chunk = std::make_shared<Chunk>(rock_);
    Patch(land_, materials_, pos).add_to(*chunk, stone_);
    return chunk;
  }
  std::uint64_t fingerprint() const override { return mix(index_of(Terrain::Hills), seed_); }

 private:
  std::uint64_t seed_;
  Land land_;
  Materials materials_;
  std::shared_ptr<Section> stone_ = std::make_shared<Section>(materials_.stone);
  Chunk rock_ = bedrock_and_stone(kFirstSection);
};

}  // namespace

std::unique_ptr<Generator> make_hills_generator(std::uint64_t seed) {
  return std::make_unique<HillsGenerator>(seed);
}

}  // namespace mobtick
