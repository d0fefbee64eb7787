// The built-in insides of blocks, in ordinary worlds and in the fractal.
#include "tree/insides.h"

#include <gmock/gmock.h>

#include "bare_tree.h"
#include "data/tags.h"
#include "tree/fractal.h"

namespace mobtick::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;

ChunkBlocks inside_of(BlockState block, std::uint64_t random = 1, bool fractal = false) {
  ChunkBlocks blocks{};
  built_in_generator(type_of(block), fractal).fill({.block = block, .random = random}, blocks);
  return blocks;
}

ChunkBlocks inside_of(std::string_view block) { return inside_of(parse_block(block)); }

/// One state for each way in which a type can be solid or wet, but for few of those with hundreds of shapes.
std::vector<BlockState> sample_of_states() {
  constexpr int kMostOfType = 3;
  std::map<BlockType, std::set<const BlockPhysics*>> seen;
  std::set<const BlockPhysics*> seen_at_all;
  std::vector<BlockState> states;
  for (std::size_t number = 0; number < block_state_count(); ++number) {
    const auto state = static_cast<BlockState>(number);
    auto& of_type = seen[type_of(state)];
    const bool is_new = seen_at_all.insert(&physics_of(state)).second;
    if ((of_type.size() < kMostOfType && of_type.insert(&physics_of(state)).second) || is_new)
      states.push_back(state);
  }
  return states;
}

/// Calls visit(block, inside) for those states, and for many insides of each of the fractal's scenes.
template <class Visit>
void for_each_inside(bool fractal, Visit visit) {
  static const std::vector<BlockState> states = sample_of_states();
  for (const BlockState block : states) {
    const int variants = fractal && scene_in(type_of(block)) != nullptr ? 60 : 1;
    for (int variant = 0; variant < variants; ++variant)
      visit(block, inside_of(block, mix(index_of(block), variant), fractal));
  }
}

bool is_loose(BlockState block) {
  return has_tag(type_of(block), "sand") || has_tag(type_of(block), "concrete_powder") ||
         has_tag(type_of(block), "anvil") || name_of(block).ends_with("gravel");
}

bool is_inert(BlockState block) {
  const BlockPhysics& physics = physics_of(block);
  return !physics.has(kMachine) && container_slots(type_of(block)) == 0 && !has_tag(type_of(block), "fire") &&
         (physics.fluid == Fluid::None || property_value(block, "level") == "0");
}

/// The first cell with a block that would act or fall, if there is one.
std::optional<int> restless_cell(const ChunkBlocks& blocks) {
  constexpr int kLayer = 256;
  const Section section(blocks);
  for (const BlockState block : section.palette()) {
    if (!is_inert(block)) return std::ranges::find(blocks, block) - blocks.begin();
    if (!is_loose(block)) continue;
    for (int index = 0; index < Section::kBlocks; ++index) {
      if (blocks[index] == block && (index < kLayer || !is_cube(blocks[index - kLayer]))) return index;
    }
  }
  return std::nullopt;
}

/// In sixteenths, of the shape over the middle of a column. Empty if that is on the side of a box.
std::optional<int> height_of_shape(BlockState block, const BlockPos& column) {
  const Vec3 middle = (column.corner() + Vec3{0.5, 0, 0.5}) * (1.0 / 16);
  int height = 0;
  for (const Box& box : physics_of(block).shape()) {
    const double depth =
        std::min({middle.x - box.min.x, box.max.x - middle.x, middle.z - box.min.z, box.max.z - middle.z});
    if (depth == 0) return std::nullopt;
    if (depth > 0) height = std::max(height, std::min(floor_int(box.max.y * 16), 16));
  }
  return height;
}

/// Whether there are cubes where feet on the block would be put, and room above them.
bool has_flush_top(BlockState block, const ChunkBlocks& inside) {
  bool flush = true;
  layers_of_chunk(0, 0).for_each([&](const BlockPos& column) {
    const std::optional<int> height = height_of_shape(block, column);
    if (!height) return;
    const auto at = [&](int y) { return inside[index_in_chunk({column.x, y, column.z})]; };
    flush = flush && (*height == 0 || is_cube(at(*height - 1)));
    for (int y = *height; y < std::min(*height + 4, 16); ++y) flush = flush && is_passable(at(y));
  });
  return flush;
}

class EveryInside : public testing::TestWithParam<bool> {};

TEST_P(EveryInside, IsAtRestAndHasTheTopOfItsBlock) {
  const bool fractal = GetParam();
  for_each_inside(fractal, [&](BlockState block, const ChunkBlocks& inside) {
    ASSERT_EQ(restless_cell(inside), std::nullopt) << to_string(block);
    if (fractal && block == fractal_root_block()) return;  // Nothing stands in one; see the fractal's tests.
    ASSERT_TRUE(has_flush_top(block, inside)) << to_string(block);
  });
}

INSTANTIATE_TEST_SUITE_P(Worlds, EveryInside, testing::Bool(),
                         [](const auto& test) { return test.param ? "Fractal" : "Ordinary"; });

/// By names, so that it holds when the game renumbers its blocks.
std::uint64_t hash_of_insides(bool fractal) {
  Generators generators({}, 7, fractal);
  std::map<BlockState, std::uint64_t> hashes_of_names;
  std::uint64_t sum = 0;
  for (const std::string_view name : kBlockNames) {
    const BlockState block = parse_block(name);
    const int paths = fractal && scene_in(type_of(block)) != nullptr ? 128 : 1;
    Hasher hasher;
    hasher.add(name);
    for (int path = 0; path < paths; ++path) {
      const ChunkBlocks inside = generators.inside(block, mix(path), {})->unpack();
      for (int index = 0; index < Section::kBlocks; ++index) {
        if (index > 0 && inside[index] == inside[index - 1]) continue;
        std::uint64_t& known = hashes_of_names[inside[index]];
        if (known == 0) known = hash_bytes(std::as_bytes(std::span<const char>(to_string(inside[index]))));
        hasher.add(index, known);
      }
    }
    sum += hasher.value();
  }
  return sum;
}

