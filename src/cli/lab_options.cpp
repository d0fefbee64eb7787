#include "cli/lab_options.h"

#include <memory>

#include "cli/lab_commands.h"
#include "cli/value_lists.h"
#include "core/fail.h"
#include "core/names.h"
#include "mobtick/drops.h"
#include "scenario/scenario.h"

namespace mobtick {
namespace {

/// From "N" or "FIRST..LAST".
void set_seeds(SweepPlan& plan, const std::string& text) {
  const std::size_t dots = text.find("..");
  if (dots == std::string::npos) {
    plan.seeds = parse_whole("--seeds", text, 1, limits::kSweepRuns);
    return;
  }
  const std::int64_t first = parse_whole("the start of --seeds", text.substr(0, dots), INT64_MIN, INT64_MAX);
  const std::int64_t most =
      first + std::min(limits::kSweepRuns - 1, INT64_MAX - std::max<std::int64_t>(first, 0));
  plan.first_seed = first;
  plan.seeds = parse_whole("the end of --seeds", text.substr(dots + 2), first, most) - first + 1;
}

void set_phases(SweepPlan& plan, const std::string& text) {
  plan.phases.clear();
  for (const std::string& value : expand_list("--phases", text)) {
    const auto phase = static_cast<int>(parse_whole("--phases", value, 0, kDropPeriod - 1));
    if (std::ranges::contains(plan.phases, phase)) fail("--phases gives {} twice", phase);
    plan.phases.push_back(phase);
  }
}

void add_sweep(CLI::App& app, bool& as_expected) {
  CLI::App& command =
      *app.add_subcommand("sweep", "Run a scenario many times, and say how often each expectation holds");
  const auto options = std::make_shared<SweepOptions>();
  SweepPlan& plan = options->plan;
  command.add_option("SCENARIO", "A TOML file with [[expect]]; see docs/lab.md")
      ->required()
      ->each([&plan](const std::string& file) { plan.scenario = file; });
  add_valued(command, "--seeds", "N|FIRST..LAST",
             "This many from the scenario's own on, or these; 25 by default")
      ->each([&plan](const std::string& text) { set_seeds(plan, text); });
  add_valued(command, "--phases", "LIST", "The id phases, such as 0,2; all four by default")
      ->each([&plan](const std::string& text) { set_phases(plan, text); });
  const auto vary = [&plan](const std::string& text) {
    const auto [name, list] = parse_assignment("--vary", "NAME=LIST", text);
    plan.varied.push_back({name, expand_list("--vary", list)});
  };
  add_valued(command, "--vary", "NAME=LIST", "Try a parameter at a,b,c or 1..8 or 0..1:0.25; may be repeated")
      ->take_all()
      ->each(vary);
  add_set(command, plan.fixed);
  add_whole(command, "--ticks", plan.ticks, 0, limits::kTicks,
            "Run this many ticks instead of the scenario's");
  add_whole(command, "--threads", plan.threads, 0, limits::kThreads,
            "Threads to use, by default one per core; results are the same");
  CLI::Option* json =
      command.add_flag("--json", options->json, "Print one JSON object, with every failing run");
  CLI::Option* csv = command.add_flag("--csv", options->csv, "Print the rates as CSV")->excludes(json);
  command.add_flag("--all-failures", options->all_failures, "List every failing run, not only the first ten")
      ->excludes(csv);
  command.callback([options, &as_expected] { as_expected = sweep_command(*options); });
}

/// What predict, infer and design share.
CLI::App& add_solver(CLI::App& drops, const std::string& name, const std::string& help,
                     const std::string& falls_option, DropsOptions& options) {
  CLI::App& command = *drops.add_subcommand(name, help)->group("Commands");
  command
      .add_option("ITEMS", options.items, "In id order: NAME, NAME@SPAWN_TICK, or +N for N other entities")
      ->required()
      ->type_name("");
  add_valued(command, falls_option, "NAME=TICK,...", "Ticks from 0, on which the floor goes, to 3")
      ->required()
      ->take_all()
      ->each([&options](const std::string& list) { options.falls.push_back(list); });
  command.add_flag("--json", options.json, "Print one JSON object");
  return command;
}

void add_drops(CLI::App& app) {
  CLI::App& drops = *app.add_subcommand("drops", "Work out the ticks on which resting items fall");
  drops.require_subcommand(0, 1);
  drops.footer("For example: mobtick drops predict A@-10 B@-8 +2 C@-7 --fell B=1");
  drops.callback([&drops] {
    if (drops.get_subcommands().empty()) fail("drops needs one of predict, infer and design; see --help");
  });
  const auto options = std::make_shared<DropsOptions>();
  add_solver(drops, "predict", "From one item's fall, find the others'", "--fell", *options)
      .callback([options] { predict_command(*options); });
  add_solver(drops, "infer", "From the falls, find how many entities spawned between the items", "--fell",
             *options)
      .callback([options] { infer_command(*options); });

  CLI::App& design =
      add_solver(drops, "design", "Find spawn ticks that give chosen falls", "--fall", *options);
  design.get_option("ITEMS")->description("In id order: NAME, or +N for N other entities");
  add_whole(design, "--first-id", options->first_id, INT32_MIN, INT32_MAX,
            "The first item's id; 1 by default");
  const auto set_scenario = [options](const std::string& file) {
    if (file.empty()) fail("--scenario needs a file name");
    options->scenario = file;
  };
  add_valued(design, "--scenario", "FILE", "Write a scenario that proves the design")->each(set_scenario);
  design.callback([options] { design_command(*options); });
}

void add_diff(CLI::App& app, bool& as_expected) {
  CLI::App& command = *app.add_subcommand("diff", "Find the first tick and entity at which two traces part");
  const auto options = std::make_shared<DiffOptions>();
  command.add_option("A", options->first, "A trace from 'mobtick run --trace'")->required()->type_name("");
  command.add_option("B", options->second, "Another")->required()->type_name("");
  const auto ignore = [options](const std::string& list) {
    for (const std::string& field : split_list("--ignore", list)) options->ignored.insert(field);
  };
  add_valued(command, "--ignore", "FIELD,...", "Pass over these fields, such as id")
      ->take_all()
      ->each(ignore);
  command.add_flag("--json", options->json, "Print one JSON object");
  command.callback([options, &as_expected] { as_expected = diff_command(*options); });
}

}  // namespace

void add_set(CLI::App& command, ParameterValues& values) {
  const auto set = [&values](const std::string& text) {
    const auto [entry, is_new] = values.insert(parse_assignment("--set", "NAME=VALUE", text));
    if (!is_new) fail("--set gives {} twice", quote(entry->first));
  };
  add_valued(command, "--set", "NAME=VALUE", "Override one of the scenario's [parameters]; may be repeated")
      ->take_all()
      ->each(set);
}

void add_variant_options(CLI::App& command, RunOptions& options) {
  add_set(command, options.parameters);
  add_whole(command, "--phase", options.phase, 0, kDropPeriod - 1, "Add 0 to 3 to the first entity id");
}

void add_lab_commands(CLI::App& app, bool& as_expected) {
  add_sweep(app, as_expected);
  add_drops(app);
  add_diff(app, as_expected);
}

}  // namespace mobtick
