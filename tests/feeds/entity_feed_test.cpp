#include "feeds/entity_feed.h"

#include <list>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "data/entity_types.h"
#include "entity_mirror.h"
#include "protocol/registries.h"
#include "scenes.h"

namespace mobtick::test::entity_feed {
namespace {

using protocol::PlayOut;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

struct Guest {
  feeds::Onlooker onlooker;
  EntityMirror mirror;
};

Spawn mindless(std::string_view type, const Vec3& pos) {
  Spawn spawn = entity(type, pos);
  spawn.ai = false;
  return spawn;
}

/// A simulation, its feed and the clients.
struct Show {
  explicit Show(int most = 1024, const SimulationDef& def = {.time = 18000, .threads = 1})
      : sim(on_flat({}, def)), feed({most}) {}

  Guest& join(const Spawn& player) {
    Guest& guest = guests.emplace_back();
    guest.onlooker.player = sim.spawn(player);
    guest.mirror.forget();
    guest.mirror.own_id = id(guest.onlooker.player);
    for (Guest& each : guests) {
      each.mirror.players.insert(view(sim, guest.onlooker.player).uuid());
      guest.mirror.players.insert(view(sim, each.onlooker.player).uuid());
    }
    feed.add(guest.onlooker);
    return guest;
  }
  Guest& join(const Vec3& pos = {0.5, 64, 0.5}) { return join(invulnerable_player(pos)); }

  void send() {
    feed.send(sim);
    for (Guest& guest : guests) guest.mirror.read(guest.onlooker.out.take());
  }
  void step() {
    sim.step();
    feed.note_tick(sim);
  }
  void play(int ticks = 1) {
    for (int tick = 0; tick < ticks; ++tick) {
      step();
      send();
    }
  }
  void give_empty_world(Guest& guest, int lift) {
    guest.mirror.read(guest.onlooker.out.take());
    guest.mirror.forget();
    ++guest.onlooker.world;
    guest.onlooker.lift = lift;
  }

  std::int32_t id(Handle handle) const { return view(sim, handle).id(); }
  bool shows(const Guest& guest, Handle handle) const { return guest.mirror.entities.contains(id(handle)); }
  const MirroredEntity& seen(const Guest& guest, Handle handle) const {
    return guest.mirror.entities.at(id(handle));
  }

