// Players whom a client steers. The honest client is a scripted player, in a simulation of its own.
#include <utility>

#include "mobtick/client.h"
#include "play.h"

namespace mobtick::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class BodyWatcher final : public Client {
 public:
  void show_status(const PlayerStatus& /*status*/) override {}
  void show_effects(std::span<const Effect> /*effects*/) override {}
  void show_screen(ScreenType /*type*/, std::span<const ItemStack> /*slots*/) override {}
  void show_slot(int /*slot*/, const ItemStack& /*stack*/) override {}
  void show_cursor(const ItemStack& /*stack*/) override {}
  void show_cooldown(ItemType /*item*/, int /*ticks*/) override {}
  void show_advancement(const Advancement& /*advancement*/, bool /*fresh*/) override {}
  void show_death(const Death& /*death*/) override {}
  void move_to(const Vec3& pos) override { moves.push_back(pos); }
  void push(const Vec3& velocity) override { pushes.push_back(velocity); }

  std::vector<Vec3> moves;
  std::vector<Vec3> pushes;
};

Spawn winged(Spawn spawn) {
  spawn.equipment[static_cast<int>(EquipmentSlot::Chest)] = stack("elytra");
  return spawn;
}

class Steered : public Play {
 public:
  void steer(const Spawn& spawn, const std::vector<Fill>& fills = {}) {
    start(spawn, fills);
    sim.apply(Steer{me});
    sim.connect(me, &watcher);
    sim.step();
    watcher = {};
    twin = on_flat(fills, def);
    twin.spawn(spawn);
    twin.step();
  }

  /// Both simulations give their first entity the same handle.
  Player honest() const { return view(twin, me).as_player().value(); }

  /// Runs the twin for a tick, and returns what a client would send of that.
  std::vector<Command> client_tick(const Input& input) {
    twin.apply(input);
    twin.step();
    const Player now = honest();
    std::vector<Command> sent{Input{me, {.sprint = now.sprinting(), .sneak = input.keys.sneak}}};
    if (now.pose() == Pose::Gliding) sent.emplace_back(Glide{me});
    if (now.game_mode() == GameMode::Creative) sent.emplace_back(SetFlying{me, now.flying()});
    sent.emplace_back(Move{me, now.pos(), now.yaw(), now.pitch(), now.on_ground()});
    return sent;
  }

  void follow(const Input& input, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      for (const Command& command : client_tick(input)) ASSERT_THAT(sim.apply(command), IsEmpty()) << tick;
      sim.step();
    }
  }

  /// The number of equal moves, one a tick, that pass before one is refused.
  int moves_before_refusal(const Vec3& step, bool on_ground, int most) {
    int moves = 0;
    while (moves < most && refusal_of(Move{me, self().pos() + step, {}, {}, on_ground}).empty()) ++moves;
    return moves;
  }

  BodyWatcher watcher;
  Simulation twin{def};
};

std::vector<Fill> random_course(Random& random) {
  constexpr std::array kFloors{"grass_block", "ice", "blue_ice", "slime_block", "packed_ice", "soul_sand"};
  constexpr std::array kParts{"stone",       "oak_stairs[facing=east]",
                              "oak_slab",    "ladder",
                              "water",       "slime_block",
                              "scaffolding", "cobweb",
                              "honey_block", "oak_fence",
                              "powder_snow", "bubble_column[drag=false]",
                              "red_bed",     "vine",
                              "blue_ice"};
  std::vector<Fill> fills{blocks(kFloors.at(random.between(0, 5)), {-24, 63, -24}, {24, 63, 24})};
  for (int parts = random.between(0, 60); parts > 0; --parts) {
    const BlockPos from{random.between(-14, 14), random.between(64, 66), random.between(-14, 14)};
    const BlockPos size{random.between(0, 4), random.between(0, 3), random.between(0, 4)};
    fills.push_back(blocks(kParts.at(random.between(0, 14)), from, from + size));
  }
  fills.push_back(blocks("air", {0, 64, 0}, {0, 70, 0}));
  return fills;
}

