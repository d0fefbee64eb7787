#include "combat/melee.h"

#include "combat/damage.h"
#include "combat/effects.h"
#include "combat/wear.h"
#include "core/trig.h"
#include "data/items.h"
#include "data/tags.h"

namespace mobtick {
namespace {

constexpr float kFullCharge = 0.9F;

float enchantment_damage(const ItemStack& weapon, Creature target) {
  const auto level = [&](EnchantmentType type) { return static_cast<float>(weapon.level_of(type)); };
  float bonus = level("sharpness"_enchantment) > 0 ? 0.5F * level("sharpness"_enchantment) + 0.5F : 0;
  if (target.nature().undead) bonus += 2.5F * level("smite"_enchantment);
  if (target.nature().arthropod) bonus += 2.5F * level("bane_of_arthropods"_enchantment);
  if (target.nature().aquatic) bonus += 2.5F * level("impaling"_enchantment);
  return bonus;
}

/// What a mace gains from a fall: 4 a block for the first three, 2 for the next five, and then 1.
float smash_damage(Creature attacker) {
  const auto fallen = static_cast<float>(attacker.body().fall_distance);
  if (!attacker.held().is("mace"_item) || fallen <= 1.5 || attacker.properties().pose == Pose::Gliding)
    return 0;
  const float plain = fallen <= 3 ? 4 * fallen : fallen <= 8 ? 12 + 2 * (fallen - 3) : 22 + fallen - 8;
  return plain + 0.5F * static_cast<float>(attacker.held().level_of("density"_enchantment)) * fallen;
}

bool is_critical(const World& world, Creature attacker, const Swing& swing) {
  const Body& body = attacker.body();
  const bool falling = body.fall_distance > 0 && !body.on_ground && !body.in_water &&
                       !world.physics(cell_of(body.pos)).has(kClimbable);
  return attacker.is_player() && swing.charge > kFullCharge && falling && !swing.sprinting &&
         !attacker.has("blindness"_effect);
}

/// Fire Aspect, Bane of Arthropods and Thorns.
void follow_through(Arena& arena, Creature attacker, Creature target) {
  if (const int bane = attacker.held().level_of("bane_of_arthropods"_enchantment);
      bane > 0 && target.nature().arthropod) {
    add_effect(target, {"slowness"_effect, 4, target.random().between(30, 20 + 10 * bane)});
  }
  if (const int fire = attacker.held().level_of("fire_aspect"_enchantment); fire > 0)
    ignite(target, 80 * fire);
  prick_back(arena, target, attacker);
}

void sweep(Arena& arena, Creature attacker, Creature target, float damage, float charge) {
  const Body& body = attacker.body();
  const float base = 1 + static_cast<float>(attacker.attribute("sweeping_damage_ratio"_attribute)) * damage;
  for (const Creature other : arena.entities.creatures_in(target.body().box().grown({1, 0.25, 1}))) {
    const Vec3 way = other.body().pos - body.pos;
    if (other.handle() == attacker.handle() || other.handle() == target.handle() || way.length_squared() >= 9)
      continue;
    const float amount = (base + enchantment_damage(attacker.held(), other)) * charge;
    if (!hurt(arena, other, {"player_attack"_damage, amount, attacker.handle(), std::nullopt, way})) continue;
    knock_back(other, 0.4F, direction_of(body.yaw));
    follow_through(arena, attacker, other);
  }
}

/// The second knockback, along the way that the attacker faces. Returns whether there was any.
bool shove(Creature attacker, Creature target, bool charging) {
  const double levels = attacker.attribute("attack_knockback"_attribute) +
                        attacker.held().level_of("knockback"_enchantment) + (charging ? 1 : 0);
  if (levels <= 0) return false;
  Body& body = attacker.body();
  knock_back(target, levels / 2, direction_of(body.yaw));
  attacker.wake();
  body.velocity = slowed_by_shove(body.velocity);
  return true;
}

SoundType sound_of_hit(bool critical, bool sweeping, bool charging, bool strong) {
  if (critical) return "entity.player.attack.crit"_sound;
  if (sweeping) return "entity.player.attack.sweep"_sound;
  if (charging) return "entity.player.attack.knockback"_sound;
  return strong ? "entity.player.attack.strong"_sound : "entity.player.attack.weak"_sound;
}

}  // namespace

Box melee_reach(const Body& mob) {
  constexpr double kMobReach = 0.828;  // Sideways, from box to box.
  return mob.box().grown({kMobReach, 0, kMobReach});
}

bool is_in_reach(Creature attacker, Creature target, double slack) {
  const Box box = target.body().box();
  if (!attacker.is_player()) return melee_reach(attacker.body()).overlaps(box);
  const double range = attacker.attribute("entity_interaction_range"_attribute) + slack;
  return box.gap_squared({attacker.eyes(), attacker.eyes()}) < range * range;
}

bool can_strike(Arena& arena, Creature attacker, Creature target, double slack) {
  const char* obstacle = !attacker.can_be_hit()                  ? "the attacker is dead or a spectator"
                         : !target.can_be_hit()                  ? "the target is dead or a spectator"
                         : !is_in_reach(attacker, target, slack) ? "it is out of reach"
                                                                 : nullptr;
  if (obstacle == nullptr) return true;
  arena.refuse("{} cannot attack {}: {}", describe(attacker.identity()), describe(target.identity()),
               obstacle);
  return false;
}

Landing strike(Arena& arena, Creature attacker, Creature target, const Swing& swing) {
  Body& body = attacker.body();
  const bool player = attacker.is_player();
  const bool strong = swing.charge > kFullCharge;
  const bool charging = strong && swing.sprinting;
  const bool critical = is_critical(arena.world, attacker, swing);
  const bool sweeping =
      player && strong && !critical && !charging && body.on_ground && has_tag(attacker.held().type, "swords");

  const float smash = smash_damage(attacker);
  auto damage = static_cast<float>(attacker.attribute("attack_damage"_attribute));
  damage = damage * (0.2F + swing.charge * swing.charge * 0.8F) + smash;
  if (critical) damage *= 1.5F;
  const Blow blow{.type = smash > 0 ? "mace_smash"_damage
                          : player  ? "player_attack"_damage
                                    : "mob_attack"_damage,
                  .amount = damage + enchantment_damage(attacker.held(), target) * swing.charge,
                  .attacker = attacker.handle(),
                  .way = target.body().pos - body.pos,
                  .critical = critical};
  const bool landed = blow.amount > 0 && hurt(arena, target, blow);
  if (player) {
    arena.sound(
        landed ? sound_of_hit(critical, sweeping, charging, strong) : "entity.player.attack.nodamage"_sound,
        body.pos);
  }
  if (!landed) return {};

  const bool shoved = shove(attacker, target, charging);
  if (attacker.type() == "iron_golem"_entity) {
    target.body().push({0, 0.4F * (1 - target.attribute("knockback_resistance"_attribute)), 0});
  }
  if (sweeping) sweep(arena, attacker, target, damage, swing.charge);
  if (smash > 0) {
    body.fall_distance = 0;
    body.velocity.y = 0.01F;
  }
  follow_through(arena, attacker, target);
  wear_out(arena, attacker, EquipmentSlot::MainHand, info_of(attacker.held().type).wear_per_attack);
  return {true, shoved};
}

void prick_back(Arena& arena, Creature victim, Creature attacker) {
  for (const EquipmentSlot slot : kArmorSlots) {
    const auto level = static_cast<float>(victim.worn(slot).level_of("thorns"_enchantment));
    if (level == 0 || !victim.random().chance(0.15F * level)) continue;
    const float amount = 1 + victim.random().unit_float() * 4;
    const Vec3 way = attacker.body().pos - victim.body().pos;
    hurt(arena, attacker, {"thorns"_damage, amount, victim.handle(), std::nullopt, way});
    wear_out(arena, victim, slot, 2);
  }
}

}  // namespace mobtick
