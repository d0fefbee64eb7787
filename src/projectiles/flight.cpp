#include "projectiles/flight.h"

#include "core/trig.h"
#include "physics/block_effects.h"
#include "physics/collide.h"
#include "physics/fluids.h"

namespace mobtick {
namespace {

constexpr Manner kMissileManner{.projectile = true};
constexpr float kAirDrag = 0.99F;

double gravity_of(Missile missile) {
  const EntityType type = missile.identity.type;
  if (missile.body.no_gravity) return 0;
  if (missile.state.arrow || type == "splash_potion"_entity) return 0.05;
  return type == "experience_bottle"_entity ? 0.07 : 0.03;
}

/// An arrow moves and then slows and falls. Anything thrown falls and slows first.
Vec3 next_move(Missile missile) {
  const Body& body = missile.body;
  if (missile.state.arrow) return body.velocity;
  return (body.velocity - Vec3{0, gravity_of(missile), 0}) * (body.in_water ? 0.8F : kAirDrag);
}

bool is_clear_of_source(const Entities& entities, Missile missile, const Vec3& along) {
  const std::optional<Place> source = entities.find(missile.state.source);
  return !source || !missile.body.box().swept(along).grown({1, 1, 1}).overlaps(entities.body(*source).box());
}

/// How far along its move a projectile enters a body, which counts as larger by `slack`. It must come in from
/// outside.
std::optional<double> entry_into(const World& world, Missile missile, const Vec3& along, const Box& box,
                                 const Vec3& slack) {
  const Vec3& from = missile.body.pos;
  const auto enter = [&](const Box& which) {
    const std::optional<RayEntry> entry = enter_box(from, along, which);
    return entry && entry->fraction > 0 ? std::optional(entry->fraction) : std::nullopt;
  };
  if (!missile.state.arrow) return enter(box.grown(slack));
  if (const std::optional<double> direct = enter(box)) return direct;
  const std::optional<double> graze = enter(box.grown(slack));
  if (!graze) return std::nullopt;
  // The slack may reach through a thin wall, so there must be a clear line on to the body itself.
  const Vec3 point = from + along * *graze;
  const Vec3 inwards = (box.min + box.max) * 0.5 - point;
  const double to_body = enter_box(point, inwards, box).value_or(RayEntry{}).fraction;
  return clip_line(world, point, point + inwards * to_body) ? std::nullopt : graze;
}

bool can_be_hit(const Entities& entities, Place place) {
  if (!place.is_living()) return true;
  return (place.kind == Kind::Mob ? entities.mobs : entities.players).properties[place.row].can_be_hit();
}

/// Finds the first body on the stretch, and ends the stretch there.
void find_victim(const World& world, const Entities& entities, const TargetMap* targets, Missile missile,
                 std::int64_t tick, Stretch& stretch) {
  constexpr double kStep = 8;
  // Targets count as larger, but not at first, so that a shot passes those who stand beside the shooter.
  const float margin =
      std::clamp(static_cast<float>(missile.identity.tick_count_in(tick) - 2) / 20, 0.0F, 0.3F);
  const Vec3 slack{margin, margin, margin};
  const Vec3 from = missile.body.pos;
  const Vec3 along = stretch.end - from;
  std::pair<double, std::uint64_t> nearest;  // How far along, then tick order.
  const auto consider = [&](Place place) {
    const std::optional<double> entry = entry_into(world, missile, along, entities.body(place).box(), slack);
    if (!entry || !can_be_hit(entities, place)) return;
    const Identity& identity = entities.identity(place);
    if (identity.handle == missile.state.source && !missile.state.left_source) return;
    const std::pair rank(*entry, identity.order);
    if (stretch.victim && rank >= nearest) return;
    nearest = rank;
    stretch.victim = place;
  };
  walk_line(from, stretch.end, kStep, [&](const Box& part, double end_fraction) {
    if (targets != nullptr) {
      targets->for_each_near(part.grown(slack), consider);
    } else {
      for (const Table* table : target_tables(entities)) {
        table->for_each_overlapping(part.grown(slack), [&](Row row) { consider({row, table->kind()}); });
      }
    }
    return stretch.victim && nearest.first <= end_fraction;
  });
  if (!stretch.victim) return;
  stretch.end = from + along * nearest.first;
  stretch.block.reset();
}

void catch_fire(ProjectileState& state, int ticks) { state.fire_ticks = std::max(state.fire_ticks, ticks); }

}  // namespace

Traits traits_within(const Environment& env, const Box& box) {
  constexpr int kWidest = 8;
  const CellRange cells = CellRange::touching(box);
  const BlockPos size = cells.max - cells.min;
  if (!env.shortcuts || std::max({size.x, size.y, size.z}) >= kWidest) return kAllTraits;
  return traits_in(env.world, {cells.min.below(), cells.max});
}

Stretch look_ahead(const Environment& env, const Entities& entities, const TargetMap* targets,
                   Missile missile, std::int64_t tick) {
  const Vec3 from = missile.body.pos;
  Stretch stretch{.along = next_move(missile)};
  stretch.end = from + stretch.along;
  if (!missile.state.left_source)
    missile.state.left_source = is_clear_of_source(entities, missile, stretch.along);
  stretch.traits = traits_within(env, missile.body.box().swept(stretch.along));
  if ((stretch.traits & kSolid) != 0) stretch.block = clip_line(env.world, from, stretch.end);
  if (stretch.block) stretch.end = from + (stretch.end - from) * stretch.block->entry.fraction;
  find_victim(env.world, entities, targets, missile, tick, stretch);
  return stretch;
}

void point_ahead(Body& body, const Vec3& along, float share) {
  if (along == Vec3{}) return;
  const auto turn = [&](float& angle, float wanted) {
    angle = wrap_degrees(angle + wrap_degrees(wanted - angle) * share);
  };
  // The game's angles for a projectile have the opposite signs to those for a living thing.
  turn(body.yaw, -yaw_towards(along.x, along.z));
  turn(body.pitch, -yaw_towards(along.y, along.horizontal_length()));
}

void go_to_end(Environment& env, Missile missile, const Stretch& stretch) {
  Body& body = missile.body;
  body.velocity = missile.state.arrow && body.in_water ? stretch.along * 0.6F : stretch.along;
  point_ahead(body, stretch.along, 0.2F);
  const Stride stride{body.pos, stretch.end, goes_z_first(stretch.along)};
  body.nearby = {stretch.traits};
  body.pos = stretch.end;
  const Touched touched = apply_block_effects(env, body, kMissileManner, stride);
  if (touched.has(Quirk::Fire) || touched.has(Quirk::SoulFire)) catch_fire(missile.state, 160);
}

void finish_flight(const Environment& env, Missile missile) {
  Body& body = missile.body;
  ProjectileState& state = missile.state;
  if (state.arrow && !state.stuck) {
    if (!body.in_water) body.velocity = body.velocity * kAirDrag;
    body.velocity.y -= gravity_of(missile);
  }
  meet_fluids(env, body, kMissileManner);
  if (state.fire_ticks > 0) state.fire_ticks = body.in_water ? 0 : state.fire_ticks - 1;
  if (body.in_lava()) catch_fire(state, 300);
}

}  // namespace mobtick
