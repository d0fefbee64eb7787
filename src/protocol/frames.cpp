#include "protocol/frames.h"

#include <memory>

#include <libdeflate.h>

namespace mobtick::protocol {
namespace {

std::string deflated(std::string_view packet) {
  constexpr int kFastest = 1;
  using Compressor = std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)>;
  thread_local const Compressor compressor(libdeflate_alloc_compressor(kFastest), libdeflate_free_compressor);
  if (!compressor) throw std::bad_alloc();
  std::string packed(libdeflate_zlib_compress_bound(compressor.get(), packet.size()), 0);
  packed.resize(
      libdeflate_zlib_compress(compressor.get(), packet.data(), packet.size(), packed.data(), packed.size()));
  return packed;
}

}  // namespace

void Frames::close_long(std::size_t start) {
  constexpr std::size_t kLongestPacket = 8 << 20;  // That a client will unpack.
  const std::string_view packet = std::string_view(bytes_).substr(start + 2);
  const std::size_t size = packet.size();
  std::string frame;
  size < kCompressFrom ? Writer(frame).varint(0).raw(packet)
                       : Writer(frame).varint(size).raw(deflated(packet));
  bytes_.resize(start);
  if (size > kLongestPacket || frame.size() > kLongestFrame)
    fail("a packet of {} bytes is too long to send", size);
  Writer(bytes_).string(frame);
}

}  // namespace mobtick::protocol
