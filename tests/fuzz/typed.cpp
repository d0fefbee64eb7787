// Text that people write: scenarios, traces and the words of a command line.
#include <algorithm>
#include <ranges>

#include "cli/arguments.h"
#include "cli/drop_arguments.h"
#include "cli/value_lists.h"
#include "lab/trace_diff.h"
#include "scenario/runner.h"
#include "target.h"

namespace mobtick::fuzz {
namespace {

/// A scenario may rightly ask for minutes of work, and such a one is only read.
bool is_quick(const Scenario& scenario) {
  constexpr int kFewEntities = 20;
  constexpr int kFewBlocks = 20'000;
  const auto is_small = [](const Fill& fill) { return volume_of(fill) <= kFewBlocks; };
  const auto is_light = [&](const Action& action) {
    if (const auto* spawn = std::get_if<SpawnAction>(&action.what))
      return spawn->number <= kFewEntities && !spawn->area;
    if (const auto* explode = action.command<Explode>()) return explode->power <= 8;
    return action.command<Fill>() == nullptr || is_small(*action.command<Fill>());
  };
  return !scenario.world.load && std::ranges::all_of(scenario.world.fills, is_small, &StartingFill::fill) &&
         std::ranges::all_of(scenario.actions, is_light);
}

void read_scenario(std::string_view text) {
  const auto no_save = [](const std::filesystem::path& /*file*/) { return nullptr; };
  Scenario scenario = parse_scenario(text, "scene.toml", {}, no_save);
  if (!is_quick(scenario)) return;
  scenario.def.threads = 1;
  Runner runner(scenario);
  for (int tick = 0; tick < 3; ++tick) runner.step();
  runner.verdicts();
}

Seeds scenario_seeds() {
  Seeds seeds;
  for (const auto& file : std::filesystem::directory_iterator(MOBTICK_SOURCE "/examples")) {
    if (file.path().extension() == ".toml") seeds.push_back(contents_of(file));
  }
  std::ranges::sort(seeds);
  return seeds;
}

/// Two traces, with a tilde between them.
void read_traces(std::string_view text) {
  const std::size_t split = text.find('~');
  compare_traces(scratch_file("first.jsonl", text.substr(0, split)),
                 scratch_file("second.jsonl", text.substr(split + 1)), {"id"});
}

Seeds trace_seeds() {
  const std::string line =
      R"({"tick":0,"id":1,"name":"a","type":"item","pos":[0.5,64,0.5],"mind":{"x":null}})"
      "\n";
  return {line + "~" + line + R"({"tick":1,"event":"hurt","name":"a","amount":1e2})",
          line + "~" + R"({"tick":0,"id":2,"name":"a","type":"item","pos":[0.5,65,0.5],"mind":{}})"};
}

/// The first byte chooses what the rest is.
void read_words(std::string_view bytes) {
  if (bytes.empty()) return;
  const std::string_view text = bytes.substr(1);
  switch (bytes[0]) {
    case 'b':
      if (const BlockState block = parse_block(text); parse_block(to_string(block)) != block)
        throw std::logic_error("a block's text names another");
      break;
    case 'p':
      if (const Path path = parse_path(text); parse_path(to_string(path)) != path)
        throw std::logic_error("a path's text names another");
      break;
    case 'l':
      expand_list("--vary", parse_assignment("--vary", "NAME=LIST", text).second);
      break;
    case 'x':
      parse_block_pos("--at", text);
      break;
    default:
      const auto words = text | std::views::split(' ') | std::ranges::to<std::vector<std::string>>();
      if (words.empty()) return;
      predict_drops(parse_resting_items(std::span(words).subspan(1)),
                    parse_falls("--seen", std::span(words).first(1)));
  }
}

Seeds word_seeds() {
  return {"bminecraft:oak_stairs[facing=east, half=top]", "p888_000*5_7a3", "lh=1..4,0..1:0.25,[1,2],{a=1}",
          "x1,-2,3", "dA=1 A B@-8 +2 C"};
}

}  // namespace

std::vector<Target> typed_targets() {
  return {{"scenario", read_scenario, scenario_seeds},
          {"trace", read_traces, trace_seeds},
          {"words", read_words, word_seeds}};
}

}  // namespace mobtick::fuzz
