#include "scenario/check.h"

#include <algorithm>
#include <set>

#include "core/fail.h"
#include "data/blocks.h"
#include "machines/machine_kind.h"
#include "mind/kind.h"
#include "scenario/check_names.h"
#include "scenario/scatter.h"
#include "sim/spawning.h"
#include "world/world.h"

namespace mobtick {
namespace {

bool is_journey(const Action& action) {
  return action.command<Shrink>() != nullptr || action.command<Grow>() != nullptr ||
         action.command<TeleportToPath>() != nullptr;
}

/// The names of the entities that may be on another level than an ordinary world's.
std::set<std::string> travellers_of(const Scenario& scenario) {
  std::set<std::string> names;
  for (const auto& [bearer, count] : scenario.world.saved_names) names.insert(bearer.first);
  for (const Action& action : scenario.actions) {
    const auto* spawn = std::get_if<SpawnAction>(&action.what);
    if (spawn != nullptr && spawn->chunk) names.insert(spawn->name);
    const auto* command = std::get_if<CommandAction>(&action.what);
    if (command != nullptr && command->chunk) names.insert(command->output);
    if (is_journey(action)) names.insert(*command->name);
  }
  return names;
}

/// Must be given the actions in the order in which they first run.
class Checker {
 public:
  Checker(const Scenario& scenario, const World& world, std::int64_t imported)
      : scenario_(scenario), world_(world), travellers_(travellers_of(scenario)), entities_(imported) {}

  void check(const Action& action) {
    if (action.tick != tick_) filled_in_tick_ = filled_repeatedly_;
    tick_ = action.tick;
    if (const auto* spawn = std::get_if<SpawnAction>(&action.what)) check_spawn(*spawn, times_in_run(action));
    const auto* command = std::get_if<CommandAction>(&action.what);
    if (command == nullptr) return;
    if (action.command<Fill>() != nullptr) check_fill(action, command->chunk);
    if (command->chunk) return;  // Only the run can tell what is there.
    if (has_plain_positions(*command)) check_place(command->command);
    if (const auto* contents = action.command<SetContents>()) check_container(*contents);
    if (const auto* power = action.command<Power>()) check_machine(action, power->pos);
    if (const auto* toggle = action.command<Toggle>()) check_machine(action, toggle->pos);
    if (action.command<UseBlock>() != nullptr) unforeseeable_ = true;
  }

 private:
  /// At least 1, so that a short run finds the same mistakes.
  std::int64_t times_in_run(const Action& action) const {
    const std::int64_t span = scenario_.ticks.value_or(limits::kTicks) - 1 - action.tick;
    return std::clamp<std::int64_t>(span / action.every + 1, 1, action.times);
  }

  bool has_plain_positions(const CommandAction& action) const {
    return !action.name || (!world_.is_window() && !travellers_.contains(*action.name));
  }

  int children_of(const Spawn& spawn) const {
    const auto& kinds = scenario_.def.bestiary.data().kinds;
    const auto kind = kinds.find(spawn.kind.empty() ? name_of(spawn.type) : spawn.kind);
    return kind != kinds.end() ? kind->second->children : 0;
  }

  void check_spawn(const SpawnAction& action, std::int64_t times) {
    entities_ += action.number * times * (1 + children_of(action.spawn));
    if (entities_ > limits::kEntities) {
      fail("this makes {} entities in all; the limit is {}", entities_, limits::kEntities);
    }
    if (action.area) {
      check_area(*action.area, action.number * times);
    } else if (!action.chunk) {
      require_inside(world_, action.spawn.pos);
    }
  }

  void check_place(const Command& command) const {
    std::visit(
        [&](const auto& which) {
          if constexpr (requires { which.pos.corner(); }) {
            require_inside(world_, which.pos.corner());
          } else if constexpr (requires { which.pos.x; }) {
            require_inside(world_, which.pos);
          }
        },
        command);
  }

