#include "feeds/section_digest.h"

#include <algorithm>
#include <bit>

#include "core/hash.h"
#include "data/blocks.h"
#include "feeds/block_looks.h"

namespace mobtick::feeds {
namespace {

using CellNumbers = std::array<std::uint16_t, Section::kBlocks>;

/// A section's blocks as indices into the states that are really present.
class NumberedCells {
 public:
  explicit NumberedCells(const Section& section) {
    // By state. An entry counts only if states_ agrees, so it is never cleared.
    thread_local std::vector<std::uint16_t> scratch(block_state_count());
    const std::span<std::uint16_t> number_of = scratch;
    for (int cell = 0; cell < Section::kBlocks; ++cell) {
      const BlockState state = in_games_terms(section.get(cell));
      std::uint16_t& number = number_of[index_of(state)];
      if (number >= states_.size() || states_[number] != state) {
        number = static_cast<std::uint16_t>(states_.size());
        states_.push_back(state);
      }
      numbers_[cell] = number;
    }
  }

  const std::vector<BlockState>& states() const { return states_; }
  BlockState at(int cell) const { return states_[numbers_[cell]]; }

  template <class Test>
  bool any(Test test) const {
    return std::ranges::any_of(states_, test);
  }

  template <class Test>
  CellBits where(Test test) const {
    std::vector<std::uint8_t> passes(states_.size());
    std::ranges::transform(states_, passes.begin(), test);
    CellBits cells;
    if (std::ranges::count(passes, passes[0]) == std::ssize(passes)) {
      cells.fill(passes[0] != 0 ? 0xffff : 0);
      return cells;
    }
    for (std::size_t row = 0; row < cells.size(); ++row) {
      unsigned bits = 0;
#pragma GCC unroll 16
      for (int x = 0; x < 16; ++x) bits |= unsigned{passes[numbers_[row * 16 + x]]} << x;
      cells[row] = static_cast<std::uint16_t>(bits);
    }
    return cells;
  }

  PackedSection packed() const {
    constexpr int kLeastBits = 4;
    constexpr int kMostBitsWithPalette = 8;
    const int needed = std::bit_width(states_.size() - 1);
    if (needed == 0) return {0, states_, {}};
    if (needed <= kMostBitsWithPalette) {
      const int bits = std::max(needed, kLeastBits);
      return {bits, states_, words_of(numbers_, bits)};
    }
    CellNumbers ids;
    for (int cell = 0; cell < Section::kBlocks; ++cell) ids[cell] = index_of(at(cell));
    return {PackedSection::kDirectBits, {}, words_of(ids, PackedSection::kDirectBits)};
  }

 private:
  static std::vector<std::uint64_t> words_of(const CellNumbers& values, int bits) {
    const int per_word = 64 / bits;
    std::vector<std::uint64_t> words((Section::kBlocks + per_word - 1) / per_word);
    int first = 0;
    for (std::uint64_t& word : words) {
      const int end = std::min(first + per_word, Section::kBlocks);
      for (int cell = end - 1; cell >= first; --cell) word = word << bits | values[cell];
      first = end;
    }
    return words;
  }

  std::vector<BlockState> states_;
  CellNumbers numbers_;
};

int count_cells(const CellBits& cells) {
  int count = 0;
  for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, 64>>(cells))
    count += std::popcount(word);
  return count;
}

SectionOptics optics_of(const NumberedCells& cells) {
  Hasher hasher;
  const auto hashed = [&](auto test) {
    const CellBits bits = cells.where([&](BlockState state) { return test(look_of(state)); });
    hasher.add(hash_bytes(std::as_bytes(std::span(bits))));
    return bits;
  };

  SectionOptics optics;
  optics.opaque = hashed([](const BlockLook& look) { return look.opacity == Opacity::Opaque; });
  optics.shading = hashed([](const BlockLook& look) { return look.opacity != Opacity::Clear; });
  if (cells.any([](BlockState state) { return look_of(state).sealed_faces != 0; })) {
    for (std::size_t face = 0; face < kNeighbours.size(); ++face)
      optics.sealed.push_back(
          hashed([&](const BlockLook& look) { return (look.sealed_faces >> face & 1) != 0; }));
  }
  for (int level = 1; level <= kBrightest; ++level) {
    if (!cells.any([&](BlockState state) { return look_of(state).emission == level; })) continue;
    hasher.add(level);
    optics.glows.push_back({level, hashed([&](const BlockLook& look) { return look.emission == level; })});
  }
  optics.casts_shade = !optics.sealed.empty() || optics.shading != CellBits{};
  optics.hash = hasher.value();
  return optics;
}

bool holds_fluid(BlockState state) { return physics_of(state).fluid != Fluid::None; }
bool stops_rain(BlockState state) { return physics_of(state).has(kBlocksMotion) || holds_fluid(state); }

}  // namespace

Section::Blocks PackedSection::unpack() const {
  Section::Blocks blocks;
  if (bits == 0) {
    blocks.fill(palette[0]);
    return blocks;
  }
  int cell = 0;
  for (std::uint64_t word : words) {
    for (const int end = std::min(cell + 64 / bits, Section::kBlocks); cell < end; ++cell, word >>= bits) {
      const auto value = static_cast<std::uint16_t>(word & ((1U << bits) - 1));
      blocks[cell] = palette.empty() ? BlockState{value} : palette[value];
    }
  }
  return blocks;
}

SectionDigest::SectionDigest(const Section& section) : hash(section.hash()) {
  const NumberedCells cells(section);
  blocks = cells.packed();
  surfaces = {cells.where([](BlockState state) { return !is_air(state); }), cells.where(stops_rain),
              cells.where([](BlockState state) { return stops_rain(state) && !look_of(state).is_leaves; })};
  non_air = count_cells(surfaces[0]);
  fluids = count_cells(cells.where(holds_fluid));
  optics = optics_of(cells);

  if (!cells.any([](BlockState state) { return look_of(state).block_entity != kNoBlockEntity; })) return;
  for (int cell = 0; cell < Section::kBlocks; ++cell) {
    const std::int16_t type = look_of(cells.at(cell)).block_entity;
    if (type != kNoBlockEntity) block_entities.push_back({static_cast<std::uint16_t>(cell), type});
  }
}

std::shared_ptr<const SectionDigest> SectionDigests::of(const Section& section) {
  if (const auto known = by_hash_.find(section.hash()); known != by_hash_.end()) return known->second.lock();
  std::shared_ptr<const SectionDigest> digest(new SectionDigest(section),
                                              [this](const SectionDigest* unused) {
                                                by_hash_.erase(unused->hash);
                                                delete unused;
                                              });
  by_hash_.emplace(digest->hash, digest);
  return digest;
}

}  // namespace mobtick::feeds
