// Random scenes on many levels at once must not depend on threads, shortcuts or snapshots.
#include <cstdlib>
#include <numeric>

#include "depths.h"
#include "sim/saved.h"

namespace mobtick::test {
namespace {

constexpr int kWanderTicks = 200;

class Wandering {
 public:
  /// In a fractal for an even seed, and otherwise on hills.
  Wandering(SimulationDef def, int seed) : random_(seed, 9), sim_(start(std::move(def), seed)) {
    const double ground = sim_.surface_at(8, 8).value();
    for (int made = 0; made < 3; ++made) sim_.spawn(entity("player", {8.5, ground, 8.5}));
  }

  std::vector<std::uint64_t> play(bool resuming = false) {
    std::vector<std::uint64_t> hashes;
    for (int tick = 0; tick < kWanderTicks; ++tick) {
      for (int deed = 0; deed < 2; ++deed) complaint_of([&] { meddle(); });
      if (resuming && tick % 9 == 4) resume(sim_);  // With commands that nothing has reacted to yet.
      sim_.step();
      hashes.push_back(sim_.hash());
      most_spaces = std::max(most_spaces, sim_.spaces().size());
      put_away += std::ranges::count(sim_.events().removals, RemovalCause::Unloaded, &Removal::cause);
    }
    return hashes;
  }

  Simulation& simulation() { return sim_; }
  std::size_t most_spaces = 0;
  std::int64_t put_away = 0;

 private:
  static Simulation start(SimulationDef def, int seed) {
    def.seed = seed;
    def.time = 18000;
    def.game_rules.spawn_mobs = true;
    def.tree.radii = {2, 1};
    def.tree.budget = 16;
    return Simulation(def, seed % 2 == 0 ? generate_world(Terrain::Fractal, seed)
                                         : generate_world(Terrain::Hills, seed, 64));
  }

  Entity anyone() {
    const std::vector<Entity> all = sim_.entities();
    return all[random_.below(random_.one_in(2) ? 3 : all.size())];
  }

  void meddle() {
    const Entity subject = anyone();
    random_.one_in(4) ? travel(subject) : act_near(subject);
    if (random_.one_in(2)) act_on(anyone());
  }

  void act_on(const Entity& subject) {
    const Handle handle = subject.handle();
    const Handle other = anyone().handle();
    const BlockPos beside = cell_of(subject.pos()) + BlockPos{1, 0, 0};
    constexpr std::array kFurniture{"chest", "crafting_table", "red_bed[part=head]",
                                    "tnt",   "dispenser",      "lava"};
    constexpr std::array kGifts{"bow",         "arrow", "wheat", "snowball",
                                "ender_pearl", "bone",  "bread", "shield"};
    if (subject.as_player() && random_.one_in(2)) {
      const Path chunk = subject.path();
      sim_.apply(block(kFurniture[random_.below(kFurniture.size())],
                       cell_of(subject.pos_in_chunk()) + BlockPos{1, 0, 0}),
                 chunk);
      sim_.apply(UseBlock{handle, beside});
      return;
    }
    const std::array<Command, 14> deeds{
        Damage{handle, 9},
        Attack{handle, other},
        Ignite{handle, 50},
        Knockback{handle, random_.one_in(4) ? 300.0 : 1.0, 1, -1},
        AddEffect{handle, {parse_effect("levitation"), 200, 30}},
        SetDormant{handle},
        Equip{handle, EquipmentSlot::MainHand, {parse_item(kGifts[random_.below(kGifts.size())]), 1}},
        Give{handle, {parse_item("arrow"), 9}},
        UseItem{handle},
        ReleaseItem{handle},
        Interact{handle, other},
        SetLoaded{{-16, -16, 15, 15}, random_.one_in(2)},
        TeleportByChunks{handle, {random_.one_in(2) ? 65536 : -65536, 0, 0}},
        SetGameMode{handle, static_cast<GameMode>(random_.below(4))}};
    sim_.apply(deeds[random_.below(deeds.size())]);
  }

  void travel(const Entity& subject) {
    const Handle handle = subject.handle();
    const Entity other = anyone();
    const std::array<Command, 7> ways{
        Shrink{handle},
        Grow{handle},
        TeleportToPath{handle, other.path(), other.pos_in_chunk()},
        TeleportToPath{handle, other.path()},
        TeleportByChunks{handle, {random_.between(-3, 3), 0, random_.between(-3, 3)}},
        TeleportByChunks{handle, {0, random_.between(93, 99), 0}},
        Respawn{handle}};
    const Command& way = ways[random_.below(ways.size())];
    if (subject.path().level() > 5 || !std::holds_alternative<Grow>(way)) sim_.apply(way);
  }

  void act_near(const Entity& subject) {
    constexpr std::array kBlocks{"air",       "water", "sand", "hopper", "stone_pressure_plate",
                                 "oak_fence", "stone"};
    constexpr std::array kTypes{"zombie", "cow", "skeleton", "creeper", "bat", "arrow", "experience_orb"};
    const Vec3 pos =
        subject.pos_in_chunk() + Vec3{random_.triangle(6), random_.between(-1, 1) * 1.0, random_.triangle(6)};
    const Presence presence = random_.one_in(4) ? Presence::Lasting : Presence::Passing;
    const std::array<Command, 4> deeds{
        block(kBlocks[random_.below(kBlocks.size())], cell_of(pos)),
        present_as(presence, entity(kTypes[random_.below(kTypes.size())], pos)),
        present_as(presence, item("wheat", 5, pos)), Explode{pos, 1}};
    if (subject.as_player())
      sim_.apply(Input{subject.handle(), {random_.one_in(2), random_.one_in(2)}, random_.unit_float() * 360});
    sim_.apply(deeds[random_.below(deeds.size())], subject.path());
  }

