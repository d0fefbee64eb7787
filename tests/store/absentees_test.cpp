// Players who are logged off, and settings that are changed while a simulation runs.
#include "folder.h"

namespace mobtick::test {
namespace {

constexpr Uuid kVisitor{11, 22};

Spawn visitor() {
  Spawn spawn = entity("player", {0.5, 64, 0.5});
  spawn.uuid = kVisitor;
  spawn.health = 9;
  spawn.food = 10;
  spawn.contents = {{0, {parse_item("diamond"), 5}}};
  return spawn;
}

Player log_visitor_on(Simulation& sim) {
  EXPECT_TRUE(sim.is_logged_off(kVisitor));
  EXPECT_FALSE(sim.census().contains("player"));
  sim.apply(LogOn{kVisitor});
  EXPECT_FALSE(sim.is_logged_off(kVisitor));
  const Reloaded& back = *std::ranges::find(sim.events_so_far().reloaded, kVisitor, &Reloaded::uuid);
  return view(sim, back.entity.handle).as_player().value();
}

class LoggedOff : public InFolder {
 public:
  /// Logs the visitor off, and then on again after a save, after a snapshot and in the same run.
  void expect_on_return(Handle player, const std::function<void(const Player&)>& check) {
    sim.apply(LogOff{player});
    EXPECT_FALSE(sim.find(player));
    run(sim, 30);
    Simulation saved = reopened(reopened(sim));
    Simulation resumed(sim.snapshot(), {.threads = 1});
    EXPECT_EQ(resumed.hash(), sim.hash());
    for (Simulation* each : {&saved, &resumed, &sim}) {
      run(*each, 2);
      check(log_visitor_on(*each));
      run(*each, 2);
    }
    EXPECT_EQ(resumed.hash(), sim.hash());
  }

