#include "player/digging.h"

#include <utility>

#include "data/block_toughness.h"
#include "data/blocks.h"
#include "physics/fluids.h"
#include "player/actions.h"

namespace mobtick {
namespace {

float digging_speed(const World& world, Creature player, BlockType block) {
  constexpr std::array kUnderFatigue{1.0F, 0.3F, 0.09F, 0.0027F, 0.00081F};
  const auto attribute = [&](Attribute which) { return static_cast<float>(player.attribute(which)); };
  float speed = tool_speed(player.held().type, block);
  if (speed > 1) speed += attribute("mining_efficiency"_attribute);
  const int haste =
      std::max(player.effect_level("haste"_effect), player.effect_level("conduit_power"_effect));
  speed *= 1 + static_cast<float>(haste) * 0.2F;
  speed *= kUnderFatigue[std::min(player.effect_level("mining_fatigue"_effect), 4)];
  speed *= attribute("block_break_speed"_attribute);
  if (is_under_water(world, player.eyes())) speed *= attribute("submerged_mining_speed"_attribute);
  return player.body().on_ground ? speed : speed / 5;
}

/// It is done at 1. As in the game, the present speed counts for the whole time, and so does the first tick.
float progress_of(const Agent& player, const Digging& dig) {
  const float hardness = toughness_of(dig.block).hardness;
  if (hardness == 0) return 1;
  const float ticks_per_hardness = harvests(player.self.held().type, dig.block) ? 30 : 100;
  const float each_tick =
      digging_speed(player.arena.world, player.self, dig.block) / hardness / ticks_per_hardness;
  return each_tick * static_cast<float>(player.arena.now - dig.since + 1);
}

bool still_stands(const World& world, const Digging& dig) {
  return type_of(world.block(dig.pos)) == dig.block;
}

void start_digging(const Agent& player, const BlockPos& pos) {
  if (!can_break(player, pos)) return;
  const Digging dig{pos, type_of(player.arena.world.block(pos)), player.arena.now};
  if (player.self.is_creative() && !breaks_in_creative(player.self.held().type)) {
    player.refuse("break a block", "a weapon breaks none in creative mode");
  } else if (player.self.is_creative() || progress_of(player, dig) >= 1) {
    act(player, BreakBlock{.pos = pos});
  } else {
    player.state.digs.current = dig;
  }
}

void finish_digging(const Agent& player, const Digging& dig) {
  constexpr float kNearlyDone = 0.7F;
  std::optional<Digging>& early = player.state.digs.early;
  if (progress_of(player, dig) >= kNearlyDone) {
    act(player, BreakBlock{.pos = dig.pos});
  } else if (early) {
    player.refuse("break a block", "it is too soon, and another is still breaking");
  } else {
    early = dig;
  }
}

}  // namespace

void Digging::transfer(Archive& archive) {
  const BlockState state = archive.pass(default_state(block));
  if (archive.reading()) block = type_of(state);
  archive(pos);
  archive.ticks(since);
}

void act(const Agent& player, const Dig& dig) {
  const std::optional<Digging> begun = std::exchange(player.state.digs.current, std::nullopt);
  if (dig.stage == DigStage::Start) start_digging(player, dig.pos);
  if (dig.stage != DigStage::Finish) return;
  if (begun && begun->pos == dig.pos && still_stands(player.arena.world, *begun)) {
    finish_digging(player, *begun);
  } else {
    player.refuse("break a block", "they have not been digging it");
  }
}

void keep_digging(const Agent& player) {
  std::optional<Digging>& early = player.state.digs.early;
  if (early && !still_stands(player.arena.world, *early)) early.reset();
  if (!early || progress_of(player, *early) < 1) return;
  const BlockPos pos = early->pos;
  early.reset();
  act(player, BreakBlock{.pos = pos});
  player.note_inventory();
}

}  // namespace mobtick
