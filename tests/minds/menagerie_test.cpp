// Random scenes with every kind of mind must not depend on threads, storage order or shortcuts.
#include <map>
#include <set>

#include "puppets.h"

namespace mobtick::test {
namespace {

constexpr int kMenagerieTicks = 160;
constexpr int kMenageries = 4;
constexpr int kHalfSide = 24;

constexpr std::string_view kHive = R"(
  [[kind]]
  name = "drone"
  extends = "hoverer"
  type = "bee"
  sensors = [{ use = "nearest_player", period = 10 }]
  behaviours = [{ use = "target", priority = 90 }, { use = "orbit", priority = 80 }]

  [[kind]]
  name = "queen"
  extends = "drone"
  scale = 2
  children = { kind = "drone", number = 3 }
)";

constexpr std::array kEveryKind{"zombie", "zombie_villager", "husk",     "skeleton",    "stray",
                                "bogged", "creeper",         "spider",   "cave_spider", "vex",
                                "cow",    "mooshroom",       "pig",      "chicken",     "sheep",
                                "wolf",   "iron_golem",      "villager", "cod",         "bat",
                                "cat",    "squid",           "parrot",   "queen"};

class Menagerie {
 public:
  Menagerie(SimulationDef def, int seed) : random_(seed, 8) {
    def.seed = seed;
    def.time = seed % 2 == 0 ? 18000 : 6000;
    def.push = seed % 4 < 2 ? CrowdPush::Cells : CrowdPush::Pairs;
    def.crowd = {3, 7};
    def.game_rules = {.max_entity_cramming = 9, .spawn_mobs = true};
    def.bestiary.define(kHive, "hive.toml");
    sim_ = Simulation(def, generate_world(seed % 3 == 2 ? Terrain::Hills : Terrain::Flat, seed));
    build_grounds();
    for (const char* held : {"wheat", "bone", "carrot"}) add_player(held);
    for (int round = 0; round < 3; ++round) {
      for (const char* kind : kEveryKind) add_mob(kind, spot());
    }
    const Vec3 heap = spot();
    for (int number = 0; number < 12; ++number) {
      add_mob("husk", heap);
      add_mob(number % 2 == 0 ? "cow" : "wolf", view(sim_, players_[number % 2]).pos());
    }
  }

  /// The hash after every tick, with the events, so that a failure names the first tick that differs.
  std::vector<std::uint64_t> play(bool resuming = false) {
    std::vector<std::uint64_t> hashes;
    for (int tick = 0; tick < kMenagerieTicks; ++tick) {
      meddle();
      sim_.step();
      std::uint64_t hash = sim_.hash();
      for (const Hurt& hurt : sim_.events().hurts) hash = mix(hash, hurt.victim.id);
      for (const Who& spawned : sim_.events().spawns) hash = mix(hash, spawned.id);
      hashes.push_back(mix(hash, sim_.events().refusals.size()));
      if (tick % 10 == 0) note_sights();
      if (resuming && tick % 7 == 0) resume(sim_);
    }
    return hashes;
  }

  const std::set<std::string>& sights() const { return sights_; }

 private:
  void build_grounds() {
    sim_.apply(blocks("water", {12, 61, 12}, {20, 63, 20}));
    sim_.apply(blocks("stone", {-20, 68, 12}, {-12, 68, 20}));
    for (int number = 0; number < 8; ++number) sim_.apply(wall("stone"));
    for (int number = 0; number < 8; ++number) sim_.apply(random_fill(random_));
  }

  Fill wall(const char* material) {
    const BlockPos from = cell_of(spot());
    const int length = random_.between(6, 24);
    return blocks(material, from,
                  from + (random_.one_in(2) ? BlockPos{length, 2, 0} : BlockPos{0, 2, length}));
  }

  Vec3 spot() {
    const BlockPos column{random_.between(-kHalfSide, kHalfSide), 0, random_.between(-kHalfSide, kHalfSide)};
    return {column.x + 0.5, sim_.surface_at(column.x, column.z).value(), column.z + 0.5};
  }

  void add_player(const char* held) {
    Spawn spawn = entity("player", spot());
    spawn.equipment[0] = {parse_item(held), 64};
    spawn.effects = {{parse_effect("resistance"), 5}};
    players_.push_back(sim_.spawn(spawn));
  }

  void add_mob(const char* kind, const Vec3& pos) {
    mobs_.push_back(sim_.spawn({.pos = pos, .baby = random_.one_in(8), .kind = kind}));
  }

  /// It may be gone.
  Handle any_mob() { return mobs_[random_.below(mobs_.size())]; }

