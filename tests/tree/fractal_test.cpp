// What docs/fractal.md promises of the fractal world.
#include <gmock/gmock.h>

#include "bare_tree.h"
#include "tree/atlas.h"
#include "tree/insides.h"

namespace mobtick::test {
namespace {

constexpr int kMeadowGround = 4;

/// Reads blocks by their positions from the corner of one chunk.
class Surroundings {
 public:
  explicit Surroundings(NodeRef chunk) : atlas_(std::move(chunk)) {}

  BlockState at(const BlockPos& pos) {
    if (!section_ || place_ != coarser(pos, 4)) {
      place_ = coarser(pos, 4);
      section_ = atlas_.section(place_);
    }
    return section_->get(Section::index(pos));
  }
  bool is_clear(const BlockPos& feet, int height) {
    for (int up = 0; up < height; ++up) {
      if (!is_passable(at(feet + BlockPos{0, up, 0}))) return false;
    }
    return true;
  }
  bool can_stand(const BlockPos& feet, int height = 2) {
    return is_cube(at(feet.below())) && is_clear(feet, height);
  }
  NodeRef chunk_of(const BlockPos& pos) { return atlas_.node_at(coarser(pos, 4)); }

 private:
  Atlas atlas_;
  BlockPos place_;
  std::shared_ptr<Section> section_;
};

void expect_wide_meadows(BareTree& fractal, const Path& path) {
  Surroundings land(fractal.node(path));
  const CellRange ground{{-48, kMeadowGround, -48}, {63, kMeadowGround, 63}};
  int open = 0;
  int blocked_lanes = 0;
  int unsafe = 0;
  ground.for_each([&](const BlockPos& feet) {
    const auto is_lane = [](int coordinate) { return (coordinate & 15) >= 7 && (coordinate & 15) <= 9; };
    const bool is_open = land.can_stand(feet, 16 - kMeadowGround);
    const bool is_edge = (feet.x & 15) == 0 || (feet.z & 15) == 0;
    open += is_open;
    blocked_lanes +=
        (!is_open && (is_lane(feet.x) || is_lane(feet.z))) || (is_edge && !land.can_stand(feet, 3));
    unsafe += !is_cube(land.at(feet.below().below())) || physics_of(land.at(feet.below())).has(kHazard);
  });
  EXPECT_GT(open, 0.8 * ground.volume());
  EXPECT_EQ(blocked_lanes, 0);
  EXPECT_EQ(unsafe, 0);
  CellRange{{-3, 1, -3}, {3, 7, 3}}.for_each([&](const BlockPos& above) {
    const NodeRef chunk = land.chunk_of(cells_of_section(above).min);
    ASSERT_THAT(fractal.tree.blocks(*chunk)->palette(), testing::ElementsAre(kAir));
  });
}

TEST(Fractal, HasWideMeadowsUnderOpenSkyAtHomeForEverySeed) {
  EXPECT_EQ(usual_fractal_home().level(), kOrdinaryLevel);
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    SCOPED_TRACE(seed);
    BareTree fractal(Terrain::Fractal, seed);
    expect_wide_meadows(fractal, usual_fractal_home());
  }
}

TEST(Fractal, HasThemAtEveryDepthOfTheMiddleStep) {
  for (const char* path : {"888", "888*2", "888*7", "888*1000", "888*10000"}) {
    SCOPED_TRACE(path);
    BareTree fractal;
    expect_wide_meadows(fractal, parse_path(path));
  }
}

std::vector<BlockPos> places_to_stand(Surroundings& land) {
  std::vector<BlockPos> places;
  layers_of_chunk(1, 14).for_each([&](const BlockPos& feet) {
    if (land.can_stand(feet)) places.push_back(feet);
  });
  return places;
}

TEST(Fractal, HasGroundAndRoomForWhoeverShrinksWhileStanding) {
  Random random(1, 0);
  BareTree fractal;
  int descents = 0;
  for (int trial = 0; trial < 600; ++trial) {
    NodeRef chunk = fractal.node(random_path(random, random.between(0, 6), usual_fractal_home()));
    Surroundings start(chunk);
    const std::vector<BlockPos> places = places_to_stand(start);
    if (places.empty()) continue;
    ++descents;
    // The meadows' own block must be in none of them.
    for (const BlockPos& place : places) ASSERT_NE(start.at(place), fractal_root_block());
    BlockPos feet = places[random.below(places.size())];
    for (int level = 0; level < 12; ++level) {
      chunk = fractal.tree.child(*chunk, step_to(feet));
      feet = {random.between(0, 15), 0, random.between(0, 15)};
      ASSERT_TRUE(Surroundings(chunk).can_stand(feet, 4)) << to_string(chunk->path());
    }
  }
  EXPECT_GT(descents, 150);
}

/// Whether it has room to stand on more than one kind of block.
bool is_worth_a_visit(const Section& section) {
  if (section.palette().size() < 3) return false;
  bool has_floor = false;
  for (int index = 0; index < 14 * 256 && !has_floor; ++index)
    has_floor =
        is_cube(section.get(index)) && is_air(section.get(index + 256)) && is_air(section.get(index + 512));
  return has_floor;
}

TEST(Fractal, DoesNotDieOutAlongRandomPaths) {
  Random random(2, 0);
  BareTree fractal;
  std::set<std::string_view> met;
  int longest_lull = 0;
  for (int trial = 0; trial < 30; ++trial) {
    NodeRef chunk(fractal.tree.root());
    for (int level = 0, lull = 0; level < 400; ++level) {
      chunk = fractal.tree.child(*chunk, step_to(random_cell(random)));
      const std::shared_ptr<Section> section = fractal.tree.blocks(*chunk);
      lull = is_worth_a_visit(*section) ? 0 : lull + 1;
      longest_lull = std::max(longest_lull, lull);
      if (level < 300) continue;
      for (const BlockState block : section->palette()) met.insert(name_of(block));
    }
  }
  EXPECT_LT(longest_lull, 60);
  EXPECT_THAT(met, testing::IsSupersetOf({"grass_block", "oak_log", "water", "sponge", "amethyst_block",
                                          "stone_bricks", "vine", "cave_air"}));
}

TEST(Fractal, LeadsOnFromBlocksThatItNeverMakesItself) {
  Generators generators({}, 1, true);
  for (const char* block : {"gold_block", "red_wool", "spruce_log"})
    EXPECT_TRUE(is_worth_a_visit(*generators.inside(parse_block(block), 1, {}))) << block;
}

}  // namespace
}  // namespace mobtick::test
