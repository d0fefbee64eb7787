#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "core/cells.h"
#include "mobtick/limits.h"
#include "world/chunk.h"
#include "world/generator.h"
#include "world/recipe.h"
#include "world/section_source.h"

namespace mobtick {

struct SavedState;

/// The blocks of one space: an ordinary world, or a window on the chunk tree. Any number of threads may read
/// it at once, or one may change it.
///
/// What lies outside it (past the border, or in chunks that a loaded world lacks) is barrier at every
/// height, so nothing else needs to know about borders.
class World {
 public:
  static constexpr int kUsualFloor = WorldRecipe::kUsualFloor;
  /// How far a window reaches from its origin on x and z, in chunks.
  static constexpr int kWindowReach = 1 << 17;

  /// A fractal's is a window, which cannot be read until it has a source.
  explicit World(WorldRecipe recipe = {});

  const WorldRecipe& recipe() const { return recipe_; }
  HostBlocks& host_blocks() { return recipe_.host_blocks; }
  /// Of one that no simulation has had yet. The two share their sections until either changes one.
  WorldPtr copy() const;

  /// What only a simulation can put in place.
  struct Luggage {
    std::shared_ptr<const SavedState> saved;
    std::vector<Fill> fills;  ///< Of a window that had no source.
  };
  Luggage luggage;

  [[gnu::always_inline]] const Chunk& chunk(ChunkPos pos) const {
    const Region* region = find_region(pos);
    const Chunk* found =
        region ? region->chunks[Region::index(pos)].load(std::memory_order_acquire) : nullptr;
    return found ? *found : generate(pos);
  }
  BlockState block(const BlockPos& pos) const { return chunk(ChunkPos::of(pos)).block(pos); }
  const BlockPhysics& physics(const BlockPos& pos) const { return physics(block(pos)); }
  const BlockPhysics& physics(BlockState state) const { return recipe_.host_blocks.physics(state); }

  /// As Chunk's.
  [[gnu::always_inline]] TraitStack traits_up(const BlockPos& pos, int cells) const {
    return chunk(ChunkPos::of(pos)).traits_up(pos.x, pos.y, pos.z, cells);
  }
  Traits traits(const BlockPos& pos) const { return traits_up(pos, 1) & kAllTraits; }

  /// Starts loading into the cache the traits that small bodies at these cells will need.
  void prefetch_traits_around(std::span<const BlockPos> cells) const;

  bool is_inside(int x, int z) const;
  /// Whether every column of `range` is inside.
  bool is_inside(const CellRange& range) const;

  bool is_inside(const Box& box) const { return is_inside(CellRange::touching(box.shrunk(1e-7))); }

  /// Where an entity's feet can be. Only the root's floor and ceiling limit its height.
  const CellRange& bounds() const { return bounds_; }

  /// Whether the block at `pos` may be changed.
  bool can_change(const BlockPos& pos) const { return changeable_.contains(pos) && is_inside(pos.x, pos.z); }
  bool is_read_only() const { return changeable_.min.y > changeable_.max.y; }

  /// The lowest height of the dimension; the void begins 64 blocks further down.
  int floor() const { return recipe_.floor; }
  void set_floor(int y) { recipe_.floor = y; }
  /// The cells of a column, from `cell` up or all of them, that a search for the sky or the ground looks at.
  /// It may be empty. A window has no top, so there it is within 64 blocks of `cell`, or else of the origin.
  CellRange cells_above(const BlockPos& cell) const;
  CellRange cells_of_column(int x, int z) const;

  /// For the changes below, positions must be inside, and within the limits on height.
  /// A container's contents go when a block of another type replaces it.
  void set_block(const BlockPos& pos, BlockState state);
  void fill(const CellRange& range, BlockState state);
  /// Of an ordinary world, which gains the chunk if it lacks it.
  void put_section(const BlockPos& place, std::shared_ptr<Section> section);
  void put_chunk(ChunkPos pos, Chunk chunk);
  /// Of a world that is not generated. What its containers hold stays.
  std::optional<Chunk> take_chunk(ChunkPos pos);
  void set_contents(const BlockPos& pos, std::vector<StoredStack> contents);

  std::span<const StoredStack> contents(const BlockPos& pos) const;
  /// A window has none of its own.
  const std::map<BlockPos, std::vector<StoredStack>>& containers() const { return containers_; }

  /// The chunks that were put in or changed; all others are as the generator makes them. A window has none.
  const std::map<ChunkPos, Chunk>& own_chunks() const { return own_chunks_; }
  /// Stands for all the other chunks in a hash.
  std::uint64_t generator_fingerprint() const;
  /// The same blocks as chunk(), but one that has to be generated does not stay in memory.
  Chunk peek(ChunkPos pos) const;

