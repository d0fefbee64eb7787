#include "feeds/chunk_feed.h"

#include <algorithm>
#include <list>

#include "feeds/chunk_sheet.h"
#include "sim/realm.h"

namespace mobtick::feeds {
namespace {

/// Gives each a turn at `work`, round and round, until none has any or `may_go_on` fails. Those who have had
/// a turn go to the back, so the next call begins with whoever has waited longest.
template <class Member, class Condition, class Work>
void share_chunk_work(std::deque<Member*>& queue, Condition may_go_on, Work work) {
  std::deque<Member*> idle;
  while (!queue.empty() && may_go_on()) {
    Member* member = queue.front();
    queue.pop_front();
    (work(*member) ? queue : idle).push_back(member);
  }
  queue.insert(queue.end(), idle.begin(), idle.end());
}

}  // namespace

struct ChunkFeed::Inside {
  ChunkWorkshop workshop;
  std::list<ChunkSheet> sheets;
  std::map<const Onlooker*, ChunkWatcher> watchers;

  // Each kind of work has its own order of turns.
  std::deque<ChunkWatcher*> near_turns;
  std::deque<ChunkWatcher*> stream_turns;
  std::deque<ChunkSheet*> block_turns;
  std::deque<ChunkSheet*> light_turns;
  std::deque<ChunkSheet*> patrol_turns;
  std::int64_t sends = 0;
  std::map<SpaceId, std::size_t> changes_seen;  // Of the tick to come.

  ChunkSheet& sheet_for(const SimState& space, int lift) {
    for (ChunkSheet& sheet : sheets) {
      if (sheet.lift() == lift && sheet.shows(space)) return sheet;
    }
    ChunkSheet& sheet = sheets.emplace_back(workshop, space, lift);
    for (auto* turns : {&block_turns, &light_turns, &patrol_turns}) turns->push_back(&sheet);
    return sheet;
  }

  static void leave_sheet(ChunkWatcher& watcher) {
    while (!watcher.held.empty()) watcher.sheet->let_go(watcher, watcher.held.begin()->first);
    watcher.sheet = nullptr;
    watcher.view.reset();
  }

  /// All that is not near `view`, if there is one.
  static void unload(ChunkWatcher& watcher, const std::optional<ChunkView>& view) {
    for (auto next = watcher.held.begin(); next != watcher.held.end();) {
      const ChunkPos pos = (next++)->first;
      if (view && view->covers(pos, ChunkWatcher::kSlack)) continue;
      watcher.sheet->let_go(watcher, pos);
      watcher.onlooker->out.add(protocol::PlayOut::UnloadChunk,
                                [&](protocol::Writer& packet) { packet.i32(pos.z).i32(pos.x); });
    }
  }

  void follow_player(ChunkWatcher& watcher, const Realm& realm) {
    Onlooker& onlooker = *watcher.onlooker;
    if (std::exchange(watcher.world, onlooker.world) != onlooker.world) leave_sheet(watcher);
    const SimState* space = realm.space_of(onlooker.player);
    if (space == nullptr) return;
    if (watcher.sheet == nullptr || watcher.sheet->lift() != onlooker.lift || !watcher.sheet->shows(*space)) {
      unload(watcher, std::nullopt);
      watcher.view.reset();
      watcher.sheet = &sheet_for(*space, onlooker.lift);
    }

    const ChunkView view{
        ChunkPos::of(cell_of(space->face.find(onlooker.player)->pos())),
        std::clamp(onlooker.view_distance, ChunkView::kLeastDistance, ChunkView::kMostDistance)};
    if (watcher.view == view) return;
    unload(watcher, view);  // First, as a client ignores what is said of chunks far from its centre.
    onlooker.out.add(protocol::PlayOut::UpdateViewPosition,
                     [&](protocol::Writer& packet) { packet.varint(view.centre.x).varint(view.centre.z); });
    watcher.view = view;
    watcher.offsets_done = 0;
  }

  void note_changes(const SimState& space, std::span<const BlockChange> changes) {
    if (changes.empty()) return;
    for (ChunkSheet& sheet : sheets) sheet.note_changes(space, changes);
  }

  /// Until the next tick these lists only grow, so it skips what it has seen.
  void note_changes_so_far(const SimState& space) {
    const std::span<const BlockChange> all = space.gathering.blocks;
    std::size_t& seen = changes_seen[space.id];
    note_changes(space, all.subspan(std::min(std::exchange(seen, all.size()), all.size())));
  }

  static const World* world_of(const ChunkSheet& sheet, const Realm& realm) {
    const auto found =
        std::ranges::find_if(realm.spaces, [&](const auto& space) { return sheet.shows(*space); });
    return found == realm.spaces.end() ? nullptr : (*found)->world.get();
  }