  Simulation sim;
  std::list<Guest> guests;
  feeds::EntityFeed feed;
};

double largest_part(const Vec3& way) { return std::max({std::abs(way.x), std::abs(way.y), std::abs(way.z)}); }

void expect_same_life(const MirroredEntity& shown, const Living& real) {
  const auto flags = static_cast<int>(shown.field(0));
  EXPECT_EQ((flags & 0x01) != 0, real.fire_ticks() > 0);
  EXPECT_EQ((flags & 0x20) != 0, real.effect_level("invisibility"_effect) > 0);
  EXPECT_EQ((flags & 0x40) != 0, real.effect_level("glowing"_effect) > 0);
  EXPECT_EQ(shown.field(1, 300), real.air());
  EXPECT_EQ(shown.field(7), real.frozen_ticks());
  EXPECT_EQ(shown.field(9), real.health());
  EXPECT_EQ(shown.field(10), real.effects().size());
  EXPECT_EQ(shown.attributes.at("max_health"), real.attribute("max_health"_attribute));
}

void expect_same_entity(const MirroredEntity& shown, const Entity& real, int lift) {
  EXPECT_EQ(shown.type, real.type());
  EXPECT_EQ(shown.uuid, real.uuid());
  EXPECT_LE(largest_part(shown.pos - real.pos() - Vec3{0, 1.0 * lift, 0}), 1.0 / 4096);
  EXPECT_NEAR(std::remainder(shown.yaw * 360.0 / 256 - real.yaw(), 360), 0, 1.41);
  EXPECT_NEAR(std::remainder(shown.pitch * 360.0 / 256 - real.pitch(), 360), 0, 1.41);
  if (const auto dropped = real.as_item()) {
    EXPECT_EQ(shown.stack, dropped->stack());
    const Vec3 counted{1, real.on_ground() ? 0.0 : 1.0, 1};
    EXPECT_LE(largest_part((shown.velocity - real.velocity()).scaled(counted)), 0.001);
  }
  if (!real.as_living()) return;
  expect_same_life(shown, *real.as_living());
  EXPECT_EQ(shown.head, shown.yaw);
  EXPECT_LE(largest_part(shown.velocity - real.velocity()), 0.201);
  constexpr std::array kBySlotOnWire{0, 1, 5, 4, 3, 2};
  const Equipment worn = real.equipment();
  for (int slot = 0; slot < 6; ++slot)
    EXPECT_EQ(shown.equipment.contains(slot) ? shown.equipment.at(slot) : ItemStack{},
              worn[kBySlotOnWire[slot]]);
}

void expect_in_step(const Show& show, const Guest& guest) {
  std::size_t tracked = 0;
  for (const auto& [id, shown] : guest.mirror.entities) {
    if (shown.type == "lightning_bolt"_entity) continue;
    ++tracked;
    expect_same_entity(shown, view(show.sim, show.feed.find(guest.onlooker, id).value()),
                       guest.onlooker.lift);
  }
  EXPECT_EQ(show.feed.tracked_by(guest.onlooker), tracked);
  expect_same_life(guest.mirror.own, *view(show.sim, guest.onlooker.player).as_living());
}

void stir(Show& show, Random& random) {
  constexpr std::array kTypes{"zombie", "skeleton", "creeper",  "cow",
                              "slime",  "arrow",    "snowball", "experience_orb"};
  constexpr std::array kEffects{"glowing"_effect, "invisibility"_effect, "health_boost"_effect,
                                "poison"_effect};
  Simulation& sim = show.sim;
  const Vec3 spot{random.unit() * 40 - 20, 65, random.unit() * 40 - 20};
  const std::vector<Entity> all = sim.entities();
  const Entity chosen = all[random.between(0, static_cast<int>(all.size()) - 1)];
  const Handle handle = chosen.handle();
  const int deed = random.between(0, 11);
  if (deed < 3) sim.spawn(entity(kTypes[random.between(0, 7)], spot, {0.1, 0.3, 0}));
  if (deed == 3) sim.spawn(item("stone", random.between(1, 9), spot));
  if (deed == 4) sim.apply(Teleport{handle, spot});
  if (deed == 5 && !chosen.as_player()) sim.apply(Remove{handle});
  if (deed == 6 && random.between(0, 5) == 0) sim.apply(Lightning{spot});
  if (deed < 7 || !chosen.as_living()) return;
  if (deed == 7) sim.apply(Damage{handle, 12});
  if (deed == 8) sim.apply(Ignite{handle, 15});
  if (deed == 9) sim.apply(AddEffect{handle, {kEffects[random.between(0, 3)], 1, 20}});
  if (deed == 10) sim.apply(Knockback{handle, 1, 1, 0});
  if (deed == 11)
    sim.apply(Equip{
        handle, static_cast<EquipmentSlot>(random.between(0, 5)), {"stick"_item, random.between(0, 1)}});
}

TEST(EntityFeed, ClientsMirrorRandomScenesThroughCongestionAndNewWorlds) {
  for (const std::int32_t first_id : {1, -20, 2147483640}) {
    const int most = first_id == 1 ? 1024 : 12;
    Show show(most,
              {.first_entity_id = first_id, .time = 18000, .threads = 1, .checks = {.shuffle_rows = true}});
    Random random(first_id, 0);
    for (const double x : {-10.5, 0.5, 12.5}) show.join(Vec3{x, 64, 0.5});
    for (int round = 0; round < 250 && !HasFailure(); ++round) {
      for (int steps = random.between(0, 2); steps > 0; --steps) {
        stir(show, random);
        show.step();
      }
      for (Guest& guest : show.guests) {
        if (random.between(0, 15) == 0) guest.onlooker.congested = !guest.onlooker.congested;
        if (random.between(0, 60) == 0) show.give_empty_world(guest, 16 * random.between(-3, 3));
      }
      show.send();
      for (const Guest& guest : show.guests) {
        if (guest.onlooker.congested) continue;
        expect_in_step(show, guest);
        EXPECT_LE(show.feed.tracked_by(guest.onlooker), most);
      }
    }
    EXPECT_GT(show.guests.front().mirror.counts[PlayOut::SpawnEntity], 40);
  }
}

TEST(EntityFeed, SummedMovesDoNotDriftIn2000TicksAlsoForALatecomer) {
  Show show;
  const Guest& early = show.join();
  const Handle cow = show.sim.spawn(mindless("cow", {-3.123456, 64, 2.654321}));
  Random random(5, 0);
  for (int tick = 0; tick < 2000; ++tick) {
    if (tick == 777) show.join().onlooker.lift = -32;
    if (tick % 7 == 0)
      show.sim.apply(Knockback{cow, random.unit() / 4, random.unit() - 0.5, random.unit() - 0.5});
    show.play();
    for (const Guest& guest : show.guests)
      ASSERT_LE(largest_part(show.seen(guest, cow).pos - guest.onlooker.shown(view(show.sim, cow).pos())),
                1.0 / 4096);
  }
  EXPECT_FALSE(early.mirror.counts.contains(PlayOut::SyncEntityPosition));
  EXPECT_GT(early.mirror.counts.at(PlayOut::RelEntityMove), 1500);
}

TEST(EntityFeed, AStillSceneCostsNoBytes) {
  Show show;
  Guest& guest = show.join();
  show.sim.spawn(mindless("cow", {5, 64, 5}));
  show.sim.spawn(item("stone", 1, {9, 64, 9}));
  show.play(30);
  guest.mirror.counts.clear();
  show.play(30);
  EXPECT_THAT(guest.mirror.counts, IsEmpty());
}

TEST(EntityFeed, EveryTypeHasMetadataOfTheGamesTypes) {
  for (const bool frozen : {false, true}) {
    Show show;
    const Guest& guest = show.join();
    for (const std::string_view name : kEntityTypeNames) {
      SCOPED_TRACE(name);
      Spawn spawn = item("stone", 3, {8, 70, 8});
      spawn.type = parse_entity_type(name);
      spawn.frozen = frozen;
      spawn.no_gravity = spawn.baby = spawn.charged = spawn.sitting = spawn.critical = spawn.stuck = true;
      spawn.owner = Uuid{1, 2};
      spawn.fire_ticks = 50;
      spawn.scale = 2;
      spawn.pitch = 90;
      const bool living = info_of(spawn.type).living();
      if (living) spawn.effects = {{"glowing"_effect}};
      const Handle handle = show.sim.spawn(spawn);
      if (view(show.sim, handle).as_mob())
        show.sim.apply(Remember{handle, "attack_target", guest.onlooker.player});
      show.send();
      ASSERT_EQ(show.shows(guest, handle), name != "marker");
      if (name == "marker") continue;
      EXPECT_EQ(show.seen(guest, handle).field(5), 1);
      EXPECT_EQ(living && show.seen(guest, handle).field(9) > 0, living);
      show.sim.apply(Remove{handle});
    }
  }
}

TEST(EntityFeed, ShowsWhatIsParticularToAType) {
  Show show;
  const Guest& guest = show.join();
  const auto shown = [&](std::string_view type, Spawn spawn) {
    spawn.type = parse_entity_type(type);
    spawn.pos = {8, 70, 8};
    const Handle handle = show.sim.spawn(spawn);
    show.send();
    return show.seen(guest, handle);
  };
  EXPECT_EQ(shown("zombie", {.baby = true}).field(16), 1);
  EXPECT_EQ(shown("zombie", {.baby = true}).attributes.at("scale"), 1);
  EXPECT_EQ(shown("piglin", {.baby = true}).field(17), 1);
  EXPECT_EQ(shown("skeleton", {.baby = true, .scale = 3}).attributes.at("scale"), 1.5);
  EXPECT_EQ(shown("slime", {.scale = 4}).field(16), 4);
  EXPECT_EQ(shown("slime", {.scale = 4}).attributes.at("scale"), 1);
  EXPECT_EQ(shown("creeper", {.charged = true}).field(17), 1);
  EXPECT_EQ(shown("wolf", {.owner = Uuid{1, 2}, .sitting = true}).field(18), 5);
  EXPECT_EQ(shown("tnt", {.fuse = 33}).field(8), 33);
  EXPECT_EQ(shown("experience_orb", {.experience = 17}).field(8), 17);
  EXPECT_EQ(shown("arrow", {.critical = true}).field(8), 1);
  EXPECT_EQ(shown("arrow", {.source = guest.onlooker.player}).object_data, guest.mirror.own_id);
  EXPECT_EQ(shown("egg", {.item = {"blue_egg"_item, 1}}).stack.type, "blue_egg"_item);
  EXPECT_EQ(shown("item", {.frozen = true, .item = {"bow"_item, 1}}).stack.type, "bow"_item);
  EXPECT_EQ(shown("item_frame", {.item = {"bow"_item, 1}}).stack.type, "bow"_item);
  EXPECT_EQ(shown("item_frame", {.yaw = -90}).object_data, 5);
  EXPECT_EQ(shown("item_frame", {.pitch = -90}).object_data, 1);
  EXPECT_EQ(shown("painting", {.yaw = 180}).object_data, 2);
  EXPECT_EQ(shown("falling_block", {.block = parse_block("gravel")}).object_data,
            index_of(parse_block("gravel")));
}

TEST(EntityFeed, ACreeperSwellsAndUnwinds) {
  Show show;
  const Guest& guest = show.join(entity("player", {0.5, 64, 0.5}));
  const Handle creeper = show.sim.spawn(entity("creeper", {2.5, 64, 0.5}));
  for (int tick = 0; tick < 100 && view(show.sim, creeper).as_mob()->recall(keys::kFuse) < 10; ++tick)
    show.play();
  EXPECT_EQ(show.seen(guest, creeper).field(16, -1), 1);
  EXPECT_EQ(show.seen(guest, creeper).field(15), 4);
  show.sim.apply(Teleport{guest.onlooker.player, {12.5, 64, 0.5}});
  show.play(3);
  EXPECT_EQ(show.seen(guest, creeper).field(16), -1);
}

TEST(EntityFeed, TracksPlayersFirstAndThenTheNearest) {
  Show show(4);
  const Guest& guest = show.join();
  std::vector<Handle> cows;
  for (const double x : {70, 60, 50, 40, 30, 20}) cows.push_back(show.sim.spawn(mindless("cow", {x, 64, 0})));
  const Handle far_player = show.sim.spawn(invulnerable_player({100, 64, 0}));
  show.play();
  EXPECT_TRUE(show.shows(guest, far_player));
  for (int index = 0; index < 6; ++index) EXPECT_EQ(show.shows(guest, cows[index]), index >= 3);

  const Handle newcomer = show.sim.spawn(item("stone", 1, {5, 64, 0}));
  show.play();
  EXPECT_TRUE(show.shows(guest, newcomer));
  EXPECT_FALSE(show.shows(guest, cows[3]));
  EXPECT_EQ(show.feed.find(guest.onlooker, show.id(cows[3])), std::nullopt);

  show.sim.apply(Teleport{cows[0], {-29, 64, 0}});
  show.play(10);
  EXPECT_FALSE(show.shows(guest, cows[0])) << "it is only a little nearer than one that is shown";
  show.sim.apply(Teleport{cows[0], {-10, 64, 0}});
  show.play(10);
  EXPECT_TRUE(show.shows(guest, cows[0]));
}

TEST(EntityFeed, KeepsWithinTheViewDistanceAndTheTypesRange) {
  Show show;
  Guest& guest = show.join();
  const Handle cow = show.sim.spawn(mindless("cow", {100, 64, 0}));
  const Handle stone = show.sim.spawn(item("stone", 1, {0, 64, 100}));
  show.play();
  EXPECT_TRUE(show.shows(guest, cow));
  EXPECT_FALSE(show.shows(guest, stone));
  guest.onlooker.view_distance = 5;
  show.play(10);
  EXPECT_FALSE(show.shows(guest, cow));
}

TEST(EntityFeed, AHerdTooLargeToReadAtOnceStillEndsUpRight) {
  Show show(6000);
  const Guest& guest = show.join();
  std::vector<Handle> cows;
  for (int x = 0; x < 65; ++x) {
    for (int z = 0; z < 65; ++z) cows.push_back(show.sim.spawn(mindless("cow", {x + 2.5, 64, z + 2.5})));
  }
  show.send();
  for (const Handle cow : cows) show.sim.apply(Ignite{cow, 100});
  for (int round = 0; round < 8; ++round) show.send();
  for (const Handle cow : cows) ASSERT_EQ(show.seen(guest, cow).field(0), 1);
}

TEST(EntityFeed, ShowsOnlyThePlayersOwnSpace) {
  Show show;
  Guest& stays = show.join();
  Guest& shrinks = show.join();
  const Handle cow = show.sim.spawn(mindless("cow", {0.9, 64, 0.5}));
  show.play();
  show.sim.apply(Shrink{shrinks.onlooker.player});
  show.give_empty_world(shrinks, 64);
  show.play();
  EXPECT_THAT(shrinks.mirror.entities, IsEmpty());
  EXPECT_FALSE(show.shows(stays, shrinks.onlooker.player));
  show.sim.apply(Shrink{cow});
  show.play(10);
  EXPECT_TRUE(show.shows(shrinks, cow));
  EXPECT_FALSE(show.shows(stays, cow));
  expect_in_step(show, shrinks);
  show.sim.apply(Remove{cow});
  show.sim.apply(Remove{shrinks.onlooker.player});
  show.play(10);
  EXPECT_THAT(shrinks.mirror.entities, IsEmpty());
}

TEST(EntityFeed, AScriptedPlayerHasAnEntryWhileShownAndASpectatorIsHidden) {
  Show show;
  const Guest& guest = show.join();
  const Handle scripted = show.sim.spawn(entity("player", {4, 64, 4}));
  show.play();
  EXPECT_THAT(guest.mirror.players, Contains(view(show.sim, scripted).uuid()));
  show.sim.apply(SetGameMode{scripted, GameMode::Spectator});
  show.play(11);
  EXPECT_FALSE(show.shows(guest, scripted));
  EXPECT_THAT(guest.mirror.players, Not(Contains(view(show.sim, scripted).uuid())));
}

TEST(EntityFeed, AClientThatTakesOverFromAScriptedPlayerKeepsItsEntry) {
  Show show;
  const Guest& guest = show.join();
  Spawn player = entity("player", {4, 64, 4});
  player.uuid = Uuid{7, 7};
  const Handle scripted = show.sim.spawn(player);
  show.play();
  show.sim.apply(Remove{scripted});
  const Guest& successor = show.join(player);
  show.play();
  EXPECT_TRUE(show.shows(guest, successor.onlooker.player));
}

TEST(EntityFeed, ShowsAPlayersStateToThemAndToOthers) {
  Show show;
  Guest& actor = show.join();
  const Guest& witness = show.join(Vec3{5, 64, 0});
  const Handle player = actor.onlooker.player;
  actor.onlooker.skin_parts = 0x15;
  actor.onlooker.left_handed = true;
  show.sim.apply(Input{player, {.forward = true, .sprint = true}});
  show.sim.apply(AddEffect{player, {"absorption"_effect}});
  show.sim.apply(SetAttribute{player, {"entity_interaction_range"_attribute, 7}});
  show.play(3);
  for (const MirroredEntity& shown : {actor.mirror.own, show.seen(witness, player)}) {
    EXPECT_THAT((std::array{shown.field(0), shown.field(15, 1), shown.field(16), shown.field(17)}),
                ElementsAre(0x08, 0, 0x15, 4));
    EXPECT_NEAR(shown.attributes.at("movement_speed"), 0.13, 1e-6);
    EXPECT_EQ(shown.attributes.at("entity_interaction_range"), 7);
  }
  show.sim.apply(Input{player, {.sneak = true}});
  show.sim.apply(Equip{player, EquipmentSlot::OffHand, {"shield"_item, 1}});
  show.sim.apply(UseItem{player, Hand::Off});
  show.feed.swing(player, Hand::Off);
  show.play(3);
  const MirroredEntity& shown = show.seen(witness, player);
  EXPECT_THAT((std::array{shown.field(0), shown.field(6), shown.field(8)}), ElementsAre(0x02, 5, 3));
  EXPECT_NEAR(actor.mirror.own.attributes.at("movement_speed"), 0.1, 1e-6);
  EXPECT_THAT(witness.mirror.all(PlayOut::Animation), ElementsAre(ElementsAre(show.id(player), 3)));
  EXPECT_THAT(actor.mirror.all(PlayOut::Animation), IsEmpty());
}

TEST(EntityFeed, ASleepersBedIsLiftedForEachOnlooker) {
  Show show;
  const Guest& sleeper = show.join();
  Guest& witness = show.join(Vec3{5, 64, 0});
  witness.onlooker.lift = 32;
  show.sim.apply(block("red_bed[part=head,facing=east]", {2, 64, 0}));
  show.sim.apply(block("red_bed[part=foot,facing=east]", {1, 64, 0}));
  show.play();
  show.sim.apply(UseBlock{sleeper.onlooker.player, {2, 64, 0}});
  show.play();
  EXPECT_EQ(sleeper.mirror.own.field(14), 64);
  EXPECT_EQ(show.seen(witness, sleeper.onlooker.player).field(14), 96);
  EXPECT_EQ(show.seen(witness, sleeper.onlooker.player).field(6), 2);
}

TEST(EntityFeed, TellsOfAHurtOnceAndOfADeath) {
  Show show(1024, {.first_entity_id = 0, .threads = 1});
  const Guest& guest = show.join();
  const Handle zombie = show.sim.spawn(mindless("husk", {3, 64, 0}));
  show.play();
  for (const float amount : {2.0F, 5.0F, 100.0F}) {
    show.sim.apply(Damage{zombie, amount, "player_attack"_damage, guest.onlooker.player});
    show.play();
  }
  show.play(25);
  EXPECT_THAT(guest.mirror.all(PlayOut::DamageEvent),
              ElementsAre(ElementsAre(1, protocol::id_in("damage_type", "player_attack"), 1, 1, 0)));
  EXPECT_THAT(guest.mirror.all(PlayOut::EntityStatus), ElementsAre(ElementsAre(1, 3), ElementsAre(1, 60)));
  const auto sounds = guest.mirror.all(PlayOut::SoundEffect);
  ASSERT_EQ(sounds.size(), 2);
  EXPECT_THAT(sounds[0], ElementsAre(index_of("entity.husk.hurt"_sound), 5, 3, 64, 0));
  EXPECT_EQ(sounds[1][0], index_of("entity.husk.death"_sound));
  EXPECT_FALSE(guest.mirror.entities.contains(1));
}

TEST(EntityFeed, APlayersCryIsForOthersAndTheyComeBackAsANewcomer) {
  Show show;
  const Guest& victim = show.join(entity("player", {0.5, 64, 0.5}));
  const Guest& witness = show.join(Vec3{2, 64, 0});
  show.play();
  show.sim.apply(Damage{victim.onlooker.player, 100});
  show.step();
  show.sim.apply(Respawn{victim.onlooker.player});
  show.play();
  EXPECT_THAT(victim.mirror.all(PlayOut::SoundEffect), IsEmpty());
  EXPECT_EQ(victim.mirror.all(PlayOut::DamageEvent).size(), 1);
  EXPECT_EQ(witness.mirror.all(PlayOut::SoundEffect).size(), 1);
  EXPECT_EQ(witness.mirror.counts.at(PlayOut::SpawnEntity), 2);
  expect_in_step(show, witness);
}

TEST(EntityFeed, ADeadPlayerGoesAfterASecondAndComesBackOnRespawning) {
  Show show;
  const Guest& witness = show.join();
  const Handle victim = show.sim.spawn(entity("player", {3.5, 64, 0.5}));
  show.sim.apply(Damage{victim, 100});
  show.play(19);
  EXPECT_TRUE(show.shows(witness, victim));
  show.play(30);
  EXPECT_FALSE(show.shows(witness, victim));
  EXPECT_EQ(witness.mirror.counts.at(PlayOut::SpawnEntity), 1);
  show.sim.apply(Respawn{victim});
  show.play();
  EXPECT_TRUE(show.shows(witness, victim));
}

TEST(EntityFeed, HidesItemsThatLieOnBlocksTooHighToShow) {
  Show show;
  Guest& guest = show.join();
  show.sim.apply(Fill{{0, 330, 0}, {0, 330, 0}, parse_block("stone")});
  const Handle coal = show.sim.spawn(item("coal", 1, {0.5, 331, 0.5}));
  show.play(12);
  EXPECT_FALSE(show.shows(guest, coal));
  show.give_empty_world(guest, -32);
  show.play(12);
  EXPECT_TRUE(show.shows(guest, coal));
}

TEST(EntityFeed, APartOfAStackIsPickedUpWithoutUsingUpWhatTheClientKnows) {
  Show show;
  Spawn laden = invulnerable_player({0.5, 64, 0.5});
  for (int slot = 0; slot < 36; ++slot) laden.contents.push_back({slot, {"coal"_item, slot == 0 ? 62 : 64}});
  const Guest& guest = show.join(laden);
  Spawn coal = item("coal", 5, {0.5, 64, 0.5});
  coal.pickup_delay = 3;
  const Handle heap = show.sim.spawn(coal);
  show.play(5);
  EXPECT_THAT(guest.mirror.all(PlayOut::Collect),
              ElementsAre(ElementsAre(show.id(heap), guest.mirror.own_id, 0)));
  EXPECT_EQ(show.seen(guest, heap).stack.count, 3);
}

TEST(EntityFeed, TellsOfPickupsBlastsAndLightningWithNoSoundTwice) {
  Show show;
  Guest& guest = show.join();
  guest.onlooker.lift = 16;
  Spawn stones = item("stone", 5, {0.5, 64, 0.5});
  stones.pickup_delay = 3;
  const std::int32_t id = show.id(show.sim.spawn(stones));
  show.play(5);
  EXPECT_THAT(guest.mirror.all(PlayOut::Collect), ElementsAre(ElementsAre(id, guest.mirror.own_id, 5)));

  show.sim.apply(Explode{{10, 70, 0}, 3, BlockDamage::None});
  show.sim.apply(Explode{{10, 70, 0}, 1, BlockDamage::None, {}, false});
  show.sim.apply(Explode{{100, 70, 0}, 3, BlockDamage::None});
  show.sim.apply(Lightning{{10, 64, 0}});
  show.play();
  EXPECT_THAT(guest.mirror.all(PlayOut::Explosion),
              ElementsAre(ElementsAre(10, 86, 0, 3, 22, index_of("entity.generic.explode"_sound)),
                          ElementsAre(10, 86, 0, 1, 27, index_of("entity.breeze.wind_burst"_sound))));
  ASSERT_EQ(guest.mirror.entities.size(), 1);
  EXPECT_EQ(guest.mirror.entities.begin()->second.type, "lightning_bolt"_entity);
  EXPECT_EQ(guest.mirror.entities.begin()->second.pos, (Vec3{10, 80, 0}));
  show.play(20);
  EXPECT_THAT(guest.mirror.entities, IsEmpty());
  EXPECT_THAT(guest.mirror.all(PlayOut::SoundEffect), IsEmpty());
}

}  // namespace
}  // namespace mobtick::test::entity_feed
