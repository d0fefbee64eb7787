#include "sim/entity_codec.h"

#include "core/fail.h"
#include "core/names.h"
#include "data/entity_types.h"
#include "player/actions.h"
#include "sim/realm.h"
#include "sim/spawning.h"

namespace mobtick {
namespace {

/// A little past the limit, since an entity may overshoot it by a tick's travel.
void require_in_reach(const Vec3& vector, double limit) {
  const double longest = std::max({std::abs(vector.x), std::abs(vector.y), std::abs(vector.z)});
  Archive::require(longest <= 2 * limit, "an entity is out of range");
}

Kind table_for(EntityType type, bool frozen) { return frozen ? Kind::Inert : nature_of(type).kind; }

/// Its size follows from all else.
void transfer_body(Archive& archive, SimState& sim, Place place) {
  Body& body = sim.entities.table(place.kind).bodies[place.row];
  const Vec3 velocity = archive.pass(archive.reading() ? Vec3() : sim.velocity(place));
  if (archive.reading()) {
    require_in_reach(velocity, 1000 * limits::kSpeed);
    body.velocity = velocity;
  }
  archive(body.yaw, body.pitch, body.fall_distance);
  archive.flags(body.on_ground, body.no_gravity);
  if (!archive.exact()) return;
  archive(body.water_depth, body.lava_depth, body.support, body.jump_delay);
  archive.flags(body.hit_wall, body.in_water, body.in_powder_snow);
  archive.choice(body.footing, Footing::OnNothing);
  archive.choice(body.stuck_in, Quirk::Cactus);
}

void transfer_creature(Archive& archive, SimState& sim, Creature creature) {
  if (archive.reading()) creature.random() = sim.entities.body_random_for(creature.identity());
  creature.properties().transfer(archive, sim.ticks);
  Gait& gait = creature.gait();
  bool flying = gait.manner.flying;
  bool swims = gait.swims;
  archive(creature.vitals());
  archive.flags(flying, swims);
  if (!archive.reading()) return;
  gait.manner.flying = flying;
  gait.swims = swims;
  creature.refresh();
  sim.stage.enrol(creature);
}

const MobKind* stored_kind(const SimState& sim, std::string_view name) {
  if (name.empty()) return nullptr;
  const auto& kinds = sim.def.bestiary.data().kinds;
  const auto found = kinds.find(name);
  if (found == kinds.end()) fail("a stored mob is of the kind {}, which must be defined again", quote(name));
  return found->second.get();
}

void transfer_mob(Archive& archive, SimState& sim, Creature mob) {
  const Row row = mob.place().row;
  const MobKind* kind = sim.minds.kind(row);
  const std::string_view name = archive.text(kind != nullptr ? std::string_view(kind->name) : "");
  if (archive.reading()) sim.minds.set_up(row, stored_kind(sim, name), mob.properties().ai);

  CrowdRole role = sim.crowd.role(row);
  if (archive.exact()) {
    archive.choice(role, CrowdRole::Dormant);
    sim.minds.transfer(archive, sim.face, row);
  } else {
    role = archive.pass(role == CrowdRole::Dormant) ? CrowdRole::Dormant : waking_role(mob);
  }
  archive(sim.entities.mobs.identities[row].wild_group);
  if (!archive.reading()) return;
  sim.crowd.set_role(row, role);
  sim.families.enrol(mob);
  sim.wildlife.enrol(mob.identity());
}

void transfer_inert(Archive& archive, SimState& sim, Row row) {
  KeptTable& table = sim.entities.inert;
  Properties& own = table.properties[row];
  own.transfer(archive, sim.ticks);
  if (!archive.reading()) return;
  const float factor = own.baby ? own.scale / 2 : own.scale;
  Body& body = table.bodies[row];
  table.allow_size(body.width *= factor, body.height *= factor);
}

/// Reading completes a row that was just added.
void transfer_state(Archive& archive, SimState& sim, Place place) {
  transfer_body(archive, sim, place);
  if (place.is_living()) transfer_creature(archive, sim, sim.creature(place));
  switch (place.kind) {
    case Kind::Item:
      sim.items.transfer(archive, place.row, sim.ticks);
      break;
    case Kind::Mob:
      transfer_mob(archive, sim, sim.creature(place));
      break;
    case Kind::Player:
      sim.players.transfer(archive, place.row);
      if (archive.reading()) sim.families.welcome(sim.creature(place));
      break;
    case Kind::Projectile:
      sim.projectiles.transfer(archive, place.row);
      break;
    case Kind::Orb:
      sim.orbs.transfer(archive, place.row);
      break;
    case Kind::LooseBlock:
      sim.loose_blocks.transfer(archive, place.row);
      break;
    case Kind::Inert:
      transfer_inert(archive, sim, place.row);
      break;
  }
}

/// The one lasting tie that an entity can have: to its parent, or to whoever shot or lit it. Null if it has
/// none.
Handle* tie_of(SimState& sim, Place place) {
  if (place.kind == Kind::Projectile) return &sim.projectiles.source(place.row);
  if (place.kind == Kind::LooseBlock) return &sim.loose_blocks.source(place.row);
  Belongings* owned = place.kind == Kind::Mob ? sim.properties(place)->belongings.get() : nullptr;
  return owned != nullptr ? &owned->kin.parent : nullptr;
}

/// Handles do not last, so ties are stored by UUID. One to an entity that is not in the space is cut.
void renew_ties(SimState& sim, const std::multimap<Uuid, Place>& tied_to) {
  if (tied_to.empty()) return;
  std::map<Uuid, const Identity*> found;
  for (const Table* table : {&sim.entities.mobs, &sim.entities.players}) {
    for (const Identity& identity : table->identities.all()) {
      if (!tied_to.contains(identity.uuid)) continue;
      const Identity*& first = found[identity.uuid];
      if (first == nullptr || identity.order < first->order) first = &identity;
    }
  }
  for (const auto& [uuid, place] : tied_to) {
    Handle* tie = tie_of(sim, place);
    if (tie != nullptr && found.contains(uuid)) *tie = found.at(uuid)->handle;
  }
}

void transfer_identity(Archive& archive, Identity& identity) {
  archive(identity.type, identity.id, identity.handle, identity.order, identity.uuid);
  archive.choice(identity.presence, Presence::Viewer);
  archive.ticks(identity.joined_tick);
  archive.ticks(identity.entered_section.half_ticks);
}

}  // namespace

bool is_lasting(const SimState& sim, Place place) {
  return place.kind != Kind::Mob || sim.creature(place).alive();
}

StoredEntity label_of(const SimState& sim, Place place) {
  const Identity& identity = sim.entities.identity(place);
  return {identity.order, identity.handle,   identity.uuid,
          identity.type,  identity.presence, sim.entities.body(place).pos};
}

void write_lasting(Archive& archive, SimState& sim, Place place) {
  archive.pass(place.kind == Kind::Inert);
  transfer_state(archive, sim, place);
  const Handle* tie = tie_of(sim, place);
  const std::optional<Place> other = tie != nullptr ? sim.entities.find(*tie) : std::nullopt;
  archive.pass(other ? std::optional(sim.entities.identity(*other).uuid) : std::nullopt);
}

std::vector<StoredEntity> put_away(SimState& sim, std::vector<Place> places) {
  std::ranges::sort(places, {}, [&](Place place) { return sim.entities.identity(place).order; });
  std::vector<StoredEntity> stored;
  std::vector<Removal> leaving;
  for (const Place place : places) {
    leaving.push_back({sim.entities.identity(place).who(), RemovalCause::Unloaded});
    if (!is_lasting(sim, place)) continue;
    Archive archive;
    write_lasting(archive, sim, place);
    stored.push_back(label_of(sim, place));
    stored.back().data = archive.take();
  }
  for (const Removal& removal : leaving) sim.entities.remove(removal, sim.gathering.removals);
  return stored;
}

std::vector<Handle> bring_back(SimState& sim, std::vector<StoredEntity> entities) {
  std::ranges::stable_sort(entities, {}, &StoredEntity::order);
  std::vector<Place> places;
  std::multimap<Uuid, Place> tied_to;
  for (const StoredEntity& stored : entities) {
    Archive archive(stored.data);
    require_in_reach(stored.pos, limits::kCoordinate);
    const Kind kind = table_for(stored.type, archive.pass(false));
    const Place place{sim.entities.add_again(kind, stored.type, stored.uuid, stored.pos, sim.ticks), kind};
    Identity& identity = sim.entities.table(kind).identities[place.row];
    identity.presence = kind == Kind::Player ? Presence::Viewer : stored.presence;
    transfer_state(archive, sim, place);
    if (const std::optional<Uuid> other = archive.pass(std::optional<Uuid>())) tied_to.emplace(*other, place);
    archive.require_end();
    sim.realm.explorers.enrol(identity);
    sim.gathering.reloaded.push_back({stored.handle, identity.who(), stored.uuid});
    places.push_back(place);
  }
  renew_ties(sim, tied_to);

  std::vector<Handle> handles;
  for (const Place place : places) {
    handles.push_back(sim.entities.identity(place).handle);
    if (place.kind == Kind::Mob) sim.families.note_change(sim.creature(place));
    // What was on its cursor and its grid goes back to the inventory.
    if (place.kind == Kind::Player) act(sim.players.agent(sim.arena, place.row), CloseScreen{});
  }
  sim.stage.settle();
  return handles;
}

void write_exact(Archive& archive, SimState& sim, Place place) {
  Table& table = sim.entities.table(place.kind);
  transfer_identity(archive, table.identities[place.row]);
  archive(table.bodies[place.row].pos);
  archive.pass(place.kind == Kind::Inert);
  transfer_state(archive, sim, place);
}

Place read_exact(Archive& archive, SimState& sim) {
  Identity identity;
  transfer_identity(archive, identity);
  const Vec3 pos = archive.pass(Vec3());
  require_in_reach(pos, limits::kCoordinate);
  const Kind kind = table_for(identity.type, archive.pass(false));
  const Place place{sim.entities.admit(kind, identity, pos), kind};
  transfer_state(archive, sim, place);
  return place;
}

}  // namespace mobtick
