// One tick, as a list of passes. Within a parallel pass, an entity reads only what that pass does not change
// and writes only its own row, so neither threads nor the order of rows can affect the result. Whatever joins
// entities runs in tick order, on one thread for all that could affect each other.
#include <utility>

#include "sim/dispatch.h"
#include "sim/frames.h"
#include "sim/frozen.h"
#include "sim/mob_commands.h"
#include "sim/realm.h"
#include "sim/regroup.h"
#include "sim/spread.h"

namespace mobtick {
namespace {

void arrange_rows(SimState& sim) {
  Random random(sim.def.seed, sim.ticks);
  for (Table* table : sim.entities.tables())
    sim.def.checks.shuffle_rows ? table->shuffle(random) : table->tidy();
}

/// These hit and push each other, so they keep the game's order between them.
void move_missiles(SimState& sim, const Environment& env, std::int64_t tick) {
  sim.loose_blocks.tick(sim.arena, env, tick, [&](std::uint64_t order) {
    sim.projectiles.fly_before(sim.arena, env, tick, order);
  });
  sim.projectiles.fly_rest(sim.arena, env, tick);
}

void hand_on_events(SimState& sim) {
  sim.finished = std::exchange(sim.gathering, {});
  sim.changes_spread = 0;
  sim.resumed_with_news = false;
  sim.stage.pass_over_events();
  sim.block_updates.forget_events();
}

/// Never the first tick, so that every pass is timed at least once without its rows.
bool is_sampled(const SimState& sim, std::int64_t tick) {
  return sim.profiler.enabled() && tick % Costs::kTicksBetweenSamples == 1;
}

void think_and_move_mobs(SimState& sim, const Environment& env, std::int64_t tick) {
  Profiler& profiler = sim.profiler;
  profiler.time_pass("crowd", [&] { sim.crowd.build(sim.workers); });
  if (is_sampled(sim, tick)) profiler.start_rows(sim.entities.mobs.size());
  profiler.time_pass("think", [&] { sim.minds.think(sim.scene(), profiler); });
  profiler.time_pass("search", [&] { sim.minds.router().serve(tick); });
  profiler.time_pass("move mobs", [&] {
    sim.def.push == CrowdPush::Cells ? sim.mob_motion.move(env, tick)
                                     : sim.mob_motion.move_in_turn(env, tick);
  });
  if (is_sampled(sim, tick)) sim.realm.costs.add_mobs(sim.entities.mobs, sim.minds, profiler.take_rows());
}

void tick_space(SimState& sim) {
  const Environment env = sim.environment();
  const std::int64_t tick = sim.ticks;
  const auto pass = [&](std::string_view name, auto work) { return sim.profiler.time_pass(name, work); };
  const auto pass_over = [&](std::initializer_list<const Table*> tables, std::string_view name, auto work) {
    const Profiler::Time taken = pass(name, work);
    if (is_sampled(sim, tick)) sim.realm.costs.add_evenly(tables, taken);
  };
  Entities& entities = sim.entities;
  const bool at_home = &sim == &sim.realm.home();
  if (is_sampled(sim, tick)) sim.realm.costs.begin_space(at_home);

  pass("commands", [&] {
    sim.families.run_due();
    if (sim.def.game_rules.spawn_mobs) sim.wildlife.tick();
  });
  pass("blocks and fluids", [&] {
    sim.changes_spread += sim.block_updates.restored_changes();  // Other spaces knew of these at the time.
    sim.block_updates.begin_tick(sim.arena);
  });
  pass("arrange", [&] { arrange_rows(sim); });

  sim.players.note_pushes();
  think_and_move_mobs(sim, env, tick);
  pass_over({&entities.players}, "move players", [&] {
    sim.players.move(env, sim.hazards, tick);
    if (sim.def.push == CrowdPush::Pairs) sim.mob_motion.push_from_players(*sim.world);
    sim.players.undo_jostling();
  });
  pass_over({&entities.items}, "items", [&] { sim.items.tick(env, tick); });
  pass_over({&entities.orbs}, "orbs", [&] { sim.orbs.tick(env, tick); });
  pass("remove", [&] { entities.remove_doomed(sim.gathering.removals); });

  ++sim.ticks;  // See Arena::now.
  pass("harm", [&] { sim.hazards.resolve(sim.arena); });
  pass("deeds", [&] { carry_out_intents(sim); });
  pass("hooks", [&] { sim.stage.run_tick_hooks(tick); });
  pass_over({&entities.projectiles, &entities.loose_blocks}, "missiles",
            [&] { move_missiles(sim, env, tick); });
  pass("players", [&] { sim.players.live(sim.arena, sim.projectiles, sim.orbs, at_home); });
  pass("plates and hoppers", [&] { sim.block_updates.end_tick(sim.arena, tick); });
  if (!sim.arena.unloaded.empty()) pass("unload", [&] { sim.unloading.put_away_strays(); });
  pass("tree", [&] { spread_changes(sim); });
}

/// Opens and releases chunks, with all that is in them.
void tend_tree(Realm& realm) {
  constexpr int kTicksBetweenSweeps = 4;  // Each looks at every entity of a window.
  make_waiting_journeys(realm);
  for (const auto& space : realm.spaces) {
    space->block_updates.catch_up(space->arena);
    spread_changes(*space);
  }
  realm.tree.let_faded_go();
  realm.explorers.explore();
  if (realm.home().ticks % kTicksBetweenSweeps == 0) {
    regroup(realm);
    for (const auto& space : realm.spaces) {
      if (!space->is_ordinary()) space->keeper.renew_holds();
    }
    for (const auto& space : realm.spaces) {
      if (!space->is_ordinary()) space->keeper.put_away_closed();
    }
  }
  wake_open_chunks(realm);
  for (const auto& space : realm.spaces) {
    if (space->world->is_cluttered()) space->world->keep_only(occupied_chunks(*space));
  }
}

void publish(Realm& realm) {
  for (const auto& space : realm.spaces) space->players.end_tick();
  realm.gather_events();
  for (const auto& space : realm.spaces) hand_on_events(*space);
  publish_frame(realm);
  for (const auto& space : realm.spaces) space->players.update_clients(space->arena);
}

}  // namespace

void Simulation::step() {
  Realm& realm = *realm_;
  Profiler& profiler = realm.profiler;
  profiler.begin_tick(ticks());
  profiler.time_pass("commands", [&] {
    run_queued_commands(realm);
    realm.drop_empty_spaces();
  });
  for (const auto& space : realm.spaces) tick_space(*space);
  profiler.time_pass("tree", [&] { tend_tree(realm); });

  profiler.time_pass("publish", [&] {
    publish(realm);
    if (realm.journal) realm.journal->recording.ticks.push_back({realm.journal->commands.take(), hash()});
  });
}

void pass_clients_tick(Simulation& simulation) {
  for (const auto& space : Realm::of(simulation).spaces) space->players.pass_clients_tick();
}

void end_frozen_tick(Simulation& simulation) {
  Realm& realm = Realm::of(simulation);
  realm.drop_empty_spaces();
  for (const auto& space : realm.spaces) space->players.finish_digs(space->arena);
  tend_tree(realm);
  publish(realm);
}

}  // namespace mobtick
