#include "combat/surroundings.h"

#include <utility>

#include "combat/damage.h"
#include "data/block_toughness.h"
#include "data/blocks.h"
#include "data/tags.h"
#include "physics/fluids.h"
#include "physics/ground.h"
#include "world/shapes.h"

namespace mobtick {
namespace {

int fall_damage_spared(EntityType type) { return type == "goat"_entity ? 10 : type == "frog"_entity ? 5 : 0; }

class Surroundings {
 public:
  Surroundings(const Environment& env, Creature creature, std::int64_t tick, const Harm& harm)
      : env_(env),
        creature_(creature),
        body_(creature.body()),
        vitals_(creature.vitals()),
        tick_(tick),
        harm_(harm) {}

  bool run(const Travelled& travelled) {
    // Collision keeps a body out of walls, so only what wakes it can have put it in one.
    if (creature_.alertness() == Alertness::Watched || !env_.shortcuts) suffocate();
    if (body_.pos.y < void_level(env_.world) && creature_.is_player()) suffer("out_of_world"_damage, 4);
    const bool scorched = smoulder();
    breathe();
    meet(travelled);
    // The game tries this before the hurt cooldown ticks, so blocks, which armor softens, get in first.
    if (scorched) suffer("on_fire"_damage, 1);
    if (!in_fire_) vitals_.ticks_in_fire = 0;
    freeze();
    return watched_ || vitals_.fire_ticks > 0 || vitals_.frozen_ticks > 0 || vitals_.air < Vitals::kFullAir ||
           creature_.nature().needs_water || !creature_.owned().effects.empty();
  }

  void run_timeless(const Travelled& travelled) {
    in_fire_ = true;  // So that this does not count as another tick in it.
    meet(travelled);
  }

 private:
  void meet(const Travelled& travelled) {
    if (travelled.fallen > 0) land(travelled.fallen);
    if (travelled.crash > 0) suffer("fly_into_wall"_damage, travelled.crash);
    if (travelled.near_special) touch_blocks(travelled.stirred);
    if (body_.in_lava()) touch_lava();
  }

  void suffer(DamageType type, float amount) {
    watched_ = true;
    harm_(type, amount);
  }

  void suffocate() {
    if (creature_.gait().passes_through_blocks || creature_.properties().pose == Pose::Sleeping) return;
    const double half = body_.width * 0.8F / 2;
    const Vec3 eyes =
        body_.pos + Vec3{0, std::min(creature_.properties().eye_height, body_.height * 0.99F), 0};
    const Box head = Box{eyes, eyes}.grown({half, 0, half});
    bool buried = false;
    for_each_cell_with(env_.world, CellRange::touching(head), kCube, [&](const BlockPos& cell, Traits) {
      buried = buried || (toughness_of(type_of(env_.world.block(cell))).suffocates &&
                          env_.world.is_inside(cell.x, cell.z));
    });
    if (buried) suffer("in_wall"_damage, 1);
    // A body that is partly inside a block can still walk its head into it.
    if (!buried && !body_.nearby.clear)
      watched_ = watched_ || any_shape_in(env_.world, body_.box().shrunk(1.0E-7));
  }

  /// Returns whether its burning hurts on this tick.
  bool smoulder() {
    if (body_.in_water || body_.in_powder_snow) vitals_.fire_ticks = 0;
    if (vitals_.fire_ticks == 0) return false;
    return vitals_.fire_ticks-- % 20 == 0 && !body_.in_lava();
  }

  bool has_head_under_water() const {
    return body_.in_water && is_under_water(env_.world, creature_.eyes()) &&
           !is_one_of(env_.world.physics(cell_of(creature_.eyes())).quirk, Quirk::BubblesUp,
                      Quirk::BubblesDown);
  }

  bool lacks_air() const {
    const Nature& nature = creature_.nature();
    if (nature.needs_water) return !body_.in_water;
    if (!body_.in_water || nature.breathes_water || !creature_.properties().mortal()) return false;
    return has_head_under_water() && !creature_.has("water_breathing"_effect) &&
           !creature_.has("conduit_power"_effect);
  }

  void breathe() {
    constexpr int kDrowning = -20;
    if (creature_.is_player() && creature_.worn(EquipmentSlot::Head).is("turtle_helmet"_item) &&
        !has_head_under_water()) {
      add_effect(creature_, {"water_breathing"_effect, 1, 200});
    }
    if (!lacks_air()) {
      const int regained = creature_.nature().needs_water ? Vitals::kFullAir : 4;
      vitals_.air = static_cast<std::int16_t>(std::min(vitals_.air + regained, Vitals::kFullAir));
      return;
    }
    watched_ = true;
    const double bonus = creature_.attribute("oxygen_bonus"_attribute);
    const bool spared = vitals_.air > 0 && tick_ % creature_.nature().ticks_per_breath != 0;
    const bool held = spared || creature_.has("breath_of_the_nautilus"_effect) ||
                      (bonus > 0 && vitals_.random.unit() >= 1 / (bonus + 1));
    if (held || --vitals_.air > kDrowning) return;
    vitals_.air = 0;
    suffer(creature_.nature().dries_out ? "dry_out"_damage : "drown"_damage, 2);
  }

