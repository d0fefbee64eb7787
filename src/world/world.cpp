#include "world/world.h"

#include <climits>
#include <utility>

#include <tsl/robin_set.h>

#include "core/fail.h"
#include "core/hash.h"
#include "core/long_addition.h"
#include "core/random.h"
#include "data/blocks.h"
#include "mobtick/world.h"

namespace mobtick {
namespace {

constexpr std::size_t kMostPrefetched = 256;  // More would push each other out of the cache.

/// A window's chunks hold only the sections that can be changed, or one far up would make them tall.
constexpr int kWindowHeight = limits::kHighestBlock / 16 + 1;
constexpr int kSightInWindow = 64;

CellRange bounds_of(const WorldRecipe& recipe) {
  constexpr int kFar = limits::kCoordinate;
  if (recipe.is_fractal()) {
    const CellRange chunks = room_in_root(recipe.anchor.steps(), World::kWindowReach);
    return cells_of_section(chunks.min).joined(cells_of_section(chunks.max));
  }
  const int first = recipe.size ? 0 : -kFar;
  const int last = recipe.size.value_or(kFar) - 1;
  return {{first, -kFar, first}, {last, kFar, last}};
}

CellRange at_heights(const CellRange& range, int lowest, int highest) {
  return {{range.min.x, lowest, range.min.z}, {range.max.x, highest, range.max.z}};
}

}  // namespace

void WorldDeleter::operator()(World* world) const { delete world; }

World::World(WorldRecipe recipe)
    : recipe_(std::move(recipe)),
      generator_(generator_for(recipe_)),
      bounds_(bounds_of(recipe_)),
      border_(at_heights(bounds_, INT_MIN, INT_MAX)),
      changeable_(bounds_.within(at_heights(bounds_, limits::kLowestBlock, limits::kHighestBlock))),
      barrier_(default_state("barrier"_block)),
      outside_(std::make_shared<const Chunk>(std::make_shared<Section>(barrier_))) {
  if (is_window()) recipe_.floor = -limits::kCoordinate;  // It has no void.
}

WorldPtr World::copy() const {
  WorldPtr twin(new World(recipe_));
  for (const auto& [pos, own] : own_chunks_) twin->put_chunk(pos, own);
  twin->containers_ = containers_;
  twin->luggage = luggage;
  return twin;
}

void World::prefetch_traits_around(std::span<const BlockPos> cells) const {
  // A chain of pointers leads to the traits. Taking each link for all cells in turn overlaps their waits.
  std::array<const Chunk*, kMostPrefetched> chunks;
  cells = cells.first(std::min(cells.size(), chunks.size()));
  for (std::size_t i = 0; i < cells.size(); ++i) {
    chunks[i] = &chunk(ChunkPos::of(cells[i]));
    __builtin_prefetch(chunks[i]);
  }
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (const int y : {cells[i].y - 2, cells[i].y + 2}) __builtin_prefetch(&chunks[i]->section(y >> 4));
  }
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const BlockPos& cell = cells[i];
    for (const int y : {cell.y - 2, cell.y + 2}) {
      const Section& section = chunks[i]->section(y >> 4);
      for (int z = cell.z - 1; z <= cell.z + 1; ++z) section.prefetch_traits(cell.x, z);
    }
  }
}

bool World::is_inside(int x, int z) const {
  return border_.contains({x, 0, z}) &&
         (recipe_.terrain || &chunk(ChunkPos::of({x, 0, z})) != outside_.get());
}

bool World::is_inside(const CellRange& range) const {
  if (!border_.contains(range.min) || !border_.contains(range.max)) return false;
  if (recipe_.terrain) return true;
  const CellRange chunks = range.coarser(4);
  for (int x = chunks.min.x; x <= chunks.max.x; ++x) {
    for (int z = chunks.min.z; z <= chunks.max.z; ++z) {
      if (!own_chunks_.contains({x, z})) return false;
    }
  }
  return true;
}

CellRange World::cells_above(const BlockPos& cell) const {
  if (is_window()) return {cell, cell + BlockPos{0, kSightInWindow, 0}};
  CellRange cells = cells_of_column(cell.x, cell.z);
  cells.min.y = std::max(cells.min.y, cell.y);
  return cells;
}

CellRange World::cells_of_column(int x, int z) const {
  if (is_window()) return bounds_.within({{x, -kSightInWindow, z}, {x, kSightInWindow - 1, z}});
  const Chunk& column = chunk(ChunkPos::of({x, 0, z}));
  return {{x, column.first_section() * 16, z}, {x, column.end_section() * 16 - 1, z}};
}

void World::set_block(const BlockPos& pos, BlockState state) {
  if (block(pos) == state) return;
  if (!contents(pos).empty()) empty_replaced_containers({pos, pos}, Section(state));
  chunk_to_change(coarser(pos, 4)).section_to_change(pos.y >> 4).set(Section::index(pos), state);
}

