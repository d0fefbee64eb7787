#pragma once

#include <memory>
#include <vector>

#include "codec/archive.h"
#include "core/hash.h"
#include "data/block_physics.h"
#include "mobtick/world.h"

namespace mobtick {

/// The blocks that a host has defined in one world.
class HostBlocks {
 public:
  BlockState define(const BlockDef& def);
  /// Throws InputError for a host's state that is not one of these.
  void require_known(BlockState state) const;

  /// Of any state, the game's too.
  const BlockPhysics& physics(BlockState state) const {
    if (!is_hosts(state)) [[likely]]
      return physics_of(state);
    return knows(state) ? entries_[HostState::of(state).number].physics : outline_of(state);
  }

  void add_to(Hasher& hasher) const;
  void transfer(Archive& archive);

 private:
  struct Entry {
    BlockState state{};
    BlockPhysics physics;
    std::shared_ptr<const BlockDef> def;  // Shared between copies, as `physics` points into it.
  };

  bool knows(BlockState state) const {
    const std::size_t number = HostState::of(state).number;
    return number < entries_.size() && entries_[number].state == state;
  }

  std::vector<Entry> entries_;
};

}  // namespace mobtick
