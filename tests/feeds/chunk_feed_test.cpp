#include "feeds/chunk_feed.h"

#include <cmath>
#include <list>

#include <gtest/gtest.h>

#include "chunk_mirror.h"
#include "data/blocks.h"
#include "scenes.h"

namespace mobtick::test {
namespace {

using protocol::PlayOut;

struct ChunkGuest {
  feeds::Onlooker onlooker;
  ChunkMirror mirror;
  bool answers = true;
};

/// A simulation with a chunk feed, and clients that see 7 chunks by 7.
struct ChunkScene {
  explicit ChunkScene(WorldPtr world) : sim({.threads = 1}, std::move(world)) {}
  explicit ChunkScene(const std::vector<Fill>& fills = {}) : ChunkScene(world_of(Terrain::Flat, fills)) {}

  ChunkGuest& join(const Vec3& pos = {8, 64, 8}) {
    ChunkGuest& guest = guests.emplace_back();
    guest.onlooker.player = sim.spawn(invulnerable_player(pos));
    guest.onlooker.view_distance = 2;
    feed.add(guest.onlooker);
    return guest;
  }

  /// Returns whether anything was sent.
  bool send() {
    feed.send(sim);
    bool any = false;
    for (ChunkGuest& guest : guests) {
      any |= !guest.onlooker.out.empty();
      guest.mirror.take(guest.onlooker.out.take());
      for (; guest.answers && guest.mirror.unanswered > 0; --guest.mirror.unanswered)
        feed.acknowledge(guest.onlooker, 64);
    }
    return any;
  }

  void settle() {
    int quiet = 0;
    for (int round = 0; round < 1000; ++round) {
      quiet = !send() && feed.load().work == 0 ? quiet + 1 : 0;
      if (quiet == 4) return;
    }
    FAIL() << "the feed never comes to rest";
  }

  void step() {
    sim.step();
    feed.note_tick(sim);
  }

  static void give_new_world(ChunkGuest& guest, int lift) {
    ++guest.onlooker.world;
    guest.onlooker.lift = lift;
    guest.mirror.chunks.clear();
    guest.mirror.centre.reset();
  }

  Entity player(const ChunkGuest& guest) const { return view(sim, guest.onlooker.player); }

  /// Once the feed is at rest, round the player or a chunk that is `aside` from theirs.
  std::string difference(const ChunkGuest& guest, ChunkPos aside = {}) {
    settle();
    const ChunkPos own = ChunkPos::of(cell_of(player(guest).pos()));
    return guest.mirror.difference_from(player(guest).space(), guest.onlooker.lift,
                                        {own.x + aside.x, own.z + aside.z});
  }

