// Names, entities and stacks, which every format reads in the same way.
#include "contents.h"

#include <fmt/format.h>

namespace mobtick::testing {
namespace {

TEST_F(Contents, RenamedBlocksAreMapped) {
  struct Case {
    int version;
    const char* stored;
    const char* now;
  };
  for (const Case& one : std::initializer_list<Case>{
           {kRelease13, "stone_slab[type=top]", "smooth_stone_slab[type=top]"},
           {kRelease15, "stone_slab[type=top]", "stone_slab[type=top]"},
           {kRelease13, "wall_sign[facing=east]", "oak_wall_sign[facing=east]"},
           {kRelease15, "cobblestone_wall[east=true,west=false,up=false]",
            "cobblestone_wall[east=low,up=false]"},
           {kRelease15, "jigsaw[facing=down]", "jigsaw[orientation=down_south]"},
           {kRelease16, "cauldron[level=0]", "cauldron"},
           {kRelease16, "cauldron[level=2]", "water_cauldron[level=2]"},
           {kRelease16, "grass_path", "dirt_path"},
           {kRelease20, "grass", "short_grass"},
           {kRelease20, "chain[axis=x]", "iron_chain[axis=x]"},
           {3337, "torchflower_crop[age=2]", "torchflower"},
           {4082, "creaking_heart[creaking=dormant]", "creaking_heart[creaking_heart_state=dormant]"},
           {4189, "creaking_heart[active=true]", "creaking_heart[creaking_heart_state=awake]"},
           {9999, "stone", "stone"},
       }) {
    const ImportedWorld imported =
        import_build(structure({1, 1, 1}, {one.stored}).with({{"DataVersion", one.version}}));
    EXPECT_EQ(imported.world->block({}), parse_block(one.now)) << one.stored;
    EXPECT_THAT(imported.notices, IsEmpty());
  }
}

TEST_F(Contents, OneNameCanMeanTwoBlocksInOneWorld) {
  const std::vector slabs{section(0, {"stone_slab"})};
  write_region({stored({0, 0}, chunk({0, 0}, slabs).with({{"DataVersion", kRelease13}})),
                stored({1, 0}, chunk({1, 0}, slabs))});
  expect_blocks(*import_world(folder(), {.threads = 1}).world, {{15, 0, 0}, {16, 0, 0}},
                {"smooth_stone_slab", "stone_slab"});
}

TEST_F(Contents, RenamedItemsAndEntityTypesAreMapped) {
  EXPECT_EQ(name_of(stack_of(old_stack("rose_red"), kRelease13).type), "red_dye");
  EXPECT_EQ(name_of(stack_of(old_stack("stone_slab"), kRelease13).type), "smooth_stone_slab");
  EXPECT_EQ(name_of(stack_of(old_stack("scute"), kRelease20).type), "turtle_scute");
  const auto type_of = [&](const Nbt& data) { return name_of(spawn_of(data, kRelease20).type); };
  EXPECT_EQ(type_of(entity("boat")), "oak_boat");
  EXPECT_EQ(type_of(entity("chest_boat").with({{"Type", "dark_oak"}})), "dark_oak_chest_boat");
  EXPECT_EQ(type_of(entity("boat").with({{"Type", "bamboo"}})), "bamboo_raft");
  EXPECT_EQ(type_of(entity("potion").with({{"Item", old_stack("minecraft:lingering_potion")}})),
            "lingering_potion");
}

TEST_F(Contents, AModsPropertyIsDroppedWithOneNotice) {
  const ImportedWorld imported = import_build(sponge_v2(
      {3, 1, 1}, {"oak_slab[snowy=true,type=top]", "oak_slab[snowy=false]", "oak_slab[type=vertical]"}));
  expect_blocks(*imported.world, {{0, 0, 0}, {2, 0, 0}}, {"oak_slab[type=top]", "oak_slab", "oak_slab"});
  EXPECT_THAT(imported.notices, ElementsAre(HasSubstr("oak_slab cannot have type = 'vertical'"),
                                            HasSubstr("oak_slab has no property 'snowy'")));
}

TEST_F(Contents, UnknownNamesAreListedTogetherAndCanBeReplaced) {
  const Nbt rider = entity("mod:ghost").with({{"Passengers", list({entity("pig")})}});
  const auto path =
      write_build(structure_of_entities({entity("mod:duck"), dropped(stack("mod:gem", 2)), rider})
                      .with({{"palette", palette_of({"create:shaft[axis=x,facing=up]"})}}));
  EXPECT_THAT(
      refusal_of(path),
      AllOf(
          HasSubstr("block 'create:shaft', item 'mod:gem', entity type 'mod:duck', entity type 'mod:ghost'"),
          HasSubstr(R"([world.replace] "create:shaft" = "stone")"),
          HasSubstr("--replace create:shaft=stone")));

  ImportOptions options{.replace = {{"Create:Shaft", "iron_chain[waterlogged=true]"},
                                    {"mod:gem", "emerald"},
                                    {"mod:duck", "minecraft:chicken"},
                                    {"mod:ghost", "air"}}};
  const ImportedWorld imported = import_world(path, options);
  EXPECT_EQ(imported.world->block({}), parse_block("iron_chain[axis=x,waterlogged=true]"));
  EXPECT_EQ(imported.entities.at(1).item, (ItemStack{parse_item("emerald"), 2}));
  EXPECT_FALSE(imported.entities.at(2).frozen);
  EXPECT_THAT(inspect(path, {}, options).entities,
              ElementsAre(Pair("chicken", 1), Pair("item", 1), Pair("pig", 1)));

  options.replace["mod:gem"] = "water";
  EXPECT_THAT(import_world(path, options).notices,
              ElementsAre(HasSubstr("water is not an item"), HasSubstr("item entities that hold nothing")));
  options.replace["mod:duck"] = "stone";
  EXPECT_THAT(refusal_of(path, options),
              HasSubstr("'mod:duck' is an entity type, so 'stone' cannot stand in"));
  options.replace["mod:duck"] = "chikcen";
  EXPECT_THAT(error_of([&] { import_world(path, options); }), HasSubstr("did you mean 'chicken'?"));
}

TEST_F(Contents, ALongListOfUnknownNamesIsCut) {
  BlockList blocks;
  for (int i = 100; i < 200; ++i) blocks.push_back(fmt::format("mod:b{}", i));
  EXPECT_THAT(refusal_of(write_build(sponge_v2({100, 1, 1}, blocks))), HasSubstr("'mod:b111', and more;"));
}

TEST_F(Contents, AnItemKeepsItsState) {
  const Spawn item = spawn_of(dropped(stack("gravel", 7))
                                  .with({{"Motion", vector_of({0.1, -10, 10.5})},
                                         {"Rotation", list({400.0F, -30.0F})},
                                         {"OnGround", true},
                                         {"NoGravity", true},
                                         {"Invulnerable", true},
                                         {"UUID", int_array({1, -1, 3, 4})},
                                         {"Owner", int_array({0, 5, 0, 6})},
                                         {"Age", std::int16_t{-6000}},
                                         {"PickupDelay", std::int16_t{40}}}));
  EXPECT_EQ(item.velocity, (Vec3{0.1, -10, 0}));
  EXPECT_EQ(std::pair(item.yaw, item.pitch), std::pair(40.0F, -30.0F));
  EXPECT_TRUE(item.on_ground && item.no_gravity && item.invulnerable);
  EXPECT_FALSE(item.baby || item.frozen);
  EXPECT_EQ(item.uuid, (Uuid{0x1'ffff'ffff, 0x3'0000'0004}));
  EXPECT_EQ(item.owner, (Uuid{5, 6}));
  EXPECT_EQ(std::pair(item.age, item.pickup_delay), std::pair(-6000, 40));
  EXPECT_EQ(item.item, (ItemStack{parse_item("gravel"), 7}));
  EXPECT_THAT(notices, IsEmpty());
}

TEST_F(Contents, NumbersThatAreNotFiniteAreResetExceptInAPosition) {
  for (const double bad : {kNan, kInfinity, -kInfinity}) {
    EXPECT_EQ(spawn_of(entity("pig").with({{"Motion", vector_of({bad, 0.5, bad})}})).velocity,
              (Vec3{0, 0.5, 0}));
    EXPECT_THAT(notices, ElementsAre(HasSubstr("velocity was not finite and was set to zero (1)")));

    const Spawn pig = spawn_of(entity("pig").with({{"Rotation", list({bad, 0.0})}, {"Health", bad}}));
    EXPECT_EQ(pig.yaw, 0);
    EXPECT_FALSE(pig.health);
    EXPECT_THAT(notices, ElementsAre(HasSubstr("were reset (2)")));

    write_region({stored({0, 0}, chunk({0, 0}).with({{"entities", list({entity("pig", {0, bad, 0})})}}))});
    EXPECT_THAT(refusal_of(folder()), HasSubstr("chunk 0, 0: pig: a position must be a finite number"));
  }
}

TEST_F(Contents, EquipmentIsTheSameInEveryLayout) {
  Equipment wanted;
  wanted[static_cast<int>(EquipmentSlot::OffHand)] = {
      parse_item("iron_sword"), 1, {{parse_enchantment("sweeping_edge"), 2}}};
  wanted[static_cast<int>(EquipmentSlot::Feet)] = {parse_item("iron_boots"), 1};

  const Nbt old_levels = list({compound({{"id", "minecraft:sweeping"}, {"lvl", std::int16_t{2}}})});
  const Nbt old_sword =
      old_stack("iron_sword").with({{"tag", compound({{"Damage", 0}, {"Enchantments", old_levels}})}});
  const Nbt none = compound();
  const Nbt old_zombie =
      entity("zombie").with({{"HandItems", list({none, old_sword})},
                             {"ArmorItems", list({old_stack("iron_boots"), none, none, none})}});
  EXPECT_EQ(spawn_of(old_zombie, kRelease20).equipment, wanted);

  const Nbt levels = compound({{"minecraft:sweeping_edge", 2}});
  for (const Nbt& enchantments : {levels, compound({{"levels", levels}})}) {
    const Nbt sword =
        stack("iron_sword").with({{"components", compound({{"minecraft:enchantments", enchantments}})}});
    const Nbt worn = compound({{"offhand", sword}, {"feet", stack("iron_boots")}});
    EXPECT_EQ(spawn_of(entity("zombie").with({{"equipment", worn}})).equipment, wanted);
  }
}

TEST_F(Contents, SizesComeFromAgeSlimeSizeAndTheScaleAttribute) {
  EXPECT_TRUE(spawn_of(entity("cow").with({{"Age", -100}})).baby);
  EXPECT_FALSE(spawn_of(entity("cow").with({{"Age", 100}})).baby);
  EXPECT_TRUE(spawn_of(entity("zombie").with({{"IsBaby", true}})).baby);
  EXPECT_EQ(spawn_of(entity("slime").with({{"Size", 3}})).scale, 4);

  const Nbt modifiers = list({compound({{"amount", 0.5}, {"operation", "add_multiplied_total"}}),
                              compound({{"amount", 1.0}, {"operation", "add_value"}})});
  const Nbt scale = compound({{"id", "minecraft:scale"}, {"base", 2.0}, {"modifiers", modifiers}});
  const Nbt frozen_cow = entity("cow").with({{"NoAI", true}});
  EXPECT_EQ(spawn_of(frozen_cow.with({{"attributes", list({scale})}})).scale, 4.5);
  const Nbt old_scale = compound({{"Name", "minecraft:generic.scale"}, {"Base", 99.0}});
  EXPECT_EQ(spawn_of(frozen_cow.with({{"Attributes", list({old_scale})}})).scale, 16);

  const Spawn slime = spawn_of(entity("slime").with({{"Size", 1}, {"attributes", list({scale})}}));
  EXPECT_EQ(slime.scale, 2);
  EXPECT_THAT(slime.attributes, ElementsAre(BaseValue{parse_attribute("scale"), 2}));
  EXPECT_EQ(slime.modifiers.size(), 2);
}

TEST_F(Contents, EntitiesCarryAndShowStacks) {
  const StoredStack diamonds{3, {parse_item("diamond"), 5}};
  EXPECT_THAT(spawn_of(chest().with({{"id", "chest_minecart"}})).contents, ElementsAre(diamonds));
  const Nbt pockets = list({compound(), compound(), compound(), old_stack("diamond", 5)});
  EXPECT_THAT(spawn_of(entity("villager").with({{"Inventory", pockets}})).contents, ElementsAre(diamonds));
  EXPECT_EQ(spawn_of(entity("item_frame").with({{"Item", stack("clock")}})).item.type, parse_item("clock"));
}

TEST_F(Contents, OtherStackDataIsEqualWhateverTheOrderOfItsKeys) {
  const auto components = [&](const Nbt& data) {
    return stack_of(stack("stone").with({{"components", data}})).components;
  };
  const Nbt inner = compound({{"x", 1}, {"y", list({1.5, 2.5})}});
  const std::string text = components(compound({{"a", inner}, {"b", "c"}}));
  EXPECT_EQ(text, components(compound({{"b", "c"}, {"a", compound({{"y", list({1.5, 2.5})}, {"x", 1}})}})));
  EXPECT_NE(text, components(compound({{"a", compound({{"x", 1}, {"y", list({2.5, 1.5})}})}, {"b", "c"}})));
  EXPECT_NE(components(compound({{"a", 1}})), components(compound({{"a", true}})));
  EXPECT_NE(components(compound({{"enchantments", compound({{"mod:zap", 1}})}})), "");
  EXPECT_EQ(components(compound()), "");
}

TEST_F(Contents, JavasTextBecomesUtf8) {
  const Nbt name = compound({{"n", "\xc3\xa9 \xed\xa0\xbd\xed\xb8\x80 \xc0\x80 \xff \xed\xa0\xbd"}});
  EXPECT_EQ(stack_of(stack("stone").with({{"components", name}})).components,
            fmt::format("{{\"n\":\"\u00e9 \U0001f600 {} \ufffd \ufffd\"}}", '\0'));
}

TEST_F(Contents, AnOverfullStackIsCutWithANotice) {
  EXPECT_EQ(stack_of(old_stack("ender_pearl", 64)).count, 16);
  EXPECT_THAT(notices, ElementsAre(HasSubstr("more than their item allows")));
}

TEST_F(Contents, RidersVehiclesAndNoAiMobsAreFrozen) {
  // The first rider is in the same coordinates as its vehicle, and the second is not.
  const Nbt riders = list({entity("zombie", {50, 70.25, 50}), entity("skeleton", {-800, 3, 7})});
  const Nbt vehicle = entity("ghast", {50, 70, 50}).with({{"Passengers", riders}});
  const ImportedWorld imported =
      import_build(structure_of_entities({vehicle, entity("cow").with({{"NoAI", true}}), entity("pig")})
                       .with({{"size", list({1, 6, 1})}}));
  std::vector<std::pair<double, bool>> found;
  found.reserve(imported.entities.size());
  for (const Spawn& spawn : imported.entities) found.emplace_back(spawn.pos.y, spawn.frozen);
  EXPECT_THAT(found,
              ElementsAre(Pair(1, true), Pair(1.25, true), Pair(5, true), Pair(1, true), Pair(1, false)));
  EXPECT_THAT(imported.notices, ElementsAre("kept frozen in place: riders and vehicles (3), NoAI mobs (1)"));
}

TEST_F(Contents, ARepeatedUuidIsOneRiderOrGetsReplaced) {
  const auto with_uuid = [](const Nbt& data) {
    return data.with({{"UUIDMost", std::int64_t{1}}, {"UUIDLeast", std::int64_t{2}}});
  };
  const Nbt pig = with_uuid(entity("pig"));
  const Nbt minecart = entity("minecart").with({{"Passengers", list({pig})}});
  const std::vector<Spawn> spawns =
      import_build(structure_of_entities({pig, minecart, with_uuid(entity("cow"))})).entities;
  ASSERT_EQ(spawns.size(), 3);
  EXPECT_EQ(spawns[0].uuid, (Uuid{1, 2}));
  EXPECT_TRUE(spawns[0].frozen);
  EXPECT_FALSE(spawns[2].uuid);
}

TEST_F(Contents, WhatIsNotCarriedOverIsNamedInOneNotice) {
  const Nbt mana = compound({{"id", "mod:mana"}, {"base", 0.9}});
  spawn_of(entity("donkey").with(
      {{"LootTable", "a"}, {"SaddleItem", stack("saddle")}, {"attributes", list({mana})}}));
  EXPECT_THAT(notices, ElementsAre("not carried over: unopened loot tables (1), saddles and body armour (1), "
                                   "attributes that the game does not have (1)"));
}

TEST_F(Contents, AMalformedOptionalTagIsAbsentAndCountedOnce) {
  const auto expect_one_notice = [&] {
    EXPECT_THAT(notices, ElementsAre(AllOf(HasSubstr("malformed tags"), HasSubstr("(1)"))));
  };
  for (const char* key : {"Motion", "Rotation", "OnGround", "UUID", "UUIDMost", "Health", "NoAI",
                          "Passengers", "Item", "Inventory", "Age", "IsBaby", "Size", "equipment",
                          "HandItems", "SaddleItem", "active_effects", "attributes"}) {
    for (const Nbt& odd : {Nbt("5"), list({"5"}), int_array({1})}) {
      SCOPED_TRACE(key);
      EXPECT_EQ(spawn_of(entity("slime").with({{key, odd}})).scale, 1);
      expect_one_notice();
    }
  }
  const auto enchanted = [](const Nbt& entry) { return compound({{"Enchantments", list({entry})}}); };
  for (const Nbt& tag : {enchanted(compound({{"id", std::int16_t{16}}})),
                         enchanted(compound({{"id", "sharpness"}, {"lvl", "5"}})), enchanted("sharpness"),
                         compound({{"enchantments", compound({{"sharpness", "5"}})}}), Nbt(7)}) {
    EXPECT_EQ(stack_of(old_stack("iron_sword").with({{"tag", tag}})),
              (ItemStack{parse_item("iron_sword"), 1}));
    expect_one_notice();
  }
  EXPECT_FALSE(spawn_of(dropped(stack("stone")).with({{"Owner", "Steve"}})).owner);
  expect_one_notice();
  for (const Nbt& pockets :
       {stack("stone"), list({compound({{"id", 1}})}), list({compound({{"count", 1}})})}) {
    EXPECT_THAT(spawn_of(entity("villager").with({{"Inventory", pockets}})).contents, IsEmpty());
    expect_one_notice();
  }
}

TEST_F(Contents, AMalformedIdOrPositionIsStillAnError) {
  for (const std::string key : {"id", "Pos"}) {
    write_region(
        {stored({0, 0}, chunk({0, 0}).with({{"entities", list({entity("pig").with({{key, 5}})})}}))});
    EXPECT_THAT(refusal_of(folder()), HasSubstr("the tag '" + key + "' should be"));
  }
}

TEST_F(Contents, TheDeadAreLeftOutButInspected) {
  const auto path = write_build(
      structure_of_entities({entity("pig").with({{"Health", 0.0F}}), entity("pig").with({{"Health", -2.0F}}),
                             entity("cow").with({{"Health", 0.5F}})}));
  const ImportedWorld imported = import_world(path);
  ASSERT_EQ(imported.entities.size(), 1);
  EXPECT_EQ(name_of(imported.entities[0].type), "cow");
  EXPECT_THAT(imported.notices, ElementsAre(HasSubstr("no health and were left out (2)")));
  EXPECT_THAT(inspect(path).entities, ElementsAre(Pair("cow", 1), Pair("pig", 2)));
}

TEST_F(Contents, EntitiesOutsideABuildAreKeptWithANotice) {
  const Nbt pigs =
      list({entity("pig", {0.5, 1, 0.5}), entity("pig", {-0.5, 0, 0.5}), entity("pig", {0.5, -1, 0.5})});
  const Nbt box = litematic_region({}, {1, 1, 1}, {"stone"}).with({{"Entities", pigs}});
  const ImportedWorld imported = import_build(litematic(compound({{"a", box}})), {.at = BlockPos{40, 9, -7}});
  EXPECT_EQ(imported.entities.size(), 3);
  EXPECT_THAT(imported.notices, ElementsAre(AllOf(HasSubstr("outside the build"), HasSubstr("(2)"))));
}

TEST_F(Contents, AStandInThatMatchesNothingGetsANotice) {
  write_region({stored({0, 0}, chunk({0, 0}))});
  const ImportOptions options{.replace = {{"minecraft:Stone", "dirt"}, {"mod:typo", "dirt"}}};
  EXPECT_THAT(import_world(folder(), options).notices,
              ElementsAre(HasSubstr("the stand-in for 'mod:typo' was not used")));
}

TEST_F(Contents, SingleStacksAreContentsButAModsDataIsNot) {
  const Nbt jukebox = compound(
      {{"id", "minecraft:jukebox"}, {"RecordItem", stack("music_disc_cat")}, {"Pos", int_array({0, 0, 0})}});
  const Nbt machine = compound({{"Id", "mod:crusher"}, {"Items", "anything"}, {"Pos", int_array({1, 0, 0})}});
  const Inspection found = inspect(write_build(
      sponge_v2({2, 1, 1}, {"jukebox", "stone"}).with({{"BlockEntities", list({jukebox, machine})}})));
  EXPECT_THAT(found.stored_items, ElementsAre(Pair("music_disc_cat", 1)));
  EXPECT_THAT(found.notices, ElementsAre(HasSubstr("data of mods' blocks (1)")));
}

}  // namespace
}  // namespace mobtick::testing
