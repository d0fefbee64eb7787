// Questions about the chunk tree.
#include "sim/realm.h"

namespace mobtick {

const Simulation& Entity::space() const { return state_->face; }
Path Entity::path() const { return state_->path_of(place()); }
Vec3 Entity::pos_in_chunk() const { return state_->pos_in_chunk(place()); }
Presence Entity::presence() const { return state_->entities.identity(place()).presence; }

const Path& Simulation::anchor() const { return state_->anchor(); }
bool Simulation::is_ordinary() const { return state_->is_ordinary(); }

std::vector<const Simulation*> Simulation::spaces() const {
  std::vector<const Simulation*> faces;
  std::ranges::transform(state_->realm.spaces, std::back_inserter(faces),
                         [](const auto& space) { return &space->face; });
  return faces;
}

ChunkBlocks Simulation::blocks_of(const Path& chunk) const {
  ChunkTree& tree = state_->realm.tree;
  const std::scoped_lock lock(tree.mutex());
  return tree.blocks(*tree.descend(tree.root(), chunk))->unpack();
}

std::vector<BlockPos> Simulation::chunks_seen_by(Handle viewer, int level) const {
  const Viewer* found = state_->realm.explorers.find(viewer);
  return found != nullptr ? found->chunks(level) : std::vector<BlockPos>();
}

std::int64_t Simulation::open_chunks(int level) const { return state_->realm.tree.open_chunks(level); }

}  // namespace mobtick
