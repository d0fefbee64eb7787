#include "replay/tree_log.h"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mobtick::replay {
namespace {

/// In an ordinary world, their surroundings must be taken before they set out.
std::set<std::string> names_that_will_travel(const Scenario& scenario) {
  std::set<std::string> names;
  for (const Action& action : scenario.actions) {
    const bool travels = action.command<Shrink>() != nullptr || action.command<Grow>() != nullptr ||
                         action.command<TeleportToPath>() != nullptr;
    if (travels) names.insert(std::get<CommandAction>(action.what).name.value_or(""));
  }
  return names;
}

}  // namespace

TreeLog::TreeLog(const Scenario& scenario, const Simulation& simulation, const Bounds& bounds, TickSpan run)
    : simulation_(simulation),
      most_viewpoints_(bounds.viewpoints),
      travellers_(names_that_will_travel(scenario)),
      paths_(bounds.path_steps),
      scenery_(simulation, paths_, bounds, run) {
  number_spaces();
}

void TreeLog::add_tick(std::int64_t tick) {
  number_spaces();
  if (spaces_.empty()) return;
  for (const Who& traveller : simulation_.events().travels) {
    if (const auto found = viewpoints_.find(traveller.id); found != viewpoints_.end())
      found->second.has_travelled = true;
  }
  scenery_.update(changed_chunks(), tick);
}

void TreeLog::number_spaces() {
  const std::vector<const Simulation*> all = simulation_.spaces();
  has_left_ordinary_ = has_left_ordinary_ || all.size() > 1 || !simulation_.is_ordinary();
  if (!has_left_ordinary_ && travellers_.empty()) return;
  home_ = all.front();
  std::map<const Simulation*, Space> before = std::exchange(spaces_, {});
  for (const Simulation* space : all) {
    // A new space may have the address of one that has gone.
    auto known = before.extract(space);
    if (known && known.mapped().anchor == space->anchor()) {
      spaces_.insert(std::move(known));
    } else {
      spaces_.emplace(space, Space{space->anchor(), paths_.number_of(space->anchor())});
    }
  }
}

std::set<PathNumber> TreeLog::changed_chunks() {
  std::set<PathNumber> chunks;
  for (const Simulation* space : simulation_.spaces()) add_changed_chunks(*space, chunks);
  return chunks;
}

void TreeLog::add_changed_chunks(const Simulation& space, std::set<PathNumber>& chunks) {
  const std::optional<PathNumber> anchor = spaces_.at(&space).number;
  if (!anchor) return;
  std::set<BlockPos> places;
  for (const BlockChange& change : space.events().blocks) places.insert(coarser(change.pos, 4));
  for (const BlockPos& place : places) {
    const std::optional<PathNumber> chunk = paths_.neighbour(*anchor, place);
    if (!chunk) continue;
    chunks.insert(*chunk);
    if (!space.is_ordinary()) continue;
    // The levels above an ordinary world sum it up.
    for (PathNumber above = paths_.parent(*chunk); above != 0; above = paths_.parent(above)) {
      if (scenery_.has(above)) chunks.insert(above);
    }
  }
}

void TreeLog::add_frame(std::int64_t tick, std::span<Subject> subjects) {
  if (spaces_.empty()) return;
  for (Subject& subject : subjects) {
    if (const Simulation* space = &subject.entity.space(); space != home_) {
      const std::optional<PathNumber> anchor = spaces_.at(space).number;
      subject.space = anchor ? std::int64_t{*anchor} + 1 : Subject::kNowhere;
    }
    if (Viewpoint* viewpoint = viewpoint_of(subject)) follow(*viewpoint, subject.entity, tick);
  }
}

/// Null if it is not one, and cannot become one now.
TreeLog::Viewpoint* TreeLog::viewpoint_of(const Subject& subject) {
  if (const auto known = viewpoints_.find(subject.id); known != viewpoints_.end()) return &known->second;
  const bool is_named = subject.name != nullptr;
  const bool is_player = subject.entity.as_player().has_value();
  const bool will_travel = is_named && travellers_.contains(*subject.name);
  const bool is_worth_one = is_named || is_player || viewpoints_.empty();
  if (!will_travel && (!is_worth_one || subject.entity.space().is_ordinary())) return nullptr;

  // Half are kept for those that matter most.
  if (viewpoints_.size() >= (will_travel || is_player ? most_viewpoints_ : most_viewpoints_ / 2)) {
    has_passed_over_viewpoint_ = true;
    return nullptr;
  }
  return &(viewpoints_[subject.id] = {.is_named = is_named, .is_player = is_player});
}

void TreeLog::follow(Viewpoint& viewpoint, const Entity& entity, std::int64_t tick) {
  const std::optional<PathNumber> anchor = spaces_.at(&entity.space()).number;
  if (!anchor) return;
  viewpoint.last_tick = tick;
  if (const std::pair place(*anchor, coarser(cell_of(entity.pos()), 4)); place != viewpoint.place) {
    viewpoint.place = place;
    const std::optional<PathNumber> chunk = paths_.neighbour(place.first, place.second);
    if (chunk && chunk != viewpoint.chunk) {
      viewpoint.chunk = chunk;
      viewpoint.is_surrounded = false;
      viewpoint.stays.put(tick);
      viewpoint.stays.put(*chunk);
    }
  }
  if (viewpoint.chunk && !viewpoint.is_surrounded)
    viewpoint.is_surrounded = scenery_.surround(*viewpoint.chunk, tick);
}

nlohmann::json TreeLog::to_json(std::vector<std::string>& notices) const {
  if (!has_left_ordinary_) return nullptr;
  if (has_passed_over_viewpoint_)
    notices.push_back(fmt::format("The tree is drawn round only {} of the entities.", viewpoints_.size()));
  if (paths_.has_overflowed())
    notices.emplace_back("The run has too many paths: entities and chunks on the later ones are not shown.");

  std::vector<std::int32_t> ids;
  for (const auto& [id, viewpoint] : viewpoints_) {
    if (viewpoint.chunk) ids.push_back(id);
  }
  std::ranges::stable_sort(ids, std::greater(), [&](std::int32_t id) {
    const Viewpoint& one = viewpoints_.at(id);
    return std::tuple(one.is_named && one.has_travelled, one.is_player, one.is_named);
  });
  nlohmann::json journeys = nlohmann::json::array();
  for (const std::int32_t id : ids) {
    const Viewpoint& viewpoint = viewpoints_.at(id);
    journeys.push_back({{"id", id}, {"lastTick", viewpoint.last_tick}, {"stays", viewpoint.stays.packed()}});
  }
  const std::optional<PathNumber> home = spaces_.at(home_).number;
  return {{"isOrdinary", simulation_.is_ordinary()},
          {"paths", paths_.packed()},
          {"home", home ? nlohmann::json(*home) : nullptr},
          {"journeys", std::move(journeys)},
          {"blocks", scenery_.to_json(notices)}};
}

}  // namespace mobtick::replay
