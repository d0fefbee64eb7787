#pragma once

#include <unordered_map>
#include <vector>

#include "feeds/entity_looks.h"
#include "feeds/entity_motion.h"
#include "sim/realm.h"

namespace mobtick::feeds::watching {

/// An entity's number in the roster, for as long as anyone holds it.
using Seat = std::uint32_t;
inline constexpr Seat kNoSeat = ~Seat{0};

/// The entities that anyone is shown, with the packets of this round for each. A round is one send().
class Roster {
 public:
  struct Stretch {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };

  /// What every round reads.
  struct Entry {
    ShownMotion motion;
    Handle handle;
    Place place;      ///< Only good in the round.
    SpaceId space{};  ///< Likewise.
    Stretch update;
    std::int64_t changed_in = 0;  ///< A round.
    int holders = 0;
    EntityType type{};
    bool gone = false;  ///< Or back from the dead, which clients must be shown as a newcomer.
    bool died = false;
    bool urgent = false;    ///< Its looks do not wait for their turn.
    bool outright = false;  ///< This round's change depends on the lift, so `update` does not tell it.
  };

  std::int64_t round() const { return round_; }
  const Entry& operator[](Seat seat) const { return entries_[seat]; }
  Seat seat_of(Handle handle) const;
  Seat seat_with_id(std::int32_t id) const;

  /// Starts a round, and catches up with every entity.
  void advance(const Realm& realm);
  /// These two must be paired.
  Seat hold(const SimState& space, Place place);
  void release(Seat seat);
  /// Says whose settings a player's looks follow; null for nobody's.
  void set_owner(Handle player, const Onlooker* owner);
  bool has_owner(Handle player) const { return owners_.contains(player); }
  /// As of the start of the round.
  bool has_owner(const Uuid& player) const { return std::ranges::contains(owned_, player); }

  // These bytes are good until the next call.
  std::string_view update(Seat seat) const { return bytes_of(entries_[seat].update); }
  std::string_view spawn(Seat seat, const SimState& space, int lift);
  /// All that an update could have told, for a client that has missed some.
  std::string_view restatement(Seat seat, int lift);
  /// For a player's own client: this round's changes, or else everything.
  void write_own(Seat seat, protocol::Frames& out, bool everything, int lift) const;

  /// Returns whether clients should see it flinch: not at the excess of a harder hit while it reels.
  bool note_hurt(Seat seat, std::int64_t hurt_at);
  void note_death(Seat seat);
  void note_pickup(Seat seat);

 private:
  struct Memo {
    std::int64_t round = -1;
    int lift = 0;
    Stretch bytes;
  };
  /// What only some rounds read.
  struct Detail {
    Looks looks;
    Looks::Parts changed;  // In this round, if it is a player.
    Memo spawn;
    Memo restatement;
    std::int64_t hurt_at = kLongAgo;
  };

  std::string_view bytes_of(Stretch stretch) const {
    return {packets_.bytes().data() + stretch.begin, stretch.end - stretch.begin};
  }
  template <class Write>
  std::string_view memoised(Memo& memo, int lift, Write write);
  void locate(Seat seat, const Realm& realm);
  void catch_up(Seat seat, const SimState& space, bool looks_are_due);
  Looks::Parts update_looks(Seat seat, const SimState& space);
  void write_looks(Seat seat, const Looks::Parts& parts, int lift);
  void retire(Seat seat);

  std::int64_t round_ = 0;
  std::vector<Entry> entries_;
  std::vector<Detail> details_;
  std::vector<const SimState*> spaces_;  // By seat, during advance(); null for one that is gone.
  std::vector<Seat> free_;
  std::vector<Seat> by_slot_;
  std::unordered_map<std::int32_t, Seat> by_id_;
  std::map<Handle, const Onlooker*> owners_;
  std::vector<Uuid> owned_;
  protocol::Frames packets_;
};

inline Seat Roster::seat_of(Handle handle) const {
  const Seat seat = handle.slot < by_slot_.size() ? by_slot_[handle.slot] : kNoSeat;
  return seat != kNoSeat && entries_[seat].handle == handle ? seat : kNoSeat;
}

}  // namespace mobtick::feeds::watching