  Simulation sim;
  std::list<ChunkGuest> guests;
  feeds::ChunkFeed feed;
};

/// Within 24 blocks of `near` on x and z.
Fill random_lighting_fill(Random& random, const BlockPos& near) {
  constexpr std::array kBlocks{"air",
                               "air",
                               "air",
                               "stone",
                               "stone",
                               "glass",
                               "tinted_glass",
                               "water",
                               "lava",
                               "oak_leaves",
                               "glowstone",
                               "magma_block",
                               "light[level=6]",
                               "oak_slab",
                               "oak_slab[type=top,waterlogged=true]",
                               "snow",
                               "oak_stairs[facing=east]",
                               "oak_stairs[facing=west]",
                               "oak_stairs[facing=north,half=top]",
                               "oak_stairs[facing=south]",
                               "ender_chest",
                               "sculk_sensor",
                               "cave_air"};
  const BlockPos from =
      near + BlockPos{random.between(-24, 16), random.between(-12, 12), random.between(-24, 16)};
  const BlockPos size{random.between(0, 8), random.between(0, 3), random.between(0, 8)};
  return blocks(kBlocks[random.between(0, kBlocks.size() - 1)], from, from + size);
}

TEST(ChunkStreaming, SendsTheNearestFirstAndEachOnce) {
  ChunkScene scene;
  ChunkGuest& guest = scene.join({-20, 64, 40});
  EXPECT_FALSE(scene.feed.has_chunk_at(guest.onlooker, {-20, 64, 40}));
  scene.settle();
  EXPECT_EQ(guest.mirror.centre, (ChunkPos{-2, 2}));
  EXPECT_EQ(guest.mirror.chunks.size(), 49U);
  EXPECT_EQ(guest.mirror.arrivals.size(), 49U);
  EXPECT_TRUE(std::ranges::is_sorted(guest.mirror.arrivals, {},
                                     [](ChunkPos pos) { return std::hypot(pos.x + 2, pos.z - 2); }));
  EXPECT_TRUE(scene.feed.has_chunk_at(guest.onlooker, {-20, 64, 40}));
  EXPECT_FALSE(scene.feed.has_chunk_at(guest.onlooker, {40, 64, 40}));
}

TEST(ChunkStreaming, AllowsOneUnansweredBatchAndThenTen) {
  ChunkScene scene;
  ChunkGuest& guest = scene.join();
  guest.answers = false;
  scene.feed.acknowledge(guest.onlooker, 64);  // Of no batch.
  scene.settle();
  EXPECT_EQ(guest.mirror.unanswered, 1);
  EXPECT_EQ(guest.mirror.chunks.size(), 9U);
  guest.mirror.unanswered = 0;
  scene.feed.acknowledge(guest.onlooker, 2);
  scene.settle();
  EXPECT_EQ(guest.mirror.unanswered, 10);
  EXPECT_EQ(guest.mirror.chunks.size(), 9U + 10 * 2);
}

TEST(ChunkStreaming, TakesANonsenseRateForTheSlowest) {
  for (const float rate : {NAN, -INFINITY, 0.0F}) {
    ChunkScene scene;
    ChunkGuest& guest = scene.join();
    guest.answers = false;
    scene.settle();
    scene.feed.acknowledge(guest.onlooker, rate);
    for (int round = 0; round < 150; ++round) scene.send();
    EXPECT_EQ(guest.mirror.chunks.size(), 9U + 2) << rate;
  }
}

TEST(ChunkStreaming, PacingOverACornerSendsNoChunkTwice) {
  ChunkScene scene;
  ChunkGuest& guest = scene.join();
  for (const double at : {15, 17, 15, 17, 15}) {
    scene.sim.apply(Teleport{guest.onlooker.player, {at, 64, at}});
    scene.settle();
  }
  EXPECT_EQ(guest.mirror.arrivals.size(), 49U + 13);
  EXPECT_EQ(guest.mirror.packets[PlayOut::UnloadChunk], 0);
}

TEST(ChunkStreaming, HoldsOnlyWhatIsInView) {
  ChunkScene scene(generate_world(Terrain::Hills, 3));
  ChunkGuest& guest = scene.join();
  for (const double x : {0.0, 300.0, -29'000'000.0}) {
    scene.sim.apply(Teleport{guest.onlooker.player, {x, 100, -x}});
    for (int round = 0; round < 40; ++round) scene.send();
    EXPECT_EQ(guest.mirror.chunks.size(), 49U);
    EXPECT_EQ(scene.feed.load().chunks, 81U);
  }
  scene.sim.apply(blocks("glowstone", {-29'000'000, 90, 29'000'000}, {-29'000'001, 90, 29'000'001}));
  EXPECT_EQ(scene.difference(guest), "");
  scene.feed.remove(guest.onlooker);
  for (int round = 0; round < 20; ++round) EXPECT_FALSE(scene.send());
  EXPECT_EQ(scene.feed.load().chunks, 0U);
  EXPECT_EQ(scene.feed.load().sections, 0U);
}

TEST(ChunkStreaming, ACongestedClientGetsOnlyBlockChanges) {
  ChunkScene scene;
  ChunkGuest& guest = scene.join();
  scene.send();
  guest.onlooker.congested = true;
  scene.sim.apply(block("glowstone", {3, 64, 3}));
  scene.settle();
  EXPECT_EQ(guest.mirror.arrivals.size(), 9U);
  EXPECT_EQ(guest.mirror.block({3, 64, 3}), parse_block("glowstone"));
  EXPECT_EQ(guest.mirror.packets[PlayOut::UpdateLight], 0);
  guest.onlooker.congested = false;
  EXPECT_EQ(scene.difference(guest), "");
}

TEST(ChunkStreaming, SharesABoundedBudgetFairly) {
  ChunkScene scene(generate_world(Terrain::Hills, 1));
  for (int index = 0; index < 50; ++index) scene.join({index * 1000.0, 100, 0});
  for (int round = 0; round < 30; ++round) {
    scene.feed.send(scene.sim);
    EXPECT_LT(scene.feed.load().work, 9000);
  }
  std::vector<int> held;
  for (const ChunkGuest& guest : scene.guests) {
    int& count = held.emplace_back();
    CellRange{{-3, 0, -3}, {3, 0, 3}}.for_each([&](const BlockPos& offset) {
      count +=
          scene.feed.has_chunk_at(guest.onlooker, scene.player(guest).pos() + offset.corner() * 16) ? 1 : 0;
    });
  }
  EXPECT_GE(std::ranges::min(held), 1);
  EXPECT_LE(std::ranges::max(held), std::ranges::min(held) + 1);
}

TEST(ChunkStreaming, ASecondOnlookerCostsOnlyCopies) {
  ChunkScene scene(generate_world(Terrain::Hills, 1));
  scene.join();
  scene.settle();
  const ChunkGuest& second = scene.join();
  scene.send();
  EXPECT_EQ(second.mirror.chunks.size(), 9U);
  EXPECT_LT(scene.feed.load().work, 50);
}

TEST(ChunkContents, UsesEachWidthOfPalette) {
  const std::map<int, int> bits_of_states{{1, 0},  {2, 4},   {16, 4},   {17, 5},   {33, 6},
                                          {65, 7}, {256, 8}, {257, 15}, {4096, 15}};
  std::vector<Fill> fills;
  int y = 0;
  for (const auto& [states, bits] : bits_of_states) {
    for (int cell = 1; cell < states; ++cell) {
      const BlockPos pos{cell % 16, y + cell / 256, cell / 16 % 16};
      fills.push_back({pos, pos, static_cast<BlockState>(block_state_count() - 7 * cell), false});
    }
    y += 16;
  }
  ChunkScene scene(world_of(Terrain::Void, fills));
  const ChunkGuest& guest = scene.join();
  EXPECT_EQ(scene.difference(guest), "");
  int section = 4;
  for (const auto& [states, bits] : bits_of_states)
    EXPECT_EQ(guest.mirror.chunks.at({}).bits[section++], bits) << states;
}

TEST(ChunkContents, ListsBlockEntities) {
  ChunkScene scene(
      {block("chest", {1, -3, 2}), block("furnace", {15, 319, 0}), block("crafting_table", {2, 64, 2})});
  const ChunkGuest& guest = scene.join();
  scene.send();
  EXPECT_EQ(guest.mirror.chunks.at({}).block_entities,
            (std::map<BlockPos, int>{{{1, -3, 2}, 1}, {{15, 319, 0}, 0}}));
}

TEST(ChunkLight, FollowsTheGamesRules) {
  ChunkScene scene({blocks("air", {10, 10, 0}, {30, 12, 0}), block("torch", {14, 10, 0}),
                    blocks("water", {0, 60, 0}, {0, 63, 0}), blocks("air", {3, 60, 0}, {3, 63, 0}),
                    block("glass", {3, 63, 0}), blocks("air", {6, 60, 0}, {6, 63, 0}),
                    block("oak_slab", {6, 63, 0}), block("stone", {9, 70, 9})});
  const ChunkMirror& seen = scene.join().mirror;
  scene.settle();
  EXPECT_EQ(seen.block_light({14, 10, 0}), 14);
  EXPECT_EQ(seen.block_light({20, 11, 0}), 7);
  EXPECT_EQ(seen.sky_light({20, 11, 0}), 0);
  EXPECT_EQ(seen.sky_light({0, 60, 0}), 11);
  EXPECT_EQ(seen.sky_light({3, 60, 0}), 15);
  EXPECT_EQ(seen.sky_light({6, 63, 0}), 15);
  EXPECT_EQ(seen.sky_light({6, 62, 0}), 0);
  EXPECT_EQ(seen.sky_light({9, 64, 9}), 14);
}

TEST(ChunkLight, TheOutsideDarkensNothing) {
  ChunkScene scene(world_of(Terrain::Flat, {blocks("stone", {0, 70, 0}, {19, 70, 19})}, 20));
  const ChunkGuest& guest = scene.join();
  EXPECT_EQ(scene.difference(guest), "");
  EXPECT_EQ(guest.mirror.block({-1, 64, 8}), parse_block("barrier"));
  EXPECT_EQ(guest.mirror.sky_light({-1, 64, 8}), 15);
  EXPECT_EQ(guest.mirror.sky_light({19, 64, 8}), 14);
}

TEST(ChunkLight, ReachesPastTheTopAndBottom) {
  ChunkScene scene(
      world_of(Terrain::Void, {blocks("stone", {-9, 319, -9}, {30, 330, 30}), block("glowstone", {0, 319, 0}),
                               block("glowstone", {15, -64, 15}), block("glowstone", {4, -65, 4})}));
  EXPECT_EQ(scene.difference(scene.join()), "");
}

TEST(ChunkChanges, TakeTheShortestForm) {
  ChunkScene scene;
  ChunkGuest& guest = scene.join();
  const auto packets_for = [&](const Fill& fill) {
    scene.settle();
    guest.mirror.packets.clear();
    scene.sim.apply(fill);
    scene.settle();
    scene.step();  // Its events repeat the change.
    scene.settle();
    return guest.mirror.packets;
  };
  using Counts = std::map<PlayOut, int>;
  EXPECT_EQ(packets_for(block("dirt", {-1, -5, 1})), (Counts{{PlayOut::BlockChange, 1}}));
  EXPECT_EQ(packets_for(blocks("dirt", {-5, -9, -3}, {-2, -8, -1})),
            (Counts{{PlayOut::MultiBlockChange, 1}}));
  EXPECT_EQ(packets_for(block("torch", {15, 64, 15})),
            (Counts{{PlayOut::BlockChange, 1}, {PlayOut::UpdateLight, 4}}));
  EXPECT_EQ(
      packets_for(blocks("dirt", {0, 0, 0}, {15, 15, 15})),
      (Counts{{PlayOut::ChunkBatchStart, 1}, {PlayOut::MapChunk, 1}, {PlayOut::ChunkBatchFinished, 1}}));
  EXPECT_EQ(scene.difference(guest), "");
}

TEST(ChunkChanges, MirrorsStayTrueThroughRandomWalksAndEdits) {
  Random random(7, 0);
  ChunkScene scene(generate_world(Terrain::Hills, 7));
  ChunkGuest& walker = scene.join({0, 100, 0});
  ChunkGuest& lifted = scene.join({20, 100, 0});
  for (int scene_number = 0; scene_number < 4; ++scene_number) {
    ChunkScene::give_new_world(lifted, scene_number % 2 == 0 ? -128 : 0);
    for (int tick = 0; tick < 20; ++tick) {
      const BlockPos column{random.between(-20, 36), 0, random.between(-20, 20)};
      const BlockPos ground =
          column + BlockPos{0, static_cast<int>(*scene.sim.surface_at(column.x, column.z)), 0};
      if (tick % 5 == 0) scene.sim.apply(Teleport{walker.onlooker.player, ground.corner()});
      for (int edit = 0; edit < 6; ++edit) scene.sim.apply(random_lighting_fill(random, ground));
      walker.onlooker.congested = random.between(0, 4) == 0;
      for (int steps = random.between(0, 2); steps > 0; --steps) scene.step();
      scene.send();
    }
    walker.onlooker.congested = false;
    EXPECT_EQ(scene.difference(walker, {random.between(-2, 2), random.between(-2, 2)}), "") << scene_number;
    EXPECT_EQ(scene.difference(lifted), "") << scene_number;
  }
}

TEST(ChunkWindows, FollowAPlayerWhoShrinksAndGrows) {
  ChunkScene scene(generate_world(Terrain::Hills, 2));
  ChunkGuest& guest = scene.join({8.5, 64, 8.5});
  const Handle player = guest.onlooker.player;
  scene.sim.apply(Teleport{player, {8.5, *scene.sim.surface_at(8, 8), 8.5}});
  for (const auto& [journey, lift] : std::vector<std::pair<Command, int>>{
           {Shrink{player}, 128}, {Shrink{player}, -32}, {Grow{player}, 304}, {Grow{player}, 0}}) {
    scene.sim.apply(journey);
    scene.step();
    ChunkScene::give_new_world(guest, lift);
    EXPECT_FALSE(scene.feed.has_chunk_at(guest.onlooker, scene.player(guest).pos()));
    EXPECT_EQ(scene.difference(guest), "") << lift;
  }
}

TEST(ChunkWindows, FollowTheirOwnChangesAndThoseOfTheLevelAbove) {
  ChunkScene scene;
  ChunkGuest& guest = scene.join({8.5, 64, 8.5});
  scene.sim.apply(Shrink{guest.onlooker.player});
  scene.settle();
  scene.sim.apply(block("glowstone", {1, 3, 1}), scene.player(guest).path());
  scene.step();
  scene.send();
  EXPECT_EQ(guest.mirror.block({1, 3, 1}), parse_block("glowstone"));

  scene.sim.apply(block("stone", {10, 64, 8}));
  EXPECT_NE(guest.mirror.difference_from(scene.player(guest).space(), 0, {1, 0}), "");
  scene.step();
  EXPECT_EQ(scene.difference(guest, {1, 0}), "");
  EXPECT_NE(guest.mirror.block({40, 8, 8}), kAir);
}

TEST(ChunkWindows, SumUpAWorldAChunkAtATimeAndFollowIt) {
  ChunkScene scene(generate_world(Terrain::Flat, 0, 600));
  ChunkGuest& giant = scene.join({300, 64, 300});
  const ChunkGuest& other = scene.join();
  scene.sim.apply(Grow{giant.onlooker.player});
  for (int round = 0; round < 12; ++round) scene.send();
  EXPECT_TRUE(giant.mirror.chunks.empty());
  EXPECT_EQ(other.mirror.chunks.size(), 49U);

  scene.settle();
  scene.sim.apply(blocks("stone", {16, 100, 304}, {31, 100, 319}));
  scene.step();
  EXPECT_EQ(scene.difference(giant), "");
  EXPECT_EQ(giant.mirror.packets[PlayOut::BlockChange], 1);

  // A chunk that keeps changing leaves the others their turns.
  scene.sim.apply(blocks("stone", {560, 100, 560}, {575, 100, 575}));
  for (int round = 0; round < 30; ++round) {
    scene.sim.apply(block(round % 2 == 0 ? "air" : "stone", {5, 10, 5}));
    scene.step();
    scene.send();
  }
  EXPECT_EQ(giant.mirror.packets[PlayOut::BlockChange], 2);
}

TEST(ChunkWindows, OutliveTheirSpace) {
  ChunkScene scene;
  ChunkGuest& guest = scene.join();
  scene.sim.apply(Shrink{guest.onlooker.player});
  scene.send();
  scene.sim.apply(Remove{guest.onlooker.player});
  scene.step();
  scene.step();
  ASSERT_EQ(scene.sim.spaces().size(), 1U);
  EXPECT_FALSE(scene.send());
  guest.onlooker.player = scene.sim.spawn(invulnerable_player({8, 64, 8}));
  EXPECT_EQ(scene.difference(guest), "");
}

}  // namespace
}  // namespace mobtick::test
