// Each action reaches the engine, and the trace shows what came of it.
#include <fmt/format.h>

#include "program.h"

namespace mobtick {
namespace {

using testing::HasSubstr;

class Scene : public ProgramTest {
 protected:
  /// On flat ground, with the player "p" facing the cow "c" two blocks south. `keys` are the player's.
  std::vector<Json> play(int ticks, std::string_view actions, std::string_view keys = "",
                         Words options = {}) const {
    return trace(fmt::format(R"(ticks = {}
      world.generate = "flat"
      game_rules.natural_health_regeneration = false
      spawn = [{{ type = "player", name = "p", pos = [0.5, 64, 0.5]{}{} }},
               {{ type = "cow", name = "c", ai = false, pos = [0.5, 64, 2.5] }}]
      {})",
                             ticks, keys.empty() ? "" : ", ", keys, actions),
                 std::move(options));
  }
};

using LivingActions = Scene;

TEST_F(LivingActions, DamageAndHeal) {
  const auto rows = play(2, R"(
    damage = [{ name = "c", amount = 6, type = "Minecraft:Magic", attacker = "p" }]
    heal = [{ tick = 1, name = "c", amount = 2.5 }])");
  EXPECT_EQ(events(rows, "hurt").at(0), R"({"tick": 0, "event": "hurt", "id": 2, "name": "c", "type": "cow",
      "attacker": {"id": 1, "name": "p", "type": "player"}, "cause": "magic", "amount": 6})"_json);
  EXPECT_EQ(each(events(rows, "sound"), "sound"), R"(["entity.cow.hurt"])"_json);
  EXPECT_EQ(state_of(rows, "c", 0)["health"], 4);
  EXPECT_EQ(state_of(rows, "c", 1)["health"], 6.5);
}

TEST_F(LivingActions, AnAttackGoesToTheNearestThatLives) {
  const auto rows = trace(R"(
    ticks = 3
    world.generate = "flat"
    spawn = [{ type = "player", name = "p", pos = [0, 64, 0], attributes.attack_damage = 99 },
             { type = "pig", name = "herd", ai = false, pos = [2.5, 64, 0] },
             { type = "cow", name = "herd", ai = false, pos = [-1.5, 64, 0] }]
    attack = [{ name = "p", target = "herd", every = 1 }])");
  EXPECT_EQ(each(events(rows, "death"), "type"), R"(["cow", "pig"])"_json);
  EXPECT_EQ(events(rows, "death").at(0)["killer"]["name"], "p");
  EXPECT_EQ(each(events(rows, "refusal"), "reason"), R"(["no other named 'herd' is left alive"])"_json);
}

TEST_F(LivingActions, IgniteAndCharge) {
  const auto rows = play(3, R"(
    ignite = [{ name = "c", duration = 50 }, { tick = 2, name = "c", duration = 0 }]
    charge = [{ tick = 1, name = "c" }])");
  EXPECT_EQ(state_of(rows, "c", 1)["fire_ticks"], 48);
  EXPECT_EQ(state_of(rows, "c", 1)["charged"], true);
  EXPECT_FALSE(state_of(rows, "c", 2).contains("fire_ticks"));
}

TEST_F(LivingActions, EffectsAreEndlessUnlessTimedOrInstant) {
  const auto rows = play(30, R"(
    effect = [{ name = "p", type = "speed", level = 2, duration = 100 },
              { name = "p", type = "luck" },
              { name = "p", type = "instant_damage" },
              { tick = 28, name = "p", type = "speed", clear = true },
              { tick = 29, name = "p", clear = true }])");
  EXPECT_EQ(state_of(rows, "p", 0)["effects"],
            R"({"speed": {"level": 2, "duration": 99}, "luck": {"level": 1}})"_json);
  EXPECT_EQ(state_of(rows, "p", 28)["effects"], R"({"luck": {"level": 1}})"_json);
  EXPECT_FALSE(state_of(rows, "p", 29).contains("effects"));
  EXPECT_EQ(state_of(rows, "p", 29)["health"], 14);
}

