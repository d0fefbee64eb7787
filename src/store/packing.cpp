#include "store/packing.h"

#include <zstd.h>

#include "codec/archive.h"
#include "core/fail.h"

namespace mobtick {
namespace {

constexpr char kPlainBlob = 0;
constexpr char kZstdBlob = 1;

constexpr int kZstdLevel = 1;
/// Fewer bytes shrink too little to be worth the time.
constexpr std::size_t kLeastToCompress = 256;
/// Keeps a small file from asking for much memory.
constexpr std::size_t kMostGrowth = 1024;

}  // namespace

Packer::Packer()
    : compressor_(ZSTD_createCCtx(), ZSTD_freeCCtx), decompressor_(ZSTD_createDCtx(), ZSTD_freeDCtx) {
  if (!compressor_ || !decompressor_) throw std::bad_alloc();
}

std::string_view Packer::pack(std::string_view plain) {
  if (plain.size() > kLargestBlob)
    fail("cannot be written: one of its parts is larger than the limit of {} MiB", kLargestBlob >> 20);
  if (plain.size() >= kLeastToCompress) {
    packed_.assign(plain.size(), kZstdBlob);
    // It fails if the frame would not be smaller.
    const std::size_t size = ZSTD_compressCCtx(compressor_.get(), &packed_[1], packed_.size() - 1,
                                               plain.data(), plain.size(), kZstdLevel);
    if (ZSTD_isError(size) == 0 && plain.size() <= size * kMostGrowth) return {packed_.data(), 1 + size};
  }
  return packed_.assign(1, kPlainBlob).append(plain);
}

std::string Packer::unpack(std::string_view packed) {
  if (packed.starts_with(kPlainBlob)) return std::string(packed.substr(1));
  Archive::require(packed.starts_with(kZstdBlob), "a blob is packed in an unknown way");
  const std::string_view frame = packed.substr(1);
  // The values for an error and for an unknown size are past the limit too.
  const std::uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  Archive::require(size <= std::min(kLargestBlob, frame.size() * kMostGrowth),
                   "the size of a blob is out of range");
  std::string plain(size, '\0');
  const std::size_t made =
      ZSTD_decompressDCtx(decompressor_.get(), plain.data(), plain.size(), frame.data(), frame.size());
  Archive::require(made == size, "a blob does not unpack");
  return plain;
}

}  // namespace mobtick
