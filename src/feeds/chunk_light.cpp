#include "feeds/chunk_light.h"

#include <algorithm>
#include <bitset>
#include <utility>

#include "feeds/block_looks.h"

namespace mobtick::feeds {
namespace {

constexpr int kLitSide = 48;
constexpr int kLitHeight = kSectionsLit * 16;
constexpr std::uint64_t kWholeLitRow = (std::uint64_t{1} << kLitSide) - 1;

/// A bit for each cell of nine chunks at one height: bit x of row z.
using LitRows = std::array<std::uint64_t, kLitSide>;
constexpr LitRows kNoLitRows{};

/// In the order of kNeighbours.
enum class SealedFace : std::uint8_t { West, East, Down, Up, North, South };

/// Moves bit i to bit 4i.
constexpr std::uint64_t bits_to_nibbles(std::uint64_t bits) {
  bits = (bits | bits << 24) & 0x0000'00ff'0000'00ff;
  bits = (bits | bits << 12) & 0x000f'000f'000f'000f;
  bits = (bits | bits << 6) & 0x0303'0303'0303'0303;
  return (bits | bits << 3) & 0x1111'1111'1111'1111;
}

constexpr SectionLight kFullDaylight = [] {
  SectionLight light{};
  light.fill(~std::uint64_t{0});
  return light;
}();

}  // namespace

class ChunkLighter::Flood {
 public:
  ChunkLight light(const ChunksAround& chunks) {
    find_optics(chunks);
    gathered_.reset();
    layers_worked_ = 0;

    begin(0);
    const int first_open = seed_sky();
    for (int level = kBrightest - 1; level > 0; --level) spread(level, first_open * 16);
    std::fill(result_[0].begin() + first_open, result_[0].end(), &kFullDaylight);

    begin(1);
    for (int level = kBrightest; level > 0; --level) {
      spread(level, kLitHeight);
      seed_glows(level);
    }
    return result_;
  }

  int cost() const {
    constexpr int kCostOfGathering = 10;
    constexpr int kLayersInUnit = 5;
    return kCostOfGathering * static_cast<int>(gathered_.count()) + layers_worked_ / kLayersInUnit;
  }

 private:
  using Heights = std::bitset<kLitHeight>;

  struct Layer {
    LitRows opaque;
    LitRows shading;
    LitRows wall_to_east;  // Between a cell and the next.
    LitRows wall_to_south;
    LitRows sealed_below;
    LitRows sealed_above;
    LitRows reached;
    std::array<LitRows, 2> fronts;  // The cells that are at an even level, and at an odd one, lately reached.
  };

  struct Lamp {
    int section;
    int chunk;
    const CellBits* cells;
  };

  void find_optics(const ChunksAround& chunks) {
    for (std::vector<Lamp>& lamps : lamps_) lamps.clear();
    for (int section = 0; section < kSectionsLit; ++section) {
      const bool shown = section > 0 && section <= kSectionsShown;
      for (int chunk = 0; chunk < 9; ++chunk) {
        const SectionOptics& optics = shown ? (*chunks[chunk])[section - 1]->optics : air_;
        optics_[section][chunk] = &optics;
        for (const SectionOptics::Glow& glow : optics.glows)
          lamps_[glow.level].push_back({section, chunk, &glow.cells});
      }
    }
  }

  void begin(int kind) {
    kind_ = kind;
    result_[kind].fill(nullptr);
    entered_.reset();
    spreading_.reset();
  }

  /// Sets one member of a section's 16 layers from the bits that `pick` finds in each chunk.
  template <class Pick>
  void join(int section, LitRows Layer::* member, Pick pick) {
    for (int third = 0; third < 3; ++third) {
      const CellBits& west = pick(*optics_[section][third * 3]);
      const CellBits& middle = pick(*optics_[section][third * 3 + 1]);
      const CellBits& east = pick(*optics_[section][third * 3 + 2]);
      for (int y = 0; y < 16; ++y) {
        LitRows& rows = layers_[section * 16 + y].*member;
        for (int z = 0; z < 16; ++z) {
          const int row = y * 16 + z;
          rows[third * 16 + z] =
              west[row] | std::uint64_t{middle[row]} << 16 | std::uint64_t{east[row]} << 32;
        }
      }
    }
  }

