// A battle in which every rule that joins entities comes into play, under each way of checking the engine
// against itself.
#include <algorithm>
#include <array>
#include <set>

#include <gtest/gtest.h>

#include "scenes.h"

namespace mobtick::test {
namespace {

constexpr int kTicks = 160;

template <class Options>
auto pick(Random& random, const Options& options) {
  return options[random.below(static_cast<std::uint32_t>(options.size()))];
}

ItemStack stack(std::string_view name, int count = 1, std::string_view enchantment = {}) {
  ItemStack made{parse_item(name), count};
  if (!enchantment.empty()) made.enchantments = {{parse_enchantment(enchantment), 2}};
  return made;
}

Effect random_effect(Random& random) {
  constexpr std::array kEffects{"poison",     "wither",     "regeneration", "speed",
                                "levitation", "absorption", "oozing",       "wind_charged",
                                "weaving",    "infested",   "strength",     "health_boost"};
  return {parse_effect(pick(random, kEffects)), random.between(1, 3), random.between(1, 120)};
}

Spawn random_mob(Random& random) {
  constexpr std::array kTypes{"cow",   "pig",      "zombie", "zombie", "creeper",
                              "slime", "enderman", "blaze",  "cod",    "armor_stand"};
  const Vec3 pos = random.one_in(4) ? Vec3{3.5, 66, 3.5} : random_point(random);
  Spawn mob = entity(pick(random, kTypes), pos);
  mob.ai = !random.one_in(3);
  mob.scale = random.one_in(6) ? 2 : 1;
  if (random.one_in(3)) mob.effects = {random_effect(random)};
  if (random.one_in(4)) mob.equipment = {stack("iron_axe"), {}, stack("iron_helmet", 1, "thorns")};
  return mob;
}

Spawn random_fighter(Random& random) {
  Spawn player = entity("player", random_point(random));
  player.food = 12;
  player.experience = 100;
  player.equipment = {stack("diamond_sword", 1, "fire_aspect"), stack("shield"),
                      stack("iron_helmet", 1, "mending"), stack("elytra")};
  player.contents = {{1, stack("bow", 1, "flame")},
                     {2, stack("golden_apple", 8)},
                     {3, stack("ender_pearl", 8)},
                     {4, stack("chorus_fruit", 8)},
                     {9, stack("arrow", 64)}};
  return player;
}

Spawn random_missile(Random& random) {
  constexpr std::array kTypes{
      "arrow", "arrow", "snowball", "egg", "splash_potion", "experience_bottle", "falling_block"};
  const Vec3 velocity{random.triangle(2), random.triangle(1), random.triangle(2)};
  const Vec3 pos = random_point(random) + Vec3{0, 2, 0};
  Spawn missile = entity(pick(random, kTypes), pos, velocity);
  missile.critical = missile.collectable = random.one_in(2);
  if (name_of(missile.type) == "splash_potion") {
    missile.item = {.type = parse_item("splash_potion"), .count = 1, .potion = parse_potion("harming")};
  }
  return missile;
}

Command random_deed(Random& random, const Simulation& sim, Handle player) {
  const std::vector<Entity> near = sim.entities_in(view(sim, player).box().grown({2, 2, 2}));
  const Keys keys{!random.one_in(3), random.one_in(3), random.one_in(3), random.one_in(6)};
  if (!view(sim, player).as_living()->alive()) return Respawn{player};
  const std::array<Command, 6> deeds{
      Attack{player, pick(random, near).handle()},
      Input{player, keys, random.unit_float() * 360, random.unit_float() * 60 - 30},
      SelectSlot{player, random.between(0, 4)},
      UseItem{player, random.one_in(4) ? Hand::Off : Hand::Main},
      ReleaseItem{player},
      Attack{player, pick(random, near).handle()}};
  return pick(random, deeds);
}

void stir(Simulation& sim, Random& random, std::span<const Handle> players) {
  for (const Handle player : players) {
    if (random.one_in(3)) sim.queue(random_deed(random, sim, player));
  }
  for (int shot = 0; shot < 3; ++shot) sim.queue(random_missile(random));
  if (random.one_in(2)) sim.queue(random_mob(random));
  if (random.one_in(8)) sim.queue(random_fill(random));
  if (random.one_in(20)) sim.queue(block("sand", cell_of(random_point(random))));
  if (random.one_in(30)) sim.queue(Lightning{random_point(random)});
  if (random.one_in(4)) sim.queue(AddEffect{pick(random, sim.entities()).handle(), random_effect(random)});
  if (!random.one_in(30)) return;
  for (int charges = random.between(1, 3); charges > 0; --charges) {
    Spawn tnt = entity("tnt", random_point(random) * 1.1 - Vec3{0, 6, 0});
    tnt.fuse = 5;
    sim.queue(tnt);
    sim.queue(random_missile(random));
  }
}

struct Record {
  std::vector<std::uint64_t> hashes;  ///< Of the state and the events, after each tick.
  std::set<std::string_view> damage_types;
  std::size_t deaths = 0;
  std::size_t explosions = 0;
  std::size_t pickups = 0;

