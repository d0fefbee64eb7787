// A name that the game no longer has is mapped whatever the file's version, because editors often put a new
// version on old data. The version decides only where a name was given to something else.
#include "formats/renames.h"

#include <algorithm>
#include <array>
#include <span>

#include <fmt/format.h>

namespace mobtick {
namespace {

/// The snapshot of 1.14 that gave the name stone_slab to a new block.
constexpr int kNewStoneSlabVersion = 1802;

struct Rename {
  std::string_view from;
  std::string_view to;
};

constexpr auto kBlocksAndItems = std::to_array<Rename>({
    {"sign", "oak_sign"},                                       // 1.14
    {"wall_sign", "oak_wall_sign"},                             // 1.14
    {"cactus_green", "green_dye"},                              // 1.14
    {"dandelion_yellow", "yellow_dye"},                         // 1.14
    {"rose_red", "red_dye"},                                    // 1.14
    {"zombie_pigman_spawn_egg", "zombified_piglin_spawn_egg"},  // 1.16
    {"grass_path", "dirt_path"},                                // 1.17
    {"pottery_shard_archer", "archer_pottery_sherd"},           // 1.20
    {"pottery_shard_arms_up", "arms_up_pottery_sherd"},         // 1.20
    {"pottery_shard_prize", "prize_pottery_sherd"},             // 1.20
    {"pottery_shard_skull", "skull_pottery_sherd"},             // 1.20
    {"grass", "short_grass"},                                   // 1.20.3
    {"scute", "turtle_scute"},                                  // 1.20.5
    {"chain", "iron_chain"},                                    // 1.21.9
});
constexpr auto kEntityTypes = std::to_array<Rename>({
    {"zombie_pigman", "zombified_piglin"},  // 1.16
    {"creaking_transient", "creaking"},     // 1.21.4
});
constexpr auto kEnchantments = std::to_array<Rename>({{"sweeping", "sweeping_edge"}});  // 1.20.5

constexpr auto kWallSides = std::to_array<Rename>({{"true", "low"}, {"false", "none"}});
constexpr auto kJigsawFacings = std::to_array<Rename>({
    {"down", "down_south"},
    {"up", "up_north"},
    {"north", "north_up"},
    {"south", "south_up"},
    {"west", "west_up"},
    {"east", "east_up"},
});
constexpr auto kHeartCreaking = std::to_array<Rename>({{"disabled", "uprooted"}, {"active", "awake"}});
constexpr auto kHeartActive = std::to_array<Rename>({{"false", "uprooted"}, {"true", "awake"}});

std::string renamed(std::string_view name, std::span<const Rename> renames) {
  const auto found = std::ranges::find(renames, name, &Rename::from);
  return std::string(found == renames.end() ? name : found->to);
}

void convert(BlockText& block, Rename property, std::span<const Rename> values) {
  for (BlockText::Setting& setting : block.settings) {
    if (setting.property == property.from) {
      setting = {std::string(property.to), renamed(setting.value, values)};
    }
  }
}

/// Returns whether the block had that setting.
bool remove_setting(BlockText& block, std::string_view property, std::string_view value) {
  return std::erase_if(block.settings, [&](const BlockText::Setting& setting) {
           return setting.property == property && setting.value == value;
         }) > 0;
}

}  // namespace

std::string upgraded_item(std::string_view name, int data_version) {
  if (name == "stone_slab" && data_version < kNewStoneSlabVersion) return "smooth_stone_slab";
  return renamed(name, kBlocksAndItems);
}

void upgrade_block(BlockText& block, int data_version) {
  block.name = upgraded_item(block.name, data_version);
  if (block.name.ends_with("_wall")) {  // 1.16
    for (const std::string_view side : {"north", "east", "south", "west"}) {
      convert(block, {side, side}, kWallSides);
    }
  } else if (block.name == "jigsaw") {  // 1.16
    convert(block, {"facing", "orientation"}, kJigsawFacings);
  } else if (block.name == "cauldron") {  // 1.17
    remove_setting(block, "level", "0");
    if (std::ranges::contains(block.settings, "level", &BlockText::Setting::property)) {
      block.name = "water_cauldron";
    }
  } else if (block.name == "torchflower_crop") {  // 1.20
    if (remove_setting(block, "age", "2")) block.name = "torchflower";
  } else if (block.name == "creaking_heart") {  // 1.21.4 and 1.21.5
    convert(block, {"creaking", "creaking_heart_state"}, kHeartCreaking);
    convert(block, {"active", "creaking_heart_state"}, kHeartActive);
  }
}

std::string upgraded_enchantment(std::string_view name) { return renamed(name, kEnchantments); }

std::string upgraded_entity_type(std::string_view name, const EntityVariant& variant) {
  if (name == "boat" || name == "chest_boat") {  // 1.21.2
    if (variant.wood == "bamboo") return name == "boat" ? "bamboo_raft" : "bamboo_chest_raft";
    return fmt::format("{}_{}", variant.wood.empty() ? "oak" : variant.wood, name);
  }
  if (name == "potion") return variant.item == "lingering_potion" ? variant.item : "splash_potion";  // 1.21.5
  return renamed(name, kEntityTypes);
}

}  // namespace mobtick
