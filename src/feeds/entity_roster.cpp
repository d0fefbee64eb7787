#include "feeds/entity_roster.h"

#include <bit>

namespace mobtick::feeds::watching {

Seat Roster::seat_with_id(std::int32_t id) const {
  const auto found = by_id_.find(id);
  return found != by_id_.end() ? found->second : kNoSeat;
}

void Roster::set_owner(Handle player, const Onlooker* owner) {
  if (owner != nullptr) {
    owners_[player] = owner;
  } else {
    owners_.erase(player);
  }
}

Seat Roster::hold(const SimState& space, Place place) {
  const Identity& identity = space.entities.identity(place);
  Seat seat = seat_of(identity.handle);
  if (seat == kNoSeat) {
    if (free_.empty()) {
      free_.push_back(static_cast<Seat>(entries_.size()));
      entries_.emplace_back();
      details_.emplace_back();
    }
    seat = free_.back();
    free_.pop_back();
    entries_[seat] = {.motion = {space, place},
                      .handle = identity.handle,
                      .place = place,
                      .space = space.id,
                      .type = identity.type};
    details_[seat] = {.looks = Looks(identity)};
    update_looks(seat, space);
    if (identity.handle.slot >= by_slot_.size()) by_slot_.resize(identity.handle.slot + 1, kNoSeat);
    by_slot_[identity.handle.slot] = seat;
    by_id_[identity.id] = seat;
  }
  ++entries_[seat].holders;
  return seat;
}

void Roster::release(Seat seat) {
  if (--entries_[seat].holders > 0) return;
  retire(seat);
  free_.push_back(seat);
}

void Roster::retire(Seat seat) {
  Entry& entry = entries_[seat];
  if (std::exchange(entry.gone, true)) return;
  if (by_slot_[entry.handle.slot] == seat) by_slot_[entry.handle.slot] = kNoSeat;
  if (seat_with_id(entry.motion.id()) == seat) by_id_.erase(entry.motion.id());
}

void Roster::locate(Seat seat, const Realm& realm) {
  Entry& entry = entries_[seat];
  const SimState* space = realm.space_of(entry.handle);
  if (space == nullptr) return retire(seat);
  entry.space = space->id;
  entry.place = *space->entities.find(entry.handle);
  if (entry.died && entry.place.is_living() && space->creature(entry.place).alive()) return retire(seat);
  spaces_[seat] = space;
}

void Roster::advance(const Realm& realm) {
  // Looks cost more to read than motion and seldom change, so in a crowd they take turns.
  constexpr std::size_t kLooksInRound = 4096;
  constexpr std::size_t kLongestWait = 8;  // In rounds.
  constexpr Seat kFetchAhead = 8;
  ++round_;
  packets_.clear();
  owned_.clear();
  for (const auto& [player, owner] : owners_) {
    if (const SimState* space = realm.space_of(player))
      owned_.push_back(space->entities.identity(*space->entities.find(player)).uuid);
  }
  const auto seats = static_cast<Seat>(entries_.size());
  spaces_.assign(seats + kFetchAhead, nullptr);
  for (Seat seat = 0; seat < seats; ++seat) {
    if (!entries_[seat].gone) locate(seat, realm);
  }

  const std::size_t turns = std::min(std::bit_ceil(1 + by_id_.size() / kLooksInRound), kLongestWait);
  for (Seat seat = 0; seat < seats; ++seat) {
    if (const SimState* later = spaces_[seat + kFetchAhead]) {
      const Place place = entries_[seat + kFetchAhead].place;
      later->entities.table(place.kind).bodies.prefetch(place.row);
    }
    // Neighbouring seats share a turn, as they share the cache.
    if (spaces_[seat] != nullptr) catch_up(seat, *spaces_[seat], ((seat / 64 + round_) & (turns - 1)) == 0);
  }
}

Looks::Parts Roster::update_looks(Seat seat, const SimState& space) {
  Entry& entry = entries_[seat];
  const Onlooker* owner = nullptr;
  if (entry.place.kind == Kind::Player) {
    if (const auto found = owners_.find(entry.handle); found != owners_.end()) owner = found->second;
    entry.died = !space.creature(entry.place).alive();
  }
  entry.urgent = entry.place.kind == Kind::Player || entry.type == "creeper"_entity;
  return details_[seat].changed = details_[seat].looks.update(space, entry.place, owner);
}

void Roster::catch_up(Seat seat, const SimState& space, bool looks_are_due) {
  Entry& entry = entries_[seat];
  entry.update.begin = static_cast<std::uint32_t>(packets_.size());
  entry.outright = !entry.motion.advance(space, entry.place, packets_);
  if (looks_are_due || entry.urgent) {
    const Looks::Parts changed = update_looks(seat, space);
    entry.outright = entry.outright || changed.have_height();
    if (changed.any() && !entry.outright) write_looks(seat, changed, 0);
  }
  entry.update.end = static_cast<std::uint32_t>(packets_.size());
  if (entry.outright || entry.update.end != entry.update.begin) entry.changed_in = round_;
}

void Roster::write_looks(Seat seat, const Looks::Parts& parts, int lift) {
  details_[seat].looks.write_state(packets_, parts, lift);
  details_[seat].looks.write_equipment(packets_, parts);
}

template <class Write>
std::string_view Roster::memoised(Memo& memo, int lift, Write write) {
  if (memo.round != round_ || memo.lift != lift) {
    const auto begin = static_cast<std::uint32_t>(packets_.size());
    write();
    memo = {round_, lift, {begin, static_cast<std::uint32_t>(packets_.size())}};
  }
  return bytes_of(memo.bytes);
}

std::string_view Roster::spawn(Seat seat, const SimState& space, int lift) {
  return memoised(details_[seat].spawn, lift, [&] {
    // In one bundle, or a client might tick an item that has no stack yet, and discard it.
    packets_.add(protocol::PlayOut::BundleDelimiter);
    entries_[seat].motion.write_spawn(packets_, space, entries_[seat].place, lift);
    write_looks(seat, details_[seat].looks.notable(), lift);
    packets_.add(protocol::PlayOut::BundleDelimiter);
  });
}

std::string_view Roster::restatement(Seat seat, int lift) {
  return memoised(details_[seat].restatement, lift, [&] {
    entries_[seat].motion.write_outright(packets_, lift);
    write_looks(seat, details_[seat].looks.notable(), lift);
  });
}

void Roster::write_own(Seat seat, protocol::Frames& out, bool everything, int lift) const {
  const Detail& detail = details_[seat];
  detail.looks.write_state(out, everything ? detail.looks.notable() : detail.changed, lift);
}

bool Roster::note_hurt(Seat seat, std::int64_t hurt_at) {
  entries_[seat].urgent = true;
  return std::exchange(details_[seat].hurt_at, hurt_at) != hurt_at;
}

void Roster::note_death(Seat seat) {
  entries_[seat].urgent = true;
  entries_[seat].died = true;
}

void Roster::note_pickup(Seat seat) {
  entries_[seat].urgent = true;
  details_[seat].looks.forget_stack();
}

}  // namespace mobtick::feeds::watching
