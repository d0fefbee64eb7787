#pragma once

#include <array>
#include <vector>

#include "entity/creature.h"
#include "mind/kind.h"

namespace mobtick {

/// The mobs that appear near players by themselves, and go again. It leaves all others alone, and does not
/// count them.
class Wildlife {
 public:
  explicit Wildlife(SimState& sim);

  /// At the start of a tick.
  void tick();
  /// For one that comes back, or comes from another space.
  void enrol(const Identity& identity);
  void reseed(const Random& random) { random_ = random; }
  void add_to(Hasher& hasher) const;
  void transfer(Archive& archive);

 private:
  struct Group {
    SpawnGroup name{};
    std::size_t most_per_player = 0;
    std::vector<const MobKind*> kinds;
    int total_weight = 0;
    std::vector<Handle> members;
  };

  void cull(Group& group);
  void try_pack(Group& group, const Vec3& player, std::size_t most);
  void add_member(Group& group, const Spawn& spawn);
  const MobKind& draw_kind(const Group& group);
  std::optional<Vec3> place_for(const MobKind& kind, const BlockPos& near) const;
  bool suits(SpawnGroup group, const Vec3& feet) const;
  bool has_player_within(const Vec3& pos, double range) const;
  bool goes(Creature mob);

  SimState& sim_;
  Random random_;
  /// The game's caps.
  std::array<Group, 4> groups_{
      {{SpawnGroup::Monster, 70}, {SpawnGroup::Animal, 10}, {SpawnGroup::Water, 20}, {SpawnGroup::Cave, 15}}};
};

}  // namespace mobtick
