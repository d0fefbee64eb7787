#include "scenario/falls.h"

#include <cmath>

namespace mobtick {
namespace {

bool is_lower(const Entity& entity, double y) {
  const double rise = entity.pos().y - y;
  // A tick may hand it to another space, whose origin is a whole number of chunks away.
  return (entity.space().is_ordinary() ? rise : std::remainder(rise, 16)) < 0;
}

}  // namespace

void FallWatcher::watch(const std::string& name, std::int64_t from) { watches_.try_emplace({from, name}); }

void FallWatcher::before_tick(const Simulation& simulation, Roster& roster) {
  const std::int64_t tick = simulation.ticks();
  for (auto it = watches_.lower_bound({tick, ""}); it != watches_.end() && it->first.first == tick; ++it) {
    open_.push_back(&*it);
  }
  resting_.clear();
  for (Watches::value_type* watch : open_) {
    // By name on every tick, since a name may come to new entities at any time.
    for (const Entity& entity : roster.named(watch->first.second, simulation)) {
      if (entity.on_ground()) resting_.push_back({watch, entity.handle(), entity.pos().y});
    }
  }
}

void FallWatcher::after_tick(const Simulation& simulation) {
  for (const Resting& resting : resting_) {
    const std::optional<Entity> entity = simulation.find(resting.entity);
    if (entity && is_lower(*entity, resting.y)) resting.watch->second = simulation.ticks() - 1;
  }
  std::erase_if(open_, [](const Watches::value_type* watch) { return watch->second.has_value(); });
}

std::optional<std::int64_t> FallWatcher::fall_of(const std::string& name, std::int64_t from) const {
  return watches_.at({from, name});
}

void FallWatcher::transfer(Archive& archive, std::int64_t ticks) {
  for (Watches::value_type& watch : watches_) {
    archive(watch.second);
    if (archive.reading() && watch.first.first < ticks && !watch.second) open_.push_back(&watch);
  }
}

}  // namespace mobtick
