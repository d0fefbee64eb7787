#pragma once

#include <array>
#include <cstdint>

#include "entity/creature.h"
#include "mobtick/spawn.h"

namespace mobtick {

/// What the entities of all spaces share.
struct Enrolment {
  std::uint64_t seed = 0;
  std::uint32_t next_id = 0;  ///< Unsigned so that it wraps, as the game's does.
  std::uint64_t next_order = 0;
  std::int64_t present = 0;  ///< In all spaces.
  Directory directory;
};

/// Every entity of one space.
class Entities {
  Enrolment& enrolment_;
  SpaceId space_;

 public:
  Entities(Enrolment& enrolment, SpaceId space, Workers& workers);

  Table items;
  LivingTable mobs;
  LivingTable players;
  Table projectiles;
  Table orbs;
  Table loose_blocks;  ///< Lit TNT and falling blocks.
  KeptTable inert;     ///< Markers, and whatever is kept without being simulated.

  /// By Kind.
  const std::array<Table*, 7>& tables() const { return tables_; }
  Table& table(Kind kind) { return *tables()[index_of(kind)]; }
  const Table& table(Kind kind) const { return *tables()[index_of(kind)]; }
  std::int64_t count() const;
  /// Whether the limit, which is for all spaces together, leaves room for so many more.
  bool has_room_for(int more) const { return enrolment_.present + more <= limits::kEntities; }
  std::int64_t count_of(EntityType type) const { return counts_[index_of(type)]; }

  std::optional<Place> find(Handle handle) const { return enrolment_.directory.find(handle, space_); }
  const Body& body(Place place) const { return table(place.kind).bodies[place.row]; }
  const Identity& identity(Place place) const { return table(place.kind).identities[place.row]; }
  /// Nobody, if the entity is gone.
  Who who(Handle handle) const;

  /// `place` must be living.
  Creature creature(Place place) { return {place.kind == Kind::Mob ? mobs : players, place.row}; }
  /// Empty if the entity is gone or is not a mob or player. It may be dead.
  std::optional<Creature> find_creature(Handle handle);
  /// The mobs and players whose boxes overlap `box`, in tick order, but for the dead and spectators.
  std::vector<Creature> creatures_in(const Box& box);

  /// Takes the next id and the last place in tick order.
  Row add(Kind kind, const Spawn& spawn, std::int64_t tick);
  /// The same for one that has all else from before. Its body has the size of its type.
  Row add_again(Kind kind, EntityType type, const Uuid& uuid, const Vec3& pos, std::int64_t tick);
  /// For one that keeps its identity, from another space or a snapshot.
  Row admit(Kind kind, const Identity& identity, const Vec3& pos);
  /// Takes one out, with no event, for another space to admit.
  void send_off(Place place);
  /// For what is an entity in the game but not here.
  void skip_ids(std::uint32_t count) { enrolment_.next_id += count; }
  std::int32_t next_id() const { return static_cast<std::int32_t>(enrolment_.next_id); }

  /// An entity's own stream. It depends on the order of joining and not on the id, so that shifting all
  /// ids changes nothing else.
  Random random_for(const Identity& identity) const { return {enrolment_.seed, identity.order}; }
  /// A second stream, for a living thing's body, so that its mind draws the same numbers however it is hurt.
  Random body_random_for(const Identity& identity) const { return {mix(enrolment_.seed), identity.order}; }

  /// Marks an entity for remove_doomed(). Workers may do so at once.
  void doom(const Identity& identity, RemovalCause cause, int worker, std::int32_t merged_into = 0);
  /// Removes them in tick order, and says so in `removals`.
  void remove_doomed(std::vector<Removal>& removals);
  /// Removes one at once, unless it is already gone.
  void remove(const Removal& removal, std::vector<Removal>& removals);

 private:
  struct Doomed {
    std::uint64_t order;
    Removal removal;
  };

  Identity new_identity(EntityType type, const std::optional<Uuid>& uuid, std::int64_t tick);
  Row insert(Kind kind, const Identity& identity, const Body& body);
  Uuid draw_uuid(std::uint64_t order) const;

  std::array<Table*, 7> tables_{&items, &mobs, &players, &projectiles, &orbs, &loose_blocks, &inert};
  std::array<std::int64_t, kEntityTypeNames.size()> counts_{};
  PerWorker<std::vector<Doomed>> doomed_;
};

/// The nearest player within `range` of `pos`; of two as near, the first in tick order. share(properties) is
/// the part of the range at which that player is noticed, or 0 for not at all.
template <class Share>
std::optional<Row> nearest_player(const Entities& entities, const Vec3& pos, double range, Share share) {
  const LivingTable& players = entities.players;
  std::optional<Row> nearest;
  double least = range * range;
  players.for_each_overlapping(Box{pos, pos}.grown({range, range, range}), [&](Row row) {
    const double distance = (players.bodies[row].pos - pos).length_squared();
    const auto wins_tie = [&] {
      return nearest && players.identities[row].order < players.identities[*nearest].order;
    };
    if (distance > least || (distance == least && !wins_tie())) return;
    const double noticed = range * share(players.properties[row]);
    if (distance >= noticed * noticed) return;
    least = distance;
    nearest = row;
  });
  return nearest;
}

}  // namespace mobtick
