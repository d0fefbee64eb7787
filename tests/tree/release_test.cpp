// Chunks that are released, and come back.
#include <set>

#include "depths.h"

namespace mobtick::test {
namespace {

TEST(Release, AfterGrowingTheFinerLevelGoesOverTwentyTicks) {
  Simulation sim = in_storeys();
  const Handle player = sim.spawn(entity("player", {8.5, 1, 8.5}));
  sim.apply(Shrink{player});
  EXPECT_EQ(sim.chunks_seen_by(player, 7), std::vector<BlockPos>(1));
  sim.step();
  EXPECT_LE(sim.chunks_seen_by(player, 7).size(), 65U);
  run(sim, 30);
  ASSERT_EQ(sim.open_chunks(7), 729);
  sim.apply(Grow{player});
  for (int tick = 1; tick <= 20; ++tick) {
    sim.step();
    EXPECT_NEAR(static_cast<double>(sim.open_chunks(7)), 729 - 729.0 * tick / 20, 1) << tick;
  }
  EXPECT_EQ(sim.open_chunks(7), 0);
  EXPECT_EQ(sim.chunks_seen_by(player, 6).size(), 729U);
}

TEST(Release, ChangesMachinesAndEntitiesComeBackAsTheyWere) {
  Simulation sim = on_flat();
  const Handle player = sim.spawn(entity("player", {0.5, 64, 0.5}));
  sim.apply(Shrink{player});
  const Path room = view(sim, player).path();
  sim.apply(block("chest", {1, 0, 1}), room);
  sim.apply(block("hopper", {1, 1, 1}), room);
  sim.apply(SetContents{{1, 1, 1}, {{0, {parse_item("coal"), 64}}}}, room);
  Spawn wolf = present_as(Presence::Passing, entity("wolf", {13.5, 0, 2.5}));
  wolf.owner = view(sim, player).uuid();
  wolf.sitting = true;
  wolf.health = 5;
  const Uuid uuid = view(sim, sim.spawn(wolf, room)).uuid();
  sim.spawn(present_as(Presence::Passing, item("diamond", 3, {13.5, 0, 13.5})), room);
  run(sim, 30);

  sim.apply(Grow{player});
  run(sim, 7000);
  EXPECT_EQ(sim.entities().size(), 1U);
  EXPECT_EQ(sim.spaces().size(), 1U);
  sim.apply(TeleportToPath{player, room, Vec3{8, 0, 8}});
  sim.step();
  ASSERT_EQ(sim.events().reloaded.size(), 2U);
  const Mob pet = view(sim, sim.events().reloaded[0].entity.handle).as_mob().value();
  EXPECT_EQ(pet.uuid(), uuid);
  EXPECT_EQ(pet.health(), 5);
  EXPECT_TRUE(pet.sitting());
  EXPECT_EQ(pet.recall(keys::kTamer), player);
  EXPECT_EQ(pet.pos_in_chunk(), wolf.pos);
  EXPECT_LE(view(sim, sim.events().reloaded[1].entity.handle).as_item()->age(), 54);

  const auto coal = [&] { return view(sim, player).space().contents_at({1, 0, 1})[0].stack.count; };
  EXPECT_EQ(coal(), 6);
  run(sim, 80);
  EXPECT_EQ(coal(), 16);
}

TEST(Release, WaterGoesOnFlowingWhenItsChunkIsBack) {
  Simulation sim = in_storeys();
  sim.apply(block("water", {8, 1, 8}));
  run(sim, 100);
  EXPECT_EQ(sim.block_at({9, 1, 8}), kAir);
  sim.spawn(entity("marker", {}));
  run(sim, 60);
  EXPECT_EQ(to_string(sim.block_at({15, 1, 8})), "water[level=7]");
}

TEST(Release, WhatAHostSpawnsTicksWithNoViewerNearAndSoDoItsDrops) {
  Simulation sim = in_storeys();
  const Handle cow = sim.spawn(entity("cow", {8, 9, 8}), parse_path("abc*40"));
  sim.spawn(entity("marker", {}), parse_path("abc*40"));
  run(sim, 100);
  EXPECT_EQ(view(sim, cow).pos_in_chunk().y, 1);
  sim.apply(Damage{cow, 100});
  run(sim, 100);
  EXPECT_GE(sim.census().at("item"), 1);
}

TEST(Release, NoEntityIsLostOrDoubledAsViewersComeAndGoAndHerdsCrossBorders) {
  SimulationDef def;
  def.tree.radii = {1};
  Simulation sim = in_storeys("778_ff0*99", def);
  Random random(6, 0);
  std::set<Uuid> all;
  const auto somewhere = [&] { return Vec3{random.unit() * 160 - 80, 1, random.unit() * 160 - 80}; };
  for (int made = 0; made < 200; ++made) {
    Spawn spawn = made % 2 == 0 ? entity("sheep", somewhere()) : item("iron_sword", 1, somewhere());
    spawn.pickup_delay = kNeverPickedUp;
    all.insert(view(sim, sim.spawn(present_as(Presence::Passing, spawn))).uuid());
  }
  const std::array viewers{sim.spawn(present_as(Presence::Viewer, entity("marker", {}))),
                           sim.spawn(present_as(Presence::Viewer, entity("marker", {})))};

  std::set<Uuid> present = all;
  std::map<Handle, Uuid> uuids;
  std::size_t returns = 0;
  for (int tick = 0; tick < 1200; ++tick) {
    for (const Entity& each : sim.entities()) uuids[each.handle()] = each.uuid();
    if (random.one_in(6)) {
      const Handle viewer = viewers[random.below(2)];
      const Path there = moved_by(sim.anchor(), {random.between(-5, 5), 0, random.between(-5, 5)});
      sim.apply(random.one_in(4) ? Command(Shrink{viewer}) : TeleportToPath{viewer, there});
    }
    const std::vector<Entity> now = sim.entities();
    if (const Entity& any = now[random.below(now.size())]; any.as_mob())
      sim.apply(Knockback{any.handle(), 2, random.unit() - 0.5, random.unit() - 0.5});
    sim.step();
    for (const Removal& removal : sim.events().removals) {
      ASSERT_EQ(removal.cause, RemovalCause::Unloaded);
      ASSERT_EQ(present.erase(uuids.at(removal.entity.handle)), 1U);
    }
    for (const Reloaded& back : sim.events().reloaded) ASSERT_TRUE(present.insert(back.uuid).second);
    ASSERT_EQ(sim.entities().size(), present.size() + viewers.size());
    returns += sim.events().reloaded.size();
  }
  EXPECT_GT(returns, 1000U);

  for (int x = -18; x <= 18; x += 3) {
    for (int z = -18; z <= 18; z += 3) sim.spawn(entity("marker", {16.0 * x, 1, 16.0 * z}));
  }
  run(sim, 4);
  std::multiset<Uuid> found;
  for (const Entity& each : sim.entities()) {
    if (name_of(each.type()) != "marker") found.insert(each.uuid());
  }
  EXPECT_EQ(found, std::multiset<Uuid>(all.begin(), all.end()));
}

}  // namespace
}  // namespace mobtick::test
