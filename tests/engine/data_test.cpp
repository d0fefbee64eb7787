#include <gmock/gmock.h>

#include "data/block_physics.h"
#include "data/entity_types.h"
#include "data/items.h"
#include "data/tags.h"
#include "scenes.h"

namespace mobtick::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Blocks, EveryStateReadsBackFromItsText) {
  ASSERT_EQ(block_state_count(), 29873U);
  for (std::size_t number = 0; number < block_state_count(); ++number) {
    const auto state = static_cast<BlockState>(number);
    ASSERT_EQ(parse_block(to_string(state)), state) << to_string(state);
  }
}

TEST(Blocks, AreReadAsPeopleTypeThem) {
  EXPECT_EQ(to_string(parse_block(" Minecraft:OAK_SLAB[ Type = Top ] ")),
            "oak_slab[type=top,waterlogged=false]");
  EXPECT_EQ(parse_block("stone[]"), parse_block("stone"));
}

TEST(Blocks, MistakesAreNamedWithTheNearestRightName) {
  const auto fails_with = [](const char* text, const char* message) {
    EXPECT_THAT([&] { parse_block(text); }, ThrowsMessage<InputError>(HasSubstr(message))) << text;
  };
  fails_with("stoen", "did you mean 'stone'");
  fails_with("oak_slab[tpye=top]", "did you mean 'type'");
  fails_with("oak_slab[type=up]", "it takes top, bottom, double");
  fails_with("oak_slab[type=top", "does not end with ']'");
  fails_with("oak_slab[top]", "property=value");
  fails_with("oak_slab[type=top,type=bottom]", "twice");
}

TEST(Blocks, HaveTheGamesShapes) {
  const auto shape = [](const char* block) { return physics_of(parse_block(block)).shape(); };
  EXPECT_THAT(shape("soul_sand"), testing::ElementsAre(Box{{0, 0, 0}, {1, 0.875, 1}}));
  EXPECT_THAT(shape("oak_fence"), testing::ElementsAre(Box{{0.375, 0, 0.375}, {0.625, 1.5, 0.625}}));
  EXPECT_THAT(shape("ladder[facing=north]"), testing::ElementsAre(Box{{0, 0, 0.8125}, {1, 1, 1}}));
  EXPECT_TRUE(shape("wheat").empty());
  EXPECT_EQ(physics_of(parse_block("blue_ice")).friction, 0.989F);
  EXPECT_EQ(physics_of(parse_block("kelp")).fluid, Fluid::Water);
}

TEST(Tables, HoldItemsTypesAttributesAndNestedTags) {
  EXPECT_EQ(info_of(parse_item("ender_pearl")).max_stack, 16);
  EXPECT_TRUE(info_of(parse_item("netherite_ingot")).fire_resistant);
  EXPECT_EQ(info_of(parse_entity_type("zombie")).height, 1.95F);
  EXPECT_EQ(base_value(parse_entity_type("zombie"), parse_attribute("follow_range")), 35);
  EXPECT_TRUE(has_tag(type_of(parse_block("birch_fence")), "fences"));
  EXPECT_FALSE(has_tag(type_of(parse_block("stone")), "fences"));
  EXPECT_TRUE(has_tag(parse_item("oak_log"), "logs"));
  EXPECT_TRUE(has_tag(parse_entity_type("husk"), "undead"));
  EXPECT_THROW(has_tag(parse_item("stone"), "no_such_tag"), InputError);
}

TEST(Names, OfNumbersThatNameNothingAreErrors) {
  EXPECT_THROW(name_of(BlockState{32000}), InputError);
  EXPECT_THROW(to_string(BlockState{32000}), InputError);
  EXPECT_THROW(name_of(ItemType{60000}), InputError);
  EXPECT_THROW(name_of(EntityType{255}), InputError);
  EXPECT_THROW(name_of(SoundType{60000}), InputError);
}

}  // namespace
}  // namespace mobtick::test
