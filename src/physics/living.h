// How mobs and players move: on the ground, in the air, in fluids and on ladders.
#pragma once

#include <optional>

#include "physics/body.h"

namespace mobtick {

/// What a living thing keeps of its horizontal speed after a tick in the air.
inline constexpr float kLivingAirDrag = 0.91F;

/// What a living thing's kind, attributes, effects and equipment come to, for the physics.
struct Gait {
  Manner manner;
  double gravity = 0.08;
  double movement_speed = 0;
  float jump_strength = 0.42F;
  float water_efficiency = 0;
  std::uint16_t jump_boost = 0;  ///< Effect levels.
  std::uint16_t levitation = 0;
  bool slow_falling : 1 = false;
  bool dolphins_grace : 1 = false;
  bool flutters : 1 = false;      ///< Falls slowly, as a chicken does.
  bool climbs_walls : 1 = false;  ///< As a spider does.
  bool swims : 1 = false;         ///< In water it is weightless, and goes any way that it likes.
  bool tiny : 1 = false;          ///< Its eyes are so low that any fluid stops it jumping.
  bool passes_through_blocks : 1 = false;
  bool anchored : 1 = false;  ///< Never moves, as a shulker does not.

  /// A fluid no deeper than this does not stop a jump.
  double wading_depth() const { return tiny ? 0 : 0.4; }
};

/// What a mind or a player's keys ask of the body in one tick.
struct Controls {
  std::optional<float> yaw;
  float forward = 0;  ///< With `strafe` (to the left), a vector that is cut to length 1.
  float strafe = 0;
  float up = 0;     ///< The third part of that vector, for a flyer or a swimmer.
  float speed = 0;  ///< The acceleration that a full input gives to those, or on ordinary ground.
  bool jump = false;
  bool sneak = false;
  bool sprint = false;
  bool glide = false;

  bool asks_nothing() const { return !yaw && forward == 0 && strafe == 0 && up == 0 && !jump; }
};

/// The usual Controls::speed of a flyer.
inline constexpr float kFlyingThrust = 0.02F;

/// What a body's travel met that may hurt it or tire it.
struct Travelled {
  double fallen = 0;          ///< The height of a fall that ended.
  float crash = 0;            ///< The damage from gliding into a wall.
  bool stirred = false;       ///< It moved sideways, far enough for thorns to prick.
  bool jumped = false;        ///< From the ground.
  bool near_special = false;  ///< Then Environment::cells lists the special blocks that it entered.
};

/// The part of a tick that comes before the controls are read.
void begin_living_tick(const Environment& env, Body& body, const Gait& gait);

/// The rest of it: jumping, travelling and the effects of blocks.
Travelled finish_living_tick(Environment& env, Body& body, const Gait& gait, const Controls& controls);

/// Sends the body along the horizontal `direction`.
void knock_back(Body& body, double strength, const Vec3& direction);

}  // namespace mobtick
