// The states of blocks that a host has defined lie above the game's. Their traits are part of their numbers,
// so that a section can be packed without knowing its world.
#pragma once

#include <cstddef>

#include "mobtick/game.h"

namespace mobtick {

enum class Solidity : std::uint8_t { None, Cube, Shaped };

struct HostState {
  std::size_t number = 0;  ///< Its place in its world's table.
  Solidity solidity{};
  bool special = false;

  static constexpr HostState of(BlockState state) {
    const auto bits = static_cast<unsigned>(state);
    return {bits & 0xfff, static_cast<Solidity>(bits >> 12 & 3), (bits >> 14 & 1) != 0};
  }
  constexpr BlockState state() const {
    return static_cast<BlockState>(0x8000 | unsigned{special} << 14 | static_cast<unsigned>(solidity) << 12 |
                                   number);
  }
};

constexpr bool is_hosts(BlockState state) { return state >= HostState().state(); }

/// Bedrock, or air if it has no shape.
BlockState stand_in_for(BlockState host_block);
inline BlockState in_games_terms(BlockState state) { return is_hosts(state) ? stand_in_for(state) : state; }

}  // namespace mobtick
