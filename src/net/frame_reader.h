#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "net/crypto.h"

namespace mobtick::net {

/// Decrypts, splits and inflates the bytes that come from a client.
class FrameReader {
 public:
  struct Packet {
    std::string_view bytes;  ///< From its id on. They last until the next call.
    std::size_t cost = 0;    ///< The larger of its sizes, as sent and as inflated.
  };

  void feed(std::string_view bytes);
  /// Nothing until one is whole. Throws InputError as soon as it is plain that it is malformed, or longer
  /// than `longest` in either form.
  std::optional<Packet> next(std::size_t longest);

  // Both hold for all that follows the last packet, even if it has been fed already.
  void start_decrypting(std::string_view secret);
  void start_inflating() { compressed_ = true; }

 private:
  std::string_view unpack(std::string_view frame, std::size_t longest);

  std::string buffer_;
  std::size_t taken_ = 0;
  std::string inflated_;
  std::optional<Cipher> cipher_;
  bool compressed_ = false;
};

}  // namespace mobtick::net
