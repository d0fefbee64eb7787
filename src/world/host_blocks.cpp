#include "world/host_blocks.h"

#include <algorithm>

#include "core/fail.h"

namespace mobtick {
namespace {

void require_factor(float value, float least, float most, std::string_view what) {
  if (std::isnan(value) || value < least || value > most)
    fail("a block's {} must be from {} to {}, not {}", what, least, most, value);
}

void require_possible(const BlockDef& def) {
  constexpr Vec3 kReach{1, 1.5, 1};  // A search for shapes looks no further from a cell.
  require_factor(def.friction, 0.1F, 1, "friction");
  require_factor(def.speed_factor, 0, 1, "speed factor");
  require_factor(def.jump_factor, 0, 4, "jump factor");
  if (def.shape.size() > limits::kBoxesOfBlock)
    fail("a block's shape can have {} boxes, not {}", limits::kBoxesOfBlock, def.shape.size());
  for (const Box& box : def.shape) {
    for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
      if (box.min[axis] >= 0 && box.min[axis] < box.max[axis] && box.max[axis] <= kReach[axis]) continue;
      fail("on {}, a box of a block must go upwards within 0 to {}, not from {} to {}", "xyz"[index_of(axis)],
           kReach[axis], box.min[axis], box.max[axis]);
    }
  }
}

HostState state_for(const BlockDef& def, std::size_t number) {
  const BlockDef usual;
  const Solidity solid = def.shape == usual.shape ? Solidity::Cube : Solidity::Shaped;
  BlockDef factors = def;
  factors.shape = usual.shape;
  return {number, def.shape.empty() ? Solidity::None : solid, factors != usual};
}

void transfer_def(Archive& archive, BlockDef& def) {
  def.shape.resize(archive.length(def.shape.size()));
  for (Box& box : def.shape) archive(box.min, box.max);
  archive(def.friction, def.speed_factor, def.jump_factor, def.climbable);
}

}  // namespace

BlockState HostBlocks::define(const BlockDef& def) {
  require_possible(def);
  const auto same = std::ranges::find_if(entries_, [&](const Entry& entry) { return *entry.def == def; });
  if (same != entries_.end()) return same->state;
  if (entries_.size() == limits::kHostBlocks)
    fail("a world can have {} distinct blocks of its host's", limits::kHostBlocks);

  const BlockState state = state_for(def, entries_.size()).state();
  const auto kept = std::make_shared<const BlockDef>(def);
  BlockPhysics physics = outline_of(state);
  physics.boxes = {0, static_cast<std::uint16_t>(def.shape.size())};
  physics.host_boxes = kept->shape.data();
  physics.friction = def.friction;
  physics.speed_factor = def.speed_factor;
  physics.jump_factor = def.jump_factor;
  if (def.climbable) physics.flags |= kClimbable;
  // The game takes friction from further down than a low block reaches, but a host means what it says.
  const bool tall = std::ranges::any_of(def.shape, [](const Box& box) { return box.max.y > 1; });
  if (tall || def.friction != kOrdinaryFriction) physics.flags |= kAlwaysUnderfoot;
  entries_.push_back({state, physics, kept});
  return state;
}

void HostBlocks::require_known(BlockState state) const {
  if (is_hosts(state) && !knows(state))
    fail("block state {} has not been defined in this world, or on this level of it", index_of(state));
}

void HostBlocks::add_to(Hasher& hasher) const {
  for (const Entry& entry : entries_) {
    const BlockDef& def = *entry.def;
    hasher.add(def.shape.size(), def.friction, def.speed_factor, def.jump_factor, def.climbable);
    for (const Box& box : def.shape) hasher.add(box.min, box.max);
  }
}

void HostBlocks::transfer(Archive& archive) {
  const std::size_t count = archive.length(entries_.size());
  for (std::size_t number = 0; number < count; ++number) {
    BlockDef def = archive.reading() ? BlockDef() : *entries_[number].def;
    transfer_def(archive, def);
    if (archive.reading())
      Archive::require(HostState::of(define(def)).number == number, "a block is defined twice");
  }
}

}  // namespace mobtick
