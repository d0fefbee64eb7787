#include "mind/read_kinds.h"

#include "core/names.h"
#include "data/tags.h"
#include "entity/nature.h"
#include "mind/read_parts.h"
#include "text/read_stacks.h"

namespace mobtick {
namespace {

void read_key(const TomlValue& value, BestiaryData& data) {
  const TomlTable table(value, "[[key]]", {"id", "type", "default"});
  const std::array<MemoryValue, 5> blanks{false, std::int64_t{0}, 0.0, Vec3{}, Handle{}};
  MemoryValue fallback =
      blanks[table.require("type").one_of({"flag", "whole", "number", "position", "entity"})];
  if (const TomlValue* given = table.find("default")) fallback = read_memory_value(*given, fallback);
  table.require("id").parsed([&](const std::string& id) { return data.keys.add(id, fallback).bit; });
}

/// Items by name, or by a tag that starts with #.
std::vector<ItemType> read_items(const TomlValue& list) {
  std::vector<ItemType> items;
  for (const TomlValue& entry : list.list()) {
    entry.parsed([&](const std::string& name) { return add_named<ItemType>(items, name, kItemRegistry); });
  }
  return items;
}

void read_values_over(const TomlValue& table, std::vector<BaseValue>& values) {
  for (const BaseValue& base : read_base_values(table)) {
    table.location.blame([&] { validate(SetAttribute{.base = base}); });
    values.push_back(base);  // A later one replaces an earlier.
  }
}

void read_kind_body(const TomlTable& table, MobKind& kind) {
  if (const auto own = kEntityTypeRegistry.find<EntityType>(kind.name)) {
    table.forbid({"type"}, "cannot be given for a kind that is named after a type");
    kind.type = own;
  }
  if (const TomlValue* type = table.find("type")) kind.type = type->parsed(parse_entity_type);
  if (kind.type && (nature_of(*kind.type).kind != Kind::Mob || nature_of(*kind.type).gait.anchored)) {
    table.location().fail("the type {} cannot have a mind", name_of(*kind.type));
  }
  if (const TomlValue* habitat = table.find("habitat")) {
    kind.habitat = static_cast<Habitat>(habitat->one_of({"ground", "water", "air", "hover"}));
  }
  table.read("opens_doors", kind.opens_doors);
  if (const TomlValue* scale = table.find("scale")) kind.scale = scale->amount(1.0 / 16, 16);
  if (const TomlValue* height = table.find("hover_height")) kind.hover_height = height->amount(0, 32);
  if (const TomlValue* values = table.find("attributes")) read_values_over(*values, kind.attributes);
  if (const TomlValue* equipment = table.find("equipment")) kind.equipment = read_equipment(*equipment);
}

void read_kind_life(const TomlTable& table, const BestiaryData& data, MobKind& kind) {
  if (const TomlValue* food = table.find("food")) kind.food = read_items(*food);
  if (const TomlValue* treats = table.find("tamed_by")) kind.tamed_by = read_items(*treats);
  if (const TomlValue* values = table.find("tame_attributes"))
    read_values_over(*values, kind.tame_attributes);
  if (const TomlValue* value = table.find("children")) {
    const TomlTable children(*value, "'children'", {"kind", "number"});
    kind.child =
        children.require("kind").parsed([&](const std::string& name) { return data.find_kind(name); });
    kind.children = children.require("number").integer(0, 64);
    if (!kind.child->type || kind.child->children > 0)
      value->location.fail("a child needs a type, and can have no children");
  }
  if (const TomlValue* value = table.find("spawns")) {
    const TomlTable spawns(*value, "'spawns'", {"group", "weight", "pack"});
    kind.spawn_group = static_cast<SpawnGroup>(
        spawns.require("group").one_of({"none", "monster", "animal", "water", "cave"}));
    if (!kind.type) value->location.fail("a kind that spawns needs a type");
    spawns.read("weight", kind.spawn_weight, 1, 10'000);
    spawns.read("pack", kind.spawn_pack, 1, 16);
  }
}

void read_kind(const TomlValue& value, BestiaryData& data) {
  const TomlTable table(value, "[[kind]]",
                        {"name", "extends", "type", "habitat", "opens_doors", "scale", "hover_height",
                         "attributes", "equipment", "food", "tamed_by", "tame_attributes", "children",
                         "spawns", "without", "sensors", "behaviours", "controllers"});
  MobKind kind;
  if (const TomlValue* base = table.find("extends")) {
    kind = *base->parsed([&](const std::string& name) { return data.find_kind(name); });
    kind.spawn_group = SpawnGroup::None;
  }
  const TomlValue& name = table.require("name");
  kind.name = plain_name(name.text());
  if (kind.name.empty() ||
      kind.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
    name.location.fail("a kind's name takes only letters, digits and underscores, not {}",
                       quote(name.text()));
  }
  if (std::ranges::contains(data.users_kinds, kind.name))
    name.location.fail("the kind {} is defined twice", quote(kind.name));
  read_kind_body(table, kind);
  read_kind_life(table, data, kind);
  kind.brain = table.location().blame([&] { return read_brain(table, kind.brain, data); });
  data.users_kinds.push_back(kind.name);
  data.kinds[data.users_kinds.back()] = std::make_shared<const MobKind>(std::move(kind));
}

}  // namespace

MemoryValue read_memory_value(const TomlValue& value, const MemoryValue& sample) {
  if (std::holds_alternative<bool>(sample)) return value.boolean();
  if (std::holds_alternative<std::int64_t>(sample))
    return value.whole(-limits::kMemoryWhole, limits::kMemoryWhole);
  if (std::holds_alternative<double>(sample)) return value.number();
  if (std::holds_alternative<Vec3>(sample)) return value.vec3();
  value.location.fail("a key that holds an entity has no default");
}

void read_definitions(const TomlValue* keys, const TomlValue* kinds, BestiaryData& data) {
  for (const TomlValue& key : keys != nullptr ? keys->tables() : std::span<const TomlValue>())
    read_key(key, data);
  for (const TomlValue& kind : kinds != nullptr ? kinds->tables() : std::span<const TomlValue>())
    read_kind(kind, data);
}

}  // namespace mobtick