  /// Each kind of work may go on until so much of the budget is spent, so none starves those after it.
  void spend_budget() {
    workshop.budget = ChunkBudget::of_send(sends);
    const auto up_to = [this](int percent) {
      return [this, percent] { return workshop.budget.is_under(percent); };
    };
    const auto on_sheets = [&](std::deque<ChunkSheet*>& turns, int percent, bool (ChunkSheet::*work)()) {
      share_chunk_work(turns, up_to(percent),
                       [&](ChunkSheet& sheet) { return sheet.has_world() && (sheet.*work)(); });
    };

    share_chunk_work(near_turns, up_to(25), [](ChunkWatcher& watcher) {
      if (is_looking(watcher)) watcher.sheet->update_blocks_round(watcher.view->centre);
      return false;
    });
    on_sheets(block_turns, 40, &ChunkSheet::update_next_blocks);
    on_sheets(patrol_turns, 50, &ChunkSheet::patrol_next);
    on_sheets(light_turns, 70, &ChunkSheet::update_next_light);

    for (ChunkWatcher* watcher : stream_turns) watcher->batches.begin_round();
    share_chunk_work(stream_turns, up_to(100), stream_to);
    for (ChunkWatcher* watcher : stream_turns) watcher->batches.end_round(watcher->onlooker->out);

    on_sheets(block_turns, 100, &ChunkSheet::update_next_blocks);
    on_sheets(light_turns, 100, &ChunkSheet::update_next_light);
  }

  static bool is_looking(const ChunkWatcher& watcher) { return watcher.view && watcher.sheet->has_world(); }

  static bool stream_to(ChunkWatcher& watcher) {
    if (!is_looking(watcher) || watcher.onlooker->congested || !watcher.batches.has_room()) return false;
    const std::optional<ChunkPos> wanted = watcher.next_wanted();
    return wanted && watcher.sheet->work_towards(watcher, *wanted);
  }

  void forget_unseen() {
    sheets.remove_if([&](ChunkSheet& sheet) {
      std::vector<ChunkView> views;
      for (const ChunkWatcher* watcher : stream_turns) {
        if (watcher->sheet == &sheet) views.push_back(*watcher->view);
      }
      sheet.keep_only(views);
      if (!views.empty()) return false;
      for (auto* turns : {&block_turns, &light_turns, &patrol_turns}) std::erase(*turns, &sheet);
      return true;
    });
  }
};

ChunkFeed::ChunkFeed() : inside_(std::make_unique<Inside>()) {}
ChunkFeed::~ChunkFeed() = default;

void ChunkFeed::add(Onlooker& onlooker) {
  const auto [entry, added] = inside_->watchers.try_emplace(&onlooker, ChunkWatcher{.onlooker = &onlooker});
  if (!added) return;
  inside_->near_turns.push_back(&entry->second);
  inside_->stream_turns.push_back(&entry->second);
}

void ChunkFeed::remove(Onlooker& onlooker) {
  const auto entry = inside_->watchers.find(&onlooker);
  if (entry == inside_->watchers.end()) return;
  Inside::leave_sheet(entry->second);
  std::erase(inside_->near_turns, &entry->second);
  std::erase(inside_->stream_turns, &entry->second);
  inside_->watchers.erase(entry);
}

void ChunkFeed::note_tick(const Simulation& simulation) {
  inside_->changes_seen.clear();
  for (const auto& space : Realm::of(simulation).spaces)
    inside_->note_changes(*space, space->finished.blocks);
}

void ChunkFeed::send(const Simulation& simulation) {
  constexpr int kSendsBetweenForgetting = 20;
  const Realm& realm = Realm::of(simulation);
  for (ChunkWatcher* watcher : inside_->stream_turns) inside_->follow_player(*watcher, realm);
  if (++inside_->sends % kSendsBetweenForgetting == 0) inside_->forget_unseen();
  for (const auto& space : realm.spaces) inside_->note_changes_so_far(*space);
  for (ChunkSheet& sheet : inside_->sheets) sheet.begin_send(Inside::world_of(sheet, realm));
  inside_->spend_budget();
  for (ChunkSheet& sheet : inside_->sheets) sheet.end_send();
}

void ChunkFeed::acknowledge(Onlooker& onlooker, float chunks_per_tick) {
  const auto entry = inside_->watchers.find(&onlooker);
  if (entry != inside_->watchers.end()) entry->second.batches.acknowledge(chunks_per_tick);
}

bool ChunkFeed::has_chunk_at(const Onlooker& onlooker, const Vec3& pos) const {
  const auto entry = inside_->watchers.find(&onlooker);
  return entry != inside_->watchers.end() && entry->second.world == onlooker.world &&
         entry->second.held.contains(ChunkPos::of(cell_of(pos)));
}

ChunkFeed::Load ChunkFeed::load() const {
  Load load{.sections = inside_->workshop.digests.size(), .work = inside_->workshop.budget.spent};
  for (const ChunkSheet& sheet : inside_->sheets) load.chunks += sheet.size();
  return load;
}

}  // namespace mobtick::feeds