TEST_F(LivingActions, AttributesTakeBaseValuesAndModifiers) {
  const auto rows = play(3, R"(
    attribute = [{ name = "c", type = "max_health", base = 8 },
                 { tick = 1, name = "c", type = "max_health", id = "half", amount = -0.5, operation = "add_multiplied_total" },
                 { tick = 2, name = "c", type = "max_health", id = "half", clear = true }]
    heal = [{ name = "c", amount = 99, every = 1 }])");
  EXPECT_EQ(state_of(rows, "c", 0)["health"], 8);
  EXPECT_EQ(state_of(rows, "c", 1)["health"], 4);
  EXPECT_EQ(state_of(rows, "c", 2)["health"], 8);
}

TEST_F(LivingActions, EquipFillsASlotAndAirEmptiesIt) {
  const auto rows = play(2, R"(equip = [{ name = "p", slot = "main_hand", item = "mace" },
                                        { tick = 1, name = "p", slot = "main_hand", item = "air" }])");
  EXPECT_EQ(state_of(rows, "p", 0)["holding"], "mace");
  EXPECT_FALSE(state_of(rows, "p", 1).contains("holding"));
}

TEST_F(LivingActions, RemoveAndTeleportAtRandom) {
  const auto rows = play(1, R"(
    remove = [{ name = "p" }]
    teleport = [{ name = "c", range = 4 }])");
  EXPECT_EQ(each(events(rows, "removed"), "cause"), R"(["command"])"_json);
  const double x = state_of(rows, "c", 0)["pos"][0];
  EXPECT_NE(x, 0.5);
  EXPECT_NEAR(x, 0.5, 4);
}

using WorldActions = Scene;

TEST_F(WorldActions, ExplosionsBreakHurtAndBlameAsTold) {
  const auto rows = play(2, R"(
    explode = [{ pos = [0.5, 64, 4], power = 2, blocks = "none", hurts = false },
               { tick = 1, pos = [0.5, 64, 4], source = "p" }])");
  const auto explosions = events(rows, "explosion");
  EXPECT_EQ(each(explosions, "power"), "[2, 4]"_json);
  EXPECT_EQ(explosions.at(0)["blocks"], 0);
  EXPECT_GT(explosions.at(1)["blocks"], 0);
  EXPECT_EQ(state_of(rows, "c", 0)["health"], 10);
  EXPECT_EQ(events(rows, "death").back()["killer"]["name"], "p");
}

TEST_F(WorldActions, LightningStrikes) {
  const auto rows = play(1, "lightning = [{ pos = [0.5, 64, 5] }]");
  EXPECT_EQ(each(events(rows, "lightning"), "pos"), "[[0.5, 64, 5]]"_json);
  EXPECT_EQ(events(rows, "hurt").at(0)["cause"], "lightning_bolt");
}

using PlayerActions = Scene;

TEST_F(PlayerActions, TakeFromAChest) {
  const auto rows = play(1, R"(
    fill = [{ block = "chest", from = [2, 64, 0] }]
    contents = [{ pos = [2, 64, 0], items = [{ item = "coal", slot = 4 }, "diamond"] }]
    use = [{ name = "p", pos = [2, 64, 0] }]
    click = [{ name = "p", slot = 5, mode = "swap", button = 3 }]
    close = [{ name = "p" }]
    select = [{ name = "p", slot = 3 }])");
  EXPECT_EQ(state_of(rows, "p", 0)["holding"], "diamond");
}