  void land(double fallen) {
    const BlockState ground = env_.world.block(cell_underfoot(env_.world, body_, kDepthOfLanding));
    const Quirk quirk = physics_of(ground).quirk;
    if (quirk == Quirk::Slime || quirk == Quirk::PowderSnow || body_.in_water) return;
    const BlockType type = type_of(ground);
    const bool spike = type == "pointed_dripstone"_block && property_value(ground, "thickness") == "tip" &&
                       property_value(ground, "vertical_direction") == "up";
    if (quirk == Quirk::Bed) fallen /= 2;
    if (spike) fallen += 2.5;
    const double excess = fallen + 1.0E-6 - creature_.attribute("safe_fall_distance"_attribute);
    if (excess <= 0) return;
    const float softness = spike ? 2 : is_one_of(type, "hay_block"_block, "honey_block"_block) ? 0.2F : 1;
    const double damage =
        std::floor(excess * softness * creature_.attribute("fall_damage_multiplier"_attribute)) -
        fall_damage_spared(creature_.type());
    if (damage > 0) suffer(spike ? "stalagmite"_damage : "fall"_damage, static_cast<float>(damage));
  }

  void touch_lava() {
    ignite(creature_, 300);
    suffer("lava"_damage, 4);
  }

  void touch_fire(float damage) {
    constexpr int kPlayersGrace = 20;
    if (!std::exchange(in_fire_, true) && vitals_.ticks_in_fire < kPlayersGrace) ++vitals_.ticks_in_fire;
    const bool spared =
        creature_.is_player() && vitals_.ticks_in_fire < kPlayersGrace && vitals_.fire_ticks == 0;
    if (!spared) ignite(creature_, 160);
    suffer("in_fire"_damage, damage);
  }

  void touch_hazard(BlockState block, bool stirred) {
    const BlockType type = type_of(block);
    if (is_one_of(type, "fire"_block, "soul_fire"_block)) touch_fire(type == "fire"_block ? 1 : 2);
    if (type == "cactus"_block) suffer("cactus"_damage, 1);
    if (type == "campfire"_block) suffer("campfire"_damage, 1);
    if (type == "soul_campfire"_block) suffer("campfire"_damage, 2);
    if (type == "lava_cauldron"_block) touch_lava();
    if (type == "wither_rose"_block && is_open_to(creature_, "wither"_damage)) {
      add_effect(creature_, {"wither"_effect, 1, 40});
    }
    if (type == "sweet_berry_bush"_block && stirred && !creature_.gait().manner.ignores_berries &&
        property_value(block, "age") != "0") {
      suffer("sweet_berry_bush"_damage, 1);
    }
  }

  void touch_blocks(bool stirred) {
    for (const BlockPos& cell : env_.cells) {
      const BlockState block = env_.world.block(cell);
      if (physics_of(block).has(kHazard)) touch_hazard(block, stirred);
    }
    if (!body_.on_ground || creature_.properties().pose == Pose::Crouching) return;
    const BlockState ground = env_.world.block(cell_underfoot(env_.world, body_, kDepthOfLanding));
    if (type_of(ground) == "magma_block"_block) suffer("hot_floor"_damage, 1);
  }

  bool can_freeze() const {
    const auto is_warm = [&](EquipmentSlot slot) {
      return has_tag(creature_.worn(slot).type, "freeze_immune_wearables");
    };
    return !creature_.nature().ignores_cold && is_open_to(creature_, "freeze"_damage) &&
           std::ranges::none_of(kArmorSlots, is_warm);
  }

  void freeze() {
    const bool chilled = body_.in_powder_snow && can_freeze();
    const bool thawed = vitals_.fire_ticks > 0 || in_fire_ || body_.in_lava();
    const int frozen = thawed ? 0 : std::clamp(vitals_.frozen_ticks + (chilled ? 1 : -2), 0, Vitals::kFrozen);
    if (frozen != vitals_.frozen_ticks) {
      vitals_.frozen_ticks = static_cast<std::uint8_t>(frozen);
      creature_.gait().movement_speed = creature_.attribute("movement_speed"_attribute);
    }
    if (frozen == Vitals::kFrozen && creature_.identity().tick_count_in(tick_) % 40 == 0)
      suffer("freeze"_damage, 1);
  }

  const Environment& env_;
  Creature creature_;
  const Body& body_;
  Vitals& vitals_;
  std::int64_t tick_;
  const Harm& harm_;
  bool watched_ = false;
  bool in_fire_ = false;
};

}  // namespace

bool endure(const Environment& env, Creature creature, const Travelled& travelled, std::int64_t tick,
            const Harm& harm) {
  return Surroundings(env, creature, tick, harm).run(travelled);
}

void endure_move(const Environment& env, Creature creature, const Travelled& travelled, const Harm& harm) {
  Surroundings(env, creature, 0, harm).run_timeless(travelled);
}

}  // namespace mobtick
