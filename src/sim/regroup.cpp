#include "sim/regroup.h"

#include "sim/realm.h"
#include "sim/travel.h"

namespace mobtick {
namespace {

/// Whatever is in touching cubes of 8 chunks is one group, so anything within 128 blocks is.
constexpr int kGroupingBits = 3;

/// A space, with its anchor's offset from that of the first in its family.
struct Member {
  SimState* space = nullptr;
  BlockPos offset;

  bool holds(const CellRange& chunks) const {
    return Realm::kCore.contains(chunks.min - offset) && Realm::kCore.contains(chunks.max - offset);
  }
};

/// A chunk where one member has something.
struct Patch {
  std::size_t member = 0;
  BlockPos chunk;  ///< From the first member's anchor.
};

std::vector<BlockPos> chunks_in_use(const SimState& sim) {
  std::vector<BlockPos> chunks = occupied_chunks(sim);
  for (const MachineNote& note : sim.block_updates.notes(sim.arena))
    chunks.push_back(sim.chunk_at(note.pos.corner()));
  return chunks;
}

bool has_strays(const SimState& sim) {
  bool found = false;
  sim.for_each_place([&](Place place) { found = found || !Realm::kCore.contains(sim.chunk_of(place)); });
  return found;
}

std::vector<std::vector<Patch>> groups_of(std::span<const Member> members) {
  std::map<BlockPos, std::vector<Patch>> cubes;
  for (std::size_t member = 0; member < members.size(); ++member) {
    for (const BlockPos& own : chunks_in_use(*members[member].space)) {
      const BlockPos chunk = own + members[member].offset;
      cubes[coarser(chunk, kGroupingBits)].push_back({member, chunk});
    }
  }
  std::vector<std::vector<Patch>> groups;
  while (!cubes.empty()) {
    std::vector<Patch>& group = groups.emplace_back();
    for (std::vector<BlockPos> frontier{cubes.begin()->first}; !frontier.empty();) {
      const BlockPos cube = frontier.back();
      frontier.pop_back();
      const auto taken = cubes.extract(cube);
      if (!taken) continue;
      group.append_range(taken.mapped());
      CellRange{cube, cube}.grown({1, 1, 1}).for_each(
          [&](const BlockPos& next) { frontier.push_back(next); });
    }
  }
  return groups;
}

/// One space and its younger neighbours.
class Family {
 public:
  explicit Family(SimState& first) : realm_(first.realm), members_{{&first, {}}} {
    for (SimState* other : first.younger_neighbours) members_.push_back({other, offset_of(*other)});
  }

  void regroup() {
    for (const std::vector<Patch>& group : groups_of(members_)) plan(group);
    for (const auto& [member, targets] : moves_) carry_out(members_[member], targets);
  }

 private:
  using Targets = std::map<BlockPos, Member>;  // By chunk, from the anchor of the space that it leaves.

  const Path& origin() const { return members_.front().space->anchor(); }
  BlockPos offset_of(const SimState& space) const {
    return narrowed(origin().offset_to(space.anchor()).value(), INT32_MAX).value();
  }

  void plan(std::span<const Patch> group) {
    CellRange bounds{group.front().chunk, group.front().chunk};
    for (const Patch& patch : group) bounds = bounds.joined({patch.chunk, patch.chunk});
    const std::optional<Member> whole = place_for(group, bounds);
    for (const Patch& patch : group) {
      const Member own = members_[patch.member];
      if (!whole && own.holds({patch.chunk, patch.chunk})) continue;
      SimState& target = whole ? *whole->space : realm_.site_of(moved(origin(), patch.chunk)).space;
      if (&target != own.space) moves_[patch.member][patch.chunk - own.offset] = {&target, offset_of(target)};
    }
  }

  /// Home if it can, as hosts know its coordinates; or else a space that has part of the group already; or
  /// else any other, so that groups which stray the same way do not get a space each.
  std::optional<Member> place_for(std::span<const Patch> group, const CellRange& bounds) {
    if (members_.front().space == &realm_.home() && members_.front().holds(bounds)) return members_.front();
    std::set<std::size_t> present;
    for (const Patch& patch : group) present.insert(patch.member);
    for (const std::size_t member : present) {
      if (members_[member].holds(bounds)) return members_[member];
    }
    // With room to spare, or it would soon have to move again.
    constexpr BlockPos kSpare{16, 16, 16};
    const auto has_room = [&](const Member& member) { return member.holds(bounds.grown(kSpare)); };
    if (const auto roomy = std::ranges::find_if(members_, has_room); roomy != members_.end()) return *roomy;
    Member centred{nullptr, coarser(bounds.min + bounds.max, 1)};
    if (!has_room(centred)) return std::nullopt;
    centred.space = &realm_.add_space(moved(origin(), centred.offset), *members_.front().space);
    return members_.emplace_back(centred);
  }

  static void carry_out(const Member& member, const Targets& targets) {
    SimState& from = *member.space;
    const auto shift_to = [&](const Member& target) {
      return cells_of_section(member.offset - target.offset).min;
    };
    std::map<std::uint64_t, std::pair<Handle, Member>> leaving;  // In tick order.
    from.for_each_place([&](Place place) {
      const Identity& identity = from.entities.identity(place);
      if (const auto target = targets.find(from.chunk_of(place)); target != targets.end())
        leaving[identity.order] = {identity.handle, target->second};
    });
    for (const auto& [order, move] : leaving)
      hand_over(from, move.first, *move.second.space, shift_to(move.second));

    for (MachineNote& note : from.block_updates.take_notes(from.arena)) {
      const auto found = targets.find(from.chunk_at(note.pos.corner()));
      const Member& target = found != targets.end() ? found->second : member;
      note.pos = note.pos + shift_to(target);
      target.space->block_updates.restore(target.space->arena, {&note, 1});
    }
  }

  Realm& realm_;
  std::vector<Member> members_;
  std::map<std::size_t, Targets> moves_;  // By member.
};

}  // namespace

void regroup(Realm& realm) {
  const std::size_t count = realm.spaces.size();
  for (std::size_t index = 0; index < count; ++index) {
    SimState& space = *realm.spaces[index];
    if (!space.is_ordinary() && (!space.younger_neighbours.empty() || has_strays(space)))
      Family(space).regroup();
  }
}

}  // namespace mobtick
