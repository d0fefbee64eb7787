#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "codec/archive.h"
#include "core/cells.h"
#include "data/block_physics.h"
#include "mobtick/tree.h"

namespace mobtick {

/// The Traits of 16 cells stacked upwards, four bits each, with the lowest cell in the lowest bits.
using TraitStack = std::uint64_t;

/// `traits` in every cell of a stack.
constexpr TraitStack stacked(Traits traits) { return traits * TraitStack{0x1111'1111'1111'1111}; }

/// 16³ blocks, as indices into a palette. It knows nothing of where it is, so that one section can stand
/// in many places and on any level of a tree.
class Section {
 public:
  static constexpr int kBlocks = 4096;
  using Blocks = ChunkBlocks;

  /// The order is the game's.
  static constexpr int index(const BlockPos& pos) { return index_in_chunk(pos); }

  explicit Section(BlockState everywhere = kAir);
  explicit Section(const Blocks& blocks);

  BlockState get(int index) const { return palette_[palette_index(index)]; }
  void set(int index, BlockState state);
  Blocks unpack() const;
  /// Of its blocks, however they are packed. It is worked out once after each change.
  std::uint64_t hash() const;
  /// The states that are present, and then runs of them.
  void transfer(Archive& archive);

  /// Holds every state that is present, and perhaps some that no longer are.
  std::span<const BlockState> palette() const { return palette_; }

  TraitStack traits(int x, int z) const { return traits_[index({x, 0, z}) & column_mask_]; }
  /// Of all the columns of `range` together.
  TraitStack traits_in(const CellRange& range) const {
    if (column_mask_ == 0) return traits_[0];
    TraitStack all = 0;
    for (int z = range.min.z; z <= range.max.z; ++z) {
      for (int x = range.min.x; x <= range.max.x; ++x) all |= traits(x, z);
    }
    return all;
  }

  void prefetch_traits(int x, int z) const { __builtin_prefetch(&traits_[index({x, 0, z}) & column_mask_]); }

 private:
  /// 0 until it is known. Simulations on other threads may share the section.
  struct KnownHash {
    KnownHash() = default;
    KnownHash(const KnownHash& /*other*/) {}
    KnownHash& operator=(const KnownHash& /*other*/) {  // NOLINT(cert-oop54-cpp): forgetting is always safe.
      value.store(0, std::memory_order_relaxed);
      return *this;
    }
    std::atomic<std::uint64_t> value = 0;
  };

  unsigned palette_index(int index) const {
    const unsigned bit = index * bits_;
    return (words_[bit >> 6] >> (bit & 63)) & ((1U << bits_) - 1);
  }

  // One word and one stack serve a section of a single state, so that reading never branches.
  std::vector<TraitStack> traits_;
  int column_mask_ = 0;
  unsigned bits_ = 0;  // 0, 1, 2, 4, 8 or 16, so that no index straddles two words.
  std::vector<std::uint64_t> words_;
  std::vector<BlockState> palette_;
  mutable KnownHash hash_;
};

}  // namespace mobtick
