#include "feeds/entity_feed.h"

#include "core/fail.h"
#include "feeds/entity_events.h"

namespace mobtick::feeds {

using watching::Watcher;

struct EntityFeed::Inside {
  std::size_t most = 0;
  watching::Roster roster;
  std::list<Watcher> watchers;
  watching::Herald herald{roster, watchers};
  watching::Census census;
  std::int64_t added = 0;
  std::uint64_t first_newcomer = 0;  // In tick order: those from here on have joined since the last round.

  const Watcher* watcher_of(const Onlooker& onlooker) const {
    const auto found =
        std::ranges::find_if(watchers, [&](const Watcher& each) { return &each.onlooker() == &onlooker; });
    return found != watchers.end() ? &*found : nullptr;
  }

  void count_in(const SimState& space, const Table& table, bool surveyed) {
    const bool players = table.kind() == Kind::Player;
    if (!players && !surveyed && first_newcomer == space.realm.enrolment.next_order) return;
    for (Row row = 0; row < table.size(); ++row) {
      const Identity& identity = table.identities[row];
      const bool pressing = players || identity.order >= first_newcomer;
      if ((!pressing && !surveyed) || watching::wire_type(identity.type).range == 0) continue;
      if (watching::has_lain_dead(space, {row, table.kind()})) continue;
      const bool spectator =
          players && space.entities.players.properties[row].game_mode == GameMode::Spectator;
      const watching::Candidate candidate{table.bodies[row].pos, identity.handle, identity.type, spectator};
      if (pressing) census.pressing.push_back(candidate);
      if (surveyed) census.all.push_back(candidate);
    }
  }

  void send_in(const SimState& space) {
    std::vector<Watcher*> present;
    bool surveyed = false;
    for (Watcher& watcher : watchers) {
      const std::optional<Place> place = space.entities.find(watcher.onlooker().player);
      if (!place) continue;
      present.push_back(&watcher);
      surveyed = surveyed || watcher.wants_survey(space.entities.body(*place).pos);
    }
    if (present.empty()) return;
    census.all.clear();
    census.pressing.clear();
    for (const Table* table : space.entities.tables()) count_in(space, *table, surveyed);
    for (Watcher* watcher : present) watcher->send(space, census);
  }
};

EntityFeed::EntityFeed(const Tracking& tracking) : inside_(std::make_unique<Inside>()) {
  if (tracking.most < 0) fail("an onlooker cannot track {} entities", tracking.most);
  inside_->most = static_cast<std::size_t>(tracking.most);
}

EntityFeed::~EntityFeed() = default;

void EntityFeed::add(Onlooker& onlooker) {
  if (inside_->watcher_of(onlooker) != nullptr) return;
  inside_->watchers.emplace_back(onlooker, inside_->roster, inside_->most, inside_->added++).prepare();
}

void EntityFeed::remove(Onlooker& onlooker) {
  inside_->watchers.remove_if([&](const Watcher& each) { return &each.onlooker() == &onlooker; });
}

void EntityFeed::note_tick(const Simulation& simulation) {
  for (Watcher& watcher : inside_->watchers) watcher.prepare();
  inside_->herald.tell_of_tick(Realm::of(simulation));
}

void EntityFeed::send(const Simulation& simulation) {
  const Realm& realm = Realm::of(simulation);
  for (Watcher& watcher : inside_->watchers) {
    watcher.prepare();
    if (realm.space_of(watcher.onlooker().player) == nullptr) watcher.send_nothing();
  }
  inside_->roster.advance(realm);
  for (const auto& space : realm.spaces) inside_->send_in(*space);
  inside_->first_newcomer = realm.enrolment.next_order;
}

void EntityFeed::swing(Handle player, Hand hand) { inside_->herald.tell_of_swing(player, hand); }

std::optional<Handle> EntityFeed::find(const Onlooker& onlooker, std::int32_t id) const {
  const Watcher* watcher = inside_->watcher_of(onlooker);
  const watching::Seat seat = inside_->roster.seat_with_id(id);
  if (watcher == nullptr || !watcher->sees(seat)) return std::nullopt;
  return inside_->roster[seat].handle;
}

std::size_t EntityFeed::tracked_by(const Onlooker& onlooker) const {
  const Watcher* watcher = inside_->watcher_of(onlooker);
  return watcher != nullptr ? watcher->tracked() : 0;
}

}  // namespace mobtick::feeds
