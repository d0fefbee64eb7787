#include "physics/living.h"

#include <algorithm>

#include "core/trig.h"
#include "data/blocks.h"
#include "mobtick/limits.h"
#include "physics/block_effects.h"
#include "physics/collide.h"
#include "physics/fluids.h"
#include "physics/ground.h"

namespace mobtick {
namespace {

constexpr float kAirAcceleration = 0.02F;
constexpr float kFlyingSpeed = 0.05F;
constexpr int kTicksBetweenJumps = 10;

/// One living body's movement in one tick.
class Travel {
 public:
  Travel(Environment& env, Body& body, const Gait& gait, const Controls& controls)
      : env_(env), body_(body), gait_(gait), controls_(controls), manner_(gait.manner) {
    manner_.sneaking = controls.sneak;
  }

  Travelled run() {
    if (gait_.anchored) body_.velocity = {};
    if (manner_.flying) {
      manner_.player ? fly_as_player() : propel(flyers_drag());
    } else if (gait_.swims && body_.in_water) {
      propel(0.9);
    } else {
      jump();
      if (gait_.slow_falling || gait_.levitation > 0) body_.fall_distance = 0;
      body_.in_water || body_.in_lava() ? swim() : controls_.glide ? glide() : walk();
    }
    travelled_.fallen = path_.fallen;
    travelled_.near_special = !gait_.passes_through_blocks && body_.nearby.may_have(kSpecial);
    const Vec3 moved = path_.to - path_.from;
    travelled_.stirred = travelled_.near_special && std::max(std::abs(moved.x), std::abs(moved.z)) >= 0.003F;
    if (!gait_.passes_through_blocks) apply_block_effects(env_, body_, manner_, path_);
    if (gait_.flutters && !body_.on_ground && body_.velocity.y < 0) body_.velocity.y *= 0.6;
    return travelled_;
  }

 private:
  double gravity() const {
    if (body_.no_gravity) return 0;
    return gait_.slow_falling && body_.velocity.y <= 0 ? std::min(gait_.gravity, 0.01) : gait_.gravity;
  }

  void jump() {
    if (!controls_.jump) {
      body_.jump_delay = 0;
      return;
    }
    const double depth = body_.in_lava() ? body_.lava_depth : body_.water_depth;
    if (depth > 0 && (!body_.on_ground || depth > gait_.wading_depth())) {
      body_.velocity.y += 0.04F;
    } else if (body_.on_ground && body_.jump_delay == 0) {
      jump_from_ground();
      body_.jump_delay = kTicksBetweenJumps;
    }
  }

  void jump_from_ground() {
    const float power =
        gait_.jump_strength * jump_factor(env_.world, body_) + 0.1F * static_cast<float>(gait_.jump_boost);
    if (power <= 1.0E-5F) return;
    travelled_.jumped = true;
    body_.velocity.y = std::max<double>(power, body_.velocity.y);
    if (!controls_.sprint) return;
    const SinCos facing = game_sin_cos(body_.yaw);
    body_.velocity += {-facing.sin * 0.2, 0, facing.cos * 0.2};
  }

  void accelerate(float acceleration) {
    Vec3 input{controls_.strafe, 0, controls_.forward};
    const double length_squared = input.length_squared();
    if (length_squared < 1.0E-7) return;
    if (length_squared > 1) input = {input.x / input.length(), 0, input.z / input.length()};
    input = input * acceleration;
    const SinCos facing = game_sin_cos(body_.yaw);
    body_.velocity.x += input.x * facing.cos - input.z * facing.sin;
    body_.velocity.z += input.z * facing.cos + input.x * facing.sin;
  }

  void move_body() {
    if (gait_.passes_through_blocks) {
      move_through_blocks(env_.world, body_);
    } else {
      path_ = move(env_, body_, manner_);
    }
  }