TEST_F(PlayerActions, CraftByClicking) {
  const auto rows = play(1, R"(
    give = [{ name = "p", item = "oak_log" }]
    click = [{ name = "p", slot = 36 }, { name = "p", slot = 1 }, { name = "p", slot = 0 },
             { name = "p", slot = "outside" }])",
                         "", {"--trace-all"});
  EXPECT_EQ(events(rows, "crafted").at(0), R"({"tick": 0, "event": "crafted", "id": 1, "name": "p",
      "type": "player", "item": "oak_planks", "count": 4})"_json);
  EXPECT_EQ(each(events(rows, "spawn"), "type"), R"(["item"])"_json);
  EXPECT_EQ(rows.back()["item"], "oak_planks");
}

TEST_F(PlayerActions, PlaceAgainstEachFaceAndDig) {
  const auto rows = play(2, R"(
    fill = [{ block = "stone", from = [2, 66, 0] }]
    use = [{ name = "p", pos = [2, 66, 0] }, { name = "p", pos = [2, 66, 0], face = "down" },
           { name = "p", pos = [2, 66, 0], face = "north" }, { name = "p", pos = [2, 66, 0], face = "south" },
           { name = "p", pos = [2, 66, 0], face = "west" }, { name = "p", pos = [2, 66, 0], face = "east" }]
    dig = [{ tick = 1, name = "p", pos = [2, 66, 0] }])",
                         R"(inventory = [{ item = "dirt", count = 6 }])");
  EXPECT_EQ(each(events(rows, "block"), "pos"),
            "[[2, 67, 0], [2, 65, 0], [2, 66, -1], [2, 66, 1], [1, 66, 0], [3, 66, 0], [2, 66, 0]]"_json);
}

TEST_F(PlayerActions, AHoldIsAUseAndALaterRelease) {
  constexpr std::string_view kArmed = R"(inventory = ["bow", { item = "arrow", count = 2 }])";
  const std::string aim = R"(input = [{ name = "p", look_at = "c" }])"
                          "\n";
  const auto held = play(45, aim + R"(use = [{ name = "p", hold = 20, every = 20, times = 2 }])", kArmed);
  EXPECT_EQ(state_of(held, "p", 19)["using"], "main_hand");
  EXPECT_EQ(events(held, "hurt").at(0)["tick"], 20);
  EXPECT_EQ(held, play(45, aim + R"(release = [{ tick = 20, name = "p" }, { tick = 40, name = "p" }]
                                    use = [{ name = "p" }, { tick = 20, name = "p" }])",
                       kArmed));
}

TEST_F(PlayerActions, LookingAtAPointIsAYawAndAPitch) {
  const auto thrown = [&](const std::string& look) {
    return play(1, "input = [{ name = 'p', " + look + " }]\nuse = [{ name = 'p' }]",
                "inventory = ['snowball']", {"--trace-all"})
        .back()["velocity"];
  };
  const Json by_angles = thrown("yaw = -90, pitch = -45");
  const Json by_point = thrown("look_at = [10.5, 75.62, 0.5]");
  EXPECT_GT(by_angles[0], 0.9);
  EXPECT_GT(by_angles[1], 0.9);
  for (int axis = 0; axis < 3; ++axis)
    EXPECT_NEAR(by_point[axis].get<double>(), by_angles[axis].get<double>(), 1e-3);
}

TEST_F(PlayerActions, SwapHandsEatAndDrop) {
  const auto rows = play(40, R"(
    swap_hands = [{ name = "p" }, { tick = 38, name = "p" }]
    use = [{ name = "p", hand = "off_hand" }]
    drop = [{ tick = 38, name = "p" }, { tick = 39, name = "p", whole_stack = true }])",
                         R"(food = 10, inventory = [{ item = "bread", count = 9 }])", {"--trace-all"});
  EXPECT_EQ(each(events(rows, "consumed"), "item"), R"(["bread"])"_json);
  EXPECT_EQ(state_of(rows, "p", 39)["food"], 15);
  EXPECT_EQ(each(events(rows, "spawn"), "tick"), "[38, 39]"_json);
  EXPECT_FALSE(state_of(rows, "p", 39).contains("holding"));
}

