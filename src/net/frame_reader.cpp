#include "net/frame_reader.h"

#include <algorithm>
#include <memory>

#include <libdeflate.h>

#include "protocol/wire.h"

namespace mobtick::net {
namespace {

void require_short(std::size_t size, std::size_t longest) {
  if (size > longest) fail("a packet of {} bytes is over the limit of {}", size, longest);
}

void inflate_exactly(std::string_view packed, std::string& packet) {
  using Inflater = std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>;
  thread_local const Inflater inflater(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!inflater) throw std::bad_alloc();
  std::size_t used = 0;
  const libdeflate_result result = libdeflate_zlib_decompress_ex(
      inflater.get(), packed.data(), packed.size(), packet.data(), packet.size(), &used, nullptr);
  if (result != LIBDEFLATE_SUCCESS || used != packed.size())
    fail("a packet does not inflate to the size that it states");
}

}  // namespace

void FrameReader::feed(std::string_view bytes) {
  buffer_.erase(0, std::exchange(taken_, 0));
  buffer_.append(bytes);
  if (cipher_) cipher_->apply(std::span(buffer_).last(bytes.size()));
}

std::optional<FrameReader::Packet> FrameReader::next(std::size_t longest) {
  constexpr std::size_t kLongestHeader = 3;
  const std::string_view unread = std::string_view(buffer_).substr(taken_);
  std::size_t header = 0;
  std::size_t length = 0;
  for (bool more = true; more; ++header) {
    if (header == kLongestHeader) fail("a frame's length has more than 21 bits");
    if (header == unread.size()) return std::nullopt;
    length |= static_cast<std::size_t>(unread[header] & 0x7f) << 7 * header;
    more = (unread[header] & 0x80) != 0;
  }
  require_short(length, longest);
  if (unread.size() < header + length) return std::nullopt;

  taken_ += header + length;
  const std::string_view frame = unread.substr(header, length);
  const std::string_view packet = compressed_ ? unpack(frame, longest) : frame;
  return Packet{packet, std::max(header + length, packet.size())};
}

void FrameReader::start_decrypting(std::string_view secret) {
  cipher_.emplace(secret, Cipher::Direction::Decrypt);
  cipher_->apply(std::span(buffer_).subspan(taken_));
}

std::string_view FrameReader::unpack(std::string_view frame, std::size_t longest) {
  protocol::Reader in(frame);
  const auto size = static_cast<std::uint32_t>(in.varint());
  if (size == 0) return in.rest();
  require_short(size, longest);
  inflated_.resize(size);
  inflate_exactly(in.rest(), inflated_);
  return inflated_;
}

}  // namespace mobtick::net
