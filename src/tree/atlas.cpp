#include "tree/atlas.h"

#include "core/long_addition.h"

namespace mobtick {

ChunkNode* Atlas::parent_of(const BlockPos& cell) {
  constexpr std::size_t kMostRemembered = 1024;
  const BlockPos offset = coarser(cell, 4);
  auto found = parents_.find(offset);
  if (found == parents_.end()) {
    NodeRef parent = tree_.neighbour(*anchor_->parent(), widened(offset));
    if (parents_.size() == kMostRemembered) parents_.clear();
    found = parents_.emplace(offset, std::move(parent)).first;
  }
  return found->second ? &*found->second : nullptr;
}

NodeRef Atlas::node_at(const BlockPos& place) {
  if (anchor_->level() == 0) return place == BlockPos{} ? anchor_ : NodeRef();
  const BlockPos cell = cell_of(anchor_->step()) + place;
  ChunkNode* parent = parent_of(cell);
  return parent != nullptr ? tree_.child(*parent, step_to(cell)) : NodeRef();
}

ChunkNode* Atlas::find(const BlockPos& place) {
  if (anchor_->level() == 0) return place == BlockPos{} ? &*anchor_ : nullptr;
  const BlockPos cell = cell_of(anchor_->step()) + place;
  const ChunkNode* parent = parent_of(cell);
  return parent != nullptr ? tree_.find_child(*parent, step_to(cell)) : nullptr;
}

std::shared_ptr<Section> Atlas::section(const BlockPos& place) {
  const std::scoped_lock lock(tree_.mutex());
  return tree_.blocks(*node_at(place));
}

std::span<const StoredStack> Atlas::contents(const BlockPos& pos) {
  const std::scoped_lock lock(tree_.mutex());
  const ChunkNode* node = find(coarser(pos, 4));
  if (node == nullptr || node->record() == nullptr) return {};
  const auto found = node->record()->containers.find(step_to(pos));
  return found != node->record()->containers.end() ? found->second : std::span<const StoredStack>();
}

void Atlas::keep(const BlockPos& place, std::shared_ptr<Section> section) {
  tree_.edit(*node_at(place), [&](ChunkRecord& record) { record.blocks = std::move(section); });
}

void Atlas::set_contents(const BlockPos& pos, std::vector<StoredStack> contents) {
  const NodeRef node = node_at(coarser(pos, 4));
  // A generated chest that has been filled must stay, whatever becomes of the block round its chunk.
  std::shared_ptr<Section> blocks = tree_.blocks(*node);
  tree_.edit(*node, [&](ChunkRecord& record) {
    if (contents.empty()) {
      record.containers.erase(step_to(pos));
    } else {
      record.containers[step_to(pos)] = std::move(contents);
      record.blocks = std::move(blocks);
    }
  });
}

std::vector<BlockPos> Atlas::containers_in(const BlockPos& place) {
  std::vector<BlockPos> positions;
  const ChunkNode* node = find(place);
  if (node == nullptr || node->record() == nullptr) return positions;
  for (const auto& [step, contents] : node->record()->containers)
    positions.push_back(cells_of_section(place).min + cell_of(step));
  return positions;
}

}  // namespace mobtick
