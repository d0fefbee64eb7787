#include <climits>

#include "scene.h"

namespace {

TEST(CQueries, EveryNameLeadsBackToItsNumber) {
  for (mobtick_registry registry = MOBTICK_BLOCKS; registry <= MOBTICK_DAMAGE_TYPES; ++registry) {
    const int stride = registry == MOBTICK_BLOCKS ? 37 : 1;
    const char* name = nullptr;
    mobtick_type type = 0;
    for (; mobtick_type_name(registry, type, &name) == MOBTICK_OK; type += stride)
      ASSERT_EQ(type_of(registry, name), type) << name;
    EXPECT_GT(type, 30) << registry;
    EXPECT_THAT(mobtick_error_message(), testing::HasSubstr("there is no"));
  }
}

TEST(CQueries, AHostsBlocksHoldThingsUp) {
  mobtick_world world = 0;
  EXPECT_OK(mobtick_world_create(-64, &world));
  mobtick_block_def def;
  EXPECT_OK(mobtick_block_def_init(&def));
  ASSERT_EQ(def.shape.count, 1U);
  mobtick_box low = def.shape.items[0];
  low.max.y = 0.25;
  def.shape.items = &low;
  mobtick_type plate = 0;
  EXPECT_OK(mobtick_world_define_block(world, &def, &plate));
  std::vector<std::uint16_t> blocks(4096);
  blocks[256 * 3 + 16 * 2 + 1] = plate;
  const mobtick_section section{{0, 0, 0}, {blocks.data(), blocks.size()}};
  EXPECT_OK(mobtick_world_set_section(world, &section));
  const mobtick_fill post{{5, 0, 5}, {5, 1, 5}, type_of(MOBTICK_BLOCKS, "stone")};
  EXPECT_OK(mobtick_world_fill(world, &post, 1));

  const Scene scene(usual_def(), world);
  const mobtick_entity stand = scene.add(spawn_of("armor_stand", {1.5, 5, 2.5}));
  scene.step(20);
  EXPECT_EQ(scene.state(stand).pos.y, 3.25);

  const std::vector<mobtick_block_pos> cells{{1, 3, 2}, {5, 1, 5}, {2, 3, 1}, {INT_MIN, 0, INT_MAX}};
  std::vector<mobtick_type> found(cells.size());
  EXPECT_OK(mobtick_sim_blocks_at(scene.sim, cells.data(), cells.size(), found.data()));
  EXPECT_THAT(found, testing::ElementsAre(plate, post.block, 0, type_of(MOBTICK_BLOCKS, "barrier")));

  double y = 0;
  mobtick_bool has_surface = 0;
  EXPECT_OK(mobtick_sim_surface_at(scene.sim, 1, 2, &y, &has_surface));
  EXPECT_EQ(std::pair(y, has_surface != 0), std::pair(3.25, true));
  EXPECT_OK(mobtick_sim_surface_at(scene.sim, 9, 9, &y, &has_surface));
  EXPECT_FALSE(has_surface);

  const mobtick_box round{{1, 2, 1}, {4, 5, 4}};
  mobtick_box shape{};
  std::size_t count = 0;
  EXPECT_OK(mobtick_sim_shapes_in(scene.sim, &round, &shape, 1, &count));
  EXPECT_EQ(std::tuple(count, shape.min.z, shape.max.y), std::tuple(1U, 2, 3.25));
}

TEST(CQueries, BoxesAndRaysFindEntities) {
  const Scene scene;
  const std::vector cows = scene.add_many(spawn_of("cow"), 5);
  const mobtick_box box{{1.2, 64, 0}, {3.5, 65, 1}};
  std::vector<mobtick_entity> found(3);
  std::size_t count = 0;
  EXPECT_OK(mobtick_sim_entities_in(scene.sim, &box, found.data(), 2, &count));
  EXPECT_EQ(count, 3U);
  EXPECT_THAT(found, testing::ElementsAre(cows[1], cows[2], 0));

  const mobtick_vec3 from{0.5, 64.5, 0.5};
  const mobtick_vec3 along{9, 64.5, 0.5};
  const mobtick_vec3 down{0.5, 60, 0.5};
  mobtick_entity_hit entity_hit;
  EXPECT_OK(mobtick_sim_raycast_entities(scene.sim, &from, &along, cows[0], &entity_hit));
  EXPECT_EQ(entity_hit.entity, cows[1]);
  EXPECT_NEAR(entity_hit.point.x, 1.05, 1e-6);
  EXPECT_OK(mobtick_sim_raycast_entities(scene.sim, &from, &down, cows[0], &entity_hit));
  EXPECT_EQ(entity_hit.entity, 0U);

  mobtick_block_hit hit;
  EXPECT_OK(mobtick_sim_raycast_blocks(scene.sim, &from, &down, &hit));
  EXPECT_EQ(std::tuple(hit.found, hit.block.y, hit.normal.y, hit.point.y), std::tuple(1, 63, 1, 64));
  EXPECT_OK(mobtick_sim_raycast_blocks(scene.sim, &from, &along, &hit));
  EXPECT_FALSE(hit.found);
}

TEST(CQueries, AStateHasTheFieldsOfItsKind) {
  const Scene scene;
  const mobtick_stored_stack bread{9, {type_of(MOBTICK_ITEMS, "bread"), 4}};
  mobtick_spawn item = spawn_of("item");
  item.item = bread.stack;
  item.age = 12;
  mobtick_spawn player = spawn_of("player");
  player.food = 13;
  player.contents = {&bread, 1};

  const mobtick_entity_state dropped = scene.state(scene.add(item));
  EXPECT_EQ(std::tuple(dropped.is_item, dropped.is_living, dropped.item.count, dropped.item.age),
            std::tuple(1, 0, 4, 12));
  const mobtick_entity_state person = scene.state(scene.add(player));
  EXPECT_EQ(std::tuple(person.is_player, person.is_mob, person.player.food, person.living.health, person.id),
            std::tuple(1, 0, 13, 20, 2));
  EXPECT_EQ(scene.state(scene.add(spawn_of("tnt"))).loose_block.fuse.value, 80);

  mobtick_belongings has;
  EXPECT_OK(mobtick_entity_belongings(scene.sim, person.handle, &has));
  ASSERT_EQ(has.contents.count, 1U);
  EXPECT_EQ(std::pair(has.contents.items[0].slot, has.contents.items[0].stack.count), std::pair(9, 4));
  EXPECT_OK(mobtick_entity_belongings(scene.sim, dropped.handle, &has));
  EXPECT_EQ(has.item.type, bread.stack.type);
  std::size_t count = 0;
  EXPECT_FAILS(mobtick_entity_effects(scene.sim, dropped.handle, nullptr, 0, &count), MOBTICK_BAD_INPUT,
               "not a living thing");
}

TEST(CQueries, AContainerGivesBackWhatItWasGiven) {
  const Scene scene;
  const mobtick_block_pos cell{0, 64, 0};
  const mobtick_stored_stack potion{3,
                                    {.type = type_of(MOBTICK_ITEMS, "potion"),
                                     .count = 1,
                                     .potion = {type_of(MOBTICK_POTIONS, "healing"), 1}}};
  std::vector batch{command_of(MOBTICK_COMMAND_REPLACE_BLOCK), command_of(MOBTICK_COMMAND_SET_CONTENTS)};
  batch[0].as.replace_block = {cell, 0, type_of(MOBTICK_BLOCKS, "chest")};
  batch[1].as.set_contents = {cell, {&potion, 1}};
  EXPECT_OK(mobtick_sim_apply(scene.sim, batch.data(), batch.size(), nullptr));

  mobtick_contents contents;
  EXPECT_OK(mobtick_sim_contents_at(scene.sim, &cell, &contents));
  ASSERT_EQ(contents.count, 1U);
  EXPECT_EQ(contents.items[0].slot, 3);
  EXPECT_EQ(contents.items[0].stack.potion.value, potion.stack.potion.value);
}

}  // namespace
