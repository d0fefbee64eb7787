#include "scenario/read_spawn.h"

#include "core/names.h"
#include "data/blocks.h"
#include "data/entity_types.h"
#include "entity/nature.h"
#include "scenario/read_living.h"
#include "text/read_stacks.h"
#include "text/words.h"

namespace mobtick {
namespace {

/// Keys that mean something only to some types.
struct KeyGroup {
  KeyList keys;
  std::string_view only_for;
  bool applies = false;
};

std::vector<KeyGroup> key_groups(EntityType type) {
  const Kind kind = nature_of(type).kind;
  const bool item = kind == Kind::Item;
  const bool player = kind == Kind::Player;
  const bool mob = kind == Kind::Mob;
  const bool living = player || mob;
  const bool projectile = kind == Kind::Projectile;
  const bool orb = kind == Kind::Orb;
  const bool arrow = is_one_of(type, "arrow"_entity, "spectral_arrow"_entity);
  const bool tnt = type == "tnt"_entity;
  const bool falling = type == "falling_block"_entity;
  return {
      {{"item", "potion"}, "items and projectiles", item || projectile},
      {{"count", "enchantments", "damage", "unbreakable", "pickup_delay"}, "items", item},
      {{"age"}, "items, orbs, arrows, falling blocks and mobs", item || orb || arrow || falling || mob},
      {{"health", "scale", "flying", "effects", "equipment", "attributes", "modifiers"},
       "living things",
       living},
      {{"fire_ticks"}, "living things and arrows", living || arrow},
      {{"ai", "baby", "usual_equipment", "parent", "tamer", "sitting"}, "mobs", mob},
      {{"charged"}, "creepers", type == "creeper"_entity},
      {{"inventory", "game_mode", "food", "saturation"}, "players", player},
      {{"experience"}, "players and orbs", player || orb},
      {{"presence"}, "what is not always a viewer", !player},
      {{"orbs"}, "orbs", orb},
      {{"source"}, "projectiles and TNT", projectile || tnt},
      {{"weapon", "critical", "collectable", "stuck"}, "arrows", arrow},
      {{"fuse"}, "TNT", tnt},
      {{"block"}, "falling blocks", falling},
  };
}

void read_body(const TomlTable& table, Spawn& spawn) {
  if (const TomlValue* pos = table.find("pos"))
    spawn.pos = table.find("path") != nullptr ? pos->pos_in_chunk() : pos->vec3();
  if (const TomlValue* presence = table.find("presence"))
    spawn.presence = static_cast<Presence>(presence->one_of({"passing", "lasting", "viewer"}));
  if (const TomlValue* velocity = table.find("velocity")) spawn.velocity = velocity->vec3();
  if (const TomlValue* yaw = table.find("yaw")) spawn.yaw = yaw->angle();
  if (const TomlValue* pitch = table.find("pitch")) spawn.pitch = pitch->angle();
  table.read("on_ground", spawn.on_ground);
  table.read("no_gravity", spawn.no_gravity);
  table.read("invulnerable", spawn.invulnerable);
  table.read("age", spawn.age, is_one_of(nature_of(spawn.type).kind, Kind::Item, Kind::Mob) ? kAgeless : 0,
             INT16_MAX);
  table.read("fire_ticks", spawn.fire_ticks, 0, limits::kDuration);
}

void read_item(const TomlTable& table, Spawn& spawn) {
  spawn.item = read_stack_in(table);
  table.read("pickup_delay", spawn.pickup_delay, 0, kNeverPickedUp);
}

void read_living(const TomlTable& table, Spawn& spawn) {
  table.read("ai", spawn.ai);
  spawn.baby = spawn.age < 0;
  table.read("baby", spawn.baby);
  if (spawn.age != 0 && spawn.baby != (spawn.age < 0))
    table.forbid({"age"}, "is negative for a baby, and positive for an adult");
  table.read("usual_equipment", spawn.usual_equipment);
  table.read("sitting", spawn.sitting);
  table.read("flying", spawn.flying);
  table.read("charged", spawn.charged);
  if (const TomlValue* health = table.find("health")) spawn.health = health->amount(0, limits::kHealth);
  if (const TomlValue* scale = table.find("scale")) spawn.scale = scale->amount(1.0 / 16, limits::kScale);
  if (const TomlValue* effects = table.find("effects")) spawn.effects = read_effects(*effects);
  if (const TomlValue* equipment = table.find("equipment")) spawn.equipment = read_equipment(*equipment);
  if (const TomlValue* values = table.find("attributes")) spawn.attributes = read_base_values(*values);
  if (const TomlValue* modifiers = table.find("modifiers")) spawn.modifiers = read_modifiers(*modifiers);
}

void read_player(const TomlTable& table, Spawn& spawn) {
  constexpr int kFull = 20;
  if (const TomlValue* inventory = table.find("inventory")) {
    const bool holds = !spawn.equipment[index_of(EquipmentSlot::MainHand)].empty();
    spawn.contents = read_slots(*inventory, holds ? 1 : 0);
  }
  if (const TomlValue* mode = table.find("game_mode")) {
    spawn.game_mode = static_cast<GameMode>(mode->one_of(kGameModeWords));
  }
  table.read("food", spawn.food, 0, kFull);
  if (const TomlValue* saturation = table.find("saturation"))
    spawn.saturation = saturation->amount(0, spawn.food);
  table.read("experience", spawn.experience, 0, limits::kExperience);
}

void read_projectile(const TomlTable& table, Spawn& spawn) {
  const bool tipped = spawn.type == "arrow"_entity && table.find("potion") != nullptr;
  spawn.item = read_stack_in(table, tipped ? "tipped_arrow"_item : parse_item(name_of(spawn.type)));
  if (const TomlValue* weapon = table.find("weapon")) spawn.weapon = read_stack(*weapon);
  table.read("critical", spawn.critical);
  table.read("collectable", spawn.collectable);
  table.read("stuck", spawn.stuck);
}

void read_orb(const TomlTable& table, Spawn& spawn) {
  table.read("experience", spawn.experience, 1, limits::kExperience);
  table.read("orbs", spawn.orbs, 1, limits::kExperience);
}

void read_loose_block(const TomlTable& table, Spawn& spawn) {
  table.read("fuse", spawn.fuse, 0, limits::kDuration);
  if (const TomlValue* block = table.find("block")) {
    spawn.block = block->parsed(parse_block);
    if (is_air(spawn.block)) block->location.fail("a falling block cannot be air");
  }
}

void read_by_kind(const TomlTable& table, Spawn& spawn) {
  const Kind kind = nature_of(spawn.type).kind;
  if (kind == Kind::Item) read_item(table, spawn);
  if (kind == Kind::Mob || kind == Kind::Player) read_living(table, spawn);
  if (kind == Kind::Player) read_player(table, spawn);
  if (kind == Kind::Projectile) read_projectile(table, spawn);
  if (kind == Kind::Orb) read_orb(table, spawn);
  if (kind == Kind::LooseBlock) read_loose_block(table, spawn);
}

}  // namespace

KeyList spawn_keys() {
  KeyList keys{"type",     "name", "number", "pos",       "area",       "path",
               "velocity", "yaw",  "pitch",  "on_ground", "no_gravity", "invulnerable"};
  for (const KeyGroup& group : key_groups(EntityType{})) keys = joined(std::move(keys), group.keys);
  return keys;
}

Action::What read_spawn(const TomlTable& table, const Bestiary& bestiary) {
  SpawnAction action{.source = table.text_of(table.find("parent") != nullptr ? "parent" : "source"),
                     .tamer = table.text_of("tamer"),
                     .chunk = table.path_of("path")};
  Spawn& spawn = action.spawn;
  const TomlValue& type = table.require("type");
  spawn.type = type.parsed([&](const std::string& name) { return bestiary.type_of(name); });
  if (plain_name(type.text()) != name_of(spawn.type)) spawn.kind = plain_name(type.text());
  for (const KeyGroup& group : key_groups(spawn.type)) {
    if (!group.applies) table.forbid_for(group.keys, group.only_for, name_of(spawn.type));
  }

  if (const TomlValue* name = table.find("name")) {
    action.name = name->text();
    if (action.name.empty()) name->location.fail("'name' cannot be empty");
  }
  table.read("number", action.number, 1, static_cast<int>(limits::kEntities));
  if (!table.has_rather("pos", "area")) {
    table.forbid({"path"},
                 "goes with 'pos', not with 'area'; in a fractal, [world] path says where areas are");
    action.area = table.require("area").area();
    action.random_yaw = nature_of(spawn.type).kind == Kind::Mob && table.find("yaw") == nullptr;
  }
  read_body(table, spawn);
  read_by_kind(table, spawn);
  validate(spawn);
  return action;
}

}  // namespace mobtick
