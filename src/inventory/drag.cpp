#include "inventory/drag.h"

#include <algorithm>

#include "data/items.h"
#include "inventory/clicks.h"

namespace mobtick {
namespace {

enum class Stage : std::uint8_t { Start, Add, End };
constexpr int kCodesPerButton = 4;

bool can_receive(Slots& slots, int slot, const ItemStack& cursor) {
  if (slots.limit(slot, cursor) == 0) return false;
  const ItemStack& held = slots[slot];
  return held.empty() || (held.stacks_with(cursor) && held.count <= max_count(held));
}

}  // namespace

void Drag::advance(Slots& slots, ItemStack& cursor, const Click& click) {
  const auto stage = static_cast<Stage>(click.button % kCodesPerButton);
  // Only the start says which button is down.
  const auto share = static_cast<Share>(click.button / kCodesPerButton);
  const bool in_order = !cursor.empty() && active_ == (stage != Stage::Start);
  if (in_order && stage == Stage::Start && (share != Share::FullStack || slots.creative())) {
    active_ = true;
    share_ = share;
  } else if (in_order && stage == Stage::Add) {
    add(slots, cursor, click.slot);
  } else {
    if (in_order && stage == Stage::End) finish(slots, cursor);
    *this = {};
  }
}

void Drag::add(Slots& slots, const ItemStack& cursor, int slot) {
  if (slot == kOutsideScreen || std::ranges::contains(targets_, slot)) return;
  const bool enough = share_ == Share::FullStack || cursor.count > std::ssize(targets_);
  if (enough && can_receive(slots, slot, cursor)) targets_.push_back(slot);
}

void Drag::finish(Slots& slots, ItemStack& cursor) const {
  const int count = static_cast<int>(targets_.size());
  // The player may have left creative mode since the start.
  const bool copying = share_ == Share::FullStack;
  if (count == 0 || (copying && (count == 1 || !slots.creative()))) return;
  if (count == 1) {
    click_slot(slots, cursor, targets_[0], share_ == Share::Even ? MouseButton::Left : MouseButton::Right);
    return;
  }
  ItemStack portion = cursor;
  portion.count = share_ == Share::Even ? cursor.count / count : 1;
  if (copying) portion.count = max_count(cursor);
  for (const int slot : targets_) {
    ItemStack offered = portion;
    cursor.split(slots.put(slot, offered, offered.count));
  }
}

void Drag::add_to(Hasher& hasher) const {
  hasher.add(active_, share_, targets_.size());
  for (const int slot : targets_) hasher.add(slot);
}

void Drag::transfer(Archive& archive, int slots) {
  archive(active_);
  archive.choice(share_, Share::FullStack);
  transfer_list(archive, targets_, [&](int& slot) { archive.bounded(slot, 0, slots - 1); });
}

}  // namespace mobtick
