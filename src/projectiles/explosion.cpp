#include "projectiles/explosion.h"

#include "arena/blocks.h"
#include "arena/drops.h"
#include "combat/damage.h"
#include "data/blocks.h"
#include "data/entity_types.h"
#include "data/items.h"
#include "loot/loot.h"
#include "world/build.h"

namespace mobtick {
namespace {

/// What one explosion does to entities.
class Shockwave {
 public:
  Shockwave(Arena& arena, const Projectiles& projectiles, Orbs& orbs, const Explode& explosion)
      : arena_(arena),
        projectiles_(projectiles),
        orbs_(orbs),
        explosion_(explosion),
        range_(explosion.power * 2) {}

  void run() {
    Entities& entities = arena_.entities;
    const Box reach = Box{explosion_.pos, explosion_.pos}.grown({range_, range_, range_});
    for (const Creature creature : entities.creatures_in(reach)) hit_creature(creature);
    for (const Table* table : {&entities.items, &entities.orbs}) {
      for (const Row row : table->overlapping_in_order(reach)) hit_object({row, table->kind()});
    }
    // These are only pushed, so their order does not matter.
    for (const Table* table : {&entities.projectiles, &entities.loose_blocks}) {
      table->for_each_overlapping(reach, [&](Row row) { hit_object({row, table->kind()}); });
    }
  }

 private:
  /// From 0 to 1; empty out of range.
  std::optional<double> force_on(const Body& body) {
    const double distance = (body.pos - explosion_.pos).length() / range_;
    if (distance > 1) return std::nullopt;
    // A cannon's charges often share one spot.
    if (body.box() != last_box_) {
      last_box_ = body.box();
      last_exposure_ = exposure(arena_.world, last_box_, explosion_.pos);
    }
    return (1 - distance) * last_exposure_;
  }

  float damage_of(double force) const {
    return static_cast<float>((force * force + force) / 2 * 7 * range_ + 1);
  }

  void push(Body& body, double eye_height, double force) const {
    body.push((body.pos + Vec3{0, eye_height, 0} - explosion_.pos).normalised() * force);
  }

  void hit_creature(Creature creature) {
    if (explosion_.uses_up_source && creature.handle() == explosion_.source) return;
    const std::optional<double> force = force_on(creature.body());
    if (!force || arena_.director.explosion_hook(creature)) return;
    if (explosion_.hurts) {
      const bool blamed = arena_.entities.find_creature(explosion_.source).has_value();
      hurt(arena_, creature,
           {.type = blamed ? "player_explosion"_damage : "explosion"_damage,
            .amount = damage_of(*force),
            .attacker = explosion_.source,
            .way = creature.body().pos - explosion_.pos});
    }
    if (creature.is_creative() && creature.gait().manner.flying) return;
    creature.wake();
    const double resistance = creature.attribute("explosion_knockback_resistance"_attribute);
    push(creature.body(), creature.properties().eye_height, *force * (1 - resistance));
  }

  void hit_object(Place place) {
    if (place.kind == Kind::Projectile && projectiles_.state(place.row).stuck) return;
    Body& body = arena_.entities.table(place.kind).bodies[place.row];
    const std::optional<double> force = force_on(body);
    if (!force) return;
    arena_.wake(place);
    const EntityType type = arena_.entities.identity(place).type;
    push(body, type == "tnt"_entity ? 0 : info_of(type).eye_height, *force);
    if (!explosion_.hurts) return;
    if (place.kind == Kind::Orb) orbs_.hurt(arena_, place.row, damage_of(*force));
    if (place.kind == Kind::Item && arena_.items.hurt(place.row, "explosion"_damage, damage_of(*force))) {
      arena_.remove(place, RemovalCause::Destroyed);
    }
  }

