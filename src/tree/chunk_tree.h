#pragma once

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include "core/hash.h"
#include "tree/generators.h"
#include "tree/overview.h"
#include "tree/record.h"

namespace mobtick {

class ChunkTree;

/// One chunk. It exists, with its ancestors, only while something refers to it or it has a record.
class ChunkNode {
 public:
  /// Null for the root.
  ChunkNode* parent() const { return parent_; }
  Step step() const { return step_; }
  int level() const { return level_; }
  /// Of the world's seed and the path.
  std::uint64_t hash() const { return hash_; }
  Path path() const;
  /// Whether anything holds it.
  bool is_open() const { return holds_ > 0; }
  /// May be null. It does not change while anyone else shares it.
  std::shared_ptr<const ChunkRecord> shared_record() const { return record_; }
  const ChunkRecord* record() const { return record_.get(); }

 private:
  friend class ChunkTree;
  friend class NodeRef;

  ChunkTree* tree_ = nullptr;
  ChunkNode* parent_ = nullptr;
  std::uint64_t hash_ = 0;
  int level_ = 0;
  int references_ = 0;  // Children and the record count too.
  int children_ = 0;
  int holds_ = 0;
  bool in_shortcut_ = false;
  Step step_{};
  BlockState made_from_ = kAir;
  std::uint64_t checked_in_ = 0;  // The tree's epoch in which `generated_` was last known to be right.
  std::shared_ptr<Section> generated_;
  std::shared_ptr<ChunkRecord> record_;
};

/// Keeps a chunk in the tree, which must outlive it.
class NodeRef {
 public:
  NodeRef() = default;
  explicit NodeRef(ChunkNode& node) : node_(&node) { ++node.references_; }
  NodeRef(const NodeRef& other) : node_(other.node_) {
    if (node_ != nullptr) ++node_->references_;
  }
  NodeRef(NodeRef&& other) noexcept : node_(std::exchange(other.node_, nullptr)) {}
  NodeRef& operator=(NodeRef other) noexcept {
    std::swap(node_, other.node_);
    return *this;
  }
  ~NodeRef();

  explicit operator bool() const { return node_ != nullptr; }
  ChunkNode& operator*() const { return *node_; }
  ChunkNode* operator->() const { return node_; }
  ChunkTree& tree() const { return *node_->tree_; }

 private:
  ChunkNode* node_ = nullptr;
};

/// Keeps a chunk open: its machines and passing entities tick.
class Hold {
 public:
  Hold() = default;
  explicit Hold(NodeRef node);
  Hold(Hold&&) noexcept = default;
  Hold& operator=(Hold other) noexcept {
    std::swap(node_, other.node_);
    return *this;
  }
  ~Hold();

  explicit operator bool() const { return static_cast<bool>(node_); }
  ChunkNode& operator*() const { return *node_; }
  ChunkNode* operator->() const { return &*node_; }

 private:
  NodeRef node_;
};

/// Numbers chunks, each after its parent, so that many deep ones take no more room than their tree.
class NodeList {
 public:
  struct Link {
    std::uint32_t parent = 0;
    Step step{};

    void transfer(Archive& archive) { archive(parent, step); }
  };

  /// The root is number 0.
  std::uint32_t number_of(const ChunkNode& node);
  /// Of all but the root.
  const std::vector<Link>& links() const { return links_; }
  Path path_of(std::uint32_t number) const;

 private:
  std::vector<Link> links_;
  tsl::robin_map<std::uint64_t, std::uint32_t> numbers_;
};

/// The chunks that exist, their blocks, and the records of those that differ from what is generated. Only one
/// thread may use it at a time; those that might meet take its mutex.
class ChunkTree {
 public:
  static constexpr int kFadeTicks = 20;

  /// `home` is an ordinary world, which is then level 6, or a fractal's. It must outlive the tree.
  ChunkTree(const World& home, const TreeDef& def);
  ChunkTree(const ChunkTree&) = delete;
  ChunkTree& operator=(const ChunkTree&) = delete;
  ~ChunkTree();

