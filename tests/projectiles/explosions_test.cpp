#include <set>

#include <gmock/gmock.h>

#include "scenes.h"

namespace mobtick::test {
namespace {

Spawn tnt(const Vec3& pos, int fuse) {
  Spawn spawn = entity("tnt", pos);
  spawn.fuse = fuse;
  return spawn;
}

Handle spawn_target(Simulation& sim, const Vec3& pos, std::string_view type = "cow") {
  Spawn spawn = entity(type, pos);
  spawn.ai = false;
  spawn.attributes = {{parse_attribute("max_health"), 100}};
  return sim.spawn(spawn);
}

float damage_to(const Simulation& sim, Handle target) {
  return 100 - view(sim, target).as_living()->health();
}

int count_of(const Simulation& sim, std::string_view name) {
  int count = 0;
  for (const Entity& each : sim.entities()) {
    if (const std::optional<Item> item = each.as_item(); item && item->stack().is(parse_item(name)))
      count += item->count();
  }
  return count;
}

TEST(Explosions, HurtAndPushByDistance) {
  Simulation sim = in_void();
  const Handle close = spawn_target(sim, {0, 0, 0});
  const Handle halfway = spawn_target(sim, {4, 0, 0});
  const Handle edge = spawn_target(sim, {0, 0, 8});
  const Handle beyond = spawn_target(sim, {-8.01, 0, 0});
  sim.apply(Explode{{0, 0, 0}});
  EXPECT_EQ(damage_to(sim, close), 57);
  EXPECT_EQ(damage_to(sim, halfway), 22);
  EXPECT_EQ(damage_to(sim, edge), 1);
  EXPECT_EQ(damage_to(sim, beyond), 0);
  const Vec3 towards_eyes = Vec3{4, 1.3F, 0}.normalised();
  EXPECT_LT((view(sim, halfway).velocity() - towards_eyes * 0.5).length(), 1e-12);
}

TEST(Explosions, CoverTakesAwayItsShareOfTheSamplePoints) {
  // A cow has four rows of points, at 0, 0.37, 0.74 and 1.11 above its feet, and a slab hides the lower two.
  Simulation sim = in_void(
      {blocks("smooth_stone_slab", {3, 0, -3}, {3, 0, 3}), blocks("obsidian", {-2, -1, -3}, {-2, 3, 3})});
  const Handle half_hidden = spawn_target(sim, {4.5, 0, 0});
  const Handle hidden = spawn_target(sim, {-4, 0, 0});
  sim.apply(Explode{.pos = {0, 0.25, 0}, .blocks = BlockDamage::None});
  const double force = (1 - Vec3{4.5, 0.25, 0}.length() / 8) / 2;
  EXPECT_NEAR(damage_to(sim, half_hidden), (force * force + force) * 28 + 1, 1e-4);
  EXPECT_EQ(damage_to(sim, hidden), 1);
  EXPECT_EQ(view(sim, hidden).velocity(), Vec3{});
}

/// The cells that rays of one strength get through, by the rule as it is stated, with nothing kept between
/// steps.
std::set<BlockPos> reached_by(const Simulation& sim, const Vec3& centre, float strength) {
  const std::map<std::string_view, float> resistances{
      {"stone", 6}, {"dirt", 0.5F}, {"glass", 0.3F}, {"water", 100}};
  std::set<BlockPos> cells;
  for (int ray = 0; ray < 16 * 16 * 16; ++ray) {
    const BlockPos at{ray % 16, ray / 16 % 16, ray / 256};
    if (at.x % 15 != 0 && at.y % 15 != 0 && at.z % 15 != 0) continue;
    const Vec3 step = (at.corner() * (2.0 / 15) - Vec3{1, 1, 1}).normalised() * 0.3F;
    float left = strength;
    for (Vec3 pos = centre; left > 0; pos += step, left -= 0.225F) {
      const BlockState block = sim.block_at(cell_of(pos));
      if (block == kAir) continue;
      left -= (resistances.at(name_of(block)) + 0.3F) * 0.3F;
      if (left > 0) cells.insert(cell_of(pos));
    }
  }
  return cells;
}

TEST(Explosions, ACraterLiesBetweenThoseOfTheWeakestAndStrongestRays) {
  constexpr std::array kBlocks{"stone", "dirt", "dirt", "glass", "water", "air"};
  for (int seed = 0; seed < 6; ++seed) {
    Random random(seed, 0);
    const float power = seed < 4 ? 4 : 20;  // The larger reaches more cells than the engine keeps at once.
    std::vector<Fill> fills{blocks("glass", {-30, 50, -30}, {30, 62, 30})};
    for (int i = 0; i < 400; ++i)
      fills.push_back(block(kBlocks[random.below(kBlocks.size())], cell_of(random_point(random))));
    const Vec3 centre{random.unit() - 0.5, 64 + random.unit(), random.unit() - 0.5};
    fills.push_back(block("air", cell_of(centre)));
    Simulation sim = in_void(fills, {.seed = static_cast<std::uint64_t>(seed)});
    const std::set<BlockPos> least = reached_by(sim, centre, power * 0.699F);
    const std::set<BlockPos> most = reached_by(sim, centre, power * 1.301F);
    sim.apply(Explode{centre, power});
    sim.step();
    std::set<BlockPos> crater;
    for (const BlockChange& change : sim.events().blocks) EXPECT_TRUE(crater.insert(change.pos).second);
    EXPECT_TRUE(std::ranges::includes(crater, least));
    EXPECT_TRUE(std::ranges::includes(most, crater));
    EXPECT_GT(crater.size(), least.size());
    EXPECT_EQ(sim.events().explosions.at(0).blocks, crater.size());
  }
}

TEST(Explosions, BreakNothingFromInsideWaterOrObsidian) {
  for (const char* around : {"water", "obsidian", "oak_slab[waterlogged=true]"}) {
    Simulation sim = on_flat({block(around, {0, 64, 0})});
    sim.apply(Explode{{0.5, 64.06, 0.5}});
    sim.step();
    EXPECT_TRUE(sim.events().blocks.empty()) << around;
  }
}

TEST(Explosions, TntDropsEveryBlockAndACreeperOneInThree) {
  const auto share_dropped = [](float power, BlockDamage damage) {
    Simulation sim = in_void({blocks("dirt", {-9, -9, -9}, {400, 9, 9})});
    for (int x = 0; x < 400; x += 20) sim.apply(Explode{{x + 0.5, 0.5, 0.5}, power, damage});
    sim.step();
    return count_of(sim, "dirt") / static_cast<double>(sim.events().blocks.size());
  };
  EXPECT_EQ(share_dropped(4, BlockDamage::AllDrop), 1);
  EXPECT_NEAR(share_dropped(3, BlockDamage::SomeDrop), 1.0 / 3, 0.05);
}

TEST(Explosions, SpillChestsAndTakeDoorsWholeAndFencesReact) {
  Simulation sim =
      in_void({block("chest", {1, 0, 0}), block("oak_door[half=lower]", {0, 1, 0}),
               block("oak_door[half=upper]", {0, 2, 0}), blocks("oak_fence", {-3, 0, 0}, {-1, 0, 0})});
  sim.apply(SetContents{{1, 0, 0}, {{3, {parse_item("diamond"), 40}}}});
  sim.apply(Explode{{0.5, 0.5, 0.5}, 1.5});
  EXPECT_EQ(count_of(sim, "diamond"), 40);
  EXPECT_EQ(count_of(sim, "chest"), 1);
  EXPECT_EQ(count_of(sim, "oak_door"), 1);
  EXPECT_EQ(sim.block_at({0, 2, 0}), kAir);
  EXPECT_TRUE(sim.contents_at({1, 0, 0}).empty());
  EXPECT_EQ(sim.block_at({-2, 0, 0}), parse_block("oak_fence[west=true]"));
}

TEST(Explosions, DestroyItemsAndOrbsButNotANetherStar) {
  Simulation sim = in_void();
  const Handle dirt = sim.spawn(item("dirt", 1, {2, 0, 0}));
  const Handle orb = sim.spawn(entity("experience_orb", {0, 0, 2}));
  const Handle star = sim.spawn(item("nether_star", 1, {-2, 0, 0}));
  sim.apply(Explode{{0, 0, 0}});
  EXPECT_FALSE(sim.find(dirt));
  EXPECT_FALSE(sim.find(orb));
  EXPECT_LT(view(sim, star).velocity().x, -0.7);
}

TEST(Explosions, LeaveTheBorderStanding) {
  Simulation sim({}, generate_world(Terrain::Flat, 0, 4));
  sim.apply(Explode{{0.5, 64, 0.5}, limits::kExplosionPower});
  run(sim, 5);
  EXPECT_EQ(name_of(sim.block_at({-1, 64, 0})), "barrier");
  EXPECT_EQ(sim.block_at({1, 63, 1}), kAir);
  EXPECT_THROW(sim.apply(Explode{{9, 64, 0}}), InputError);
  EXPECT_THROW(sim.apply(Explode{{1, 64, 1}, 129}), InputError);
}

TEST(Tnt, GoesOffAfterEightyTicksJustAboveItsFeet) {
  Simulation sim = on_flat();
  sim.spawn(entity("tnt", {0.5, 64, 0.5}));
  run(sim, 79);
  EXPECT_EQ(sim.entities().at(0).as_loose_block()->fuse(), 1);
  sim.step();
  EXPECT_EQ(sim.events().explosions.at(0).pos, (Vec3{0.5, 64 + 0.98F * 0.0625, 0.5}));
  EXPECT_FALSE(sim.census().contains("tnt"));
}

// The first figure is from lovexyn0827/Discovering-Minecraft. The second is a fall of 0.04 times a drag of
// 0.98F.
TEST(Tnt, FallsByEachRuleSet) {
  Simulation old_rules = in_void({}, {.rules = Rules::V1_21_11});
  const Handle hopping = old_rules.spawn(entity("tnt", {}, {0, 0.2F, 0}));
  run(old_rules, 4);
  EXPECT_NEAR(view(old_rules, hopping).pos().y, 0.38423872, 2e-8);

  Simulation sim = in_void();
  const Handle falling = sim.spawn(entity("tnt", {}));
  sim.step();
  EXPECT_EQ(view(sim, falling).velocity().y, -0.03920000076293945);
}

TEST(Tnt, ABlastLightsBlocksOfItWithShortFusesAndKeepsTheBlame) {
  Simulation sim = on_flat({blocks("tnt", {1, 64, -1}, {2, 65, 1})});
  const Handle player = spawn_target(sim, {40, 64, 0}, "player");
  sim.apply(Explode{.pos = {0.5, 64.5, 0.5}, .source = player});
  EXPECT_EQ(sim.census().at("tnt"), 12);
  for (const Entity& each : sim.entities()) {
    if (const auto lit = each.as_loose_block()) {
      EXPECT_THAT(lit->fuse().value(), testing::AllOf(testing::Ge(10), testing::Le(29)));
    }
  }
  Spawn charge = tnt({42, 64, 0}, 1);
  charge.source = player;
  sim.spawn(charge);
  sim.step();
  EXPECT_EQ(sim.events().hurts.at(0).attacker.handle, player);
  EXPECT_EQ(name_of(sim.events().hurts.at(0).type), "player_explosion");
}

TEST(Tnt, PushesWhatComesAfterItBeforeThatMovesAndTheRestAfter) {
  for (const char* type : {"tnt", "ender_pearl", "falling_block", "arrow"}) {
    Simulation sim = in_void();
    const Handle earlier = sim.spawn(entity(type, {-2, 0, 0}));
    sim.spawn(tnt({0, 0, 0}, 1));
    const Handle later = sim.spawn(entity(type, {2, 0, 0}));
    sim.step();
    EXPECT_EQ(view(sim, earlier).pos().x, -2) << type;
    EXPECT_NEAR(view(sim, earlier).velocity().x, -0.72, 0.04) << type;
    EXPECT_NEAR(view(sim, later).pos().x, 2.72, 0.04) << type;
  }
}

TEST(Tnt, DriftsInACurrent) {
  Simulation sim = on_flat(
      {block("water", {0, 64, 0}), block("water[level=1]", {1, 64, 0}), block("water[level=2]", {2, 64, 0})});
  const Handle drifting = sim.spawn(entity("tnt", {0.5, 64, 0.5}));
  run(sim, 30);
  EXPECT_GT(view(sim, drifting).pos().x, 1);
}

TEST(FallingBlocks, AColumnStartsTwoTicksApartAndLandsWhole) {
  Simulation sim = on_flat(
      {block("stone", {0, 70, 0}), blocks("sand", {0, 71, 0}, {0, 73, 0}), block("gravel", {0, 74, 0})});
  sim.apply(block("air", {0, 70, 0}));
  std::vector<std::int64_t> starts;
  for (int tick = 0; tick < 60; ++tick) {
    sim.step();
    if (!sim.events().spawns.empty()) starts.push_back(tick);
  }
  EXPECT_THAT(starts, testing::ElementsAre(2, 4, 6, 8));
  EXPECT_TRUE(sim.entities().empty());
  for (int y = 64; y <= 66; ++y) EXPECT_EQ(name_of(sim.block_at({0, y, 0})), "sand");
  EXPECT_EQ(name_of(sim.block_at({0, 67, 0})), "gravel");
  EXPECT_EQ(sim.block_at({0, 71, 0}), kAir);
}

TEST(FallingBlocks, ThoseThatFallTogetherLandOnEachOther) {
  Simulation sim = on_flat();
  for (int y = 80; y < 85; ++y) sim.spawn(entity("falling_block", {0.5, static_cast<double>(y), 0.5}));
  run(sim, 60);
  EXPECT_EQ(sim.surface_at(0, 0), 69);
}

TEST(FallingBlocks, BreakOnTorchesAndSlabsAndReplaceGrass) {
  Simulation sim =
      on_flat({block("torch", {0, 64, 0}), block("oak_slab", {5, 64, 0}), block("short_grass", {10, 64, 0})});
  for (const int x : {0, 5, 10}) sim.apply(block("sand", {x, 68, 0}));
  run(sim, 40);
  EXPECT_EQ(count_of(sim, "sand"), 2);
  EXPECT_EQ(name_of(sim.block_at({0, 64, 0})), "torch");
  EXPECT_EQ(name_of(sim.block_at({10, 64, 0})), "sand");
}

TEST(FallingBlocks, StayInAStartingWorldUntilANeighbourChanges) {
  Simulation sim = on_flat({block("sand", {0, 70, 0})});
  run(sim, 10);
  EXPECT_EQ(name_of(sim.block_at({0, 70, 0})), "sand");
  sim.apply(block("stone", {1, 70, 0}));
  run(sim, 30);
  EXPECT_EQ(name_of(sim.block_at({0, 64, 0})), "sand");
}

TEST(FallingBlocks, PowderSetsInWaterAndAnAnvilCrushes) {
  Simulation sim = on_flat({block("water", {0, 64, 0})});
  const Handle cow = spawn_target(sim, {5.5, 64, 0.5});
  sim.apply(block("red_concrete_powder", {0, 68, 0}));
  sim.apply(block("anvil", {5, 70, 0}));
  for (int tick = 0; tick < 40 && damage_to(sim, cow) == 0; ++tick) sim.step();
  EXPECT_EQ(name_of(sim.block_at({0, 64, 0})), "red_concrete");
  EXPECT_THAT(damage_to(sim, cow), testing::AnyOf(10, 12));  // Six blocks, summed in floats.
}

TEST(Explosions, AreNotShieldedByTheFaceThatTheyAreOn) {
  Simulation sim = in_void({blocks("obsidian", {0, -3, -3}, {0, 3, 3})});
  const Handle west = spawn_target(sim, {-4, 0, 0});
  const Handle east = spawn_target(sim, {5, 0, 0});
  for (const double x : {0.0, 1.0}) sim.apply(Explode{.pos = {x, 0, 0}, .blocks = BlockDamage::None});
  EXPECT_EQ(damage_to(sim, west), 22);
  EXPECT_EQ(damage_to(sim, east), 22);
}

TEST(Explosions, LeaveStuckArrowsAndInvulnerableOrbs) {
  Simulation sim = on_flat();
  const Handle arrow = sim.spawn(entity("arrow", {2, 65, 0}, {0, -2, 0}));
  Spawn orb = entity("experience_orb", {0, 64, 2});
  orb.invulnerable = true;
  const Handle kept = sim.spawn(orb);
  sim.step();
  sim.apply(Explode{.pos = {0, 65, 0}, .blocks = BlockDamage::None});
  EXPECT_EQ(view(sim, arrow).velocity(), Vec3{});
  EXPECT_TRUE(sim.find(kept));
}

TEST(Explosions, AChargedCreepersTakesOneHeadAndAWitherLeavesItsStar) {
  Simulation sim = in_void();
  const Handle creeper =
      sim.spawn({.type = parse_entity_type("creeper"), .invulnerable = true, .charged = true});
  for (const double x : {-1.0, 1.0}) sim.spawn(entity("zombie", {x, 0, 0}));
  sim.apply(Explode{.power = 6, .source = creeper});
  EXPECT_EQ(count_of(sim, "zombie_head"), 1);
  sim.apply(Damage{sim.spawn(entity("wither", {50, 0, 0})), 1000});
  EXPECT_EQ(count_of(sim, "nether_star"), 1);
}

// The figure is from a log of the game's server in GlowstoneMC/Glowstone, pull request 511.
TEST(Tnt, GoesOffAtTheRecordedHeight) {
  Simulation sim = in_void({block("obsidian", {0, 18, 0})});
  sim.spawn(tnt({0.5, 19, 0.5}, 1));
  sim.step();
  EXPECT_EQ(sim.events().explosions.at(0).pos.y, 19.061250001192093);
}

TEST(FallingBlocks, MeetDeepSnowTallGrassAndWaterAtSpeed) {
  Simulation sim = on_flat({block("snow[layers=5]", {0, 64, 0}), block("tall_grass[half=lower]", {5, 64, 0}),
                            block("tall_grass[half=upper]", {5, 65, 0}), block("water", {10, 70, 0})});
  for (const int x : {0, 5}) sim.apply(block("sand", {x, 69, 0}));
  Spawn powder = entity("falling_block", {10.5, 72, 0.5}, {0, -4, 0});
  powder.block = parse_block("red_concrete_powder");
  sim.spawn(powder);
  run(sim, 40);
  EXPECT_EQ(name_of(sim.block_at({0, 64, 0})), "snow");
  EXPECT_EQ(name_of(sim.block_at({5, 64, 0})), "sand");
  EXPECT_EQ(sim.block_at({5, 65, 0}), kAir);
  EXPECT_EQ(name_of(sim.block_at({10, 70, 0})), "red_concrete");
}

}  // namespace
}  // namespace mobtick::test
