#include "sim/absentees.h"

#include "core/fail.h"
#include "player/actions.h"
#include "sim/commands.h"
#include "sim/entity_codec.h"
#include "sim/realm.h"
#include "sim/restore.h"

namespace mobtick {

void Absentees::log_off(SimState& space, Handle player) {
  const Place place{player_row_of(space, player), Kind::Player};
  get_up(space.players.agent(space.arena, place.row));
  Absentee absentee{space.path_of(place)};
  absentee.player = std::move(put_away(space, {place}).front());
  const Uuid uuid = absentee.player.uuid;
  by_uuid_.emplace(uuid, std::move(absentee));
}

void Absentees::log_on(const Uuid& uuid) {
  if (!has(uuid)) fail("no player with the UUID {} is logged off", to_string(uuid));
  if (!realm_.home().entities.has_room_for(1)) fail("there can be at most {} entities", limits::kEntities);
  const auto entry = by_uuid_.lower_bound(uuid);
  const Realm::Site site = realm_.site_of(entry->second.chunk);
  Arrivals arrivals;
  arrivals.add(site.chunk, {}, {std::move(entry->second.player)});
  by_uuid_.erase(entry);
  std::move(arrivals).bring_to(site.space);
}

std::vector<Absentee> Absentees::all() const {
  std::vector<Absentee> all;
  all.reserve(by_uuid_.size());
  for (const auto& [uuid, absentee] : by_uuid_) all.push_back(absentee);
  return all;
}

void Absentees::admit(std::vector<Absentee> stored) {
  const SimState& home = realm_.home();
  std::vector<StoredEntity> players;
  for (Absentee& absentee : stored) {
    Archive::require(absentee.player.type == "player"_entity, "only a player can be logged off");
    const bool at_home = home.is_ordinary() && absentee.chunk.level() == kOrdinaryLevel;
    Archive::require(!at_home || home.world->bounds().overlaps(cells_of_section(section_of(absentee.chunk))),
                     "a player is stored outside the world");
    absentee.player.presence = Presence::Viewer;
    players.push_back(absentee.player);
    by_uuid_.emplace(players.back().uuid, std::move(absentee));
  }
  require_sound(realm_.def, std::move(players));
}

void Absentees::add_to(Hasher& hasher) const {
  for (const auto& [uuid, absentee] : by_uuid_) hasher.add(std::string_view(to_bytes(absentee)));
}

void Absentees::transfer(Archive& archive) {
  std::vector<Absentee> stored = archive.pass(all());
  if (archive.reading()) admit(std::move(stored));
}

bool Simulation::is_logged_off(const Uuid& player) const { return state_->realm.absentees.has(player); }

}  // namespace mobtick
