#include "feeds/chunk_sheet.h"

#include <algorithm>
#include <utility>

#include "core/hash.h"
#include "feeds/chunk_packets.h"
#include "sim/realm.h"

namespace mobtick::feeds {
namespace {

/// With more changed blocks than this, a chunk is about as short as the list, and quicker for a client.
constexpr std::size_t kMostListedBlocks = 2048;
/// A space can go, and its last events with it, before they are noted. So a window is patrolled now and then.
constexpr int kSendsBetweenLaps = 200;

// In the units of ChunkBudget.
constexpr int kCostOfLooking = 3;
constexpr int kCostOfGenerating = 80;
constexpr int kCostOfFetching = 10;
constexpr int kCostOfSummary = 256 * 50;
constexpr int kCostOfDigest = 40;
constexpr int kCostOfComparing = 15;
constexpr int kCostOfPacket = 40;
constexpr int kBytesPackedInUnit = 25;  // After compression.
constexpr int kBytesCopiedInUnit = 2000;

std::array<ChunkPos, 9> chunks_round(ChunkPos pos) {
  std::array<ChunkPos, 9> all;
  for (int index = 0; index < 9; ++index) all[index] = {pos.x + index % 3 - 1, pos.z + index / 3 - 1};
  return all;
}

std::vector<ChangedCell> changed_cells(const SectionDigest& from, const SectionDigest& to) {
  const Section::Blocks before = from.blocks.unpack();
  const Section::Blocks after = to.blocks.unpack();
  std::vector<ChangedCell> changes;
  for (int cell = 0; cell < Section::kBlocks; ++cell) {
    if (before[cell] != after[cell]) changes.push_back({cell, after[cell]});
  }
  return changes;
}

}  // namespace

ChunkSheet::ChunkSheet(ChunkWorkshop& workshop, const SimState& space, int lift)
    : workshop_(workshop),
      space_id_(space.id),
      anchor_(space.anchor()),
      lift_(lift),
      sums_up_(!space.is_ordinary() && space.realm.tree.is_ordinary(anchor_.level())),
      sends_to_lap_(kSendsBetweenLaps) {}

void ChunkSheet::note_changes(const SimState& space, std::span<const BlockChange> changes) {
  const bool own = shows(space);
  // A window's blocks follow those of coarser levels, with no event of their own.
  if (!own && space.anchor().level() <= anchor_.level()) sends_to_lap_ = 0;
  if (!own && !(sums_up_ && space.is_ordinary())) return;
  std::optional<ChunkPos> last;
  for (const BlockChange& change : changes) {
    const ChunkPos pos = ChunkPos::of(change.pos);
    if (std::exchange(last, pos) == pos) continue;
    note_change(own ? pos : ChunkPos::of(seen_from_above({change.pos, change.pos}, anchor_).min));
  }
}

void ChunkSheet::begin_send(const World* world) {
  world_ = world;
  if (world == nullptr || !world->is_window() || sums_up_) return;
  if (!lap_.empty() || sends_to_lap_-- > 0) return;
  sends_to_lap_ = kSendsBetweenLaps;
  for (const auto& [pos, column] : columns_) lap_.push_back(pos);
}

bool ChunkSheet::update_next_blocks() {
  if (blocks_due_.empty()) return false;
  const ChunkPos pos = blocks_due_.front();
  Column* column = find(pos);
  if (column != nullptr && column->blocks_due && !update_blocks(pos, *column)) return false;
  blocks_due_.pop_front();
  return true;
}

bool ChunkSheet::update_next_light() {
  if (light_due_.empty()) return false;
  const ChunkPos pos = light_due_.front();
  light_due_.pop_front();
  if (Column* column = find(pos); column != nullptr && column->light_due) update_light(pos, *column);
  return true;
}

bool ChunkSheet::patrol_next() {
  if (lap_.empty()) return false;
  if (Column* column = find(lap_.back())) update_blocks(lap_.back(), *column);
  lap_.pop_back();
  return true;
}

void ChunkSheet::update_blocks_round(ChunkPos centre) {
  // Summing up has few turns, which a busy chunk would take. Nobody can change those blocks by hand.
  if (sums_up_ || (blocks_due_.empty() && lap_.empty())) return;
  for (const ChunkPos pos : chunks_round(centre)) {
    Column* column = find(pos);
    if (column != nullptr && (column->blocks_due || !lap_.empty())) update_blocks(pos, *column);
  }
}

bool ChunkSheet::work_towards(ChunkWatcher& watcher, ChunkPos pos) {
  for (const ChunkPos near : chunks_round(pos)) {
    if (columns_.contains(near)) continue;
    if (!claim_reading(near, ChunkBudget::Summary::New)) return false;
    columns_.emplace(near, Column{.sections = read(near, {})});
    return true;
  }
  Column& column = columns_.at(pos);
  if (column.blocks_due) update_blocks(pos, column);
  if (column.frame.empty()) {
    protocol::Frames frame;
    add_whole_chunk(frame, pos, column.sections, update_light(pos, column));
    column.frame = std::string(frame.bytes());  // A copy has no room to spare.
    workshop_.budget.spent += kCostOfPacket + static_cast<int>(frame.size()) / kBytesPackedInUnit;
  }
  watcher.batches.add(watcher.onlooker->out, column.frame);
  charge_for_copy(column.frame.size());
  if (watcher.held.insert_or_assign(pos, ChunkWatcher::Copy::Current).second)
    column.holders.push_back(&watcher);
  return true;
}

void ChunkSheet::let_go(ChunkWatcher& watcher, ChunkPos pos) {
  Column& column = columns_.at(pos);
  std::erase(column.holders, &watcher);
  watcher.held.erase(pos);
  if (!column.holders.empty()) return;
  // Its neighbours may now be forgotten, and change unnoticed.
  column.light_due = false;
  column.frame.clear();
  column.frame.shrink_to_fit();
}

void ChunkSheet::keep_only(std::span<const ChunkView> views) {
  std::erase_if(columns_, [&](const auto& entry) {
    const auto needs = [&](const ChunkView& view) {
      return view.covers(entry.first, ChunkWatcher::kSlack + 1);
    };
    return entry.second.holders.empty() && std::ranges::none_of(views, needs);
  });
}

ChunkSheet::Column* ChunkSheet::find(ChunkPos pos) {
  const auto found = columns_.find(pos);
  return found == columns_.end() ? nullptr : &found->second;
}

void ChunkSheet::note_change(ChunkPos pos) {
  Column* column = find(pos);
  if (column != nullptr && !std::exchange(column->blocks_due, true)) blocks_due_.push_back(pos);
}

bool ChunkSheet::claim_reading(ChunkPos pos, ChunkBudget::Summary reason) {
  if (!sums_up_ || !world_->is_inside(pos.x * 16, pos.z * 16)) return true;
  ChunkBudget& budget = workshop_.budget;
  if (budget.summary != reason) return false;
  budget.summary = ChunkBudget::Summary::None;
  budget.spent += kCostOfSummary;
  return true;
}

ColumnDigest ChunkSheet::read(ChunkPos pos, const ColumnDigest& known) {
  int& spent = workshop_.budget.spent;
  spent += known[0] ? kCostOfLooking : kCostOfGenerating;
  // Peeking leaves no generated chunk in the world's memory, but a window cannot do it.
  const Chunk chunk = world_->is_window() ? world_->chunk(pos) : world_->peek(pos);
  ColumnDigest sections;
  for (int index = 0; index < kSectionsShown; ++index) {
    const int y = (kLowestShown - lift_) / 16 + index;
    if (!chunk.shared_section(y)) spent += kCostOfFetching;
    const Section& section = chunk.section(y);
    const bool same = known[index] && known[index]->hash == section.hash();
    sections[index] = same ? known[index] : workshop_.digests.of(section);
    if (sections[index].use_count() == 1) spent += kCostOfDigest;
  }
  return sections;
}

bool ChunkSheet::update_blocks(ChunkPos pos, Column& column) {
  if (!claim_reading(pos, ChunkBudget::Summary::Changed)) return false;
  column.blocks_due = false;
  const ColumnDigest before = std::exchange(column.sections, read(pos, column.sections));
  if (before == column.sections) return true;
  column.frame.clear();
  if (!column.holders.empty()) tell_blocks(pos, column, before);
  const auto optics = [](const auto& section) { return section->optics.hash; };
  if (!std::ranges::equal(before, column.sections, {}, optics, optics)) note_light_change(pos);
  return true;
}

void ChunkSheet::tell_blocks(ChunkPos pos, const Column& column, const ColumnDigest& before) {
  protocol::Frames frames;
  std::size_t listed = 0;
  for (int section = 0; section < kSectionsShown; ++section) {
    if (before[section] == column.sections[section]) continue;
    const std::vector<ChangedCell> changes = changed_cells(*before[section], *column.sections[section]);
    workshop_.budget.spent += kCostOfComparing;
    listed += changes.size();
    if (listed > kMostListedBlocks) {
      for (ChunkWatcher* holder : column.holders) holder->outdate(pos);
      return;
    }
    add_block_changes(frames, pos, section, changes);
  }
  workshop_.budget.spent += static_cast<int>(frames.size()) / kBytesPackedInUnit;
  for (ChunkWatcher* holder : column.holders) holder->onlooker->out.append(frames.bytes());
  charge_for_copy(frames.size() * column.holders.size());
}

void ChunkSheet::note_light_change(ChunkPos pos) {
  for (const ChunkPos near : chunks_round(pos)) {
    Column* column = find(near);
    if (column == nullptr) continue;
    column->frame.clear();
    if (!column->holders.empty() && !std::exchange(column->light_due, true)) light_due_.push_back(near);
  }
}

ChunkLight ChunkSheet::update_light(ChunkPos pos, Column& column) {
  column.light_due = false;
  ChunksAround around;
  std::ranges::transform(chunks_round(pos), around.begin(),
                         [&](ChunkPos near) { return &columns_.at(near).sections; });
  const ChunkLight light = workshop_.lighter.light(around);
  workshop_.budget.spent += workshop_.lighter.cost();

  LightChoice changed;
  for (std::size_t kind = 0; kind < light.size(); ++kind) {
    for (int section = 0; section < kSectionsLit; ++section) {
      const SectionLight* levels = light[kind][section];
      const std::uint64_t hash = levels != nullptr ? hash_bytes(std::as_bytes(std::span(*levels))) : 0;
      changed[kind][section] = std::exchange(column.light_hashes[kind][section], hash) != hash;
    }
  }
  if (changed == LightChoice{}) return light;

  protocol::Frames update;
  for (ChunkWatcher* holder : column.holders) {
    if (holder->onlooker->congested) holder->outdate(pos);
    if (holder->held.at(pos) == ChunkWatcher::Copy::Outdated) continue;
    if (update.empty()) add_light_update(update, pos, light, changed);
    holder->onlooker->out.append(update.bytes());
    charge_for_copy(update.size());
  }
  workshop_.budget.spent += static_cast<int>(update.size()) / kBytesPackedInUnit;
  return light;
}

void ChunkSheet::charge_for_copy(std::size_t bytes) {
  workshop_.budget.spent += 1 + static_cast<int>(bytes / kBytesCopiedInUnit);
}

}  // namespace mobtick::feeds