  std::mutex& mutex() { return mutex_; }
  const Generators& generators() const { return generators_; }
  /// Whether the chunks of a level are an ordinary world's sections or sum them up. Those have no blocks of
  /// their own.
  bool is_ordinary(int level) const { return ordinary_ != nullptr && level <= kOrdinaryLevel; }

  // These make the chunk if it does not exist.
  ChunkNode& root() { return root_; }
  NodeRef child(ChunkNode& parent, Step step);
  /// `near` must be `path` or an ancestor of it.
  NodeRef descend(ChunkNode& near, const Path& path);
  /// By long addition. Empty if that is outside the root.
  NodeRef neighbour(ChunkNode& node, const ChunkOffset& offset);
  /// Null if it does not exist.
  ChunkNode* find_child(const ChunkNode& parent, Step step) const;
  std::size_t size() const { return nodes_.size() + 1; }

  /// As they are now. The result must not be altered.
  std::shared_ptr<Section> blocks(ChunkNode& node);
  /// Calls change(record).
  template <class Change>
  void edit(ChunkNode& node, Change change) {
    const Section* before = record_to_change(node).blocks.get();
    change(*node.record_);
    finish_edit(node, before);
  }
  /// For when a block of the ordinary world has changed.
  void note_ordinary_change(ChunkPos column);
  /// Those that have one, in no set order.
  std::vector<ChunkNode*> recorded() const;

  /// Keeps the chunks open a little longer, and lets them go in their order over kFadeTicks.
  void fade(std::vector<Hold> holds);
  /// Once a tick.
  void let_faded_go();
  /// By how many more ticks they have.
  std::array<std::vector<Hold>, kFadeTicks>& fading() { return fading_; }
  /// The open chunks that have come to have machines or entities to wake, in no set order.
  std::vector<NodeRef> take_waking();
  std::int64_t open_chunks(int level) const {
    return level >= 0 && level < std::ssize(open_) ? open_[level] : 0;
  }

  void add_to(Hasher& hasher) const;

 private:
  friend class NodeRef;
  friend class Hold;

  using Key = std::pair<const ChunkNode*, Step>;
  using Carry = std::pair<ChunkNode*, ChunkOffset>;  // What is left to add, and to which chunk.
  struct KeyHash {
    std::size_t operator()(const Key& key) const { return hash_of_child(*key.first, key.second); }
  };
  struct NodeHash {
    std::size_t operator()(const ChunkNode* node) const { return node->hash(); }
  };

  static std::uint64_t hash_of_child(const ChunkNode& parent, Step step) {
    return mix(parent.hash(), index_of(step));
  }
  void release(ChunkNode* node);
  void open(ChunkNode& node);
  void close(ChunkNode& node);
  ChunkRecord& record_to_change(ChunkNode& node);
  void finish_edit(ChunkNode& node, const Section* blocks_before);
  bool is_current(const ChunkNode& node) const;
  BlockState block_round(const ChunkNode& node);
  std::shared_ptr<Section> ordinary_blocks(const ChunkNode& node);

  const World* ordinary_;
  Generators generators_;
  Overview overview_;
  std::mutex mutex_;
  ChunkNode root_;
  tsl::robin_map<Key, std::unique_ptr<ChunkNode>, KeyHash> nodes_;
  tsl::robin_set<ChunkNode*, NodeHash> recorded_;
  // The neighbours that long carries have found. Whatever has shrunk many times on the ground needs the same
  // ones again and again. All are dropped when any of their chunks is.
  std::map<Carry, ChunkNode*> shortcuts_;
  std::vector<std::int64_t> open_;  // By level.
  std::uint64_t epoch_ = 1;         // It goes up when a block changes whose inside may exist.
  std::vector<NodeRef> waking_;
  std::array<std::vector<Hold>, kFadeTicks> fading_;
};

inline NodeRef::~NodeRef() {
  if (node_ != nullptr) node_->tree_->release(node_);
}

inline Hold::Hold(NodeRef node) : node_(std::move(node)) {
  if (node_) node_.tree().open(*node_);
}

inline Hold::~Hold() {
  if (node_) node_.tree().close(*node_);
}

/// The section of an ordinary world that is, or holds, a chunk of level 6 or finer; and back.
BlockPos section_of(const Path& path);
Path path_of_section(const BlockPos& section);

}  // namespace mobtick
