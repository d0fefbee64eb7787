#include "tree/chunk_tree.h"

#include <ranges>

#include "core/long_addition.h"
#include "data/stacks.h"
#include "tree/insides.h"

namespace mobtick {
namespace {

constexpr int kMiddleOfRoot = 1 << (4 * kOrdinaryLevel - 1);
constexpr BlockPos kOrdinaryOrigin{kMiddleOfRoot, kMiddleOfRoot, kMiddleOfRoot};

/// In chunks from the root's lowest corner, for level 6 or coarser.
BlockPos place_in_root(const ChunkNode& node) {
  BlockPos place;
  int shift = 0;
  for (const ChunkNode* each = &node; each->level() > 0; each = each->parent(), shift += 4) {
    const BlockPos cell = cell_of(each->step());
    place = place + BlockPos{cell.x << shift, cell.y << shift, cell.z << shift};
  }
  return place;
}

std::uint64_t hash_of(const ChunkRecord& record) {
  Hasher hasher;
  hasher.add(record.blocks ? record.blocks->hash() : 0, std::string_view(to_bytes(record.containers)),
             std::string_view(to_bytes(record.machines)));
  for (const StoredEntity& entity : record.entities)
    hasher.add(entity.order, entity.type, entity.pos, std::string_view(entity.data));
  return hasher.value();
}

}  // namespace

Path ChunkNode::path() const {
  std::vector<Step> steps(level_);
  for (const ChunkNode* node = this; node->level_ > 0; node = node->parent_)
    steps[node->level_ - 1] = node->step_;
  return Path(std::move(steps));
}

std::uint32_t NodeList::number_of(const ChunkNode& node) {
  const auto key_of = [](const ChunkNode* each) { return mix(reinterpret_cast<std::uintptr_t>(each)); };
  std::vector<const ChunkNode*> unnumbered;
  const ChunkNode* known = &node;
  for (; known->level() > 0 && !numbers_.contains(key_of(known)); known = known->parent())
    unnumbered.push_back(known);
  std::uint32_t number = known->level() > 0 ? numbers_.at(key_of(known)) : 0;
  for (const ChunkNode* each : std::views::reverse(unnumbered)) {
    links_.push_back({number, each->step()});
    number = numbers_[key_of(each)] = static_cast<std::uint32_t>(links_.size());
  }
  return number;
}

Path NodeList::path_of(std::uint32_t number) const {
  std::vector<Step> steps;
  for (; number != 0; number = links_[number - 1].parent) steps.push_back(links_[number - 1].step);
  return Path({steps.rbegin(), steps.rend()});
}

ChunkTree::ChunkTree(const World& home, const TreeDef& def)
    : ordinary_(home.is_window() ? nullptr : &home),
      generators_(def, home.recipe().seed, home.is_window()),
      overview_(home) {
  root_.tree_ = this;
  root_.hash_ = mix(home.recipe().seed, 0);
  root_.references_ = 1;
}

ChunkTree::~ChunkTree() {
  // These refer to nodes, and so must go first.
  fading_ = {};
  waking_.clear();
}

NodeRef ChunkTree::child(ChunkNode& parent, Step step) {
  std::unique_ptr<ChunkNode>& node = nodes_[{&parent, step}];
  if (!node) {
    node = std::make_unique<ChunkNode>();
    node->tree_ = this;
    node->parent_ = &parent;
    node->hash_ = hash_of_child(parent, step);
    node->level_ = parent.level_ + 1;
    node->step_ = step;
    ++parent.references_;
    ++parent.children_;
  }
  return NodeRef(*node);
}

NodeRef ChunkTree::descend(ChunkNode& near, const Path& path) {
  NodeRef node(near);
  for (const Step step : path.steps().subspan(near.level())) node = child(*node, step);
  return node;
}

NodeRef ChunkTree::neighbour(ChunkNode& node, const ChunkOffset& offset) {
  constexpr std::size_t kLongCarry = 16;  // Levels. Chunks so far up seldom go while a viewer travels.
  std::vector<Step> steps;
  std::optional<Carry> long_carry;
  ChunkNode* top = &node;
  for (ChunkOffset carry = offset; carry != ChunkOffset{}; top = top->parent_) {
    if (top == &root_) return {};
    if (const auto known = top->in_shortcut_ ? shortcuts_.find({top, carry}) : shortcuts_.end();
        known != shortcuts_.end()) {
      top = known->second;
      break;
    }
    if (steps.size() == kLongCarry) long_carry = {top, carry};
    steps.push_back(add_with_carry(top->step_, carry));
  }
  NodeRef found(*top);
  for (const Step step : std::views::reverse(steps)) {
    found = child(*found, step);
    if (!long_carry || long_carry->first->level_ != found->level_) continue;
    shortcuts_[*long_carry] = &*found;
    long_carry->first->in_shortcut_ = true;
    found->in_shortcut_ = true;
  }
  return found;
}

ChunkNode* ChunkTree::find_child(const ChunkNode& parent, Step step) const {
  const auto found = nodes_.find({&parent, step});
  return found != nodes_.end() ? found->second.get() : nullptr;
}

/// In a loop, since a branch may be deeper than the stack.
void ChunkTree::release(ChunkNode* node) {
  while (--node->references_ == 0) {
    ChunkNode* parent = node->parent_;
    if (node->in_shortcut_) shortcuts_.clear();
    nodes_.erase({parent, node->step_});
    --parent->children_;
    node = parent;
  }
}

void ChunkTree::open(ChunkNode& node) {
  if (node.holds_++ > 0) return;
  if (node.level_ >= std::ssize(open_)) open_.resize(node.level_ + 1);
  ++open_[node.level_];
  if (node.record_ && node.record_->has_sleepers()) waking_.emplace_back(node);
}

void ChunkTree::close(ChunkNode& node) {
  if (--node.holds_ == 0) --open_[node.level_];
}

bool ChunkTree::is_current(const ChunkNode& node) const {
  return (node.record_ && node.record_->blocks) || node.checked_in_ == epoch_;
}

/// Its parent's blocks must be current.
BlockState ChunkTree::block_round(const ChunkNode& node) {
  if (node.level_ == 0) return fractal_root_block();
  const ChunkNode& parent = *node.parent_;
  if (is_ordinary(parent.level_)) {
    return in_games_terms(ordinary_->block(cells_of_section(place_in_root(parent) - kOrdinaryOrigin).min +
                                           cell_of(node.step_)));
  }
  const Section& blocks =
      parent.record_ && parent.record_->blocks ? *parent.record_->blocks : *parent.generated_;
  return blocks.get(Section::index(cell_of(node.step_)));
}

std::shared_ptr<Section> ChunkTree::ordinary_blocks(const ChunkNode& node) {
  const BlockPos place = place_in_root(node);
  if (node.level_ < kOrdinaryLevel) return std::make_shared<Section>(overview_.blocks(node.level_, place));
  const BlockPos section = place - kOrdinaryOrigin;
  return ordinary_->chunk({section.x, section.z}).shared_section(section.y);
}

std::shared_ptr<Section> ChunkTree::blocks(ChunkNode& node) {
  if (is_ordinary(node.level_)) return ordinary_blocks(node);
  std::vector<ChunkNode*> doubtful;
  for (ChunkNode* each = &node; each != nullptr && !is_ordinary(each->level_) && !is_current(*each);
       each = each->parent_)
    doubtful.push_back(each);
  for (; !doubtful.empty(); doubtful.pop_back()) {
    ChunkNode& each = *doubtful.back();
    const BlockState block = block_round(each);
    if (!each.generated_ || each.made_from_ != block)
      each.generated_ = generators_.inside(block, each.hash_, [&] { return each.path(); });
    each.made_from_ = block;
    each.checked_in_ = epoch_;
  }
  return node.record_ && node.record_->blocks ? node.record_->blocks : node.generated_;
}

ChunkRecord& ChunkTree::record_to_change(ChunkNode& node) {
  if (!node.record_) {
    node.record_ = std::make_shared<ChunkRecord>();
    recorded_.insert(&node);
    ++node.references_;
  } else if (node.record_.use_count() > 1) {
    node.record_ = std::make_shared<ChunkRecord>(*node.record_);
  }
  return *node.record_;
}

void ChunkTree::finish_edit(ChunkNode& node, const Section* blocks_before) {
  const ChunkRecord& record = *node.record_;
  if (record.blocks.get() != blocks_before && node.children_ > 0) ++epoch_;
  if (node.is_open() && record.has_sleepers()) waking_.emplace_back(node);
  if (!record.empty()) return;
  node.record_.reset();
  recorded_.erase(&node);
  release(&node);
}

void ChunkTree::note_ordinary_change(ChunkPos column) {
  ++epoch_;
  overview_.forget(column);
}

std::vector<ChunkNode*> ChunkTree::recorded() const { return {recorded_.begin(), recorded_.end()}; }

void ChunkTree::fade(std::vector<Hold> holds) {
  for (std::size_t index = 0; index < holds.size(); ++index)
    fading_[((index + 1) * kFadeTicks - 1) / holds.size()].push_back(std::move(holds[index]));
}

void ChunkTree::let_faded_go() {
  if (std::ranges::all_of(fading_, [](const std::vector<Hold>& holds) { return holds.empty(); })) return;
  fading_.front() = std::vector<Hold>();
  std::ranges::rotate(fading_, fading_.begin() + 1);
}

std::vector<NodeRef> ChunkTree::take_waking() {
  std::vector<NodeRef> waking = std::exchange(waking_, {});
  std::erase_if(waking, [](const NodeRef& node) {
    return !node->is_open() || !node->record_ || !node->record_->has_sleepers();
  });
  return waking;
}

void ChunkTree::add_to(Hasher& hasher) const {
  // Sums, which do not depend on any order.
  std::uint64_t sum = 0;
  for (const ChunkNode* node : recorded_) sum += mix(node->hash_, hash_of(*node->record_));
  for (std::size_t ticks = 0; ticks < fading_.size(); ++ticks) {
    for (const Hold& hold : fading_[ticks]) sum += mix(hold->hash_, ticks);
  }
  if (sum != 0) hasher.add(sum);
}

BlockPos section_of(const Path& path) {
  static const Path origin = WorldRecipe::ordinary_anchor();
  return narrowed(origin.offset_to(path).value(), kMiddleOfRoot).value();
}

Path path_of_section(const BlockPos& section) { return moved(WorldRecipe::ordinary_anchor(), section); }

}  // namespace mobtick
