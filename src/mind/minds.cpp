#include "mind/minds.h"

#include "arena/arena.h"
#include "core/fail.h"
#include "mind/navigator.h"

namespace mobtick {
namespace {

constexpr int kTicksBetweenReflexes = 5;

void forget_old_hurt(MobThought& thought) {
  constexpr int kTicksRemembered = 100;
  if (!thought.memory.has(keys::kHurtAt) ||
      thought.memory.get(keys::kHurtAt) > thought.tick - kTicksRemembered)
    return;
  thought.memory.erase(keys::kHurtAt);
  thought.memory.erase(keys::kHurtBy);
}

/// A hoverer is in a crowd only while it chases, and a child that circles its parent never is.
CrowdRole role_of_hoverer(const MobThought& thought) {
  const bool chases = thought.memory.has(keys::kAttackTarget) && !thought.recall(keys::kParent);
  return chases ? CrowdRole::Hoverer : CrowdRole::None;
}

/// One worker made all of a mob's, so a stable sort keeps them in the order in which they came.
template <class Entry>
std::vector<Entry> drain_in_tick_order(PerWorker<std::vector<Entry>>& lists) {
  std::vector<Entry> entries = lists.drain();
  std::ranges::stable_sort(entries, {}, &Entry::order);
  return entries;
}

}  // namespace

Minds::Minds(const World& world, Entities& entities, Workers& workers, const BestiaryData& bestiary,
             Crowd& crowd)
    : entities_(entities),
      workers_(workers),
      crowd_(crowd),
      keys_(bestiary.keys),
      layout_(bestiary.keys.layout()),
      minds_(entities.mobs.add_column<Mind>()),
      memories_(entities.mobs.adopt_column(std::make_unique<MemoryColumn>(layout_.blank))),
      controls_(entities.mobs.add_column<Controls>()),
      router_(world, entities, workers),
      intents_(workers) {}

void Minds::set_up(Row row, const MobKind* kind, bool thinks) {
  Mind& mind = minds_[row];
  mind.kind = kind;
  mind.thinks = thinks && kind != nullptr;
  mind.random = entities_.random_for(entities_.mobs.identities[row]);
  mind.state.turn = mind.random.below(1U << 16);
  mind.ticks_since_reflex = mind.state.turn % kTicksBetweenReflexes;
  if (!mind.thinks) return;
  for (const ScheduledSensor& sensor : kind->brain.sensors()) {
    for (const EntityType type : sensor.looks_for) sightings_.look_for(type);
  }
}

void Minds::halt(const Scene& scene, Row row) {
  Memory memory = open(scene, row, kClaimMove | kClaimLook | kClaimJump);
  memory.erase(keys::kMoveDirectionStart);
  memory.erase(keys::kMoveDirectionEnd);
  router_.route(row).clear();
  controls_[row] = {};
}

void Minds::end(const Scene& scene, Row row) {
  halt(scene, row);
  open(scene, row, kClaimTarget).erase(keys::kAttackTarget);
  minds_[row].thinks = false;
  minds_[row].state.running = 0;
}

/// Were an exception let out, which other mobs had thought by then would depend on the threads.
template <class Work>
void Minds::guarded(Row row, int worker, Work work) {
  try {
    work();
  } catch (const std::exception& error) {
    recover(row, worker, error.what());
  } catch (...) {
    recover(row, worker, "an unknown exception");
  }
}

void Minds::recover(Row row, int worker, std::string_view cause) {
  const Identity& identity = entities_.mobs.identities[row];
  mishaps_[worker].push_back(
      {identity.order, fmt::format("the mind of {} failed: {}", describe(identity), cause)});
  minds_[row].state.running = 0;
  minds_[row].idle_thoughts = 0;
  controls_[row] = {};
}

void Minds::think(const Scene& scene, Profiler& profiler) {
  constexpr std::size_t kRowsPerTask = 512;
  sightings_.update(entities_, scene.tick);
  thinking_ = true;
  const auto think_in_range = [&](std::size_t begin, std::size_t end, int worker) {
    for (auto row = static_cast<Row>(begin); row < end; ++row) {
      guarded(row, worker, [&] { profiler.time_row(row, [&] { take_turn(scene, row, worker); }); });
    }
  };
  workers_.for_ranges(entities_.mobs.size(), kRowsPerTask, think_in_range);
  thinking_ = false;
  for (const auto& [row, role] : new_roles_.drain()) crowd_.set_role(row, role);
}

void Minds::take_turn(const Scene& scene, Row row, int worker) {
  Mind& mind = minds_[row];
  if (!mind.thinks || crowd_.is_dormant(row)) return;
  const Tier tier = crowd_.tier_at(row);
  if (tier != Tier::Full) ++mind.ticks_since_reflex;
  if (tier == Tier::Idle) controls_[row] = {};
  if (tier == Tier::Full ||
      (tier == Tier::Throttled && ++mind.ticks_since_thought >= crowd_.think_interval(row))) {
    mind.ticks_since_thought = 0;
    ++mind.state.turn;
    if (mind.idle_thoughts == 0) {
      think_fully(scene, row, tier, worker);
    } else {
      --mind.idle_thoughts;
    }
  } else if (mind.ticks_since_reflex >= kTicksBetweenReflexes) {
    mind.ticks_since_reflex = 0;
    if (mind.lacks_reflexes) return;
    MobThought thought = thought_of(scene, row, worker);
    thought.tier = tier;
    mind.kind->brain.run_every_tier_behaviours(thought, mind.state);
    mind.idle_thoughts = 0;
    mind.lacks_reflexes =
        !scene.def.checks.no_shortcuts && !mind.kind->brain.has_reflexes(thought.memory.mask(), mind.state);
  }
}

void Minds::think_fully(const Scene& scene, Row row, Tier tier, int worker) {
  Mind& mind = minds_[row];
  const Brain& brain = mind.kind->brain;
  MobThought thought = thought_of(scene, row, worker);
  thought.tier = tier;
  mind.lacks_reflexes = false;
  forget_old_hurt(thought);
  brain.decide(thought, mind.state);
  navigate(thought, router_, worker);
  brain.steer(thought, controls_[row]);
  if (mind.kind->habitat == Habitat::Hover && role_of_hoverer(thought) != crowd_.role(row)) {
    new_roles_[worker].emplace_back(row, role_of_hoverer(thought));
  }
  // A hoverer's parent may die with no change to its memory.
  if (!scene.def.checks.no_shortcuts && mind.kind->habitat != Habitat::Hover) {
    mind.idle_thoughts = static_cast<std::uint8_t>(brain.idle_thoughts(thought.memory.mask(), mind.state));
  }
}

std::vector<Intent> Minds::take_intents() { return drain_in_tick_order(intents_); }
std::vector<Mishap> Minds::take_mishaps() { return drain_in_tick_order(mishaps_); }

Memory Minds::store_of(const Simulation& simulation, Row row) const {
  return {memories_[row].data(), &layout_, &simulation, &entities_.mobs.identities[row].handle};
}

MobThought Minds::thought_of(const Scene& scene, Row row, int worker) {
  Mind& mind = minds_[row];
  return {store_of(scene.simulation, row),
          scene,
          {entities_.mobs, row},
          *mind.kind,
          mind.random,
          intents_[worker]};
}

Memory Minds::open(const Scene& scene, Row row, std::uint8_t claims) {
  Mind& mind = minds_[row];
  mind.idle_thoughts = 0;
  mind.lacks_reflexes = false;
  if (mind.thinks && claims != 0) {
    MobThought thought = thought_of(scene, row, 0);
    guarded(row, 0, [&] { mind.kind->brain.interrupt(thought, mind.state, claims); });
  }
  return store_of(scene.simulation, row);
}

void Minds::require_rest() const {
  if (thinking_) fail("while minds think, one can read only its own memory, through its Thought");
}

Memory Minds::memory(const Simulation& simulation, Row row) const {
  require_rest();
  return store_of(simulation, row);
}

std::vector<std::string> Minds::running(Row row) const {
  require_rest();
  std::vector<std::string> names;
  const Mind& mind = minds_[row];
  for (std::size_t index = 0; index < Brain::kMostParts; ++index) {
    if ((mind.state.running >> index & 1) != 0) names.push_back(mind.kind->brain.behaviours()[index].name);
  }
  return names;
}

std::vector<Vec3> Minds::route(Row row) const {
  require_rest();
  const Route own = router_.route(row);
  std::vector<Vec3> places;
  for (std::size_t index = own.progress.next; index < own.progress.length; ++index)
    places.push_back(own.waypoints[index]);
  return places;
}

void Minds::add_to(Hasher& hasher, Row row) const {
  require_rest();
  const Mind& mind = minds_[row];
  const Controls& controls = controls_[row];
  hasher.add(mind.kind != nullptr ? std::string_view(mind.kind->name) : "", mind.thinks, mind.random.state(),
             mind.state.turn, mind.state.running, mind.ticks_since_thought, mind.ticks_since_reflex,
             crowd_.role(row), hash_bytes(memories_[row]));
  hasher.add(controls.yaw.has_value(), controls.yaw.value_or(0), controls.forward, controls.strafe,
             controls.up, controls.speed, controls.jump);
  router_.route(row).add_to(hasher);
}

}  // namespace mobtick
