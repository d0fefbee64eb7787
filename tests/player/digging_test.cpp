// Digging that takes time, and the creative inventory.
#include "play.h"

namespace mobtick::test {
namespace {

class Digger : public Play {
 public:
  bool is_dug() const { return sim.block_at(kAhead) == kAir; }

  /// With a finish that comes at once. The tick of the start counts as the first.
  int ticks_to_dig(const Spawn& digger, std::string_view name, std::vector<Fill> fills = {}) {
    fills.push_back(block(name, kAhead));
    start(digger, fills);
    sim.apply(Dig{me, kAhead});
    if (!is_dug()) sim.apply(Dig{me, kAhead, DigStage::Finish});
    int ticks = 1;
    for (; ticks < 1000 && !is_dug(); ++ticks) sim.step();
    return ticks;
  }
};

Spawn miner_with(const Effect& given) {
  Spawn spawn = player_with({stack("iron_pickaxe")});
  spawn.effects = {given};
  return spawn;
}

TEST_F(Digger, TakesTheGamesTime) {
  EXPECT_EQ(ticks_to_dig(player_with(), "dirt"), 15);
  EXPECT_EQ(ticks_to_dig(player_with(), "stone"), 150);
  EXPECT_EQ(ticks_to_dig(player_with({stack("wooden_pickaxe")}), "stone"), 23);
  EXPECT_EQ(ticks_to_dig(player_with({stack("diamond_pickaxe")}), "obsidian"), 188);
  EXPECT_EQ(ticks_to_dig(player_with({stack("iron_pickaxe")}), "obsidian"), 834);
  EXPECT_EQ(ticks_to_dig(player_with({stack("iron_sword")}), "cobweb"), 8);
  EXPECT_EQ(ticks_to_dig(player_with({stack("shears")}), "oak_leaves"), 1);
  EXPECT_EQ(ticks_to_dig(player_with(), "torch"), 1);
}

TEST_F(Digger, IsHelpedAndHindered) {
  EXPECT_EQ(ticks_to_dig(player_with({enchanted("diamond_pickaxe", "efficiency", 5)}), "obsidian"), 45);
  EXPECT_EQ(ticks_to_dig(player_with({enchanted("diamond_pickaxe", "efficiency", 5)}), "dirt"), 15);
  EXPECT_EQ(ticks_to_dig(miner_with(effect("haste", 2, 999)), "stone"), 6);
  EXPECT_EQ(ticks_to_dig(miner_with(effect("mining_fatigue", 2, 999)), "stone"), 84);

  Spawn miner = player_with({stack("iron_pickaxe")});
  EXPECT_EQ(
      ticks_to_dig(miner, "stone",
                   {blocks("water", {-5, 64, -5}, {1, 66, 0}), blocks("glass", {-5, 64, 1}, {5, 67, 1})}),
      38);
  miner.attributes = {{parse_attribute("block_break_speed"), 2}};
  EXPECT_EQ(ticks_to_dig(miner, "stone"), 4);
  miner = player_with({stack("iron_pickaxe")}, kStart + Vec3{0, 1, 0});
  miner.on_ground = false;
  miner.no_gravity = true;
  miner.velocity = {};
  EXPECT_EQ(ticks_to_dig(miner, "stone"), 38);
}

TEST_F(Digger, MayFinishALittleEarly) {
  for (const int ticks : {14, 15}) {
    start(player_with({stack("wooden_pickaxe")}), {block("stone", kAhead)});
    sim.apply(Dig{me, kAhead});
    wait(ticks);
    resume(sim);
    sim.apply(Dig{me, kAhead, DigStage::Finish});
    EXPECT_EQ(is_dug(), ticks == 15);
    resume(sim);
    wait(8);
    EXPECT_EQ(lying("cobblestone"), 1);
    EXPECT_EQ(slot(0).damage, 1);
  }
}

TEST_F(Digger, BreaksOnlyWhatWasDugToTheFinish) {
  start(player_with(), {block("dirt", kAhead), block("bedrock", kAhead.above())});
  const Dig finish{me, kAhead, DigStage::Finish};
  EXPECT_THAT(refusal_of(finish), testing::HasSubstr("not been digging"));
  EXPECT_THAT(refusal_of(Dig{me, kAhead.above()}), testing::HasSubstr("unbreakable"));
  EXPECT_THAT(refusal_of(Dig{me, {0, 63, 9}}), testing::HasSubstr("out of reach"));
  play(Dig{me, kAhead});
  wait(30);
  play(Dig{me, kAhead, DigStage::Abort});
  EXPECT_THAT(refusal_of(finish), testing::HasSubstr("not been digging"));
  play(Dig{me, kAhead});
  play(finish);
  play(block("sponge", kAhead));
  wait(30);
  EXPECT_FALSE(is_dug());
}

TEST_F(Digger, IsInstantInCreativeButNotWithASword) {
  Spawn builder = player_with({{}, stack("iron_sword")});
  builder.game_mode = GameMode::Creative;
  EXPECT_EQ(ticks_to_dig(builder, "bedrock"), 1);
  play(SelectSlot{me, 1});
  EXPECT_THAT(refusal_of(Dig{me, kAhead.below()}), testing::HasSubstr("weapon"));
}

class CreativeSlots : public Play {};

TEST_F(CreativeSlots, AreSetOrDropped) {
  start(player_with());
  EXPECT_THAT(refusal_of(SetSlot{me, 36, stack("dirt")}), testing::HasSubstr("creative"));
  play(SetGameMode{me, GameMode::Creative});
  for (int each = 1; each <= 45; ++each) {
    for (const ItemStack& given : {stack("dirt", each), stack("stone", 2), ItemStack()}) {
      sim.apply(SetSlot{me, each, given});
      EXPECT_EQ(self().screen_slots().at(each), given) << each;
    }
  }
  play(SetSlot{me, 5, stack("iron_helmet")});
  EXPECT_EQ(self().attribute(parse_attribute("armor")), 2);
  play(SetSlot{me, std::nullopt, stack("dirt", 3)});
  EXPECT_EQ(lying("dirt"), 3);
}

}  // namespace
}  // namespace mobtick::test
