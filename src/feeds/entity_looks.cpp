#include "feeds/entity_looks.h"

#include <bit>
#include <limits>

#include "data/entity_types.h"

namespace mobtick::feeds::watching {
namespace {

using protocol::PlayOut;
using protocol::Writer;

// Of Field::Flags.
constexpr int kBurning = 0x01;
constexpr int kSneaking = 0x02;
constexpr int kSprinting = 0x08;
constexpr int kSwimming = 0x10;
constexpr int kInvisible = 0x20;
constexpr int kGlowing = 0x40;
constexpr int kGliding = 0x80;

constexpr std::array kMobAttributes{"max_health"_attribute, "movement_speed"_attribute, "scale"_attribute};
constexpr std::array kWirePoses{0, 5, 3, 1, 2};     // By Pose.
constexpr std::array kWireSlots{0, 1, 5, 4, 3, 2};  // By EquipmentSlot.
static_assert(kFields <= 32 && kPlayerAttributes.size() <= 32 && kEffectColours.size() < 64);

constexpr int bits_if(bool holds, int bits) { return holds ? bits : 0; }

template <class Visit>
void for_each_bit(std::uint64_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(static_cast<std::size_t>(std::countr_zero(bits)));
}

bool has_field(EntityType type, Field field) { return wire_type(type).indices[index_of(field)] >= 0; }

/// The part of its size that no metadata tells of.
double hidden_scale(EntityType type, const Properties& properties) {
  const double scale = nature_of(type).cube ? 1 : properties.scale;
  return properties.baby && !has_field(type, Field::Baby) ? scale / 2 : scale;
}

}  // namespace

Looks::Looks(const Identity& identity) : id_(identity.id), type_(identity.type) {
  fields_[index_of(Field::Air)] = Vitals::kFullAir;
  fields_[index_of(Field::Swelling)] = -1;
  // No value is this one, so these are always sent. A player's own client may keep any from an earlier life.
  constexpr std::int64_t kUnknown = std::numeric_limits<std::int64_t>::min();
  for (const Field field : {Field::Health, Field::Fuse}) fields_[index_of(field)] = kUnknown;
  if (type_ == "player"_entity) fields_.fill(kUnknown);
  if (info_of(type_).living()) attributes_.assign(attributes().size(), std::nan(""));
}

std::span<const Attribute> Looks::attributes() const {
  if (type_ == "player"_entity) return kPlayerAttributes;
  return kMobAttributes;
}

void Looks::set(Field field, std::int64_t value) {
  if (fields_[index_of(field)] == value || !has_field(type_, field)) return;
  fields_[index_of(field)] = value;
  changed_.fields |= 1U << index_of(field);
}

void Looks::set_stack(const ItemStack& stack) {
  if (!has_field(type_, Field::Stack) || stack == stack_) return;
  stack_ = stack;
  changed_.fields |= 1U << index_of(Field::Stack);
}

Looks::Parts Looks::update(const SimState& space, Place place, const Onlooker* owner) {
  changed_ = {};
  set(Field::Flags, read_by_kind(space, place, owner));
  // A client would let a frozen item or arrow fall.
  set(Field::NoGravity, space.entities.body(place).no_gravity || place.kind == Kind::Inert);
  notable_.fields |= changed_.fields;
  notable_.attributes |= changed_.attributes;
  notable_.slots |= changed_.slots;
  return changed_;
}

int Looks::read_by_kind(const SimState& space, Place place, const Onlooker* owner) {
  const Row row = place.row;
  switch (place.kind) {
    case Kind::Mob:
      read_mind(space, place);
      return read_living(space.entities.mobs.properties[row], space.entities.mobs.vitals[row],
                         space.entities.mobs.properties[row].health);
    case Kind::Player:
      return read_player(space, place, owner);
    case Kind::Projectile:
      return read_projectile(space, row);
    case Kind::Inert:
      return read_inert(space.entities.inert.properties[row]);
    case Kind::Item:
      set_stack(space.items.stack(row));
      break;
    case Kind::Orb:
      set(Field::Value, space.orbs.state(row).value);
      break;
    case Kind::LooseBlock:
      set(Field::Fuse, space.loose_blocks.state(row).fuse);
      break;
  }
  return 0;
}

int Looks::read_living(const Properties& properties, const Vitals& vitals, float health) {
  constexpr int kLargestCube = 127;
  const Belongings& owned = properties.owned();
  set(Field::Air, vitals.air);
  set(Field::FrozenTicks, vitals.frozen_ticks);
  set(Field::Pose, kWirePoses[index_of(properties.pose)]);
  set(Field::Health, std::bit_cast<std::int32_t>(health));
  set(Field::Absorption, std::bit_cast<std::int32_t>(properties.absorption));
  set(Field::Baby, properties.baby);
  set(Field::Charged, properties.charged);
  if (nature_of(type_).cube) set(Field::Size, std::min(properties.cube_size(), kLargestCube));
  set(Field::HandFlags, owned.use ? 1 | bits_if(owned.use->hand == Hand::Off, 2) : 0);
  set(Field::PetFlags, bits_if(owned.kin.sitting, 1) | bits_if(owned.kin.tamer.has_value(), 4));

  std::int64_t effects = 0;
  for (const Effect& effect : owned.effects) effects |= std::int64_t{1} << index_of(effect.type);
  set(Field::Effects, effects);
  const auto has = [&](EffectType effect) { return (effects >> index_of(effect) & 1) != 0; };

  read_attributes(properties, vitals);
  if (properties.belongings || !equipment_.empty()) read_equipment(owned);
  const bool unseen = has("invisibility"_effect) || properties.game_mode == GameMode::Spectator;
  return bits_if(vitals.fire_ticks > 0, kBurning) | bits_if(unseen, kInvisible) |
         bits_if(has("glowing"_effect), kGlowing);
}

void Looks::read_mind(const SimState& space, Place place) {
  constexpr int kAggressive = 4;
  const Memory memory = space.minds.memory(space.face, place.row);
  const bool has_enemy = memory.has(keys::kAttackTarget);
  set(Field::MobFlags, bits_if(has_enemy, kAggressive));
  if (!has_field(type_, Field::Swelling)) return;
  // A client counts the fuse by itself, and is told only which way.
  const std::int64_t fuse = memory.get(keys::kFuse);
  if (fuse != swollen_) set(Field::Swelling, fuse > swollen_ ? 1 : -1);
  swollen_ = fuse;
}

int Looks::read_player(const SimState& space, Place place, const Onlooker* owner) {
  const Creature self = space.creature(place);
  const auto& motion = space.players.state(place.row).motion;
  const Onlooker usual;
  const Onlooker& settings = owner != nullptr ? *owner : usual;
  set(Field::SkinParts, settings.skin_parts);
  set(Field::MainHand, settings.left_handed ? 0 : 1);

  const Pose pose = self.properties().pose;
  set(Field::Bed, pose == Pose::Sleeping);
  if (const BlockPos cell = cell_of(self.body().pos); pose == Pose::Sleeping && cell != bed_) {
    bed_ = cell;
    changed_.fields |= 1U << index_of(Field::Bed);
  }
  if (std::exchange(sprinting_, motion.sprinting) != motion.sprinting) {
    const auto* speed = std::ranges::find(kPlayerAttributes, "movement_speed"_attribute);
    changed_.attributes |= 1U << (speed - kPlayerAttributes.begin());
  }
  return read_living(self.properties(), self.vitals(), self.properties().health) |
         bits_if(motion.keys.sneak, kSneaking) | bits_if(motion.sprinting, kSprinting) |
         bits_if(motion.swimming, kSwimming) | bits_if(pose == Pose::Gliding, kGliding);
}

int Looks::read_projectile(const SimState& space, Row row) {
  const ProjectileState& state = space.projectiles.state(row);
  set(Field::ArrowFlags, state.critical);
  set(Field::Stuck, state.stuck);
  if (!state.arrow) set_stack(space.projectiles.stack(row));
  return bits_if(state.fire_ticks > 0, kBurning);
}

int Looks::read_inert(const Properties& properties) {
  set_stack(properties.owned().shown_item);
  set(Field::Fuse, std::numeric_limits<std::int32_t>::max());  // A client removes TNT when its count ends.
  if (!info_of(type_).living()) return 0;
  // A frozen body has no health unless it was given some, and a client would show it dying.
  const auto full = static_cast<float>(attribute_value(type_, properties, {}, "max_health"_attribute));
  return read_living(properties, {}, properties.health > 0 ? properties.health : full);
}

void Looks::read_attributes(const Properties& properties, const Vitals& vitals) {
  const std::span<const Attribute> sent = attributes();
  for (std::size_t index = 0; index < attributes_.size(); ++index) {
    double value = attribute_value(type_, properties, vitals, sent[index]);
    if (sent[index] == "scale"_attribute) value *= hidden_scale(type_, properties);
    if (std::exchange(attributes_[index], value) != value) changed_.attributes |= 1U << index;
  }
}

void Looks::read_equipment(const Belongings& owned) {
  for (const EquipmentSlot slot : kEquipmentSlots) {
    const ItemStack& worn = owned.worn(slot);
    if (equipment_.empty() ? worn.empty() : worn == equipment_[index_of(slot)]) continue;
    equipment_.resize(kEquipmentSlots.size());
    equipment_[index_of(slot)] = worn;
    changed_.slots |= 1U << index_of(slot);
  }
}

void Looks::write_field(Writer& out, std::size_t field, int lift) const {
  constexpr std::uint32_t kOpaque = 0xff000000;
  const std::int64_t value = fields_[field];
  out.byte(wire_type(type_).indices[field]).varint(kSerializers[field]);
  switch (kSerializers[field]) {
    case Serializer::Byte:
    case Serializer::Boolean:
      out.byte(static_cast<int>(value));
      break;
    case Serializer::Int:
    case Serializer::Pose:
    case Serializer::HumanoidArm:
      out.varint(value);
      break;
    case Serializer::Float:
      out.i32(static_cast<std::int32_t>(value));
      break;
    case Serializer::ItemStack:
      out.stack(stack_);
      break;
    case Serializer::OptionalBlockPos:
      out.flag(value != 0);
      if (value != 0) out.block_pos(bed_ + BlockPos{0, lift, 0});
      break;
    case Serializer::Particles:
      out.varint(std::popcount(static_cast<std::uint64_t>(value)));
      for_each_bit(value, [&](std::size_t effect) {
        out.varint(Particle::EntityEffect).i32(static_cast<std::int32_t>(kOpaque | kEffectColours[effect]));
      });
      break;
  }
}

/// Each value goes as a base. The packet also replaces the modifier that a sprinting client gives itself.
void Looks::write_attributes(Writer& out, std::uint32_t which) const {
  out.varint(id_).varint(std::popcount(which));
  for_each_bit(which, [&](std::size_t index) {
    const Attribute attribute = attributes()[index];
    const bool boosted = sprinting_ && attribute == "movement_speed"_attribute;
    out.varint(attribute).f64(attributes_[index]).varint(boosted ? 1 : 0);
    if (boosted) out.identifier("sprinting").f64(0.3F).varint(Operation::AddMultipliedTotal);
  });
}

void Looks::write_state(protocol::Frames& out, const Parts& parts, int lift) const {
  constexpr int kEndOfMetadata = 0xff;
  if (parts.attributes != 0)
    out.add(PlayOut::EntityUpdateAttributes, [&](Writer& to) { write_attributes(to, parts.attributes); });
  if (parts.fields == 0) return;
  out.add(PlayOut::EntityMetadata, [&](Writer& to) {
    to.varint(id_);
    for_each_bit(parts.fields, [&](std::size_t field) { write_field(to, field, lift); });
    to.byte(kEndOfMetadata);
  });
}

void Looks::write_equipment(protocol::Frames& out, const Parts& parts) const {
  constexpr int kAnotherFollows = 0x80;
  if (parts.slots == 0) return;
  out.add(PlayOut::EntityEquipment, [&](Writer& to) {
    to.varint(id_);
    for_each_bit(parts.slots, [&](std::size_t slot) {
      to.byte(kWireSlots[slot] | bits_if(parts.slots >> slot > 1, kAnotherFollows)).stack(equipment_[slot]);
    });
  });
}

}  // namespace mobtick::feeds::watching
