// Questions about one entity.
#include "c/from_c.h"
#include "c/names.h"
#include "c/objects.h"

namespace mobtick::c {
namespace {

struct Belongings {
  ItemStack item;
  Equipment equipment;
  std::vector<StoredStack> contents;
};

Belongings belongings_of(const Entity& entity) {
  Belongings all{
      entity.shown_item(), entity.equipment(), {entity.contents().begin(), entity.contents().end()}};
  if (const auto item = entity.as_item()) all.item = item->stack();
  if (const auto projectile = entity.as_projectile()) all.item = projectile->stack();
  if (const auto player = entity.as_player()) {
    const std::span<const ItemStack> inventory = player->inventory();
    for (int slot = 0; slot < std::ssize(inventory); ++slot) {
      if (!inventory[slot].empty()) all.contents.push_back({slot, inventory[slot]});
    }
  }
  return all;
}

void describe(const Item& item, mobtick_entity_state& state) {
  state.is_item = 1;
  state.item = {.type = plain<mobtick_type>(item.stack().type),
                .count = item.count(),
                .age = item.age(),
                .pickup_delay = item.pickup_delay()};
}

void describe(const Living& living, mobtick_entity_state& state) {
  state.is_living = 1;
  state.living = {.eyes = plain<mobtick_vec3>(living.eyes()),
                  .health = living.health(),
                  .absorption = living.absorption(),
                  .scale = living.scale(),
                  .air = living.air(),
                  .fire_ticks = living.fire_ticks(),
                  .frozen_ticks = living.frozen_ticks(),
                  .hurt_cooldown = living.hurt_cooldown(),
                  .baby = living.baby(),
                  .charged = living.charged()};
}

void describe(const Mob& mob, mobtick_entity_state& state) {
  state.is_mob = 1;
  state.mob = {.parent = plain<mobtick_entity>(mob.parent()),
               .tamer = plain<decltype(state.mob.tamer)>(mob.tamer()),
               .crowd = mob.crowd().count,
               .ai = mob.has_ai(),
               .dormant = mob.dormant(),
               .sitting = mob.sitting(),
               .in_love = mob.in_love()};
}

void describe(const Player& player, mobtick_entity_state& state) {
  state.is_player = 1;
  state.player = {.game_mode = plain<mobtick_game_mode>(player.game_mode()),
                  .food = player.food(),
                  .saturation = player.saturation(),
                  .level = player.level(),
                  .experience = player.experience(),
                  .selected_slot = player.selected_slot(),
                  .sprinting = player.sprinting(),
                  .flying = player.flying()};
}

void describe(const Projectile& projectile, mobtick_entity_state& state) {
  state.is_projectile = 1;
  state.projectile = {.source = plain<mobtick_entity>(projectile.source()),
                      .stuck = projectile.stuck(),
                      .critical = projectile.critical()};
}

void describe(const Orb& orb, mobtick_entity_state& state) {
  state.is_orb = 1;
  state.orb = {.value = orb.value(), .count = orb.count()};
}

void describe(const LooseBlock& loose, mobtick_entity_state& state) {
  state.is_loose_block = 1;
  state.loose_block = {.block = plain<mobtick_type>(loose.block()),
                       .fuse = plain<decltype(state.loose_block.fuse)>(loose.fuse())};
}

mobtick_entity_state state_of(const Entity& entity) {
  mobtick_entity_state state{.handle = plain<mobtick_entity>(entity),
                             .uuid = plain<mobtick_uuid>(entity.uuid()),
                             .id = entity.id(),
                             .type = plain<mobtick_type>(entity.type()),
                             .tick_count = entity.tick_count(),
                             .pos = plain<mobtick_vec3>(entity.pos()),
                             .velocity = plain<mobtick_vec3>(entity.velocity()),
                             .box = plain<mobtick_box>(entity.box()),
                             .yaw = entity.yaw(),
                             .pitch = entity.pitch(),
                             .pose = plain<mobtick_pose>(entity.pose()),
                             .on_ground = entity.on_ground(),
                             .in_water = entity.in_water()};
  if (const auto item = entity.as_item()) describe(*item, state);
  if (const auto living = entity.as_living()) describe(*living, state);
  if (const auto mob = entity.as_mob()) describe(*mob, state);
  if (const auto player = entity.as_player()) describe(*player, state);
  if (const auto projectile = entity.as_projectile()) describe(*projectile, state);
  if (const auto orb = entity.as_orb()) describe(*orb, state);
  if (const auto loose = entity.as_loose_block()) describe(*loose, state);
  return state;
}

Living find_living(const Simulation& simulation, mobtick_entity handle) {
  const Entity entity = find_entity(simulation, handle);
  const std::optional<Living> living = entity.as_living();
  if (!living) reject<InputError>("the {} is not a living thing, or is frozen", name_of(entity.type()));
  return *living;
}

}  // namespace

MOBTICK_FIELDS(Belongings, item, equipment, contents);

}  // namespace mobtick::c

using namespace mobtick;
using namespace mobtick::c;

mobtick_status mobtick_entity_read(mobtick_sim sim, const mobtick_entity* entities, size_t count,
                                   mobtick_entity_state* states, size_t* done) {
  std::size_t written = 0;
  const mobtick_status status = query(sim, [&](const Simulation& simulation) {
    const std::span<mobtick_entity_state> results = array_of(states, count, "states");
    for (const mobtick_entity handle : array_of(entities, count, "entities")) {
      results[written] = state_of(find_entity(simulation, handle));
      ++written;
    }
  });
  if (done != nullptr) *done = written;
  return status;
}

mobtick_status mobtick_entity_attribute(mobtick_sim sim, mobtick_entity entity, mobtick_type attribute,
                                        double* value) {
  return query(sim, [&](const Simulation& simulation) {
    require_known(MOBTICK_ATTRIBUTES, attribute);
    *not_null(value, "value") = find_living(simulation, entity).attribute(static_cast<Attribute>(attribute));
  });
}

mobtick_status mobtick_entity_effects(mobtick_sim sim, mobtick_entity entity, mobtick_effect* effects,
                                      size_t capacity, size_t* count) {
  return query(sim, [&](const Simulation& simulation) {
    hand_over(find_living(simulation, entity).effects(), effects, capacity, count);
  });
}

mobtick_status mobtick_entity_belongings(mobtick_sim sim, mobtick_entity entity,
                                         mobtick_belongings* belongings) {
  return query(sim, [&](const Simulation& simulation) {
    thread_local ToC lent;
    *not_null(belongings, "belongings") =
        lent.afresh<mobtick_belongings>(belongings_of(find_entity(simulation, entity)));
  });
}

mobtick_status mobtick_entity_path(mobtick_sim sim, mobtick_entity entity, const char** path) {
  return query(sim, [&](const Simulation& simulation) {
    thread_local ToC lent;
    *not_null(path, "path") = lent.afresh<const char*>(find_entity(simulation, entity).path());
  });
}
