#include "core/fail.h"
#include "core/names.h"
#include "sim/realm.h"
#include "sim/restore.h"

namespace mobtick {

void SavedHeader::transfer(Archive& archive) {
  GameRules& rules = def.game_rules;
  archive(recipe, next_order, generators, def.seed, def.first_entity_id, def.time);
  archive.choice(def.rules, Rules::V1_21_11);
  archive.choice(def.difficulty, Difficulty::Hard);
  archive(rules.max_entity_cramming, def.crowd.throttled, def.crowd.idle);
  archive.flags(rules.natural_health_regeneration, rules.keep_inventory, rules.spawn_mobs);
  archive.choice(def.push, CrowdPush::Pairs);
  archive(def.tree.radii, def.tree.budget);
}

SimulationDef with_settings(SimulationDef def, const SimulationDef& saved) {
  def.seed = saved.seed;
  def.rules = saved.rules;
  def.difficulty = saved.difficulty;
  def.time = saved.time;
  def.game_rules = saved.game_rules;
  def.crowd = saved.crowd;
  def.push = saved.push;
  def.tree.radii = saved.tree.radii;
  def.tree.budget = saved.tree.budget;
  return def;
}

SavedHeader header_of(const Realm& realm) {
  const SimulationDef settings =
      with_settings({.first_entity_id = realm.def.first_entity_id, .advancements = {}}, realm.def);
  return {realm.home().world->recipe(), settings, realm.enrolment.next_order,
          realm.tree.generators().names()};
}

void require_same_generators(const Realm& realm, const SavedHeader& header) {
  const std::map<std::string, std::string> given = realm.tree.generators().names();
  for (const auto& [block, name] : header.generators) {
    if (!given.contains(block) || given.at(block) != name)
      fail("the stored world makes the inside of {} with the generator {}, which must be given again",
           quote(block), quote(name));
  }
  for (const auto& [block, name] : given) {
    if (!header.generators.contains(block))
      fail("the stored world makes the inside of {} with the built-in generator, not {}", quote(block),
           quote(name));
  }
}

}  // namespace mobtick
