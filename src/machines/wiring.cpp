#include "machines/wiring.h"

#include "arena/blocks.h"
#include "data/blocks.h"
#include "machines/machine_kind.h"

namespace mobtick {
namespace {

bool can_be_worked(Arena& arena, const BlockPos& pos, bool even_unloaded = false) {
  const BlockState block = arena.world.block(pos);
  if (takes_power(block) && (even_unloaded || arena.is_loaded(pos))) return true;
  arena.refuse("the {} at [{}, {}, {}] {}", name_of(block), pos.x, pos.y, pos.z,
               takes_power(block) ? "is not loaded" : "takes no power");
  return false;
}

/// Whether its state says that it has power.
bool shows_power(BlockState state) {
  return property_value(state, "triggered") == "true" || property_value(state, "powered") == "true" ||
         property_value(state, "enabled") == "false";
}

bool is_whole(const World& world, const BlockPos& pos) { return (world.physics(pos).traits & kCube) != 0; }

}  // namespace

int plate_signal(BlockState state) {
  if (machine_of(state) != Machine::Plate) return 0;
  const std::string_view powered = property_value(state, "powered");
  // The signal is a weighted plate's only property.
  return powered.empty() ? static_cast<int>(rank_in_type(state)) : powered == "true" ? 15 : 0;
}

void Wiring::hold(Arena& arena, const BlockPos& pos, bool on, std::int64_t tick) {
  // A pulse must end even in an unloaded chunk, or the next one would be lost.
  if (!can_be_worked(arena, pos, !on)) return;
  if (on) {
    held_.insert(pos);
  } else {
    held_.erase(pos);
  }
  update(arena, pos, tick);
}

void Wiring::toggle(Arena& arena, const BlockPos& pos, std::int64_t tick) {
  const BlockState block = arena.world.block(pos);
  if (machine_of(block) != Machine::Hinged) {
    hold(arena, pos, !shows_power(block), tick);
  } else if (can_be_worked(arena, pos)) {
    set_flags(arena, pos, {"open"}, property_value(block, "open") == "false");
  }
}

void Wiring::update_around_plate(Arena& arena, const BlockPos& plate, std::int64_t tick) {
  for (const BlockPos& step : kNeighbours) update(arena, plate + step, tick);
  if (!is_whole(arena.world, plate.below())) return;
  for (const BlockPos& step : kNeighbours) update(arena, plate.below() + step, tick);
}

void Wiring::note_change(const BlockChange& change) {
  if (!held_.empty() && !takes_power(change.block)) held_.erase(change.pos);
}

bool Wiring::is_powered(const World& world, const BlockPos& pos) const {
  return held_.contains(pos) || std::ranges::any_of(kNeighbours, [&](const BlockPos& step) {
           const BlockPos beside = pos + step;
           return plate_signal(world.block(is_whole(world, beside) ? beside.above() : beside)) > 0;
         });
}

void Wiring::update(Arena& arena, const BlockPos& pos, std::int64_t tick) const {
  const World& world = arena.world;
  const BlockState block = world.block(pos);
  if (!takes_power(block)) return;
  const std::optional<BlockPos> half = find_other_half(world, pos, block);
  const bool powered = is_powered(world, pos) || (half && is_powered(world, *half));
  if (powered == shows_power(block)) return;
  switch (machine_of(block)) {
    case Machine::Hopper:
      set_flags(arena, pos, {"enabled"}, !powered);
      break;
    case Machine::Hinged:
      set_flags(arena, pos, {"open", "powered"}, powered);
      break;
    case Machine::Tnt:
      light_tnt(arena, pos, {});
      set_block(arena, pos, kAir);
      break;
    default:
      set_flags(arena, pos, {"triggered"}, powered);
      if (powered) arena.director.schedule(pos, tick + kTicksToFire);
  }
}

void Wiring::list(std::vector<MachineNote>& notes) const {
  for (const BlockPos& pos : held_) notes.push_back({MachineNote::Kind::Powered, pos});
}

}  // namespace mobtick
