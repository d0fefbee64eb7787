#include "world/section.h"

#include <algorithm>
#include <bit>
#include <utility>

#include <tsl/robin_map.h>

#include "core/hash.h"

namespace mobtick {
namespace {

constexpr int kColumns = 256;

unsigned bits_for(std::size_t palette_size) {
  const auto needed = static_cast<unsigned>(std::bit_width(palette_size - 1));
  return needed == 0 ? 0 : std::bit_ceil(needed);
}

using Indices = std::array<std::uint16_t, Section::kBlocks>;

/// With the width known, compilers unroll it and use vectors.
template <unsigned Bits>
void pack(const Indices& indices, std::span<std::uint64_t> words) {
  constexpr std::size_t kPerWord = 64 / Bits;
  for (std::size_t word = 0; word < indices.size() / kPerWord; ++word) {
    std::uint64_t packed = 0;
    for (std::size_t part = 0; part < kPerWord; ++part)
      packed |= std::uint64_t{indices[word * kPerWord + part]} << part * Bits;
    words[word] = packed;
  }
}

}  // namespace

Section::Section(BlockState everywhere)
    : traits_{stacked(physics_of(everywhere).traits)}, words_{0}, palette_{everywhere} {}

Section::Section(const Blocks& blocks) : Section(blocks[0]) {
  constexpr int kRow = 16;
  Indices indices;
  std::array<Traits, kBlocks> traits;
  tsl::robin_map<BlockState, std::uint16_t> index_of_state{{blocks[0], 0}};
  BlockState state = blocks[0];
  std::uint16_t index = 0;
  Traits own = physics_of(state).traits;
  for (int row = 0; row < kBlocks; row += kRow) {
    // Most rows are all of the last block.
    if (std::count(&blocks[row], &blocks[row] + kRow, state) == kRow) {
      std::fill_n(&indices[row], kRow, index);
      std::fill_n(&traits[row], kRow, own);
      continue;
    }
    for (int cell = row; cell < row + kRow; ++cell) {
      if (blocks[cell] != state) {
        state = blocks[cell];
        const auto [entry, added] = index_of_state.try_emplace(state, palette_.size());
        if (added) palette_.push_back(state);
        index = entry->second;
        own = physics_of(state).traits;
      }
      indices[cell] = index;
      traits[cell] = own;
    }
  }
  if (palette_.size() == 1) return;

  bits_ = bits_for(palette_.size());
  words_.resize(kBlocks * bits_ / 64);
  constexpr std::array kPackers{pack<1>, pack<2>, pack<4>, pack<8>, pack<16>};
  kPackers[std::countr_zero(bits_)](indices, words_);

  column_mask_ = kColumns - 1;
  std::array<TraitStack, kColumns> stacks{};
  for (int y = 0; y < 16; ++y) {
    for (int column = 0; column < kColumns; ++column)
      stacks[column] |= TraitStack{traits[y * kColumns + column]} << y * 4;
  }
  traits_.assign(stacks.begin(), stacks.end());
}

void Section::set(int index, BlockState state) {
  if (get(index) == state) return;
  hash_ = {};
  const std::size_t entry = std::ranges::find(palette_, state) - palette_.begin();
  if (entry >> bits_ != 0) {  // No room: packing afresh widens the indices, or drops unused entries.
    Blocks blocks = unpack();
    blocks[index] = state;
    *this = Section(blocks);
    return;
  }
  if (entry == palette_.size()) palette_.push_back(state);

  const unsigned bit = index * bits_;
  words_[bit >> 6] ^= std::uint64_t{palette_index(index) ^ entry} << (bit & 63);
  const int shift = index / kColumns * 4;
  TraitStack& stack = traits_[index % kColumns];
  stack = (stack & ~(TraitStack{kAllTraits} << shift)) | TraitStack{physics_of(state).traits} << shift;
}

Section::Blocks Section::unpack() const {
  Blocks blocks;
  if (bits_ == 0) {
    blocks.fill(palette_[0]);
  } else {
    for (int i = 0; i < kBlocks; ++i) blocks[i] = get(i);
  }
  return blocks;
}

std::uint64_t Section::hash() const {
  std::uint64_t known = hash_.value.load(std::memory_order_relaxed);
  if (known == 0) {
    const Blocks blocks = unpack();
    known = hash_bytes(std::as_bytes(std::span(blocks)));
    hash_.value.store(known, std::memory_order_relaxed);
  }
  return known;
}

void Section::transfer(Archive& archive) {
  using Run = std::pair<std::uint32_t, std::uint32_t>;  // An index into the states, and a length.
  std::vector<BlockState> states;
  std::vector<Run> runs;
  if (!archive.reading()) {
    std::vector<int> numbers(palette_.size(), -1);
    for (int index = 0; index < kBlocks; ++index) {
      int& number = numbers[palette_index(index)];
      if (number < 0) {
        number = static_cast<int>(states.size());
        states.push_back(get(index));
      }
      if (runs.empty() || std::cmp_not_equal(runs.back().first, number)) runs.emplace_back(number, 0);
      ++runs.back().second;
    }
  }
  archive(states, runs);
  if (!archive.reading()) return;

  Blocks blocks;
  std::span<BlockState> unfilled = blocks;
  for (const auto& [number, length] : runs) {
    Archive::require(number < states.size() && length <= unfilled.size(), "a run of blocks is out of range");
    std::ranges::fill(unfilled.first(length), states[number]);
    unfilled = unfilled.subspan(length);
  }
  Archive::require(unfilled.empty(), "a chunk has too few blocks");
  *this = Section(blocks);
}

}  // namespace mobtick
