#include "sim/block_updates.h"

#include <utility>

#include <tsl/robin_set.h>

#include "arena/blocks.h"
#include "data/block_toughness.h"
#include "data/blocks.h"
#include "machines/dispensing.h"
#include "machines/machine_kind.h"
#include "projectiles/loose_blocks.h"

namespace mobtick {
namespace {

void wake_near(Arena& arena, const CellRange& changed) {
  const Box affected = changed.grown({Nearby::kReach, Nearby::kReach, Nearby::kReach}).box();
  for (const Kind kind : {Kind::Item, Kind::Mob, Kind::Player, Kind::Orb}) {
    arena.entities.table(kind).for_each_overlapping(affected, [&](Row row) { arena.wake({row, kind}); });
  }
}

bool may_hold_falling_blocks(const World& world, const CellRange& range) {
  const auto falls = [](BlockState state) { return toughness_of(type_of(state)).falls; };
  bool found = false;
  range.coarser(4).for_each([&](const BlockPos& at) {
    found = found || std::ranges::any_of(world.chunk({at.x, at.z}).section(at.y).palette(), falls);
  });
  return found;
}

}  // namespace

std::map<BlockPos, CellRange> by_section(std::span<const BlockChange> changes) {
  std::map<BlockPos, CellRange> sections;
  auto last = sections.end();
  for (const BlockChange& change : changes) {
    const CellRange cell{change.pos, change.pos};
    const BlockPos section = coarser(change.pos, 4);
    if (last == sections.end() || last->first != section) last = sections.try_emplace(section, cell).first;
    last->second = last->second.joined(cell);
  }
  return sections;
}

BlockUpdates::BlockUpdates(const World& world, Router& router) : router_(router) {
  hoppers_.find_all(world);
  plates_.find_all(world);
}

void BlockUpdates::schedule(const World& world, const BlockPos& pos, std::int64_t tick) {
  agenda_.add({pos, default_state(type_of(world.block(pos)))}, tick);
}

void BlockUpdates::begin_tick(Arena& arena) {
  arena.events.blocks.insert(arena.events.blocks.begin(), restored_.begin(), restored_.end());
  restored_ = {};
  flow_.react(arena, arena.now - 1);  // In the game, commands come before its clock moves on.
  react(arena, arena.now);
  agenda_.run_due(arena, [&](const Agenda::Entry& entry) {
    if (type_of(arena.world.block(entry.pos)) == type_of(entry.tag)) run_block(arena, entry.pos);
  });
  flow_.react(arena, arena.now);
  flow_.run_due(arena);
  react(arena, arena.now);
}

void BlockUpdates::run_block(Arena& arena, const BlockPos& pos) {
  BlockCursor blocks(arena.world, pos);
  const Machine machine = machine_of(blocks.block(pos));
  if (is_one_of(machine, Machine::Dropper, Machine::Dispenser)) {
    dispense(arena, hoppers_, pos);
  } else if (machine == Machine::Plate) {
    plates_.weigh(arena, wiring_, pos, arena.now);
  } else if (type_of(blocks.block(pos)) == "fire"_block) {
    set_block(arena, pos, kAir);
  } else if (is_unsupported(blocks, pos)) {
    start_falling(arena, pos);
  }
  arena.director.settle();
}

void BlockUpdates::end_tick(Arena& arena, std::int64_t tick) {
  react(arena, tick);
  plates_.run(arena, wiring_, tick);
  react(arena, tick);
  hoppers_.run(arena, tick);
}

void BlockUpdates::tell_machines(Arena& arena, BlockChange change, std::int64_t tick) {
  // Its chunk may have been dropped since.
  const Machine machine = machine_of(change.block);
  if (machine != Machine::None && machine != machine_of(arena.world.block(change.pos))) change.block = kAir;
  hoppers_.note_change(change);
  wiring_.note_change(change);
  plates_.note_change(arena, wiring_, change, tick);
}

/// To the changes in the arena's events that it has not yet seen, and to those that follow from them.
void BlockUpdates::react(Arena& arena, std::int64_t tick) {
  const std::vector<BlockChange>& changes = arena.events.blocks;
  const std::size_t first = seen_;
  while (seen_ < changes.size()) {
    tell_machines(arena, changes[seen_++], tick);
    if (seen_ == changes.size()) flow_.react(arena, tick);
  }
  if (seen_ > first) wake_and_loosen(arena, std::span(changes).subspan(first), tick);
}

void BlockUpdates::wake_and_loosen(Arena& arena, std::span<const BlockChange> changes, std::int64_t tick) {
  constexpr int kTicksBeforeFalling = 2;
  tsl::robin_set<BlockPos, BlockPosHash> sandy;
  // So that no entity is visited more than a few times, however many blocks changed.
  for (const auto& [section, changed] : by_section(changes)) {
    wake_near(arena, changed);
    router_.note_change(changed, arena.now);
    if (may_hold_falling_blocks(arena.world, changed.grown({1, 1, 1}))) sandy.insert(section);
  }
  BlockCursor blocks(arena.world, changes.front().pos);
  const auto loosen = [&](const BlockPos& pos) {
    if (is_unsupported(blocks, pos)) schedule(arena.world, pos, tick + kTicksBeforeFalling);
  };
  for (const BlockChange& change : changes) {
    if (!sandy.contains(coarser(change.pos, 4))) continue;
    loosen(change.pos);
    for (const BlockPos& step : kNeighbours) loosen(change.pos + step);
  }
}

void BlockUpdates::forget_events() {
  seen_ = 0;
  flow_.forget_events();
}

void BlockUpdates::note_outside_change(Arena& arena, const CellRange& cells) {
  arena.world.forget(cells);
  wake_near(arena, cells);
  router_.note_change(cells, arena.now);
}

std::vector<MachineNote> BlockUpdates::notes(const Arena& arena) const {
  std::vector<MachineNote> all;
  agenda_.list(MachineNote::Kind::BlockTick, arena.now, all);
  flow_.agenda().list(MachineNote::Kind::FluidTick, arena.now, all);
  wiring_.list(all);
  hoppers_.list(all);
  plates_.list(all);
  for (const auto changes :
       {std::span(restored_), std::span<const BlockChange>(arena.events.blocks).subspan(seen_)}) {
    for (const BlockChange& change : changes)
      all.push_back({MachineNote::Kind::Changed, change.pos, change.block});
  }
  for (std::size_t turn = 0; turn < all.size(); ++turn) all[turn].turn = static_cast<std::int64_t>(turn);
  return all;
}

std::vector<MachineNote> BlockUpdates::take_notes(const Arena& arena) {
  std::vector<MachineNote> all = notes(arena);
  agenda_ = {};
  flow_.agenda() = {};
  wiring_ = {};
  hoppers_ = {};
  plates_ = {};
  restored_ = {};
  return all;
}

void BlockUpdates::restore(const Arena& arena, std::span<const MachineNote> notes) {
  for (const MachineNote& note : notes) {
    switch (note.kind) {
      case MachineNote::Kind::BlockTick:
        agenda_.restore(note, arena.now);
        break;
      case MachineNote::Kind::FluidTick:
        flow_.agenda().restore(note, arena.now);
        break;
      case MachineNote::Kind::Powered:
        wiring_.restore(note);
        break;
      case MachineNote::Kind::Hopper:
        hoppers_.restore(note);
        break;
      case MachineNote::Kind::Plate:
        plates_.restore(note);
        break;
      case MachineNote::Kind::Changed:
        restored_.push_back({note.pos, note.block});
        break;
    }
  }
}

void BlockUpdates::add_to(Hasher& hasher, const Arena& arena) const {
  for (const MachineNote& note : notes(arena))
    hasher.add(note.kind, note.pos, note.block, note.ticks, note.overdue);
}

}  // namespace mobtick