void World::fill(const CellRange& range, BlockState state) {
  constexpr double kFewBlocks = 256;  // Setting fewer one by one is cheaper than repacking.
  const auto whole = std::make_shared<Section>(state);
  empty_replaced_containers(range, *whole);
  range.coarser(4).for_each([&](BlockPos at) {
    Chunk& changed = chunk_to_change(at);
    const CellRange part = range.within(cells_of_section(at));
    if (part.volume() == Section::kBlocks) {
      changed.put_section(at.y, whole);
    } else if (part.volume() <= kFewBlocks) {
      Section& section = changed.section_to_change(at.y);
      part.for_each([&](BlockPos pos) { section.set(Section::index(pos), state); });
    } else {
      Section::Blocks blocks = changed.section(at.y).unpack();
      part.for_each([&](BlockPos pos) { blocks[Section::index(pos)] = state; });
      changed.put_section(at.y, std::make_shared<Section>(blocks));
    }
  });
}

void World::put_section(const BlockPos& place, std::shared_ptr<Section> section) {
  if (!recipe_.terrain && !own_chunks_.contains({place.x, place.z})) put_chunk({place.x, place.z}, Chunk());
  empty_replaced_containers(cells_of_section(place), *section);
  chunk_to_change(place).put_section(place.y, std::move(section));
}

void World::put_chunk(ChunkPos pos, Chunk chunk) {
  entry(pos) = &own_chunks_.insert_or_assign(pos, std::move(chunk)).first->second;
}

std::optional<Chunk> World::take_chunk(ChunkPos pos) {
  auto own = own_chunks_.extract(pos);
  if (own.empty()) return std::nullopt;
  entry(pos) = nullptr;
  return std::move(own.mapped());
}

void World::set_contents(const BlockPos& pos, std::vector<StoredStack> contents) {
  if (source_ != nullptr) {
    source_->set_contents(pos, std::move(contents));
  } else if (contents.empty()) {
    containers_.erase(pos);
  } else {
    containers_[pos] = std::move(contents);
  }
}

std::span<const StoredStack> World::contents(const BlockPos& pos) const {
  if (source_ != nullptr) return source_->contents(pos);
  const auto found = containers_.find(pos);
  return found == containers_.end() ? std::span<const StoredStack>() : found->second;
}

std::uint64_t World::generator_fingerprint() const {
  return generator_ ? mix(generator_->fingerprint(), border_.max.x) : 0;
}

Chunk World::peek(ChunkPos pos) const {
  const std::scoped_lock lock(generating_);
  const Region* region = find_region(pos);
  if (const Chunk* known = region != nullptr ? region->chunks[Region::index(pos)].load() : nullptr)
    return *known;
  return generator_ && border_.overlaps(cells_of_section({pos.x, 0, pos.z})) ? *make(pos) : *outside_;
}

const Chunk& World::generate(ChunkPos pos) const {
  if (!recipe_.terrain || !border_.overlaps(cells_of_section({pos.x, 0, pos.z}))) return *outside_;
  const std::scoped_lock lock(generating_);
  if (const Chunk* by_another_thread = entry(pos).load()) return *by_another_thread;
  if (is_window()) return column_of_window(pos);
  std::shared_ptr<const Chunk> made = make(pos);
  const Chunk& result = *generated_.emplace_back(pos, std::move(made)).second;
  ++clutter_;
  entry(pos) = &result;
  return result;
}

std::shared_ptr<const Chunk> World::make(ChunkPos pos) const {
  const std::shared_ptr<const Chunk> made = generator_->generate(pos);
  return border_.contains(cells_of_section({pos.x, 0, pos.z}).max) ? made : walled_in(*made, pos);
}

Chunk& World::column_of_window(ChunkPos pos) const {
  const auto [column, added] = columns_.try_emplace(pos, *this, pos);
  if (added) entry(pos) = &column->second;
  return column->second;
}

const Section& World::fetch(const BlockPos& place) const {
  if (!bounds_.overlaps(cells_of_section(place))) return outside_->section(0);
  if (source_ == nullptr) fail("a fractal has no blocks until a simulation is made with it");
  const std::scoped_lock lock(generating_);
  auto found = fetched_.find(place);
  if (found == fetched_.end()) {
    found = fetched_.emplace(place, source_->section(place)).first;
    ++clutter_;
  }
  return *found->second;
}

std::shared_ptr<const Chunk> World::walled_in(const Chunk& chunk, ChunkPos pos) const {
  const auto walled = [&](const Section& section) {
    Section::Blocks blocks = section.unpack();
    cells_of_section({pos.x, 0, pos.z}).for_each([&](BlockPos cell) {
      if (!border_.contains(cell)) blocks[Section::index(cell)] = barrier_;
    });
    return std::make_shared<Section>(blocks);
  };
  auto result = std::make_shared<Chunk>(walled(chunk.section(chunk.end_section())));
  for (int y = chunk.first_section(); y < chunk.end_section(); ++y) {
    result->put_section(y, walled(chunk.section(y)));
  }
  return result;
}

