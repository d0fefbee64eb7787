#include <climits>
#include <thread>

#include "scene.h"

namespace {

TEST(CErrors, AStaleEntityIsAnErrorEvenOnceItsSlotIsReused) {
  const Scene scene;
  const mobtick_entity gone = scene.add(spawn_of("cow"));
  EXPECT_OK(scene.apply(removal_of(gone)));
  scene.step();
  const mobtick_entity pig = scene.add(spawn_of("pig"));
  const std::uint64_t before = scene.hash();

  mobtick_command revenge = damage_to(pig, 1);
  revenge.as.damage.attacker = gone;
  mobtick_spawn arrow = spawn_of("arrow");
  arrow.source = gone;
  EXPECT_FAILS(scene.apply(damage_to(gone, 1)), MOBTICK_STALE_HANDLE, "no longer exists");
  EXPECT_EQ(scene.apply(damage_to(UINT64_MAX, 1)), MOBTICK_STALE_HANDLE);
  EXPECT_EQ(scene.apply(revenge), MOBTICK_STALE_HANDLE);
  EXPECT_EQ(mobtick_sim_spawn(scene.sim, &arrow, 1, nullptr, nullptr), MOBTICK_STALE_HANDLE);
  EXPECT_EQ(scene.hash(), before);

  const std::vector both{pig, gone};
  std::vector<mobtick_entity_state> states(2);
  std::size_t done = 0;
  EXPECT_EQ(mobtick_entity_read(scene.sim, both.data(), 2, states.data(), &done), MOBTICK_STALE_HANDLE);
  EXPECT_EQ(std::pair(done, states[0].handle), std::pair(std::size_t{1}, pig));
}

TEST(CErrors, AnObjectThatHasGoneOrIsOfAnotherKindIsStale) {
  const mobtick_world world = flat_world();
  mobtick_sim sim = 0;
  EXPECT_FAILS(mobtick_sim_step(world), MOBTICK_STALE_HANDLE, "no simulation");
  EXPECT_OK(mobtick_sim_create(nullptr, world, &sim));
  EXPECT_FAILS(mobtick_world_destroy(world), MOBTICK_STALE_HANDLE, "no world");
  EXPECT_OK(mobtick_sim_destroy(sim));

  const Scene newer;
  EXPECT_EQ(mobtick_sim_step(sim), MOBTICK_STALE_HANDLE);
  EXPECT_EQ(mobtick_sim_queue(sim, nullptr, 0), MOBTICK_STALE_HANDLE);
  EXPECT_EQ(mobtick_sim_destroy(sim), MOBTICK_STALE_HANDLE);
  EXPECT_EQ(mobtick_sim_step(0), MOBTICK_STALE_HANDLE);
  EXPECT_OK(mobtick_sim_destroy(0));
}

TEST(CErrors, AStructThatSkippedItsInitFunctionIsMisuse) {
  const Scene scene;
  const mobtick_sim_def def{};
  const mobtick_spawn spawn{};
  const mobtick_import_def import_def{};
  const mobtick_scenario_def scenario_def{};
  const mobtick_world world = flat_world();
  std::uint64_t made = 0;
  EXPECT_FAILS(mobtick_sim_create(&def, world, &made), MOBTICK_MISUSE, "init function");
  EXPECT_EQ(mobtick_world_destroy(world), MOBTICK_STALE_HANDLE);
  EXPECT_EQ(mobtick_sim_spawn(scene.sim, &spawn, 1, nullptr, nullptr), MOBTICK_MISUSE);
  EXPECT_EQ(scene.apply({.type = MOBTICK_COMMAND_SET_TIME}), MOBTICK_MISUSE);
  EXPECT_EQ(mobtick_world_import("a.nbt", &import_def, &made), MOBTICK_MISUSE);
  EXPECT_EQ(mobtick_scenario_open("a.toml", &scenario_def, &made), MOBTICK_MISUSE);
  EXPECT_EQ(made, 0U);
}

TEST(CErrors, NullPointersAndImpossibleCountsAreMisuse) {
  const Scene scene;
  const mobtick_sim sim = scene.sim;
  const mobtick_entity cow = scene.add(spawn_of("cow"));
  mobtick_spawn listless = spawn_of("cow");
  listless.effects.count = 1;
  mobtick_sim_def half_tasks = usual_def();
  half_tasks.tasks.wait = [](void* /*user*/) {};
  const mobtick_block_pos cell{};
  const mobtick_vec3 point{};
  std::size_t count = 0;
  std::uint64_t made = 0;
  const std::vector statuses{mobtick_type_parse(MOBTICK_ITEMS, "coal", nullptr),
                             mobtick_type_name(MOBTICK_ITEMS, 1, nullptr),
                             mobtick_spawn_init(nullptr),
                             mobtick_command_init(nullptr, 0),
                             mobtick_world_generate(MOBTICK_TERRAIN_FLAT, 0, 0, nullptr),
                             mobtick_world_import(nullptr, nullptr, &made),
                             mobtick_sim_create(&half_tasks, flat_world(), &made),
                             mobtick_sim_spawn(sim, nullptr, 1, nullptr, nullptr),
                             mobtick_sim_spawn(sim, &listless, 1, nullptr, nullptr),
                             mobtick_sim_spawn(sim, &listless, SIZE_MAX, nullptr, nullptr),
                             mobtick_sim_apply(sim, nullptr, 1, nullptr),
                             mobtick_sim_queue(sim, nullptr, 1),
                             mobtick_sim_hash(sim, nullptr),
                             mobtick_sim_events(sim, nullptr),
                             mobtick_sim_entities(sim, nullptr, 1, &count),
                             mobtick_sim_entities_in(sim, nullptr, nullptr, 0, &count),
                             mobtick_sim_blocks_at(sim, &cell, 1, nullptr),
                             mobtick_sim_raycast_blocks(sim, &point, &point, nullptr),
                             mobtick_entity_read(sim, &cow, 1, nullptr, nullptr),
                             mobtick_bestiary_add_sensor(0, nullptr),
                             mobtick_bestiary_add_key(0, nullptr, &made),
                             mobtick_save_start(sim, nullptr),
                             mobtick_scenario_open(nullptr, nullptr, &made),
                             mobtick_scenario_finish(sim)};
  EXPECT_THAT(statuses, testing::Each(MOBTICK_MISUSE));
  EXPECT_EQ(scene.population(), 1U);
}

TEST(CErrors, ANumberOutsideItsEnumIsBadInputAndIsNeverCutToFit) {
  const Scene scene;
  const mobtick_entity player = scene.add(spawn_of("player"));
  for (const int wrong : {-1, 200, 256, 65536, INT_MAX, INT_MIN}) {
    mobtick_sim_def def = usual_def();
    def.difficulty = wrong;
    mobtick_spawn spawn = spawn_of("cow");
    spawn.type = wrong;
    mobtick_command mode = command_of(MOBTICK_COMMAND_SET_GAME_MODE);
    mode.as.set_game_mode = {player, wrong};
    mobtick_command unknown = mode;
    unknown.type = wrong;
    std::uint64_t made = 0;
    const char* name = nullptr;
    double value = 0;
    const std::vector statuses{mobtick_sim_create(&def, flat_world(), &made),
                               mobtick_world_generate(wrong, 0, 0, &made),
                               mobtick_sim_spawn(scene.sim, &spawn, 1, nullptr, nullptr),
                               scene.apply(mode),
                               scene.apply(unknown),
                               mobtick_command_init(&unknown, wrong),
                               mobtick_type_name(wrong, 0, &name),
                               mobtick_type_name(MOBTICK_EFFECTS, wrong, &name),
                               mobtick_entity_attribute(scene.sim, player, wrong, &value),
                               mobtick_bestiary_find_key(0, "move_target", wrong, &made)};
    EXPECT_THAT(statuses, testing::Each(MOBTICK_BAD_INPUT)) << wrong;
  }
}

TEST(CErrors, EachThreadHasItsOwnMessage) {
  mobtick_type type = 0;
  EXPECT_FAILS(mobtick_type_parse(MOBTICK_ENTITY_TYPES, "zombi", &type), MOBTICK_BAD_INPUT, "zombie");
  std::thread([] {
    EXPECT_STREQ(mobtick_error_message(), "");
    EXPECT_EQ(mobtick_sim_step(0), MOBTICK_STALE_HANDLE);
  }).join();
  EXPECT_THAT(mobtick_error_message(), testing::HasSubstr("zombie"));
}

}  // namespace