  void join_seals(int section, LitRows Layer::* member, SealedFace face) {
    join(section, member, [&](const SectionOptics& optics) -> const CellBits& {
      return optics.sealed.empty() ? air_.opaque : optics.sealed[index_of(face)];
    });
  }

  void gather_seals(int section) {
    const std::span<Layer> layers = std::span(layers_).subspan(section * 16, 16);
    join_seals(section, &Layer::wall_to_east, SealedFace::East);
    join_seals(section, &Layer::wall_to_south, SealedFace::South);
    // These two members are borrowed before they get their own bits.
    join_seals(section, &Layer::sealed_below, SealedFace::West);
    join_seals(section, &Layer::sealed_above, SealedFace::North);
    for (Layer& layer : layers) {
      for (int z = 0; z < kLitSide; ++z) layer.wall_to_east[z] |= layer.sealed_below[z] >> 1;
      for (int z = 0; z + 1 < kLitSide; ++z) layer.wall_to_south[z] |= layer.sealed_above[z + 1];
    }
    join_seals(section, &Layer::sealed_below, SealedFace::Down);
    join_seals(section, &Layer::sealed_above, SealedFace::Up);
  }

  void gather(int section) {
    gathered_.set(section);
    join(section, &Layer::opaque, [](const SectionOptics& optics) -> auto& { return optics.opaque; });
    const bool sealed = std::ranges::any_of(
        optics_[section], [](const SectionOptics* optics) { return !optics->sealed.empty(); });
    if (sealed) {
      gather_seals(section);
    } else if (has_seals_[section]) {
      for (Layer& layer : std::span(layers_).subspan(section * 16, 16))
        layer.wall_to_east = layer.wall_to_south = layer.sealed_below = layer.sealed_above = kNoLitRows;
    }
    has_seals_[section] = sealed;
  }

  /// Readies a layer when this kind of light first comes to it.
  Layer& enter(int y) {
    if (!gathered_[y >> 4]) gather(y >> 4);
    if (!entered_[y]) layers_[y].reached = kNoLitRows;
    entered_.set(y);
    ++layers_worked_;
    return layers_[y];
  }

  /// Gives a level to cells of the middle chunk that had none.
  void record(int y, const LitRows& cells, int level) {
    std::uint64_t any = 0;
    for (int z = 16; z < 32; ++z) any |= cells[z];
    if ((any >> 16 & 0xffff) == 0) return;
    SectionLight& light = store_[kind_][y >> 4];
    if (std::exchange(result_[kind_][y >> 4], &light) == nullptr) light.fill(0);
    for (int z = 0; z < 16; ++z)
      light[(y & 15) * 16 + z] |= bits_to_nibbles(cells[16 + z] >> 16 & 0xffff) * level;
  }

  /// Lights what sees the sky. Returns the section from which all nine chunks are open to it.
  int seed_sky() {
    const auto casts_shade = [](const SectionOptics* optics) { return optics->casts_shade; };
    int first_open = kSectionsLit;
    while (first_open > 0 && std::ranges::none_of(optics_[first_open - 1], casts_shade)) --first_open;

    // The lowest open layer spreads too, into whatever is dim right under it.
    LitRows sunlit;
    sunlit.fill(kWholeLitRow);
    enter(first_open * 16).fronts[kBrightest & 1] = sunlit;
    spreading_.set(first_open * 16);
    for (int y = first_open * 16 - 1; y >= 0; --y) {
      if ((y & 15) == 15)
        join(y >> 4, &Layer::shading, [](const SectionOptics& optics) -> auto& { return optics.shading; });
      Layer& layer = enter(y);
      const LitRows& lid = layers_[y + 1].sealed_below;
      for (int z = 0; z < kLitSide; ++z) sunlit[z] &= ~(layer.shading[z] | layer.sealed_above[z] | lid[z]);
      if (sunlit == kNoLitRows) break;
      layer.reached = layer.fronts[kBrightest & 1] = sunlit;
      spreading_.set(y);
      record(y, sunlit, kBrightest);
    }
    return first_open;
  }

  void seed_glows(int level) {
    for (const Lamp& lamp : lamps_[level]) {
      for (int y = 0; y < 16; ++y) {
        const auto rows = std::span(*lamp.cells).subspan(y * 16, 16);
        if (std::ranges::any_of(rows, [](std::uint16_t row) { return row != 0; }))
          seed_glow(lamp.section * 16 + y, lamp.chunk, rows, level);
      }
    }
  }

