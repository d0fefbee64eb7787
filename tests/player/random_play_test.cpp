// Several players do things at random in a small walled world. A ledger checks that no item is made or lost,
// and mirrors check that clients are told all that changes.
#include <array>
#include <map>
#include <set>
#include <utility>

#include "mobtick/client.h"
#include "play.h"

namespace mobtick::test {
namespace {

constexpr int kWorldSize = 7;

/// The blocks with screens. The first two are one double chest.
std::vector<Fill> furniture() {
  return {block("chest[type=left]", {0, 64, 0}),
          block("chest[type=right]", {1, 64, 0}),
          block("chest", {6, 64, 6}),
          block("barrel", {3, 64, 0}),
          block("crafting_table", {3, 64, 3}),
          block("ender_chest", {0, 64, 6})};
}

/// Things that stack to 1, 16, 64 and beyond, that are worn, and that make nothing but what is in recipes().
std::vector<ItemStack> goods() {
  ItemStack oversize = stack("feather", 99);
  oversize.components = "{max_stack_size:99}";
  return {stack("bone", 30),          stack("bone_block", 9),
          stack("hay_block", 20),     stack("wheat", 64),
          stack("honey_bottle", 16),  stack("ender_pearl", 11),
          stack("carved_pumpkin", 3), oversize,
          stack("music_disc_cat"),    enchanted("dragon_head", "binding_curse")};
}

/// By result. What a recipe gives back has a negative count.
std::map<ItemStack, std::vector<ItemStack>> recipes() {
  return {{stack("bone_meal", 3), {stack("bone")}},
          {stack("bone_meal", 9), {stack("bone_block")}},
          {stack("bone_block"), {stack("bone_meal", 9)}},
          {stack("white_dye"), {stack("bone_meal")}},
          {stack("wheat", 9), {stack("hay_block")}},
          {stack("hay_block"), {stack("wheat", 9)}},
          {stack("bread"), {stack("wheat", 3)}},
          {stack("sugar", 3), {stack("honey_bottle"), stack("glass_bottle", -1)}},
          {stack("honey_block"), {stack("honey_bottle", 4), stack("glass_bottle", -4)}},
          {stack("honey_bottle", 4), {stack("honey_block"), stack("glass_bottle", 4)}}};
}

/// How many there are of each kind of stack.
struct Ledger {
  std::map<ItemStack, int> counts;

  void add(ItemStack stack, int sign = 1) {
    if (stack.empty()) return;
    const int count = std::exchange(stack.count, 1);
    counts[stack] += sign * count;
    if (counts[stack] == 0) counts.erase(stack);
  }
};

class RandomPlay {
 public:
  explicit RandomPlay(std::uint64_t seed) : random_(seed, 1) {
    std::vector<Fill> fills = furniture();
    fills.push_back(blocks("bedrock", {0, 63, 0}, {kWorldSize - 1, 63, kWorldSize - 1}));
    sim = Simulation({.seed = seed,
                      .game_rules = {.keep_inventory = seed % 4 == 3},
                      .threads = 1,
                      .checks = {.shuffle_rows = seed % 2 == 1}},
                     world_of(Terrain::Flat, fills, kWorldSize));
    for (const int filled : {36, 30, 8}) {
      std::vector<ItemStack> stacks(filled);
      for (ItemStack& each : stacks) each = any_of(goods_);
      players.push_back(sim.spawn(player_with(stacks, any_spot())));
    }
    expected = count_everything();
  }

  Player player(Handle handle) const { return view(sim, handle).as_player().value(); }

  void give(const Command& command) { sim.apply(command); }

  /// One thing that moves items about, or crafts them.
  void handle_items() {
    const Handle who = any_of(players);
    const int roll = random_.between(0, 99);
    if (!player(who).alive() && random_.one_in(3)) return give(Respawn{who});
    if (roll < 45) return click(who);
    if (roll < 52) return drag(who);
    if (roll < 62) return craft(who);
    if (roll < 73) return give(UseBlock{who, standing_furniture()});
    if (roll < 76) return give(CloseScreen{who});
    if (roll < 81) return give(DropItem{who, random_.one_in(2)});
    if (roll < 85) return give(SelectSlot{who, random_.between(0, 8)});
    if (roll < 87) return give(SwapHands{who});
    if (roll < 93) return give(Teleport{who, any_spot()});
    if (roll < 96) return give(Input{who, {.forward = random_.one_in(2)}, random_.unit_float() * 360});
    if (roll < 98) return break_or_mend_furniture(who);
    if (random_.one_in(2)) sim.apply(fatal_blow(who));
  }

