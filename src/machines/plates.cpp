#include "machines/plates.h"

#include <utility>

#include "arena/blocks.h"
#include "data/blocks.h"
#include "machines/machine_kind.h"
#include "world/summary.h"

namespace mobtick {
namespace {

bool is_plate(BlockState state) { return machine_of(state) == Machine::Plate; }

int count_on(Arena& arena, const BlockPos& plate, bool only_living) {
  const Box touch{plate.corner() + Vec3{1.0 / 16, 0, 1.0 / 16},
                  plate.corner() + Vec3{15.0 / 16, 0.25, 15.0 / 16}};
  int count = 0;
  for (const Table* table : arena.entities.tables()) {
    const bool living = is_one_of(table->kind(), Kind::Mob, Kind::Player);
    if (table->kind() == Kind::Inert || (only_living && !living)) continue;
    table->for_each_overlapping(touch, [&](Row row) {
      const bool spectator = living && arena.entities.creature({row, table->kind()}).properties().game_mode ==
                                           GameMode::Spectator;
      if (!spectator && table->identities[row].type != "bat"_entity) ++count;
    });
  }
  return count;
}

}  // namespace

void Plates::find_all(const World& world) {
  // One that starts down has no look scheduled, so it is weighed as if it were up.
  for (const BlockPos& pos : find_blocks(world, is_plate)) pressed_to_.try_emplace(pos);
}

void Plates::note_change(Arena& arena, Wiring& wiring, const BlockChange& change, std::int64_t tick) {
  const auto old = pressed_to_.find(change.pos);
  if (old == pressed_to_.end()) {
    if (is_plate(change.block)) pressed_to_.try_emplace(change.pos);
    return;
  }
  const BlockState block = arena.world.block(change.pos);
  if (old->second == block) return;
  // Another plate in its place starts afresh, as the look that is scheduled may not be for its type.
  const bool was_down = std::exchange(old->second, std::nullopt).has_value();
  if (!is_plate(change.block)) pressed_to_.erase(old);
  if (was_down) wiring.update_around_plate(arena, change.pos, tick);
}

void Plates::run(Arena& arena, Wiring& wiring, std::int64_t tick) {
  for (const auto& [pos, down] : pressed_to_) {
    if (!down && arena.is_loaded(pos) && is_plate(arena.world.block(pos))) weigh(arena, wiring, pos, tick);
  }
}

void Plates::weigh(Arena& arena, Wiring& wiring, const BlockPos& pos, std::int64_t tick) {
  const BlockState block = arena.world.block(pos);
  const BlockType type = type_of(block);
  const int per_step = type == "heavy_weighted_pressure_plate"_block   ? 10
                       : type == "light_weighted_pressure_plate"_block ? 1
                                                                       : 0;
  const int count = count_on(
      arena, pos, is_one_of(type, "stone_pressure_plate"_block, "polished_blackstone_pressure_plate"_block));
  const int signal = per_step > 0 ? std::min(15, (count + per_step - 1) / per_step) : count > 0 ? 15 : 0;
  const BlockState weighed = (per_step > 0 ? with_property(block, "power", std::to_string(signal))
                                           : with_property(block, "powered", signal > 0 ? "true" : "false"))
                                 .value();
  pressed_to_[pos] = signal > 0 ? std::optional(weighed) : std::nullopt;
  if (signal > 0) arena.director.schedule(pos, tick + (per_step > 0 ? 10 : 20));
  if (weighed == block) return;
  set_block(arena, pos, weighed);
  wiring.update_around_plate(arena, pos, tick);
  arena.director.settle();
}

void Plates::list(std::vector<MachineNote>& notes) const {
  for (const auto& [pos, down] : pressed_to_)
    notes.push_back({MachineNote::Kind::Plate, pos, down.value_or(kAir)});
}

void Plates::restore(const MachineNote& note) {
  pressed_to_[note.pos] = note.block != kAir ? std::optional(note.block) : std::nullopt;
}

}  // namespace mobtick
