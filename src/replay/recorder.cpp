#include "replay/recorder.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/random.h"
#include "scenario/places.h"

namespace mobtick::replay {
namespace {

// Steps to a block.
constexpr double kLeadSteps = 10'000;
constexpr double kCrowdSteps = 64;

}  // namespace

Recorder::Recorder(const Scenario& scenario, Runner& runner, const Bounds& bounds)
    : scenario_(scenario),
      runner_(runner),
      bounds_(bounds),
      run_{runner.simulation().ticks(), scenario.ticks.value_or(0) - runner.simulation().ticks()},
      start_(runner.simulation().is_ordinary() ? home_world(runner.simulation()).copy() : nullptr),
      leads_{{bounds.lead_bytes, run_},
             Track(kLeadSteps),
             MindLog({bounds.lead_mind_bytes, run_}),
             Interest::Lead},
      crowd_{{bounds.crowd_bytes, run_},
             Track(kCrowdSteps),
             MindLog({bounds.crowd_mind_bytes, run_}),
             Interest::Action},
      scenery_(bounds),
      tree_(scenario, runner.simulation(), bounds, run_),
      tick_plot_(run_.count) {
  if (run_.count == 0) record_entities(run_.first);
}

void Recorder::record_tick(std::chrono::duration<double, std::milli> took) {
  const Simulation& simulation = runner_.simulation();
  const std::int64_t tick = simulation.ticks() - 1;
  tick_plot_.add(tick - run_.first, took.count());
  if (start_) scenery_.add_changes(tick, simulation.events().blocks);
  tree_.add_tick(tick);
  record_entities(tick);
}

void Recorder::record_entities(std::int64_t tick) {
  const auto is_due = [&](const Group& group) {
    return tick + 1 >= run_.first + run_.count || group.allowance.covers(group.track.bytes(), tick);
  };
  if (!is_due(leads_)) return;  // The crowd is never recorded more often than the leads.
  add_frame(leads_, tick, choose_leads());
  if (is_due(crowd_)) add_frame(crowd_, tick, choose_crowd());
}

/// A lead stays one for life. The limit for each name keeps a named horde from taking every place.
std::vector<Subject> Recorder::choose_leads() {
  Roster& roster = runner_.roster();
  const std::vector<Entity> named = roster.all(runner_.simulation());
  std::vector<Subject> leads;
  std::map<const std::string*, std::size_t> leads_by_name;
  for (const bool incumbents : {true, false}) {
    for (const Entity& entity : named) {
      if (leads.size() == bounds_.leads || lead_ids_.contains(entity.id()) != incumbents) continue;
      const std::string* name = roster.name_of(entity.handle());
      if (++leads_by_name[name] <= bounds_.leads_of_one_name) leads.push_back({entity, entity.id(), name});
    }
  }
  lead_ids_.clear();
  for (const Subject& lead : leads) lead_ids_.insert(lead.id);
  return leads;
}

/// Of too many it keeps the named, then a choice that depends only on ids and so hardly changes.
std::vector<Subject> Recorder::choose_crowd() {
  const std::vector<Entity> everyone = runner_.simulation().entities();
  std::vector<Subject> crowd;
  crowd.reserve(everyone.size());
  for (const Entity& entity : everyone) crowd.push_back({entity, entity.id()});
  for (Subject& subject : crowd) subject.name = runner_.roster().name_of(subject.entity.handle());
  std::erase_if(crowd, [&](const Subject& one) { return one.name != nullptr && lead_ids_.contains(one.id); });
  has_named_crowd_ = has_named_crowd_ || std::ranges::any_of(crowd, &Subject::name);
  largest_crowd_ = std::max(largest_crowd_, crowd.size());
  if (crowd.size() > bounds_.crowd) {
    const auto end = crowd.begin() + static_cast<std::ptrdiff_t>(bounds_.crowd);
    std::ranges::nth_element(crowd, end, {}, [](const Subject& subject) {
      return std::pair(subject.name == nullptr, mix(static_cast<std::uint64_t>(subject.id)));
    });
    crowd.erase(end, crowd.end());
  }
  return crowd;
}

void Recorder::add_frame(Group& group, std::int64_t tick, std::vector<Subject> subjects) {
  if (!std::ranges::is_sorted(subjects, {}, &Subject::id)) std::ranges::sort(subjects, {}, &Subject::id);
  tree_.add_frame(tick, subjects);
  group.track.add_frame(tick, subjects, catalogue_);
  group.minds.add(tick, subjects, runner_.simulation(), catalogue_);
  if (!start_) return;
  for (const BlockPos& cell : group.track.arrivals()) scenery_.visit(cell, group.interest);
}

std::vector<std::string> Recorder::sampling_notices() const {
  std::vector<std::string> notices;
  const std::string_view crowd = has_named_crowd_ ? "other entities" : "unnamed entities";
  if (largest_crowd_ > bounds_.crowd) {
    notices.push_back(fmt::format("Named entities come first; {} of up to {} {} are shown.", bounds_.crowd,
                                  largest_crowd_, crowd));
  }
  const auto note_gaps = [&](const Group& group, std::string_view who) {
    if (group.track.frames() < run_.count && !group.track.is_empty()) {
      notices.push_back(fmt::format("Positions of {} are from {} of the {} ticks, and glide in between.", who,
                                    group.track.frames(), run_.count));
    }
    if (group.minds.is_sampled())
      notices.push_back(fmt::format("Minds of {} were noted in turn, not on every tick.", who));
  };
  note_gaps(leads_, "named entities");
  note_gaps(crowd_, crowd);
  if (has_named_crowd_ && !notices.empty()) {
    notices.push_back(fmt::format("Named entities past {} of one name, or {} in all, count as others.",
                                  bounds_.leads_of_one_name, bounds_.leads));
  }
  return notices;
}

nlohmann::json Recorder::to_json() const {
  const auto group_json = [](const Group& group) {
    return nlohmann::json{{"track", group.track.to_json()}, {"minds", group.minds.packed()}};
  };
  std::vector<std::string> notices = sampling_notices();
  nlohmann::json blocks = start_ ? scenery_.to_json(*start_, notices) : scenery_.to_json(World(), notices);
  nlohmann::json tree = tree_.to_json(notices);
  return {{"title", std::filesystem::path(*scenario_.location.file).filename().string()},
          {"seed", std::to_string(static_cast<std::int64_t>(scenario_.def.seed))},
          {"hash", fmt::format("{:016x}", runner_.simulation().hash())},
          {"firstTick", run_.first},
          {"ticks", run_.count},
          {"tickTimes", tick_plot_.to_json()},
          {"notices", notices},
          {"words", catalogue_.words()},
          {"looks", catalogue_.looks()},
          {"tree", std::move(tree)},
          {"level",
           {{"blocks", std::move(blocks)}, {"leads", group_json(leads_)}, {"crowd", group_json(crowd_)}}}};
}

}  // namespace mobtick::replay
