#include "tree/materials.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "data/block_physics.h"
#include "data/blocks.h"
#include "data/tags.h"

namespace mobtick {
namespace {

/// A * stands for the same part of the block's name throughout a row.
struct MaterialRow {
  std::string_view block;
  Texture texture;
  std::string_view first;
  std::string_view second = first;
  std::string_view third = second;
};

/// The first row that fits, and whose blocks all exist, is taken.
constexpr auto kMaterialRows = std::to_array<MaterialRow>({
    {"stone", Texture::Veined, "stone", "andesite", "iron_ore"},
    {"andesite", Texture::Veined, "andesite", "stone", "coal_ore"},
    {"granite", Texture::Veined, "granite", "stone", "copper_ore"},
    {"diorite", Texture::Veined, "diorite", "stone", "calcite"},
    {"deepslate", Texture::Veined, "deepslate", "tuff", "deepslate_diamond_ore"},
    {"tuff", Texture::Veined, "tuff", "deepslate", "calcite"},
    {"netherrack", Texture::Veined, "netherrack", "blackstone", "nether_quartz_ore"},
    {"cobblestone", Texture::Lumpy, "cobblestone", "stone", "andesite"},

    {"nether_gold_ore", Texture::Lumpy, "netherrack", "raw_gold_block"},
    {"nether_quartz_ore", Texture::Lumpy, "netherrack", "quartz_block"},
    {"deepslate_*_ore", Texture::Lumpy, "deepslate", "raw_*_block"},
    {"deepslate_*_ore", Texture::Lumpy, "deepslate", "*_block"},
    {"*_ore", Texture::Lumpy, "stone", "raw_*_block"},
    {"*_ore", Texture::Lumpy, "stone", "*_block"},

    {"*dirt", Texture::Lumpy, "dirt", "coarse_dirt", "stone"},
    {"grass_block", Texture::Topped, "dirt", "grass_block", "stone"},
    {"podzol", Texture::Topped, "dirt", "podzol", "stone"},
    {"mycelium", Texture::Topped, "dirt", "mycelium", "stone"},
    {"*_nylium", Texture::Topped, "netherrack", "*_nylium", "blackstone"},
    {"farmland", Texture::Plain, "dirt"},
    {"mud", Texture::Plain, "packed_mud"},
    {"soul_sand", Texture::Plain, "soul_soil"},

    {"suspicious_sand", Texture::Grainy, "sand", "sandstone"},
    {"*sand", Texture::Grainy, "*sand", "*sandstone"},
    {"*gravel", Texture::Grainy, "gravel", "cobblestone"},
    {"*_concrete_powder", Texture::Grainy, "*_concrete_powder", "*_concrete"},

    {"*_log", Texture::Ringed, "*_wood", "stripped_*_wood", "*_planks"},
    {"*_wood", Texture::Ringed, "*_wood", "stripped_*_wood", "*_planks"},
    {"*_stem", Texture::Ringed, "*_hyphae", "stripped_*_hyphae", "*_planks"},
    {"*_hyphae", Texture::Ringed, "*_hyphae", "stripped_*_hyphae", "*_planks"},
    {"stripped_*_log", Texture::Ringed, "stripped_*_wood", "*_planks", "stripped_*_wood"},
    {"stripped_*_wood", Texture::Ringed, "stripped_*_wood", "*_planks", "stripped_*_wood"},
    {"stripped_*_stem", Texture::Ringed, "stripped_*_hyphae", "*_planks", "stripped_*_hyphae"},
    {"stripped_*_hyphae", Texture::Ringed, "stripped_*_hyphae", "*_planks", "stripped_*_hyphae"},
    {"*_leaves", Texture::Leafy, "*_leaves", "*_wood"},
    {"*_leaves", Texture::Leafy, "*_leaves", "oak_wood"},
    {"*azalea", Texture::Plain, "*azalea_leaves"},
    {"*_mushroom_block", Texture::Plain, "*_mushroom_block"},
    {"mushroom_stem", Texture::Plain, "mushroom_stem"},
    {"cactus", Texture::Plain, "moss_block"},
    {"lily_pad", Texture::Plain, "moss_block"},
    {"big_dripleaf", Texture::Plain, "moss_block"},

    {"ender_chest", Texture::Chamber, "obsidian"},
    {"*copper_chest", Texture::Chamber, "copper_block"},
    {"*chest", Texture::Chamber, "oak_planks"},
    {"barrel", Texture::Chamber, "spruce_planks"},
    {"*shulker_box", Texture::Chamber, "purpur_block"},
    {"*furnace", Texture::Chamber, "cobblestone"},
    {"smoker", Texture::Chamber, "cobblestone"},
    {"dropper", Texture::Chamber, "cobblestone"},
    {"dispenser", Texture::Chamber, "cobblestone"},

    {"barrier", Texture::Plain, "barrier"},
    {"*_glazed_terracotta", Texture::Plain, "*_terracotta"},
    {"*anvil", Texture::Plain, "iron_block"},
    {"*cauldron", Texture::Plain, "iron_block"},
    {"hopper", Texture::Plain, "iron_block"},
    {"*lightning_rod", Texture::Plain, "copper_block"},
    {"*_amethyst_bud", Texture::Plain, "amethyst_block"},
    {"pointed_dripstone", Texture::Plain, "dripstone_block"},
    {"potted_*", Texture::Plain, "terracotta"},
    {"*_pot", Texture::Plain, "terracotta"},
    {"*_skull", Texture::Plain, "bone_block"},
    {"*pumpkin", Texture::Plain, "pumpkin"},
    {"scaffolding", Texture::Plain, "bamboo_planks"},
    {"honey_block", Texture::Plain, "honeycomb_block"},
    {"frosted_ice", Texture::Plain, "ice"},
    {"tnt", Texture::Plain, "red_wool"},
});

/// What the * stands for, if the name fits.
std::optional<std::string_view> match(std::string_view pattern, std::string_view name) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) return pattern == name ? std::optional(name) : std::nullopt;
  const std::string_view ending = pattern.substr(star + 1);
  if (!name.starts_with(pattern.substr(0, star)) || !name.substr(star).ends_with(ending)) return std::nullopt;
  return name.substr(star, name.size() - star - ending.size());
}

