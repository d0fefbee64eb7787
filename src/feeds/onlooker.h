#pragma once

#include <cstdint>

#include "mobtick/simulation.h"
#include "protocol/frames.h"

namespace mobtick::feeds {

/// The heights of the one dimension that clients are shown, which is the game's overworld.
inline constexpr int kLowestShown = -64;
inline constexpr int kHeightShown = 384;

/// One client's view of its player's space. Its owner keeps it up to date; the feeds read it, and add to
/// `out`.
struct Onlooker {
  Handle player;
  /// Goes up when the client has been given an empty world, as it is whenever its space or its lift changes.
  /// It has then forgotten every chunk and entity.
  std::uint64_t world = 0;
  int lift = 0;            ///< Added to every y that it is sent; a multiple of 16.
  int view_distance = 8;   ///< In chunks.
  bool congested = false;  ///< It is slow to take what it is sent, and should get only what cannot wait.
  int skin_parts = 0x7f;
  bool left_handed = false;
  protocol::Frames out;

  Vec3 shown(const Vec3& pos) const { return pos + Vec3{0, 1.0 * lift, 0}; }
  BlockPos shown(const BlockPos& pos) const { return pos + BlockPos{0, lift, 0}; }
};

}  // namespace mobtick::feeds
