#include "built_in_kinds.h"
#include "core/fail.h"
#include "core/names.h"
#include "mind/parts.h"
#include "mind/read_kinds.h"
#include "text/parse_toml.h"

namespace mobtick {
namespace {

void define_in(BestiaryData& data, std::string_view toml, const std::string& file) {
  const TomlValue document = parse_toml(toml, file);
  const TomlTable top(document, "the definitions", {"key", "kind"});
  read_definitions(top.find("key"), top.find("kind"), data);
}

std::shared_ptr<const BestiaryData> built_in_bestiary() {
  static const std::shared_ptr<const BestiaryData> built_in = [] {
    auto data = std::make_shared<BestiaryData>();
    add_sensors(*data);
    add_roaming(*data);
    add_fighting(*data);
    add_herding(*data);
    for (const auto& [file, text] : kBuiltInKinds) define_in(*data, text, std::string(file));
    data->users_kinds.clear();
    return data;
  }();
  return built_in;
}

template <class Recipes, class Make>
void add_recipe(Recipes& recipes, const std::string& name, Make make) {
  if (name.empty() || name != plain_name(name))
    fail("the name {} is not plain and in lower case", quote(name));
  if (!make) fail("{} needs a function that makes it", quote(name));
  if (!recipes.emplace(name, typename Recipes::mapped_type{std::move(make)}).second)
    fail("the name {} is taken", quote(name));
}

}  // namespace

const std::shared_ptr<const MobKind>& BestiaryData::find_kind(std::string_view name) const {
  const std::string plain = plain_name(name);
  if (const auto found = kinds.find(plain); found != kinds.end()) return found->second;
  std::vector<std::string_view> names;
  names.reserve(kinds.size());
  for (const auto& [known, kind] : kinds) names.push_back(known);
  fail("unknown kind {}{}", quote(name), suggestion(plain, names));
}

const MobKind* BestiaryData::kind_of(EntityType type) const {
  if (const auto own = kinds.find(name_of(type)); own != kinds.end()) return own->second.get();
  const Nature& nature = nature_of(type);
  if (nature.gait.anchored || is_one_of(type, "armor_stand"_entity, "mannequin"_entity)) return nullptr;
  const bool swims = nature.aquatic && type != "turtle"_entity;
  return find_kind(nature.flyer ? "flyer" : swims ? "swimmer" : "walker").get();
}

Bestiary::Bestiary() : data_(built_in_bestiary()) {}

BestiaryData& Bestiary::data_to_change() {
  auto own = std::make_shared<BestiaryData>(*data_);
  data_ = own;
  return *own;
}

template <class Value>
MemoryKey<Value> Bestiary::add_key(const std::string& id, const Value& fallback) {
  return data_to_change().keys.add(id, fallback).template as<Value>();
}

template <class Value>
MemoryKey<Value> Bestiary::add_computed_key(const std::string& id,
                                            std::function<Value(const Simulation&, Handle)> fallback) {
  if (!fallback) fail("the memory key {} needs a function for its default", quote(id));
  return data_to_change().keys.add(id, Value{}, std::move(fallback)).template as<Value>();
}

template <class Value>
MemoryKey<Value> Bestiary::key(std::string_view id) const {
  return data_->keys.find(id).as<Value>();
}

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be put in brackets.
#define MOBTICK_KEYS_OF(Value)                                                                           \
  template MemoryKey<Value> Bestiary::add_key(const std::string&, const Value&);                         \
  template MemoryKey<Value> Bestiary::add_computed_key(const std::string&,                               \
                                                       std::function<Value(const Simulation&, Handle)>); \
  template MemoryKey<Value> Bestiary::key(std::string_view) const
// NOLINTEND(bugprone-macro-parentheses)
MOBTICK_KEYS_OF(bool);
MOBTICK_KEYS_OF(std::int64_t);
MOBTICK_KEYS_OF(double);
MOBTICK_KEYS_OF(Vec3);
MOBTICK_KEYS_OF(Handle);
#undef MOBTICK_KEYS_OF

void Bestiary::add_sensor(const std::string& name, std::function<std::unique_ptr<Sensor>(Settings&)> make) {
  add_recipe(data_to_change().sensors, name, std::move(make));
}

void Bestiary::add_behaviour(const std::string& name,
                             std::function<std::unique_ptr<Behaviour>(Settings&)> make) {
  add_recipe(data_to_change().behaviours, name, std::move(make));
}

void Bestiary::define(std::string_view toml, const std::string& file) {
  Bestiary changed = *this;
  define_in(changed.data_to_change(), toml, file);
  *this = changed;
}

EntityType Bestiary::type_of(std::string_view kind) const {
  const std::string name = plain_name(kind);
  const auto found = data_->kinds.find(name);
  if (found != data_->kinds.end()) {
    if (!found->second->type) fail("the kind {} has no type, and is only for others to extend", quote(name));
    return *found->second->type;
  }
  if (const auto type = kEntityTypeRegistry.find<EntityType>(name)) return *type;
  std::vector<std::string_view> names(kEntityTypeNames.begin(), kEntityTypeNames.end());
  names.insert(names.end(), data_->users_kinds.begin(), data_->users_kinds.end());
  fail("unknown entity type {}{}", quote(kind), suggestion(name, names));
}

}  // namespace mobtick
