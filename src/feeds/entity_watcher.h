#pragma once

#include <map>
#include <span>
#include <vector>

#include "feeds/entity_roster.h"

namespace mobtick::feeds::watching {

/// An entity that an onlooker might be shown.
struct Candidate {
  Vec3 pos;
  Handle handle;
  EntityType type{};
  bool spectator = false;
};

/// A player's body stays until they respawn, but is shown only for as long as a mob's.
bool has_lain_dead(const SimState& space, Place place);

/// The entities of one space, packed for one round.
struct Census {
  std::vector<Candidate> all;       ///< Empty unless someone surveys the space.
  std::vector<Candidate> pressing;  ///< Players and newcomers, who do not wait for a survey.
};

/// Which entities one onlooker is shown.
class Watcher {
 public:
  /// `turn` staggers its surveys with those of others.
  Watcher(Onlooker& onlooker, Roster& roster, std::size_t most, std::int64_t turn);
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;
  ~Watcher();

  Onlooker& onlooker() const { return onlooker_; }
  std::size_t tracked() const { return is_current() ? seats_.size() : 0; }
  bool sees(Seat seat) const { return is_current() && seat < seen_.size() && seen_[seat]; }
  bool plays(Seat seat) const { return is_current() && seat != kNoSeat && seat == own_; }

  /// Starts afresh if its client has, and tells the roster whose player it has.
  void prepare();
  /// Whether it needs Census::all in this round.
  bool wants_survey(const Vec3& pos) const;
  void send(const SimState& space, const Census& census);
  /// For when its player is gone.
  void send_nothing();

  /// Removes an entity that is not in the roster, a second from now.
  void remove_later(std::int32_t id);

 private:
  struct Ranked {
    double rank = 0;      // Lowest first.
    Seat seat = kNoSeat;  // If it is shown already.
    Handle handle;
  };
  struct Passing {
    std::int32_t id = 0;
    std::int64_t until = 0;  // A round.
  };

  bool is_current() const { return world_ == onlooker_.world; }
  void release_all();
  void send_own(const SimState& space, Place place);
  void drop_the_departed(const SimState& space);
  void send_updates();

  /// Of the distance to an entity, along the ground. `slack` is in blocks.
  bool reaches(EntityType type, const Vec3& pos, double slack) const;
  void choose(const SimState& space, std::span<const Candidate> candidates);
  std::vector<Ranked> rank_the_shown();
  bool is_wanted(const Candidate& candidate) const;
  void show(const SimState& space, Handle handle);
  /// It must then be taken out of `seats_`.
  void drop(Seat seat);
  void send_removals();

  Onlooker& onlooker_;
  Roster& roster_;
  std::size_t most_;
  std::int64_t turn_;
  std::uint64_t world_;
  Handle player_;

  Seat own_ = kNoSeat;
  Vec3 pos_;
  bool spectator_ = false;
  std::optional<Vec3> surveyed_from_;
  std::int64_t updated_in_ = 0;  // A round.

  std::vector<Seat> seats_;
  std::vector<bool> seen_;       // By seat.
  std::map<Seat, Uuid> listed_;  // The players whose entries it has been sent from here.
  std::vector<Passing> passing_;
  std::vector<std::int32_t> removed_;
  std::vector<Uuid> unlisted_;
};

}  // namespace mobtick::feeds::watching
