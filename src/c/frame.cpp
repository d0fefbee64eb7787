#include <cstddef>

#include "c/objects.h"

namespace mobtick::c {
namespace {

struct ReaderObject {
  static constexpr const char* kNoun = "reader";

  std::optional<FrameReader> reader;
};

struct PinObject {
  static constexpr const char* kNoun = "pinned frame";

  FrameReader::Pin frame;
};

// The host reads the engine's own array.
#define MOBTICK_SAME_PLACE(field, offset)                            \
  static_assert(offsetof(EntityFrame, field) == (offset) &&          \
                offsetof(mobtick_frame_entity, field) == (offset) && \
                sizeof(EntityFrame::field) == sizeof(mobtick_frame_entity::field))

static_assert(sizeof(EntityFrame) == 88 && sizeof(mobtick_frame_entity) == 88);
MOBTICK_SAME_PLACE(pos, 0);
MOBTICK_SAME_PLACE(velocity, 24);
MOBTICK_SAME_PLACE(handle, 48);
MOBTICK_SAME_PLACE(id, 56);
MOBTICK_SAME_PLACE(space, 60);
MOBTICK_SAME_PLACE(width, 64);
MOBTICK_SAME_PLACE(height, 68);
MOBTICK_SAME_PLACE(yaw, 72);
MOBTICK_SAME_PLACE(pitch, 76);
MOBTICK_SAME_PLACE(type, 80);
MOBTICK_SAME_PLACE(pose, 81);
MOBTICK_SAME_PLACE(on_ground, 82);

}  // namespace
}  // namespace mobtick::c

using namespace mobtick;
using namespace mobtick::c;

mobtick_status mobtick_reader_create(mobtick_sim sim, mobtick_reader* reader) {
  return create<ReaderObject>(
      reader, [&](ReaderObject& object) { object.reader = lease_simulation(sim)->simulation().frames(); });
}

mobtick_status mobtick_reader_destroy(mobtick_reader reader) {
  return Handles<ReaderObject>::destroy(reader);
}

mobtick_status mobtick_frame_pin(mobtick_reader reader, mobtick_frame* frame) {
  return guarded([&] {
    not_null(frame, "frame");
    auto pin = std::make_unique<PinObject>();
    pin->frame = Handles<ReaderObject>::share(reader)->reader->latest();
    const Frame& latest = *pin->frame;
    const auto* entities = reinterpret_cast<const mobtick_frame_entity*>(latest.entities.data());
    *frame = {Handles<PinObject>::add(std::move(pin)), latest.ticks, {entities, latest.entities.size()}};
  });
}

mobtick_status mobtick_frame_unpin(mobtick_pin pin) { return Handles<PinObject>::destroy(pin); }

mobtick_status mobtick_frame_anchor(mobtick_pin pin, uint32_t space, const char** path) {
  return guarded([&] {
    thread_local ToC lent;
    const auto object = Handles<PinObject>::share(pin);
    const std::vector<Path>& anchors = object->frame->anchors;
    if (space >= anchors.size()) reject<InputError>("the frame has no space number {}", space);
    *not_null(path, "path") = lent.afresh<const char*>(anchors[space]);
  });
}
