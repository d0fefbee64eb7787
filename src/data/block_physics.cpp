#include "data/block_physics.h"

#include <array>

namespace mobtick {
namespace {

#include "data/generated/block_physics.inc"

constexpr BlockPhysics outline(Solidity solidity, bool special) {
  BlockPhysics block{.friction = kOrdinaryFriction, .speed_factor = 1, .jump_factor = 1};
  block.traits = special ? kSpecial : 0;
  if (solidity == Solidity::None) return block;
  static_assert(kBoxes[0] == Box{{0, 0, 0}, {1, 1, 1}});
  block.boxes = {0, 1};
  block.flags = kBlocksMotion;
  block.traits |= solidity == Solidity::Cube ? kCube : kShaped;
  block.sturdy_sides = solidity == Solidity::Cube ? 15 : 0;
  return block;
}

constexpr auto kOutlines = [] {
  std::array<std::array<BlockPhysics, 2>, 4> all{};  // For every value of two bits.
  for (std::size_t solidity = 0; solidity < all.size(); ++solidity)
    all[solidity] = {outline(static_cast<Solidity>(solidity), false),
                     outline(static_cast<Solidity>(solidity), true)};
  return all;
}();

}  // namespace

constinit const std::span<const Box> kShapeBoxes = kBoxes;
constinit const std::span<const BlockPhysics> kPhysicsRows = kRows;
constinit const std::span<const std::uint16_t> kPhysicsRowOfState = kRowOfState;

const BlockPhysics& outline_of(BlockState host_block) {
  const HostState parts = HostState::of(host_block);
  return kOutlines[index_of(parts.solidity)][parts.special ? 1 : 0];
}

}  // namespace mobtick
