#pragma once

#include "arena/arena.h"

namespace mobtick {

/// The error on each axis for each unit of inaccuracy, in blocks a tick.
inline constexpr double kSpreadOfAim = 0.0172275;

struct Aim {
  float speed = 0;
  float inaccuracy = 1;
  float lift = 0;  ///< Degrees above the line of sight.
};

/// Along `way`, but for the aim's error.
Vec3 launch_velocity(const Vec3& way, const Aim& aim, Random& random);

/// A projectile leaving the shooter's eyes along their line of sight, with their own motion added.
Spawn launched(Creature shooter, EntityType type, const Aim& aim);

}  // namespace mobtick
