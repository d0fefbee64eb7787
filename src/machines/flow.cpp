#include "machines/flow.h"

#include "arena/blocks.h"
#include "arena/drops.h"
#include "data/blocks.h"
#include "loot/loot.h"

namespace mobtick {
namespace {

/// Also into an unloaded chunk, where it waits. Nothing would stir it again if it stopped at the edge.
void pour(Arena& arena, const BlockPos& pos, const Liquid& liquid) {
  if (!arena.world.can_change(pos)) return;
  const BlockState block = arena.world.block(pos);
  if (const std::optional<BlockState> flooded = with_property(block, "waterlogged", "true")) {
    set_block(arena, pos, *flooded);
    return;
  }
  if (liquid.fluid == Fluid::Lava && physics_of(block).fluid == Fluid::Water) {
    set_block(arena, pos, default_state("stone"_block));
    return;
  }
  if (liquid.fluid == Fluid::Water && !physics_of(block).has(kIsAir | kLiquid)) {
    std::vector<ItemStack> drops;
    roll_loot(Breakage{block}, arena.random, drops);
    for (ItemStack& stack : drops) drop_from_block(arena, std::move(stack), pos);
  }
  build_over(arena, pos, liquid.block());
}

void flow_at(Arena& arena, const BlockPos& pos, Liquid own) {
  const Spread spread(arena.world, own.fluid);
  if (!own.is_source()) {
    own = spread.fed_at(pos);
    set_block(arena, pos, own.block());
    if (own.fluid == Fluid::None) return;
  }
  bool goes_sideways = own.is_source() || !spread.is_over_drop(pos);
  if (const std::optional<Liquid> below = spread.downwards(pos)) {
    pour(arena, pos.below(), *below);
    goes_sideways = spread.sources_beside(pos) >= 3;
  }
  if (!goes_sideways || (!own.falls && own.amount <= spread.loss())) return;
  const auto given = spread.sideways(pos);
  for (std::size_t side = 0; side < kSides.size(); ++side) {
    if (const std::optional<Liquid>& liquid = given[side]; liquid && liquid->fluid != Fluid::None)
      pour(arena, pos + kSides[side], *liquid);
  }
}

BlockState tag_of(const Liquid& liquid) {
  if (liquid.fluid == Fluid::None) return kAir;
  return default_state(liquid.fluid == Fluid::Water ? "water"_block : "lava"_block);
}

bool is_quenched(const World& world, const BlockPos& lava) {
  return std::ranges::any_of(kNeighbours, [&](const BlockPos& step) {
    return step.y >= 0 && world.physics(lava + step).fluid == Fluid::Water;
  });
}

}  // namespace

void Flow::react(Arena& arena, std::int64_t tick) {
  // Lava that sets adds to the changes.
  while (seen_ < arena.events.blocks.size()) {
    const BlockPos changed = arena.events.blocks[seen_++].pos;
    const auto stir_if_wet = [&](const BlockPos& pos) {
      if ((arena.world.traits(pos) & kFluid) != 0) stir(arena, pos, tick);
    };
    stir_if_wet(changed);
    for (const BlockPos& step : kNeighbours) stir_if_wet(changed + step);
  }
}

void Flow::stir(Arena& arena, const BlockPos& pos, std::int64_t tick) {
  constexpr int kWaterTicks = 5;
  constexpr int kLavaTicks = 30;
  const Liquid liquid = Liquid::in(arena.world.block(pos));
  if (liquid.fluid == Fluid::Lava && is_quenched(arena.world, pos)) {
    set_block(arena, pos, default_state(liquid.is_source() ? "obsidian"_block : "cobblestone"_block));
    arena.sound("block.lava.extinguish"_sound, pos.centre());
  } else {
    agenda_.add({pos, tag_of(liquid)}, tick + (liquid.fluid == Fluid::Water ? kWaterTicks : kLavaTicks));
  }
}

void Flow::run_due(Arena& arena) {
  agenda_.run_due(arena, [&](const Agenda::Entry& entry) {
    const Liquid liquid = Liquid::in(arena.world.block(entry.pos));
    if (tag_of(liquid) != entry.tag) return;
    flow_at(arena, entry.pos, liquid);
    react(arena, arena.now);
    if (!arena.waiting.empty()) arena.director.settle();
  });
}

}  // namespace mobtick
