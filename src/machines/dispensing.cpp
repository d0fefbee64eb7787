#include "machines/dispensing.h"

#include "arena/blocks.h"
#include "arena/drops.h"
#include "data/blocks.h"
#include "machines/machine_kind.h"
#include "projectiles/launch.h"

namespace mobtick {
namespace {

/// One firing.
class Shot {
 public:
  Shot(Arena& arena, const BlockPos& pos, int slot)
      : arena_(arena), pos_(pos), way_(front_of(arena.world.block(pos))), front_(pos + way_), slot_(slot) {}

  void as_dropper(Hoppers& hoppers, const ItemStack& stack) {
    std::optional<Container> target = Container::at(arena_, front_);
    if (!target) {
      toss(take());
    } else if (target->has_room_for(stack)) {
      if (target->empty()) hoppers.note_filled(front_, arena_.now, false);
      ItemStack one = take();
      target->add(one);
    }
  }

  void as_dispenser(ItemType item) {
    constexpr std::string_view kEgg = "_spawn_egg";
    const std::string_view name = name_of(item);
    if (const std::optional<EntityType> type = projectile_for(item)) {
      shoot(*type);
    } else if (item == "tnt"_item) {
      take();
      light_tnt(arena_, front_, {});
    } else if (name.ends_with(kEgg)) {
      take();
      arena_.then(Spawn{.type = parse_entity_type(name.substr(0, name.size() - kEgg.size())),
                        .pos = front_.corner() + Vec3{0.5, 0, 0.5}});
    } else if (!use_bucket(item)) {
      toss(take());
    }
  }

 private:
  static std::optional<EntityType> projectile_for(ItemType item) {
    if (is_one_of(item, "arrow"_item, "tipped_arrow"_item)) return "arrow"_entity;
    if (is_one_of(item, "egg"_item, "blue_egg"_item, "brown_egg"_item)) return "egg"_entity;
    const bool flies = is_one_of(item, "spectral_arrow"_item, "snowball"_item, "splash_potion"_item,
                                 "experience_bottle"_item);
    return flies ? std::optional(parse_entity_type(name_of(item))) : std::nullopt;
  }

  ItemStack take() { return take_one(arena_.world, pos_, slot_); }
  Vec3 muzzle() const { return pos_.centre() + way_.corner() * 0.7; }

  void toss(ItemStack stack) {
    constexpr double kSpread = kSpreadOfAim * 6;
    Random& random = arena_.random;
    const double speed = random.unit() * 0.1 + 0.2;
    const Vec3 velocity{way_.x * speed + random.triangle(kSpread), 0.2 + random.triangle(kSpread),
                        way_.z * speed + random.triangle(kSpread)};
    launch_item(arena_, std::move(stack), muzzle() - Vec3{0, way_.y != 0 ? 0.125 : 0.15625, 0}, velocity, 0);
    arena_.sound("block.dispenser.dispense"_sound, pos_.centre());
  }

  void shoot(EntityType type) {
    const bool bottle = is_one_of(type, "splash_potion"_entity, "experience_bottle"_entity);
    const Aim aim = bottle ? Aim{1.1F * 1.25F, 3} : Aim{1.1F, 6};
    arena_.then(Spawn{.type = type,
                      .pos = muzzle() + Vec3{0, 0.1, 0},
                      .velocity = launch_velocity(way_.corner(), aim, arena_.random),
                      .item = take(),
                      .collectable = true});
    arena_.sound("block.dispenser.launch"_sound, pos_.centre());
  }

  /// Returns false if it is no bucket, or there is nothing to do with it.
  bool use_bucket(ItemType item) {
    const BlockState block = arena_.world.block(front_);
    const std::optional<BlockState> flooded = with_property(block, "waterlogged", "true");
    const bool pours = is_one_of(item, "water_bucket"_item, "lava_bucket"_item);
    const bool water = pours ? item == "water_bucket"_item : physics_of(block).fluid == Fluid::Water;
    const BlockState source = default_state(water ? "water"_block : "lava"_block);
    if (pours && water && flooded) {
      set_block(arena_, front_, *flooded);
    } else if (pours && is_replaceable(block)) {
      build_over(arena_, front_, source);
    } else if (item == "bucket"_item && (block == source || block == flooded)) {
      set_block(arena_, front_, with_property(block, "waterlogged", "false").value_or(kAir));
    } else {
      return false;
    }
    exchange_for({pours ? "bucket"_item : water ? "water_bucket"_item : "lava_bucket"_item, 1});
    return true;
  }

  void exchange_for(ItemStack stack) {
    take();
    Container::at(arena_, pos_).value().add(stack);
    if (!stack.empty()) toss(std::move(stack));
  }

  Arena& arena_;
  BlockPos pos_;
  BlockPos way_;
  BlockPos front_;
  int slot_;
};

}  // namespace

void dispense(Arena& arena, Hoppers& hoppers, const BlockPos& pos) {
  const BlockState block = arena.world.block(pos);
  const std::vector<StoredStack> contents = Container::at(arena, pos).value().stacks();
  if (contents.empty() || !arena.world.can_change(pos + front_of(block))) {
    arena.sound("block.dispenser.fail"_sound, pos.centre());
    return;
  }
  const StoredStack& chosen = contents[arena.random.below(static_cast<std::uint32_t>(contents.size()))];
  Shot shot(arena, pos, chosen.slot);
  machine_of(block) == Machine::Dropper ? shot.as_dropper(hoppers, chosen.stack)
                                        : shot.as_dispenser(chosen.stack.type);

  const std::size_t earlier = arena.events.spawns.size();
  arena.director.settle();
  for (const Who& spawned : std::span(arena.events.spawns).subspan(earlier))
    arena.events.dispensed.push_back({pos, spawned});
}

}  // namespace mobtick
