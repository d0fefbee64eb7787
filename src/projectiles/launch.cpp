#include "projectiles/launch.h"

#include "core/trig.h"

namespace mobtick {

Vec3 launch_velocity(const Vec3& way, const Aim& aim, Random& random) {
  const double spread = kSpreadOfAim * aim.inaccuracy;
  const Vec3 error{random.triangle(spread), random.triangle(spread), random.triangle(spread)};
  return (way.normalised() + error) * aim.speed;
}

Spawn launched(Creature shooter, EntityType type, const Aim& aim) {
  const Body& body = shooter.body();
  Vec3 way = direction_of(body.yaw, body.pitch);
  way.y = direction_of(body.yaw, body.pitch - aim.lift).y;
  Body shot{.velocity = launch_velocity(way, aim, shooter.random())};
  shot.push({body.velocity.x, body.on_ground ? 0 : body.velocity.y, body.velocity.z});
  return {.type = type,
          .pos = shooter.eyes() - Vec3{0, 0.1F, 0},
          .velocity = shot.velocity,
          .source = shooter.handle()};
}

}  // namespace mobtick
