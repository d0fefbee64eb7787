#include "mind/read_parts.h"

#include <deque>

#include "core/names.h"
#include "mind/parts.h"

namespace mobtick {

/// The table of one sensor or behaviour, with the keys that have been asked for so far.
struct PartTable {
  const TomlValue& value;
  const BestiaryData& data;
  std::deque<std::string> asked;
  std::vector<EntityType> types_given;

  const TomlValue* find(std::string_view name) {
    asked.emplace_back(name);
    const std::span<const TomlValue> members = value.members();
    const auto found = std::ranges::find(members, name, &TomlValue::key);
    return found == members.end() ? nullptr : &*found;
  }
  const TomlValue& require(std::string_view name) {
    const TomlValue* found = find(name);
    if (found == nullptr) value.location.fail("this table needs '{}'", name);
    return *found;
  }
  const AnyKey& key(const TomlValue& id) const {
    return *id.parsed([&](const std::string& text) { return &data.keys.find(text); });
  }
  void refuse_other_keys(std::string_view title) const {
    TomlTable(value, title, {asked.begin(), asked.end()}).location();
  }
};

double Settings::number(std::string_view name, double fallback, double least, double most) {
  const TomlValue* given = table_.find(name);
  if (given != nullptr) given->amount(least, most);
  return given != nullptr ? given->number() : fallback;
}

int Settings::whole(std::string_view name, int fallback, int least, int most) {
  const TomlValue* given = table_.find(name);
  return given != nullptr ? given->integer(least, most) : fallback;
}

bool Settings::flag(std::string_view name, bool fallback) {
  const TomlValue* given = table_.find(name);
  return given != nullptr ? given->boolean() : fallback;
}

std::vector<EntityType> Settings::entity_types(std::string_view name) {
  std::vector<EntityType> types;
  for (const TomlValue& entry : table_.require(name).list()) {
    entry.parsed([&](const std::string& text) { return add_named(types, text, kEntityTypeRegistry); });
  }
  table_.types_given.insert(table_.types_given.end(), types.begin(), types.end());
  return types;
}

template <class Value>
MemoryKey<Value> Settings::key(std::string_view name, std::optional<MemoryKey<Value>> fallback) {
  const TomlValue* given = fallback ? table_.find(name) : &table_.require(name);
  return given != nullptr ? given->location.blame([&] { return table_.key(*given).as<Value>(); }) : *fallback;
}

template MemoryKey<bool> Settings::key(std::string_view, std::optional<MemoryKey<bool>>);
template MemoryKey<std::int64_t> Settings::key(std::string_view, std::optional<MemoryKey<std::int64_t>>);
template MemoryKey<double> Settings::key(std::string_view, std::optional<MemoryKey<double>>);
template MemoryKey<Vec3> Settings::key(std::string_view, std::optional<MemoryKey<Vec3>>);
template MemoryKey<Handle> Settings::key(std::string_view, std::optional<MemoryKey<Handle>>);

namespace {

constexpr int kLongestPeriod = 1'000'000;

std::uint64_t read_key_mask(PartTable& table, std::string_view name, std::uint64_t fallback) {
  const TomlValue* list = table.find(name);
  if (list == nullptr) return fallback;
  std::uint64_t mask = 0;
  for (const TomlValue& id : list->list()) mask |= table.key(id).bit;
  return mask;
}

template <class Recipes>
const Recipes::mapped_type& read_timing_of(PartTable& table, const Recipes& recipes, Timing& timing) {
  std::vector<std::string_view> names;
  names.reserve(recipes.size());
  for (const auto& [name, recipe] : recipes) names.push_back(name);
  const std::string_view use = names[table.require("use").one_of(names)];
  const auto& recipe = recipes.find(use)->second;
  const TomlValue* name = table.find("name");
  timing.name = name != nullptr ? name->text() : use;
  timing.period = Settings(table).whole("period", static_cast<int>(recipe.period), 1, kLongestPeriod);
  timing.when = read_key_mask(table, "when", recipe.when);
  timing.unless = read_key_mask(table, "unless", 0);
  if ((timing.when & timing.unless) != 0) table.value.location.fail("a key is in both 'when' and 'unless'");
  return recipe;
}

template <class Part>
std::shared_ptr<const Part> make_from(PartTable& table, const PartRecipe<Part>& recipe) {
  Settings settings(table);
  std::shared_ptr<const Part> part = table.value.location.blame([&] { return recipe.make(settings); });
  if (!part) table.value.location.fail("the function that should make this part returned nothing");
  return part;
}

ScheduledSensor read_sensor(PartTable& table) {
  ScheduledSensor scheduled;
  scheduled.sensor = make_from(table, read_timing_of(table, table.data.sensors, scheduled));
  scheduled.looks_for = table.types_given;
  table.refuse_other_keys("this sensor");
  return scheduled;
}

RankedBehaviour read_behaviour(PartTable& table) {
  constexpr int kHighest = 1000;
  RankedBehaviour ranked;
  const PartRecipe<Behaviour>& recipe = read_timing_of(table, table.data.behaviours, ranked);
  ranked.behaviour = make_from(table, recipe);
  Settings settings(table);
  ranked.one_in = settings.whole("one_in", 1, 1, kLongestPeriod);
  ranked.every_tier = settings.flag("every_tier", recipe.every_tier);
  if (settings.flag("core")) {
    ranked.priority = kHighest + 1;
    table.refuse_other_keys("this core behaviour");
    return ranked;
  }
  ranked.priority = settings.whole("priority", 0, -kHighest, kHighest);
  ranked.weight = settings.whole("weight", 0, 1, kLongestPeriod);
  ranked.claims = ranked.behaviour->claims();
  if (const TomlValue* claims = table.find("claims")) {
    ranked.claims = 0;
    for (const TomlValue& claim : claims->list())
      ranked.claims |= 1U << claim.one_of({"move", "look", "jump", "target"});
  }
  table.refuse_other_keys("this behaviour");
  return ranked;
}

template <class Part>
void read_list_over(const TomlValue* list, const BestiaryData& data, Part (*read)(PartTable&),
                    std::vector<Part>& parts) {
  std::vector<std::string> own;
  for (const TomlValue& value : list != nullptr ? list->list() : std::span<const TomlValue>()) {
    PartTable table{value, data};
    Part part = read(table);
    if (std::ranges::contains(own, part.name))
      value.location.fail("{} is listed twice; give one another 'name'", quote(part.name));
    own.push_back(part.name);
    std::erase_if(parts, [&](const Part& old) { return old.name == part.name; });
    parts.push_back(std::move(part));
    if (parts.size() > Brain::kMostParts)
      value.location.fail("a kind can have at most {} of these", Brain::kMostParts);
  }
}

std::vector<Controller> read_controllers(const TomlValue& list) {
  std::vector<std::string_view> names;
  std::ranges::transform(all_controllers(), std::back_inserter(names), &Controller::name);
  std::vector<Controller> controllers;
  for (const TomlValue& name : list.list()) {
    const Controller& controller = all_controllers()[name.one_of(names)];
    if (std::ranges::contains(controllers, controller.name, &Controller::name))
      name.location.fail("'{}' is listed twice", controller.name);
    controllers.push_back(controller);
  }
  return controllers;
}

std::vector<std::string_view> names_of_parts(const Brain& brain) {
  std::vector<std::string_view> names;
  for (const Timing& part : brain.sensors()) names.emplace_back(part.name);
  for (const Timing& part : brain.behaviours()) names.emplace_back(part.name);
  return names;
}

}  // namespace

Brain read_brain(const TomlTable& kind, const Brain& inherited, const BestiaryData& data) {
  std::vector<ScheduledSensor> sensors = inherited.sensors();
  std::vector<RankedBehaviour> behaviours = inherited.behaviours();
  const TomlValue* without = kind.find("without");
  for (const TomlValue& name : without != nullptr ? without->list() : std::span<const TomlValue>()) {
    const auto is_named = [&](const Timing& part) { return part.name == name.text(); };
    if (std::erase_if(sensors, is_named) + std::erase_if(behaviours, is_named) == 0) {
      name.location.fail("this kind inherits no sensor or behaviour named {}{}", quote(name.text()),
                         suggestion(name.text(), names_of_parts(inherited)));
    }
  }
  read_list_over(kind.find("sensors"), data, read_sensor, sensors);
  read_list_over(kind.find("behaviours"), data, read_behaviour, behaviours);
  const TomlValue* controllers = kind.find("controllers");
  return {std::move(sensors), std::move(behaviours),
          controllers != nullptr ? read_controllers(*controllers) : inherited.controllers()};
}

}  // namespace mobtick
