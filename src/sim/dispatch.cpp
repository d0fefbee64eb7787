#include "sim/dispatch.h"

#include "core/fail.h"
#include "sim/command_codec.h"
#include "sim/commands.h"
#include "sim/realm.h"
#include "sim/spawning.h"
#include "sim/spread.h"
#include "sim/travel.h"

namespace mobtick {
namespace {

/// Empty for a command to the world.
std::optional<Handle> subject_of(const Command& command) {
  return std::visit(
      [](const auto& which) -> std::optional<Handle> {
        if constexpr (requires { which.entity; }) return which.entity;
        return std::nullopt;
      },
      command);
}

/// Home for the world, or for an entity that is gone.
SimState& space_for(Realm& realm, const Command& command) {
  SimState* space = realm.space_of(subject_of(command).value_or(Handle{}));
  return space != nullptr ? *space : realm.home();
}

void end_turn(SimState& sim) {
  sim.stage.settle();
  spread_changes(sim);
}

/// What its teleport hook has asked for the traveller itself goes with it.
void forward_commands(SimState& from, SimState& to, std::optional<Handle> traveller) {
  if (&from == &to) return;
  std::vector<Command>& waiting = from.arena.waiting;
  const auto own = std::ranges::stable_partition(
      waiting, [&](const Command& command) { return subject_of(command) != traveller; });
  std::ranges::move(own, std::back_inserter(to.arena.waiting));
  waiting.erase(own.begin(), own.end());
}

/// Returns the entity, if it is a spawn.
Handle carry_out(SimState& sim, const Command& command) {
  Handle spawned;
  if (const auto* spawn = std::get_if<Spawn>(&command)) {
    spawned = spawn_entity(sim, *spawn);
  } else if (is_journey(sim, command)) {
    validate(command);
    make_journey(sim, command);
    SimState& destination = space_for(sim.realm, command);
    forward_commands(sim, destination, subject_of(command));
    end_turn(destination);
  } else {
    run_command(sim, command);
  }
  end_turn(sim);
  return spawned;
}

Command shifted(Command command, const BlockPos& by) {
  std::visit(
      [&]<class Which>(Which& which) {
        if constexpr (std::is_same_v<Which, Fill>) {
          which.from = which.from + by;
          which.to = which.to + by;
        } else if constexpr (std::is_same_v<Which, SetSection>) {
          which.section = which.section + coarser(by, 4);
        } else if constexpr (requires { which.area; }) {
          Area& area = which.area;
          area = {area.min_x + by.x, area.min_z + by.z, area.max_x + by.x, area.max_z + by.z};
        } else if constexpr (requires { which.pos + by; }) {
          which.pos = which.pos + by;
        } else if constexpr (requires { which.pos += by.corner(); }) {
          which.pos += by.corner();
        }
      },
      command);
  return command;
}

Handle carry_out_in(Realm& realm, const Command& command, const Path& chunk) {
  if (subject_of(command)) fail("a command for an entity acts where that is, and takes no chunk");
  validate(command);
  if (chunk.level() > kOrdinaryLevel) require_in_world(realm, chunk, {});
  const std::size_t spaces = realm.spaces.size();
  const Realm::Site site = realm.site_of(chunk);
  try {
    return carry_out(site.space, shifted(command, cells_of_section(site.chunk).min));
  } catch (const InputError&) {
    if (realm.spaces.size() > spaces) realm.drop_newest_space();
    throw;
  }
}

void conclude(Realm& realm, const Command& command, const Path* chunk) {
  if (realm.journal) write_command(realm.journal->commands, command, chunk);
  make_waiting_journeys(realm);
  if (realm.spaces.size() > 1) realm.gather_events();
}

/// `chunk` may be null.
Handle give(Realm& realm, const Command& command, const Path* chunk) {
  const Handle spawned =
      chunk != nullptr ? carry_out_in(realm, command, *chunk) : carry_out(space_for(realm, command), command);
  conclude(realm, command, chunk);
  return spawned;
}

std::vector<std::string> refusals_of(Realm& realm, const Command& command, const Path* chunk) {
  const std::vector<std::string>& refusals = realm.home().gathering.refusals;
  const auto earlier = std::ssize(refusals);
  give(realm, command, chunk);
  return {refusals.begin() + earlier, refusals.end()};
}

template <class Work>
void refusing_errors(Realm& realm, Work work) {
  try {
    work();
  } catch (const InputError& error) {
    realm.home().gathering.refusals.emplace_back(error.what());
  }
}

}  // namespace

Handle Simulation::spawn(const Spawn& spawn) {
  const Handle spawned = spawn_entity(*state_, spawn);
  if (realm_->journal)
    write_command(realm_->journal->commands, spawn, nullptr);  // Only then is it worth a copy.
  return spawned;
}

Handle Simulation::spawn(const Spawn& spawn, const Path& chunk) { return give(*realm_, spawn, &chunk); }
std::vector<std::string> Simulation::apply(const Command& command) {
  return refusals_of(*realm_, command, nullptr);
}
std::vector<std::string> Simulation::apply(const Command& command, const Path& chunk) {
  return refusals_of(*realm_, command, &chunk);
}

void Simulation::queue(Command command) {
  const std::scoped_lock lock(realm_->queue_mutex);
  realm_->queue.push_back(std::move(command));
}

void Simulation::connect(Handle player, Client* client) {
  SimState& space = space_for(*realm_, Remove{player});
  space.players.connect(player_row_of(space, player), client);
}

void run_queued_commands(Realm& realm) {
  std::vector<Command> commands;
  {
    const std::scoped_lock lock(realm.queue_mutex);
    commands.swap(realm.queue);
  }
  for (const Command& command : commands) refusing_errors(realm, [&] { give(realm, command, nullptr); });
}

void make_waiting_journeys(Realm& realm) {
  for (int round = 0; !realm.journeys.empty(); ++round) {
    const std::vector<Command> commands = std::exchange(realm.journeys, {});
    if (round == limits::kConsequences || commands.size() > limits::kConsequencesAtOnce) {
      realm.home().arena.refuse("{} journeys were not made: hooks keep setting each other off",
                                commands.size());
      return;
    }
    for (const Command& command : commands)
      refusing_errors(realm, [&] { carry_out(space_for(realm, command), command); });
  }
}

}  // namespace mobtick
