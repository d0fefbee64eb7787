#include "inventory/screen.h"

#include <utility>

#include "data/stacks.h"
#include "inventory/clicks.h"
#include "inventory/quick_move.h"

namespace mobtick {
namespace {

void apply(Slots& slots, ItemStack& cursor, const Click& click) {
  const MouseButton button = click.button == 0 ? MouseButton::Left : MouseButton::Right;
  if (click.slot == kOutsideScreen) {
    const bool releases = click.mode == ClickMode::Pickup || click.mode == ClickMode::QuickMove;
    if (releases) click_outside(slots, cursor, button);
    return;
  }
  switch (click.mode) {
    case ClickMode::Pickup:
      return click_slot(slots, cursor, click.slot, button);
    case ClickMode::QuickMove:
      return quick_move(slots, click.slot);
    case ClickMode::Swap:
      return swap_with_inventory(slots, click.slot, click.button);
    case ClickMode::Clone:
      return clone_stack(slots, cursor, click.slot);
    case ClickMode::Throw:
      if (cursor.empty()) throw_from(slots, click.slot, /*whole_stack=*/click.button == 1);
      return;
    case ClickMode::PickupAll:
      return gather(slots, cursor, click.slot, /*backwards=*/click.button == 1);
    case ClickMode::QuickCraft:  // Drag takes these.
      return;
  }
}

}  // namespace

int container_size(ScreenType type) { return Layout(type).container.count; }

int Screen::slot_count() const { return Layout(type_).all().count; }

std::vector<ItemStack> Screen::slots(const Storage& storage) const {
  auto grid = grid_;
  Slots shown(type_, grid, storage);
  std::vector<ItemStack> copies(slot_count());
  for (int slot = 0; slot < std::ssize(copies); ++slot) copies[slot] = shown[slot];
  return copies;
}

ScreenOutput Screen::click(const Click& click, const Storage& storage) {
  Slots slots(type_, grid_, storage);
  if (click.mode == ClickMode::QuickCraft) {
    drag_.advance(slots, cursor_, click);
  } else if (drag_.active()) {
    drag_ = {};  // Any other click only cancels a drag.
  } else {
    apply(slots, cursor_, click);
  }
  return slots.take_output();
}

std::vector<ItemStack> Screen::clear() {
  std::vector<ItemStack> held{std::exchange(cursor_, {})};
  for (ItemStack& cell : grid_) held.push_back(std::exchange(cell, {}));
  std::erase_if(held, [](const ItemStack& stack) { return stack.empty(); });
  drag_ = {};
  return held;
}

void Screen::add_to(Hasher& hasher) const {
  hasher.add(type_);
  add_stack(hasher, cursor_);
  for (const ItemStack& cell : grid_) add_stack(hasher, cell);
  drag_.add_to(hasher);
}

void Screen::transfer(Archive& archive) {
  archive(cursor_, grid_);
  if (!archive.exact()) return;
  archive.choice(type_, ScreenType::EnderChest);
  drag_.transfer(archive, slot_count());
}

}  // namespace mobtick
