#include "sim/keeper.h"

#include "sim/entity_codec.h"
#include "sim/realm.h"

namespace mobtick {

std::vector<BlockPos> occupied_chunks(const SimState& sim, bool (*wanted)(const Identity&)) {
  std::vector<BlockPos> chunks;
  sim.for_each_place([&](Place place) {
    if (wanted != nullptr && !wanted(sim.entities.identity(place))) return;
    // Rows are mostly in spatial order.
    if (const BlockPos chunk = sim.chunk_of(place); chunks.empty() || chunks.back() != chunk)
      chunks.push_back(chunk);
  });
  if (chunks.size() > 1) {
    const tsl::robin_set<BlockPos, BlockPosHash> distinct(chunks.begin(), chunks.end());
    chunks.assign(distinct.begin(), distinct.end());
    std::ranges::sort(chunks);
  }
  return chunks;
}

void Keeper::renew_holds() {
  std::vector<BlockPos> chunks =
      occupied_chunks(sim_, [](const Identity& identity) { return identity.presence != Presence::Passing; });
  if (chunks != occupied_) hold_round(std::move(chunks));
}

/// A chunk is held once for each occupied one that it touches, so only those that differ cost anything.
void Keeper::hold_round(std::vector<BlockPos> chunks) {
  const auto for_those_round = [](const std::vector<BlockPos>& these, const std::vector<BlockPos>& but_not,
                                  auto visit) {
    std::vector<BlockPos> only;
    std::ranges::set_difference(these, but_not, std::back_inserter(only));
    for (const BlockPos& chunk : only) CellRange{chunk, chunk}.grown({1, 1, 1}).for_each(visit);
  };
  for_those_round(chunks, occupied_, [&](const BlockPos& near) {
    auto& [hold, times] = held_[near];
    if (times++ == 0) hold = Hold(sim_.atlas.node_at(near));
  });
  for_those_round(occupied_, chunks, [&](const BlockPos& near) {
    if (--held_.at(near).second == 0) held_.erase(near);
  });
  occupied_ = std::move(chunks);
}

bool Keeper::is_open(const BlockPos& chunk) const {
  const ChunkNode* node = sim_.atlas.find(chunk);
  return node != nullptr && node->is_open();
}

void Keeper::put_away_closed() {
  put_away_entities();
  put_away_machines();
}

void Keeper::put_away_entities() {
  std::vector<Place> leaving;
  std::optional<BlockPos> last_open;
  sim_.for_each_place([&](Place place) {
    const Vec3& pos = sim_.entities.body(place).pos;
    const BlockPos chunk = sim_.chunk_at(pos);
    // Only what passes through blocks can get through the root's floor or ceiling.
    if (chunk.y != floor_int(pos.y) >> 4) sim_.arena.teleport(place, pos_in(chunk, sim_.pos_in_chunk(place)));
    if (sim_.entities.identity(place).presence != Presence::Passing || chunk == last_open) return;
    if (is_open(chunk)) {
      last_open = chunk;
    } else {
      leaving.push_back(place);
    }
  });
  for (StoredEntity& stored : put_away(sim_, std::move(leaving))) {
    sim_.realm.tree.edit(*sim_.atlas.node_at(sim_.chunk_at(stored.pos)),
                         [&](ChunkRecord& record) { record.entities.push_back(std::move(stored)); });
  }
}

void Keeper::put_away_machines() {
  const auto stays = [&](const MachineNote& note) { return is_open(coarser(note.pos, 4)); };
  if (std::ranges::all_of(sim_.block_updates.notes(sim_.arena), stays)) return;
  std::vector<MachineNote> notes = sim_.block_updates.take_notes(sim_.arena);
  const auto leaving = std::ranges::stable_partition(notes, stays);
  sim_.block_updates.restore(sim_.arena, {notes.begin(), leaving.begin()});
  for (MachineNote& note : leaving) {
    const NodeRef node = sim_.atlas.node_at(coarser(note.pos, 4));
    note.pos = cell_of(step_to(note.pos));
    if (node) sim_.realm.tree.edit(*node, [&](ChunkRecord& record) { record.machines.push_back(note); });
  }
}

void Keeper::transfer(Archive& archive) {
  std::vector<BlockPos> chunks = archive.pass(occupied_);
  if (!archive.reading()) return;
  Archive::require(std::ranges::is_sorted(chunks), "chunks are out of order");
  hold_round(std::move(chunks));
}

void Arrivals::add(const BlockPos& chunk, std::vector<MachineNote> notes, std::vector<StoredEntity> stored) {
  for (MachineNote& note : notes) {
    note.pos = cells_of_section(chunk).min + cell_of(step_to(note.pos));
    machines.push_back(note);
  }
  for (StoredEntity& entity : stored) {
    entity.pos += corner_of(chunk - coarser(cell_of(entity.pos), 4));
    entities.push_back(std::move(entity));
  }
}

void Arrivals::bring_to(SimState& sim) && {
  std::ranges::stable_sort(machines, {}, &MachineNote::turn);
  for (MachineNote& note : machines) {
    // Its block may have been changed from outside its chunk, or by a fill on top of a save.
    if (is_one_of(note.kind, MachineNote::Kind::Hopper, MachineNote::Kind::Changed))
      note.block = sim.world->block(note.pos);
  }
  sim.block_updates.restore(sim.arena, machines);
  bring_back(sim, std::move(entities));
}

void wake_open_chunks(Realm& realm) {
  std::vector<NodeRef> waking = realm.tree.take_waking();
  std::ranges::sort(waking, {}, [](const NodeRef& node) { return std::pair(node->level(), node->hash()); });
  std::map<const SimState*, Arrivals> arrivals;
  for (const NodeRef& node : waking) {
    if (node->record() == nullptr || !node->record()->has_sleepers()) continue;  // It was listed twice.
    const Realm::Site site = realm.site_of(node->path());
    realm.tree.edit(*node, [&](ChunkRecord& record) {
      arrivals[&site.space].add(site.chunk, std::exchange(record.machines, {}),
                                std::exchange(record.entities, {}));
    });
  }
  if (arrivals.empty()) return;
  for (const auto& space : realm.spaces) {
    if (const auto found = arrivals.find(space.get()); found != arrivals.end())
      std::move(found->second).bring_to(*space);
  }
}

}  // namespace mobtick
