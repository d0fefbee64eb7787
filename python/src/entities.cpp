// Views die at the next step or command, so each read finds its entity anew and copies what it wants.
#include <functional>

#include "binding.h"

namespace mobtick::python {

template <>
struct Convert<std::vector<Recollection>> : AsDict<Recollection> {};

template <class Value>
struct Convert<std::span<const Value>> {
  static nb::object write(std::span<const Value> values) {
    return to_python(std::vector<Value>(values.begin(), values.end()));
  }
};

namespace {

/// Returns no object if the entity is of another kind.
using Getter = nb::object (*)(const Entity&);

template <auto Member>
nb::object of_any(const Entity& entity) {
  return to_python(std::invoke(Member, entity));
}

template <auto View, auto Member>
nb::object of(const Entity& entity) {
  const auto view = std::invoke(View, entity);
  return view ? to_python(std::invoke(Member, *view)) : nb::object();
}

template <auto Member>
constexpr Getter kOfItem = of<&Entity::as_item, Member>;
template <auto Member>
constexpr Getter kOfLiving = of<&Entity::as_living, Member>;
template <auto Member>
constexpr Getter kOfMob = of<&Entity::as_mob, Member>;
template <auto Member>
constexpr Getter kOfPlayer = of<&Entity::as_player, Member>;
template <auto Member>
constexpr Getter kOfProjectile = of<&Entity::as_projectile, Member>;

/// A name that several kinds of entity have is listed for each.
const std::multimap<std::string_view, Getter>& getters() {
  static const std::multimap<std::string_view, Getter> all{
      {"id", of_any<&Entity::id>},
      {"uuid", of_any<&Entity::uuid>},
      {"type", of_any<&Entity::type>},
      {"tick_count", of_any<&Entity::tick_count>},
      {"path", of_any<&Entity::path>},
      {"pos_in_chunk", of_any<&Entity::pos_in_chunk>},
      {"pos", of_any<&Entity::pos>},
      {"velocity", of_any<&Entity::velocity>},
      {"box", of_any<&Entity::box>},
      {"yaw", of_any<&Entity::yaw>},
      {"pitch", of_any<&Entity::pitch>},
      {"pose", of_any<&Entity::pose>},
      {"on_ground", of_any<&Entity::on_ground>},
      {"in_water", of_any<&Entity::in_water>},
      {"contents", of_any<&Entity::contents>},
      {"equipment", of_any<&Entity::equipment>},

      {"stack", kOfItem<&Item::stack>},
      {"age", kOfItem<&Item::age>},
      {"pickup_delay", kOfItem<&Item::pickup_delay>},

      {"alive", kOfLiving<&Living::alive>},
      {"health", kOfLiving<&Living::health>},
      {"absorption", kOfLiving<&Living::absorption>},
      {"eyes", kOfLiving<&Living::eyes>},
      {"air", kOfLiving<&Living::air>},
      {"fire_ticks", kOfLiving<&Living::fire_ticks>},
      {"baby", kOfLiving<&Living::baby>},
      {"charged", kOfLiving<&Living::charged>},
      {"effects", kOfLiving<&Living::effects>},

      {"kind", kOfMob<&Mob::kind>},
      {"dormant", kOfMob<&Mob::dormant>},
      {"tier", kOfMob<&Mob::tier>},
      {"tamer", kOfMob<&Mob::tamer>},
      {"sitting", kOfMob<&Mob::sitting>},
      {"in_love", kOfMob<&Mob::in_love>},
      {"memories", kOfMob<&Mob::memories>},
      {"behaviours", kOfMob<&Mob::behaviours>},
      {"route", kOfMob<&Mob::route>},

      {"game_mode", kOfPlayer<&Player::game_mode>},
      {"flying", kOfPlayer<&Player::flying>},
      {"food", kOfPlayer<&Player::food>},
      {"saturation", kOfPlayer<&Player::saturation>},
      {"level", kOfPlayer<&Player::level>},
      {"experience", kOfPlayer<&Player::experience>},
      {"inventory", kOfPlayer<&Player::inventory>},
      {"selected_slot", kOfPlayer<&Player::selected_slot>},
      {"cursor", kOfPlayer<&Player::cursor>},
      {"advancements", kOfPlayer<&Player::advancements>},

      {"stack", kOfProjectile<&Projectile::stack>},
      {"source", kOfProjectile<&Projectile::source>},
      {"stuck", kOfProjectile<&Projectile::stuck>},
      {"experience", of<&Entity::as_orb, &Orb::value>},
      {"orbs", of<&Entity::as_orb, &Orb::count>},
      {"block", of<&Entity::as_loose_block, &LooseBlock::block>},
      {"fuse", of<&Entity::as_loose_block, &LooseBlock::fuse>},
  };
  return all;
}

Entity existing(const Simulation& simulation, Handle handle) {
  const std::optional<Entity> entity = simulation.find(handle);
  if (!entity)
    raise_error("StaleEntityError", "no entity has the handle " + std::to_string(number_of(handle)));
  return *entity;
}

[[noreturn]] void refuse_property(const Entity& entity, const std::string& name) {
  const std::string who = std::string(name_of(entity.type())) + " " + std::to_string(entity.id());
  throw nb::attribute_error((who + " has no " + name).c_str());
}

}  // namespace

nb::object read_property(const Simulation& simulation, Handle handle, const std::string& name) {
  const Entity entity = existing(simulation, handle);
  for (auto [getter, end] = getters().equal_range(name); getter != end; ++getter) {
    if (nb::object value = getter->second(entity); value.is_valid()) return value;
  }
  refuse_property(entity, name);
}

nb::object read_attribute(const Simulation& simulation, Handle handle, Attribute attribute) {
  const Entity entity = existing(simulation, handle);
  const std::optional<Living> living = entity.as_living();
  if (!living) refuse_property(entity, "attributes");
  return to_python(living->attribute(attribute));
}

nb::object handles_of(const std::vector<Entity>& entities) {
  std::vector<Handle> handles(entities.size());
  std::ranges::transform(entities, handles.begin(), &Entity::handle);
  return to_python(handles);
}

}  // namespace mobtick::python
