#include "data/block_text.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "core/fail.h"
#include "core/names.h"
#include "data/blocks.h"
#include "data/host_states.h"

namespace mobtick {
namespace {

constexpr std::size_t kMostSettings = 64;

[[noreturn]] void explain_bad_setting(BlockState state, const BlockText::Setting& setting) {
  std::vector<std::string_view> names;
  for (const Property& property : properties_of(type_of(state))) {
    if (property.name == setting.property) {
      fail("{} cannot have {} = {}; it takes {}", name_of(state), property.name, quote(setting.value),
           fmt::join(property.values, ", "));
    }
    names.push_back(property.name);
  }
  fail("{} has no property {}{}", name_of(state), quote(setting.property),
       suggestion(setting.property, names));
}

}  // namespace

BlockText split_block_text(std::string_view text) {
  const std::string whole = plain_name(text);
  const std::size_t open = whole.find('[');
  BlockText parts{plain_name(whole.substr(0, open)), {}};
  if (open == std::string::npos) return parts;
  if (!whole.ends_with(']')) fail("the block {} does not end with ']'", quote(text));

  std::string_view rest = std::string_view(whole).substr(open + 1, whole.size() - open - 2);
  while (rest.find_first_not_of(' ') != std::string_view::npos) {
    const std::string_view pair = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(pair.size() + 1, rest.size()));
    const std::size_t equals = pair.find('=');
    if (equals == std::string_view::npos) {
      fail("in the block {}, {} is not of the form property=value", quote(text), quote(pair));
    }
    std::string property = plain_name(pair.substr(0, equals));
    if (std::ranges::contains(parts.settings, property, &BlockText::Setting::property)) {
      fail("the block {} gives {} twice", quote(text), quote(property));
    }
    if (parts.settings.size() == kMostSettings) fail("the block {} has too many properties", quote(text));
    parts.settings.push_back({std::move(property), plain_name(pair.substr(equals + 1))});
  }
  return parts;
}

BlockState parse_block(std::string_view text) {
  const BlockText parts = split_block_text(text);
  BlockState state = default_state(BlockType{kBlockRegistry.parse(parts.name)});
  for (const BlockText::Setting& setting : parts.settings) {
    const std::optional<BlockState> changed = with_property(state, setting.property, setting.value);
    if (!changed) explain_bad_setting(state, setting);
    state = *changed;
  }
  return state;
}

std::string to_string(BlockState state) {
  const std::string_view name = name_of(state);
  if (is_hosts(state)) return fmt::format("{}[number={}]", name, HostState::of(state).number);
  std::vector<std::string> pairs;
  for (const Property& property : properties_of(type_of(state))) {
    pairs.push_back(fmt::format("{}={}", property.name, property_value(state, property.name)));
  }
  if (pairs.empty()) return std::string(name);
  return fmt::format("{}[{}]", name, fmt::join(pairs, ","));
}

}  // namespace mobtick