  /// One thing that a client must hear of, and that the ledger does not follow.
  void live() {
    const Handle who = any_of(players);
    const std::vector effects{"speed", "absorption", "health_boost", "hunger", "poison"};
    const std::vector supplies{"golden_apple", "ender_pearl", "milk_bucket", "diamond", "iron_ingot"};
    sim.apply(any_of(std::vector<Command>{
        AddEffect{who, {parse_effect(any_of(effects)), random_.between(1, 60), random_.between(1, 50)}},
        Damage{who, 3}, GiveExperience{who, random_.between(0, 30)},
        Equip{who, EquipmentSlot::OffHand, stack(any_of(supplies))}, UseItem{who, Hand::Off},
        SetGameMode{who, random_.one_in(2) ? GameMode::Survival : static_cast<GameMode>(random_.below(4))}}));
  }

  void step() {
    sim.step();
    for (const ItemEvent& craft : sim.events().crafted) {
      const ItemStack made{craft.item, craft.count};
      const auto recipe = recipes_.find(made);
      if (recipe == recipes_.end()) continue;  // It will then be one too many.
      expected.add(made);
      for (const ItemStack& ingredient : recipe->second) expected.add(ingredient, -1);
    }
  }

  /// A piece of furniture counts as its item.
  Ledger count_everything() const {
    Ledger found;
    for (const Entity& each : sim.entities()) {
      if (const std::optional<Item> dropped = each.as_item()) found.add(dropped->stack());
      if (const std::optional<Player> owner = each.as_player()) count_belongings(*owner, found);
    }
    for (const Fill& piece : furniture_) {
      found.add(stack(name_of(sim.block_at(piece.from)), sim.block_at(piece.from) == kAir ? 0 : 1));
      for (const StoredStack& stored : sim.contents_at(piece.from)) found.add(stored.stack);
    }
    return found;
  }

  Simulation sim{{.threads = 1}};
  std::vector<Handle> players;
  Ledger expected;
  int broken_while_open = 0;

 private:
  template <class Value>
  Value any_of(const std::vector<Value>& values) {
    return values[random_.below(static_cast<std::uint32_t>(values.size()))];
  }

  /// Some are against the border.
  Vec3 any_spot() { return {random_.unit() * kWorldSize, 65, random_.unit() * kWorldSize}; }

  /// The ender chest is never broken, so there always is some.
  BlockPos standing_furniture() {
    for (;;) {
      if (const BlockPos pos = any_of(furniture_).from; sim.block_at(pos) != kAir) return pos;
    }
  }

  static int grid_size(const Player& player) {
    return player.screen() == ScreenType::Inventory       ? 4
           : player.screen() == ScreenType::CraftingTable ? 9
                                                          : 0;
  }

  static void count_belongings(const Player& player, Ledger& found) {
    for (const ItemStack& held : player.inventory()) found.add(held);
    for (const ItemStack& kept : player.ender_chest()) found.add(kept);
    found.add(player.cursor());
    const std::vector<ItemStack> slots = player.screen_slots();
    for (int cell = 1; cell <= grid_size(player); ++cell) found.add(slots[cell]);
  }

  int any_slot(Handle who) {
    const int slots = static_cast<int>(player(who).screen_slots().size());
    return random_.between(0, random_.one_in(3) ? 9 : slots - 1);
  }

  void click(Handle who) {
    const ClickMode mode =
        any_of(std::vector{ClickMode::Pickup, ClickMode::Pickup, ClickMode::QuickMove, ClickMode::Swap,
                           ClickMode::Clone, ClickMode::Throw, ClickMode::PickupAll});
    const int slot = random_.one_in(20) ? kOutsideScreen : any_slot(who);
    const int button = mode == ClickMode::Swap    ? any_of(std::vector{0, 1, 4, 8, kOffHandSlot})
                       : mode == ClickMode::Clone ? 2
                                                  : random_.between(0, 1);
    sim.apply(Click{who, mode, slot, button});
  }

  /// Some are never finished.
  void drag(Handle who) {
    const int button = 4 * random_.between(0, 2);
    sim.apply(Click{who, ClickMode::QuickCraft, kOutsideScreen, button});
    for (int left = random_.between(1, 5); left > 0; --left)
      sim.apply(Click{who, ClickMode::QuickCraft, any_slot(who), button + 1});
    if (!random_.one_in(5)) sim.apply(Click{who, ClickMode::QuickCraft, kOutsideScreen, button + 2});
  }

  /// Clears the grid, puts one item in each of its first cells, and reaches for the result.
  void craft(Handle who) {
    const int cells = grid_size(player(who));
    for (int cell = 1; cell <= cells; ++cell) sim.apply(Click{who, ClickMode::QuickMove, cell});
    const int source = random_.between(10, 44);
    sim.apply(Click{who, ClickMode::Pickup, source});
    const int filled = any_of(std::vector{1, 1, 3, cells});
    for (int cell = 1; cell <= filled; ++cell) sim.apply(Click{who, ClickMode::Pickup, cell, 1});
    sim.apply(Click{who, ClickMode::Pickup, random_.one_in(2) ? source : 1});
    sim.apply(Click{
        who, any_of(std::vector{ClickMode::Pickup, ClickMode::QuickMove, ClickMode::Swap, ClickMode::Throw}),
        0, random_.between(0, 1)});
  }

