#pragma once

#include <algorithm>
#include <cstdint>

#include "codec/archive.h"
#include "core/hash.h"
#include "mobtick/handle.h"

namespace mobtick {

inline constexpr std::int64_t kLongAgo = -1'000'000;

/// Who hurt a living thing, which counts for 100 ticks.
struct Grudge {
  Handle against;
  std::int64_t since = kLongAgo;

  bool holds(std::int64_t now) const { return now - since < 100; }
};

/// The timers of a living body. Each time is the number of the tick that was to run next.
struct Vitals {
  static constexpr int kFullAir = 300;
  static constexpr int kFrozen = 140;
  static constexpr int kHurtCooldown = 20;

  Random random;
  std::int64_t hurt_at = kLongAgo;
  Grudge last_attacker;
  Grudge last_player;
  Grudge last_victim;   ///< Whom it has hurt.
  float last_hurt = 0;  ///< The hardest hit of this cooldown, before armor.
  std::int32_t fire_ticks = 0;
  std::int16_t air = kFullAir;
  std::uint8_t frozen_ticks = 0;
  std::uint8_t ticks_in_fire = 0;  ///< A player does not catch fire at once.
  std::uint8_t ticks_dead = 0;

  int hurt_cooldown(std::int64_t now) const {
    return static_cast<int>(std::max<std::int64_t>(0, kHurtCooldown - (now - hurt_at)));
  }
  /// Whether only the excess of a harder hit counts.
  bool is_reeling(std::int64_t now) const { return hurt_cooldown(now) > kHurtCooldown / 2; }

  void add_to(Hasher& hasher) const {
    hasher.add(random.state(), hurt_at, last_hurt, fire_ticks, air, frozen_ticks, ticks_in_fire, ticks_dead);
    for (const Grudge& grudge : {last_attacker, last_player, last_victim}) {
      hasher.add(grudge.against.slot, grudge.against.generation, grudge.since);
    }
  }

  void transfer(Archive& archive) {
    archive(fire_ticks, air, frozen_ticks);
    if (!archive.exact()) return;
    archive(random, last_hurt, ticks_in_fire, ticks_dead);
    archive.ticks(hurt_at);
    for (Grudge* grudge : {&last_attacker, &last_player, &last_victim}) {
      archive(grudge->against);
      archive.ticks(grudge->since);
    }
  }
};

}  // namespace mobtick
