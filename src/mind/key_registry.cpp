#include "mind/key_registry.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "core/fail.h"
#include "core/hash.h"
#include "core/names.h"

namespace mobtick {
namespace {

constexpr std::string_view kCoreNamespace = "minecraft:";
/// By the index of a MemoryValue.
constexpr std::array<std::string_view, 5> kTypeNouns{"true or false", "a whole number", "a number",
                                                     "a position", "an entity"};

bool is_well_formed(std::string_view id) {
  const auto is_word = [](std::string_view word) {
    return !word.empty() &&
           word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.-") == std::string::npos;
  };
  const std::size_t colon = id.find(':');
  return colon != std::string::npos && is_word(id.substr(0, colon)) && is_word(id.substr(colon + 1));
}

}  // namespace

void Memory::refuse_unknown_key() { fail("this memory key is not from the simulation's bestiary"); }

void AnyKey::require_type_of(const MemoryValue& value) const {
  if (value.index() == fallback.index()) return;
  fail("the memory key {} holds {}, not {}", quote(id), kTypeNouns[fallback.index()],
       kTypeNouns[value.index()]);
}

MemoryValue AnyKey::get(const Memory& memory) const {
  return std::visit([&]<class Value>(const Value&) { return MemoryValue(memory.get(as<Value>())); },
                    fallback);
}

void AnyKey::set(Memory memory, const std::optional<MemoryValue>& value) const {
  std::visit([&]<class Value>(
                 const Value& given) { value ? memory.set(as<Value>(), given) : memory.erase(as<Value>()); },
             value.value_or(fallback));
}

KeyRegistry::KeyRegistry() {
  const auto core = [&]<class Value>(std::string_view name, const MemoryKey<Value>& key,
                                     Value fallback = {}) {
    if (append(fmt::format("{}{}", kCoreNamespace, name), fallback).offset != key.offset) {
      throw std::logic_error("the core keys are not listed in their order");
    }
  };
  core("keep_afloat", keys::kKeepAfloat);
  core("move_casual", keys::kMoveCasual);
  core("move_direct", keys::kMoveDirect);
  core("move_speed", keys::kMoveSpeed, 1.0);
  core("move_target", keys::kMoveTarget);
  core("move_direction_end", keys::kMoveDirectionEnd);
  core("move_direction_start", keys::kMoveDirectionStart);
  core("move_quarry", keys::kMoveQuarry);
  core("look_target", keys::kLookTarget);
  core("attack_target", keys::kAttackTarget);
  core("next_attack", keys::kNextAttack);
  core("fuse", keys::kFuse);
  core("busy_until", keys::kBusyUntil);
  core("mate", keys::kMate);
  core("nearest_player", keys::kNearestPlayer);
  core("nearest_feeding_player", keys::kNearestFeedingPlayer);
  core("nearest_prey", keys::kNearestPrey);
  core("nearest_threat", keys::kNearestThreat);
  core("hurt_at", keys::kHurtAt);
  core("hurt_by", keys::kHurtBy);
  core("baby", keys::kBaby);
  core("in_love", keys::kInLove);
  core("sitting", keys::kSitting);
  core("tamer", keys::kTamer);
  core("parent", keys::kParent);
}

const AnyKey& KeyRegistry::add(const std::string& id, const MemoryValue& fallback, ComputedDefault computed) {
  constexpr std::size_t kMostKeys = MemoryLayout::kMostKeys;
  if (!is_well_formed(id))
    fail("the memory key {} is not of the form namespace:name, in lower case", quote(id));
  if (id.starts_with(kCoreNamespace)) fail("the memory key {} is in a reserved namespace", quote(id));
  if (std::ranges::contains(keys_, id, &AnyKey::id)) fail("the memory key {} already exists", quote(id));
  if (keys_.size() == kMostKeys) fail("there can be at most {} memory keys", kMostKeys);
  const std::size_t number = keys_.size();
  AnyKey& key = append(id, fallback);
  Hasher hasher;
  hasher.add(std::string_view(id), fallback.index(), key.offset);
  key.stamp = layout_.stamps[number] = hasher.value() | 1;  // Never the core keys' stamp.
  if (computed) layout_.computed[number] = std::make_shared<const ComputedDefault>(std::move(computed));
  return key;
}

AnyKey& KeyRegistry::append(const std::string& id, const MemoryValue& fallback) {
  keys_.push_back({id, fallback, std::uint64_t{1} << keys_.size(), layout_.blank.size()});
  std::visit([&](const auto& value) { layout_.blank.append_range(std::as_bytes(std::span(&value, 1))); },
             fallback);
  return keys_.back();
}

const AnyKey& KeyRegistry::find(std::string_view id) const {
  const std::string wanted = plain_name(id);
  std::vector<std::string_view> names;
  for (const AnyKey& key : keys_) {
    const std::string_view name =
        std::string_view(key.id).substr(key.id.starts_with(kCoreNamespace) ? kCoreNamespace.size() : 0);
    if (name == wanted) return key;
    names.push_back(name);
  }
  fail("unknown memory key {}{}", quote(id), suggestion(wanted, names));
}

const AnyKey& KeyRegistry::find_writable(std::string_view id) const {
  constexpr std::uint64_t kCopies =
      keys::kBaby.bit | keys::kInLove.bit | keys::kSitting.bit | keys::kTamer.bit | keys::kParent.bit;
  constexpr std::uint64_t kLeg = keys::kMoveDirectionStart.bit | keys::kMoveDirectionEnd.bit;
  const AnyKey& key = find(id);
  if ((key.bit & kCopies) != 0)
    fail("the memory key {} is a copy of a property, and cannot be set", quote(key.id));
  if ((key.bit & kLeg) != 0)
    fail("the memory key {} follows from the route; set move_target instead", quote(key.id));
  return key;
}

}  // namespace mobtick
