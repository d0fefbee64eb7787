// What a client may cost the server. docs/server-security.md has the same table.
#pragma once

#include <algorithm>
#include <cstddef>

namespace mobtick::net {

/// A length of time, or a moment on a clock that never goes back.
using Seconds = double;

namespace limits {

// Bytes of a frame, and of its packet once inflated.
inline constexpr std::size_t kGreetingPacket = 1 << 10;
inline constexpr std::size_t kLoginPacket = 8 << 10;
inline constexpr std::size_t kConfigurationPacket = 40 << 10;
inline constexpr std::size_t kPlayPacket = 256 << 10;

// A busy player sends about 60 packets a second, and all that a lag held up comes at once.
inline constexpr double kPacketsPerSecond = 500;
inline constexpr double kPacketBurst = 5000;
inline constexpr double kBytesPerSecond = 256 << 10;
inline constexpr double kByteBurst = 2 << 20;

/// Bytes of one player's requests that the game has yet to take.
inline constexpr std::size_t kWaitingOfOne = 2 << 20;
/// Nobody joins while so many wait in all.
inline constexpr std::size_t kWaitingOfAll = 32 << 20;
/// Bytes that a client has yet to take.
inline constexpr std::size_t kBacklog = 16 << 20;
/// Connections that hold no player's place.
inline constexpr std::size_t kGuests = 256;

inline constexpr Seconds kTimeToGreet = 5;
inline constexpr Seconds kTimeToLogIn = 30;
inline constexpr Seconds kTimeToConfigure = 60;
inline constexpr Seconds kKeepAliveEvery = 10;
inline constexpr Seconds kTimeToEcho = 30;
/// For a client to read why it was dropped.
inline constexpr Seconds kTimeToClose = 5;
inline constexpr Seconds kTimeToStop = 1;

inline constexpr Seconds kTimeForAccountService = 10;
inline constexpr std::size_t kAccountAnswer = 64 << 10;

}  // namespace limits

/// A token bucket, which starts full.
class Allowance {
 public:
  Allowance(double per_second, double burst) : per_second_(per_second), burst_(burst), left_(burst) {}

  /// Whether there was enough.
  bool spend(double amount, Seconds now) {
    left_ = std::min(burst_, left_ + (now - last_) * per_second_);
    last_ = now;
    if (amount > left_) return false;
    left_ -= amount;
    return true;
  }

 private:
  double per_second_;
  double burst_;
  double left_;
  Seconds last_ = 0;
};

}  // namespace mobtick::net
