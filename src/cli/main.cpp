// The command line.
#include <algorithm>
#include <limits>
#include <new>

#include <CLI/CLI.hpp>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/lab_options.h"
#include "cli/serve_options.h"
#include "core/fail.h"
#include "core/names.h"
#include "mobtick/version.h"
#include "scenario/scenario.h"

namespace mobtick {
namespace {

constexpr int kNotAsExpected = 1;
constexpr int kBadInput = 2;

/// What the options write into.
struct Request {
  std::string path;
  RunOptions run;
  InspectOptions inspect;
  VerifyOptions verify;
  bool as_expected = true;  ///< The command's answer.
};

CLI::Option* add_file(CLI::App& command, const std::string& option, const std::string& form,
                      std::filesystem::path& target, const std::string& help) {
  const auto set = [option, &target](const std::string& file) {
    if (file.empty()) fail("{} needs a file name", option);
    target = file;
  };
  return add_valued(command, option, form, help)->each(set);
}

void add_threads(CLI::App& command, int& threads) {
  add_whole(command, "--threads", threads, 0, limits::kThreads,
            "Threads to use, by default one per core; results are the same");
}

void add_run_options(CLI::App& command, RunOptions& options) {
  using Seeds = std::numeric_limits<std::int64_t>;
  add_whole(command, "--ticks", options.ticks, 0, limits::kTicks,
            "Run this many ticks instead of the scenario's");
  add_whole(command, "--seed", options.seed, Seeds::min(), Seeds::max(),
            "Use this seed instead of the scenario's");
  add_variant_options(command, options);
  add_threads(command, options.threads);
  command.add_flag("--json", options.json, "Print the summary as one JSON object");
  command.add_flag("--profile", options.profile,
                   "Show the time by pass and by kind, and the costliest chunks");

  CLI::Option* trace = add_file(command, "--trace", "FILE", options.trace.file,
                                "Write named entities and events as JSON Lines");
  command.add_flag("--trace-all", options.trace.all, "Trace unnamed entities too")->needs(trace);
  add_whole(command, "--trace-every", options.trace.every, 1, limits::kTicks,
            "Trace entities only on ticks divisible by N")
      ->needs(trace);
  add_valued(command, "--explain", "NAME",
             "Trace the behaviours, memory, tier and route of the mobs of this name")
      ->take_all()
      ->each([&options](const std::string& name) { options.trace.explained.push_back(name); })
      ->needs(trace);

  add_file(command, "--replay", "PAGE.html", options.replay, "Write a page that plays the run in a browser");
  add_file(command, "--save", "FILE", options.save, "Save the world at the end, for [world] load");
  add_file(command, "--snapshot", "FILE", options.snapshot, "Keep the whole state at the end, for --resume");
  add_file(command, "--resume", "FILE", options.resume, "Go on from a snapshot of this scenario");
  add_file(command, "--record", "FILE", options.record, "Keep every command and hash, for 'mobtick verify'");
}

void add_demo(CLI::App& app, Request& request) {
  CLI::App& command = *app.add_subcommand("demo", "Run the built-in showcase");
  add_run_options(command, request.run);
  command.callback([&request] { request.as_expected = demo_command(request.run); });
}

void add_run(CLI::App& app, Request& request) {
  CLI::App& command = *app.add_subcommand("run", "Run a scenario and print a summary");
  command.add_option("SCENARIO", request.path, "A TOML file; see docs/scenarios.md")
      ->required()
      ->type_name("");
  add_run_options(command, request.run);
  command.callback([&request] { request.as_expected = run_command(request.path, request.run); });
}

void add_verify(CLI::App& app, Request& request) {
  CLI::App& command =
      *app.add_subcommand("verify", "Play a recording again, and find the first tick that differs");
  command.add_option("FILE", request.path, "A recording from 'mobtick run --record'")
      ->required()
      ->type_name("");
  add_threads(command, request.verify.threads);
  command.add_flag("--json", request.verify.json, "Print one JSON object");
  command.callback([&request] { request.as_expected = verify_command(request.path, request.verify); });
}

void add_inspect(CLI::App& app, Request& request) {
  CLI::App& command =
      *app.add_subcommand("inspect", "Count what a world, build, save, snapshot or recording holds");
  InspectOptions& options = request.inspect;
  command
      .add_option("PATH", request.path,
                  "A world folder; a .mca, .schem, .litematic or .nbt file; or one of Mobtick's")
      ->required()
      ->type_name("");
  command.add_flag("--json", options.json, "Print one JSON object");

  const auto add_probe = [&options](const std::string& text) {
    options.probes.push_back(parse_block_pos("--at", text));
  };
  add_valued(command, "--at", "X,Y,Z", "Show the block there; in a build, counted from its lowest corner")
      ->take_all()
      ->each(add_probe);

  const auto add_stand_in = [&options](const std::string& text) {
    const auto [entry, is_new] =
        options.import.replace.insert(parse_assignment("--replace", "NAME=STAND_IN", text));
    if (!is_new) fail("--replace gives {} twice", quote(entry->first));
  };
  add_valued(command, "--replace", "NAME=STAND_IN", "What stands in for a block, item or entity from a mod")
      ->take_all()
      ->each(add_stand_in);

  command.footer("--at and --replace may be repeated.");
  command.callback([&request] { inspect_command(request.path, request.inspect); });
}

/// Throws an InputError, with the nearest right word, if `command` was given a word that it does not know.
void refuse_stray_words(const CLI::App& command) {
  const std::vector<std::string> strays = command.remaining();
  const auto stray = std::ranges::find_if(strays, [](const std::string& word) { return word != "--"; });
  if (stray == strays.end()) {
    for (const CLI::App* inner : command.get_subcommands()) refuse_stray_words(*inner);
    return;
  }

  const bool is_option = stray->starts_with('-');
  const std::vector<const CLI::App*> commands = command.get_subcommands({});
  if (!is_option && commands.empty()) fail("unexpected argument {}", quote(*stray));

  std::vector<std::string> known;
  for (const CLI::Option* option : command.get_options()) known.push_back(option->get_name());
  for (const CLI::App* inner : commands) known.push_back(inner->get_name());
  const std::string word = stray->substr(0, stray->find('='));
  const std::string nearest =
      suggestion(plain_name(word), std::vector<std::string_view>(known.begin(), known.end()));
  fail("unknown {} {}{}", is_option ? "option" : "command", quote(word),
       nearest.empty() ? "; see --help" : nearest);
}

/// Returns the exit status.
int parse_and_run(int argc, char** argv) {
  CLI::App app("Mobtick runs the items, mobs and players of a block world, the same way every time.",
               "mobtick");
  app.set_version_flag("--version", std::string("mobtick ") + version());
  app.require_subcommand(0, 1);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.get_formatter()->column_width(34);

  Request request;
  add_demo(app, request);
  add_run(app, request);
  add_inspect(app, request);
  add_verify(app, request);
  add_lab_commands(app, request.as_expected);
  add_serve_command(app);
  for (CLI::App* command : app.get_subcommands({})) command->group("Commands");
  app.footer("Start with 'mobtick demo'. 'mobtick COMMAND --help' lists a command's options.");

  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForVersion&) {
    print_result(app.version() + "\n");
    return 0;
  } catch (const CLI::CallForHelp&) {
    print_result(app.help());
    return 0;
  } catch (const CLI::ParseError& error) {
    // A misspelt word is the likelier cause of whatever else is wrong.
    refuse_stray_words(app);
    fail("{}; see --help", error.what());
  }
  if (app.get_subcommands().empty()) print_result(app.help());
  return request.as_expected ? 0 : kNotAsExpected;
}

}  // namespace
}  // namespace mobtick

int main(int argc, char** argv) {
  try {
    return mobtick::parse_and_run(argc, argv);
  } catch (const std::bad_alloc&) {
    mobtick::print_error("out of memory");
  } catch (const std::exception& error) {
    mobtick::print_error(error.what());
  }
  return mobtick::kBadInput;
}
