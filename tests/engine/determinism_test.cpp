#include <algorithm>
#include <array>

#include <gtest/gtest.h>

#include "scenes.h"

namespace mobtick::test {
namespace {

constexpr int kBusyTicks = 150;

Spawn random_living(Random& random) {
  constexpr std::array kTypes{"cow",    "sheep",  "pig", "chicken", "zombie",
                              "zombie", "spider", "bat", "cod",     "arrow"};
  Spawn spawn = entity(kTypes[random.below(kTypes.size())], random_point(random));
  spawn.ai = !random.one_in(4);
  spawn.baby = random.one_in(6);
  if (random.one_in(8)) spawn.pos = {3.5, 68, 3.5};
  return spawn;
}

/// The hash after every tick of a busy scene, so that a failure names the first tick that differs.
std::vector<std::uint64_t> hashes_of(SimulationDef def, int seed) {
  def.seed = seed;
  def.rules = seed % 2 == 0 ? Rules::V26_2 : Rules::V1_21_11;
  def.crowd = {4, 9};
  Random random(seed, 3);
  Simulation sim(def, generate_world(seed % 3 == 0 ? Terrain::Hills : Terrain::Flat, seed));
  sim.apply(blocks("air", kYardFrom + BlockPos{0, 2, 0}, kYardTo + BlockPos{0, 30, 0}));
  for (int i = 0; i < 30; ++i) sim.apply(random_fill(random));
  std::array<Handle, 4> players;
  for (Handle& player : players) player = sim.spawn(entity("player", random_point(random)));
  for (int i = 0; i < 100; ++i) {
    sim.spawn(random_item(random));
    sim.spawn(random_living(random));
  }

  std::vector<std::uint64_t> hashes;
  for (int tick = 0; tick < kBusyTicks; ++tick) {
    const std::vector<Entity> all = sim.entities();
    const Handle anyone = all[random.below(all.size())].handle();
    const Keys keys{!random.one_in(4), random.one_in(3), random.one_in(3), random.one_in(4)};
    if (random.one_in(5)) sim.queue(Input{players[random.below(4)], keys, random.unit_float() * 360});
    if (random.one_in(10)) sim.queue(random_fill(random));
    if (random.one_in(10)) sim.queue(Teleport{anyone, random_point(random)});
    if (random.one_in(10)) sim.queue(Knockback{anyone, random.unit() * 3, 1, random.unit()});
    if (random.one_in(10)) sim.queue(Remove{anyone});
    if (random.one_in(5)) sim.queue(random.one_in(2) ? random_item(random) : random_living(random));
    sim.step();
    std::uint64_t hash = sim.hash();
    for (const Removal& removal : sim.events().removals) hash = mix(hash, removal.entity.id);
    hashes.push_back(hash);
  }
  return hashes;
}

void expect_same_as_serial(const SimulationDef& def, int seeds) {
  for (int seed = 0; seed < seeds; ++seed) {
    const std::vector<std::uint64_t> serial = hashes_of({.threads = 1}, seed);
    const std::vector<std::uint64_t> other = hashes_of(def, seed);
    const auto ticks_alike = std::ranges::mismatch(serial, other).in1 - serial.begin();
    ASSERT_EQ(ticks_alike, kBusyTicks) << "seed " << seed << ", " << def.threads << " threads";
  }
}

TEST(Determinism, SameHashOnAnyNumberOfThreads) {
  for (const int threads : {2, 3, 8})
    expect_same_as_serial({.threads = threads, .checks = {.tiny_tasks = true}}, 3);
}

TEST(Determinism, SameHashOnAHostsThreads) {
  for (const int threads : {2, 3, 8}) {
    ThreadPerTask executor;
    expect_same_as_serial({.threads = threads, .executor = &executor, .checks = {.tiny_tasks = true}}, 1);
    EXPECT_GT(executor.started(), kBusyTicks);
  }
}

TEST(Determinism, SameHashWithRowsShuffled) {
  expect_same_as_serial({.threads = 2, .checks = {.shuffle_rows = true, .tiny_tasks = true}}, 6);
}

TEST(Determinism, SameHashWithoutShortcuts) {
  expect_same_as_serial({.threads = 1, .checks = {.no_shortcuts = true}}, 20);
}

TEST(Determinism, SameSupportAHairFromTheEdgeOfABlock) {
  const auto hash_with = [](bool no_shortcuts) {
    Simulation sim = on_flat({}, {.checks = {.no_shortcuts = no_shortcuts}});
    sim.spawn(item("dirt", 1, {0.5, 64, -3e-26}));
    run(sim, 8);
    return sim.hash();
  };
  EXPECT_EQ(hash_with(false), hash_with(true));
}

std::uint64_t hash_of_pasture(const SimulationDef& def) {
  Simulation sim(def, generate_world(Terrain::Hills, 1, 150));
  Random random(1, 0);
  constexpr std::array kTypes{"cow", "sheep", "pig", "chicken", "zombie"};
  for (int i = 0; i < 3000; ++i) {
    const BlockPos column{random.between(0, 149), 0, random.between(0, 149)};
    const Vec3 pos{column.x + 0.5, sim.surface_at(column.x, column.z).value(), column.z + 0.5};
    sim.spawn(entity(i == 0 ? "player" : kTypes[i % kTypes.size()], pos));
    sim.spawn(
        item("wheat", 1 + i % 40, pos + Vec3{0, 1, 0}, {random.unit() - 0.5, 0.2, random.unit() - 0.5}));
  }
  run(sim, 120);
  return sim.hash();
}

// The figure is pinned so that other compilers and processors are held to it. A change of rules may change
// it.
TEST(Determinism, ALargeSceneHasOneHashEverywhere) {
  constexpr std::uint64_t kPinned = 1012615630014319801U;
  EXPECT_EQ(hash_of_pasture({.threads = 1, .checks = {.no_shortcuts = true}}), kPinned);
  EXPECT_EQ(hash_of_pasture({.threads = 3}), kPinned);
}

TEST(Determinism, TheHashSeesEachPartOfTheState) {
  const auto hash_after = [](const auto& change) {
    Simulation sim = on_flat();
    Spawn spawn = item("dirt", 1, {0, 64, 0});
    change(sim, spawn);
    sim.spawn(spawn);
    return sim.hash();
  };
  const std::uint64_t plain = hash_after([](Simulation&, Spawn&) {});
  EXPECT_EQ(plain, hash_after([](Simulation& sim, Spawn&) { sim.block_at({900, 0, 900}); }));
  EXPECT_NE(plain, hash_after([](Simulation&, Spawn& spawn) { spawn.pos.x = 1e-300; }));
  EXPECT_NE(plain, hash_after([](Simulation&, Spawn& spawn) { spawn.item.count = 2; }));
  EXPECT_NE(plain, hash_after([](Simulation&, Spawn& spawn) { spawn.age = 1; }));
  EXPECT_NE(plain, hash_after([](Simulation& sim, Spawn&) { sim.apply(block("stone", {9, 70, 9})); }));
}

}  // namespace
}  // namespace mobtick::test