  // Reading leaves chunks in memory. Dropping them changes no result, but nothing may be reading then.

  /// Whether enough has gathered since the last time to make keep_only() worth its cost.
  bool is_cluttered() const { return clutter_ > most_clutter_; }
  /// Drops all that is not in or beside these sections.
  void keep_only(std::span<const BlockPos> sections);

  // Windows.

  bool is_window() const { return recipe_.is_fractal(); }
  /// The source must outlive it. If `read_only`, no block can be changed.
  void attach(SectionSource& source, bool read_only);
  bool is_attached() const { return source_ != nullptr; }
  /// Narrows the border on x and z.
  void confine_to(const CellRange& cells);
  /// Hands the changed sections to the source, and files those that were fetched where they are found
  /// fastest.
  void settle();
  /// For blocks that have changed at the source. It must be settled.
  void forget(const CellRange& cells);

 private:
  friend class Chunk;

  static constexpr std::size_t kLeastClutter = 8192;

  /// 32 by 32 chunks. Regions that share a bucket are chained, and only added, so reading needs no lock.
  struct Region {
    static constexpr ChunkPos of(ChunkPos pos) { return {pos.x >> 5, pos.z >> 5}; }
    static constexpr int index(ChunkPos pos) { return (pos.z & 31) << 5 | (pos.x & 31); }

    ChunkPos pos;
    Region* next = nullptr;
    std::array<std::atomic<const Chunk*>, 1024> chunks{};
  };

  Region* find_region(ChunkPos pos) const {
    const ChunkPos wanted = Region::of(pos);
    Region* region = buckets_[Region::index(wanted)].load(std::memory_order_acquire);
    while (region != nullptr && region->pos != wanted) region = region->next;
    return region;
  }

  [[gnu::cold]] const Chunk& generate(ChunkPos pos) const;
  std::shared_ptr<const Chunk> make(ChunkPos pos) const;
  const Section& fetch(const BlockPos& place) const;
  std::shared_ptr<const Chunk> walled_in(const Chunk& chunk, ChunkPos pos) const;
  std::atomic<const Chunk*>& entry(ChunkPos pos) const;
  Chunk& chunk_to_change(const BlockPos& place);
  Chunk& column_of_window(ChunkPos pos) const;
  void empty_replaced_containers(const CellRange& range, const Section& replacement);

  WorldRecipe recipe_;
  std::unique_ptr<Generator> generator_;
  CellRange bounds_;
  CellRange border_;  // The same at every height.
  CellRange changeable_;
  BlockState barrier_;
  std::shared_ptr<const Chunk> outside_;
  std::map<ChunkPos, Chunk> own_chunks_;
  std::map<BlockPos, std::vector<StoredStack>> containers_;
  SectionSource* source_ = nullptr;
  std::set<BlockPos> unsettled_;  // The sections of a window that have changed.
  std::size_t most_clutter_ = kLeastClutter;

  // Reading generates chunks, so these change under const.
  mutable std::array<std::atomic<Region*>, 1024> buckets_{};
  mutable std::mutex generating_;
  mutable std::vector<std::unique_ptr<Region>> regions_;
  mutable std::vector<std::pair<ChunkPos, std::shared_ptr<const Chunk>>> generated_;
  mutable std::map<ChunkPos, Chunk> columns_;                     // Of a window.
  mutable std::map<BlockPos, std::shared_ptr<Section>> fetched_;  // Not yet in those.
  mutable std::size_t clutter_ = 0;  // In what a chunk of hills takes, very roughly.
};

/// Reads blocks that are close together, finding their section only when it changes.
class BlockCursor {
 public:
  BlockCursor(const World& world, const BlockPos& near) : world_(world) { move_to(coarser(near, 4)); }

  BlockState block(const BlockPos& pos) { return section_at(pos).get(Section::index(pos)); }
  const BlockPhysics& physics(const BlockPos& pos) { return world_.physics(block(pos)); }
  Traits traits(const BlockPos& pos) {
    return section_at(pos).traits(pos.x, pos.z) >> (pos.y & 15) * 4 & kAllTraits;
  }

 private:
  const Section& section_at(const BlockPos& pos) {
    if (coarser(pos, 4) != place_) move_to(coarser(pos, 4));
    return *section_;
  }

  void move_to(const BlockPos& place) {
    place_ = place;
    section_ = &world_.chunk({place.x, place.z}).section(place.y);
  }

  const World& world_;
  BlockPos place_;
  const Section* section_ = nullptr;
};

}  // namespace mobtick
