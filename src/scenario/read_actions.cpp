// What all actions have in common. One that gives a command needs only a row in one of the lists of forms.
#include "scenario/read_actions.h"

#include <algorithm>

#include "scenario/action_form.h"
#include "scenario/read_living.h"

namespace mobtick {
namespace {

std::vector<ActionForm> action_forms(const Bestiary& bestiary) {
  std::vector<ActionForm> forms = world_forms(bestiary);
  std::ranges::move(machine_forms(), std::back_inserter(forms));
  std::ranges::move(living_forms(), std::back_inserter(forms));
  std::ranges::move(mob_forms(bestiary), std::back_inserter(forms));
  std::ranges::move(player_forms(), std::back_inserter(forms));
  return forms;
}

KeyList timing_keys() { return {"tick", "every", "times", "until"}; }

void read_timing(const TomlTable& table, Action& action) {
  constexpr std::int64_t kLastTick = limits::kTicks - 1;
  if (const TomlValue* tick = table.find("tick")) action.tick = tick->whole(0, kLastTick);
  const TomlValue* every = table.find("every");
  if (every != nullptr) action.every = every->whole(1, limits::kTicks);
  const TomlValue* until = table.find("until");
  if (const TomlValue* times = table.find("times")) {
    table.forbid({"until"}, "cannot go with 'times'; give one of them");
    action.times = times->whole(1, limits::kTicks);
  } else if (every != nullptr || until != nullptr) {
    const std::int64_t last = until != nullptr ? until->whole(action.tick, kLastTick) : kLastTick;
    action.times = (last - action.tick) / action.every + 1;
  }
}

Action read_action(const ActionForm& form, const TomlTable& table) {
  Action action{table.location(), form.key, form.read(table)};
  read_timing(table, action);
  if (std::holds_alternative<BackgroundAction>(action.what) && action.times == 1 &&
      table.find("times") == nullptr && table.find("until") == nullptr) {
    action.times = limits::kTicks - action.tick;
  }
  auto* command = std::get_if<CommandAction>(&action.what);
  if (command == nullptr) return action;

  validate(command->command);
  if (form.audience) {
    command->name = table.require("name").text();
    command->audience = std::max(command->audience, *form.audience);
  } else {
    command->chunk = table.path_of("path");
  }
  if (action.times > 1 && command->hold > action.every)
    table.forbid({"hold"}, "cannot be longer than 'every'");
  if (const Power* power = action.command<Power>();
      power != nullptr && power->on && action.times > 1 && command->hold == 0) {
    table.location().fail("power that repeats needs a 'hold', or it would just stay on");
  }
  return action;
}

void add_action(const ActionForm& form, const TomlTable& table, Scenario& scenario) {
  Action action = table.location().blame([&] { return read_action(form, table); });
  const auto is_given = [&](std::string_view key) { return table.find(key) != nullptr; };
  const Fill* fill = action.command<Fill>();
  action.sets_scene = fill != nullptr && std::ranges::none_of(timing_keys(), is_given);
  // Only a simulation can reach the chunks of the tree.
  if (action.sets_scene && !is_given("path")) {
    scenario.world.fills.push_back({action.location, *fill});
  } else {
    scenario.actions.push_back(std::move(action));
  }
}

}  // namespace

std::vector<std::string_view> action_keys() {
  std::vector<std::string_view> keys;
  std::ranges::transform(action_forms({}), std::back_inserter(keys), &ActionForm::key);
  return keys;
}

void read_actions(const TomlTable& top, Scenario& scenario) {
  for (const ActionForm& form : action_forms(scenario.def.bestiary)) {
    const TomlValue* list = top.find(form.key);
    if (list == nullptr) continue;
    const std::string title = fmt::format("[[{}]]", form.key);
    KeyList keys = joined(form.keys, timing_keys());
    if (form.audience) keys.insert(keys.begin(), "name");
    for (const TomlValue& value : list->tables()) add_action(form, TomlTable(value, title, keys), scenario);
  }
  std::ranges::sort(scenario.actions, [](const Action& a, const Action& b) {
    return Occasion{a.tick, &a}.is_before({b.tick, &b});
  });
}

}  // namespace mobtick