  void break_or_mend_furniture(Handle who) {
    const Fill piece = any_of(furniture_);
    if (name_of(piece.block) == "ender_chest") return;
    if (sim.block_at(piece.from) == kAir) {
      expected.add(stack(name_of(piece.block)));
      return give(piece);
    }
    const Handle viewer = any_of(players);
    sim.apply(UseBlock{viewer, piece.from});
    const bool open = sim.block_at(piece.from) != kAir && player(viewer).screen() != ScreenType::Inventory;
    // A blast that hurts would burn up the items on the ground.
    const Explode gust{.pos = piece.from.centre(), .power = 1.5F, .hurts = false};
    sim.apply(random_.one_in(2) ? Command(gust) : BreakBlock{who, piece.from});
    if (open && sim.block_at(piece.from) == kAir) ++broken_while_open;
    click(viewer);
  }

  Random random_;
  std::vector<Fill> furniture_ = furniture();
  std::vector<ItemStack> goods_ = goods();
  std::map<ItemStack, std::vector<ItemStack>> recipes_ = recipes();
};

TEST(RandomPlay, MakesAndLosesNoItem) {
  std::map<std::string, std::int64_t> reached;
  std::set<ScreenType> screens;
  std::set<ItemStack> results;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    RandomPlay play(seed);
    for (int tick = 0; tick < 300; ++tick) {
      for (int deed = 0; deed < 3; ++deed) play.handle_items();
      play.step();
      ASSERT_EQ(play.count_everything().counts, play.expected.counts) << "seed " << seed << ", tick " << tick;

      const Events& events = play.sim.events();
      reached["crafts"] += std::ssize(events.crafted);
      reached["deaths"] += std::ssize(events.deaths);
      reached["pickups"] += std::ssize(events.pickups);
      for (const ItemEvent& craft : events.crafted) results.insert({craft.item, craft.count});
      screens.insert(play.player(play.players[0]).screen());
      if (seed % 4 != 0 || tick % 5 != 0) continue;
      const std::uint64_t hash = play.sim.hash();
      resume(play.sim);
      ASSERT_EQ(play.sim.hash(), hash) << "seed " << seed << ", tick " << tick;
    }
    reached["blocks broken while open"] += play.broken_while_open;
  }
  for (const auto& [what, count] : reached) EXPECT_GE(count, 100) << what;
  EXPECT_EQ(screens.size(), 5U);
  EXPECT_GE(results.size(), 7U);
}

/// Knows only what it is told.
struct Mirror final : Client {
  PlayerStatus status;
  std::vector<Effect> effects;
  ScreenType screen{};
  std::vector<ItemStack> slots;
  ItemStack cursor;
  std::set<std::string> advancements;
  std::vector<std::string> calls;  ///< Since the last tick began.
  int cooldown = 0;
  Vec3 pos;
  Vec3 velocity;

  void begin_tick() {
    calls.clear();
    for (Effect& each : effects) --each.duration;
  }

  void show_status(const PlayerStatus& shown) override { hear("status", status, shown); }
  void show_effects(std::span<const Effect> shown) override {
    hear("effects", effects, {shown.begin(), shown.end()});
  }
  void show_screen(ScreenType type, std::span<const ItemStack> shown) override {
    screen = type;
    hear("screen", slots, {shown.begin(), shown.end()});
  }
  void show_slot(int slot, const ItemStack& stack) override { hear("slot", slots.at(slot), stack); }
  void show_cursor(const ItemStack& stack) override { hear("cursor", cursor, stack); }
  void show_cooldown(ItemType /*item*/, int ticks) override { hear("cooldown", cooldown, ticks); }
  void show_advancement(const Advancement& advancement, bool fresh) override {
    EXPECT_TRUE(advancements.insert(advancement.id).second);
    calls.emplace_back(fresh ? "new advancement" : "old advancement");
  }
  void show_death(const Death& /*death*/) override { calls.emplace_back("death"); }
  void move_to(const Vec3& to) override { hear("move", pos, to); }
  void push(const Vec3& to) override { hear("push", velocity, to); }

