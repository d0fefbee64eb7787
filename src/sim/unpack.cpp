// From a save to a simulation.
#include "machines/machine_kind.h"
#include "sim/entity_codec.h"
#include "sim/realm.h"
#include "sim/restore.h"

namespace mobtick {
namespace {

void require_in_range(const ChunkRecord& record) {
  for (const StoredEntity& entity : record.entities) {
    const Vec3& pos = entity.pos;
    Archive::require(std::max({std::abs(pos.x), std::abs(pos.y), std::abs(pos.z)}) <= 2 * limits::kCoordinate,
                     "an entity is out of range");
  }
}

/// Moves the blocks and containers of an ordinary world's own level out of their records and into it.
void take_own_blocks(std::span<SavedChunk> chunks, World& world) {
  std::map<ChunkPos, Chunk> columns;
  for (auto& [path, record] : chunks) {
    if (path.level() > kOrdinaryLevel || (!record.blocks && record.containers.empty())) continue;
    Archive::require(path.level() == kOrdinaryLevel, "blocks are stored above an ordinary world");
    const BlockPos place = section_of(path);
    const CellRange cells = cells_of_section(place);
    Archive::require(world.bounds().overlaps(cells) && cells.max.y >= limits::kLowestBlock &&
                         cells.min.y <= limits::kHighestBlock,
                     "blocks are stored outside the world");
    for (auto& [step, contents] : std::exchange(record.containers, {}))
      world.set_contents(cells.min + cell_of(step), std::move(contents));
    if (!record.blocks) continue;
    const ChunkPos pos{place.x, place.z};
    if (!columns.contains(pos)) columns.emplace(pos, world.recipe().terrain ? world.peek(pos) : Chunk());
    columns.at(pos).put_section(place.y, std::move(record.blocks));
  }
  for (auto& [pos, column] : columns) world.put_chunk(pos, std::move(column));
}

void take_absentees(SavedChunk& chunk, std::vector<Absentee>& absentees) {
  const auto is_absent = [](const StoredEntity& entity) { return entity.presence == Presence::LoggedOff; };
  for (const StoredEntity& entity : chunk.record.entities) {
    if (is_absent(entity)) absentees.push_back({chunk.path, entity});
  }
  std::erase_if(chunk.record.entities, is_absent);
}

bool holds_itself_open(const ChunkRecord& record) {
  return std::ranges::any_of(record.entities,
                             [](const StoredEntity& entity) { return entity.presence != Presence::Passing; });
}

/// Returns holds on the chunks that must start open.
std::vector<Hold> file_records(Realm& realm, const SavedState& saved) {
  std::vector<Hold> holds;
  std::vector<StoredEntity> sleeping;
  for (const auto& [path, record] : saved.chunks) {
    if (record.empty() || (realm.home().is_ordinary() && path.level() == kOrdinaryLevel)) continue;
    const NodeRef node = realm.tree.descend(realm.tree.root(), path);
    realm.tree.edit(*node, [&from = record](ChunkRecord& kept) { kept = from; });
    if (holds_itself_open(record)) {
      CellRange{}.grown({1, 1, 1}).for_each(
          [&](const BlockPos& step) { holds.emplace_back(realm.tree.neighbour(*node, widened(step))); });
    } else {
      sleeping.append_range(record.entities);
    }
  }
  require_sound(realm.def, std::move(sleeping));
  return holds;
}

void fill_window(SimState& home, std::span<const Fill> fills) {
  build(*home.world, fills);
  home.world->settle();
  // An ordinary world is searched for its machines when its simulation is made. Here there is no end to
  // search.
  std::vector<MachineNote> notes;
  for (const Fill& fill : fills) {
    const Machine machine = machine_of(fill.block);
    if (!is_one_of(machine, Machine::Hopper, Machine::Plate)) continue;
    CellRange::between(fill.from, fill.to).for_each([&](const BlockPos& pos) {
      if (home.world->block(pos) != fill.block) return;
      notes.push_back(machine == Machine::Hopper ? MachineNote{MachineNote::Kind::Hopper, pos, fill.block}
                                                 : MachineNote{MachineNote::Kind::Plate, pos});
    });
  }
  std::ranges::sort(notes, {}, [](const MachineNote& note) {
    return std::tuple(ChunkPos::of(note.pos), note.pos.y, note.pos.z, note.pos.x);
  });
  home.block_updates.restore(home.arena, notes);
}

void wake_ordinary_level(SimState& home, const SavedState& saved) {
  Arrivals arrivals;
  std::vector<StoredEntity> dropped;  // With their chunks.
  for (const auto& [path, record] : saved.chunks) {
    if (path.level() != kOrdinaryLevel || !record.has_sleepers()) continue;
    const BlockPos place = section_of(path);
    Archive::require(home.world->bounds().overlaps(cells_of_section(place)),
                     "entities are stored outside the world");
    if (home.world->recipe().terrain || home.world->is_inside(cells_of_section(place))) {
      arrivals.add(place, record.machines, record.entities);
    } else {
      dropped.append_range(record.entities);
    }
  }
  require_sound(home.def, dropped);
  home.unloading.keep(std::move(dropped));
  std::move(arrivals).bring_to(home);
}

}  // namespace

WorldPtr world_of(SavedState state) {
  WorldPtr world(new World(state.header.recipe));
  for (SavedChunk& chunk : state.chunks) {
    require_in_range(chunk.record);
    for (StoredEntity& entity : chunk.record.entities) entity.handle = {};
    take_absentees(chunk, state.absentees);
  }
  if (!world->is_window()) take_own_blocks(state.chunks, *world);
  world->luggage.saved = std::make_shared<const SavedState>(std::move(state));
  return world;
}

void require_sound(const SimulationDef& def, std::vector<StoredEntity> entities) {
  if (entities.empty()) return;
  const Simulation trial({.threads = 1, .bestiary = def.bestiary, .advancements = def.advancements});
  bring_back(Realm::of(trial).home(), std::move(entities));
}

void unpack(Realm& realm, const World::Luggage& luggage) {
  SimState& home = realm.home();
  std::vector<Hold> holds;
  if (luggage.saved) {
    require_same_generators(realm, luggage.saved->header);
    realm.enrolment.next_order = luggage.saved->header.next_order;
    home.reseed(realm.enrolment.next_order);
    realm.absentees.admit(luggage.saved->absentees);
    holds = file_records(realm, *luggage.saved);
  }
  if (!luggage.fills.empty()) fill_window(home, luggage.fills);
  if (!luggage.saved) return;

  if (home.is_ordinary()) wake_ordinary_level(home, *luggage.saved);
  wake_open_chunks(realm);
  for (const auto& space : realm.spaces) {
    if (!space->is_ordinary()) space->keeper.renew_holds();
  }
  realm.gather_events();
}

}  // namespace mobtick
