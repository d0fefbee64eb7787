// A steering client's move: whether it is accepted, and what comes of it.
#include <utility>

#include "combat/damage.h"
#include "combat/surroundings.h"
#include "physics/block_effects.h"
#include "physics/collide.h"
#include "physics/fluids.h"
#include "player/actions.h"
#include "player/move_checks.h"

namespace mobtick {
namespace {

class ClientMove {
 public:
  ClientMove(const Agent& player, Steering& steering, const Move& move)
      : player_(player),
        self_(player.self),
        body_(player.self.body()),
        motion_(player.state.motion),
        steering_(steering),
        env_{player.arena.world, player.arena.def.rules, !player.arena.def.checks.no_shortcuts},
        to_(move.pos.value_or(body_.pos)),
        says_landed_(move.on_ground) {}

  /// Returns why it is refused; empty if it is not, and then it has been paid for.
  std::string_view judge() {
    if (!env_.world.bounds().contains(cell_of(to_)) || !env_.world.is_inside(body_.box_at(to_)))
      return "it leaves the world";
    ground_ = ground_after(env_, self_, to_, says_landed_);
    claim_ = claim_of(env_, self_, to_, ground_.has_value());
    note_other_bodies();

    Allowance allowance = steering_.allowance;
    allowance.observe(self_, is_gliding());
    if (const std::string_view excess = allowance.spend(claim_, self_.gait()); !excess.empty()) return excess;
    const Pose lowest = allowance.may_be_prone() ? Pose::Swimming : Pose::Crouching;
    if (!self_.gait().passes_through_blocks && !has_way_to(env_, self_, to_, lowest))
      return "blocks are in the way";
    steering_.allowance = allowance;
    return {};
  }

  /// In the order of a scripted player's tick.
  void carry_out() {
    const Gait& gait = self_.gait();
    const Vec3 velocity_before = body_.velocity;
    body_.nearby = {};
    body_.stuck_in = Quirk::None;
    begin_tick(env_, body_, gait.manner);
    note_swimming(env_.world, self_, motion_);
    if (is_gliding() && !can_glide(env_.world, self_)) motion_.ticks_gliding = 0;
    soften_fall();

    const bool swam = body_.in_water || body_.in_lava();
    const Stride stride{body_.pos, to_, goes_z_first(claim_.moved)};
    Travelled travelled{.fallen = arrive(), .near_special = !gait.passes_through_blocks};
    travelled.stirred = std::max(std::abs(claim_.moved.x), std::abs(claim_.moved.z)) >= 0.003F;
    travelled.jumped = claim_.was_on_ground && !claim_.on_ground && claim_.moved.y > 0 && !swam;
    body_.velocity = velocity_after(swam);
    if (travelled.near_special) {
      travelled.crash = meet_walls(velocity_before);
      Manner manner = gait.manner;
      manner.sneaking = motion_.keys.sneak;
      apply_block_effects(env_, body_, manner, stride);
    }
    // A push that the client has yet to hear of must reach it whole.
    if (steering_.pushed) body_.velocity = velocity_before;
    steering_.pos = body_.pos;
    steering_.velocity = body_.velocity;
    steering_.idle_ticks = 0;

    conclude_move(env_, self_, motion_, player_.state.hunger, claim_.moved, travelled.jumped);
    endure_move(env_, self_, travelled,
                [&](DamageType type, float amount) { hurt(player_.arena, self_, {type, amount}); });
  }

  bool should_be_falling() const {
    const Gait& gait = self_.gait();
    return !body_.on_ground && !body_.in_water && !claim_.held && !is_gliding() && !gait.manner.flying &&
           !gait.passes_through_blocks;
  }

  /// Or a client could stay up for good, by being put back again and again.
  void sink() {
    constexpr double kDrop = 0.5;  // Blocks.
    const Vec3 dropped = collide(env_, body_, self_.gait().manner, {0, -kDrop, 0});
    player_.arena.entities.players.teleport(self_.place().row, body_.pos + dropped,
                                            Moment::start_of(player_.arena.now));
    body_.fall_distance -= dropped.y;
    steering_.pos = body_.pos;
  }

 private:
  bool is_gliding() const { return motion_.ticks_gliding > 0; }

  /// The game's client is pushed by mobs, and stands on boats, whatever the simulation does.
  void note_other_bodies() {
    const Entities& entities = player_.arena.entities;
    const Box near = body_.box().grown({0.5, 0.1, 0.5});
    entities.mobs.for_each_overlapping(near, [&](Row row) {
      ++claim_.neighbours;
      claim_.held = claim_.held || entities.mobs.gaits[row].anchored;
    });
    entities.players.for_each_overlapping(
        near, [&](Row row) { claim_.neighbours += row != self_.place().row ? 1 : 0; });
    entities.inert.for_each_overlapping(near, [&](Row row) {
      const std::string_view name = name_of(entities.inert.identities[row].type);
      claim_.held = claim_.held || name.ends_with("_boat") || name.ends_with("_raft");
    });
  }