Spawn random_runner(Random& random) {
  constexpr std::array kEffects{"speed", "jump_boost", "slow_falling", "levitation", "dolphins_grace"};
  Spawn spawn = player_with();
  if (random.one_in(3)) spawn = winged(entity("player", kStart + Vec3{0, 4.0 * random.between(2, 40), 0}));
  spawn.invulnerable = true;
  if (random.one_in(8)) spawn.game_mode = random.one_in(3) ? GameMode::Spectator : GameMode::Creative;
  if (random.one_in(4))
    spawn.equipment[static_cast<int>(EquipmentSlot::Feet)] = enchanted("leather_boots", "depth_strider", 3);
  if (random.one_in(2))
    spawn.effects = {
        effect(kEffects.at(random.between(0, 4)), random.between(1, 5), random.between(20, 300))};
  return spawn;
}

void vary(Input& input, Random& random) {
  if (random.one_in(4)) input.keys.jump = !input.keys.jump;
  if (!random.one_in(12)) return;
  input.keys.forward = !random.one_in(8);
  input.keys.sprint = !random.one_in(5);
  input.keys.sneak = random.one_in(8);
  input.yaw = static_cast<float>(random.between(-180, 180));
  input.pitch = static_cast<float>(random.between(-80, 80));
}

class HonestClient : public Steered {
 public:
  /// Returns the first refusal of a move. Now and then nothing gets through, either way, for up to 4 seconds.
  std::string run_course(std::uint64_t seed) {
    Random random(seed, 0);
    const std::vector<Fill> course = random_course(random);
    steer(random_runner(random), course);
    Input input{me, {.forward = true, .sprint = true}};
    std::vector<Command> to_server;
    std::vector<Command> to_client;
    int stalled = 0;
    for (int tick = 0; tick < 300; ++tick) {
      vary(input, random);
      std::ranges::move(client_tick(input), std::back_inserter(to_server));
      if (random.one_in(100)) stalled = stalled > 0 ? stalled : random.between(1, 80);
      if (stalled > 0) --stalled;
      if (stalled == 0) {
        if (const std::string refusal = deliver(std::exchange(to_server, {})); !refusal.empty())
          return refusal + " at tick " + std::to_string(tick);
        for (const Command& command : std::exchange(to_client, {})) twin.apply(command);
      }
      if (random.one_in(60)) {
        to_client.emplace_back(Knockback{me, 0.4 + random.unit() * 1.5, random.unit() - 0.5, 0.3});
        sim.apply(to_client.back());
      }
      sim.step();
    }
    return {};
  }

 private:
  std::string deliver(const std::vector<Command>& commands) {
    for (const Command& command : commands) {
      const std::vector<std::string> refusals = sim.apply(command);
      if (!refusals.empty() && std::holds_alternative<Move>(command)) return refusals.front();
    }
    return {};
  }
};

TEST_F(HonestClient, IsNeverRefusedOnRandomCourses) {
  // Rare turns: levitation from the start, leaps in powder snow, and knockback out of water and through
  // bubbles.
  std::vector<std::uint64_t> seeds{114, 122, 543, 634, 1353, 1838};
  for (std::uint64_t seed = 0; seed < 100; ++seed) seeds.push_back(seed);
  for (const std::uint64_t seed : seeds) {
    EXPECT_EQ(run_course(seed), "") << "seed " << seed;
    EXPECT_THAT(watcher.moves, IsEmpty()) << "seed " << seed;
  }
}

TEST_F(HonestClient, SprintJumpsOnIceUnderALowRoof) {
  steer(player_with(),
        {blocks("blue_ice", {-1, 63, -1}, {1, 63, 500}), blocks("stone", {-1, 66, -1}, {1, 66, 500})});
  for (int tick = 0; tick < 300; ++tick)
    follow({me, {.forward = true, .jump = honest().on_ground(), .sprint = true}}, 1);
  EXPECT_GT(self().pos().z, 150);
}