TEST_F(PlayerActions, GiveExperienceAndChangeMode) {
  const Json player = state_of(play(2, R"(
    give = [{ name = "p", experience = 16 }]
    game_mode = [{ name = "p", mode = "Creative" }]
    input = [{ name = "p", sneak = true }])"),
                               "p", 1);
  EXPECT_EQ(player["level"], 2);
  EXPECT_EQ(player["game_mode"], "creative");
  EXPECT_EQ(player["pose"], "crouching");
}

TEST_F(PlayerActions, RespawnWithOrWithoutTheInventory) {
  for (const bool keeps : {false, true}) {
    const auto rows = play(2,
                           fmt::format(R"(game_rules.keep_inventory = {}
      damage = [{{ name = "p", amount = 99 }}]
      respawn = [{{ tick = 1, name = "p" }}])",
                                       keeps),
                           "inventory = ['stick']");
    EXPECT_EQ(state_of(rows, "p", 0)["health"], 0);
    EXPECT_EQ(state_of(rows, "p", 1)["health"], 20);
    EXPECT_EQ(state_of(rows, "p", 1).contains("holding"), keeps);
  }
}

using Advancements = Scene;

TEST_F(Advancements, ReplaceTheDefaultSet) {
  const auto rows = play(4, R"(
    give = [{ name = "p", item = "diamond", times = 2 }]
    damage = [{ tick = 2, name = "c", amount = 99, attacker = "p" }]
    teleport = [{ tick = 3, name = "p", pos = [20, 64, 20] }]
    [[advancement]]
    id = "rich"
    experience = 7
    criteria = [{ trigger = "inventory", items = ["diamond"], count = 2 }]
    [[advancement]]
    id = "say \"either\""
    needs_all = false
    criteria = [{ trigger = "killed_by" }, { trigger = "kill", entities = ["pig", "cow"] }]
    [[advancement]]
    id = "both"
    parent = "rich"
    criteria = [{ trigger = "kill" }, { trigger = "location", from = [21, 70, 21], to = [19, 60, 19] }])");
  EXPECT_EQ(each(events(rows, "advancement"), "advancement"), R"(["rich", "say \"either\"", "both"])"_json);
  EXPECT_EQ(each(events(rows, "advancement"), "tick"), "[1, 2, 3]"_json);
  EXPECT_EQ(state_of(rows, "p", 1)["level"], 1);
}

using Repeats = Scene;

TEST_F(Repeats, RunForTimesUntilATickOrToTheEnd) {
  const auto ticks_of = [&](const std::string& timing) {
    return each(events(play(12, "explode = [{ pos = [99, 99, 99], " + timing + " }]"), "explosion"), "tick");
  };
  EXPECT_EQ(ticks_of("tick = 1, every = 3, times = 2"), "[1, 4]"_json);
  EXPECT_EQ(ticks_of("tick = 1, every = 3, until = 7"), "[1, 4, 7]"_json);
  EXPECT_EQ(ticks_of("every = 5"), "[0, 5, 10]"_json);
  EXPECT_EQ(ticks_of("tick = 9, times = 100_000_000"), "[9, 10, 11]"_json);
}

TEST_F(Repeats, KeepTheirPlaceInTheFile) {
  const auto rows = play(3, R"(explode = [{ tick = 2, pos = [99, 99, 99], power = 1 },
                                          { every = 2, pos = [99, 99, 99], power = 2 },
                                          { tick = 2, pos = [99, 99, 99], power = 3 }])");
  EXPECT_EQ(each(events(rows, "explosion"), "power"), "[2, 1, 2, 3]"_json);
}

