#include "projectiles/loose_blocks.h"

#include "arena/blocks.h"
#include "arena/drops.h"
#include "combat/damage.h"
#include "core/ray.h"
#include "data/block_toughness.h"
#include "data/blocks.h"
#include "data/tags.h"
#include "physics/block_effects.h"
#include "physics/fluids.h"

namespace mobtick {
namespace {

constexpr Manner kBlockManner;
constexpr double kBlockGravity = 0.04;

/// What concrete powder becomes in water.
std::optional<BlockState> hardened(BlockState state) {
  constexpr std::string_view kSuffix = "_powder";
  const std::string_view name = name_of(state);
  if (!name.ends_with(kSuffix)) return std::nullopt;
  return default_state(kBlockRegistry.find<BlockType>(name.substr(0, name.size() - kSuffix.size())).value());
}

bool touches_water(const World& world, const BlockPos& pos) {
  const auto is_wet = [&](const BlockPos& step) { return world.physics(pos + step).fluid == Fluid::Water; };
  return is_wet({}) || is_wet({0, 1, 0}) || std::ranges::any_of(kSides, is_wet);
}

std::optional<BlockPos> first_water_on(const World& world, const Stride& stride) {
  std::optional<BlockPos> found;
  walk_cells(stride.from, stride.to, [&](const BlockPos& cell) {
    if (world.physics(cell).fluid == Fluid::Water) found = cell;
    return found.has_value();
  });
  return found;
}

void crush(Arena& arena, const Body& anvil, double fallen) {
  const auto damage = static_cast<float>(std::min(std::ceil(fallen - 1) * 2, 40.0));
  if (damage <= 0) return;
  for (const Creature victim : arena.entities.creatures_in(anvil.box())) {
    hurt(arena, victim,
         {.type = "falling_anvil"_damage, .amount = damage, .missile = "falling_block"_entity});
  }
}

void drop_as_item(Arena& arena, BlockState block, const Vec3& pos) {
  if (const std::optional<ItemType> item = toughness_of(type_of(block)).item) {
    drop_item(arena, {*item, 1}, pos, arena.random);
  }
}

}  // namespace

LooseBlocks::LooseBlocks(Entities& entities)
    : entities_(entities), table_(entities.loose_blocks), states_(table_.add_column<LooseBlockState>()) {}

void LooseBlocks::set_up(Row row, const Spawn& spawn) {
  const bool tnt = spawn.type == "tnt"_entity;
  const BlockState usual = default_state(tnt ? "tnt"_block : "sand"_block);
  states_[row] = {spawn.source, spawn.fuse, spawn.age, is_air(spawn.block) ? usual : spawn.block, tnt};
  in_order_.add(table_.identities[row]);
}

void LooseBlocks::tick(Arena& arena, Environment env, std::int64_t tick,
                       const std::function<void(std::uint64_t)>& before_turn) {
  in_order_.for_each(entities_, tick, [&](Place first_place) {
    const Identity identity = entities_.identity(first_place);
    before_turn(identity.order);
    if (const std::optional<Place> place = entities_.find(identity.handle))
      take_turn(arena, env, place->row, tick);
    if (!arena.leaving.empty()) arena.director.settle();
  });
}

void LooseBlocks::take_turn(Arena& arena, Environment& env, Row row, std::int64_t tick) {
  Body& body = table_.bodies[row];
  if (body.pos.y < void_level(env.world) || body.pos.y > limits::kCoordinate) {
    arena.remove({row, Kind::LooseBlock}, RemovalCause::Void);
    return;
  }
  body.nearby = {};  // An earlier turn may have changed the blocks.
  if (!body.no_gravity) body.velocity.y -= kBlockGravity;
  const Stride stride = move(env, body, kBlockManner);
  apply_block_effects(env, body, kBlockManner, stride);
  if (table_.note_move(row, stride.from, tick, 0)) table_.refile_moved();
  body.velocity = body.velocity * (env.rules == Rules::V1_21_11 ? 0.98 : 0.98F);
  states_[row].tnt ? burn_fuse(arena, env, row) : fall(arena, row, stride);
}

void LooseBlocks::burn_fuse(Arena& arena, const Environment& env, Row row) {
  Body& body = table_.bodies[row];
  LooseBlockState& tnt = states_[row];
  if (body.on_ground) body.velocity = body.velocity.scaled({0.7, -0.5, 0.7});
  if (--tnt.fuse > 0) {
    meet_fluids(env, body, kBlockManner);
    return;
  }
  arena.remove({row, Kind::LooseBlock}, RemovalCause::Spent);
  arena.then(Explode{.pos = body.pos + Vec3{0, body.height * 0.0625, 0}, .source = tnt.source});
}

void LooseBlocks::fall(Arena& arena, Row row, const Stride& stride) {
  constexpr int kLongestFall = 600;
  constexpr int kLongestFallBelowWorld = 100;
  const Body& body = table_.bodies[row];
  LooseBlockState& falling = states_[row];
  const World& world = arena.world;
  const std::optional<BlockState> concrete = hardened(falling.block);
  const std::optional<BlockPos> water = concrete ? first_water_on(world, stride) : std::nullopt;
  const BlockPos cell = water.value_or(cell_of(body.pos));
  const bool sets = water.has_value();
  const int longest = cell.y < world.floor() ? kLongestFallBelowWorld : kLongestFall;
  if (++falling.ticks_falling <= longest && !body.on_ground && !sets) return;

  arena.remove({row, Kind::LooseBlock}, RemovalCause::Spent);
  if (has_tag(type_of(falling.block), "anvil")) crush(arena, body, stride.fallen);
  const bool supported = sets || (body.on_ground && !is_replaceable(world.block(cell.below())));
  if (supported && world.can_change(cell) && is_replaceable(world.block(cell))) {
    build_over(arena, cell, concrete && touches_water(world, cell) ? *concrete : falling.block);
  } else {
    drop_as_item(arena, falling.block, body.pos);
  }
}

void LooseBlocks::add_to(Hasher& hasher, Row row) const {
  const LooseBlockState& state = states_[row];
  hasher.add(state.source.slot, state.source.generation, state.fuse, state.ticks_falling, state.block);
}

bool is_unsupported(BlockCursor& blocks, const BlockPos& pos) {
  return (blocks.traits(pos) & kSolid) != 0 && toughness_of(type_of(blocks.block(pos))).falls &&
         is_replaceable(blocks.block(pos.below()));
}

void start_falling(Arena& arena, const BlockPos& pos) {
  if (!arena.world.can_change(pos)) return;
  arena.then(Spawn{.type = "falling_block"_entity,
                   .pos = pos.corner() + Vec3{0.5, 0, 0.5},
                   .block = arena.world.block(pos)});
  set_block(arena, pos, kAir);
}

void LooseBlocks::transfer(Archive& archive, Row row) {
  LooseBlockState& loose = states_[row];
  archive(loose.fuse, loose.ticks_falling, loose.block, loose.tnt);
  if (archive.exact()) archive(loose.source);
  if (archive.reading()) in_order_.add(table_.identities[row]);
}

}  // namespace mobtick
