#include "machines/container.h"

#include "arena/chests.h"
#include "data/blocks.h"
#include "data/items.h"

namespace mobtick {
namespace {

bool is_shulker_box(std::string_view name) { return name.ends_with("shulker_box"); }

/// A crafter has rules of its own.
int slots_for_machines(BlockType type) { return type == "crafter"_block ? 0 : container_slots(type); }

std::vector<StoredStack> copy_of_contents(const World& world, const BlockPos& pos) {
  const std::span<const StoredStack> contents = world.contents(pos);
  return {contents.begin(), contents.end()};
}

}  // namespace

std::optional<Container> Container::at(Arena& arena, const BlockPos& pos) {
  const BlockState block = arena.world.block(pos);
  const int slots = slots_for_machines(type_of(block));
  if (slots == 0 || !arena.is_loaded(pos)) return std::nullopt;
  Container container(arena.world, pos, slots);
  if (const std::optional<BlockPos> partner =
          name_of(block).ends_with("chest") ? partner_of(arena.world, pos) : std::nullopt) {
    container.doubled_ = true;
    container.blocks_ =
        property_value(block, "type") == "right" ? std::array{pos, *partner} : std::array{*partner, pos};
  }
  return container;
}

Container::Slots Container::slots_of(const BlockPos& block) const {
  Slots slots{};
  for (const StoredStack& stored : world_.contents(block)) {
    if (stored.slot >= 0 && stored.slot < slots_ && slots[stored.slot] == nullptr)
      slots[stored.slot] = &stored;
  }
  return slots;
}

std::vector<StoredStack> Container::stacks() const {
  std::vector<StoredStack> all;
  for (const BlockPos& block : blocks()) {
    for (const StoredStack* stored : slots_of(block)) {
      if (stored != nullptr) all.push_back(*stored);
    }
  }
  return all;
}

bool Container::empty() const {
  const auto is_in_reach = [&](const StoredStack& stored) {
    return stored.slot >= 0 && stored.slot < slots_;
  };
  return std::ranges::none_of(blocks(), [&](const BlockPos& block) {
    return std::ranges::any_of(world_.contents(block), is_in_reach);
  });
}

bool Container::full() const {
  const auto is_full = [](const StoredStack* stored) {
    return stored != nullptr && stored->stack.count >= max_count(stored->stack);
  };
  return std::ranges::all_of(blocks(), [&](const BlockPos& block) {
    return std::ssize(world_.contents(block)) >= slots_ &&
           std::ranges::count_if(slots_of(block), is_full) == slots_;
  });
}

std::optional<int> Container::slot_for(const BlockPos& block, const ItemStack& stack) const {
  if (is_shulker_box(name_of(stack.type)) && is_shulker_box(name_of(world_.block(block))))
    return std::nullopt;
  const Slots slots = slots_of(block);
  for (int slot = 0; slot < slots_; ++slot) {
    const StoredStack* stored = slots[slot];
    if (stored == nullptr || (stored->stack.stacks_with(stack) && stored->stack.count < max_count(stack)))
      return slot;
  }
  return std::nullopt;
}

bool Container::has_room_for(const ItemStack& stack) const {
  return std::ranges::any_of(blocks(),
                             [&](const BlockPos& block) { return slot_for(block, stack).has_value(); });
}

void Container::add(ItemStack& stack) {
  for (const BlockPos& block : blocks()) {
    while (const std::optional<int> slot = stack.empty() ? std::nullopt : slot_for(block, stack)) {
      std::vector<StoredStack> contents = copy_of_contents(world_, block);
      const auto place = std::ranges::find(contents, *slot, &StoredStack::slot);
      if (place != contents.end()) {
        place->stack.count += stack.split(max_count(stack) - place->stack.count).count;
      } else {
        const auto is_later = [&](const StoredStack& stored) { return stored.slot > *slot; };
        contents.insert(std::ranges::find_if(contents, is_later), {*slot, stack.split(max_count(stack))});
      }
      world_.set_contents(block, std::move(contents));
    }
  }
}

bool Container::pass_one_to(Container& to) {
  for (const BlockPos& block : blocks()) {
    for (const StoredStack* stored : slots_of(block)) {
      if (stored == nullptr || !to.has_room_for(stored->stack)) continue;
      ItemStack one = take_one(world_, block, stored->slot);
      to.add(one);
      return true;
    }
  }
  return false;
}

ItemStack take_one(World& world, const BlockPos& pos, int slot) {
  std::vector<StoredStack> contents = copy_of_contents(world, pos);
  const auto stored = std::ranges::find(contents, slot, &StoredStack::slot);
  ItemStack one = stored->stack.split(1);
  if (stored->stack.empty()) contents.erase(stored);
  world.set_contents(pos, std::move(contents));
  return one;
}

}  // namespace mobtick
