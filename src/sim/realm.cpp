#include "sim/realm.h"

#include <cfenv>
#include <limits>

#include "core/fail.h"
#include "core/long_addition.h"
#include "world/build.h"

namespace mobtick {
namespace {

/// A host, or a library built with fast-math, may have changed how this thread's processor rounds.
void require_standard_arithmetic() {
  const volatile double least = std::numeric_limits<double>::denorm_min();
  if (least + least == 0 || std::fegetround() != FE_TONEAREST) {
    fail("this thread flushes denormal numbers or does not round to nearest, so results would not be exact");
  }
}

std::vector<Hooks> hooks_by_type(const SimulationDef& def) {
  std::vector<Hooks> all(kEntityTypeNames.size());
  for (std::size_t type = 0; type < all.size(); ++type)
    all[type] = default_hooks(static_cast<EntityType>(type));
  for (const auto& [type, hooks] : def.hooks) {
    if (index_of(type) >= all.size()) fail("there is no entity type number {}", index_of(type));
    if (!is_one_of(nature_of(type).kind, Kind::Mob, Kind::Player)) {
      fail("only living types have hooks, not {}", name_of(type));
    }
    all[index_of(type)] = hooks;
  }
  return all;
}

/// From the anchor of `space`; empty unless it is within `range`.
std::optional<BlockPos> offset_within(const SimState& space, const Path& chunk, const CellRange& range) {
  const std::optional<ChunkOffset> offset = space.anchor().offset_to(chunk);
  const std::optional<BlockPos> near = offset ? narrowed(*offset, range.max.x) : std::nullopt;
  return near && range.contains(*near) ? near : std::nullopt;
}

/// Squared. A crowded space is not searched, or a herd's arrival would cost the square of its size. It goes
/// by the chunks that it holds, and regrouping mends a wrong guess.
double gap_to_nearest_entity(const Realm::Site& site) {
  constexpr std::int64_t kMostSearched = 1024;
  constexpr double kGuess = 128 * 128;
  if (site.space.entities.count() > kMostSearched) return site.space.keeper.holds(site.chunk) ? 0 : kGuess;
  const Vec3 point = cells_of_section(site.chunk).min.corner();
  double least = std::numeric_limits<double>::infinity();
  site.space.for_each_place([&](Place place) {
    least = std::min(least, (site.space.entities.body(place).pos - point).length_squared());
  });
  return least;
}

template <class Event>
void move_all(std::vector<Event>& from, std::vector<Event>& to) {
  std::ranges::move(from, std::back_inserter(to));
  from.clear();
}

}  // namespace

CellRange seen_from_above(const CellRange& cells, const Path& chunk) {
  constexpr int kHalfRoot = 8 << (4 * kOrdinaryLevel);  // In the ordinary world's blocks.
  const BlockPos middle{kHalfRoot, kHalfRoot, kHalfRoot};
  const CellRange in_root =
      CellRange{cells.min + middle, cells.max + middle}.coarser(4 * (kOrdinaryLevel - chunk.level()));
  const ChunkOffset place = Path(std::vector<Step>(chunk.level())).offset_to(chunk).value();
  const BlockPos corner = cells_of_section(narrowed(place, kHalfRoot).value()).min;
  return {in_root.min - corner, in_root.max - corner};
}

SimState::SimState(Realm& shared, SpaceId number, WorldPtr blocks, NodeRef anchor_node)
    : realm(shared),
      id(number),
      def(shared.def),
      workers(shared.workers),
      profiler(shared.profiler),
      atlas(std::move(anchor_node)),
      world(std::move(blocks)),
      ticks(shared.spaces.empty() ? 0 : shared.home().ticks),
      entities(shared.enrolment, id, workers) {}

Realm::Realm(SimulationDef definition, WorldPtr world)
    : def(std::move(definition)), hooks(hooks_by_type(def)), tree(*world, def.tree) {
  if (def.game_rules.max_entity_cramming < 0) fail("max_entity_cramming cannot be negative");
  validate(SetCrowdTiers{def.crowd});
  validate(def.tree);
  require_standard_arithmetic();
  if (def.checks.tiny_tasks) workers.use_tiny_tasks();
  NodeRef anchor = tree.descend(tree.root(), world->recipe().anchor);
  adopt(std::move(world), std::move(anchor));
}

Realm::~Realm() = default;

std::vector<const SimState*> Realm::spaces_of(const Simulation& simulation) {
  if (!simulation.realm_) return {simulation.state_};
  std::vector<const SimState*> all;
  std::ranges::transform(simulation.realm_->spaces, std::back_inserter(all),
                         [](const auto& space) { return space.get(); });
  return all;
}

SimState& Realm::adopt(WorldPtr world, NodeRef anchor) {
  const auto free = std::ranges::find(by_id_, nullptr);
  const auto id = static_cast<SpaceId>(free - by_id_.begin());
  const int level = anchor->level();
  SimState& space =
      *spaces.emplace_back(std::make_unique<SimState>(*this, id, std::move(world), std::move(anchor)));
  (free != by_id_.end() ? *free : by_id_.emplace_back()) = &space;
  if (space.world->is_window()) space.world->attach(space.atlas, tree.is_ordinary(level));

  const CellRange near = kCore.grown(kCore.max).grown({64, 64, 64});
  for (auto [other, end] = by_level_.equal_range(level); other != end; ++other) {
    if (offset_within(*other->second, space.anchor(), near))
      other->second->younger_neighbours.push_back(&space);
  }
  by_level_.emplace(level, &space);
  return space;
}

SimState& Realm::add_space(const Path& anchor, const SimState& near) {
  WorldPtr world = fractal_world(home().world->recipe().seed, anchor);
  if (tree.is_ordinary(anchor.level())) world->confine_to(seen_from_above(home().world->bounds(), anchor));
  ChunkNode* shared = &near.atlas.anchor();
  for (const int common = near.anchor().common_level(anchor); shared->level() > common;)
    shared = shared->parent();
  SimState& space = adopt(std::move(world), tree.descend(*shared, anchor));
  space.crowd.set_thresholds(home().crowd.thresholds());
  space.reseed(mix(space.atlas.anchor().hash(), space.ticks));
  return space;
}

Realm::Site Realm::site_of(const Path& chunk) {
  if (chunk.level() == kOrdinaryLevel && home().is_ordinary()) return {home(), section_of(chunk)};
  std::vector<Site> sites;
  for (auto [each, end] = by_level_.equal_range(chunk.level()); each != end; ++each) {
    if (const std::optional<BlockPos> offset = offset_within(*each->second, chunk, kCore))
      sites.push_back({*each->second, *offset});
  }
  if (sites.size() == 1) return sites.front();
  if (!sites.empty()) return *std::ranges::min_element(sites, {}, gap_to_nearest_entity);
  const auto kinship = [&](const auto& space) { return space->anchor().common_level(chunk); };
  return {add_space(chunk, **std::ranges::max_element(spaces, {}, kinship)), {}};
}

void Realm::forget(const SimState& space) {
  by_id_[index_of(space.id)] = nullptr;
  for (auto [other, end] = by_level_.equal_range(space.anchor().level()); other != end;) {
    std::erase(other->second->younger_neighbours, &space);
    other = other->second == &space ? by_level_.erase(other) : std::next(other);
  }
}

void Realm::drop_empty_spaces() {
  for (std::unique_ptr<SimState>& space : std::span(spaces).subspan(1)) {
    if (space->entities.count() > 0 || space->has_news() || !space->block_updates.notes(space->arena).empty())
      continue;
    forget(*space);
    space.reset();
  }
  std::erase(spaces, nullptr);
}

void Realm::drop_newest_space() {
  forget(*spaces.back());
  spaces.pop_back();
}

void Realm::gather_events() {
  Events& all = home().gathering;
  for (const std::unique_ptr<SimState>& space : std::span(spaces).subspan(1)) {
    Events& own = space->gathering;
    const auto gather = [&](auto... lists) { (move_all(own.*lists, all.*lists), ...); };
    gather(&Events::spawns, &Events::reloaded, &Events::travels, &Events::removals, &Events::hurts,
           &Events::deaths, &Events::pickups, &Events::consumed, &Events::crafted, &Events::advancements,
           &Events::refusals);
    space->stage.pass_over_events();
  }
  home().stage.pass_over_events();
}

}  // namespace mobtick
