#include "cli/drop_arguments.h"

#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/json_report.h"
#include "cli/value_lists.h"
#include "core/fail.h"
#include "core/names.h"

namespace mobtick {
namespace {

/// It must be fit for a list of falls, a terminal and a scenario.
void check_item_name(const std::string& name, std::string_view word) {
  constexpr std::string_view kReplacementCharacter = "\xef\xbf\xbd";
  const bool is_utf8 = !json_string(name).contains(kReplacementCharacter);
  if (name.empty() || name.find_first_of(" =,[]{}") != std::string::npos || escape_controls(name) != name ||
      !is_utf8) {
    fail("an item is NAME or NAME@TICK, with no space, comma, bracket or '=' in the name, not {}",
         quote(word));
  }
}

}  // namespace

std::vector<RestingItem> parse_resting_items(std::span<const std::string> words) {
  std::vector<RestingItem> items;
  std::optional<std::int64_t> gap;
  for (const std::string& word : words) {
    if (word.starts_with('+')) {
      gap = gap.value_or(0) + parse_whole("the gap " + quote(word), word.substr(1), 0, limits::kDropNumber);
      continue;
    }
    const std::size_t at = word.find('@');
    RestingItem item{.name = word.substr(0, at), .gap = std::exchange(gap, std::nullopt)};
    check_item_name(item.name, word);
    if (at != std::string::npos) {
      item.spawn_tick = parse_whole("the tick in " + quote(word), word.substr(at + 1), -limits::kDropNumber,
                                    limits::kDropNumber);
    }
    items.push_back(std::move(item));
  }
  if (gap) fail("a gap must be between two items, not after the last");
  return items;
}

std::vector<DropFall> parse_falls(std::string_view option, std::span<const std::string> lists) {
  std::vector<DropFall> falls;
  for (const std::string& list : lists) {
    for (const std::string& part : split_list(option, list)) {
      const auto [name, tick] = parse_assignment(option, "NAME=TICK", part);
      // The solver explains the real range.
      falls.push_back({name, static_cast<int>(parse_whole("the tick in " + quote(part), tick,
                                                          -limits::kDropNumber, limits::kDropNumber))});
    }
  }
  return falls;
}

}  // namespace mobtick
