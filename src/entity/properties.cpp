#include "entity/properties.h"

#include <algorithm>

#include "data/stacks.h"

namespace mobtick {
namespace {

void add_belongings(Hasher& hasher, const Belongings& owned) {
  for (const Effect& effect : owned.effects) hasher.add(effect.type, effect.level, effect.duration);
  for (const BaseValue& base : owned.base_values) hasher.add(base.attribute, base.value);
  for (const Modifier& modifier : owned.modifiers) {
    hasher.add(modifier.attribute, std::string_view(modifier.id), modifier.amount, modifier.operation);
  }
  for (const ItemStack& worn : owned.equipment) add_stack(hasher, worn);
  if (owned.inventory) {
    hasher.add(owned.inventory->selected);
    for (const ItemStack& carried : owned.inventory->slots) add_stack(hasher, carried);
  }
  if (owned.use) hasher.add(owned.use->hand, owned.use->item, owned.use->since);
  for (const Cooldown& cooldown : owned.cooldowns) hasher.add(cooldown.item, cooldown.until);
  add_stack(hasher, owned.shown_item);
  const Kinship& kin = owned.kin;
  if (kin.tamer) hasher.add(kin.tamer->high, kin.tamer->low);
  hasher.add(kin.parent.slot, kin.parent.generation, kin.grows_up_at, kin.love_until, kin.breeds_from,
             kin.sitting);
  for (const StoredStack& stored : owned.contents) {
    hasher.add(stored.slot);
    add_stack(hasher, stored.stack);
  }
}

/// For a tick at which something ends, or 0. Time stands still for what is put away.
void transfer_end(Archive& archive, std::int64_t& end, std::int64_t now) {
  if (archive.exact()) {
    archive.ticks(end);
    return;
  }
  std::int64_t one_more_than_left = end == 0 ? 0 : std::max<std::int64_t>(end - now, 0) + 1;
  archive.ticks(one_more_than_left);
  if (archive.reading() && one_more_than_left > 0)
    end = std::max<std::int64_t>(now + one_more_than_left - 1, 1);
}

void transfer_belongings(Archive& archive, Belongings& owned, std::int64_t now) {
  archive(owned.effects, owned.base_values, owned.modifiers, owned.equipment, owned.inventory, owned.contents,
          owned.shown_item);
  transfer_list(archive, owned.cooldowns, [&](Cooldown& cooldown) {
    archive(cooldown.item);
    transfer_end(archive, cooldown.until, now);
  });
  Kinship& kin = owned.kin;
  archive(kin.tamer, kin.sitting);
  for (std::int64_t* end : {&kin.grows_up_at, &kin.love_until, &kin.breeds_from})
    transfer_end(archive, *end, now);
  if (archive.exact()) archive(kin.parent, owned.use);
}

}  // namespace

void ItemUse::transfer(Archive& archive) {
  archive.choice(hand, Hand::Off);
  archive(item);
  archive.ticks(since);
}

int Belongings::effect_level(EffectType type) const {
  const auto found = std::ranges::find(effects, type, &Effect::type);
  return found == effects.end() ? 0 : found->level;
}

std::vector<Effect> Belongings::acting_effects() const {
  std::vector<Effect> acting;
  for_each_acting_effect([&](const Effect& effect) { acting.push_back(effect); });
  return acting;
}

void Belongings::set_base_value(const BaseValue& base) {
  std::erase_if(base_values, [&](const BaseValue& old) { return old.attribute == base.attribute; });
  base_values.push_back(base);
}

void Belongings::set_modifier(const Modifier& modifier) {
  remove_modifier(modifier.attribute, modifier.id);
  modifiers.push_back(modifier);
}

void Belongings::remove_modifier(Attribute attribute, std::string_view id) {
  std::erase_if(modifiers, [&](const Modifier& old) { return old.attribute == attribute && old.id == id; });
}

void Belongings::start_cooldown(ItemType item, std::int64_t until) {
  std::erase_if(cooldowns, [&](const Cooldown& old) { return old.item == item; });
  cooldowns.push_back({item, until});
}

bool Belongings::is_cooling(ItemType item, std::int64_t now) const {
  const auto found = std::ranges::find(cooldowns, item, &Cooldown::item);
  return found != cooldowns.end() && found->until > now;
}

const Belongings& Properties::owned() const {
  static const Belongings nothing;
  return belongings ? *belongings : nothing;
}

void Properties::add_to(Hasher& hasher) const {
  hasher.add(health, absorption, scale, pose, game_mode, invulnerable, baby, charged, ai, simulated);
  if (belongings) add_belongings(hasher, *belongings);
}

void Properties::transfer(Archive& archive, std::int64_t now) {
  bool owns = belongings != nullptr;
  archive.flags(invulnerable, baby, charged, ai, simulated, owns);
  archive.bounded(health, 0, limits::kHealth);
  archive(absorption);
  archive.bounded(scale, 1.0F / 16, limits::kScale);
  archive.choice(game_mode, GameMode::Spectator);
  if (archive.exact()) archive.choice(pose, Pose::Sleeping);
  if (owns && archive.reading()) belongings = std::make_unique<Belongings>();
  if (owns) transfer_belongings(archive, *belongings, now);
}

}  // namespace mobtick
