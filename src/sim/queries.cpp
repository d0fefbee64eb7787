// Questions about what is where.
#include <algorithm>

#include "core/fail.h"
#include "messages/validate.h"
#include "sim/realm.h"
#include "world/shapes.h"

namespace mobtick {
namespace {

void validate_ray(const Vec3& from, const Vec3& to) {
  validate_point(from, "a ray's start");
  validate_point(to, "a ray's end");
  if ((to - from).length() > limits::kRayLength)
    fail("a ray can be at most {} blocks long", limits::kRayLength);
}

void validate_box(const Box& box) {
  validate_point(box.min, "a box's corner");
  validate_point(box.max, "a box's corner");
  if (box.min.x > box.max.x || box.min.y > box.max.y || box.min.z > box.max.z) {
    fail("a box's min cannot be greater than its max");
  }
}

template <class Visit>
void for_each_overlapping(const SimState& sim, const Box& box, Visit visit) {
  for (const Table* table : sim.entities.tables()) {
    table->for_each_overlapping(box, [&](Row row) { visit(Place{row, table->kind()}); });
  }
}

template <class Key>
std::vector<Entity> sorted_views(std::vector<std::pair<Key, Entity>>& keyed) {
  std::ranges::sort(keyed, {}, &std::pair<Key, Entity>::first);
  std::vector<Entity> views;
  views.reserve(keyed.size());
  for (const auto& [key, view] : keyed) views.push_back(view);
  return views;
}

}  // namespace

std::optional<Entity> Simulation::find(Handle handle) const {
  const SimState* space = realm_ ? realm_->space_of(handle) : state_;
  const std::optional<Place> place = space != nullptr ? space->entities.find(handle) : std::nullopt;
  return place ? std::optional(space->view(*place)) : std::nullopt;
}

std::vector<Entity> Simulation::entities() const {
  std::vector<std::pair<std::uint64_t, Entity>> keyed;
  for (const SimState* space : Realm::spaces_of(*this)) {
    space->for_each_place(
        [&](Place place) { keyed.emplace_back(space->entities.identity(place).order, space->view(place)); });
  }
  return sorted_views(keyed);
}

std::vector<Entity> Simulation::entities_in(const Box& box) const {
  validate_box(box);
  std::vector<std::pair<QueryRank, Entity>> keyed;
  for_each_overlapping(*state_, box, [&](Place place) {
    keyed.emplace_back(state_->entities.table(place.kind).query_rank(place.row), state_->view(place));
  });
  return sorted_views(keyed);
}

std::optional<EntityHit> Simulation::raycast_entities(const Vec3& from, const Vec3& to, Handle ignore) const {
  constexpr double kStep = 4;
  validate_ray(from, to);
  const Entities& all = state_->entities;
  std::optional<Place> nearest;
  std::pair<double, std::uint64_t> least;  // How far along, then tick order.
  walk_line(from, to, kStep, [&](const Box& stretch, double end_fraction) {
    for_each_overlapping(*state_, stretch, [&](Place place) {
      const std::optional<RayEntry> entry = enter_box(from, to - from, all.body(place).box());
      if (!entry || all.identity(place).handle == ignore) return;
      const std::pair rank(entry->fraction, all.identity(place).order);
      if (nearest && rank >= least) return;
      nearest = place;
      least = rank;
    });
    return nearest && least.first <= end_fraction;
  });
  if (!nearest) return std::nullopt;
  return EntityHit{state_->view(*nearest), from + (to - from) * least.first};
}

BlockState Simulation::block_at(const BlockPos& pos) const { return state_->world->block(pos); }

std::span<const StoredStack> Simulation::contents_at(const BlockPos& pos) const {
  return state_->world->contents(pos);
}

std::optional<double> Simulation::surface_at(int x, int z) const {
  return surface_height(*state_->world, x, z);
}

std::vector<Box> Simulation::shapes_in(const Box& box) const {
  validate_box(box);
  if (CellRange::touching(box).volume() > limits::kChangedBlocks) {
    fail("a query for shapes can cover at most {} blocks", limits::kChangedBlocks);
  }
  std::vector<Box> shapes;
  for_each_shape(*state_->world, box, [&](const Box& shape, const BlockPos&) { shapes.push_back(shape); });
  return shapes;
}

std::optional<BlockHit> Simulation::raycast_blocks(const Vec3& from, const Vec3& to) const {
  validate_ray(from, to);
  const std::optional<ShapeHit> hit = raycast_shapes(*state_->world, from, to);
  if (!hit) return std::nullopt;
  return BlockHit{hit->cell, from + (to - from) * hit->entry.fraction, hit->entry.normal};
}

}  // namespace mobtick
