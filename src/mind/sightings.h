#pragma once

#include <bitset>
#include <span>
#include <vector>

#include <tsl/robin_map.h>

#include "entity/entities.h"

namespace mobtick {

/// Where the mobs that others look for were a moment ago. A search costs the same however many stand about,
/// since only the first few of a type in each section are listed.
class Sightings {
 public:
  static constexpr int kTicksBetweenLists = 10;
  static constexpr std::size_t kMostOfAType = 32;

  void look_for(EntityType type) { wanted_[index_of(type)] = true; }
  void look_for_lovers_until(std::int64_t tick) { lovers_until_ = std::max(lovers_until_, tick); }

  void update(Entities& entities, std::int64_t tick);

  /// Within `range` of a mob, and half that up or down. Empty if there is none.
  Handle nearest(Entities& entities, Creature self, double range, std::span<const EntityType> types) const;
  /// Of its own type.
  Handle nearest_lover(Entities& entities, Creature self, double range) const;

  void transfer(Archive& archive);

 private:
  struct Sighting {
    BlockPos section;
    bool in_love = false;
    EntityType type{};
    std::uint64_t order = 0;
    Handle mob;
    Vec3 pos;

    auto group() const { return std::tie(section, in_love, type); }
  };

  Handle nearest_of(Entities& entities, Creature self, double range, std::span<const EntityType> types,
                    bool in_love) const;

  std::bitset<kEntityTypeNames.size()> wanted_;
  std::int64_t lovers_until_ = 0;
  std::vector<Sighting> listed_;  // By group, and then in tick order.
  tsl::robin_map<BlockPos, std::size_t, BlockPosHash> first_in_section_;
};

}  // namespace mobtick
