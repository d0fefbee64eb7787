#include "feeds/entity_events.h"

#include "data/entity_types.h"
#include "protocol/registries.h"

namespace mobtick::feeds::watching {
namespace {

using protocol::PlayOut;
using protocol::Writer;

// The most that one onlooker is told of in a tick. A client could not play more.
constexpr int kMostSounds = 32;
constexpr int kMostExplosions = 64;
constexpr int kMostBolts = 16;

enum class SoundSource : std::uint8_t { Block = 4, Hostile, Neutral, Player };

SoundSource source_of(SoundType sound) {
  static const std::vector<SoundSource> sources = [] {
    std::vector<SoundSource> all;
    for (const std::string_view name : kSoundNames) {
      const bool of_player = name.starts_with("entity.player.") || name.starts_with("item.");
      const SoundSource of_entity = of_player ? SoundSource::Player : SoundSource::Neutral;
      all.push_back(name.starts_with("block.") ? SoundSource::Block : of_entity);
    }
    for (std::size_t type = 0; type < kWireTypes.size(); ++type) {
      if (!kWireTypes[type].hostile) continue;
      const EntityTypeInfo& info = info_of(static_cast<EntityType>(type));
      all[index_of(info.hurt_sound)] = all[index_of(info.death_sound)] = SoundSource::Hostile;
    }
    return all;
  }();
  return sources[index_of(sound)];
}

bool is_of_blast(SoundType sound) {
  return is_one_of(sound, "entity.generic.explode"_sound, "entity.breeze.wind_burst"_sound);
}

/// Whether a client plays it on getting the packet of the event itself.
bool comes_with_event(SoundType sound) {
  return is_of_blast(sound) ||
         is_one_of(sound, "entity.item.pickup"_sound, "entity.experience_orb.pickup"_sound,
                   "entity.lightning_bolt.thunder"_sound);
}

/// A client plays these for its own player, and for no other entity.
bool is_players_cry(SoundType sound) {
  return sound == "entity.player.death"_sound || name_of(sound).starts_with("entity.player.hurt");
}

void write_explosion(Writer& out, const Vec3& pos, const Explosion& explosion, SoundType sound) {
  const bool gust = sound == "entity.breeze.wind_burst"_sound;
  const Particle blast = explosion.power < 2 ? Particle::Explosion : Particle::ExplosionEmitter;
  out.vec3(pos).f32(explosion.power).i32(explosion.blocks).flag(false);  // Knockback is sent apart.
  out.varint(gust ? Particle::GustEmitterSmall : blast).varint(index_of(sound) + 1).varint(gust ? 0 : 2);
  if (gust) return;
  // What rises from the blocks, each with its scale, speed and weight.
  out.varint(Particle::Poof).f32(0.5F).f32(1).varint(1);
  out.varint(Particle::Smoke).f32(1).f32(1).varint(1);
}

}  // namespace

Herald::Herald(Roster& roster, std::list<Watcher>& watchers) : roster_(roster), watchers_(watchers) {
  for (const std::string_view name : kDamageTypeNames)
    damage_ids_.push_back(protocol::id_in("damage_type", name));
}

template <class Write>
void Herald::tell_of_entity(Seat seat, Whom whom, PlayOut id, Write write) {
  if (seat == kNoSeat) return;
  packet_.clear();
  packet_.add(id, [&](Writer& out) { write(out, roster_[seat].motion.id()); });
  for (const Watcher& watcher : watchers_) {
    const bool told = watcher.plays(seat) ? whom == Whom::AlsoItsPlayer
                                          : watcher.sees(seat) && !watcher.onlooker().congested;
    if (told) watcher.onlooker().out.append(packet_.bytes());
  }
}

void Herald::tell_of_swing(Handle entity, Hand hand) {
  tell_of_entity(roster_.seat_of(entity), Whom::Others, PlayOut::Animation,
                 [&](Writer& out, std::int32_t id) { out.varint(id).byte(hand == Hand::Main ? 0 : 3); });
}

void Herald::tell_of_status(Seat seat, int status) {
  tell_of_entity(seat, Whom::AlsoItsPlayer, PlayOut::EntityStatus,
                 [&](Writer& out, std::int32_t id) { out.i32(id).byte(status); });
}

void Herald::tell_of_hurt(const Realm& realm, const Hurt& hurt) {
  constexpr int kCriticalHit = 4;
  const bool scripted_blow = hurt.type == "player_attack"_damage && !roster_.has_owner(hurt.attacker.handle);
  if (hurt.type == "mob_attack"_damage || scripted_blow) tell_of_swing(hurt.attacker.handle, Hand::Main);

  const Seat seat = roster_.seat_of(hurt.victim.handle);
  if (seat == kNoSeat || hurt.blocked > 0) return;
  SimState* space = realm.space_of(hurt.victim.handle);
  const auto victim = space != nullptr ? space->entities.find_creature(hurt.victim.handle) : std::nullopt;
  if (!victim) return;
  if (hurt.critical) {
    tell_of_entity(seat, Whom::AlsoItsPlayer, PlayOut::Animation,
                   [&](Writer& out, std::int32_t id) { out.varint(id).byte(kCriticalHit); });
  }
  if (!roster_.note_hurt(seat, victim->vitals().hurt_at)) return;
  // These ids go as one more, and 0 is nobody.
  const std::uint32_t cause = hurt.attacker ? static_cast<std::uint32_t>(hurt.attacker.id) + 1 : 0;
  const std::uint32_t direct = has_tag(hurt.type, "is_projectile") ? 0 : cause;
  tell_of_entity(seat, Whom::AlsoItsPlayer, PlayOut::DamageEvent, [&](Writer& out, std::int32_t id) {
    out.varint(id).varint(damage_ids_[index_of(hurt.type)]).varint(cause).varint(direct).flag(false);
  });
}

void Herald::tell_of_pickup(const Realm& realm, const Pickup& pickup) {
  const Seat taken = roster_.seat_of(pickup.taken.handle);
  const Seat taker = roster_.seat_of(pickup.player.handle);
  if (taken == kNoSeat) return;
  roster_.note_pickup(taken);
  // A client discards a stack that this count would use up, and may not have heard that it has grown.
  const bool partly = pickup.taken.type == "item"_entity && realm.space_of(pickup.taken.handle) != nullptr;
  packet_.clear();
  packet_.add(PlayOut::Collect, [&](Writer& out) {
    out.varint(pickup.taken.id).varint(pickup.player.id).varint(partly ? 0 : pickup.count);
  });
  // A client takes a collector that it does not know for its own player.
  for (const Watcher& watcher : watchers_) {
    if (watcher.sees(taken) && (watcher.plays(taker) || watcher.sees(taker)) && !watcher.onlooker().congested)
      watcher.onlooker().out.append(packet_.bytes());
  }
}

void Herald::gather_listeners(const SimState& space, const Events& home) {
  listeners_.clear();
  for (Watcher& watcher : watchers_) {
    const std::optional<Place> place = space.entities.find(watcher.onlooker().player);
    if (place && !watcher.onlooker().congested)
      listeners_.push_back({&watcher, space.entities.body(*place).pos});
  }
  for (const Hurt& hurt : home.hurts) {
    if (hurt.victim.type != "player"_entity) continue;
    for (Listener& listener : listeners_)
      listener.hurt = listener.hurt || listener.watcher->onlooker().player == hurt.victim.handle;
  }
}

void Herald::allow(int events) {
  for (Listener& listener : listeners_) listener.left = events;
}

/// Calls hears(listener) for each in range, and write(writer, shown position) once for each lift in turn.
template <class Hears, class Write>
void Herald::tell_of_place(const Vec3& pos, double range, PlayOut id, Hears hears, Write write) {
  std::optional<int> lift;
  for (Listener& listener : listeners_) {
    if (listener.left == 0 || (listener.pos - pos).length_squared() > range * range || !hears(listener))
      continue;
    --listener.left;
    Onlooker& onlooker = listener.watcher->onlooker();
    if (std::exchange(lift, onlooker.lift) != onlooker.lift) {
      packet_.clear();
      packet_.add(id, [&](Writer& out) { write(out, onlooker.shown(pos)); });
    }
    onlooker.out.append(packet_.bytes());
  }
}

void Herald::tell_of_sounds(const Events& events) {
  constexpr double kEarshot = 16;
  constexpr double kTicksMove = 4;  // A player may have moved on since crying out.
  allow(kMostSounds);
  for (const Sound& sound : events.sounds) {
    if (comes_with_event(sound.type)) continue;
    const auto hears = [&](Listener& listener) {
      const bool own =
          listener.hurt && is_players_cry(sound.type) && (listener.pos - sound.pos).length() < kTicksMove;
      if (own) listener.hurt = false;
      return !own;
    };
    const std::uint64_t seed = mix(++sounds_);
    tell_of_place(sound.pos, kEarshot, PlayOut::SoundEffect, hears, [&](Writer& out, const Vec3& pos) {
      out.varint(index_of(sound.type) + 1).varint(source_of(sound.type));
      out.i32(floor_int(pos.x * 8)).i32(floor_int(pos.y * 8)).i32(floor_int(pos.z * 8));
      out.f32(1).f32(1).u64(seed);
    });
  }
}

void Herald::tell_of_explosions(const Events& events) {
  constexpr double kRange = 64;
  allow(kMostExplosions);
  // Each has made one sound, which tells a gust from a blast.
  auto next = events.sounds.begin();
  for (const Explosion& explosion : events.explosions) {
    next = std::ranges::find_if(next, events.sounds.end(), is_of_blast, &Sound::type);
    const SoundType sound = next != events.sounds.end() ? (next++)->type : "entity.generic.explode"_sound;
    tell_of_place(
        explosion.pos, kRange, PlayOut::Explosion, [](const Listener&) { return true; },
        [&](Writer& out, const Vec3& pos) { write_explosion(out, pos, explosion, sound); });
  }
}

void Herald::tell_of_lightning(const SimState& space) {
  constexpr EntityType kBolt = "lightning_bolt"_entity;
  // A bolt is an entity only to clients. It takes an id from the far side of the counter.
  constexpr std::uint32_t kHalfOfIds = 1U << 31;
  allow(kMostBolts);
  for (const Vec3& strike : space.finished.lightning) {
    std::int32_t id = 0;
    do {
      id = static_cast<std::int32_t>(space.realm.enrolment.next_id + kHalfOfIds + ++bolts_);
    } while (roster_.seat_with_id(id) != kNoSeat);
    const auto sees = [&](const Listener& listener) {
      listener.watcher->remove_later(id);
      return true;
    };
    tell_of_place(strike, 16 * wire_type(kBolt).range, PlayOut::SpawnEntity, sees,
                  [&](Writer& out, const Vec3& pos) {
                    out.varint(id).uuid({mix(bolts_), bolts_}).varint(kBolt).vec3(pos);
                    out.velocity({}).angle(0).angle(0).angle(0).varint(0);
                  });
  }
}

void Herald::tell_of_tick(const Realm& realm) {
  constexpr int kDies = 3;
  constexpr int kVanishesInSmoke = 60;
  const Events& home = realm.home().finished;
  for (const Hurt& hurt : home.hurts) tell_of_hurt(realm, hurt);
  for (const Death& death : home.deaths) {
    const Seat seat = roster_.seat_of(death.victim.handle);
    if (seat != kNoSeat) roster_.note_death(seat);
    tell_of_status(seat, kDies);
  }
  for (const Pickup& pickup : home.pickups) tell_of_pickup(realm, pickup);
  for (const Removal& removal : home.removals) {
    if (removal.cause == RemovalCause::Died)
      tell_of_status(roster_.seat_of(removal.entity.handle), kVanishesInSmoke);
  }

  for (const auto& space : realm.spaces) {
    const Events& events = space->finished;
    if (events.sounds.empty() && events.explosions.empty() && events.lightning.empty()) continue;
    gather_listeners(*space, home);
    tell_of_sounds(events);
    tell_of_explosions(events);
    tell_of_lightning(*space);
  }
}

}  // namespace mobtick::feeds::watching
