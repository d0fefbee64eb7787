#include "feeds/entity_motion.h"

#include <utility>

#include "data/entity_types.h"

namespace mobtick::feeds::watching {
namespace {

using protocol::PlayOut;
using protocol::Writer;

constexpr double kStepsInBlock = 4096;

std::int64_t nearest_step(double blocks) {
  return static_cast<std::int64_t>(blocks * kStepsInBlock + std::copysign(0.5, blocks));
}

float degrees_of(std::uint8_t steps) {
  return static_cast<float>(static_cast<std::int8_t>(steps)) * 360 / 256;
}

Vec3 shown_velocity(const SimState& space, Place place) {
  if (place.kind == Kind::Inert) return {};
  Vec3 velocity = space.velocity(place);
  // That of an item at rest goes round a cycle for ever.
  if (place.kind == Kind::Item && space.entities.body(place).on_ground)
    velocity.y = std::max(velocity.y, 0.0);
  return velocity;
}

/// The game's number for the way that something hanging faces.
int facing_of(const Body& body, bool can_lie_flat) {
  constexpr int kDown = 0;
  constexpr int kUp = 1;
  constexpr std::array kSouthWestNorthEast{3, 4, 2, 5};
  if (can_lie_flat && std::abs(body.pitch) > 45) return body.pitch > 0 ? kDown : kUp;
  return kSouthWestNorthEast[(Writer::angle_steps(body.yaw) + 32) / 64 % 4];
}

std::int32_t object_data(const SimState& space, Place place) {
  const EntityType type = space.entities.identity(place).type;
  if (place.kind == Kind::Projectile) return space.entities.who(space.projectiles.state(place.row).source).id;
  if (type == "falling_block"_entity) {
    const bool falls = place.kind == Kind::LooseBlock;
    return static_cast<std::int32_t>(falls ? space.loose_blocks.state(place.row).block : parse_block("sand"));
  }
  const bool frame = is_one_of(type, "item_frame"_entity, "glow_item_frame"_entity);
  return frame || type == "painting"_entity ? facing_of(space.entities.body(place), frame) : 0;
}

}  // namespace

ShownMotion::ShownMotion(const SimState& space, Place place)
    : velocity_(shown_velocity(space, place)),
      id_(space.entities.identity(place).id),
      living_(info_of(space.entities.identity(place).type).living()) {
  read(space.entities.body(place));
}

Vec3 ShownMotion::pos() const {
  const auto blocks = [&](int axis) { return static_cast<double>(steps_[axis]) / kStepsInBlock; };
  return {blocks(0), blocks(1), blocks(2)};
}

void ShownMotion::read(const Body& body) {
  steps_ = {nearest_step(body.pos.x), nearest_step(body.pos.y), nearest_step(body.pos.z)};
  yaw_ = Writer::angle_steps(body.yaw);
  pitch_ = Writer::angle_steps(body.pitch);
  on_ground_ = body.on_ground;
}

/// A client moves items and shots by their velocity between packets, but living things only as it is told.
bool ShownMotion::is_news(const Vec3& velocity) const {
  const double change = (velocity - velocity_).length_squared();
  if (change == 0) return false;
  return change > (living_ ? 0.04 : 1e-7) || velocity.horizontal_length_squared() == 0;
}

bool ShownMotion::advance(const SimState& space, Place place, protocol::Frames& out) {
  const ShownMotion before = *this;
  read(space.entities.body(place));
  const Vec3 velocity = shown_velocity(space, place);
  const bool pushed = is_news(velocity);
  if (pushed) velocity_ = velocity;

  std::array<std::int64_t, 3> move{};
  for (std::size_t axis = 0; axis < move.size(); ++axis) {
    move[axis] = steps_[axis] - before.steps_[axis];
    if (!std::in_range<std::int16_t>(move[axis])) return false;
  }
  const bool moved = (move[0] | move[1] | move[2]) != 0 || on_ground_ != before.on_ground_;
  const bool turned = yaw_ != before.yaw_ || pitch_ != before.pitch_;
  if (moved || turned) {
    const PlayOut with_turn = moved ? PlayOut::EntityMoveLook : PlayOut::EntityLook;
    out.add(turned ? with_turn : PlayOut::RelEntityMove, [&](Writer& to) {
      to.varint(id_);
      if (moved)
        to.i16(static_cast<int>(move[0])).i16(static_cast<int>(move[1])).i16(static_cast<int>(move[2]));
      if (turned) to.byte(yaw_).byte(pitch_);
      to.flag(on_ground_);
    });
  }
  if (yaw_ != before.yaw_) write_head(out);
  if (pushed) write_velocity(out);
  return true;
}

void ShownMotion::write_head(protocol::Frames& out) const {
  if (living_) out.add(PlayOut::EntityHeadRotation, [&](Writer& to) { to.varint(id_).byte(yaw_); });
}

void ShownMotion::write_velocity(protocol::Frames& out) const {
  out.add(PlayOut::EntityVelocity, [&](Writer& to) { to.varint(id_).velocity(velocity_); });
}

void ShownMotion::write_spawn(protocol::Frames& out, const SimState& space, Place place, int lift) const {
  const Identity& identity = space.entities.identity(place);
  out.add(PlayOut::SpawnEntity, [&](Writer& to) {
    to.varint(id_).uuid(identity.uuid).varint(identity.type).vec3(pos() + Vec3{0, 1.0 * lift, 0});
    to.velocity(velocity_).byte(pitch_).byte(yaw_).byte(yaw_).varint(object_data(space, place));
  });
  // A spawn cannot say so, and one that stands still would never be told.
  if (on_ground_ && living_)
    out.add(PlayOut::EntityLook, [&](Writer& to) { to.varint(id_).byte(yaw_).byte(pitch_).flag(true); });
}

void ShownMotion::write_outright(protocol::Frames& out, int lift) const {
  out.add(PlayOut::SyncEntityPosition, [&](Writer& to) {
    to.varint(id_).vec3(pos() + Vec3{0, 1.0 * lift, 0}).vec3(velocity_);
    to.f32(degrees_of(yaw_)).f32(degrees_of(pitch_)).flag(on_ground_);
  });
  write_head(out);
  write_velocity(out);  // A client ignores the one above.
}

}  // namespace mobtick::feeds::watching
