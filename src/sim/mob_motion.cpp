#include "sim/mob_motion.h"

#include <limits>

#include "crowd/jostling.h"
#include "crowd/pairs.h"
#include "physics/fluids.h"

namespace mobtick {

MobMotion::MobMotion(Entities& entities, Workers& workers, Hazards& hazards, const Minds& minds,
                     const Crowd& crowd, Profiler& profiler, int most_in_cell)
    : entities_(entities),
      workers_(workers),
      hazards_(hazards),
      minds_(minds),
      crowd_(crowd),
      profiler_(profiler) {
  set_most_in_cell(most_in_cell);
}

void MobMotion::set_most_in_cell(int most) {
  most_in_cell_ = most > 0 ? most : std::numeric_limits<int>::max();
}

void MobMotion::move(const Environment& shared, std::int64_t tick) {
  constexpr std::size_t kRowsPerTask = 1024;
  constexpr std::size_t kRowsPerBatch = 256;
  LivingTable& mobs = entities_.mobs;
  workers_.for_ranges(mobs.size(), kRowsPerTask, [&](std::size_t begin, std::size_t end, int worker) {
    Environment env = shared;
    std::array<Row, kRowsPerBatch> rows{};
    std::vector<BlockPos> cells;
    // In batches, so that each mover and the blocks around it have reached the cache by the time it moves.
    for_batches(begin, end, kRowsPerBatch, [&](Row first, Row last) {
      std::size_t count = 0;
      for (Row row = first; row < last; ++row) {
        rows[count] = row;
        const bool asked = !minds_.controls(row).asks_nothing() || crowd_.push(row) != Push{};
        count += mobs.alertness[row] != Alertness::Settled || asked ? 1 : 0;
        if (const int surplus = crowd_.walkers_at(row) - most_in_cell_; surplus > 0) {
          hazards_.cram({mobs, row}, crowd_.cell_key(row), surplus, worker);
        }
      }
      const std::span<const Row> movers = std::span(rows).first(count);
      for (const Row row : movers) {
        mobs.bodies.prefetch(row);
        mobs.gaits.prefetch(row);
      }
      cells.clear();
      for (const Row row : movers) cells.push_back(cell_of(mobs.bodies[row].pos));
      env.world.prefetch_traits_around(cells);
      for (const Row row : movers) {
        const Controls controls = jostled(minds_.controls(row), env.world, crowd_, {mobs, row});
        profiler_.time_row(row, [&] { move_one(env, row, controls, tick, worker); });
      }
    });
  });
  mobs.refile_moved();
}

void MobMotion::move_in_turn(const Environment& shared, std::int64_t tick) {
  Environment env = shared;
  LivingTable& mobs = entities_.mobs;
  for (const Row row : mobs.rows_in_tick_order()) {
    profiler_.time_row(row, [&] {
      const Controls& controls = minds_.controls(row);
      if (mobs.alertness[row] != Alertness::Settled || !controls.asks_nothing())
        move_one(env, row, controls, tick, 0);
      mobs.refile_moved();
      push_others(env.world, {mobs, row});
    });
  }
}

void MobMotion::push_from_players(const World& world) {
  for (const Row row : entities_.players.rows_in_tick_order()) push_others(world, {entities_.players, row});
}

void MobMotion::push_others(const World& world, Creature self) {
  if (push_pairs(entities_, world, crowd_, self) >= most_in_cell_) hazards_.cram(self, kNoRow, 0, 0);
}

void MobMotion::move_one(Environment& env, Row row, const Controls& controls, std::int64_t tick, int worker) {
  LivingTable& mobs = entities_.mobs;
  Body& body = mobs.bodies[row];
  if (body.pos.y < void_level(env.world)) {
    entities_.doom(mobs.identities[row], RemovalCause::Void, worker);
    return;
  }
  const Creature mob(mobs, row);
  const Body before = body;
  const bool was_watched = mob.alertness() == Alertness::Watched;
  hazards_.begin_turn(mob, tick, worker);
  begin_living_tick(env, body, mob.gait());
  hazards_.end_turn(env, mob, finish_living_tick(env, body, mob.gait(), controls), tick, worker);
  mobs.note_move(row, before.pos, tick, worker);
  if (mob.alertness() == Alertness::Watched) return;
  // While it was watched, the cold may have changed its gait after this move.
  const bool settles =
      env.shortcuts && !was_watched && controls.asks_nothing() && body.state() == before.state();
  mob.alertness() = settles ? Alertness::Settled : Alertness::Moving;
}

}  // namespace mobtick