  Simulation sim = on_flat({}, {.threads = 1});
};

TEST_F(LoggedOff, ComeBackOnAnyLevel) {
  for (const int levels : {0, 3, -1}) {
    sim = on_flat({}, {.threads = 1});
    const Handle player = sim.spawn(visitor());
    for (int level = 0; level < levels; ++level) sim.apply(Shrink{player});
    if (levels < 0) sim.apply(Grow{player});
    const Path path = view(sim, player).path();
    const Vec3 pos = view(sim, player).pos_in_chunk();
    expect_on_return(player, [&](const Player& back) {
      EXPECT_EQ(back.path(), path);
      EXPECT_NEAR((back.pos_in_chunk() - pos).length(), 0, 1e-9);
      EXPECT_EQ(back.presence(), Presence::Viewer);
      EXPECT_EQ(back.health(), 9);
      EXPECT_EQ(back.inventory()[0].count, 5);
    });
  }
}

TEST_F(LoggedOff, ComeBackDeadAndCanRespawn) {
  const Handle player = sim.spawn(visitor());
  sim.apply(Damage{player, 100});
  expect_on_return(player, [](const Player& back) { EXPECT_FALSE(back.alive()); });
  for (const Entity& each : sim.entities()) {
    if (each.uuid() == kVisitor) sim.queue(Respawn{each.handle()});
  }
  sim.step();
  EXPECT_EQ(sim.census().at("player"), 1);
}

TEST_F(LoggedOff, ComeBackAwakeOnTheirBed) {
  sim = on_flat({block("red_bed[part=head]", {0, 64, 2})}, {.time = 18000, .threads = 1});
  const Handle player = sim.spawn(visitor());
  sim.apply(UseBlock{player, {0, 64, 2}});
  ASSERT_EQ(view(sim, player).pose(), Pose::Sleeping);
  expect_on_return(player, [](const Player& back) {
    EXPECT_EQ(back.pose(), Pose::Standing);
    EXPECT_EQ(back.pos(), (Vec3{0.5, 64.5625, 2.5}));
  });
}

TEST_F(LoggedOff, KeepWhatWasOnTheCursor) {
  sim.apply(block("chest", {0, 64, 2}));
  const Handle player = sim.spawn(visitor());
  sim.apply(UseBlock{player, {0, 64, 2}});
  sim.apply(Click{player, ClickMode::Pickup, 54});
  ASSERT_EQ(view(sim, player).as_player().value().cursor().count, 5);
  expect_on_return(player, [](const Player& back) {
    EXPECT_EQ(back.screen(), ScreenType::Inventory);
    EXPECT_EQ(back.inventory()[0].count, 5);
  });
}

TEST_F(LoggedOff, IncludeInASaveThoseWhoAreSteered) {
  sim.apply(Steer{sim.spawn(visitor())});
  Simulation saved = reopened(sim);
  EXPECT_THAT(run_sql(file, "SELECT presence FROM players"), ElementsAre("logged_off"));
  EXPECT_EQ(log_visitor_on(saved).health(), 9);
}

TEST_F(LoggedOff, CountInTheHashAndInRecordings) {
  Simulation other = on_flat({}, {.threads = 1});
  Spawn poorer = visitor();
  poorer.contents.clear();
  other.apply(LogOff{other.spawn(poorer)});
  sim.start_recording();
  sim.apply(LogOff{sim.spawn(visitor())});
  EXPECT_NE(sim.hash(), other.hash());
  sim.step();
  sim.queue(LogOn{kVisitor});
  run(sim, 3);
  EXPECT_EQ(sim.census().at("player"), 1);
  EXPECT_EQ(first_difference(sim.stop_recording(), {.threads = 1}), std::nullopt);
}

TEST_F(LoggedOff, CannotBeMadeUpOrDoubled) {
  EXPECT_THAT(error_of([&] { sim.apply(LogOn{kVisitor}); }), HasSubstr("is logged off"));
  EXPECT_THAT(error_of([&] { sim.apply(LogOff{sim.spawn(entity("cow", {0, 64, 0}))}); }),
              HasSubstr("only for a player"));
  Spawn absent = visitor();
  absent.presence = Presence::LoggedOff;
  EXPECT_THAT(error_of([&] { sim.spawn(absent); }), HasSubstr("presence"));
  sim.apply(LogOff{sim.spawn(visitor())});
  EXPECT_THAT(error_of([&] { sim.spawn(visitor()); }), HasSubstr("who is logged off"));
}

class ChangedSettings : public InFolder {
 public:
  Simulation sim = on_flat({}, {.threads = 1});
};

TEST_F(ChangedSettings, AreSeenEverywhere) {
  const Handle player = sim.spawn(visitor());
  sim.apply(Shrink{player});
  run(sim, 7);
  for (const Command& change : std::vector<Command>{SetTime{-1}, SetGameRules{{.keep_inventory = true}}}) {
    const std::uint64_t before = sim.hash();
    sim.apply(change);
    EXPECT_NE(sim.hash(), before);
  }
  EXPECT_EQ(sim.time_of_day(), 23999);
  run(sim, 3);
  const Simulation saved = reopened(sim);
  const Simulation resumed(sim.snapshot(), {.threads = 1});
  EXPECT_EQ(resumed.hash(), sim.hash());
  for (const Simulation* each : {&view(sim, player).space(), &saved, &resumed}) {
    EXPECT_EQ(each->time_of_day(), 2);
    EXPECT_TRUE(each->def().game_rules.keep_inventory);
  }
}

TEST_F(ChangedSettings, ReachMobsThatAreAtRest) {
  sim.apply(SetTime{18000});
  const Handle zombie = sim.spawn(entity("zombie", {30.5, 64, 0.5}));
  Spawn cow = entity("cow", {0.5, 64, 0.5});
  cow.ai = false;
  sim.apply(blocks("glass", {-1, 64, -1}, {1, 66, 1}));
  sim.apply(blocks("air", {0, 64, 0}, {0, 66, 0}));
  for (int made = 0; made < 3; ++made) sim.spawn(cow);
  run(sim, 100);
  EXPECT_EQ(view(sim, zombie).as_living().value().fire_ticks(), 0);
  EXPECT_EQ(sim.census().at("cow"), 3);
  sim.apply(SetTime{6000});
  sim.apply(SetGameRules{{.max_entity_cramming = 1}});
  run(sim, 100);
  EXPECT_GT(view(sim, zombie).as_living().value().fire_ticks(), 0);
  EXPECT_EQ(sim.census().at("cow"), 1);
}

}  // namespace
}  // namespace mobtick::test
