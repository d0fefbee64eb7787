// Questions about what is where.
#include "c/from_c.h"
#include "c/objects.h"

namespace mobtick::c {

MOBTICK_FIELDS(BlockHit, block, point, normal);
MOBTICK_FIELDS(EntityHit, entity, point);

}  // namespace mobtick::c

using namespace mobtick;
using namespace mobtick::c;

mobtick_status mobtick_sim_clock(mobtick_sim sim, mobtick_clock* clock) {
  return query(sim, [&](const Simulation& simulation) {
    *not_null(clock, "clock") = {simulation.ticks(), simulation.time_of_day(), simulation.next_id()};
  });
}

mobtick_status mobtick_sim_entities(mobtick_sim sim, mobtick_entity* entities, size_t capacity,
                                    size_t* count) {
  return query(sim, [&](const Simulation& simulation) {
    hand_over(simulation.entities(), entities, capacity, count);
  });
}

mobtick_status mobtick_sim_entities_in(mobtick_sim sim, const mobtick_box* box, mobtick_entity* entities,
                                       size_t capacity, size_t* count) {
  return query(sim, [&](const Simulation& simulation) {
    hand_over(simulation.entities_in(argument<Box>(box, "box")), entities, capacity, count);
  });
}

mobtick_status mobtick_sim_blocks_at(mobtick_sim sim, const mobtick_block_pos* cells, size_t count,
                                     mobtick_type* blocks) {
  return query(sim, [&](const Simulation& simulation) {
    std::ranges::transform(array_of(cells, count, "cells"), array_of(blocks, count, "blocks").begin(),
                           [&](const mobtick_block_pos& cell) {
                             return plain<mobtick_type>(simulation.block_at({cell.x, cell.y, cell.z}));
                           });
  });
}

mobtick_status mobtick_sim_contents_at(mobtick_sim sim, const mobtick_block_pos* cell,
                                       mobtick_contents* contents) {
  return query(sim, [&](const Simulation& simulation) {
    thread_local ToC lent;
    const std::span<const StoredStack> stored = simulation.contents_at(argument<BlockPos>(cell, "cell"));
    *not_null(contents, "contents") =
        lent.afresh<mobtick_contents>(std::vector(stored.begin(), stored.end()));
  });
}

mobtick_status mobtick_sim_surface_at(mobtick_sim sim, int32_t x, int32_t z, double* y, mobtick_bool* found) {
  return query(sim, [&](const Simulation& simulation) {
    not_null(found, "found");
    const std::optional<double> surface = simulation.surface_at(x, z);
    *not_null(y, "y") = surface.value_or(0);
    *found = plain<mobtick_bool>(surface.has_value());
  });
}

mobtick_status mobtick_sim_shapes_in(mobtick_sim sim, const mobtick_box* box, mobtick_box* shapes,
                                     size_t capacity, size_t* count) {
  return query(sim, [&](const Simulation& simulation) {
    hand_over(simulation.shapes_in(argument<Box>(box, "box")), shapes, capacity, count);
  });
}

mobtick_status mobtick_sim_raycast_blocks(mobtick_sim sim, const mobtick_vec3* from, const mobtick_vec3* to,
                                          mobtick_block_hit* hit) {
  return query(sim, [&](const Simulation& simulation) {
    const auto found = simulation.raycast_blocks(argument<Vec3>(from, "from"), argument<Vec3>(to, "to"));
    *not_null(hit, "hit") = plain<mobtick_block_hit>(found.value_or(BlockHit{}));
    hit->found = plain<mobtick_bool>(found.has_value());
  });
}

mobtick_status mobtick_sim_raycast_entities(mobtick_sim sim, const mobtick_vec3* from, const mobtick_vec3* to,
                                            mobtick_entity ignore, mobtick_entity_hit* hit) {
  return query(sim, [&](const Simulation& simulation) {
    const auto found = simulation.raycast_entities(argument<Vec3>(from, "from"), argument<Vec3>(to, "to"),
                                                   FromC("ignore", &simulation).to<Handle>(ignore));
    *not_null(hit, "hit") = found ? plain<mobtick_entity_hit>(*found) : mobtick_entity_hit{};
  });
}
