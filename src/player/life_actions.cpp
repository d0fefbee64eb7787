#include <utility>

#include "arena/blocks.h"
#include "arena/drops.h"
#include "combat/death.h"
#include "core/trig.h"
#include "data/blocks.h"
#include "player/actions.h"
#include "world/daylight.h"

namespace mobtick {
namespace {

constexpr double kTopOfBed = 0.5625;

bool is_bed(const World& world, const BlockPos& pos) { return world.physics(pos).quirk == Quirk::Bed; }

Vec3 on_bed(const BlockPos& bed, double height) { return bed.corner() + Vec3{0.5, height, 0.5}; }

void put_at_rest(const Agent& player, Pose pose, const Vec3& pos) {
  player.self.set_pose(pose);
  player.arena.teleport(player.self.place(), pos);
  player.self.body().velocity = {};
}

}  // namespace

void act(const Agent& player, const Input& input) {
  player.state.motion.keys = input.keys;
  if (player.state.steering) player.state.motion.sprinting = input.keys.sprint;
  Body& body = player.self.body();
  body.yaw = input.yaw.value_or(body.yaw);
  body.pitch = input.pitch.value_or(body.pitch);
}

void act(const Agent& player, const GiveExperience& give) { player.state.experience.gain(give.points); }

void act(const Agent& player, const SetGameMode& set) {
  Properties& own = player.self.properties();
  own.game_mode = set.mode;
  if (own.mortal()) {
    player.self.gait().manner.flying = false;
  } else {
    player.self.vitals().fire_ticks = 0;
  }
  if (set.mode != GameMode::Spectator) return;
  get_up(player);
  act(player, CloseScreen{});
  player.self.belongings().use.reset();
  player.self.body().on_ground = false;
}

void lie_down(const Agent& player, const BlockPos& bed) {
  const World& world = player.arena.world;
  const BlockState state = world.block(bed);
  const bool at_head = property_value(state, "part") == "head";
  const BlockPos head = at_head ? bed : find_other_half(world, bed, state).value_or(bed);
  player.state.bed = head;
  player.state.bed_anchor = world.recipe().anchor;
  if (!is_night(player.arena.def.time, player.arena.now)) {
    player.refuse("sleep", "it is day, though they will respawn at this bed");
    return;
  }
  act(player, CloseScreen{});
  player.self.belongings().use.reset();
  player.state.motion = {};
  put_at_rest(player, Pose::Sleeping, on_bed(head, 0.6875));
}

void keep_sleeping(const Agent& player) {
  if (player.self.properties().pose != Pose::Sleeping) return;
  const Keys& keys = player.state.motion.keys;
  const bool stirs = keys.forward || keys.jump || keys.sneak;
  if (stirs || !is_night(player.arena.def.time, player.arena.now) ||
      !is_bed(player.arena.world, cell_of(player.self.body().pos)))
    get_up(player);
}

void get_up(const Agent& player) {
  if (player.self.properties().pose != Pose::Sleeping) return;
  put_at_rest(player, Pose::Standing, on_bed(cell_of(player.self.body().pos), kTopOfBed));
}

void drop_all_at_death(const Agent& player) {
  constexpr int kPickupDelay = 40;
  Arena& arena = player.arena;
  const Creature self = player.self;
  act(player, CloseScreen{});
  self.belongings().use.reset();
  player.state.motion = {};
  player.state.digs = {};
  if (arena.def.game_rules.keep_inventory || self.properties().game_mode == GameMode::Spectator) return;

  for (ItemStack& slot : player.inventory().slots) {
    ItemStack stack = std::exchange(slot, {});
    if (stack.empty() || vanishes(stack)) continue;
    const Vec3 way = direction_of(self.random().unit_float() * 360);
    const Vec3 velocity = way * (self.random().unit_float() * 0.5F) + Vec3{0, 0.2F, 0};
    launch_item(arena, std::move(stack), self.eyes() - Vec3{0, 0.3F, 0}, velocity, kPickupDelay);
  }
  drop_experience(arena, std::exchange(player.state.experience, {}).dropped_at_death(), self.body().pos,
                  self.random());
}

void act(const Agent& player, const Respawn& /*respawn*/) {
  const Creature self = player.self;
  PlayerState& state = player.state;
  if (self.alive()) {
    player.refuse("respawn", "they are alive");
    return;
  }
  if (state.bed && !is_bed(player.arena.world, *state.bed)) state.bed.reset();
  self.vitals() = {.random = self.random()};
  self.properties().health = self.max_health();
  state.hunger = {};
  state.motion = {};
  const Body& was = self.body();
  self.body() = {.pos = was.pos, .no_gravity = was.no_gravity, .yaw = was.yaw};
  put_at_rest(player, Pose::Standing, state.bed ? on_bed(*state.bed, kTopOfBed) : state.first_pos);
  if (state.steering) state.steering->note_teleport();
}

}  // namespace mobtick
