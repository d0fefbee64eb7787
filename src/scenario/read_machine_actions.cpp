// The actions that stand in for circuits, and for the rest of a server.
#include "scenario/action_form.h"

namespace mobtick {
namespace {

std::string read_output(const TomlTable& table) {
  const TomlValue* name = table.find("name");
  if (name != nullptr && name->text().empty()) name->location.fail("'name' cannot be empty");
  return name != nullptr ? name->text() : "";
}

Action::What read_power(const TomlTable& table) {
  Power power{table.require("pos").block_pos()};
  table.read("on", power.on);
  if (!power.on) table.forbid({"hold", "name"}, "cannot go with 'on = false'");
  CommandAction action{.command = power, .output = read_output(table)};
  table.read("hold", action.hold, 1, limits::kDuration);
  return action;
}

Action::What read_toggle(const TomlTable& table) {
  return CommandAction{.command = Toggle{table.require("pos").block_pos()}, .output = read_output(table)};
}

Action::What read_background(const TomlTable& table) {
  constexpr double kHighestRate = 1000;
  const TomlValue& rate = table.require("rate");
  rate.amount(0, kHighestRate);
  return BackgroundAction{rate.number()};
}

template <bool kLoaded>
Action::What read_loading(const TomlTable& table) {
  return CommandAction{SetLoaded{table.require("area").area(), kLoaded}};
}

}  // namespace

std::vector<ActionForm> machine_forms() {
  return {
      {"power", std::nullopt, read_power, {"pos", "on", "hold", "name", "path"}},
      {"toggle", std::nullopt, read_toggle, {"pos", "name", "path"}},
      {"background", std::nullopt, read_background, {"rate"}},
      {"unload", std::nullopt, read_loading<false>, {"area"}},
      {"reload", std::nullopt, read_loading<true>, {"area"}},
  };
}

}  // namespace mobtick