std::optional<BlockState> block_named(std::string_view pattern, std::string_view part) {
  std::string name(pattern);
  if (const std::size_t star = name.find('*'); star != std::string::npos) name.replace(star, 1, part);
  const std::optional<BlockType> type = kBlockRegistry.find<BlockType>(name);
  if (!type) return std::nullopt;
  // Other leaves would wither.
  return with_property(default_state(*type), "persistent", "true").value_or(default_state(*type));
}

std::optional<Material> listed_material(std::string_view name) {
  for (const MaterialRow& row : kMaterialRows) {
    const std::optional<std::string_view> part = match(row.block, name);
    if (!part) continue;
    const std::optional<BlockState> first = block_named(row.first, *part);
    const std::optional<BlockState> second = block_named(row.second, *part);
    const std::optional<BlockState> third = block_named(row.third, *part);
    if (first && second && third) return Material{row.texture, *first, *second, *third};
  }
  return std::nullopt;
}

/// A cube that is the same all through, as stone or wool is, and unlike a jukebox.
bool is_bulk(BlockState block) {
  const BlockPhysics& physics = physics_of(block);
  return (physics.traits & kCube) != 0 && !physics.has(kMachine) &&
         std::ranges::all_of(properties_of(type_of(block)),
                             [](const Property& property) { return property.name == "axis"; });
}

/// By the longest start of its name that names one: oak_fence_gate is of oak_planks, and brick_wall of
/// bricks.
BlockState bulk_named_in(BlockType type) {
  constexpr std::array<std::string_view, 5> kForms{"*", "*_planks", "*s", "*_block", "*_wool"};
  std::string_view start = name_of(default_state(type));
  for (std::size_t end = start.size(); end != std::string_view::npos; end = start.rfind('_')) {
    start = start.substr(0, end);
    for (const std::string_view form : kForms) {
      const std::optional<BlockState> block = block_named(form, start);
      if (block && is_bulk(*block)) return *block;
    }
  }
  return default_state(has_tag(type, "mineable/axe") ? "oak_planks"_block : "stone"_block);
}

}  // namespace

Material material_of(BlockType type) {
  if (const std::optional<Material> listed = listed_material(name_of(default_state(type)))) return *listed;
  const BlockState bulk = bulk_named_in(type);
  return {Texture::Plain, bulk, bulk, bulk};
}

BlockState filler_of(BlockState block) {
  const Fluid fluid = physics_of(block).fluid;
  if (fluid == Fluid::None) return kAir;
  return default_state(fluid == Fluid::Water ? "water"_block : "lava"_block);
}

BlockState plain_block_like(BlockState block) {
  if (physics_of(block).shape().empty()) return filler_of(block);
  const Material material = material_of(type_of(block));
  if (material.texture == Texture::Grainy || material.texture == Texture::Topped) return material.second;
  const BlockState usual = default_state(type_of(block));
  return is_bulk(usual) ? usual : material.first;
}

}  // namespace mobtick
