// The type that the game has at each index of an entity's metadata, written out by hand from its classes.
#pragma once

#include <map>
#include <sstream>
#include <string>

namespace mobtick::test {

/// A letter for each index: byte, int, float, z for a boolean, stack, pose, Particles, optional position,
/// arm, and a dot for any other type. It ends after the last that has a letter.
inline const std::string& metadata_layout(std::string_view type) {
  static const auto layouts = [] {
    const std::string entity = "bi.zzzpi";
    const std::string living = entity + "bfPziio";
    const std::string mob = living + "b";
    const std::string ageable = mob + "zz";
    const std::string vehicle = entity + "iif";
    const std::pair<std::string, std::string> families[] = {
        {entity,
         "breeze_wind_charge dragon_fireball evoker_fangs leash_knot lightning_bolt llama_spit marker "
         "painting shulker_bullet wind_charge falling_block"},
        {entity + "s",
         "egg ender_pearl experience_bottle eye_of_ender fireball item ominous_item_spawner "
         "splash_potion lingering_potion small_fireball snowball firework_rocket"},
        {entity + ".si", "item_frame glow_item_frame"},
        {entity + "bbz", "arrow spectral_arrow trident"},
        {entity + "i", "experience_orb tnt fishing_bobber"},
        {entity + "fz", "area_effect_cloud"},
        {entity + "oz", "end_crystal"},
        {entity + "ffz", "interaction"},
        {entity + "z", "wither_skull"},
        {entity + "iii....bifffffi", "block_display text_display"},
        {entity + "iii....bifffffisb", "item_display"},
        {vehicle,
         "minecart chest_minecart command_block_minecart furnace_minecart hopper_minecart "
         "spawner_minecart tnt_minecart bamboo_raft bamboo_chest_raft boat"},
        {living + "b", "armor_stand"},
        {living + "ab.z", "mannequin"},
        {living + "abfi", "player"},
        {mob, "breeze copper_golem endermite giant parched silverfish stray wither_skeleton"},
        {mob + "b", "bat blaze cave_spider spider iron_golem snow_golem vex"},
        {mob + "z", "bogged cod ghast piglin_brute skeleton zoglin ravager vindicator"},
        {mob + "i", "ender_dragon magma_cube slime phantom warden wither"},
        {mob + "zz", "allay pillager witch tadpole creaking piglin"},
        {mob + "zb", "evoker illusioner"},
        {mob + "zi", "guardian elder_guardian pufferfish salmon tropical_fish"},
        {mob + "ziz", "zombie husk drowned zombie_villager zombified_piglin"},
        {mob + "izz", "creeper"},
        {mob + ".zz", "enderman"},
        {mob + ".bb", "shulker"},
        {ageable, "armadillo chicken cow frog sniffer squid"},
        {ageable + "b",
         "bee camel camel_husk donkey mule horse llama trader_llama skeleton_horse zombie_horse "
         "sheep cat parrot wolf nautilus zombie_nautilus"},
        {ageable + "i",
         "axolotl fox glow_squid mooshroom panda pig rabbit strider villager wandering_trader"},
        {ageable + "z", "dolphin goat happy_ghast hoglin ocelot polar_bear turtle"},
    };
    std::map<std::string, std::string, std::less<>> all;
    for (const auto& [layout, names] : families) {
      std::istringstream words(names);
      for (std::string name; words >> name;) all[name] = layout;
    }
    return all;
  }();
  return layouts.at(type.ends_with("_boat") ? "boat" : std::string(type));
}

}  // namespace mobtick::test
