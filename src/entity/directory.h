#pragma once

#include <optional>
#include <vector>

#include "codec/archive.h"
#include "entity/column.h"
#include "mobtick/handle.h"

namespace mobtick {

/// Which table an entity is in.
enum class Kind : std::uint8_t { Item, Mob, Player, Projectile, Orb, LooseBlock, Inert };

struct Place {
  Row row = kNoRow;
  Kind kind{};

  bool is_living() const { return kind == Kind::Mob || kind == Kind::Player; }
};

/// Tells a simulation's spaces apart. It may be reused, and no result depends on it.
enum class SpaceId : std::uint32_t {};

/// Leads from handles to rows, in all spaces.
class Directory {
 public:
  /// It names nothing until it is given a place.
  Handle issue();
  /// Throws InputError unless the handle has been issued and has no place.
  void place(Handle handle, SpaceId space, Place place);
  void move(Handle handle, Row row) { slots_[handle.slot].place.row = row; }
  /// For an entity that is on its way to another space.
  void vacate(Handle handle) { slots_[handle.slot].place = {}; }
  void retire(Handle handle);

  std::optional<SpaceId> space_of(Handle handle) const {
    const Slot* slot = slot_of(handle);
    return slot != nullptr ? std::optional(slot->space) : std::nullopt;
  }
  std::optional<Place> find(Handle handle, SpaceId space) const {
    const Slot* slot = slot_of(handle);
    return slot != nullptr && slot->space == space ? std::optional(slot->place) : std::nullopt;
  }

  /// Without the places.
  void transfer(Archive& archive);

 private:
  struct Slot {
    Place place;
    std::uint32_t generation = 1;
    SpaceId space{};
  };
  static constexpr SpaceId kFree{~0U};

  const Slot* slot_of(Handle handle) const {
    if (handle.slot >= slots_.size()) return nullptr;
    const Slot& slot = slots_[handle.slot];
    return slot.generation == handle.generation && slot.place.row != kNoRow ? &slot : nullptr;
  }

  std::vector<Slot> slots_;
  std::vector<std::uint32_t> free_;
};

}  // namespace mobtick
