#include "mind/sightings.h"

namespace mobtick {

void Sightings::update(Entities& entities, std::int64_t tick) {
  if (tick % kTicksBetweenLists != 0) return;
  if (!listed_.empty()) first_in_section_ = {};
  listed_.clear();
  const bool any_lovers = tick < lovers_until_;
  bool any_wanted = any_lovers;
  for (std::size_t type = 0; type < wanted_.size(); ++type) {
    any_wanted = any_wanted || (wanted_[type] && entities.count_of(static_cast<EntityType>(type)) > 0);
  }
  if (!any_wanted) return;

  std::vector<Sighting> all;
  for (Row row = 0; row < entities.mobs.size(); ++row) {
    const Creature mob(entities.mobs, row);
    const auto list = [&](bool in_love) {
      const Vec3& pos = mob.body().pos;
      if (mob.alive())
        all.push_back(
            {coarser(cell_of(pos), 4), in_love, mob.type(), mob.identity().order, mob.handle(), pos});
    };
    if (wanted_[index_of(mob.type())]) list(false);
    if (any_lovers && mob.kin().in_love()) list(true);
  }
  std::ranges::sort(all, {},
                    [](const Sighting& each) { return std::tuple_cat(each.group(), std::tie(each.order)); });
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (index >= kMostOfAType && all[index - kMostOfAType].group() == all[index].group()) continue;
    first_in_section_.try_emplace(all[index].section, listed_.size());
    listed_.push_back(all[index]);
  }
}

Handle Sightings::nearest(Entities& entities, Creature self, double range,
                          std::span<const EntityType> types) const {
  return nearest_of(entities, self, range, types, false);
}

Handle Sightings::nearest_lover(Entities& entities, Creature self, double range) const {
  return nearest_of(entities, self, range, std::array{self.type()}, true);
}

Handle Sightings::nearest_of(Entities& entities, Creature self, double range,
                             std::span<const EntityType> types, bool in_love) const {
  if (listed_.empty() ||
      std::ranges::none_of(types, [&](EntityType type) { return entities.count_of(type) > 0; }))
    return {};
  const Vec3& pos = self.body().pos;
  Handle nearest;
  double least = range * range;
  const auto consider = [&](const Sighting& seen) {
    const Vec3 way = seen.pos - pos;
    if (seen.in_love != in_love || way.length_squared() >= least || std::abs(way.y) > range / 2) return;
    if (!std::ranges::contains(types, seen.type) || seen.mob == self.handle()) return;
    const std::optional<Creature> other = entities.find_creature(seen.mob);
    if (!other || !other->alive() || (in_love && !other->kin().in_love())) return;
    least = way.length_squared();
    nearest = seen.mob;
  };
  CellRange::touching(Box{pos, pos}.grown({range, range / 2, range}))
      .coarser(4)
      .for_each([&](const BlockPos& section) {
        const auto first = first_in_section_.find(section);
        if (first == first_in_section_.end()) return;
        for (std::size_t index = first->second; index < listed_.size() && listed_[index].section == section;
             ++index) {
          consider(listed_[index]);
        }
      });
  return nearest;
}

void Sightings::transfer(Archive& archive) {
  std::vector<EntityType> types;
  for (std::size_t type = 0; type < wanted_.size(); ++type) {
    if (wanted_[type]) types.push_back(static_cast<EntityType>(type));
  }
  archive(types, lovers_until_);
  transfer_list(archive, listed_, [&](Sighting& seen) {
    archive(seen.section, seen.in_love, seen.type, seen.order, seen.mob, seen.pos);
  });
  if (!archive.reading()) return;
  for (const EntityType type : types) look_for(type);
  for (std::size_t index = 0; index < listed_.size(); ++index)
    first_in_section_.try_emplace(listed_[index].section, index);
}

}  // namespace mobtick
