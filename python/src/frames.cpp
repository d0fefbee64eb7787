#include <bit>

#include <nanobind/ndarray.h>

#include "binding.h"

namespace mobtick::python {
namespace {

static_assert(std::endian::native == std::endian::little, "a handle's two halves are read as one number");

struct PinnedFrame {
  FrameReader::Pin pin;
};

/// For each field, its NumPy format and its offset.
nb::dict row_layout() {
  nb::dict fields;
  fields["pos"] = nb::make_tuple("3f8", offsetof(EntityFrame, pos));
  fields["velocity"] = nb::make_tuple("3f8", offsetof(EntityFrame, velocity));
  fields["handle"] = nb::make_tuple("u8", offsetof(EntityFrame, handle));
  fields["id"] = nb::make_tuple("i4", offsetof(EntityFrame, id));
  fields["space"] = nb::make_tuple("u4", offsetof(EntityFrame, space));
  fields["width"] = nb::make_tuple("f4", offsetof(EntityFrame, width));
  fields["height"] = nb::make_tuple("f4", offsetof(EntityFrame, height));
  fields["yaw"] = nb::make_tuple("f4", offsetof(EntityFrame, yaw));
  fields["pitch"] = nb::make_tuple("f4", offsetof(EntityFrame, pitch));
  fields["type"] = nb::make_tuple("u1", offsetof(EntityFrame, type));
  fields["pose"] = nb::make_tuple("u1", offsetof(EntityFrame, pose));
  fields["on_ground"] = nb::make_tuple("?", offsetof(EntityFrame, on_ground));
  return fields;
}

/// The array keeps `self` alive, and so the pin.
nb::ndarray<nb::numpy, const std::uint8_t> bytes_of(nb::pointer_and_handle<PinnedFrame> self) {
  const std::vector<EntityFrame>& rows = self.p->pin->entities;
  static constexpr EntityFrame kNoRows;  // NumPy takes a null pointer as a request for memory of its own.
  return {rows.empty() ? &kNoRows : rows.data(), {rows.size() * sizeof(EntityFrame)}, self.h};
}

nb::object type_names_in(const PinnedFrame& frame) {
  std::map<int, EntityType> present;
  for (const EntityFrame& row : frame.pin->entities)
    present.try_emplace(static_cast<int>(row.type), row.type);
  return to_python(present);
}

}  // namespace

void bind_frames(nb::module_& module) {
  module.attr("ROW_BYTES") = sizeof(EntityFrame);
  module.def("row_layout", row_layout);
  module.def("type_number", [](nb::handle name) { return static_cast<int>(from_python<EntityType>(name)); });

  nb::class_<PinnedFrame>(module, "Frame")
      .def("ticks", [](const PinnedFrame& frame) { return frame.pin->ticks; })
      .def("anchors", [](const PinnedFrame& frame) { return to_python(frame.pin->anchors); })
      .def("type_names", type_names_in)
      .def("bytes", bytes_of);
  nb::class_<FrameReader>(module, "FrameReader").def("latest", [](const FrameReader& reader) {
    return PinnedFrame{reader.latest()};
  });
}

}  // namespace mobtick::python