  void seed_glow(int y, int chunk, std::span<const std::uint16_t> rows, int level) {
    Layer& layer = enter(y);
    LitRows& front = layer.fronts[level & 1];
    if (!spreading_[y]) front = kNoLitRows;
    spreading_.set(y);
    for (int row = 0; row < 16; ++row) {
      const int z = chunk / 3 * 16 + row;
      const std::uint64_t fresh = std::uint64_t{rows[row]} << chunk % 3 * 16 & ~layer.reached[z];
      layer.reached[z] |= fresh;
      front[z] |= fresh;
    }
    record(y, front, level);
  }

  /// Takes every front one step on, to `level`, below the height `end`.
  void spread(int level, int end) {
    if (spreading_.none()) return;
    const Heights near = spreading_ | spreading_ << 1 | spreading_ >> 1;
    Heights still;
    for (int y = 0; y < end; ++y) {
      if (near[y] && spread_into(y, level)) still.set(y);
    }
    spreading_ = still;
  }

  /// Returns whether it reached any cell.
  bool spread_into(int y, int level) {
    Layer& layer = enter(y);
    const auto is_spreading = [&](int at) { return at >= 0 && at < kLitHeight && spreading_[at]; };
    const int last = (level + 1) & 1;
    const LitRows& beside = is_spreading(y) ? layer.fronts[last] : kNoLitRows;
    const LitRows& below = is_spreading(y - 1) ? layers_[y - 1].fronts[last] : kNoLitRows;
    const LitRows& floor = is_spreading(y - 1) ? layers_[y - 1].sealed_above : kNoLitRows;
    const LitRows& above = is_spreading(y + 1) ? layers_[y + 1].fronts[last] : kNoLitRows;
    const LitRows& lid = is_spreading(y + 1) ? layers_[y + 1].sealed_below : kNoLitRows;

    // Light of this level that is any further out fades before it comes to the middle chunk.
    const int margin = 17 - level;
    const std::uint64_t useful = kWholeLitRow >> 2 * margin << margin;
    LitRows fresh{};
    std::uint64_t any = 0;
    for (int z = margin; z < kLitSide - margin; ++z) {
      const std::uint64_t along_x =
          (beside[z] & ~layer.wall_to_east[z]) << 1 | (beside[z] >> 1 & ~layer.wall_to_east[z]);
      const std::uint64_t along_z =
          (beside[z - 1] & ~layer.wall_to_south[z - 1]) | (beside[z + 1] & ~layer.wall_to_south[z]);
      const std::uint64_t along_y =
          (below[z] & ~(floor[z] | layer.sealed_below[z])) | (above[z] & ~(lid[z] | layer.sealed_above[z]));
      fresh[z] = (along_x | along_y | along_z) & useful & ~(layer.opaque[z] | layer.reached[z]);
      any |= fresh[z];
    }
    if (any == 0) return false;
    for (int z = 0; z < kLitSide; ++z) layer.reached[z] |= fresh[z];
    layer.fronts[level & 1] = fresh;
    record(y, fresh, level);
    return true;
  }

  const SectionOptics air_{};
  std::array<std::array<const SectionOptics*, 9>, kSectionsLit> optics_{};
  std::array<std::vector<Lamp>, kBrightest + 1> lamps_;  // By level.
  std::array<Layer, kLitHeight> layers_{};
  std::bitset<kSectionsLit> gathered_;
  std::bitset<kSectionsLit> has_seals_;  // In layers_, perhaps from an earlier chunk.
  Heights entered_;
  Heights spreading_;  // Those whose latest front is not empty.
  int kind_ = 0;       // Of light, as in ChunkLight.
  int layers_worked_ = 0;
  std::array<std::array<SectionLight, kSectionsLit>, 2> store_{};
  ChunkLight result_{};
};

ChunkLighter::ChunkLighter() : flood_(std::make_unique<Flood>()) {}
ChunkLighter::~ChunkLighter() = default;

ChunkLight ChunkLighter::light(const ChunksAround& chunks) { return flood_->light(chunks); }
int ChunkLighter::cost() const { return flood_->cost(); }

}  // namespace mobtick::feeds
