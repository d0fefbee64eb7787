#include "sim/commands.h"

#include "arena/blocks.h"
#include "combat/lightning.h"
#include "core/fail.h"
#include "data/blocks.h"
#include "data/stacks.h"
#include "player/actions.h"
#include "sim/living_commands.h"
#include "sim/mob_commands.h"
#include "sim/realm.h"
#include "sim/settings.h"
#include "sim/spawning.h"
#include "sim/streaming.h"
#include "sim/travel.h"
#include "world/build.h"

namespace mobtick {
namespace {

void run(SimState& sim, const Spawn& spawn) { spawn_entity(sim, spawn); }

void run(SimState& sim, const Fill& fill) {
  if (volume_of(fill) > limits::kChangedBlocks) {
    fail("the fill covers {} blocks; while running, the limit is {}", volume_of(fill),
         limits::kChangedBlocks);
  }
  validate(fill, *sim.world);
  fill_and_react(*sim.world, fill, sim.gathering.blocks);
}

void run(SimState& sim, const ReplaceBlock& replace) {
  sim.world->recipe().host_blocks.require_known(replace.to);
  if (sim.world->block(replace.pos) == replace.from) set_block(sim.arena, replace.pos, replace.to);
}

void run(SimState& sim, const SetSection& set) { set_section(sim, set); }
void run(SimState& sim, const DropChunks& drop) { drop_chunks(sim, drop.area); }

void run(SimState& sim, const Power& power) {
  sim.block_updates.wiring().hold(sim.arena, power.pos, power.on, sim.ticks);
}
void run(SimState& sim, const Toggle& toggle) {
  sim.block_updates.wiring().toggle(sim.arena, toggle.pos, sim.ticks);
}
void run(SimState& sim, const TakeIds& take) { sim.entities.skip_ids(take.count); }
void run(SimState& sim, const SetLoaded& set) {
  if (&sim != &sim.realm.home()) fail("only chunks of the home space can be loaded and unloaded");
  set.loaded ? sim.unloading.load(set.area) : sim.unloading.unload(set.area);
}
void run(SimState& sim, const SetCrowdTiers& set) {
  for (const auto& space : sim.realm.spaces) space->crowd.set_thresholds(set.tiers);
}

void run(SimState& sim, const SetTime& set) { set_time(sim, set.time); }
void run(SimState& sim, const SetGameRules& set) { set_game_rules(sim.realm, set.rules); }

void run(SimState& sim, const SetContents& set) {
  const BlockState block = sim.world->block(set.pos);
  const int slots = container_slots(type_of(block));
  if (slots == 0)
    fail("the block at [{}, {}, {}] is {}, not a container", set.pos.x, set.pos.y, set.pos.z, name_of(block));
  std::vector<StoredStack> contents;
  for (const StoredStack& stored : set.contents) {
    if (stored.slot >= slots) fail("a {} has no slot {}", name_of(block), stored.slot);
    if (ItemStack stack = canonical(stored.stack); !stack.empty())
      contents.push_back({stored.slot, std::move(stack)});
  }
  std::ranges::sort(contents, {}, &StoredStack::slot);
  sim.world->set_contents(set.pos, std::move(contents));
}

void run(SimState& sim, const Explode& explode) {
  require_inside(*sim.world, explode.pos);
  sim.explosions.explode(sim.arena, explode);
}

void run(SimState& sim, const Lightning& lightning) {
  require_inside(*sim.world, lightning.pos);
  strike_lightning(sim.arena, lightning.pos);
}

void run(SimState& sim, const Teleport& command) {
  const Place place = place_of(sim, command.entity);
  require_inside(*sim.world, command.pos);
  teleport(sim, place, command.pos);
}

void run(SimState& sim, const Remove& remove) {
  sim.arena.remove(place_of(sim, remove.entity), RemovalCause::Commanded);
}

template <class LivingCommand>
  requires requires(SimState& sim, Creature self, LivingCommand command) { affect(sim, self, command); }
void run(SimState& sim, const LivingCommand& command) {
  affect(sim, creature_of(sim, command.entity), command);
}

template <class PlayerCommand>
  requires requires(Agent player, PlayerCommand command) { act(player, command); }
void run(SimState& sim, const PlayerCommand& command) {
  const Agent player = sim.players.agent(sim.arena, player_row_of(sim, command.entity));
  act(player, command);
  if (!std::is_same_v<PlayerCommand, Input> && !std::is_same_v<PlayerCommand, Move>) player.note_inventory();
}

}  // namespace

Place place_of(const SimState& sim, Handle handle) {
  const std::optional<Place> place = sim.entities.find(handle);
  if (!place && sim.realm.space_of(handle) != nullptr)
    fail("the entity is on another level, or far away on this one");
  if (!place) fail("the entity no longer exists");
  return *place;
}

Creature creature_of(SimState& sim, Handle handle) {
  const Place place = place_of(sim, handle);
  if (!place.is_living()) fail("this is only for a mob or player, not {}", name_of(sim.view(place).type()));
  return sim.entities.creature(place);
}

Row player_row_of(const SimState& sim, Handle handle) {
  const Place place = place_of(sim, handle);
  if (place.kind != Kind::Player) fail("this is only for a player, not {}", name_of(sim.view(place).type()));
  return place.row;
}

void teleport(SimState& sim, Place place, const Vec3& pos) {
  if (place.is_living() && !sim.stage.teleport_hook(sim.entities.creature(place), pos)) return;
  if (place.kind == Kind::Player) get_up(sim.players.agent(sim.arena, place.row));
  sim.arena.teleport(place, pos);
}

void run_command(SimState& sim, const Command& command) {
  validate(command);
  if (is_journey(sim, command)) {
    sim.realm.journeys.push_back(command);
    return;
  }
  std::visit(
      [&]<class Which>(const Which& which) {
        if constexpr (!kIsAlwaysJourney<Which>) run(sim, which);
      },
      command);
}

}  // namespace mobtick
