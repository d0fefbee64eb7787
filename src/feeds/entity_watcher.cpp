#include "feeds/entity_watcher.h"

#include <limits>

namespace mobtick::feeds::watching {
namespace {

using protocol::PlayOut;
using protocol::Writer;

constexpr std::int64_t kRoundsBetweenSurveys = 10;

/// Players come before all others.
double rank_at(EntityType type, double distance_squared) {
  return type == "player"_entity ? -1 / (1 + distance_squared) : distance_squared;
}

/// One that is shown counts as nearer than it is, so that only a much nearer one takes its place.
double favoured(double distance_squared) {
  const double distance = std::max(0.0, 0.8 * std::sqrt(distance_squared) - 2);
  return distance * distance;
}

bool is_spectator(const SimState& space, Place place) {
  return place.kind == Kind::Player && space.properties(place)->game_mode == GameMode::Spectator;
}

/// A client spawns no player that it has no entry for. This one is not shown in its list.
void write_player_entry(protocol::Frames& out, const Identity& identity) {
  constexpr int kAddPlayer = 1;
  out.add(PlayOut::PlayerInfo, [&](Writer& to) {
    to.byte(kAddPlayer).varint(1).uuid(identity.uuid);
    to.string("Player" + std::to_string(static_cast<std::uint32_t>(identity.id))).varint(0);
  });
}

}  // namespace

bool has_lain_dead(const SimState& space, Place place) {
  if (place.kind != Kind::Player) return false;
  const Creature player = space.creature(place);
  return !player.alive() && player.vitals().hurt_cooldown(space.ticks) == 0;
}

Watcher::Watcher(Onlooker& onlooker, Roster& roster, std::size_t most, std::int64_t turn)
    : onlooker_(onlooker), roster_(roster), most_(most), turn_(turn), world_(onlooker.world) {}

Watcher::~Watcher() {
  release_all();
  roster_.set_owner(player_, nullptr);
}

void Watcher::release_all() {
  for (const Seat seat : seats_) drop(seat);
  seats_.clear();
  if (own_ != kNoSeat) roster_.release(std::exchange(own_, kNoSeat));
  surveyed_from_.reset();
}

void Watcher::prepare() {
  if (player_ != onlooker_.player) {
    release_all();
    roster_.set_owner(std::exchange(player_, onlooker_.player), nullptr);
  }
  roster_.set_owner(player_, &onlooker_);
  if (is_current()) return;
  release_all();
  removed_.clear();  // But not `unlisted_`: the list of players outlasts a world.
  passing_.clear();
  world_ = onlooker_.world;
}

bool Watcher::wants_survey(const Vec3& pos) const {
  constexpr double kLongMove = 16;
  if (onlooker_.congested) return false;
  return !surveyed_from_ || (roster_.round() + turn_) % kRoundsBetweenSurveys == 0 ||
         (pos - *surveyed_from_).length_squared() > kLongMove * kLongMove;
}

void Watcher::send(const SimState& space, const Census& census) {
  const Place place = *space.entities.find(player_);
  pos_ = space.entities.body(place).pos;
  spectator_ = is_spectator(space, place);
  send_own(space, place);
  drop_the_departed(space);
  if (onlooker_.congested) {
    surveyed_from_.reset();
  } else {
    send_updates();
    const bool surveys = wants_survey(pos_);
    const auto wanted = [&](const Candidate& candidate) { return is_wanted(candidate); };
    if (surveys) surveyed_from_ = pos_;
    if (surveys || std::ranges::any_of(census.pressing, wanted))
      choose(space, surveys ? census.all : census.pressing);
  }
  send_removals();
}

void Watcher::send_nothing() {
  release_all();
  send_removals();
}

void Watcher::remove_later(std::int32_t id) {
  constexpr std::int64_t kRoundsInSecond = 20;
  passing_.push_back({id, roster_.round() + kRoundsInSecond});
}

void Watcher::send_own(const SimState& space, Place place) {
  if (own_ != kNoSeat && roster_[own_].gone) roster_.release(std::exchange(own_, kNoSeat));
  const bool first = own_ == kNoSeat;
  if (first) own_ = roster_.hold(space, place);
  roster_.write_own(own_, onlooker_.out, first, onlooker_.lift);
}

void Watcher::drop_the_departed(const SimState& space) {
  std::erase_if(seats_, [&](Seat seat) {
    const Roster::Entry& entry = roster_[seat];
    const bool departed = entry.gone || entry.space != space.id || has_lain_dead(space, entry.place) ||
                          (!spectator_ && is_spectator(space, entry.place));
    if (departed) drop(seat);
    return departed;
  });
  std::erase_if(passing_, [&](const Passing& passing) {
    const bool over = passing.until <= roster_.round();
    if (over) removed_.push_back(passing.id);
    return over;
  });
}

void Watcher::send_updates() {
  const bool behind = updated_in_ + 1 < roster_.round();
  for (const Seat seat : seats_) {
    const Roster::Entry& entry = roster_[seat];
    if (entry.changed_in <= updated_in_) continue;
    const bool outright = behind || entry.outright;
    onlooker_.out.append(outright ? roster_.restatement(seat, onlooker_.lift) : roster_.update(seat));
  }
  updated_in_ = roster_.round();
}

bool Watcher::reaches(EntityType type, const Vec3& pos, double slack) const {
  // A client would let these fall, for want of the blocks that they lie on.
  const double height = onlooker_.shown(pos).y - kLowestShown;
  if ((height < 0 || height > kHeightShown) && is_one_of(type, "item"_entity, "experience_orb"_entity))
    return false;
  const double reach = 16 * std::min(wire_type(type).range, onlooker_.view_distance) + slack;
  return (pos - pos_).horizontal_length_squared() <= reach * reach;
}

bool Watcher::is_wanted(const Candidate& candidate) const {
  return reaches(candidate.type, candidate.pos, 0) && candidate.handle != player_ &&
         (spectator_ || !candidate.spectator) && !sees(roster_.seat_of(candidate.handle));
}

/// Drops those that are out of reach.
std::vector<Watcher::Ranked> Watcher::rank_the_shown() {
  constexpr double kSlack = 4;  // So that one on the edge does not come and go.
  std::vector<Ranked> ranked;
  ranked.reserve(seats_.size());
  for (const Seat seat : seats_) {
    const Roster::Entry& entry = roster_[seat];
    const Vec3 way = entry.motion.pos() - pos_;
    if (reaches(entry.type, entry.motion.pos(), kSlack)) {
      ranked.push_back({rank_at(entry.type, favoured(way.length_squared())), seat});
    } else {
      drop(seat);
    }
  }
  return ranked;
}

void Watcher::choose(const SimState& space, std::span<const Candidate> candidates) {
  if (most_ == 0) return;
  std::vector<Ranked> ranked = rank_the_shown();
  double bar = std::numeric_limits<double>::infinity();  // The rank to beat.
  const auto keep_the_best = [&] {
    if (ranked.size() < most_) return;
    const auto last = ranked.begin() + static_cast<std::ptrdiff_t>(most_) - 1;
    std::ranges::nth_element(ranked, last, {}, &Ranked::rank);
    bar = last->rank;
    for (const Ranked& beaten : std::span(ranked).subspan(most_)) {
      if (beaten.seat != kNoSeat) drop(beaten.seat);
    }
    ranked.resize(most_);
  };
  keep_the_best();
  // Those dropped on the way are not wanted back: they failed even while they were favoured.
  for (const Candidate& candidate : candidates) {
    const double rank = rank_at(candidate.type, (candidate.pos - pos_).length_squared());
    if (rank >= bar || !is_wanted(candidate)) continue;
    ranked.push_back({rank, kNoSeat, candidate.handle});
    if (ranked.size() >= 2 * most_) keep_the_best();
  }
  keep_the_best();

  std::erase_if(seats_, [&](Seat seat) { return !seen_[seat]; });
  send_removals();  // First, as a newcomer may have the id or the UUID of one that has left.
  for (const Ranked& chosen : ranked) {
    if (chosen.seat == kNoSeat) show(space, chosen.handle);
  }
  std::ranges::sort(seats_);  // Each round then reads the roster in order.
}

void Watcher::show(const SimState& space, Handle handle) {
  const Place place = *space.entities.find(handle);
  const Identity& identity = space.entities.identity(place);
  // Once ids have wrapped, two can have the same. The second waits.
  if (roster_.seat_of(handle) == kNoSeat && roster_.seat_with_id(identity.id) != kNoSeat) return;

  const Seat seat = roster_.hold(space, place);
  seats_.push_back(seat);
  if (seat >= seen_.size()) seen_.resize(seat + 1);
  seen_[seat] = true;
  if (identity.type == "player"_entity && !roster_.has_owner(handle)) {
    write_player_entry(onlooker_.out, identity);
    listed_[seat] = identity.uuid;
  }
  onlooker_.out.append(roster_.spawn(seat, space, onlooker_.lift));
}

void Watcher::drop(Seat seat) {
  seen_[seat] = false;
  removed_.push_back(roster_[seat].motion.id());
  if (const auto entry = listed_.extract(seat); entry) unlisted_.push_back(entry.mapped());
  roster_.release(seat);
}

void Watcher::send_removals() {
  if (!removed_.empty()) {
    onlooker_.out.add(PlayOut::EntityDestroy, [&](Writer& to) {
      to.varint(removed_.size());
      for (const std::int32_t id : removed_) to.varint(id);
    });
    removed_.clear();
  }
  // A client may have taken the place of such a player, and the entry with it.
  std::erase_if(unlisted_, [&](const Uuid& uuid) { return roster_.has_owner(uuid); });
  if (!unlisted_.empty()) {
    onlooker_.out.add(PlayOut::PlayerRemove, [&](Writer& to) {
      to.varint(unlisted_.size());
      for (const Uuid& uuid : unlisted_) to.uuid(uuid);
    });
    unlisted_.clear();
  }
}

}  // namespace mobtick::feeds::watching
