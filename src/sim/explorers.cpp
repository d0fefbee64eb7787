#include "sim/explorers.h"

#include "sim/realm.h"

namespace mobtick {

void Explorers::enrol(const Identity& identity) {
  if (identity.presence == Presence::Viewer) catch_up(by_order_[identity.order] = {identity.handle}, true);
}

void Explorers::follow(const Identity& identity, bool by_trunk) {
  const auto found = by_order_.find(identity.order);
  if (found == by_order_.end()) return;
  catch_up(found->second, by_trunk);
  if (found->second.viewer) found->second.viewer->explore(0);
}

void Explorers::catch_up(Explorer& explorer, bool by_trunk) {
  std::optional<Viewer>& viewer = explorer.viewer;
  const SimState* space = realm_.space_of(explorer.handle);
  if (space == nullptr || space->is_ordinary()) {
    if (viewer) viewer->leave();
    viewer.reset();
    return;
  }
  const BlockPos chunk = space->chunk_of(space->entities.find(explorer.handle).value());
  if (!viewer) {
    viewer.emplace(realm_.tree, realm_.def.tree.radii, moved(space->anchor(), chunk));
  } else if (!by_trunk && space == explorer.space) {
    if (chunk != explorer.chunk) viewer->move_by(widened(chunk - explorer.chunk));
  } else {
    const Path path = moved(space->anchor(), chunk);
    if (const std::optional<ChunkOffset> offset = by_trunk ? std::nullopt : viewer->path().offset_to(path)) {
      viewer->move_by(*offset);
    } else {
      viewer->teleport(path);
    }
  }
  explorer.space = space;
  explorer.chunk = chunk;
}

void Explorers::explore() {
  for (auto entry = by_order_.begin(); entry != by_order_.end();) {
    Explorer& explorer = entry->second;
    catch_up(explorer, false);
    if (explorer.viewer) explorer.viewer->explore(realm_.def.tree.budget);
    entry = realm_.space_of(explorer.handle) != nullptr ? std::next(entry) : by_order_.erase(entry);
  }
}

const Viewer* Explorers::find(Handle handle) const {
  const SimState* space = realm_.space_of(handle);
  if (space == nullptr) return nullptr;
  const auto found = by_order_.find(space->entities.identity(space->entities.find(handle).value()).order);
  return found != by_order_.end() && found->second.viewer ? &*found->second.viewer : nullptr;
}

void Explorers::transfer_viewer(Archive& archive, Explorer& explorer) {
  std::optional<Viewer>& viewer = explorer.viewer;
  if (!archive.pass(viewer.has_value())) return;
  const Path path = archive.pass(viewer ? viewer->path() : Path());
  std::map<int, std::vector<BlockPos>> by_level;
  for (int level = 0; viewer && level <= path.level(); ++level) {
    if (std::vector<BlockPos> chunks = viewer->chunks(level); chunks.size() > 1)
      by_level[level] = std::move(chunks);
  }
  archive(by_level);
  if (!archive.reading()) return;

  // With no space, it next catches up by its path.
  viewer.emplace(realm_.tree, realm_.def.tree.radii, path);
  const SimState* space = realm_.space_of(explorer.handle);
  Archive::require(space == nullptr || space->anchor().level() == path.level(),
                   "a viewer is on another level");
  for (const auto& [level, chunks] : by_level) {
    Archive::require(level >= 0 && level <= path.level(), "a viewer's level is out of range");
    for (const BlockPos& chunk : chunks) viewer->reopen(level, chunk);
  }
}

void Explorers::transfer(Archive& archive) {
  const std::size_t count = archive.length(by_order_.size());
  auto entry = by_order_.begin();
  for (std::size_t done = 0; done < count; ++done) {
    const std::uint64_t order = archive.pass(archive.reading() ? 0 : (entry++)->first);
    Explorer& explorer = by_order_[order];
    archive(explorer.handle);
    transfer_viewer(archive, explorer);
  }
}

}  // namespace mobtick
