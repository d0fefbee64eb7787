#include "core/fail.h"
#include "core/names.h"
#include "server/call.h"

namespace mobtick::server {
namespace {

constexpr std::int64_t kMostTicksAsked = 1'000'000'000;

void fill_blocks(Call& call) {
  const Fill fill{cell_of(call.position("from_pos")), cell_of(call.position("to_pos")),
                  parse_block(call.word("block"))};
  call.apply_here(fill);
  call.answers.push_back(fmt::format("Filled {} blocks", volume_of(fill)));
}

void toggle_machine(Call& call) {
  call.apply_here(Toggle{cell_of(call.position("pos"))});
  call.answers.emplace_back("Toggled");
}

void tell_time(Call& call) {
  call.answers.push_back(fmt::format("The time is {}", call.simulation().time_of_day()));
}

void change_time(Call& call, std::int64_t time) {
  call.apply(SetTime{time});
  call.game.add_time_and_pace(call.game.to_all());
  tell_time(call);
}

void set_time(Call& call) {
  constexpr std::array<std::int64_t, kTimeWords.size()> kTimes{1000, 6000, 13000, 18000};
  const bool is_number = call.word("time").find_first_of("0123456789") != std::string::npos;
  change_time(
      call, is_number ? call.whole("time", 0, kMostTicksAsked) : kTimes.at(call.choice("time", kTimeWords)));
}

void add_to_time(Call& call) {
  change_time(call, call.simulation().time_of_day() + call.whole("ticks", 0, kMostTicksAsked));
}

void game_rule(Call& call) {
  constexpr std::array kSwitches{&GameRules::keep_inventory, &GameRules::natural_health_regeneration,
                                 &GameRules::spawn_mobs};
  const std::size_t rule = call.choice("rule", kRuleWords);
  const bool is_switch = rule < kSwitches.size();
  GameRules rules = call.simulation().def().game_rules;
  if (call.has("value")) {
    if (is_switch) rules.*kSwitches.at(rule) = call.choice("value", kTruthWords) == 1;
    if (!is_switch) rules.max_entity_cramming = static_cast<int>(call.whole("value", 0, INT32_MAX));
    call.apply(SetGameRules{rules});
  }
  call.answers.push_back(is_switch ? fmt::format("{} is {}", kRuleWords.at(rule), rules.*kSwitches.at(rule))
                                   : fmt::format("{} is {}", kRuleWords.at(rule), rules.max_entity_cramming));
}

void tell_pace(Call& call) {
  const Pace& pace = call.game.pace();
  const std::string state = pace.sprint_left() > 0
                                ? fmt::format("sprinting, with {} ticks to go", pace.sprint_left())
                            : pace.frozen() ? "frozen"
                                            : "running";
  call.answers.push_back(fmt::format("Tick {}: {}", call.simulation().ticks(), state));
}

void set_frozen(Call& call, bool frozen) {
  call.game.pace().set_frozen(frozen);
  call.game.add_time_and_pace(call.game.to_all());
  tell_pace(call);
}

void step_ticks(Call& call) {
  if (!call.game.pace().frozen()) fail("freeze the game first, with /tick freeze");
  const std::int64_t ticks = call.whole("ticks", 1, kMostTicksAsked, 1);
  call.game.pace().step(ticks);
  call.game.add_time_and_pace(call.game.to_all());
  call.answers.push_back(fmt::format("Stepping to tick {}", call.simulation().ticks() + ticks));
}

void sprint_ticks(Call& call) {
  call.game.pace().sprint(call.has("ticks") ? call.whole("ticks", 1, kMostTicksAsked) : 0);
  call.game.add_time_and_pace(call.game.to_all());
  tell_pace(call);
}

}  // namespace

std::vector<CommandForm> world_commands() {
  return {{"fill <from_pos> <to_pos> <block>", fill_blocks},
          {"toggle <pos>", toggle_machine},
          {"time query", tell_time},
          {"time set <time>", set_time},
          {"time add <ticks>", add_to_time},
          {"gamerule <rule> [value]", game_rule},
          {"tick query", tell_pace},
          {"tick freeze", [](Call& call) { set_frozen(call, true); }},
          {"tick unfreeze", [](Call& call) { set_frozen(call, false); }},
          {"tick step [ticks]", step_ticks},
          {"tick sprint stop", sprint_ticks},
          {"tick sprint <ticks>", sprint_ticks}};
}

}  // namespace mobtick::server
