#include "world/summary.h"

#include <algorithm>

#include "data/stacks.h"

namespace mobtick {
namespace {

bool is_machine(BlockState state) { return physics_of(state).has(kMachine); }

}  // namespace

std::uint64_t hash_of(const World& world) {
  Hasher hasher;
  hasher.add(world.generator_fingerprint(), world.floor());
  world.recipe().host_blocks.add_to(hasher);
  for (const auto& [pos, chunk] : world.own_chunks()) {
    hasher.add(pos.x, pos.z);
    const std::uint64_t beyond = chunk.section(chunk.end_section()).hash();
    for (int y = chunk.first_section(); y < chunk.end_section(); ++y) {
      const std::uint64_t hash = chunk.section(y).hash();
      if (hash != beyond) hasher.add(y, hash);
    }
  }
  for (const auto& [pos, contents] : world.containers()) {
    for (const StoredStack& stored : contents) {
      hasher.add(pos, stored.slot);
      add_stack(hasher, stored.stack);
    }
  }
  return hasher.value();
}

void add_machines_in(const Section& section, std::set<BlockState>& present) {
  const auto is_new = [&](BlockState state) { return is_machine(state) && !present.contains(state); };
  if (std::ranges::none_of(section.palette(), is_new)) return;
  for (const BlockState state : section.unpack()) {
    if (is_machine(state)) present.insert(state);
  }
}

std::set<BlockState> machines_in(const World& world) {
  std::set<BlockState> present;
  for (const auto& [pos, chunk] : world.own_chunks()) {
    for (int y = chunk.first_section(); y < chunk.end_section(); ++y)
      add_machines_in(chunk.section(y), present);
  }
  return present;
}

std::vector<BlockPos> find_blocks(const World& world, bool (*wanted)(BlockState)) {
  std::vector<BlockPos> found;
  for (const auto& [pos, chunk] : world.own_chunks()) {
    for (int y = chunk.first_section(); y < chunk.end_section(); ++y) {
      const Section& section = chunk.section(y);
      if (std::ranges::none_of(section.palette(), wanted)) continue;
      cells_of_section({pos.x, y, pos.z}).for_each([&](const BlockPos& cell) {
        if (wanted(section.get(Section::index(cell)))) found.push_back(cell);
      });
    }
  }
  return found;
}

}  // namespace mobtick