  void check_fill(const Action& action, const std::optional<Path>& chunk) {
    const Fill& fill = *action.command<Fill>();
    const std::int64_t volume = std::min(volume_of(fill), limits::kChangedBlocks + 1);
    filled_in_tick_ += volume;
    if (action.times > 1) filled_repeatedly_ += volume;
    if (filled_in_tick_ > limits::kChangedBlocks) {
      fail("the fills of tick {} cover over {} blocks, which is the limit", tick_, limits::kChangedBlocks);
    }
    if (chunk) {
      // It may be on the home level, or change a block that the home is inside.
      unforeseeable_ = unforeseeable_ || chunk->level() <= world_.recipe().anchor.level();
      return;
    }
    validate(fill, world_);
    fills_.push_back(&action);
  }

  /// The engine knows what a block can hold, so the command is tried on a copy of the block.
  void check_container(const SetContents& contents) {
    const std::optional<BlockState> block = foreseen_block(contents.pos);
    if (!block) return;
    if (!trial_) trial_.emplace(SimulationDef{.threads = 1});
    trial_->apply(Fill{contents.pos, contents.pos, *block});
    trial_->apply(contents);
  }

  void check_machine(const Action& action, const BlockPos& pos) const {
    const std::optional<BlockState> block = foreseen_block(pos);
    if (!block) return;
    const std::string what = fmt::format("the {} at [{}, {}, {}]", name_of(*block), pos.x, pos.y, pos.z);
    if (!takes_power(*block)) fail("{} takes no power", what);
    const bool puts_out = is_one_of(machine_of(*block), Machine::Dropper, Machine::Dispenser);
    if (!puts_out && !std::get<CommandAction>(action.what).output.empty())
      fail("'name' is for what a dropper or dispenser puts out, and {} is neither", what);
  }

  /// Empty if only the run can tell.
  std::optional<BlockState> foreseen_block(const BlockPos& pos) const {
    if (unforeseeable_) return std::nullopt;
    BlockState block = world_.block(pos);
    for (const Action* action : fills_) {
      const Fill& fill = *action->command<Fill>();
      if (!CellRange::between(fill.from, fill.to).contains(pos)) continue;
      if (action->times > 1) return std::nullopt;
      block = fill.block;
    }
    return block;
  }

  void check_area(const Area& area, std::int64_t number) {
    const std::optional<CellRange> ground = generated_ground(world_, area);
    if (!ground || world_.is_window()) return;
    const CellRange chunks = ground->coarser(4);
    scattered_chunks_ += std::min(static_cast<double>(number), chunks.volume());
    scattered_bounds_ = chunks.joined(scattered_bounds_.value_or(chunks));
    if (std::min(scattered_chunks_, scattered_bounds_->volume()) > limits::kScatteredChunks) {
      fail("the areas scatter entities over more than {} chunks, which is the limit",
           limits::kScatteredChunks);
    }
  }

  const Scenario& scenario_;
  const World& world_;
  std::set<std::string> travellers_;
  std::int64_t entities_;
  std::int64_t tick_ = 0;
  std::int64_t filled_in_tick_ = 0;
  std::int64_t filled_repeatedly_ = 0;  ///< It counts towards every later tick.
  std::vector<const Action*> fills_;
  bool unforeseeable_ = false;  ///< Blocks may have changed in other ways than by `fills_`.
  std::optional<Simulation> trial_;
  double scattered_chunks_ = 0;
  /// In chunks. It keeps areas that overlap from counting twice.
  std::optional<CellRange> scattered_bounds_;
};

}  // namespace

void check_actions(const Scenario& scenario, const World& world, std::int64_t imported) {
  check_names(scenario);
  Checker checker(scenario, world, imported);
  for (const Action& action : scenario.actions) action.location.blame([&] { checker.check(action); });
}

std::vector<std::string> notices_about(const Scenario& scenario) {
  const auto late = std::ranges::find_if(scenario.actions, [&](const Action& action) {
    return action.tick > 0 && scenario.ticks && action.tick >= *scenario.ticks;
  });
  if (late == scenario.actions.end()) return {};
  return {late->location.describe(fmt::format(
      "the run ends before tick {}, so this action and any later ones do not happen", late->tick))};
}

}  // namespace mobtick
