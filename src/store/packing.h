// A packed blob is a byte that is 0 and then the plain bytes, or a byte that is 1 and then a Zstandard frame.
#pragma once

#include <memory>
#include <string>
#include <string_view>

struct ZSTD_CCtx_s;
struct ZSTD_DCtx_s;

namespace mobtick {

/// In bytes, packed or not.
inline constexpr std::size_t kLargestBlob = std::size_t{512} << 20;

class Packer {
 public:
  Packer();

  /// Compresses where that pays. The result is valid until the next call.
  std::string_view pack(std::string_view plain);
  /// Throws InputError if it is damaged, or would grow more than pack() allows.
  std::string unpack(std::string_view packed);

 private:
  std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> compressor_;
  std::unique_ptr<ZSTD_DCtx_s, std::size_t (*)(ZSTD_DCtx_s*)> decompressor_;
  std::string packed_;
};

}  // namespace mobtick
