#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/ranges.h>

#include "cli/console.h"
#include "cli/drop_arguments.h"
#include "cli/json_report.h"
#include "cli/lab_commands.h"
#include "core/fail.h"
#include "core/names.h"
#include "lab/drop_scenario.h"
#include "scenario/protect_inputs.h"

namespace mobtick {
namespace {

/// An object with a number for each item.
template <class Number>
std::string json_by_item(const std::vector<RestingItem>& items, const std::vector<Number>& numbers) {
  std::string members;
  for (std::size_t index = 0; index < items.size(); ++index) {
    members +=
        fmt::format("{}{}: {}", index == 0 ? "" : ", ", json_string(items[index].name), numbers[index]);
  }
  return "{" + members + "}";
}

std::string working_text(const std::vector<std::string>& working) {
  return fmt::format("{}\n\n", fmt::join(working, "\n  "));
}

std::string falls_by_tick(const std::vector<RestingItem>& items, const std::vector<int>& falls) {
  std::string text;
  for (int tick = 0; tick < kDropPeriod; ++tick) {
    std::vector<std::string_view> names;
    for (std::size_t index = 0; index < items.size(); ++index) {
      if (falls[index] == tick) names.emplace_back(items[index].name);
    }
    if (!names.empty()) text += fmt::format("Falling on tick {}: {}\n", tick, fmt::join(names, ", "));
  }
  return text;
}

/// The sums work either way, but it is most likely a slip.
void note_spawns_out_of_order(const std::vector<RestingItem>& items) {
  const auto ahead = std::ranges::adjacent_find(items, std::greater(), &RestingItem::spawn_tick);
  if (ahead == items.end()) return;
  print_notices(std::vector{fmt::format("{} spawns on tick {}, before {}, yet is taken to have the later id",
                                        quote(ahead[1].name), ahead[1].spawn_tick, quote(ahead->name))});
}

void write_scenario(const std::filesystem::path& path, const std::string& text) {
  protect_saved_worlds(path);
  std::ofstream file(path, std::ios::binary);
  file << text;
  file.close();
  if (!file) fail("{}: cannot write the scenario: {}", path.string(), std::generic_category().message(errno));
}

}  // namespace

void predict_command(const DropsOptions& options) {
  const std::vector<RestingItem> items = parse_resting_items(options.items);
  const DropPrediction prediction = predict_drops(items, parse_falls("--fell", options.falls));
  note_spawns_out_of_order(items);
  print_result(options.json ? fmt::format("{{\"falls\": {}}}\n", json_by_item(items, prediction.falls))
                            : working_text(prediction.working) + falls_by_tick(items, prediction.falls));
}

void infer_command(const DropsOptions& options) {
  const std::vector<RestingItem> items = parse_resting_items(options.items);
  const DropInference inference = infer_drops(items, parse_falls("--fell", options.falls));
  note_spawns_out_of_order(items);
  if (options.json) {
    print_result(fmt::format("{{\"between\": [{}]}}\n", fmt::join(inference.between, ", ")));
    return;
  }
  std::string text = working_text(inference.working);
  for (std::size_t index = 0; index < inference.between.size(); ++index) {
    text += fmt::format("Entities between {} and {}: {} (mod 4)\n", items[index].name, items[index + 1].name,
                        inference.between[index]);
  }
  print_result(text);
}

void design_command(const DropsOptions& options) {
  for (const std::string& word : options.items) {
    if (word.contains('@')) fail("a design chooses the spawn ticks, so leave it out of {}", quote(word));
  }
  const auto first_id = static_cast<std::int32_t>(options.first_id);
  const DropDesign design =
      design_drops(parse_resting_items(options.items), parse_falls("--fall", options.falls), first_id);
  if (!options.scenario.empty()) write_scenario(options.scenario, drop_scenario(design, first_id));

  std::vector<std::int64_t> spawns;
  std::string layout;
  for (const RestingItem& item : design.items) {
    spawns.push_back(item.spawn_tick);
    if (item.gap) layout += fmt::format(" +{}", *item.gap);
    layout += fmt::format(" {}@{}", item.name, item.spawn_tick);
  }
  if (options.json) {
    print_result(fmt::format("{{\"spawns\": {}, \"falls\": {}}}\n", json_by_item(design.items, spawns),
                             json_by_item(design.items, design.falls)));
    return;
  }
  print_result(fmt::format(
      "{}Spawn:{}\n{}That is with {} as the first id. With another, all falls turn alike (mod 4).\n",
      working_text(design.working), layout, falls_by_tick(design.items, design.falls), first_id));
}

}  // namespace mobtick
