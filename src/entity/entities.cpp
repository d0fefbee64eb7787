#include "entity/entities.h"

#include <algorithm>

#include "data/entity_types.h"

namespace mobtick {
namespace {

constexpr int kFineGrid = 2;
constexpr int kMiddleGrid = 4;  // For what moves fast, and would often be refiled.
constexpr int kCoarseGrid = 5;  // Players are few, and mobs look for them from far off.

}  // namespace

Entities::Entities(Enrolment& enrolment, SpaceId space, Workers& workers)
    : enrolment_(enrolment),
      space_(space),
      items(Kind::Item, kFineGrid, enrolment.directory, space, workers),
      mobs(Kind::Mob, kFineGrid, enrolment.directory, space, workers),
      players(Kind::Player, kCoarseGrid, enrolment.directory, space, workers),
      projectiles(Kind::Projectile, kMiddleGrid, enrolment.directory, space, workers),
      orbs(Kind::Orb, kFineGrid, enrolment.directory, space, workers),
      loose_blocks(Kind::LooseBlock, kMiddleGrid, enrolment.directory, space, workers),
      inert(Kind::Inert, kFineGrid, enrolment.directory, space, workers),
      doomed_(workers) {}

std::int64_t Entities::count() const {
  std::int64_t total = 0;
  for (const Table* each : tables()) total += each->size();
  return total;
}

Who Entities::who(Handle handle) const {
  const std::optional<Place> place = find(handle);
  return place ? identity(*place).who() : Who{};
}

std::optional<Creature> Entities::find_creature(Handle handle) {
  const std::optional<Place> place = find(handle);
  return place && place->is_living() ? std::optional(creature(*place)) : std::nullopt;
}

std::vector<Creature> Entities::creatures_in(const Box& box) {
  std::vector<Creature> found;
  for (LivingTable* living : {&mobs, &players}) {
    living->for_each_overlapping(box, [&](Row row) {
      if (living->properties[row].can_be_hit()) found.emplace_back(*living, row);
    });
  }
  std::ranges::sort(found, {}, [](const Creature& each) { return each.identity().order; });
  return found;
}

Identity Entities::new_identity(EntityType type, const std::optional<Uuid>& uuid, std::int64_t tick) {
  const std::uint64_t order = enrolment_.next_order++;
  return {.joined_tick = tick,
          .id = static_cast<std::int32_t>(enrolment_.next_id++),
          .type = type,
          .handle = enrolment_.directory.issue(),
          .order = order,
          .entered_section = Moment::start_of(tick),
          .uuid = uuid.value_or(draw_uuid(order))};
}

Row Entities::insert(Kind kind, const Identity& identity, const Body& body) {
  const Row row = table(kind).add(identity, body);
  ++counts_[index_of(identity.type)];
  ++enrolment_.present;
  return row;
}

Row Entities::add_again(Kind kind, EntityType type, const Uuid& uuid, const Vec3& pos, std::int64_t tick) {
  return admit(kind, new_identity(type, uuid, tick), pos);
}

Row Entities::admit(Kind kind, const Identity& identity, const Vec3& pos) {
  const EntityTypeInfo& info = info_of(identity.type);
  return insert(kind, identity, {.pos = pos, .width = info.width, .height = info.height});
}

void Entities::send_off(Place place) {
  --counts_[index_of(identity(place).type)];
  --enrolment_.present;
  table(place.kind).remove(place.row);
}

Row Entities::add(Kind kind, const Spawn& spawn, std::int64_t tick) {
  Identity identity = new_identity(spawn.type, spawn.uuid, tick);
  identity.presence = kind == Kind::Player ? Presence::Viewer : spawn.presence;
  const EntityTypeInfo& info = info_of(spawn.type);
  const float scale = kind == Kind::Inert || info.living() ? spawn.size_factor() : 1;
  const Body body{.pos = spawn.pos,
                  .velocity = spawn.velocity,
                  .width = info.width * scale,
                  .height = info.height * scale,
                  .on_ground = spawn.on_ground,
                  .no_gravity = spawn.no_gravity,
                  .yaw = spawn.yaw,
                  .pitch = spawn.pitch};
  return insert(kind, identity, body);
}

void Entities::doom(const Identity& identity, RemovalCause cause, int worker, std::int32_t merged_into) {
  doomed_[worker].push_back({identity.order, {identity.who(), cause, merged_into}});
}

void Entities::remove_doomed(std::vector<Removal>& removals) {
  std::vector<Doomed> doomed = doomed_.drain();
  std::ranges::sort(doomed, {}, &Doomed::order);
  for (const Doomed& each : doomed) remove(each.removal, removals);
}

void Entities::remove(const Removal& removal, std::vector<Removal>& removals) {
  const std::optional<Place> place = find(removal.entity.handle);
  if (!place) return;
  send_off(*place);
  enrolment_.directory.retire(removal.entity.handle);
  removals.push_back(removal);
}

Uuid Entities::draw_uuid(std::uint64_t order) const {
  Random random(~enrolment_.seed, order);
  const std::uint64_t high = (random.next() & ~std::uint64_t{0xf000}) | 0x4000;  // Version 4.
  return {high, random.next() >> 2 | std::uint64_t{1} << 63};
}

}  // namespace mobtick
