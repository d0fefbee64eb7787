#include <bit>
#include <cmath>
#include <set>

#include "mobtick/simulation.h"
#include "scene.h"

namespace {

using namespace mobtick;
using testing::ElementsAre;
using testing::HasSubstr;

Handle handle_of(mobtick_entity entity) { return std::bit_cast<Handle>(entity); }

/// One scene through both interfaces. Their hashes are compared after every call.
struct Twins {
  mobtick_entity add(const mobtick_spawn& c, const Spawn& cpp) {
    const mobtick_entity entity = scene.add(c);
    EXPECT_EQ(handle_of(entity), simulation.spawn(cpp));
    EXPECT_EQ(scene.hash(), simulation.hash());
    return entity;
  }

  /// `set` fills in the C form of `cpp`.
  template <class Set>
  void give(const Command& cpp, mobtick_command_type type, Set set) {
    SCOPED_TRACE(type);
    mobtick_command command = command_of(type);
    set(command.as);
    mobtick_outcome outcome;
    EXPECT_OK(mobtick_sim_apply(scene.sim, &command, 1, &outcome));
    EXPECT_EQ(outcome.refusals.count, simulation.apply(cpp).size());
    step(1);
  }

  void step(int ticks) {
    scene.step(ticks);
    for (int tick = 0; tick < ticks; ++tick) simulation.step();
    EXPECT_EQ(scene.hash(), simulation.hash());
  }