  bool is_climbing() const {
    if (gait_.climbs_walls) return body_.hit_wall;
    if (!body_.nearby.may_have(kSpecial) || manner_.flying) return false;
    const BlockPos feet = cell_of(body_.pos);
    const BlockPhysics& block = env_.world.physics(feet);
    if (block.quirk != Quirk::OpenTrapdoor) return block.has(kClimbable);
    const BlockState below = env_.world.block(feet.below());
    return physics_of(below).quirk == Quirk::Ladder &&
           property_value(below, "facing") == property_value(env_.world.block(feet), "facing");
  }

  void hold_on() {
    constexpr double kMost = 0.15F;
    Vec3& velocity = body_.velocity;
    body_.fall_distance = 0;
    velocity = {std::clamp(velocity.x, -kMost, kMost), std::max(velocity.y, -kMost),
                std::clamp(velocity.z, -kMost, kMost)};
    const bool clings =
        manner_.sneaking && env_.world.physics(cell_of(body_.pos)).quirk != Quirk::Scaffolding;
    if (clings) velocity.y = std::max(velocity.y, 0.0);
  }

  float air_acceleration() const {
    if (manner_.flying) return controls_.sprint ? kFlyingSpeed * 2 : kFlyingSpeed;
    return controls_.sprint ? 0.025999999F : kAirAcceleration;
  }

  /// On the ground and in the air.
  void walk() {
    const float friction = body_.on_ground ? friction_underfoot(env_.world, body_, kDepthOfFriction) : 1.0F;
    accelerate(body_.on_ground ? controls_.speed * (0.21600002F / (friction * friction * friction))
                               : air_acceleration());
    if (is_climbing()) hold_on();
    move_body();

    double vertical = body_.velocity.y;
    if ((body_.hit_wall || controls_.jump) &&
        (is_climbing() || (body_.in_powder_snow && manner_.walks_on_powder_snow))) {
      vertical = 0.2;
    }
    vertical += gait_.levitation > 0 ? (0.05 * gait_.levitation - vertical) * 0.2 : -gravity();
    const float drag = friction * kLivingAirDrag;
    body_.velocity = {body_.velocity.x * drag, vertical * 0.98F, body_.velocity.z * drag};
  }

  void swim() {
    const double start_y = body_.pos.y;
    const double weight = gravity();
    const bool sinking = body_.velocity.y <= 0;
    body_.in_water ? swim_in_water(weight, sinking) : swim_in_lava(weight, sinking);
    if (!body_.hit_wall) return;

    const Vec3& velocity = body_.velocity;
    const Box ashore = body_.box().moved({velocity.x, velocity.y + 0.6F - body_.pos.y + start_y, velocity.z});
    if (can_climb_out(ashore)) body_.velocity.y = 0.3F;
  }

  bool can_climb_out(const Box& to) const {
    return !is_obstructed(env_, body_, manner_, to) && !any_fluid_in(env_.world, to);
  }

  void swim_in_water(double weight, bool sinking) {
    float drag = controls_.sprint ? 0.9F : 0.8F;
    float acceleration = kAirAcceleration;
    const float efficiency = body_.on_ground ? gait_.water_efficiency : gait_.water_efficiency * 0.5F;
    if (efficiency > 0) {
      drag += (0.54600006F - drag) * efficiency;
      acceleration += (controls_.speed - acceleration) * efficiency;
    }
    if (gait_.dolphins_grace) drag = 0.96F;
    accelerate(acceleration);
    move_body();
    if (body_.hit_wall && is_climbing()) body_.velocity.y = 0.2;
    body_.velocity = body_.velocity.scaled({drag, 0.8F, drag});
    sink(weight, sinking);
  }

  void swim_in_lava(double weight, bool sinking) {
    accelerate(kAirAcceleration);
    move_body();
    if (body_.lava_depth <= gait_.wading_depth()) {
      body_.velocity = body_.velocity.scaled({0.5, 0.8F, 0.5});
      sink(weight, sinking);
    } else {
      body_.velocity = body_.velocity * 0.5;
    }
    body_.velocity.y -= weight / 4;
  }

  void sink(double weight, bool sinking) {
    if (weight == 0 || controls_.sprint) return;
    double& vertical = body_.velocity.y;
    // Under Slow Falling the pull alone would be rounded away at the start of every tick.
    const bool too_slow =
        sinking && std::abs(vertical - 0.005) >= 0.003 && std::abs(vertical - weight / 16) < 0.003;
    vertical = too_slow ? -0.003 : vertical - weight / 16;
  }