  Arena& arena_;
  const Projectiles& projectiles_;
  Orbs& orbs_;
  const Explode& explosion_;
  float range_;
  Box last_box_{{1, 1, 1}, {}};  // No body has this one.
  float last_exposure_ = 0;
};

/// Gathers the drops of many blocks into few stacks, each where its first block was.
class Rubble {
 public:
  void add(ItemStack stack, const BlockPos& pos) {
    constexpr int kMostGathered = 16;
    const int most = std::min(kMostGathered, max_count(stack));
    for (auto open = unfilled_.begin(); open != unfilled_.end() && !stack.empty();) {
      ItemStack& heap = heaps_[*open].first;
      if (heap.stacks_with(stack)) heap.count += stack.split(most - heap.count).count;
      open = heap.count >= kMostGathered ? unfilled_.erase(open) : open + 1;
    }
    if (stack.empty()) return;
    if (stack.count < most) unfilled_.push_back(heaps_.size());
    heaps_.emplace_back(std::move(stack), pos);
  }

  void drop(Arena& arena) {
    for (auto& [stack, pos] : heaps_) drop_from_block(arena, std::move(stack), pos);
  }

 private:
  std::vector<std::pair<ItemStack, BlockPos>> heaps_;
  std::vector<std::size_t> unfilled_;
};

/// Adds the halves of doors, beds and tall plants whose other halves are in the sorted `cells`.
void add_other_halves(const World& world, std::vector<BlockPos>& cells) {
  std::vector<BlockPos> halves;
  for (const BlockPos& pos : cells) {
    const std::optional<BlockPos> half = find_other_half(world, pos, world.block(pos));
    if (half && !std::ranges::binary_search(cells, *half)) halves.push_back(*half);
  }
  cells.insert(cells.end(), halves.begin(), halves.end());
}

void break_blocks(Arena& arena, const Explode& explosion, std::span<const BlockPos> cells) {
  const std::optional<Creature> source = arena.entities.find_creature(explosion.source);
  Breakage breakage{.by_entity = source.has_value()};
  if (explosion.blocks == BlockDamage::SomeDrop) breakage.blast_power = explosion.power;
  Rubble rubble;
  std::vector<ItemStack> drops;
  std::vector<BlockChange> cleared;
  for (const BlockPos& pos : cells) {
    cleared.push_back({pos, kAir});
    breakage.block = arena.world.block(pos);
    if (type_of(breakage.block) == "tnt"_block) {
      light_tnt(arena, pos, explosion.source, arena.random.between(10, 29));
      continue;
    }
    spill_contents(arena, pos);
    drops.clear();
    roll_loot(breakage, arena.random, drops);
    for (ItemStack& stack : drops) rubble.add(std::move(stack), pos);
    if (source && source->is_player()) {
      drop_experience(arena, roll_experience(breakage, arena.random), pos.centre(), arena.random);
    }
  }
  set_and_react(arena.world, cleared, arena.events.blocks);
  rubble.drop(arena);
}

}  // namespace

void Explosions::explode(Arena& arena, const Explode& explosion) {
  std::vector<BlockPos> cells;
  if (explosion.blocks != BlockDamage::None) {
    cells = rays_.cast(arena.world, explosion.pos, explosion.power, arena.random);
    add_other_halves(arena.world, cells);
    std::erase_if(cells, [&](const BlockPos& pos) { return !arena.world.can_change(pos); });
  }
  arena.events.explosions.push_back({explosion.pos, explosion.power, static_cast<int>(cells.size())});
  arena.sound(explosion.hurts ? "entity.generic.explode"_sound : "entity.breeze.wind_burst"_sound,
              explosion.pos);
  if (explosion.power >= 1.0E-5F) Shockwave(arena, projectiles_, orbs_, explosion).run();
  break_blocks(arena, explosion, cells);
  const std::optional<Place> source = arena.entities.find(explosion.source);
  if (source && explosion.uses_up_source) arena.remove(*source, RemovalCause::Spent);
}

}  // namespace mobtick