  Random random_;
  Simulation sim_;
};

class AWandering : public ::testing::TestWithParam<int> {};

TEST_P(AWandering, HasOneHashHoweverItIsRun) {
  Wandering plain({.threads = 1}, GetParam());
  const std::vector<std::uint64_t> hashes = plain.play();
  EXPECT_GE(plain.most_spaces, 4U);
  EXPECT_GT(plain.put_away, 0);
  const auto ticks_alike = [&](const SimulationDef& def, bool resuming = false) {
    return std::ranges::mismatch(hashes, Wandering(def, GetParam()).play(resuming)).in1 - hashes.begin();
  };
  EXPECT_EQ(ticks_alike({.threads = 3, .checks = {.shuffle_rows = true, .tiny_tasks = true}}), kWanderTicks);
  EXPECT_EQ(ticks_alike({.threads = 1, .checks = {.no_shortcuts = true}}), kWanderTicks);
  EXPECT_EQ(ticks_alike({.threads = 1}, true), kWanderTicks);
}

std::multiset<Uuid> uuids_in(const SavedState& state) {
  std::multiset<Uuid> uuids;
  for (const SavedChunk& chunk : state.chunks) {
    for (const StoredEntity& entity : chunk.record.entities) uuids.insert(entity.uuid);
  }
  return uuids;
}

TEST_P(AWandering, OpensFromItsSaveWithEachEntityOnce) {
  Wandering scene({.threads = 1}, GetParam());
  scene.play();
  const Capture capture(scene.simulation());
  const SavedState state = capture.develop();
  const std::multiset<Uuid> saved = uuids_in(state);
  EXPECT_EQ(std::ranges::adjacent_find(saved), saved.end());

  Simulation again(with_settings({.threads = 1}, state.header.def), world_of(state));
  EXPECT_TRUE(std::ranges::includes(uuids_in(Capture(again).develop()), saved));
  run(again, 20);
}

/// MOBTICK_MANY_SEEDS=1 is worth its minute after a change to what a snapshot holds.
std::vector<int> wandering_seeds() {
  if (std::getenv("MOBTICK_MANY_SEEDS") == nullptr) return {5, 16, 22, 23};
  std::vector<int> seeds(80);
  std::iota(seeds.begin(), seeds.end(), 0);
  return seeds;
}

INSTANTIATE_TEST_SUITE_P(Seeds, AWandering, ::testing::ValuesIn(wandering_seeds()));

TEST(Recordings, ReplayARunAndNameTheFirstTickThatDiffers) {
  Wandering scene({.threads = 1}, 2);
  run(scene.simulation(), 10);
  scene.simulation().start_recording();
  scene.simulation().queue(entity("pig", {8.5, 9, 8.5}));
  scene.play();
  const Recording recording = scene.simulation().stop_recording();
  ASSERT_EQ(std::ssize(recording.ticks), kWanderTicks);
  EXPECT_EQ(first_difference(recording, {.threads = 2}), std::nullopt);

  Recording without_commands = recording;
  const auto busy =
      std::ranges::find_if(without_commands.ticks.begin() + 50, without_commands.ticks.end(),
                           [](const Recording::Tick& tick) { return tick.commands.size() > 100; });
  busy->commands.clear();
  EXPECT_EQ(first_difference(without_commands), 10 + (busy - without_commands.ticks.begin()));

  SimulationDef other_rules;
  other_rules.hooks[parse_entity_type("pig")].tick = [](const HookCall& /*call*/) {
  };  // It draws a random number.
  EXPECT_EQ(first_difference(recording, other_rules), 10);
}

TEST(Snapshots, ThatAreCutShortOrDamagedAreRefusedOrResumeSafely) {
  Wandering scene({.threads = 1}, 0);
  scene.play();
  const Snapshot whole = scene.simulation().snapshot();
  Random random(1, 1);
  for (int trial = 0; trial < 60; ++trial) {
    Snapshot damaged = whole;
    const std::size_t place = random.below(whole.bytes.size());
    damaged.bytes[place] = static_cast<char>(random.next());
    complaint_of([&] { Simulation(damaged, {.threads = 1}).step(); });
    damaged.bytes.assign(whole.bytes, 0, place);
    EXPECT_THROW(Simulation(damaged, {.threads = 1}), InputError);
  }
  EXPECT_THAT(complaint_of([&] { Simulation(Snapshot{kFormatVersion + 1, whole.bytes}); }),
              ::testing::HasSubstr("format " + std::to_string(kFormatVersion + 1)));
  EXPECT_THAT(complaint_of([&] { Simulation(in_storeys().snapshot()); }),
              ::testing::HasSubstr("generator 'storey'"));
}

}  // namespace
}  // namespace mobtick::test
