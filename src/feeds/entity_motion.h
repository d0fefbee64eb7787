#pragma once

#include "protocol/frames.h"
#include "sim/state.h"

namespace mobtick::feeds::watching {

/// Where clients hold an entity to be, and how it is turned and moving. The position is in whole steps of a
/// relative move, also when it is sent outright, so that every client has the same sum and none drifts.
class ShownMotion {
 public:
  ShownMotion() = default;
  ShownMotion(const SimState& space, Place place);

  std::int32_t id() const { return id_; }
  Vec3 pos() const;

  /// Catches up, and writes the difference. Returns false, having written nothing, if that is too long a
  /// jump.
  bool advance(const SimState& space, Place place, protocol::Frames& out);

  void write_spawn(protocol::Frames& out, const SimState& space, Place place, int lift) const;
  void write_outright(protocol::Frames& out, int lift) const;

 private:
  void read(const Body& body);
  void write_head(protocol::Frames& out) const;
  void write_velocity(protocol::Frames& out) const;
  bool is_news(const Vec3& velocity) const;

  std::array<std::int64_t, 3> steps_{};
  Vec3 velocity_;
  std::int32_t id_ = 0;
  std::uint8_t yaw_ = 0;
  std::uint8_t pitch_ = 0;
  bool on_ground_ = false;
  bool living_ = false;
};

}  // namespace mobtick::feeds::watching