  /// On an elytra: a dive gains speed, and pulling up trades it for height.
  void glide() {
    Vec3& velocity = body_.velocity;
    if (velocity.y > -0.5) body_.fall_distance = std::min(body_.fall_distance, 1.0);
    // The game looks up the opposite yaw, which its table of sines rounds the other way.
    const Vec3 look = direction_of(-body_.yaw, body_.pitch).scaled({-1, 1, 1});
    const double level = look.horizontal_length();
    const double speed = velocity.horizontal_length();
    const double lift = 1 - sine_squared(body_.pitch * kRadiansPerDegree);
    velocity.y += gravity() * (-1 + lift * 0.75);
    if (level > 0) {
      const Vec3 ahead{look.x / level, 0, look.z / level};
      const double caught = std::min(velocity.y, 0.0) * -0.1 * lift;
      velocity += ahead * caught + Vec3{0, caught, 0};
      const double climb = speed * std::max(look.y, 0.0) * 0.04;
      velocity += Vec3{0, climb * 3.2, 0} - ahead * climb;
      velocity += (ahead * speed - velocity).scaled({0.1, 0, 0.1});
    }
    velocity = velocity.scaled({0.99F, 0.98F, 0.99F});
    move_body();
    if (body_.hit_wall)
      travelled_.crash = static_cast<float>((speed - velocity.horizontal_length()) * 10 - 3);
  }

  double flyers_drag() const { return body_.in_water ? 0.8F : body_.in_lava() ? 0.5F : kLivingAirDrag; }

  /// Through air or water, with no weight.
  void propel(double drag) {
    accelerate(controls_.speed);
    body_.velocity.y += controls_.up * controls_.speed;
    move_body();
    body_.velocity = body_.velocity * drag;
    body_.fall_distance = 0;
  }

  void fly_as_player() {
    const int climb = static_cast<int>(controls_.jump) - static_cast<int>(controls_.sneak);
    const double vertical = body_.velocity.y += static_cast<float>(climb) * kFlyingSpeed * 3.0F;
    walk();
    body_.velocity.y = vertical * 0.6;
    body_.fall_distance = 0;
  }

  Environment& env_;
  Body& body_;
  const Gait& gait_;
  const Controls& controls_;
  Manner manner_;
  Stride path_;
  Travelled travelled_;
};

}  // namespace

void begin_living_tick(const Environment& env, Body& body, const Gait& gait) {
  begin_tick(env, body, gait.manner);
  if (body.jump_delay > 0) --body.jump_delay;

  constexpr double kLeastSpeed = 0.003;
  const auto rounded = [](double speed) { return std::abs(speed) < kLeastSpeed ? 0 : speed; };
  Vec3& velocity = body.velocity;
  velocity.y = rounded(velocity.y);
  if (!gait.manner.player) {
    velocity.x = rounded(velocity.x);
    velocity.z = rounded(velocity.z);
  } else if (velocity.horizontal_length_squared() < 9.0E-6) {
    velocity.x = velocity.z = 0;
  }
}

Travelled finish_living_tick(Environment& env, Body& body, const Gait& gait, const Controls& controls) {
  if (controls.yaw) body.yaw = *controls.yaw;
  const Travelled travelled = Travel(env, body, gait, controls).run();
  // A player in the void, or anything that levitates, would otherwise go on until its cell overflowed.
  body.pos.y = std::clamp<double>(body.pos.y, -limits::kCoordinate, limits::kCoordinate);
  return travelled;
}

void knock_back(Body& body, double strength, const Vec3& direction) {
  if (strength <= 0) return;
  const double length = direction.length();
  const Vec3 was = body.velocity;
  body.velocity = {was.x / 2 + direction.x / length * strength,
                   body.on_ground ? std::min(0.4, was.y / 2 + strength) : was.y,
                   was.z / 2 + direction.z / length * strength};
}

}  // namespace mobtick
