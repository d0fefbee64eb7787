#include "sim/spawning.h"

#include <algorithm>

#include "combat/effects.h"
#include "core/fail.h"
#include "core/names.h"
#include "data/stacks.h"
#include "sim/realm.h"

namespace mobtick {
namespace {

void stock_inventory(Belongings& belongings, const Spawn& spawn) {
  belongings.inventory = std::make_unique<Inventory>();
  for (const StoredStack& stored : spawn.contents) {
    if (!stored.stack.empty()) belongings.inventory->slots[stored.slot] = canonical(stored.stack);
  }
}

std::unique_ptr<Belongings> belongings_of(const Spawn& spawn, Kind kind) {
  const bool bare = std::ranges::all_of(spawn.equipment, &ItemStack::empty) && spawn.effects.empty() &&
                    spawn.contents.empty() && spawn.item.empty() && spawn.attributes.empty() &&
                    spawn.modifiers.empty();
  if (bare && kind != Kind::Player) return nullptr;
  auto belongings = std::make_unique<Belongings>();
  if (kind == Kind::Player) {
    stock_inventory(*belongings, spawn);
  } else {
    belongings->contents = spawn.contents;
    belongings->shown_item = spawn.item;
  }
  if (kind == Kind::Inert) belongings->effects = spawn.effects;
  for (const EquipmentSlot slot : kEquipmentSlots) {
    const ItemStack& worn = spawn.equipment[index_of(slot)];
    if (!worn.empty()) belongings->worn(slot) = canonical(worn);
  }
  for (const BaseValue& base : spawn.attributes) belongings->set_base_value(base);
  for (const Modifier& modifier : spawn.modifiers) belongings->set_modifier(modifier);
  return belongings;
}

Properties properties_of(const Spawn& spawn, Kind kind) {
  return {.health = spawn.health.value_or(0),
          .scale = spawn.scale,
          .game_mode = kind == Kind::Player ? spawn.game_mode : GameMode::Survival,
          .invulnerable = spawn.invulnerable,
          .baby = spawn.baby,
          .charged = spawn.charged,
          .ai = spawn.ai,
          .simulated = kind != Kind::Inert || spawn.type == "marker"_entity,
          .belongings = belongings_of(spawn, kind)};
}

void set_up_creature(SimState& sim, Creature creature, const Spawn& spawn, const MobKind* kind) {
  Properties& own = creature.properties();
  own = properties_of(spawn, creature.place().kind);
  own.health = 1;  // Effects, which may raise its limit, only take on the living.
  creature.vitals() = {.random = sim.entities.body_random_for(creature.identity()),
                       .fire_ticks = spawn.fire_ticks};
  const bool thinks = spawn.ai && kind != nullptr;
  creature.gait().manner.flying = spawn.flying || (thinks && kind->is_airborne());
  creature.gait().swims = thinks && kind->habitat == Habitat::Water;
  for (const Effect& effect : spawn.effects) add_effect(creature, effect);
  own.health = spawn.health.value_or(limits::kHealth);
  creature.refresh();
  sim.stage.enrol(creature);
}

void set_up_mob(SimState& sim, Creature mob, const Spawn& spawn, const MobKind* kind) {
  const Row row = mob.place().row;
  mob.properties().simulated = !spawn.ai || !mob.gait().anchored;
  sim.minds.set_up(row, kind, spawn.ai);
  sim.crowd.set_role(row, waking_role(mob));
  sim.families.set_up(mob, spawn);
  if (!mob.alive()) retire_mob(sim, row);
}

/// Exactly as given: with none of what its kind would add, and no children. `kind` may be null.
Handle add_entity(SimState& sim, const Spawn& spawn, const MobKind* kind) {
  const Kind table = spawn.frozen ? Kind::Inert : nature_of(spawn.type).kind;
  const Row row = sim.entities.add(table, spawn, sim.ticks);
  const Place place{row, table};
  if (place.is_living()) set_up_creature(sim, sim.entities.creature(place), spawn, kind);
  keep_inside(sim, place);
  switch (table) {
    case Kind::Item:
      sim.items.set_up(row, spawn, sim.ticks);
      break;
    case Kind::Mob:
      set_up_mob(sim, sim.entities.creature(place), spawn, kind);
      break;
    case Kind::Player:
      sim.players.set_up(row, spawn, sim.anchor());
      sim.families.welcome(sim.entities.creature(place));
      break;
    case Kind::Projectile:
      sim.projectiles.set_up(row, spawn);
      break;
    case Kind::Orb:
      sim.orbs.set_up(row, spawn);
      break;
    case Kind::LooseBlock:
      sim.loose_blocks.set_up(row, spawn);
      break;
    case Kind::Inert:
      sim.entities.inert.properties[row] = properties_of(spawn, table);
      break;
  }
  sim.realm.explorers.enrol(sim.entities.identity(place));
  return sim.entities.identity(place).handle;
}

/// With what its kind gives it, under what the spawn says itself.
Spawn outfitted(Spawn spawn, const MobKind& kind) {
  spawn.scale = std::clamp(spawn.scale * kind.scale, 1.0F / 16, limits::kScale);
  if (spawn.owner)
    spawn.attributes.insert(spawn.attributes.begin(), kind.tame_attributes.begin(),
                            kind.tame_attributes.end());
  spawn.attributes.insert(spawn.attributes.begin(), kind.attributes.begin(), kind.attributes.end());
  for (std::size_t slot = 0; spawn.usual_equipment && slot < spawn.equipment.size(); ++slot) {
    if (spawn.equipment[slot].empty()) spawn.equipment[slot] = kind.equipment[slot];
  }
  return spawn;
}

Handle add_with_children(SimState& sim, const Spawn& spawn, const MobKind& kind) {
  const Handle parent = add_entity(sim, outfitted(spawn, kind), &kind);
  for (int made = 0; made < kind.children; ++made) {
    const Spawn child{.type = kind.child->type.value(),
                      .pos = spawn.pos,
                      .yaw = spawn.yaw,
                      .ai = spawn.ai,
                      .source = parent,
                      .presence = spawn.presence};
    sim.gathering.spawns.push_back(
        sim.entities.who(add_entity(sim, outfitted(child, *kind.child), kind.child.get())));
  }
  return parent;
}

Handle spawn_as(SimState& sim, const Spawn& spawn, const MobKind* kind) {
  validate(spawn);
  require_inside(*sim.world, spawn.pos);
  if (spawn.uuid && sim.realm.absentees.has(*spawn.uuid))
    fail("the UUID {} is that of a player who is logged off", to_string(*spawn.uuid));
  const bool thinker = !spawn.frozen && nature_of(spawn.type).kind == Kind::Mob;
  if (kind == nullptr && thinker) kind = sim.def.bestiary.data().kind_of(spawn.type);
  const bool has_kind = thinker && kind != nullptr;
  if (!sim.entities.has_room_for(1 + (has_kind ? kind->children : 0))) {
    fail("there can be at most {} entities", limits::kEntities);
  }
  return has_kind ? add_with_children(sim, spawn, *kind) : add_entity(sim, spawn, nullptr);
}

}  // namespace

void require_inside(const World& world, const Vec3& pos) {
  if (!world.bounds().contains(cell_of(pos)) || !world.is_inside(floor_int(pos.x), floor_int(pos.z))) {
    fail("the position [{}, {}, {}] is outside the world", pos.x, pos.y, pos.z);
  }
}

void keep_inside(SimState& sim, Place place) {
  const Body& body = sim.entities.body(place);
  if (!sim.world->is_inside(body.box())) sim.arena.teleport(place, Vec3(body.pos));
}

CrowdRole waking_role(Creature mob) {
  const bool walks = mob.nature().walker && !mob.gait().manner.flying && !mob.gait().swims;
  return walks ? CrowdRole::Walker : CrowdRole::None;
}

void retire_mob(SimState& sim, Row row) {
  sim.minds.end(sim.scene(), row);
  sim.crowd.set_role(row, CrowdRole::None);
}

Handle spawn_entity(SimState& sim, const Spawn& spawn) {
  if (spawn.kind.empty()) return spawn_as(sim, spawn, nullptr);
  Spawn typed = spawn;
  typed.type = sim.def.bestiary.type_of(spawn.kind);
  const auto& kinds = sim.def.bestiary.data().kinds;
  const auto found = kinds.find(plain_name(spawn.kind));
  return spawn_as(sim, typed, found != kinds.end() ? found->second.get() : nullptr);
}

}  // namespace mobtick
