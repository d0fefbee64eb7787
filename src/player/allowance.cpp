#include "player/allowance.h"

namespace mobtick {
namespace {

constexpr double kDragInFall = 0.98;
constexpr double kUsualGravity = 0.08;
/// A little over the fastest that an elytra goes, in blocks a tick.
constexpr double kTopGlide = 4.5;

/// What a stored bound may be. Even pushes at the limit on speed, on every tick, stay far under it.
void transfer_bound(Archive& archive, double& value) {
  constexpr double kMost = 1e7;
  archive.bounded(value, -kMost, kMost);
}

}  // namespace

void Lingering::transfer(Archive& archive) {
  transfer_bound(archive, value);
  archive.bounded(ticks_left, 0, kLongestLag);
}

void Allowance::observe(Creature player, bool gliding) {
  constexpr double kSprinting = 1.3;
  constexpr double kSpectatorsFlight = 4;  // Their mouse wheel sets it.
  const Gait& gait = player.gait();
  speed_.raise_to(gait.movement_speed * kSprinting);
  jump_.raise_to(gait.jump_strength + 0.1 * gait.jump_boost);
  levitation_.raise_to(gait.levitation);
  lightness_.raise_to(player.body().no_gravity ? 0 : -gait.gravity);
  slow_fall_.raise_to(gait.slow_falling ? 1 : 0);
  glide_.raise_to(gliding ? 1 : 0);
  dolphins_grace_.raise_to(gait.dolphins_grace ? 1 : 0);
  const double flight = player.is_creative() || gait.manner.flying ? 1 : 0;
  flight_.raise_to(gait.passes_through_blocks ? kSpectatorsFlight : flight);
  push_speed_.raise_to(0);
  push_rise_.raise_to(0);
}

void Allowance::refill() {
  constexpr double kClockMargin = 1.1;  // The client's may run fast, or the host's slow.
  constexpr double kPushFading = 0.99;
  ticks_ = std::min<double>(ticks_ + kClockMargin, kLongestLag);
  push_distance_ *= kPushFading;
  for (Lingering* each : {&speed_, &jump_, &levitation_, &lightness_, &slow_fall_, &glide_, &wet_,
                          &dolphins_grace_, &flight_, &push_speed_, &push_rise_})
    each->age();
  if (push_rise_.ticks_left == 0) launches_ = std::min(launches_, 1);
}

void Allowance::grant(const Vec3& push) {
  // In air a push carries 11 times its speed. This much has faded to that after the longest lag.
  constexpr double kReach = 38;
  constexpr int kMostLaunches = 16;
  const double sideways = push.horizontal_length();
  push_distance_ += sideways * kReach;
  momentum_ = std::max(momentum_, sideways);
  push_speed_ = {std::max(push_speed_.value, push.length()), kLongestLag};
  push_rise_ = {std::max(push_rise_.value, push.y), kLongestLag};
  launches_ = std::min(launches_ + 1, kMostLaunches);
}

void Allowance::suspend(int moves) {
  rise_ = std::max(rise_, 0.0);
  hanging_moves_ = std::max(hanging_moves_, moves);
}

std::string_view Allowance::spend(const MoveClaim& claim, const Gait& gait) {
  constexpr double kFallPerGravity = 60;  // A fall tends to 49 times gravity.
  const double fastest_fall = kFallPerGravity * std::max(gait.gravity, kUsualGravity) + push_speed_.value;
  if (!covers_distance(claim, next_pace(claim, gait)) || -claim.moved.y > fastest_fall)
    return "it is too fast";
  if (!covers_height(claim, gait)) return kHovering;
  last_moved_ = claim.moved;
  wet_.raise_to(claim.wet ? 1 : 0);
  return {};
}

/// The furthest that this client tick can go sideways, by the best of the ways of moving that are open.
double Allowance::next_pace(const MoveClaim& claim, const Gait& gait) {
  constexpr double kPushOfBody = 0.05;
  constexpr int kMostBodies = 8;
  const double before = momentum_ + kPushOfBody * std::min(claim.neighbours, kMostBodies);
  double pace = 0;
  momentum_ = 0;
  const auto consider = [&](double thrust, double drag) {
    pace = std::max(pace, before + thrust);
    momentum_ = std::max(momentum_, (before + thrust) * drag);
  };

  if (claim.was_on_ground) {
    constexpr double kSprintJump = 0.2;
    const double grip = 0.216 / (claim.friction * claim.friction * claim.friction);
    const bool leapt = claim.moved.y > 0 || !claim.on_ground;
    consider(speed_.value * grip + (leapt ? kSprintJump : 0), claim.friction * kLivingAirDrag);
  } else {
    consider(0.026, kLivingAirDrag);
  }
  if (claim.wet) {
    constexpr double kStroke = 0.02;
    constexpr double kCurrent = 0.03;
    const double efficiency = gait.water_efficiency;
    const double drag = dolphins_grace_.value > 0 ? 0.96 : 0.9 - 0.177 * efficiency;
    consider(kStroke + kCurrent + speed_.value * efficiency, drag);
  }
  if (flight_.value > 0) consider(0.1 * flight_.value, kLivingAirDrag);
  if (has_glided()) {
    const double caught = 0.1 * (std::max(-last_moved_.y, 0.0) + std::max(gait.gravity, kUsualGravity));
    consider(before < kTopGlide ? caught : 0, 0.99);
  }
  return pace;
}

bool Allowance::covers_distance(const MoveClaim& claim, double pace) {
  constexpr double kMargin = 1.15;
  constexpr double kMostSaved = 4;  // Blocks.
  constexpr int kMostTicksInMove = 20;
  const bool has_tick = ticks_ >= 1;
  // Past its ticks a client pays for height too, or it could climb and fall as fast as it could send.
  const double owed = has_tick ? claim.moved.horizontal_length() : claim.moved.length();
  const auto use_tick = [&] {
    ticks_ -= 1;
    distance_ += pace * kMargin;
  };
  if (has_tick) use_tick();

  const double pushed = std::clamp(owed - distance_, 0.0, push_distance_);
  push_distance_ -= pushed;
  distance_ += pushed;
  for (int used = 1; owed > distance_ + 1e-9 && ticks_ >= 1 && used < kMostTicksInMove; ++used) use_tick();
  if (owed > distance_ + 1e-9) return false;
  distance_ = std::clamp(distance_ - owed, 0.0, kMostSaved);
  return true;
}

bool Allowance::covers_height(const MoveClaim& claim, const Gait& gait) {
  constexpr double kTolerance = 0.2;  // Blocks.
  constexpr double kMostHeadroom = 4;
  constexpr double kSwimOrClimb = 0.45;  // Blocks a tick, as are the next two.
  constexpr double kBubbles = 1.9;
  constexpr double kFlight = 0.7;
  if (claim.held || flight_.value > 0) {
    rise_ =
        std::max({rise_, jump_.value, kSwimOrClimb, claim.bubbles ? kBubbles : 0, kFlight * flight_.value});
    headroom_ = 0;
  }
  if (levitation_.value > 0) rise_ = std::max(rise_, 0.05 * levitation_.value);
  if (hanging_moves_ > 0) {
    --hanging_moves_;
    rise_ = std::max(rise_, 0.0);
  }
  const double gliding_rise = next_rise(claim);
  const auto reach = [&] {
    double free = has_glided() ? std::max(rise_, gliding_rise) : rise_;
    if (claim.snowy) free *= 1.5;  // Powder snow stretches a move up or down.
    return claim.on_ground ? std::max<double>(free, gait.manner.step_height) : free;
  };
  if (claim.moved.y > headroom_ + reach() + kTolerance && launches_ > 0) {
    --launches_;
    rise_ = std::max(rise_, push_rise_.value);
    headroom_ = std::max(headroom_, 0.0);
  }
  headroom_ = std::min(headroom_ + reach() - claim.moved.y, kMostHeadroom);
  rise_ = next_rise(claim);
  if (claim.bouncy && claim.on_ground)
    rise_ = std::max(rise_, std::max(-last_moved_.y, 0.0) + std::abs(gait.gravity));
  return headroom_ >= -kTolerance;
}

/// After one more tick of the weakest pull that the player may be under.
double Allowance::next_rise(const MoveClaim& claim) const {
  constexpr double kMargin = 0.1;
  const double gravity = -lightness_.value - kMargin * std::abs(lightness_.value);
  double rise = rise_ - gravity;
  if (slow_fall_.value > 0) rise = std::max(rise, std::min(rise_, 0.0) - 0.009);
  if (levitation_.value > 0) rise = std::max(rise, rise_ + (0.05 * levitation_.value - rise_) * 0.2);
  if (has_glided()) {
    // Wings bear three quarters of the weight and a tenth of the fall, and turn speed into height.
    const double speed = std::max(last_moved_.horizontal_length(), claim.moved.horizontal_length());
    const double sinking = rise_ - (slow_fall_.value > 0 ? 0 : gravity / 4);
    rise = std::max(rise, std::min(std::max(sinking, sinking * 0.9) + 0.15 * speed, kTopGlide));
  }
  return rise * kDragInFall;
}

void Allowance::transfer(Archive& archive) {
  archive(speed_, jump_, levitation_, lightness_, slow_fall_, glide_, wet_, dolphins_grace_, flight_,
          push_speed_, push_rise_, last_moved_, launches_, hanging_moves_);
  for (double* bound : {&ticks_, &distance_, &momentum_, &rise_, &headroom_}) transfer_bound(archive, *bound);
  archive.bounded(push_distance_, 0, 1e12);
}

}  // namespace mobtick
