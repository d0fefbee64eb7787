#pragma once

#include <tsl/robin_map.h>

#include "tree/chunk_tree.h"
#include "world/section_source.h"

namespace mobtick {

/// Finds the chunks of one space in the tree, by their offsets from its anchor, at a cost that does not
/// depend on how deep it is.
class Atlas final : public SectionSource {
 public:
  explicit Atlas(NodeRef anchor) : tree_(anchor.tree()), anchor_(std::move(anchor)) {}

  ChunkNode& anchor() const { return *anchor_; }
  /// Empty outside the root.
  NodeRef node_at(const BlockPos& place);
  /// Null if it does not exist.
  ChunkNode* find(const BlockPos& place);

  std::shared_ptr<Section> section(const BlockPos& place) override;
  std::span<const StoredStack> contents(const BlockPos& pos) override;
  void keep(const BlockPos& place, std::shared_ptr<Section> section) override;
  void set_contents(const BlockPos& pos, std::vector<StoredStack> contents) override;
  std::vector<BlockPos> containers_in(const BlockPos& place) override;

 private:
  /// Null outside the root. It is valid until the next call.
  ChunkNode* parent_of(const BlockPos& cell);

  ChunkTree& tree_;
  NodeRef anchor_;
  // From the anchor's parent. A carry may run far up the tree, and is then followed once for 4,096 chunks.
  tsl::robin_map<BlockPos, NodeRef, BlockPosHash> parents_;
};

}  // namespace mobtick
