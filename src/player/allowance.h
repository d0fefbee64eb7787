// How far a steering client can honestly have gone. It follows an upper bound on the client's velocity, one
// client tick for each move, and lets the client have as many of those as the simulation has had ticks.
#pragma once

#include <string_view>

#include "entity/creature.h"

namespace mobtick {

/// A client may be this many ticks behind.
inline constexpr int kLongestLag = 120;

/// Why a move that is too high is refused.
inline constexpr std::string_view kHovering = "nothing holds them up";

/// The most that something has lately been, since a client that lags does not know that it has fallen.
struct Lingering {
  double value = 0;
  int ticks_left = 0;

  void raise_to(double least) {
    if (least >= value || ticks_left == 0) *this = {least, kLongestLag};
  }
  void age() { ticks_left = std::max(ticks_left - 1, 0); }
  void transfer(Archive& archive);
};

/// One claimed move, and what is around it.
struct MoveClaim {
  Vec3 moved;
  float friction = 1;  ///< Of the ground that it starts on; 1 in the air.
  int neighbours = 0;  ///< Bodies that may be pushing the player.
  bool was_on_ground = false;
  bool on_ground = false;
  bool held = false;  ///< Something can bear the player: ground, a ladder, a web, a fluid.
  bool wet = false;
  bool bubbles = false;
  bool bouncy = false;
  bool snowy = false;
};

class Allowance {
 public:
  /// Takes note of what the player can do now.
  void observe(Creature player, bool gliding);
  /// Once a tick.
  void refill();
  /// For a velocity that the client is sent, and takes up at some later move.
  void grant(const Vec3& push);
  /// For a client that is put somewhere, and may hang there for so many moves before it falls.
  void suspend(int moves);

  /// Returns why the move is too much, or nothing. After a refusal the allowance must be thrown away.
  std::string_view spend(const MoveClaim& claim, const Gait& gait);

  /// Whether the client may be swimming or gliding, whatever its pose is here.
  bool may_be_prone() const { return has_glided() || wet_.value > 0; }
  void transfer(Archive& archive);

 private:
  bool has_glided() const { return glide_.value > 0; }
  double next_pace(const MoveClaim& claim, const Gait& gait);
  bool covers_distance(const MoveClaim& claim, double pace);
  bool covers_height(const MoveClaim& claim, const Gait& gait);
  double next_rise(const MoveClaim& claim) const;

  Lingering speed_;
  Lingering jump_;
  Lingering levitation_;
  Lingering lightness_;  // Minus gravity.
  Lingering slow_fall_;  // 1 or 0, as are the next three.
  Lingering glide_;
  Lingering wet_;
  Lingering dolphins_grace_;
  Lingering flight_;  // In multiples of creative flight.
  Lingering push_speed_;
  Lingering push_rise_;

  double ticks_ = kLongestLag;  // That the client has yet to use.
  double distance_ = 0;         // Sideways, earned and not yet used.
  double push_distance_ = 0;    // The same from pushes, which fades.
  double momentum_ = 0;         // The most that the horizontal speed can be.
  double rise_ = 0;             // The most that the vertical velocity can be.
  double headroom_ = 0;         // How far the player is under the highest that they could be.
  Vec3 last_moved_;
  int launches_ = 0;  // Pushes that have not yet been needed to explain a height.
  int hanging_moves_ = 0;
};

}  // namespace mobtick