TEST_F(Repeats, ServeFillsAndSpawnsToo) {
  const auto rows = trace(R"(ticks = 4
    fill = [{ block = "stone", from = [0, 0, 0], every = 2 }, { block = "air", from = [0, 0, 0], tick = 1, every = 2 }]
    spawn = [{ type = "marker", name = "m", pos = [0, 0, 0], tick = 2, times = 2 }])");
  EXPECT_EQ(each(events(rows, "block"), "block"), R"(["stone", "air", "stone", "air"])"_json);
  EXPECT_EQ(rows.back()["id"], 2);
}

using Refusals = Scene;

TEST_F(Refusals, NameTheirLineAndAreCounted) {
  constexpr std::string_view kScene = R"(ticks = 10
    spawn = [{ type = "player", name = "p", pos = [0, 0, 0], number = 3, inventory = ["stone", "bread"] }]
    select = [{ tick = 2, name = "p", slot = 1 }]
    use = [{ tick = 2, name = "p", every = 4 }])";
  EXPECT_EQ(run(kScene).err,
            "mobtick: notice: scene.toml:4: at tick 2, player 1 cannot use bread: they are not hungry (and 5 "
            "more like it)\n");
  EXPECT_EQ(each(events(trace(kScene), "refusal"), "line"), "[4, 4, 4, 4, 4, 4]"_json);
  EXPECT_EQ(summary(kScene)["refusals"], 6);
}

TEST_F(Refusals, NameTheRightOneOfSeveralActionsInATick) {
  const auto rows = play(1, R"(attack = [{ name = "p", target = "c" }]
                               drop = [{ name = "p" }])");
  const auto alone = play(1, R"(attack = [{ name = "p", target = "c" }])");
  const auto swapped = play(1, R"(select = [{ name = "p", slot = 0 }]
                                  drop = [{ name = "p" }])");
  EXPECT_TRUE(events(alone, "refusal").empty());
  EXPECT_TRUE(events(rows, "refusal").at(0).at("line").is_number());
  EXPECT_EQ(each(events(rows, "refusal"), "line"), each(events(swapped, "refusal"), "line"));
}

TEST_F(Refusals, NoActionOnTheDeadOrGoneEndsTheRun) {
  const std::string actions = R"(
    attack = [{ name = "p", target = "c", every = 1 }, { name = "c", target = "p", every = 1 }]
    input = [{ name = "p", look_at = "c", forward = true, every = 1 }]
    use = [{ name = "p", hold = 1, every = 1 }, { name = "p", pos = [0, 63, 0], every = 1 }]
    heal = [{ name = "c", amount = 1, every = 1 }]
    effect = [{ name = "c", type = "speed", every = 1 }]
    teleport = [{ name = "c", range = 1, every = 1 }]
    click = [{ name = "p", slot = 9, every = 1 }]
    give = [{ name = "p", item = "stone", every = 1 }]
    explode = [{ pos = [99, 99, 99], source = "c", every = 1 }]
    damage = [{ name = "c", amount = 99, attacker = "p" }, { name = "p", amount = 99, attacker = "c", every = 1 }]
    remove = [{ tick = 25, name = "p", every = 1 }])";
  const auto rows = play(30, actions);
  EXPECT_EQ(each(events(rows, "removed"), "cause"), R"(["died", "command"])"_json);
  EXPECT_EQ(rows.back()["tick"], 29);
}

TEST_F(Refusals, IncludeAChestThatIsGoneAndHealthThatIsCut) {
  const Outcome outcome = run(R"(ticks = 2
    fill = [{ block = "chest", from = [0, 0, 0] }]
    explode = [{ pos = [0.5, 1, 0.5] }]
    contents = [{ tick = 1, pos = [0, 0, 0], items = [] }]
    spawn = [{ type = "cow", pos = [50, 0, 0], health = 11 }])");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("scene.toml:4: at tick 1, the block at [0, 0, 0] is air"));
  EXPECT_THAT(outcome.err, HasSubstr("scene.toml:5: at tick 0, 'health' is cut to 10"));
}

}  // namespace
}  // namespace mobtick
