#include "sim/unloading.h"

#include "core/fail.h"
#include "sim/entity_codec.h"
#include "sim/restore.h"
#include "sim/state.h"

namespace mobtick {
namespace {

/// As the game does on loading.
void forget_great_speed(Body& body) {
  constexpr double kFastestKept = 10;
  for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
    if (std::abs(body.velocity[axis]) > kFastestKept) body.velocity[axis] = 0;
  }
}

}  // namespace

CellRange chunks_of(const Area& area) {
  return CellRange{{area.min_x, 0, area.min_z}, {area.max_x, 0, area.max_z}}.coarser(4);
}

void Unloading::unload(const Area& area) {
  std::set<ChunkPos>& unloaded = sim_.arena.unloaded;
  std::vector<ChunkPos> more;
  chunks_of(area).for_each([&](const BlockPos& chunk) {
    if (!unloaded.contains({chunk.x, chunk.z})) more.push_back({chunk.x, chunk.z});
  });
  if (std::ssize(unloaded) + std::ssize(more) > limits::kUnloadedChunks)
    fail("at most {} chunks can be unloaded at once", limits::kUnloadedChunks);
  unloaded.insert(more.begin(), more.end());
  put_away_in(chunks_of(area));
}

template <class Test>
void Unloading::put_away_where(Test is_stray) {
  std::vector<Place> places;
  sim_.for_each_place([&](Place place) {
    if (place.kind != Kind::Player && is_stray(cell_of(sim_.entities.body(place).pos)))
      places.push_back(place);
  });
  keep(put_away(sim_, std::move(places)));
}

void Unloading::put_away_strays() {
  put_away_where([&](const BlockPos& cell) { return !sim_.arena.is_loaded(cell); });
}

void Unloading::put_away_in(const CellRange& chunks) {
  put_away_where([&](const BlockPos& cell) { return chunks.contains({cell.x >> 4, 0, cell.z >> 4}); });
}

void Unloading::keep(std::vector<StoredEntity> entities) {
  for (StoredEntity& entity : entities) {
    const ChunkPos chunk = ChunkPos::of(cell_of(entity.pos));
    kept_.emplace(chunk, Kept{turns_++, std::move(entity)});
  }
}

std::vector<StoredEntity> Unloading::stored() const {
  std::vector<const Kept*> in_turn;
  for (const auto& [chunk, kept] : kept_) in_turn.push_back(&kept);
  std::ranges::sort(in_turn, {}, &Kept::turn);
  std::vector<StoredEntity> entities;
  std::ranges::transform(in_turn, std::back_inserter(entities), &Kept::entity);
  return entities;
}

void Unloading::load(const Area& area) {
  std::size_t loaded = 0;
  std::vector<StoredEntity> due;
  chunks_of(area).for_each([&](const BlockPos& chunk) {
    loaded += sim_.arena.unloaded.erase({chunk.x, chunk.z});
    const auto [first, last] = kept_.equal_range({chunk.x, chunk.z});
    if (first == last || !sim_.world->is_inside(chunk.x * 16, chunk.z * 16)) return;
    for (auto& [where, kept] : std::ranges::subrange(first, last))
      due.emplace_back(std::move(kept.entity)).order = kept.turn;
    kept_.erase(first, last);
  });
  if (loaded == 0 && due.empty()) {
    sim_.arena.refuse("no chunk of the area is unloaded");
    return;
  }
  for (const Handle handle : bring_back(sim_, std::move(due))) {
    if (const std::optional<Place> place = sim_.entities.find(handle))
      forget_great_speed(sim_.entities.table(place->kind).bodies[place->row]);
  }
}

void Unloading::add_to(Hasher& hasher) const {
  for (const ChunkPos& chunk : sim_.arena.unloaded) hasher.add(chunk.x, chunk.z);
  for (const StoredEntity& entity : stored())
    hasher.add(entity.type, entity.pos, std::string_view(entity.data));
}

void Unloading::transfer(Archive& archive) {
  std::vector<StoredEntity> entities = stored();
  archive(sim_.arena.unloaded, entities);
  if (!archive.reading()) return;
  require_sound(sim_.def, entities);
  keep(std::move(entities));
}

}  // namespace mobtick
