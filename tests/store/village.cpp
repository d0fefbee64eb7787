#include "village.h"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

namespace mobtick::test {
namespace {

class VillageBuilder {
 public:
  VillageBuilder(Simulation& sim, int height) : sim_(sim), lift_{0, height, 0} {}

  void build() {
    fill("stone", {-16, 63, -16}, {31, 63, 31});
    add_machines();
    add_player();
    add_mobs();
    add_things();
    run(sim_, 12);
  }

 private:
  void fill(std::string_view name, const BlockPos& from, const BlockPos& to) {
    sim_.apply(blocks(name, from + lift_, to + lift_));
  }
  void place(std::string_view name, const BlockPos& pos) { fill(name, pos, pos); }
  Handle add(Spawn spawn) {
    spawn.pos += lift_.corner();
    return sim_.spawn(spawn);
  }

  void add_machines() {
    place("chest", kVillageChest);
    sim_.apply(SetContents{kVillageChest + lift_, {{0, stack("diamond", 5)}, {26, old_sword()}}});
    place("barrel", kVillageHopper.below());
    place("hopper", kVillageHopper);
    sim_.apply(SetContents{kVillageHopper + lift_, {{0, stack("coal", 20)}}});
    place("water", kVillageSpring);
    place("oak_trapdoor", {-8, 64, 8});
    sim_.apply(Power{BlockPos{-8, 64, 8} + lift_});
  }

  void add_player() {
    Spawn spawn = entity("player", {0.5, 64, 0.5});
    spawn.uuid = kAlex;
    spawn.health = 13;
    spawn.food = 15;
    spawn.experience = 30;
    spawn.contents = {{0, stack("ender_pearl", 7)}, {1, stack("diamond", 2)}, {35, old_sword()}};
    spawn.equipment[static_cast<int>(EquipmentSlot::Head)] = stack("iron_helmet");
    const Handle alex = add(spawn);
    place("ender_chest", {0, 64, 2});
    sim_.apply(UseBlock{alex, BlockPos{0, 64, 2} + lift_});
    sim_.apply(Click{alex, ClickMode::Swap, 4, 0});
    sim_.apply(CloseScreen{alex});
    sim_.apply(SelectSlot{alex, 1});
  }

  void add_mobs() {
    Spawn wolf = entity("wolf", {-3.5, 64, 0.5});
    wolf.uuid = kRex;
    wolf.owner = kAlex;
    wolf.sitting = true;
    add(wolf);

    Spawn guard = entity("husk", {-12.5, 64, -12.5});
    guard.uuid = kGuard;
    guard.ai = false;
    guard.yaw = 33;
    guard.health = 17;
    guard.effects = {{parse_effect("speed"), 1, 900}, {parse_effect("speed"), 3, 40}};
    guard.equipment[static_cast<int>(EquipmentSlot::MainHand)] = old_sword();
    guard.attributes = {{parse_attribute("max_health"), 50}};
    guard.modifiers = {{parse_attribute("armor"), "test:hide", 3}};
    add(guard);

    Spawn calf = entity("cow", {12.5, 64, -8.5});
    calf.baby = true;
    calf.fire_ticks = 60;
    add(calf);

    Spawn creeper = entity("creeper", {28.5, 64, -12.5});
    creeper.charged = true;
    sim_.apply(SetDormant{add(creeper)});
  }

  void add_things() {
    Spawn gold = item("gold_ingot", 9, {5.5, 70, -5.5}, {0.1, 0.2, 0});
    gold.age = 100;
    gold.pickup_delay = 500;
    add(gold);

    Spawn arrow = entity("arrow", {-10.5, 66, 20.5}, {0.1, 1.5, 0});
    arrow.critical = true;
    add(arrow);
    add(entity("arrow", {-10.5, 65, 25.5}, {0, -1, 0}));

    Spawn orb = entity("experience_orb", {20.5, 64, 5.5});
    orb.experience = 7;
    orb.orbs = 3;
    add(orb);

    Spawn tnt = entity("tnt", {-14.5, 64, 14.5});
    tnt.fuse = 5000;
    add(tnt);

    Spawn anvil = entity("falling_block", {16.5, 76, 0.5});
    anvil.block = parse_block("anvil[facing=east]");
    add(anvil);

    Spawn cart = entity("chest_minecart", {4.5, 64, 14.5});
    cart.contents = {{2, stack("rail", 16)}};
    add(cart);
  }