  void add(const Simulation& sim) {
    const Events& events = sim.events();
    std::uint64_t hash = sim.hash();
    for (const Hurt& hurt : events.hurts) {
      hash = mix(hash, hurt.victim.id);
      damage_types.insert(name_of(hurt.type));
    }
    for (const Removal& removal : events.removals) hash = mix(hash, removal.entity.id);
    for (const Sound& sound : events.sounds) hash = mix(hash, static_cast<std::uint64_t>(sound.type));
    hashes.push_back(hash);
    deaths += events.deaths.size();
    explosions += events.explosions.size();
    pickups += events.pickups.size();
  }
};

Record fight(SimulationDef def, int seed, bool resuming = false) {
  def.seed = seed;
  def.game_rules.max_entity_cramming = 4;
  Random random(seed, 5);
  Simulation sim = on_flat({}, def);
  for (int i = 0; i < 20; ++i) sim.apply(random_fill(random));
  std::array<Handle, 6> players;
  for (Handle& player : players) player = sim.spawn(random_fighter(random));
  for (int i = 0; i < 80; ++i) sim.spawn(random_mob(random));

  Record record;
  for (int tick = 0; tick < kTicks; ++tick) {
    stir(sim, random, players);
    sim.step();
    record.add(sim);
    if (resuming && tick % 3 == 0) resume(sim);
  }
  return record;
}

void expect_same_as_serial(const SimulationDef& def, int first_seed, int seeds) {
  for (int seed = first_seed; seed < first_seed + seeds; ++seed) {
    const std::vector<std::uint64_t> serial = fight({.threads = 1}, seed).hashes;
    const auto ticks_alike = std::ranges::mismatch(serial, fight(def, seed).hashes).in1 - serial.begin();
    ASSERT_EQ(ticks_alike, kTicks) << "seed " << seed << ", " << def.threads << " threads";
  }
}

TEST(Battle, HasOneHashOnAnyNumberOfThreads) {
  for (const int threads : {2, 3, 8}) {
    ThreadPerTask executor;
    expect_same_as_serial({.threads = threads, .executor = &executor, .checks = {.tiny_tasks = true}},
                          threads, 1);
    expect_same_as_serial({.threads = threads, .checks = {.tiny_tasks = true}}, 10 * threads, 2);
  }
}

TEST(Battle, HasOneHashWithRowsShuffled) {
  expect_same_as_serial({.threads = 2, .checks = {.shuffle_rows = true, .tiny_tasks = true}}, 0, 6);
}

TEST(Battle, HasOneHashWithoutShortcuts) {
  expect_same_as_serial({.threads = 1, .checks = {.no_shortcuts = true}}, 0, 12);
}

TEST(Battle, HasOneHashThoughItIsResumedFromSnapshots) {
  for (int seed = 0; seed < 4; ++seed) {
    const std::vector<std::uint64_t> whole = fight({.threads = 1}, seed).hashes;
    EXPECT_EQ(std::ranges::mismatch(whole, fight({.threads = 1}, seed, true).hashes).in1 - whole.begin(),
              kTicks)
        << seed;
  }
}

// The figure is pinned so that other compilers and processors are held to it. A change of rules may change
// it.
TEST(Battle, IsFierceAndHasOneHashEverywhere) {
  constexpr std::uint64_t kPinned = 488559641130493371U;
  const Record record = fight({.threads = 2}, 1);
  EXPECT_EQ(record.hashes.back(), kPinned);
  EXPECT_GT(record.deaths, 50U);
  EXPECT_GT(record.explosions, 3U);
  EXPECT_GT(record.pickups, 10U);
  for (const char* type : {"arrow", "player_attack", "explosion", "cramming", "on_fire", "indirect_magic"}) {
    EXPECT_TRUE(record.damage_types.contains(type)) << type;
  }
}

}  // namespace
}  // namespace mobtick::test
