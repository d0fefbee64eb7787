#include "scenario/judge.h"

#include <algorithm>
#include <limits>

#include "arena/chests.h"
#include "core/long_addition.h"
#include "core/names.h"
#include "data/blocks.h"
#include "mobtick/drops.h"
#include "scenario/expectation_text.h"
#include "scenario/read_expectations.h"

namespace mobtick {
namespace {

/// Says where entities of any space are in a zone's coordinates.
class Surveyor {
 public:
  Surveyor(const Zone& zone, const Simulation& simulation)
      : box_(zone.box), origin_(zone.chunk ? *zone.chunk : simulation.anchor()) {}

  /// Infinite for one on another level, or in a far part of the tree.
  double distance_to(const Entity& entity) {
    const std::optional<Vec3> pos = position_of(entity);
    return pos ? std::sqrt(box_.gap_squared({*pos, *pos})) : std::numeric_limits<double>::infinity();
  }

  std::string place_of(const Entity& entity) {
    if (const std::optional<Vec3> pos = position_of(entity)) return point_text(*pos);
    if (entity.space().is_ordinary()) return point_text(entity.pos()) + " in the ordinary world";
    return point_text(entity.pos_in_chunk()) + " in " + describe(entity.path());
  }

 private:
  std::optional<Vec3> position_of(const Entity& entity) {
    const auto [corner, is_new] = corners_.try_emplace(&entity.space());
    if (is_new) corner->second = corner_in(entity.space(), origin_);
    return corner->second ? std::optional(entity.pos() - *corner->second) : std::nullopt;
  }

  Box box_;
  const Path& origin_;
  std::map<const Simulation*, std::optional<Vec3>> corners_;
};

bool is_counted(const ExpectedPopulation& population, const Entity& entity) {
  if (!population.name && entity.type() != population.type) return false;
  if (const std::optional<Living> living = entity.as_living(); living && !living->alive()) return false;
  return population.kind.empty() || (entity.as_mob() && entity.as_mob()->kind() == population.kind);
}

std::vector<StoredStack> contents_with_other_half(const World& world, const BlockPos& pos) {
  std::vector<StoredStack> all;
  for (const std::optional<BlockPos>& half : {std::optional(pos), partner_of(world, pos)}) {
    if (half) all.append_range(world.contents(*half));
  }
  return all;
}

/// Gives the verdict on each form of expectation, as things stand.
struct Observer {
  const Expectation& expectation;
  const Simulation& simulation;
  const World& world;
  Roster& roster;
  const FallWatcher& falls;

  Verdict verdict(bool held, std::string observed) const { return {&expectation, held, std::move(observed)}; }

  Verdict operator()(const ExpectedPosition& position) const {
    const std::vector<Entity> entities = roster.named(position.name, simulation);
    if (entities.empty()) return verdict(false, "there is nothing named " + quote(position.name));
    Surveyor surveyor(position.zone, simulation);
    const auto distance = [&](const Entity& entity) { return surveyor.distance_to(entity); };
    const Entity& furthest = *std::ranges::max_element(entities, {}, distance);
    const std::string who = entities.size() == 1 ? "it" : fmt::format("the furthest of {}", entities.size());
    return verdict(distance(furthest) <= position.tolerance, who + " is at " + surveyor.place_of(furthest));
  }

  Verdict operator()(const ExpectedFall& fall) const {
    const std::int64_t from = expectation.tick.value_or(0);
    const std::optional<std::int64_t> own = falls.fall_of(fall.name, from);
    if (!own) return no_fall(fall.name);
    if (!fall.after) return verdict(*own == fall.falls, fmt::format("it fell on tick {}", *own));
    const std::optional<std::int64_t> other = falls.fall_of(*fall.after, from);
    if (!other) return no_fall(*fall.after);
    const int delay = drop_phase(*own - *other);
    return verdict(delay == fall.falls, fmt::format("it fell {} after: on tick {}, and {} on tick {}", delay,
                                                    *own, quote(*fall.after), *other));
  }

  Verdict no_fall(const std::string& name) const {
    return verdict(false, fmt::format("{} had not fallen from rest when the run ended, before tick {}",
                                      quote(name), simulation.ticks()));
  }

  Verdict operator()(const ExpectedContents& contents) const {
    const BlockState block = simulation.block_at(contents.container);
    if (container_slots(type_of(block)) == 0) {
      return verdict(false, fmt::format("the block there is {}, not a container", name_of(block)));
    }
    std::map<ItemType, CountRange> found;
    bool held = true;
    for (const StoredStack& stored : contents_with_other_half(world, contents.container)) {
      CountRange& total = found[stored.stack.type];
      total.most = total.least += stored.stack.count;
      if (contents.nothing_else && !contents.items.contains(stored.stack.type)) held = false;
    }
    for (const auto& [item, range] : contents.items) {
      if (!range.contains(found.contains(item) ? found.at(item).least : 0)) held = false;
    }
    return verdict(held, "it holds " + items_text(found));
  }

  Verdict operator()(const ExpectedPopulation& population) const {
    std::optional<Surveyor> surveyor;
    if (population.zone) surveyor.emplace(*population.zone, simulation);
    const std::int64_t count = std::ranges::count_if(
        population.name ? roster.named(*population.name, simulation) : simulation.entities(),
        [&](const Entity& entity) {
          return is_counted(population, entity) && (!surveyor || surveyor->distance_to(entity) == 0);
        });
    return verdict(population.count.contains(count),
                   fmt::format("there {} {}", count == 1 ? "is" : "are", count));
  }
};

}  // namespace

Judge::Judge(std::span<const Expectation> expectations, const Simulation& simulation, const World& world,
             Roster& roster)
    : expectations_(expectations),
      simulation_(simulation),
      world_(world),
      roster_(roster),
      judged_(expectations.size()) {
  for (std::size_t index = 0; index < expectations.size(); ++index) {
    const Expectation& expectation = expectations[index];
    if (std::holds_alternative<ExpectedFall>(expectation.what)) {
      for (const std::string& name : names_in(expectation)) falls_.watch(name, expectation.tick.value_or(0));
    } else if (expectation.tick) {
      due_.emplace(*expectation.tick, index);
    }
  }
}

void Judge::after_tick() {
  falls_.after_tick(simulation_);
  const auto [first, last] = due_.equal_range(simulation_.ticks() - 1);
  for (auto due = first; due != last; ++due) judged_[due->second] = judge_now(expectations_[due->second]);
}

std::vector<Verdict> Judge::verdicts() const {
  std::vector<Verdict> verdicts;
  for (std::size_t index = 0; index < expectations_.size(); ++index) {
    const Expectation& expectation = expectations_[index];
    if (expectation.tick && *expectation.tick >= simulation_.ticks()) {
      verdicts.push_back(
          {&expectation, false, fmt::format("nothing, as the run ended before tick {}", *expectation.tick)});
    } else {
      verdicts.push_back(judged_[index] ? *judged_[index] : judge_now(expectation));
    }
  }
  return verdicts;
}

void Judge::transfer(Archive& archive) {
  falls_.transfer(archive, simulation_.ticks());
  for (std::size_t index = 0; index < judged_.size(); ++index) {
    std::optional<Verdict>& verdict = judged_[index];
    if (!archive.pass(verdict.has_value())) continue;
    if (archive.reading()) verdict = Verdict{&expectations_[index]};
    archive(verdict->held, verdict->observed);
  }
}

Verdict Judge::judge_now(const Expectation& expectation) const {
  return std::visit(Observer{expectation, simulation_, world_, roster_, falls_}, expectation.what);
}

}  // namespace mobtick
