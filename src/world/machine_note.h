#pragma once

#include "codec/archive.h"

namespace mobtick {

/// Something that a block has to do or remember, beyond its state. Those of one kind act in the order of
/// their turns.
struct MachineNote {
  enum class Kind : std::uint8_t {
    BlockTick,  ///< In `ticks`, if a block of the type of `block` is still there.
    FluidTick,  ///< The same, for the fluid in `block`.
    Powered,
    Hopper,   ///< With its cooldown in `ticks`.
    Plate,    ///< `block` is its state while it is down, and otherwise air.
    Changed,  ///< To `block`, and nothing has reacted yet.
  };

  Kind kind{};
  BlockPos pos;
  BlockState block = kAir;
  int ticks = 0;
  bool overdue = false;  ///< A tick that waits for its chunk to be loaded.
  std::int64_t turn = 0;

  void transfer(Archive& archive) {
    archive.choice(kind, Kind::Changed);
    archive(pos, block, ticks, overdue, turn);
  }
};

}  // namespace mobtick