TEST_F(HonestClient, IsThrownByABlastAndToldOnce) {
  Spawn spawn = player_with();
  spawn.invulnerable = true;
  steer(spawn);
  follow({me}, 60);
  const Explode blast{kStart + Vec3{0.5, 0, 0}, 4, BlockDamage::None, {}, false};
  for (Simulation* each : {&sim, &twin}) {
    for (int charge = 0; charge < 3; ++charge) each->apply(blast);
  }
  const Vec3 thrown = honest().velocity();
  sim.step();
  follow({me}, 20);
  EXPECT_GT(self().pos().y, 80);
  follow({me}, 60);
  ASSERT_EQ(watcher.pushes.size(), 1U);
  EXPECT_NEAR((watcher.pushes[0] - thrown).length(), 0, 1e-6);
}

TEST_F(Steered, DoesNotFollowKeysOrFallUntilHandedBack) {
  steer(entity("player", {0.5, 66, 0.5}));
  play(Input{me, {.forward = true, .sneak = true}});
  wait(10);
  EXPECT_EQ(self().pos(), (Vec3{0.5, 66, 0.5}));
  EXPECT_EQ(self().pose(), Pose::Crouching);
  play(Steer{me, false});
  wait(20);
  EXPECT_EQ(self().pos().y, 64);
  EXPECT_THAT(refusal_of(Move{me, kStart}), HasSubstr("no client steers"));
}

TEST_F(Steered, SuffersAndTiresAsAScriptedPlayerDoes) {
  def.game_rules.natural_health_regeneration = false;
  for (const char* hazard :
       {"air", "cactus", "water", "sweet_berry_bush[age=3]", "magma_block", "campfire"}) {
    steer(player_with({}, {0.5, 72, 0.5}),
          {block("stone", {0, 71, 0}), blocks(hazard, {-2, 64, 9}, {2, 64, 10})});
    follow({me, {.forward = true, .sprint = true}}, 60);
    follow({me, {.forward = true, .jump = true, .sprint = true}}, 30);
    EXPECT_LE(honest().health(), 15) << hazard;
    EXPECT_NEAR(self().health(), honest().health(), 1) << hazard;
    EXPECT_NEAR(self().exhaustion(), honest().exhaustion(), 0.25) << hazard;
  }
}

TEST_F(Steered, IsHurtByGlidingIntoAWall) {
  def.game_rules.natural_health_regeneration = false;
  steer(winged(entity("player", {0.5, 120, 0.5})), {blocks("stone", {-2, 64, 40}, {2, 130, 40})});
  follow({me}, 2);
  follow({me, {.jump = true}, 0, 30}, 90);
  EXPECT_LT(honest().health(), 16);
  EXPECT_NEAR(self().health(), honest().health(), 0.5);
}

TEST_F(Steered, CannotDodgeAFallByWhatItSaysOfTheGround) {
  for (const bool on_ground : {true, false}) {
    steer(entity("player", {0.5, 74, 0.5}));
    EXPECT_EQ(moves_before_refusal({0, -1, 0}, on_ground, 10), 10);
    EXPECT_EQ(self().health(), 13);
  }
}

TEST_F(Steered, MeetsHazardsWhileNoMoveComes) {
  for (const char* hazard : {"lava", "fire", "water", "powder_snow", "stone"}) {
    def.game_rules.natural_health_regeneration = false;
    steer(player_with(), {blocks(hazard, {0, 64, 0}, {0, 65, 0})});
    wait(340);
    EXPECT_LT(self().health(), 20) << hazard;
  }
}

TEST_F(Steered, MeetsWhatABurstOfMovesPassesThrough) {
  steer(player_with(), {block("fire", {0, 64, 2})});
  for (int move = 1; move <= 20; ++move) sim.apply(Move{me, kStart + Vec3{0, 0, 0.2 * move}, {}, {}, true});
  EXPECT_EQ(self().pos().z, 4.5);
  EXPECT_EQ(self().health(), 19);
}

TEST_F(Steered, IsKeptOutOfBlocksAndPutBack) {
  steer(player_with(), {blocks("glass_pane", {-2, 64, 1}, {2, 66, 1})});
  for (const Vec3& to : {Vec3{0.5, 64, 1.25}, Vec3{0.5, 64, 2}, Vec3{0.5, 63.5, 0.5}}) {
    EXPECT_THAT(refusal_of(Move{me, to, {}, {}, true}), HasSubstr("blocks are in the way"));
  }
  EXPECT_THAT(watcher.moves, testing::ElementsAre(kStart, kStart, kStart));
  play(SetGameMode{me, GameMode::Spectator});
  EXPECT_EQ(refusal_of(Move{me, Vec3{0.5, 63.5, 1.5}}), "");
}

