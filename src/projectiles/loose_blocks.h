#pragma once

#include <functional>

#include "arena/arena.h"
#include "entity/turn_order.h"
#include "physics/move.h"

namespace mobtick {

struct LooseBlockState {
  Handle source;
  std::int32_t fuse = 0;
  std::int32_t ticks_falling = 0;
  BlockState block = kAir;
  bool tnt = false;
};

/// Ticks lit TNT and falling blocks. Each changes the blocks or the speed of those that come after it, so
/// they take their turns one at a time, in tick order, as in the game.
class LooseBlocks {
 public:
  explicit LooseBlocks(Entities& entities);

  /// Completes a row that was just added.
  void set_up(Row row, const Spawn& spawn);

  /// Calls before_turn(order) before the turn of each.
  void tick(Arena& arena, Environment env, std::int64_t tick,
            const std::function<void(std::uint64_t)>& before_turn);

  const LooseBlockState& state(Row row) const { return states_[row]; }
  void add_to(Hasher& hasher, Row row) const;
  /// Reading completes a row that was just added.
  void transfer(Archive& archive, Row row);
  Handle& source(Row row) { return states_[row].source; }

 private:
  void take_turn(Arena& arena, Environment& env, Row row, std::int64_t tick);
  void burn_fuse(Arena& arena, const Environment& env, Row row);
  void fall(Arena& arena, Row row, const Stride& stride);

  Entities& entities_;
  Table& table_;
  Column<LooseBlockState>& states_;
  TurnOrder in_order_;
};

/// Whether the block at `pos` is one that falls, and has nothing under it.
bool is_unsupported(BlockCursor& blocks, const BlockPos& pos);

/// Turns such a block into an entity.
void start_falling(Arena& arena, const BlockPos& pos);

}  // namespace mobtick
