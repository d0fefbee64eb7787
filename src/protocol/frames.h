#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "protocol/wire.h"

namespace mobtick::protocol {

inline constexpr std::size_t kLongestFrame = 2'097'151;
/// Packets of so many bytes are compressed. It is the same for all clients, so that they can share frames.
inline constexpr std::size_t kCompressFrom = 256;

/// Packets for a client that has been told to compress, ready to send but for encryption.
class Frames {
 public:
  /// Calls write(writer) for the packet's fields.
  template <class Id, class Write>
    requires std::is_enum_v<Id>
  void add(Id id, Write write) {
    const std::size_t start = bytes_.size();
    Writer writer(bytes_);
    write(writer.i16(0).varint(id));  // Room for the header of a short one, which most are.
    close(start);
  }
  template <class Id>
    requires std::is_enum_v<Id>
  void add(Id id) {
    add(id, [](Writer& /*no_fields*/) {});
  }
  /// Whole frames, from bytes() of another.
  void append(std::string_view frames) { bytes_.append(frames); }

  std::string_view bytes() const { return bytes_; }
  std::size_t size() const { return bytes_.size(); }
  bool empty() const { return bytes_.empty(); }
  void clear() { bytes_.clear(); }
  std::string take() { return std::exchange(bytes_, {}); }

 private:
  void close(std::size_t start) {
    constexpr std::size_t kLongestShort = 127;
    const std::size_t length = bytes_.size() - start - 1;
    if (length <= kLongestShort) {
      bytes_[start] = static_cast<char>(length);
    } else {
      close_long(start);
    }
  }
  /// Throws InputError, and leaves the packet out, if it is too long for a frame.
  void close_long(std::size_t start);

  std::string bytes_;
};

}  // namespace mobtick::protocol
