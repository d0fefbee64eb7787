#include "formats/attributes.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "core/names.h"
#include "data/entity_types.h"
#include "mobtick/limits.h"

namespace mobtick {
namespace {

/// Before 1.21.2 names have a prefix such as "generic.", and before 1.16 they are in camel case.
std::optional<Attribute> attribute_named(std::string_view id) {
  std::string name;
  for (const char letter : id.substr(id.rfind('.') + 1)) {
    if (letter >= 'A' && letter <= 'Z') name += '_';
    name += letter;
  }
  return kAttributeRegistry.find<Attribute>(plain_name(name));
}

/// A number before 1.21.
std::optional<Operation> operation_of(OptionalData modifier) {
  const OptionalData::Value stored = modifier.find("operation", "Operation");
  const std::string word = stored.is(nbt::Type::String) ? stored.text().value_or("")
                                                        : std::to_string(stored.integer().value_or(0));
  if (word == "add_value" || word == "0") return Operation::AddValue;
  if (word == "add_multiplied_base" || word == "1") return Operation::AddMultipliedBase;
  if (word == "add_multiplied_total" || word == "2") return Operation::AddMultipliedTotal;
  return std::nullopt;
}

/// Whether the engine works the modifier out from effects, equipment or state, and so would count it twice.
bool is_derived(std::string_view id) {
  constexpr std::array<std::string_view, 4> kPrefixes{"effect.", "enchantment.", "armor.", "base_attack_"};
  constexpr std::array<std::string_view, 3> kIds{"baby", "sprinting", "powder_snow"};
  // Before 1.21 they have names instead.
  constexpr std::array<std::string_view, 8> kNames{
      "baby speed boost", "sprinting speed boost", "powder snow slow", "weapon modifier",
      "tool modifier",    "armor modifier",        "armor toughness",  "armor knockback resistance"};
  return std::ranges::any_of(kPrefixes, [&](std::string_view prefix) { return id.starts_with(prefix); }) ||
         std::ranges::contains(kIds, id) || std::ranges::contains(kNames, id);
}

/// The old names need not be unique, and the ids must be.
std::string unique_id(std::string name, Attribute attribute, const std::vector<Modifier>& others) {
  constexpr std::size_t kRoomForNumber = 8;
  name.resize(std::min<std::size_t>(name.size(), limits::kModifierId - kRoomForNumber));
  const bool taken = std::ranges::any_of(
      others, [&](const Modifier& other) { return other.attribute == attribute && other.id == name; });
  return taken || name.empty() ? fmt::format("{}#{}", name, others.size()) : name;
}

void read_modifier(OptionalData stored, Attribute attribute, Spawn& spawn, Findings& findings) {
  const OptionalData::Value id = stored.find("id");  // Since 1.21.
  const std::string name = plain_name((id ? id : stored.find("name", "Name")).text().value_or(""));
  if (is_derived(name)) return;
  const std::optional<double> amount =
      stored.needed("amount", "Amount").number_within(-limits::kModifierAmount, limits::kModifierAmount);
  if (!amount) return;
  const std::optional<Operation> operation = operation_of(stored);
  if (!operation) {
    findings.count(Change::MalformedTag);
  } else if (spawn.modifiers.size() == limits::kModifiers) {
    findings.count(Change::SurplusModifier);
  } else {
    spawn.modifiers.push_back({attribute, unique_id(name, attribute, spawn.modifiers), *amount, *operation});
  }
}

bool is_usual(EntityType type, const BaseValue& base) {
  constexpr double kRounding = 1e-6;  // Many defaults have been through a float.
  const bool follows_size =
      is_one_of(type, "slime"_entity, "magma_cube"_entity) && base.attribute != "scale"_attribute;
  return !follows_size && std::abs(base.value - base_value(type, base.attribute)) <= kRounding;
}

double scale_attribute_of(const Spawn& spawn) {
  const auto base = std::ranges::find(spawn.attributes, "scale"_attribute, &BaseValue::attribute);
  double sum = base != spawn.attributes.end() ? base->value : 1;
  double base_factor = 1;
  double total_factor = 1;
  for (const Modifier& modifier : spawn.modifiers) {
    if (modifier.attribute != "scale"_attribute) continue;
    if (modifier.operation == Operation::AddValue) sum += modifier.amount;
    if (modifier.operation == Operation::AddMultipliedBase) base_factor += modifier.amount;
    if (modifier.operation == Operation::AddMultipliedTotal) total_factor *= 1 + modifier.amount;
  }
  const double scale = sum * base_factor * total_factor;
  const AttributeInfo& info = info_of("scale"_attribute);
  return std::isnan(scale) ? info.least : std::clamp(scale, info.least, info.most);
}

}  // namespace

void read_attributes(OptionalData data, Spawn& spawn, Findings& findings) {
  for (const nbt::Tag element : data.find("attributes", "Attributes").compounds().elements()) {
    const OptionalData stored(element, findings);
    const std::optional<std::string> id = stored.needed("id", "Name").text();
    if (!id) continue;
    const std::optional<Attribute> attribute = attribute_named(*id);
    if (!attribute) {
      findings.count(Change::UnknownAttribute);
      continue;
    }
    if (const auto base =
            stored.find("base", "Base").number_within(-limits::kModifierAmount, limits::kModifierAmount)) {
      std::erase_if(spawn.attributes, [&](const BaseValue& old) { return old.attribute == attribute; });
      if (!is_usual(spawn.type, {*attribute, *base})) spawn.attributes.push_back({*attribute, *base});
    }
    for (const nbt::Tag modifier : stored.find("modifiers", "Modifiers").compounds().elements()) {
      read_modifier({modifier, findings}, *attribute, spawn, findings);
    }
  }
}

void freeze(Spawn& spawn) {
  spawn.frozen = true;
  spawn.scale = std::min(static_cast<float>(spawn.scale * scale_attribute_of(spawn)), limits::kScale);
  const auto is_of_scale = [](const auto& part) { return part.attribute == "scale"_attribute; };
  std::erase_if(spawn.attributes, is_of_scale);
  std::erase_if(spawn.modifiers, is_of_scale);
}

}  // namespace mobtick