  Scene scene;
  Simulation simulation{{}, generate_world(Terrain::Flat)};
};

TEST(CCommands, ADefinitionMeansWhatItDoesInCpp) {
  mobtick_sim_def def = usual_def();
  def.seed = 9;
  def.first_entity_id = 100;
  def.time = 18000;
  def.difficulty = MOBTICK_HARD;
  def.push = MOBTICK_PUSH_PAIRS;
  def.game_rules.keep_inventory = 2;
  mobtick_world hills = 0;
  EXPECT_OK(mobtick_world_generate(MOBTICK_TERRAIN_HILLS, 5, 64, &hills));
  const SimulationDef same{.seed = 9,
                           .first_entity_id = 100,
                           .difficulty = Difficulty::Hard,
                           .time = 18000,
                           .game_rules = {.keep_inventory = true},
                           .push = CrowdPush::Pairs};
  Twins twins{Scene(def, hills), Simulation(same, generate_world(Terrain::Hills, 5, 64))};

  for (const char* type : {"zombie", "cow", "skeleton", "villager", "player", "zombie"})
    twins.add(spawn_of(type, {30.5, 90, 30.5}), {.type = parse_entity_type(type), .pos = {30.5, 90, 30.5}});
  twins.step(100);
}

TEST(CCommands, ASpawnsListsAndOptionalsMeanWhatTheyDoInCpp) {
  const mobtick_enchantment sharp{type_of(MOBTICK_ENCHANTMENTS, "sharpness"), 3};
  const mobtick_effect speed{type_of(MOBTICK_EFFECTS, "speed"), 2, 50};
  const mobtick_type armor = type_of(MOBTICK_ATTRIBUTES, "armor");
  const mobtick_base_value base{armor, 7};
  const mobtick_modifier modifier{armor, MOBTICK_ADD_MULTIPLIED_BASE, "test:plate", 0.5};
  mobtick_spawn zombie = spawn_of("zombie");
  zombie.uuid = {{1, 2}, 1};
  zombie.health = {11, 1};
  zombie.baby = 1;
  zombie.effects = {&speed, 1};
  zombie.attributes = {&base, 1};
  zombie.modifiers = {&modifier, 1};
  zombie.equipment[MOBTICK_SLOT_OFF_HAND] = {
      type_of(MOBTICK_ITEMS, "iron_sword"), 1, {&sharp, 1}, nullptr, 9};

  Spawn same{.type = parse_entity_type("zombie"),
             .pos = {0.5, 64, 0.5},
             .uuid = Uuid{1, 2},
             .health = 11,
             .baby = true,
             .effects = {{parse_effect("speed"), 2, 50}},
             .attributes = {{parse_attribute("armor"), 7}},
             .modifiers = {{parse_attribute("armor"), "test:plate", 0.5, Operation::AddMultipliedBase}}};
  same.equipment[1] = {parse_item("iron_sword"), 1, {{parse_enchantment("sharpness"), 3}}, "", 9};

  Twins twins;
  const mobtick_entity entity = twins.add(zombie, same);
  twins.step(5);

  double value = 0;
  EXPECT_OK(mobtick_entity_attribute(twins.scene.sim, entity, armor, &value));
  EXPECT_EQ(value, 10.5);
  mobtick_effect effect{};
  std::size_t count = 0;
  EXPECT_OK(mobtick_entity_effects(twins.scene.sim, entity, &effect, 1, &count));
  EXPECT_EQ(std::tuple(count, effect.level, effect.duration), std::tuple(1U, 2, 45));
  mobtick_belongings has;
  EXPECT_OK(mobtick_entity_belongings(twins.scene.sim, entity, &has));
  ASSERT_EQ(has.equipment[MOBTICK_SLOT_OFF_HAND].enchantments.count, 1U);
  EXPECT_EQ(has.equipment[MOBTICK_SLOT_OFF_HAND].enchantments.items[0].level, 3);
}

TEST(CCommands, CommandsMeanWhatTheyDoInCpp) {
  Twins twins;
  const mobtick_entity cow =
      twins.add(spawn_of("cow"), {.type = parse_entity_type("cow"), .pos = {0.5, 64, 0.5}});
  const mobtick_entity player =
      twins.add(spawn_of("player", {2, 64, 0}), {.type = parse_entity_type("player"), .pos = {2, 64, 0}});
  const Handle beast = handle_of(cow);
  const Handle person = handle_of(player);

  twins.give(Fill{{5, 64, 5}, {5, 64, 8}, parse_block("oak_fence")}, MOBTICK_COMMAND_FILL, [](auto& as) {
    as.fill.from = {5, 64, 5};
    as.fill.to = {5, 64, 8};
    as.fill.block = type_of(MOBTICK_BLOCKS, "oak_fence");
  });
  twins.give(Explode{{20, 64, 20}}, MOBTICK_COMMAND_EXPLODE, [](auto& as) { as.explode.pos = {20, 64, 20}; });
  twins.give(Attack{person, beast}, MOBTICK_COMMAND_ATTACK, [&](auto& as) { as.attack = {player, cow}; });
  twins.give(Knockback{beast, 1, 0.5, -1}, MOBTICK_COMMAND_KNOCKBACK,
             [&](auto& as) { as.knockback = {cow, 1, 0.5, -1}; });
  twins.give(Remember{beast, "move_target", Vec3{9, 64, 0}}, MOBTICK_COMMAND_REMEMBER,
             [&](auto& as) { as.remember = {cow, "move_target", {MOBTICK_VALUE_POS, {.pos = {9, 64, 0}}}}; });
  twins.give(Remember{beast, "move_target"}, MOBTICK_COMMAND_REMEMBER,
             [&](auto& as) { as.remember = {cow, "move_target"}; });
  twins.give(Input{person, {.forward = true, .sprint = true}, 90}, MOBTICK_COMMAND_INPUT,
             [&](auto& as) { as.input = {player, {1, 0, 1, 0}, {90, 1}}; });
  twins.give(Give{person, {parse_item("bread"), 5}}, MOBTICK_COMMAND_GIVE,
             [&](auto& as) { as.give = {player, {type_of(MOBTICK_ITEMS, "bread"), 5}}; });
  twins.give(Click{person, ClickMode::Throw, 36, 1}, MOBTICK_COMMAND_CLICK,
             [&](auto& as) { as.click = {player, MOBTICK_CLICK_THROW, 36, 1}; });
  twins.give(TakeIds{}, MOBTICK_COMMAND_TAKE_IDS, [](auto& /*defaults*/) {});
  const mobtick_spawn pig = spawn_of("pig");
  twins.give(Spawn{.type = parse_entity_type("pig"), .pos = {0.5, 64, 0.5}}, MOBTICK_COMMAND_SPAWN,
             [&](auto& as) { as.spawn = &pig; });
  twins.give(TeleportByChunks{beast, {1, 0, -2}}, MOBTICK_COMMAND_TELEPORT_BY_CHUNKS,
             [&](auto& as) { as.teleport_by_chunks = {cow, {1, 0, -2}}; });

  const char* path = nullptr;
  EXPECT_OK(mobtick_entity_path(twins.scene.sim, player, &path));
  twins.give(TeleportToPath{beast, parse_path(path)}, MOBTICK_COMMAND_TELEPORT_TO_PATH,
             [&](auto& as) { as.teleport_to_path = {cow, path}; });
  twins.step(20);
}

TEST(CCommands, EveryTypeHasDefaultsAndGivesAnAnswer) {
  const Scene scene;
  std::multiset<mobtick_status> statuses;
  for (mobtick_command_type type = 0; type < MOBTICK_COMMAND_TYPES; ++type) {
    const mobtick_command command = command_of(type);
    EXPECT_EQ(command.type, type);
    statuses.insert(scene.apply(command));
  }
  EXPECT_EQ(statuses.count(MOBTICK_MISUSE), 1U);         // A spawn that points to nothing.
  EXPECT_EQ(statuses.count(MOBTICK_STALE_HANDLE), 44U);  // Each that is for an entity.
  EXPECT_EQ(statuses.count(MOBTICK_INTERNAL_ERROR), 0U);
}

TEST(CCommands, ABatchStopsAtItsFirstFailureAndKeepsEarlierRefusals) {
  const Scene scene;
  const mobtick_entity cow = scene.add(spawn_of("cow"));
  mobtick_command far_blow = command_of(MOBTICK_COMMAND_ATTACK);
  far_blow.as.attack = {scene.add(spawn_of("player", {30, 64, 0})), cow};
  const std::vector batch{damage_to(cow, 3), far_blow, damage_to(cow, NAN), removal_of(cow)};

  mobtick_outcome outcome;
  EXPECT_FAILS(mobtick_sim_apply(scene.sim, batch.data(), batch.size(), &outcome), MOBTICK_BAD_INPUT,
               "finite");
  EXPECT_EQ(outcome.done, 2U);
  ASSERT_EQ(outcome.refusals.count, 1U);
  EXPECT_EQ(outcome.refusals.items[0].command, 1U);
  EXPECT_THAT(outcome.refusals.items[0].reason, HasSubstr("reach"));
  EXPECT_EQ(scene.state(cow).living.health, 7);
}

TEST(CCommands, ABatchOfSpawnsStopsAtItsFirstFailure) {
  const Scene scene;
  const std::vector batch{spawn_of("cow"), spawn_of("item"), spawn_of("pig")};
  std::vector<mobtick_entity> entities(3);
  std::size_t done = 0;
  EXPECT_FAILS(mobtick_sim_spawn(scene.sim, batch.data(), 3, entities.data(), &done), MOBTICK_BAD_INPUT,
               "item");
  EXPECT_EQ(done, 1U);
  EXPECT_EQ(scene.population(), 1U);
  EXPECT_EQ(scene.state(entities[0]).type, batch[0].type);
}

TEST(CCommands, AMalformedBatchIsNotQueuedAndAStaleEntityIsRefusedLater) {
  const Scene scene;
  const mobtick_entity cow = scene.add(spawn_of("cow"));
  const std::vector malformed{removal_of(cow), damage_to(cow, -1)};
  EXPECT_FAILS(mobtick_sim_queue(scene.sim, malformed.data(), 2), MOBTICK_BAD_INPUT, "command 1: ");
  scene.step();
  EXPECT_EQ(scene.population(), 1U);

  const std::vector twice{removal_of(cow), removal_of(cow)};
  EXPECT_OK(mobtick_sim_queue(scene.sim, twice.data(), 2));
  EXPECT_EQ(scene.population(), 1U);
  scene.step();
  EXPECT_EQ(scene.population(), 0U);
  EXPECT_THAT(scene.refusals(), ElementsAre(HasSubstr("no longer exists")));
}

TEST(CCommands, EventsTellOfTheLastTick) {
  const Scene scene;
  const mobtick_entity cow = scene.add(spawn_of("cow"));
  mobtick_command blast = command_of(MOBTICK_COMMAND_EXPLODE);
  blast.as.explode.pos = {1, 64, 0};
  EXPECT_OK(scene.apply(blast));
  EXPECT_EQ(scene.events().deaths.count, 0U);
  scene.step();

  const mobtick_events events = scene.events();
  EXPECT_EQ(scene.events().deaths.items, events.deaths.items);
  ASSERT_EQ(std::tuple(events.deaths.count, events.explosions.count), std::tuple(1U, 1U));
  EXPECT_EQ(events.deaths.items[0].victim.handle, cow);
  EXPECT_EQ(events.deaths.items[0].type, type_of(MOBTICK_DAMAGE_TYPES, "explosion"));
  EXPECT_EQ(events.explosions.items[0].power, 4);
  EXPECT_EQ(events.explosions.items[0].blocks, static_cast<int>(events.blocks.count));
  ASSERT_GT(events.sounds.count, 0U);
  EXPECT_THAT(events.sounds.items[0].type, HasSubstr("entity."));
  scene.step();
  EXPECT_EQ(scene.events().explosions.count, 0U);
}

}  // namespace
