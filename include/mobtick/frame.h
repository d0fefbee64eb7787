// The last finished tick, for other threads to read without locks.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "mobtick/entity.h"
#include "mobtick/fwd.h"

#pragma GCC visibility push(default)
namespace mobtick {

struct EntityFrame {
  Vec3 pos;
  Vec3 velocity;
  Handle handle;
  std::int32_t id = 0;
  std::uint32_t space = 0;  ///< An index into Frame::anchors; 0 is home.
  float width = 0;
  float height = 0;
  float yaw = 0;
  float pitch = 0;
  EntityType type{};
  Pose pose{};
  bool on_ground = false;
};

struct Frame {
  std::int64_t ticks = 0;             ///< How many had finished.
  std::vector<EntityFrame> entities;  ///< In no promised order.
  std::vector<Path> anchors;          ///< Of the spaces.
};

/// Any thread may copy and use a reader, also after the simulation is gone.
class FrameReader {
 public:
  struct Release {
    std::shared_ptr<FrameChannel> channel;
    void operator()(const Frame* frame) const;
  };
  /// The frame does not change while this holds it, and holding it never delays the simulation.
  using Pin = std::unique_ptr<const Frame, Release>;

  Pin latest() const;

 private:
  friend class Simulation;
  explicit FrameReader(std::shared_ptr<FrameChannel> channel) : channel_(std::move(channel)) {}

  std::shared_ptr<FrameChannel> channel_;
};

}  // namespace mobtick
#pragma GCC visibility pop
