#include "scenario/runner.h"

#include <algorithm>

#include "core/fail.h"
#include "core/names.h"
#include "core/trig.h"
#include "data/entity_types.h"
#include "machines/machine_kind.h"
#include "scenario/check.h"
#include "scenario/scatter.h"
#include "scenario/starting_world.h"
#include "world/world.h"

namespace mobtick {
namespace {

/// Keeps the random streams of areas apart from those that the engine takes from the same seed.
constexpr std::uint64_t kAreaStreams = 0x61726561;
constexpr std::uint64_t kBackgroundStream = 0x6261636b;

Handle handle_of(const std::optional<Entity>& entity) { return entity ? entity->handle() : Handle{}; }

/// Fills in whichever handles the command has.
void address(Command& command, Handle entity, Handle other) {
  std::visit(
      [&](auto& which) {
        if constexpr (requires { which.entity; }) which.entity = entity;
        if constexpr (requires { which.target; }) which.target = other;
        if constexpr (requires { which.attacker; }) which.attacker = other;
        if constexpr (requires { which.source; }) which.source = other;
      },
      command);
  if (auto* remember = std::get_if<Remember>(&command); remember != nullptr && other) remember->value = other;
}

/// For a command whose positions count from `origin`.
void shift_positions(Command& command, const BlockPos& origin) {
  if (origin == BlockPos{}) return;
  if (auto* teleport = std::get_if<Teleport>(&command)) teleport->pos += origin.corner();
  if (auto* use = std::get_if<UseBlock>(&command)) use->pos = use->pos + origin;
  if (auto* dig = std::get_if<BreakBlock>(&command)) dig->pos = dig->pos + origin;
  if (auto* remember = std::get_if<Remember>(&command); remember != nullptr && remember->value) {
    if (auto* pos = std::get_if<Vec3>(&*remember->value)) *pos += origin.corner();
  }
}

bool moves_entity(const Command& command) {
  return std::holds_alternative<Teleport>(command) || std::holds_alternative<TeleportToPath>(command) ||
         std::holds_alternative<TeleportByChunks>(command) || std::holds_alternative<Shrink>(command) ||
         std::holds_alternative<Grow>(command);
}

/// `pos` counts from the corner of `chunk`, or else is plain.
BlockState block_in(const Simulation& simulation, const std::optional<Path>& chunk, const BlockPos& pos) {
  if (!chunk) return simulation.block_at(pos);
  return simulation.blocks_of(tree_cell(*chunk, pos).chunk)[index_in_chunk(pos)];
}

void aim(Input& input, const Player& player, const Vec3& point) {
  const Vec3 way = point - player.eyes();
  if (way.horizontal_length() > 0) input.yaw = yaw_towards(way.x, way.z);
  // A pitch turns from level towards -y as a yaw turns from +z towards -x.
  if (way.length() > 0) input.pitch = std::clamp(yaw_towards(way.y, way.horizontal_length()), -90.0F, 90.0F);
}

}  // namespace

Runner::Runner(const Scenario& scenario) : Runner(scenario, make_starting_world(scenario)) {}

Runner::Runner(const Scenario& scenario, ImportedWorld start)
    : scenario_(scenario),
      simulation_(scenario.location.blame([&] { return Simulation(scenario.def, std::move(start.world)); })),
      schedule_(scenario.actions),
      mishaps_(scenario.location),
      background_random_(scenario.def.seed, mix(kBackgroundStream)),
      notices_(std::move(start.notices)) {
  check_actions(scenario, world_,
                std::ssize(start.entities) + std::ssize(simulation_.events_so_far().reloaded));
  if (scenario.world.save) roster_.await(scenario.world.save->named);
  roster_.follow_reloads(simulation_);
  spawn_imported(start.entities);
  std::ranges::move(notices_about(scenario), std::back_inserter(notices_));
  carry_out_due_actions();
  check_later_areas();
}

Runner::Runner(const Scenario& scenario, const Snapshot& snapshot, std::string_view state)
    : scenario_(scenario),
      simulation_(snapshot, scenario.def),
      schedule_(scenario.actions),
      mishaps_(scenario.location),
      notices_(notices_about(scenario)) {
  Archive archive(state, Detail::Exact, snapshot.format);
  transfer(archive);
  archive.require_end();
}

std::string Runner::state() {
  Archive archive(Detail::Exact);
  transfer(archive);
  return archive.take();
}

void Runner::transfer(Archive& archive) {
  archive(roster_, judge_, schedule_, mishaps_, ids_, background_random_, areas_used_);
}

void Runner::step() {
  carry_out_due_actions();
  judge_.before_tick();
  simulation_.step();
  roster_.name_newcomers(simulation_);
  judge_.after_tick();
  mishaps_.end_tick(simulation_);
  ids_.end_tick(simulation_);
}

void Runner::spawn_imported(const std::vector<Spawn>& entities) {
  std::size_t refused = 0;
  std::string first;
  for (const Spawn& entity : entities) {
    try {
      const std::int32_t id = simulation_.next_id();
      simulation_.spawn(entity);
      ids_.add({.first = id, .by = "world", .type = entity.type}, simulation_);
    } catch (const InputError& error) {
      if (refused++ == 0) first = fmt::format("{}: {}", name_of(entity.type), error.what());
    }
  }
  if (refused == 0) return;
  notices_.push_back(scenario_.world.location.describe(fmt::format(
      "left out {} of the {} loaded entities; the first was {}", refused, entities.size(), first)));
}

/// An area that is bare now stays bare until a block comes.
void Runner::check_later_areas() const {
  for (const Action& action : scenario_.actions) {
    if (action.last_tick() > 0 &&
        (action.command<Fill>() != nullptr || action.command<UseBlock>() != nullptr))
      return;
    const auto* spawn = std::get_if<SpawnAction>(&action.what);
    if (action.tick == 0 || spawn == nullptr || !spawn->area) continue;
    Random random;
    action.location.blame([&] { Scatter(world_, scenario_.world, *spawn->area).spot(random, 0); });
  }
}

void Runner::carry_out_due_actions() {
  while (const std::optional<Occasion> due = schedule_.take_due(simulation_.ticks())) {
    const Action& action = *due->action;
    const int line = action.location.line;
    first_time_ = due->tick == action.tick;
    action.location.blame([&] {
      if (due->releases) {
        release(std::get<CommandAction>(action.what), line);
      } else {
        std::visit([&](const auto& what) { this->carry_out(what, line); }, action.what);
      }
    });
    roster_.follow_reloads(simulation_);
  }
}

void Runner::carry_out(const SpawnAction& action, int line) {
  std::optional<Scatter> scatter;
  Random random;
  if (action.area) {
    scatter.emplace(world_, scenario_.world, *action.area);
    random = Random(scenario_.def.seed, mix(kAreaStreams, areas_used_++));
  }
  Spawn spawn = action.spawn;
  const double width = info_of(spawn.type).width * spawn.size_factor();
  const std::int32_t first_id = simulation_.next_id();
  Handle entity;
  for (int made = 0; made < action.number; ++made) {
    if (scatter) spawn.pos = scatter->spot(random, width);
    if (action.random_yaw) spawn.yaw = random.unit_float() * 360 - 180;
    if (action.source) spawn.source = handle_of(nearest_named(*action.source, action.chunk, spawn.pos, line));
    if (action.tamer) {
      const std::optional<Entity> tamer = nearest_named(*action.tamer, action.chunk, spawn.pos, line);
      spawn.owner = tamer ? std::optional(tamer->uuid()) : std::nullopt;
    }
    entity = action.chunk ? simulation_.spawn(spawn, *action.chunk) : simulation_.spawn(spawn);
    if (!action.name.empty()) roster_.add(action.name, entity, simulation_);
    roster_.follow_reloads(simulation_);
  }
  ids_.add({.first = first_id, .by = "spawn", .type = spawn.type, .line = line}, simulation_);
  const std::optional<Entity> last = simulation_.find(entity);
  if (!spawn.health || !last) return;
  if (const float health = last->as_living()->health(); health < *spawn.health) {
    mishaps_.add(fmt::format("'health' is cut to {}, which is the max_health attribute", health), line);
  }
}

void Runner::carry_out(const InputAction& action, int line) {
  for (const Handle handle : all_named(action.name, line)) {
    const std::optional<Player> found = simulation_.find(handle)->as_player();
    if (!found) fail("{} is frozen, and takes no input", quote(action.name));
    const Player& player = *found;
    const Keys held = player.keys();
    const Keys keys{.forward = action.forward.value_or(held.forward),
                    .jump = action.jump.value_or(held.jump),
                    .sprint = action.sprint.value_or(held.sprint),
                    .sneak = action.sneak.value_or(held.sneak)};
    Input input{handle, keys, action.yaw, action.pitch};
    if (const auto* point = std::get_if<Vec3>(&action.look_at))
      aim(input, player, *point + origin_of(player).corner());
    if (const auto* name = std::get_if<std::string>(&action.look_at)) {
      if (const std::optional<Entity> seen = nearest_named(*name, player, line)) {
        aim(input, player, (seen->box().min + seen->box().max) * 0.5);
      }
    }
    mishaps_.add_from_engine(simulation_.apply(input), line);
  }
}

/// Many small chances come close to a Poisson process, and need no logarithm.
void Runner::carry_out(const BackgroundAction& action, int line) {
  constexpr double kChancesPerId = 32;
  const double chances = std::ceil(action.rate * kChancesPerId);
  int count = 0;
  for (int tried = 0; tried < chances; ++tried)
    count += background_random_.unit() * chances < action.rate ? 1 : 0;
  const std::int32_t first_id = simulation_.next_id();
  if (count > 0) simulation_.apply(TakeIds{count});
  ids_.add({.first = first_id, .by = "background", .line = line}, simulation_);
}

void Runner::carry_out(const CommandAction& action, int line) {
  if (!action.output.empty()) {
    const auto* power = std::get_if<Power>(&action.command);
    const BlockPos pos = power != nullptr ? power->pos : std::get<Toggle>(action.command).pos;
    roster_.name_output(tree_cell(action.chunk ? *action.chunk : simulation_.anchor(), pos), action.output,
                        simulation_.ticks() + kTicksToFire);
  }
  if (!action.name) {
    give(action, action.command, {}, line);
    return;
  }
  for (const Handle entity : all_named(*action.name, line)) give(action, action.command, entity, line);
}

void Runner::release(const CommandAction& action, int line) {
  if (const auto* power = std::get_if<Power>(&action.command)) {
    // TNT has gone by now.
    if (takes_power(block_in(simulation_, action.chunk, power->pos)))
      give(action, Power{power->pos, false}, {}, line);
    return;
  }
  std::vector<Handle> players;
  for (const Entity& entity : roster_.named(action.name.value(), simulation_)) {
    if (entity.as_player()) players.push_back(entity.handle());
  }
  for (const Handle player : players) give(action, ReleaseItem{}, player, line);
}

void Runner::give(const CommandAction& action, Command command, Handle entity, int line) {
  const std::optional<Entity> subject = simulation_.find(entity);
  if (entity && !subject) return;  // The same action took it away through another of its name.
  Handle second;
  if (action.other) {
    second =
        handle_of(subject ? nearest_named(*action.other, *subject, line)
                          : nearest_named(*action.other, action.chunk, std::get<Explode>(command).pos, line));
    const bool can_do_without =
        std::holds_alternative<Damage>(command) || std::holds_alternative<Explode>(command);
    if (!second && !can_do_without) return;
  }
  address(command, entity, second);
  if (subject) shift_positions(command, origin_of(*subject));
  try {
    mishaps_.add_from_engine(
        action.chunk ? simulation_.apply(command, *action.chunk) : simulation_.apply(command), line);
  } catch (const InputError& error) {
    if (ends_run(action)) fail("at tick {}, {}", simulation_.ticks(), error.what());
    mishaps_.add(error.what(), line);  // It passed its checks, so the run has changed things since.
  }
}

bool Runner::ends_run(const CommandAction& action) const {
  return moves_entity(action.command) || (action.chunk && first_time_);
}

std::vector<Handle> Runner::all_named(const std::string& name, int line) {
  std::vector<Handle> handles;  // Views would go stale at the first command.
  std::ranges::transform(roster_.named(name, simulation_), std::back_inserter(handles), &Entity::handle);
  if (handles.empty()) mishaps_.add(fmt::format("nothing named {} is left", quote(name)), line);
  return handles;
}

std::optional<Entity> Runner::nearest_named(const std::string& name, const Entity& to, int line) {
  std::optional<Entity> nearest = roster_.nearest(name, to.space(), to.pos(), to.handle(), simulation_);
  if (!nearest) note_none_near(name, line);
  return nearest;
}

std::optional<Entity> Runner::nearest_named(const std::string& name, const std::optional<Path>& chunk,
                                            const Vec3& pos, int line) {
  std::optional<Entity> nearest;
  double least = 0;
  for (const Simulation* space : simulation_.spaces()) {
    const std::optional<Vec3> corner = corner_in(*space, chunk ? *chunk : simulation_.anchor());
    if (!corner) continue;
    const std::optional<Entity> found = roster_.nearest(name, *space, *corner + pos, {}, simulation_);
    if (!found) continue;
    const double gap = (found->pos() - *corner - pos).length_squared();
    if (nearest && gap >= least) continue;
    nearest = found;
    least = gap;
  }
  if (!nearest) note_none_near(name, line);
  return nearest;
}

void Runner::note_none_near(const std::string& name, int line) {
  const std::string_view where = simulation_.spaces().size() > 1 ? " in that part of the tree" : "";
  mishaps_.add(fmt::format("no other named {} is left alive{}", quote(name), where), line);
}

}  // namespace mobtick
