#include "machines/hoppers.h"

#include "data/blocks.h"
#include "machines/machine_kind.h"
#include "world/summary.h"

namespace mobtick {
namespace {

constexpr int kHopperCooldown = 8;

bool is_hopper(BlockState state) { return machine_of(state) == Machine::Hopper; }

/// From the floor of the bowl to the top of the block above.
Box mouth_of(const BlockPos& hopper) {
  return {hopper.corner() + Vec3{0, 11.0 / 16, 0}, hopper.corner() + Vec3{1, 2, 1}};
}

/// Takes from the items in `region`, in the game's order, until it has taken all of one. Returns whether it
/// has.
bool swallow(Arena& arena, Container& hopper, const Box& region) {
  const Table& items = arena.entities.items;
  std::vector<std::pair<QueryRank, Row>> found;
  items.for_each_overlapping(region, [&](Row row) { found.emplace_back(items.query_rank(row), row); });
  std::ranges::sort(found);
  for (const auto& [rank, row] : found) {
    ItemStack stack = arena.items.stack(row);
    if (!hopper.has_room_for(stack)) continue;
    hopper.add(stack);
    if (stack.empty()) {
      arena.remove({row, Kind::Item}, RemovalCause::PickedUp);
      return true;
    }
    arena.items.set_count(row, stack.count, arena.now);
  }
  return false;
}

bool pull(Arena& arena, const BlockPos& pos, Container& hopper) {
  if (std::optional<Container> above = Container::at(arena, pos.above())) return above->pass_one_to(hopper);
  const BlockState lid = arena.world.block(pos.above());
  const bool covered =
      (physics_of(lid).traits & kCube) != 0 && !is_one_of(type_of(lid), "beehive"_block, "bee_nest"_block);
  return !covered && swallow(arena, hopper, mouth_of(pos));
}

/// The part of the mouth that is inside the hopper's own cell.
Box bowl_of(const BlockPos& hopper) {
  constexpr double kSlack = 1e-5;
  return {hopper.corner() + Vec3{kSlack, 11.0 / 16, kSlack},
          hopper.corner() + Vec3{1 - kSlack, 1 - kSlack, 1 - kSlack}};
}

bool has_item_in(const Arena& arena, const Box& region) {
  bool found = false;
  arena.entities.items.for_each_overlapping(region, [&](Row) { found = true; });
  return found;
}

}  // namespace

void Hoppers::find_all(const World& world) {
  for (const BlockPos& pos : find_blocks(world, is_hopper)) note_change({pos, world.block(pos)});
}

void Hoppers::note_change(const BlockChange& change) {
  if (!is_hopper(change.block)) {
    if (const auto old = index_at_.extract(change.pos)) in_order_[old.mapped()].block = kAir;
    return;
  }
  const auto [entry, added] = index_at_.try_emplace(change.pos, in_order_.size());
  if (added) in_order_.push_back({change.pos});
  Hopper& hopper = in_order_[entry->second];
  hopper.block = change.block;
  hopper.front = change.pos + front_of(change.block);
  hopper.enabled = property_value(change.block, "enabled") == "true";
}

void Hoppers::run(Arena& arena, std::int64_t tick) {
  if (in_order_.size() != index_at_.size()) {
    std::erase_if(in_order_, [](const Hopper& hopper) { return hopper.block == kAir; });
    for (std::size_t index = 0; index < in_order_.size(); ++index) index_at_[in_order_[index].pos] = index;
  }
  for (Hopper& hopper : in_order_) {
    if (arena.is_loaded(hopper.pos)) take_turn(arena, hopper, tick);
  }
}

void Hoppers::take_turn(Arena& arena, Hopper& hopper, std::int64_t tick) {
  const bool was_ready = hopper.cooldown == 0;
  hopper.last_turn = tick;
  hopper.cooldown = std::max(hopper.cooldown - 1, 0);
  if (hopper.cooldown > 0 || !hopper.enabled) return;

  if (const BlockState block = arena.world.block(hopper.pos); !is_hopper(block)) {
    note_change({hopper.pos, block});  // It went while another space had its chunk, or none did.
    return;
  }
  Container own = Container::at(arena, hopper.pos).value();
  // An item in the bowl sets the hopper off in its own turn, before this tick's count down.
  const bool set_off = was_ready && has_item_in(arena, bowl_of(hopper.pos));
  const bool pushed = !own.empty() && push(arena, hopper, own, tick);
  const bool swallowed = set_off && swallow(arena, own, bowl_of(hopper.pos));
  if (swallowed || (set_off && pushed)) {
    hopper.cooldown = kHopperCooldown - 1;
  } else if ((!own.full() && pull(arena, hopper.pos, own)) || pushed) {
    hopper.cooldown = kHopperCooldown;
  }
  if (!arena.leaving.empty()) arena.director.settle();
}

bool Hoppers::push(Arena& arena, const Hopper& hopper, Container& own, std::int64_t tick) {
  std::optional<Container> target = Container::at(arena, hopper.front);
  if (!target) return false;
  const bool was_empty = target->empty();
  if (!own.pass_one_to(*target)) return false;
  if (was_empty) note_filled(hopper.front, tick, true);
  return true;
}

void Hoppers::note_filled(const BlockPos& pos, std::int64_t tick, bool by_hopper) {
  const auto found = index_at_.find(pos);
  if (found == index_at_.end()) return;
  Hopper& hopper = in_order_[found->second];
  // So that a chain is as fast whichever way its turns go.
  hopper.cooldown = by_hopper && hopper.last_turn == tick ? kHopperCooldown - 1 : kHopperCooldown;
}

void Hoppers::list(std::vector<MachineNote>& notes) const {
  for (const Hopper& hopper : in_order_) {
    if (hopper.block != kAir)
      notes.push_back({MachineNote::Kind::Hopper, hopper.pos, hopper.block, hopper.cooldown});
  }
}

void Hoppers::restore(const MachineNote& note) {
  note_change({note.pos, kAir});
  note_change({note.pos, note.block});
  if (is_hopper(note.block)) in_order_.back().cooldown = std::clamp(note.ticks, 0, kHopperCooldown);
}

}  // namespace mobtick
