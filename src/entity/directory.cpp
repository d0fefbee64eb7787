#include "entity/directory.h"

namespace mobtick {

Handle Directory::issue() {
  if (free_.empty()) {
    free_.push_back(static_cast<std::uint32_t>(slots_.size()));
    slots_.emplace_back();
  }
  const std::uint32_t slot = free_.back();
  free_.pop_back();
  slots_[slot].space = {};
  return {slot, slots_[slot].generation};
}

void Directory::place(Handle handle, SpaceId space, Place place) {
  Archive::require(handle && handle.slot < slots_.size(), "a handle was never issued");
  Slot& slot = slots_[handle.slot];
  Archive::require(slot.generation == handle.generation && slot.place.row == kNoRow && slot.space != kFree,
                   "a handle is stale or taken");
  slot.place = place;
  slot.space = space;
}

void Directory::retire(Handle handle) {
  Slot& slot = slots_[handle.slot];
  slot.place = {};
  slot.space = kFree;
  // A slot that has used up its generations is not used again, so that no old handle comes back to life.
  if (++slot.generation != 0) free_.push_back(handle.slot);
}

void Directory::transfer(Archive& archive) {
  transfer_list(archive, slots_, [&](Slot& slot) { archive(slot.generation); });
  archive(free_);
  if (!archive.reading()) return;
  for (const std::uint32_t slot : free_) {
    Archive::require(slot < slots_.size() && slots_[slot].space != kFree, "a free handle is out of range");
    slots_[slot].space = kFree;
  }
}

}  // namespace mobtick
