#include "sim/streaming.h"

#include "core/fail.h"
#include "machines/machine_kind.h"
#include "sim/spread.h"
#include "sim/state.h"
#include "world/build.h"

namespace mobtick {
namespace {

/// Adds the changes that machines must hear of.
void list_machine_changes(const Section& before, const Section& after, const BlockPos& place,
                          std::vector<BlockChange>& changes) {
  const auto is_machine = [](BlockState state) { return machine_of(state) != Machine::None; };
  if (std::ranges::none_of(before.palette(), is_machine) && std::ranges::none_of(after.palette(), is_machine))
    return;
  cells_of_section(place).for_each([&](const BlockPos& pos) {
    const BlockState was = before.get(Section::index(pos));
    const BlockState now = after.get(Section::index(pos));
    if (was != now && (is_machine(was) || is_machine(now))) changes.push_back({pos, now});
  });
}

/// What changes when a wall comes or goes.
CellRange whole_column(const BlockPos& place) {
  CellRange cells = cells_of_section(place);
  cells.min.y = limits::kLowestBlock;
  cells.max.y = limits::kHighestBlock;
  return cells;
}

void drop_chunk(SimState& sim, const BlockPos& place) {
  const std::optional<Chunk> dropped = sim.world->take_chunk({place.x, place.z});
  if (!dropped) return;
  std::vector<BlockChange> gone;
  const Section air;
  for (int y = dropped->first_section(); y < dropped->end_section(); ++y)
    list_machine_changes(dropped->section(y), air, {place.x, y, place.z}, gone);
  // Not as events, which the host would copy into its own storage.
  for (const BlockChange& change : gone) sim.block_updates.tell_machines(sim.arena, change, sim.ticks);
  spread_quiet_change(sim, whole_column(place));
}

}  // namespace

void set_section(SimState& sim, const SetSection& set) {
  World& world = *sim.world;
  const BlockPos& place = set.section;
  std::shared_ptr<Section> section = pack_section(world, set);
  const CellRange changed =
      world.is_inside(cells_of_section(place)) ? cells_of_section(place) : whole_column(place);
  list_machine_changes(world.chunk({place.x, place.z}).section(place.y), *section, place,
                       sim.gathering.blocks);
  world.put_section(place, std::move(section));
  spread_quiet_change(sim, changed);
}

void drop_chunks(SimState& sim, const Area& area) {
  if (sim.world->recipe().terrain)
    fail("the chunks of a generated world cannot be dropped; SetLoaded stops them");
  const CellRange chunks = chunks_of(area);
  for (const Body& player : sim.entities.players.bodies.all()) {
    const ChunkPos chunk = ChunkPos::of(cell_of(player.pos));
    if (chunks.contains({chunk.x, 0, chunk.z}))
      fail("the chunk [{}, {}] cannot be dropped: a player is in it", chunk.x, chunk.z);
  }
  sim.unloading.put_away_in(chunks);
  chunks.for_each([&](const BlockPos& chunk) {
    sim.arena.unloaded.erase({chunk.x, chunk.z});  // Nothing gets into a wall, so it need not be watched.
    drop_chunk(sim, chunk);
  });
}

}  // namespace mobtick
