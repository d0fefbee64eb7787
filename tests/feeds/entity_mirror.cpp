#include "entity_mirror.h"

#include <stdexcept>

#include "codec/decompressor.h"
#include "data/entity_types.h"
#include "entity_layouts.h"

namespace mobtick::test {
namespace {

void client_needs(bool holds, const char* what) {
  if (!holds) throw std::runtime_error(std::string("a client needs ") + what);
}

ItemStack mirrored_stack(protocol::Reader& in) {
  ItemStack stack;
  stack.count = in.varint();
  if (stack.count == 0) return stack;
  stack.type = static_cast<ItemType>(in.varint());
  int added = in.varint();
  client_needs(in.varint() == 0, "no component removed");
  for (; added > 0; --added) {
    client_needs(in.varint() == 3, "no component but damage in these scenes");
    stack.damage = in.varint();
  }
  return stack;
}

double mirrored_value(protocol::Reader& in, char letter, MirroredEntity& entity) {
  switch (letter) {
    case 'b':
      return in.u8();
    case 'z':
    case 'a':
      return in.varint(0, 1, "a choice");
    case 'f':
      return in.f32();
    case 'o':
      return in.flag() ? in.block_pos().y : 0;
    case 's':
      return (entity.stack = mirrored_stack(in)).count;
    case 'P': {
      const int count = in.varint();
      for (int each = 0; each < count; ++each)
        client_needs(in.varint() == 21 && in.i32() >> 24 == -1, "opaque particles of effects");
      return count;
    }
    default:
      return in.varint();
  }
}

std::vector<double> mirrored_explosion(protocol::Reader& in) {
  std::vector<double> values{in.f64(), in.f64(), in.f64(), in.f32()};
  in.i32();
  client_needs(!in.flag(), "no second knockback");
  values.push_back(in.varint(22, 27, "a particle"));
  values.push_back(in.varint() - 1);
  for (int left = in.varint(); left > 0; --left) {
    in.varint(59, 62, "a particle");
    client_needs(in.f32() > 0 && in.f32() > 0 && in.varint() > 0, "a scale, a speed and a weight");
  }
  return values;
}

}  // namespace

MirroredEntity& EntityMirror::other(std::int32_t id) {
  client_needs(entities.contains(id), "to know the entity");
  return entities.at(id);
}

MirroredEntity& EntityMirror::known(std::int32_t id) { return id == own_id ? own : other(id); }

void EntityMirror::forget() {
  entities.clear();
  own = {.type = "player"_entity};
}

std::vector<std::vector<double>> EntityMirror::all(protocol::PlayOut packet) const {
  std::vector<std::vector<double>> found;
  for (const Happening& each : happenings) {
    if (each.packet == packet) found.push_back(each.values);
  }
  return found;
}

void EntityMirror::read(std::string_view frames) {
  static Decompressor decompressor;
  for (protocol::Reader stream(frames); !stream.at_end();) {
    protocol::Reader frame(stream.bytes(2'097'151));
    const auto size = static_cast<std::size_t>(frame.varint());
    std::string_view bytes = frame.rest();
    if (size != 0) {
      const Bytes packed(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
      bytes = as_text(decompressor.unpack(Compression::Zlib, packed, size).value());
      client_needs(bytes.size() == size, "the size that was stated");
    }
    protocol::Reader in(bytes);
    const auto packet = static_cast<protocol::PlayOut>(in.varint());
    ++counts[packet];
    read_packet(packet, in);
    in.require_end();
  }
  client_needs(!in_bundle_, "every bundle closed");
}

void EntityMirror::read_packet(protocol::PlayOut packet, protocol::Reader& in) {
  using enum protocol::PlayOut;
  switch (packet) {
    case BundleDelimiter:
      in_bundle_ = !in_bundle_;
      return;
    case SpawnEntity:
      return read_spawn(in);
    case RelEntityMove:
    case EntityMoveLook:
    case EntityLook:
      return read_move(in, packet != EntityLook, packet != RelEntityMove);
    case SyncEntityPosition:
      return read_sync(in);
    case EntityHeadRotation:
    case EntityVelocity: {
      MirroredEntity& entity = other(in.varint());
      if (packet == EntityVelocity) entity.velocity = in.velocity();
      if (packet == EntityHeadRotation) entity.head = in.u8();
      return;
    }
    case EntityMetadata:
      return read_metadata(in);
    case EntityUpdateAttributes:
      return read_attributes(in);
    case EntityEquipment:
      return read_equipment(in);
    case PlayerInfo:
      return read_player_entry(in);
    case EntityDestroy:
      for (int left = in.varint(); left > 0; --left)
        client_needs(entities.erase(in.varint()) == 1, "to know it");
      return;
    case PlayerRemove:
      for (int left = in.varint(); left > 0; --left) client_needs(players.erase(in.uuid()) == 1, "the entry");
      return;
    default:
      happenings.push_back({packet, read_happening(packet, in)});
  }
}

std::vector<double> EntityMirror::read_happening(protocol::PlayOut packet, protocol::Reader& in) {
  using enum protocol::PlayOut;
  const auto entity = [&](std::int32_t id) {
    known(id);
    return 1.0 * id;
  };
  const auto number = [&] { return 1.0 * in.varint(); };
  switch (packet) {
    case Animation:
      return {entity(in.varint()), 1.0 * in.u8()};
    case EntityStatus:
      return {entity(in.i32()), 1.0 * in.u8()};
    case DamageEvent:
      return {entity(in.varint()), number(), number(), number(), 1.0 * in.varint(0, 0, "no position")};
    case Collect:
      return {entity(in.varint()), entity(in.varint()), number()};
    case protocol::PlayOut::Explosion:
      return mirrored_explosion(in);
    case SoundEffect: {
      std::vector<double> values{number() - 1, number(), in.i32() / 8.0, in.i32() / 8.0, in.i32() / 8.0};
      client_needs(in.f32() > 0 && in.f32() > 0, "a volume and a pitch");
      in.i64();
      return values;
    }
    default:
      throw std::runtime_error("a packet is not about entities");
  }
}

void EntityMirror::read_spawn(protocol::Reader& in) {
  const std::int32_t id = in.varint();
  client_needs(id != own_id && !entities.contains(id), "an id that is free");
  MirroredEntity& entity = entities[id];
  entity.uuid = in.uuid();
  entity.type = static_cast<EntityType>(in.varint());
  entity.pos = in.vec3();
  entity.velocity = in.velocity();
  entity.pitch = in.u8();
  entity.yaw = in.u8();
  entity.head = in.u8();
  entity.object_data = in.varint();
  client_needs(entity.type != "player"_entity || players.contains(entity.uuid), "a player's entry first");
  client_needs(entity.type != "painting"_entity || entity.object_data >= 2, "paintings upright");
}

void EntityMirror::read_move(protocol::Reader& in, bool moves, bool turns) {
  MirroredEntity& entity = other(in.varint());
  for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
    const int steps = moves ? in.i16() : 0;
    if (steps != 0) entity.pos[axis] = (std::floor(entity.pos[axis] * 4096 + 0.5) + steps) / 4096;
  }
  if (turns) {
    entity.yaw = in.u8();
    entity.pitch = in.u8();
  }
  in.flag();
}

void EntityMirror::read_sync(protocol::Reader& in) {
  MirroredEntity& entity = other(in.varint());
  entity.pos = in.vec3();
  in.vec3();
  entity.yaw = floor_int(in.f32() * 256 / 360) & 255;
  entity.pitch = floor_int(in.f32() * 256 / 360) & 255;
  in.flag();
}

void EntityMirror::read_metadata(protocol::Reader& in) {
  static const std::map<int, char> letters{{0, 'b'},  {1, 'i'},  {3, 'f'},  {7, 's'}, {8, 'z'},
                                           {11, 'o'}, {17, 'P'}, {20, 'p'}, {42, 'a'}};
  MirroredEntity& entity = known(in.varint());
  const std::string& layout = metadata_layout(name_of(entity.type));
  for (int index = in.u8(); index != 255; index = in.u8()) {
    const char letter = letters.at(in.varint());
    client_needs(layout.at(index) == letter, "metadata of the type that its index has");
    entity.metadata[index] = mirrored_value(in, letter, entity);
  }
}

void EntityMirror::read_attributes(protocol::Reader& in) {
  MirroredEntity& entity = known(in.varint());
  client_needs(metadata_layout(name_of(entity.type)).starts_with("bi.zzzpibfP"),
               "attributes only for the living");
  for (int left = in.varint(); left > 0; --left) {
    double& value = entity.attributes[kAttributeNames.at(in.varint())];
    value = in.f64();
    for (int modifiers = in.varint(); modifiers > 0; --modifiers) {
      client_needs(in.string(64) == "minecraft:sprinting", "the name that it gives its own modifier");
      value *= 1 + in.f64();
      in.varint(2, 2, "an operation");
    }
  }
}

void EntityMirror::read_equipment(protocol::Reader& in) {
  MirroredEntity& entity = other(in.varint());
  for (int slot = 0x80; (slot & 0x80) != 0;) {
    slot = in.u8();
    entity.equipment[slot & 0x7f] = mirrored_stack(in);
  }
}

void EntityMirror::read_player_entry(protocol::Reader& in) {
  client_needs(in.u8() == 1 && in.varint() == 1, "one entry, which is not listed");
  client_needs(players.insert(in.uuid()).second, "an entry only once");
  client_needs(!in.string(16).empty() && in.varint() == 0, "a name");
}

}  // namespace mobtick::test