  void soften_fall() {
    const Gait& gait = self_.gait();
    const BlockPos feet = cell_of(body_.pos);
    const BlockPhysics& block = env_.world.physics(feet);
    const bool climbs = block.has(kClimbable) || (block.quirk == Quirk::OpenTrapdoor &&
                                                  env_.world.physics(feet.below()).quirk == Quirk::Ladder);
    if (gait.slow_falling || gait.levitation > 0 || (climbs && !is_gliding())) body_.fall_distance = 0;
    if (is_gliding() && body_.velocity.y > -0.5) body_.fall_distance = std::min(body_.fall_distance, 1.0);
  }

  /// Returns the height of the fall that this ends.
  double arrive() {
    const Manner& manner = self_.gait().manner;
    if (to_ != body_.pos)
      player_.arena.entities.players.teleport(self_.place().row, to_, Moment::start_of(player_.arena.now));
    body_.on_ground = claim_.on_ground;
    body_.footing = ground_ ? Footing::OnBlock : Footing::Airborne;
    body_.support = ground_.value_or(BlockPos{});
    if (!body_.in_water) meet_water(env_, body_, manner);
    if (!body_.in_water && claim_.moved.y < 0) body_.fall_distance -= static_cast<float>(claim_.moved.y);
    if (manner.flying) body_.fall_distance = 0;
    return body_.on_ground ? std::exchange(body_.fall_distance, 0) : 0;
  }

  /// What the client has left of its move, after gravity and drag.
  Vec3 velocity_after(bool swam) const {
    const Vec3& moved = claim_.moved;
    if (swam) return moved * 0.8F;
    if (is_gliding()) return moved;
    const float drag = claim_.friction * kLivingAirDrag;
    const double gravity = body_.no_gravity ? 0 : self_.gait().gravity;
    const double falling = ((body_.on_ground ? 0 : moved.y) - gravity) * 0.98F;
    return {moved.x * drag, self_.gait().manner.flying ? moved.y * 0.6 : falling, moved.z * drag};
  }

  /// Stops the body along each axis on which it has come up against a wall. Returns the harm to a glider.
  float meet_walls(const Vec3& before) {
    constexpr double kProbe = 1.0E-4;
    Vec3 kept = before;
    for (const Axis axis : {Axis::X, Axis::Z}) {
      const double way = claim_.moved[axis] != 0 ? claim_.moved[axis] : before[axis];
      Vec3 probe;
      probe[axis] = std::copysign(kProbe, way);
      const Box ahead = body_.box().shrunk(kProbe / 2).moved(probe);
      if (way != 0 && is_obstructed(env_, body_, self_.gait().manner, ahead))
        kept[axis] = body_.velocity[axis] = 0;
    }
    const double lost = before.horizontal_length() - kept.horizontal_length();
    return is_gliding() ? static_cast<float>(lost * 10 - 3) : 0;
  }

  const Agent& player_;
  Creature self_;
  Body& body_;
  PlayerMotion& motion_;
  Steering& steering_;
  Environment env_;
  Vec3 to_;
  bool says_landed_;
  std::optional<BlockPos> ground_;
  MoveClaim claim_;
};

/// Empty if the player can move at all.
std::string_view obstacle_to_moving(Creature player, const Steering& steering) {
  if (!player.alive()) return "they are dead";
  if (player.properties().pose == Pose::Sleeping) return "they are asleep";
  return steering.misplaced ? "their client has yet to hear where they are" : "";
}

}  // namespace

void act(const Agent& player, const Move& move) {
  // A client that is put back answers with its position, and then takes a tick to start falling.
  constexpr int kMovesToRecover = 3;
  if (!player.state.steering) {
    player.refuse("move", "no client steers them");
    return;
  }
  Steering& steering = *player.state.steering;
  Body& body = player.self.body();
  steering.catch_up(body);
  body.yaw = move.yaw.value_or(body.yaw);
  body.pitch = move.pitch.value_or(body.pitch);
  if (const std::string_view obstacle = obstacle_to_moving(player.self, steering); !obstacle.empty()) {
    if (move.pos.value_or(body.pos) != body.pos) player.refuse("move", obstacle);
    return;
  }

  ClientMove claimed(player, steering, move);
  if (const std::string_view fault = claimed.judge(); !fault.empty()) {
    player.refuse("move", fault);
    if (fault == kHovering || claimed.should_be_falling()) claimed.sink();
    steering.misplaced = true;
    steering.allowance.suspend(kMovesToRecover);
    return;
  }
  claimed.carry_out();
}

}  // namespace mobtick