TEST_F(Steered, CannotLeaveTheWorld) {
  sim = Simulation(def, generate_world(Terrain::Flat, 0, 16));
  me = sim.spawn(player_with());
  play(SetGameMode{me, GameMode::Spectator});
  play(Steer{me});
  EXPECT_THAT(refusal_of(Move{me, Vec3{0.2, 64, 0.5}}), HasSubstr("leaves the world"));
}

TEST_F(Steered, CannotKeepUpADishonestSpeed) {
  steer(player_with());
  EXPECT_EQ(moves_before_refusal({0, 0, 0.28}, true, 1000), 1000);
  EXPECT_LT(moves_before_refusal({0, 0, 0.6}, true, 1000), 250);
  wait(200);
  EXPECT_THAT(refusal_of(Move{me, self().pos() + Vec3{15, 0, 0}}), HasSubstr("too fast"));

  // Nor by sending honest moves twice as often.
  int ticks = 0;
  for (; ticks < 1000 && sim.apply(Move{me, self().pos() + Vec3{0.28, 0, 0}, {}, {}, true}).empty();
       ++ticks) {
    if (moves_before_refusal({0.28, 0, 0}, true, 1) == 0) break;
  }
  EXPECT_LT(ticks, 250);
}

TEST_F(Steered, CannotHoverOrClimbThinAirInSurvival) {
  for (const bool on_ground : {true, false}) {
    steer(winged(player_with()));
    EXPECT_EQ(moves_before_refusal({}, true, 50), 50);
    EXPECT_EQ(moves_before_refusal({0, 0.4, 0}, on_ground, 1), 1);
    EXPECT_LT(moves_before_refusal({}, on_ground, 100), 20);
    for (int attempt = 0; attempt < 50; ++attempt) moves_before_refusal({0, 0.05, 0}, on_ground, 5);
    EXPECT_LT(self().pos().y, 65);
  }
  play(SetGameMode{me, GameMode::Creative});
  play(SetFlying{me});
  EXPECT_EQ(moves_before_refusal({0, 0.3, 0.5}, false, 300), 300);
}

TEST_F(Steered, SinksAndIsHurtIfItGoesOnHoveringAfterRefusals) {
  def.game_rules.natural_health_regeneration = false;
  steer(entity("player", {0.5, 74, 0.5}));
  for (int tick = 0; tick < 200; ++tick) play(Move{me, self().pos() + Vec3{0.1, 0, 0}});
  EXPECT_EQ(self().pos().y, 64);
  EXPECT_EQ(self().health(), 13);
}

TEST_F(Steered, CannotStayUpByBeingRefusedForOtherReasons) {
  steer(entity("player", {0.5, 74, 0.5}));
  for (int round = 0; round < 50; ++round) {
    for (const double step : {0.0, 0.1, 0.1, 500.0}) play(Move{me, self().pos() + Vec3{step, 0, 0}});
  }
  EXPECT_EQ(self().pos().y, 64);
}

TEST_F(Steered, ReachesABlockFurtherToFeed) {
  steer(player_with({stack("wheat")}));
  const Handle near = sim.spawn(entity("cow", kStart + Vec3{4, 0, 0}));
  const Handle far = sim.spawn(entity("cow", kStart + Vec3{5, 0, 0}));
  EXPECT_THAT(refusal_of(Interact{me, far}), HasSubstr("out of reach"));
  EXPECT_EQ(refusal_of(Interact{me, near}), "");
}

TEST_F(Steered, FallsHonestlyAfterARefusalInMidAir) {
  steer(entity("player", {0.5, 70, 0.5}));
  EXPECT_LT(moves_before_refusal({}, false, 100), 50);
  twin = on_flat({}, def);
  twin.spawn(entity("player", self().pos()));
  EXPECT_EQ(refusal_of(Move{me, self().pos()}), "");
  follow({me}, 20);
  EXPECT_EQ(self().pos().y, 64);
}

