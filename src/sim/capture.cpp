// From a simulation to a save.
#include "sim/entity_codec.h"
#include "sim/realm.h"
#include "sim/restore.h"

namespace mobtick {

/// Some entities, with their data end to end.
struct EntityBatch {
  std::vector<StoredEntity> labels;
  std::vector<std::uint32_t> ends;
  std::string data;
};

struct SpaceCopy {
  Path anchor;
  CellRange bounds;
  std::vector<MachineNote> machines;
  std::vector<EntityBatch> batches;
  std::vector<StoredEntity> unloaded;
};

namespace {

EntityBatch copy_rows(SimState& sim, Kind kind, Row first, Row last) {
  constexpr std::size_t kUsualBytes = 80;
  EntityBatch batch;
  batch.labels.reserve(last - first);
  batch.ends.reserve(last - first);
  Archive archive;
  archive.reserve((last - first) * kUsualBytes);
  for (Row row = first; row < last; ++row) {
    if (!is_lasting(sim, {row, kind})) continue;
    batch.labels.push_back(label_of(sim, {row, kind}));
    if (kind == Kind::Player && sim.players.state(row).steering)
      batch.labels.back().presence = Presence::LoggedOff;
    write_lasting(archive, sim, {row, kind});
    batch.ends.push_back(static_cast<std::uint32_t>(archive.written()));
  }
  batch.data = archive.take();
  return batch;
}

SpaceCopy copy_space(SimState& sim) {
  constexpr Row kRowsPerBatch = 512;
  SpaceCopy copy{
      sim.anchor(), sim.world->bounds(), sim.block_updates.notes(sim.arena), {}, sim.unloading.stored()};
  for (const Table* table : sim.entities.tables()) {
    const std::size_t before = copy.batches.size();
    copy.batches.resize(before + (table->size() + kRowsPerBatch - 1) / kRowsPerBatch);
    sim.workers.for_ranges(copy.batches.size() - before, 1, [&](std::size_t begin, std::size_t end, int) {
      for (std::size_t index = begin; index < end; ++index) {
        const auto first = static_cast<Row>(index * kRowsPerBatch);
        copy.batches[before + index] =
            copy_rows(sim, table->kind(), first, std::min(first + kRowsPerBatch, table->size()));
      }
    });
  }
  return copy;
}

using ByPlace = std::map<BlockPos, ChunkRecord>;

ByPlace contents_of(const SpaceCopy& space) {
  ByPlace chunks;
  const auto record_at = [&](const BlockPos& cell) -> ChunkRecord& {
    return chunks[coarser(space.bounds.nearest_to(cell), 4)];
  };
  for (MachineNote note : space.machines) {
    ChunkRecord& record = record_at(note.pos);
    note.pos = cell_of(step_to(note.pos));
    note.overdue = false;  // Every chunk is loaded again.
    record.machines.push_back(note);
  }
  for (const StoredEntity& entity : space.unloaded) record_at(cell_of(entity.pos)).entities.push_back(entity);
  for (const EntityBatch& batch : space.batches) {
    for (std::size_t index = 0; index < batch.labels.size(); ++index) {
      const std::uint32_t begin = index > 0 ? batch.ends[index - 1] : 0;
      StoredEntity& entity =
          record_at(cell_of(batch.labels[index].pos)).entities.emplace_back(batch.labels[index]);
      entity.data = batch.data.substr(begin, batch.ends[index] - begin);
    }
  }
  return chunks;
}

/// Of a generated world, the sections that differ from what is generated. Of a loaded one, all.
void add_own_blocks(const World& world, ByPlace& chunks) {
  const World untouched(world.recipe());
  const bool generated = world.recipe().terrain.has_value();
  for (const auto& [pos, column] : world.own_chunks()) {
    const Chunk plain = untouched.peek(pos);
    // A loaded column that is empty must still exist.
    for (int y = column.first_section(); y < std::max(column.end_section(), column.first_section() + 1);
         ++y) {
      if (!generated || column.section(y).hash() != plain.section(y).hash())
        chunks[{pos.x, y, pos.z}].blocks = column.shared_section(y);
    }
  }
  for (const auto& [pos, contents] : world.containers())
    chunks[coarser(pos, 4)].containers[step_to(pos)] = contents;
}

void merge(ChunkRecord from, ChunkRecord& into) {
  if (from.blocks) into.blocks = std::move(from.blocks);
  into.containers.merge(from.containers);
  std::ranges::move(from.machines, std::back_inserter(into.machines));
  std::ranges::move(from.entities, std::back_inserter(into.entities));
}

}  // namespace

struct Capture::Parts {
  SavedHeader header;
  WorldPtr home;
  std::vector<SpaceCopy> spaces;
  std::vector<Absentee> absentees;
  NodeList nodes;
  std::vector<std::pair<std::uint32_t, std::shared_ptr<const ChunkRecord>>> records;
};

Capture::Capture(const Simulation& simulation) : parts_(std::make_unique<Parts>()) {
  const Realm& realm = Realm::of(simulation);
  parts_->header = header_of(realm);
  parts_->header.def.time = simulation.time_of_day();
  parts_->absentees = realm.absentees.all();
  parts_->header.def.crowd = realm.home().crowd.thresholds();
  parts_->home = realm.home().world->copy();
  for (const auto& space : realm.spaces) parts_->spaces.push_back(copy_space(*space));
  for (const ChunkNode* node : realm.tree.recorded())
    parts_->records.emplace_back(parts_->nodes.number_of(*node), node->shared_record());
}

Capture::Capture(Capture&&) noexcept = default;
Capture& Capture::operator=(Capture&&) noexcept = default;
Capture::~Capture() = default;

SavedState Capture::develop() const {
  std::map<Path, ChunkRecord> by_path;
  for (const auto& [number, record] : parts_->records)
    by_path.emplace(parts_->nodes.path_of(number), *record);
  for (const SpaceCopy& space : parts_->spaces) {
    ByPlace chunks = contents_of(space);
    if (&space == parts_->spaces.data()) add_own_blocks(*parts_->home, chunks);
    for (auto& [place, record] : chunks) merge(std::move(record), by_path[moved(space.anchor, place)]);
  }
  for (const auto& [chunk, player] : parts_->absentees)
    by_path[chunk].entities.emplace_back(player).presence = Presence::LoggedOff;
  SavedState state{.header = parts_->header};
  while (!by_path.empty()) {
    auto entry = by_path.extract(by_path.begin());
    std::ranges::stable_sort(entry.mapped().entities, {}, &StoredEntity::order);
    state.chunks.push_back({std::move(entry.key()), std::move(entry.mapped())});
  }
  return state;
}

}  // namespace mobtick