// Saves hold only the chunks that differ from these.
TEST(Insides, NeverChange) {
  EXPECT_EQ(hash_of_insides(false), 0xa7927a487959154dU);
  EXPECT_EQ(hash_of_insides(true), 0xbfd45665f7b64f74U);
}

TEST(Insides, OfEmptyAndUniformBlocksAreUniform) {
  for (const char* block : {"air", "cave_air", "poppy", "torch", "fire", "cobweb", "oak_button"})
    EXPECT_THAT(names_in(inside_of(block)), ElementsAre("air")) << block;
  for (const char* block : {"water", "lava", "barrier", "bedrock", "glass", "red_wool"})
    EXPECT_THAT(names_in(inside_of(block)), ElementsAre(block));
  EXPECT_THAT(names_in(inside_of("kelp")), ElementsAre("water"));
  EXPECT_THAT(names_in(inside_of(parse_block("barrier"), 1, true)), ElementsAre("barrier"));
}

TEST(Insides, AreOfWhatTheBlockIsMadeOf) {
  const std::map<std::string_view, std::string_view> materials{
      {"birch_fence_gate", "birch_planks"}, {"brick_wall", "bricks"}, {"quartz_stairs", "quartz_block"},
      {"iron_door", "iron_block"},          {"glass_pane", "glass"},  {"lime_bed", "lime_wool"},
      {"stone_brick_slab", "stone_bricks"}, {"anvil", "iron_block"},  {"ladder", "oak_planks"},
      {"moss_carpet", "moss_block"},        {"repeater", "stone"},    {"dirt_path", "dirt"}};
  for (const auto& [block, material] : materials)
    EXPECT_EQ(names_in(inside_of(block)), (std::set<std::string_view>{"air", material})) << block;
  EXPECT_THAT(names_in(inside_of("stone")), IsSupersetOf({"stone", "andesite", "iron_ore"}));
  EXPECT_THAT(names_in(inside_of("iron_ore")), ElementsAre("raw_iron_block", "stone"));
  EXPECT_THAT(names_in(inside_of("deepslate_diamond_ore")), ElementsAre("deepslate", "diamond_block"));
  EXPECT_THAT(names_in(inside_of("red_sand")), ElementsAre("red_sand", "red_sandstone"));
  EXPECT_THAT(names_in(inside_of("birch_leaves")), ElementsAre("air", "birch_leaves", "birch_wood"));
}

TEST(Insides, OfGrassHaveItOnlyOnTop) {
  const ChunkBlocks inside = inside_of("grass_block");
  EXPECT_THAT(names_in(inside, layers_of_chunk(15, 15)), ElementsAre("grass_block"));
  EXPECT_THAT(names_in(inside, layers_of_chunk(0, 14)), ElementsAre("dirt", "stone"));
}

TEST(Insides, OfALogHaveRingsRoundItsAxis) {
  const ChunkBlocks inside = inside_of("spruce_log[axis=x]");
  EXPECT_THAT(names_in(inside, layers_of_chunk(15, 15)), ElementsAre("spruce_wood"));
  EXPECT_THAT(names_in(inside, {{0, 8, 8}, {15, 8, 8}}), ElementsAre("stripped_spruce_wood"));
  EXPECT_THAT(names_in(inside, {{0, 9, 8}, {15, 9, 8}}), ElementsAre("spruce_planks"));
}

TEST(Insides, FollowTheShapeAndFillTheRestWithItsWater) {
  const ChunkBlocks slab = inside_of("oak_slab[type=top,waterlogged=true]");
  EXPECT_THAT(names_in(slab, layers_of_chunk(0, 7)), ElementsAre("water"));
  EXPECT_THAT(names_in(slab, layers_of_chunk(8, 15)), ElementsAre("oak_planks"));

  const ChunkBlocks fence = inside_of("oak_fence");
  EXPECT_THAT(names_in(fence, {{6, 0, 6}, {9, 15, 9}}), ElementsAre("oak_planks"));
  EXPECT_EQ(std::ranges::count(fence, kAir), 4096 - 4 * 4 * 16);

  const ChunkBlocks stream = inside_of("water[level=4]");
  EXPECT_THAT(names_in(stream, layers_of_chunk(0, 6)), ElementsAre("water"));
  EXPECT_THAT(names_in(stream, layers_of_chunk(7, 15)), ElementsAre("air"));
}

TEST(Insides, OfAChestAreAClosedRoom) {
  const ChunkBlocks inside = inside_of("chest");
  EXPECT_THAT(names_in(inside, {{2, 1, 2}, {13, 12, 13}}), ElementsAre("air"));
  EXPECT_EQ(std::ranges::count(inside, parse_block("oak_planks")), 14 * 14 * 14 - 12 * 12 * 12);
}

TEST(Insides, OfStoneHaveHollowsThatReachNoFace) {
  std::set<std::string_view> within;
  for (int variant = 0; variant < 40; ++variant) {
    ChunkBlocks inside = inside_of(parse_block("stone"), variant);
    within.merge(names_in(inside));
    kWholeChunk.grown({-1, -1, -1}).for_each([&](const BlockPos& cell) {
      inside[index_in_chunk(cell)] = parse_block("stone");
    });
    EXPECT_EQ(std::ranges::count(inside, kAir), 0);
  }
  EXPECT_THAT(within, Contains("air"));
}

}  // namespace
}  // namespace mobtick::test
