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

}  // namespace

Section::Section(BlockState everywhere)
    : traits_{stacked(physics_of(everywhere).traits)}, words_{0}, palette_{everywhere} {}

Section::Section(const Blocks& blocks) : Section(blocks[0]) {
  std::array<std::uint16_t, kBlocks> indices{};
  tsl::robin_map<BlockState, std::uint16_t> index_of_state{{blocks[0], 0}};
  std::uint16_t current = 0;
  for (int i = 1; i < kBlocks; ++i) {
    if (blocks[i] != blocks[i - 1]) {
      const auto [entry, added] = index_of_state.try_emplace(blocks[i], palette_.size());
      if (added) palette_.push_back(blocks[i]);
      current = entry->second;
    }
    indices[i] = current;
  }
  if (palette_.size() == 1) return;

  bits_ = bits_for(palette_.size());
  words_.resize(kBlocks * bits_ / 64);
  const std::uint16_t* next = indices.data();
  for (std::uint64_t& word : words_) {
    std::uint64_t packed = 0;
    for (unsigned bit = 0; bit < 64; bit += bits_) packed |= std::uint64_t{*next++} << bit;
    word = packed;
  }

  column_mask_ = kColumns - 1;
  traits_.assign(kColumns, 0);
  for (int i = 0; i < kBlocks; ++i) {
    traits_[i % kColumns] |= TraitStack{physics_of(blocks[i]).traits} << (i / kColumns * 4);
  }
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
  for (int i = 0; i < kBlocks; ++i) blocks[i] = get(i);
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
