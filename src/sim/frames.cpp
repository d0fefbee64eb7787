#include "sim/frames.h"

#include <atomic>
#include <deque>

#include "sim/realm.h"

namespace mobtick {

/// One writer and any number of readers, none of which ever waits for another. The writer fills a buffer
/// that no reader has pinned, making a new one if need be, and then points `latest_` at it.
class FrameChannel {
 public:
  struct Buffer : Frame {
    mutable std::atomic<int> pins = 0;
  };

  Buffer& free_buffer() {
    for (Buffer& buffer : buffers_) {
      if (&buffer != latest_.load() && buffer.pins.load() == 0) return buffer;
    }
    return buffers_.emplace_back();
  }

  void publish(const Buffer& buffer) { latest_.store(&buffer); }

  const Buffer* pin() const {
    while (true) {
      const Buffer* buffer = latest_.load();
      ++buffer->pins;
      // Had the writer taken the buffer before the pin, it would no longer be the latest.
      if (buffer == latest_.load()) return buffer;
      --buffer->pins;
    }
  }

 private:
  std::deque<Buffer> buffers_;  // Only the writer touches the list, and it never moves or frees a buffer.
  std::atomic<const Buffer*> latest_ = nullptr;
};

void FrameReader::Release::operator()(const Frame* frame) const {
  --static_cast<const FrameChannel::Buffer*>(frame)->pins;
}

FrameReader::Pin FrameReader::latest() const { return {channel_->pin(), Release{channel_}}; }

FrameReader Simulation::frames() {
  const bool had_readers = realm_->frames.use_count() > 1;
  if (!had_readers) realm_->frames = std::make_shared<FrameChannel>();
  FrameReader reader(realm_->frames);
  if (!had_readers) publish_frame(*realm_);
  return reader;
}

namespace {

/// Fills the front of `unfilled`, and takes that off.
void fill_in_space(const SimState& sim, std::uint32_t number, std::span<EntityFrame>& unfilled) {
  constexpr std::size_t kRowsPerTask = 8192;
  for (const Table* table : sim.entities.tables()) {
    sim.workers.for_ranges(table->size(), kRowsPerTask, [&](std::size_t begin, std::size_t end, int) {
      for (auto row = static_cast<Row>(begin); row < end; ++row) {
        const Place place{row, table->kind()};
        const Body& body = table->bodies[row];
        const Identity& identity = table->identities[row];
        unfilled[row] = {.pos = body.pos,
                         .velocity = sim.velocity(place),
                         .handle = identity.handle,
                         .id = identity.id,
                         .space = number,
                         .width = body.width,
                         .height = body.height,
                         .yaw = body.yaw,
                         .pitch = body.pitch,
                         .type = identity.type,
                         .pose = sim.pose(place),
                         .on_ground = body.on_ground};
      }
    });
    unfilled = unfilled.subspan(table->size());
  }
}

}  // namespace

void publish_frame(Realm& realm) {
  if (realm.frames.use_count() <= 1) return;
  FrameChannel::Buffer& frame = realm.frames->free_buffer();
  frame.ticks = realm.home().ticks;
  frame.entities.resize(realm.enrolment.present);
  frame.anchors.resize(realm.spaces.size());
  std::span<EntityFrame> unfilled = frame.entities;
  for (std::uint32_t number = 0; number < realm.spaces.size(); ++number) {
    frame.anchors[number] = realm.spaces[number]->anchor();
    fill_in_space(*realm.spaces[number], number, unfilled);
  }
  realm.frames->publish(frame);
}

}  // namespace mobtick