  Simulation& sim_;
  BlockPos lift_;
};

std::string text_of(const Vec3& vector) {
  // Adding zero turns -0 into 0.
  return fmt::format("({}, {}, {})", vector.x + 0, vector.y + 0, vector.z + 0);
}

std::string text_of(const ItemStack& held) {
  if (held.empty()) return "-";
  std::string text = fmt::format("{} {} {} {} {} {}", held.count, name_of(held.type), held.damage,
                                 held.components, held.potion ? name_of(*held.potion) : "", held.unbreakable);
  for (const auto& [type, level] : held.enchantments) text += fmt::format(" {} {}", name_of(type), level);
  return text;
}

std::string text_of(const StoredStack& stored) {
  return fmt::format("{}: {}", stored.slot, text_of(stored.stack));
}
std::string text_of(const Effect& effect) {
  return fmt::format("{} {} {}", name_of(effect.type), effect.level, effect.duration);
}
std::string text_of(const std::string& text) { return text; }

template <class List>
std::string list_of(const List& list) {
  std::string text = "[";
  for (const auto& each : list) text += text_of(each) + ",";
  return text + "]";
}

std::string uuid_of(const Simulation& sim, Handle handle) {
  const std::optional<Entity> found = sim.find(handle);
  return found ? to_string(found->uuid()) : "nobody";
}

std::string living_properties(const Living& living) {
  std::string text = fmt::format(
      " health {} {} air {} fire {} frozen {} baby {} charged {} scale {} effects {}", living.health(),
      living.absorption(), living.air(), living.fire_ticks(), living.frozen_ticks(), living.baby(),
      living.charged(), living.scale(), list_of(living.effects()));
  for (const char* name : {"max_health", "armor", "movement_speed", "attack_damage"})
    text += fmt::format(" {} {}", name, living.attribute(parse_attribute(name)));
  return text;
}

std::string mob_properties(const Simulation& sim, const Mob& mob) {
  return fmt::format(" kind {} ai {} dormant {} tamer {} sitting {} love {} parent {}", mob.kind(),
                     mob.has_ai(), mob.dormant(), mob.tamer() ? to_string(*mob.tamer()) : "none",
                     mob.sitting(), mob.in_love(), uuid_of(sim, mob.parent()));
}

std::string player_properties(const Player& player) {
  return fmt::format(" mode {} food {} {} {} level {} {} slot {} inventory {} ender {} done {}",
                     static_cast<int>(player.game_mode()), player.food(), player.saturation(),
                     player.exhaustion(), player.level(), player.experience(), player.selected_slot(),
                     list_of(player.inventory()), list_of(player.ender_chest()),
                     list_of(player.advancements()));
}

std::string properties_of(const Simulation& sim, const Entity& each) {
  std::string text = fmt::format(
      "{} {} in {} at {} moving {} facing {} {} ground {} width {} presence {} holds {} {} {}",
      name_of(each.type()), to_string(each.uuid()), to_string(each.path()), text_of(each.pos_in_chunk()),
      text_of(each.velocity()), each.yaw() + 0, each.pitch() + 0, each.on_ground(),
      static_cast<float>(each.box().max.x - each.box().min.x), static_cast<int>(each.presence()),
      list_of(each.contents()), text_of(each.shown_item()), list_of(each.equipment()));
  if (const auto item = each.as_item())
    text += fmt::format(" {} age {} delay {}", text_of(item->stack()), item->age(), item->pickup_delay());
  if (const auto living = each.as_living()) text += living_properties(*living);
  if (const auto mob = each.as_mob()) text += mob_properties(sim, *mob);
  if (const auto player = each.as_player()) text += player_properties(*player);
  if (const auto shot = each.as_projectile()) {
    text += fmt::format(" {} stuck {} critical {} from {}", text_of(shot->stack()), shot->stuck(),
                        shot->critical(), uuid_of(sim, shot->source()));
  }
  if (const auto orb = each.as_orb()) text += fmt::format(" {} of {}", orb->count(), orb->value());
  if (const auto loose = each.as_loose_block())
    text += fmt::format(" {} fuse {}", to_string(loose->block()), loose->fuse().value_or(-1));
  return text;
}

}  // namespace

ItemStack stack(std::string_view item, int count) { return {parse_item(item), count}; }

ItemStack old_sword() {
  return {.type = parse_item("iron_sword"),
          .count = 1,
          .enchantments = {{parse_enchantment("sharpness"), 3}},
          .damage = 41};
}

void build_village(Simulation& sim, int height) { VillageBuilder(sim, height).build(); }

Entity entity_with(const Simulation& sim, const Uuid& uuid) {
  for (const Simulation* space : sim.spaces()) {
    for (const Entity& each : space->entities()) {
      if (each.uuid() == uuid) return each;
    }
  }
  throw std::runtime_error("no entity is " + to_string(uuid));
}

std::vector<std::string> properties_of(const Simulation& sim) {
  std::vector<std::string> lines;
  for (const Entity& each : sim.entities()) {
    if (!each.as_mob() || each.as_mob()->alive()) lines.push_back(properties_of(sim, each));
  }
  return lines;
}

}  // namespace mobtick::test