TEST_F(Steered, HearsOfTeleportsRespawnsAndKnockbackOnly) {
  def.push = CrowdPush::Pairs;
  steer(player_with());
  sim.spawn(entity("cow", kStart + Vec3{0.2, 0, 0}));
  follow({me, {.forward = true, .jump = true}}, 20);
  EXPECT_THAT(watcher.moves, IsEmpty());
  EXPECT_THAT(watcher.pushes, IsEmpty());

  const Vec3 far{9.5, 64, 9.5};
  sim.apply(Teleport{me, far});
  EXPECT_THAT(refusal_of(Move{me, far + Vec3{0.1, 0, 0}}), HasSubstr("yet to hear"));
  play(Knockback{me, 1, 1, 0});
  wait(10);
  EXPECT_EQ(self().pos(), far);
  play(fatal_blow(me));
  play(Respawn{me});
  wait(5);
  EXPECT_THAT(watcher.moves, testing::ElementsAre(far, kStart));
  ASSERT_EQ(watcher.pushes.size(), 1U);
  EXPECT_EQ(watcher.pushes[0].x, 1);
}

TEST_F(Steered, StrikesAndThrowsAsAScriptedPlayerDoes) {
  for (const Keys& keys : {Keys{.jump = true}, Keys{.forward = true, .sprint = true}}) {
    steer(player_with({stack("iron_sword"), stack("snowball")}));
    Spawn target = entity("cow", {0.5, 64, 3.5});
    target.ai = false;
    const Handle cow = sim.spawn(target);
    twin.spawn(target);
    follow({me, keys}, 8);
    for (Simulation* each : {&sim, &twin}) {
      for (const Command& command : std::vector<Command>{Attack{me, cow}, SelectSlot{me, 1}, UseItem{me}})
        EXPECT_THAT(each->apply(command), IsEmpty());
    }
    EXPECT_EQ(view(sim, cow).as_living().value().health(), keys.jump ? 1 : 4);
    EXPECT_EQ(view(sim, cow).velocity(), view(twin, cow).velocity());
    EXPECT_NEAR((sim.entities().back().velocity() - twin.entities().back().velocity()).length(), 0, 1e-6);
    sim.step();
    EXPECT_THAT(watcher.pushes, IsEmpty());
  }
}

TEST_F(Steered, ResumesFromSnapshotsAndIgnoresShortcuts) {
  Random random(7, 0);
  const std::vector<Fill> course = random_course(random);
  steer(player_with(), course);
  Simulation other(sim.snapshot(), {.threads = 1, .checks = {.no_shortcuts = true}});
  Input input{me, {.forward = true}};
  for (int tick = 0; tick < 100; ++tick) {
    vary(input, random);
    std::vector<Command> commands = client_tick(input);
    if (tick % 30 == 9) commands.emplace_back(Knockback{me, 1, 1, 0});
    for (const Command& command : commands) EXPECT_EQ(sim.apply(command), other.apply(command));
    if (tick % 10 == 9) resume(sim);
    sim.step();
    other.step();
    ASSERT_EQ(sim.hash(), other.hash()) << tick;
  }
}

TEST_F(Steered, FliesAndGlidesOnlyWithTheMeans) {
  steer(entity("player", {0.5, 80, 0.5}));
  EXPECT_THAT(refusal_of(SetFlying{me}), HasSubstr("creative"));
  EXPECT_THAT(refusal_of(Glide{me}), HasSubstr("elytra"));
  play(Equip{me, EquipmentSlot::Chest, stack("elytra")});
  play(Glide{me});
  EXPECT_EQ(self().pose(), Pose::Gliding);
  play(SetGameMode{me, GameMode::Creative});
  play(SetFlying{me});
  EXPECT_TRUE(self().flying());
  EXPECT_EQ(self().pose(), Pose::Standing);
  play(SetFlying{me, false});
  EXPECT_FALSE(self().flying());
}

}  // namespace
}  // namespace mobtick::test