std::atomic<const Chunk*>& World::entry(ChunkPos pos) const {
  Region* region = find_region(pos);
  if (region == nullptr) {
    constexpr int kClutterOfRegion = 8;
    clutter_ += kClutterOfRegion;
    region = regions_.emplace_back(std::make_unique<Region>()).get();
    region->pos = Region::of(pos);
    std::atomic<Region*>& bucket = buckets_[Region::index(region->pos)];
    region->next = bucket.load();
    bucket = region;
  }
  return region->chunks[Region::index(pos)];
}

Chunk& World::chunk_to_change(const BlockPos& place) {
  const ChunkPos pos{place.x, place.z};
  if (is_window()) {
    Chunk& column = column_of_window(pos);
    if (!column.shared_section(place.y)) column.put_section(place.y, source_->section(place));
    unsettled_.insert(place);
    return column;
  }
  if (const auto own = own_chunks_.find(pos); own != own_chunks_.end()) return own->second;
  put_chunk(pos, chunk(pos));
  return own_chunks_.at(pos);
}

void World::empty_replaced_containers(const CellRange& range, const Section& replacement) {
  const auto is_replaced = [&](const BlockPos& pos) {
    if (!range.contains(pos)) return false;
    const BlockType was = type_of(block(pos));
    const BlockType now = type_of(replacement.get(Section::index(pos)));
    // Those of a chunk that was taken away wait for a container that can hold them.
    return container_slots(was) == 0
               ? std::ranges::max(contents(pos), {}, &StoredStack::slot).slot >= container_slots(now)
               : was != now;
  };
  if (source_ != nullptr) {
    range.coarser(4).for_each([&](const BlockPos& place) {
      for (const BlockPos& pos : source_->containers_in(place)) {
        if (is_replaced(pos)) source_->set_contents(pos, {});
      }
    });
  }
  for (auto it = containers_.lower_bound(range.min); it != containers_.end() && it->first <= range.max;) {
    it = is_replaced(it->first) ? containers_.erase(it) : std::next(it);
  }
}

void World::keep_only(std::span<const BlockPos> sections) {
  settle();
  tsl::robin_set<BlockPos, BlockPosHash> wanted;
  for (const BlockPos& place : sections) {
    const BlockPos column{place.x, 0, place.z};
    CellRange{column, column}.grown({1, 0, 1}).for_each([&](const BlockPos& near) { wanted.insert(near); });
  }
  const std::size_t before = generated_.size();
  std::erase_if(generated_,
                [&](const auto& made) { return !wanted.contains({made.first.x, 0, made.first.z}); });
  // A window's sections are quick to fetch again.
  columns_.clear();
  fetched_.clear();

  for (std::atomic<Region*>& bucket : buckets_) bucket = nullptr;
  regions_.clear();
  clutter_ = generated_.size();
  for (const auto& [pos, made] : generated_) entry(pos) = made.get();
  for (const auto& [pos, own] : own_chunks_) entry(pos) = &own;
  // It will come back at once if entities use it, and must then not count as clutter.
  constexpr std::size_t kHeightsInUse = 4;
  const std::size_t in_use = is_window() ? kHeightsInUse * std::max(wanted.size(), sections.size())
                                         : std::min(before, wanted.size());
  most_clutter_ = kLeastClutter + 2 * std::max(clutter_, in_use);
}

void World::attach(SectionSource& source, bool read_only) {
  source_ = &source;
  if (read_only) changeable_ = at_heights(changeable_, 0, -1);
}

void World::confine_to(const CellRange& cells) {
  border_ = border_.within(at_heights(cells, INT_MIN, INT_MAX));
  bounds_ = bounds_.within(border_);
}

void World::settle() {
  for (const BlockPos& place : std::exchange(unsettled_, {}))
    source_->keep(place, columns_.at({place.x, place.z}).shared_section(place.y));
  std::erase_if(fetched_, [&](const auto& entry) {
    const auto& [place, section] = entry;
    if (std::abs(place.y) > kWindowHeight) return false;
    Chunk& column = column_of_window({place.x, place.z});
    if (!column.shared_section(place.y)) column.put_section(place.y, section);
    return true;
  });
}

void World::forget(const CellRange& cells) {
  const CellRange places = cells.coarser(4);
  std::erase_if(fetched_, [&](const auto& entry) { return places.contains(entry.first); });
  const auto end = columns_.upper_bound({places.max.x, places.max.z});
  for (auto entry = columns_.lower_bound({places.min.x, places.min.z}); entry != end; ++entry) {
    auto& [pos, column] = *entry;
    const CellRange held =
        places.within({{pos.x, column.first_section(), pos.z}, {pos.x, column.end_section() - 1, pos.z}});
    held.for_each([&](const BlockPos& place) { column.put_section(place.y, nullptr); });
  }
}

}  // namespace mobtick