  template <class Value>
  void hear(const char* call, Value& known, const Value& told) {
    calls.emplace_back(call);
    known = told;
  }
};

PlayerStatus status_of(const Player& player) {
  const int level = player.level();
  const int cost = level < 15 ? 7 + 2 * level : level < 30 ? 37 + 5 * (level - 15) : 112 + 9 * (level - 30);
  return {player.health(),
          static_cast<float>(player.attribute(parse_attribute("max_health"))),
          player.absorption(),
          player.food(),
          player.saturation(),
          player.air(),
          level,
          static_cast<float>(player.experience()) / static_cast<float>(cost),
          player.game_mode(),
          player.selected_slot()};
}

void expect_match(const Mirror& mirror, const Player& player, const Events& events) {
  EXPECT_EQ(mirror.status, status_of(player));
  EXPECT_EQ(mirror.effects, player.effects());
  EXPECT_EQ(mirror.screen, player.screen());
  EXPECT_EQ(mirror.slots, player.screen_slots());
  EXPECT_EQ(mirror.cursor, player.cursor());
  EXPECT_THAT(player.advancements(), testing::UnorderedElementsAreArray(mirror.advancements));
  const bool died = std::ranges::any_of(
      events.deaths, [&](const Death& death) { return death.victim.handle == player.handle(); });
  EXPECT_EQ(std::ranges::count(mirror.calls, "death"), died ? 1 : 0);
}

TEST(RandomPlay, KeepsEveryClientUpToDate) {
  std::set<std::string> heard;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    RandomPlay play(seed);
    std::array<Mirror, 3> mirrors;
    for (int tick = 0; tick < 300; ++tick) {
      for (std::size_t each = 0; each < mirrors.size(); ++each) {
        mirrors[each].begin_tick();
        if (tick % 150 != 0) continue;
        mirrors[each] = {};
        play.sim.connect(play.players[each], &mirrors[each]);
      }
      play.handle_items();
      play.live();
      play.step();
      for (std::size_t each = 0; each < mirrors.size(); ++each) {
        expect_match(mirrors[each], play.player(play.players[each]), play.sim.events());
        heard.insert(mirrors[each].calls.begin(), mirrors[each].calls.end());
      }
      ASSERT_FALSE(HasFailure()) << "seed " << seed << ", tick " << tick;
    }
  }
  EXPECT_THAT(heard,
              testing::UnorderedElementsAre("status", "effects", "screen", "slot", "cursor", "cooldown",
                                            "death", "move", "push", "new advancement", "old advancement"));
}

class Clients : public Play {
 public:
  void SetUp() override {
    start(player_with({stack("ender_pearl")}), {block("chest", {2, 64, 0})});
    sim.connect(me, &mirror);
    wait(2);
  }

  std::vector<std::string> calls_after(const std::vector<Command>& commands) {
    mirror.begin_tick();
    for (const Command& command : commands) sim.apply(command);
    sim.step();
    return mirror.calls;
  }

  Mirror mirror;
};

using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(Clients, HearNothingThatTheyCanForesee) {
  EXPECT_THAT(calls_after({AddEffect{me, effect("speed", 1, 100)}}), ElementsAre("effects"));
  for (int tick = 0; tick < 30; ++tick)
    EXPECT_THAT(calls_after({Input{me, {.forward = true, .jump = true}}}), IsEmpty());
}

TEST_F(Clients, HearOfTeleportsKnockbackAndCooldowns) {
  EXPECT_THAT(calls_after({Teleport{me, {9, 64, 9}}}), ElementsAre("move"));
  EXPECT_EQ(mirror.pos, (Vec3{9, 64, 9}));
  EXPECT_THAT(calls_after({Knockback{me, 1, 1, 0}}), ElementsAre("push"));
  EXPECT_EQ(mirror.velocity, self().velocity());
  EXPECT_THAT(calls_after({UseItem{me}}), ElementsAre("slot", "cooldown"));
  EXPECT_EQ(mirror.cooldown, 19);
}

TEST_F(Clients, HearOfARespawnOnTheSpotAndAfterTheDeath) {
  calls_after({fatal_blow(me)});
  EXPECT_THAT(calls_after({Respawn{me}}), testing::Contains("move"));
  const std::vector<std::string> calls = calls_after({fatal_blow(me), Respawn{me}});
  EXPECT_EQ(calls.at(0), "death");
  EXPECT_THAT(calls, testing::IsSupersetOf({"move", "status"}));
}

TEST_F(Clients, HearOfAScreenThatIsOpenedAgain) {
  const UseBlock open{me, {2, 64, 0}};
  EXPECT_THAT(calls_after({open}), ElementsAre("screen"));
  EXPECT_THAT(calls_after({CloseScreen{me}, open}), ElementsAre("screen"));
}

TEST_F(Clients, HearNothingOnceDisconnectedOrRemoved) {
  sim.connect(me, nullptr);
  EXPECT_THAT(calls_after({Damage{me, 1}}), IsEmpty());
  sim.connect(me, &mirror);
  EXPECT_THAT(calls_after({Remove{me}}), IsEmpty());
}

}  // namespace
}  // namespace mobtick::test