  void meddle() {
    const Handle player = players_[random_.below(players_.size())];
    const std::vector<Entity> near = sim_.entities_in(view(sim_, player).box().grown({2, 1, 2}));
    sim_.queue(Interact{player, near[random_.below(near.size())].handle()});
    if (random_.one_in(15))
      sim_.queue(Input{player, {random_.one_in(2), random_.one_in(4)}, random_.unit_float() * 360});
    if (random_.one_in(4)) sim_.queue(Remember{any_mob(), "move_target", spot()});
    if (random_.one_in(6))
      sim_.queue(Remember{any_mob(), "attack_target", random_.one_in(2) ? player : any_mob()});
    if (random_.one_in(8)) sim_.queue(SetDormant{any_mob(), random_.one_in(2)});
    if (random_.one_in(10)) sim_.queue(Damage{.entity = any_mob(), .amount = 8, .attacker = player});
    if (random_.one_in(20)) sim_.queue(wall(random_.one_in(2) ? "air" : "oak_fence"));
    if (random_.one_in(20)) sim_.queue(Remove{any_mob()});
    if (random_.one_in(20)) add_mob(kEveryKind[random_.below(kEveryKind.size())], spot());
    if (random_.one_in(80)) sim_.queue(SetCrowdTiers{{random_.between(1, 3), random_.between(4, 8)}});
  }

  void note_sights() {
    for (const Entity& each : sim_.entities()) {
      const std::optional<Mob> mob = each.as_mob();
      if (!mob) continue;
      for (const std::string& behaviour : mob->behaviours()) sights_.insert(behaviour);
      if (mob->route().size() > 20) sights_.insert("a long route");
      if (mob->tier() != Tier::Full) sights_.insert(mob->tier() == Tier::Idle ? "idle" : "throttled");
    }
  }

  Random random_;
  Simulation sim_;
  std::vector<Handle> players_;
  std::vector<Handle> mobs_;
  std::set<std::string> sights_;
};

TEST(Menageries, ShowEverySideOfTheMinds) {
  std::set<std::string> sights;
  for (int seed = 0; seed < kMenageries; ++seed) {
    Menagerie menagerie({.threads = 1}, seed);
    menagerie.play();
    sights.insert(menagerie.sights().begin(), menagerie.sights().end());
  }
  EXPECT_THAT(sights,
              ::testing::IsSupersetOf({"a long route", "idle", "throttled", "chase", "court", "tempt", "stay",
                                       "orbit", "shoot", "swell", "panic", "avoid", "float"}));
}

TEST(Menageries, HaveAFlyerLeaveWaterAsSoonWithShortcutsAsWithout) {
  const auto height_with = [](bool no_shortcuts) {
    Simulation sim =
        on_flat({blocks("water", {-9, 58, -9}, {9, 63, 9})}, {.checks = {.no_shortcuts = no_shortcuts}});
    const Handle parrot = sim.spawn(entity("parrot", {0.5, 58, 0.5}));
    run(sim, 10);
    return view(sim, parrot).pos().y;
  };
  EXPECT_GT(height_with(true), 58);
  EXPECT_EQ(height_with(false), height_with(true));
}

class AMenagerie : public ::testing::TestWithParam<int> {};

TEST_P(AMenagerie, HasOneHashHoweverItIsRun) {
  constexpr SelfChecks kTiny{.tiny_tasks = true};
  ThreadPerTask executor;
  const std::map<std::string, SimulationDef> ways{
      {"2 threads", {.threads = 2, .checks = kTiny}},
      {"3 threads of the host's", {.threads = 3, .executor = &executor, .checks = kTiny}},
      {"8 threads", {.threads = 8, .checks = kTiny}},
      {"rows shuffled", {.threads = 1, .checks = {.shuffle_rows = true}}},
      {"no shortcuts", {.threads = 1, .checks = {.no_shortcuts = true}}},
      {"profiled", {.threads = 2, .checks = kTiny, .profile = true}}};
  const std::vector<std::uint64_t> plain = Menagerie({.threads = 1}, GetParam()).play();
  for (const auto& [way, def] : ways) {
    const std::vector<std::uint64_t> other = Menagerie(def, GetParam()).play();
    const auto ticks_alike = std::ranges::mismatch(plain, other).in1 - plain.begin();
    EXPECT_EQ(ticks_alike, kMenagerieTicks) << way;
  }
  const std::vector<std::uint64_t> resumed = Menagerie({.threads = 1}, GetParam()).play(true);
  EXPECT_EQ(std::ranges::mismatch(plain, resumed).in1 - plain.begin(), kMenagerieTicks)
      << "resumed from snapshots";
}

INSTANTIATE_TEST_SUITE_P(Seeds, AMenagerie, ::testing::Range(0, kMenageries));

}  // namespace
}  // namespace mobtick::test
