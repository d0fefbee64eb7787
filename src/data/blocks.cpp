// A block's states are numbered like the digits of a number, with the last property changing fastest.
#include "data/blocks.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "core/fail.h"
#include "data/host_states.h"
#include "data/tags.h"

namespace mobtick {
namespace {

struct PropertyRow {
  std::string_view name;
  Slice values;
};

struct BlockRow {
  std::uint16_t first_state;
  std::uint16_t default_state;
  Slice properties;
};

#include "data/generated/blocks.inc"

constexpr auto kTypeOfState = [] {
  std::array<BlockType, kStateCount> types{};
  BlockType* end = types.data() + types.size();
  for (std::size_t type = kBlocks.size(); type-- > 0;) {
    BlockType* first = types.data() + kBlocks[type].first_state;
    std::fill(first, end, static_cast<BlockType>(type));
    end = first;
  }
  return types;
}();

/// One property's digit in a state's number.
struct Digit {
  std::span<const std::string_view> values;
  std::size_t weight = 1;
  std::size_t value = 0;
};

std::optional<Digit> digit_of(BlockState state, std::string_view name) {
  const BlockRow& block = kBlocks[index_of(type_of(state))];
  const auto properties = block.properties.of(kProperties);
  std::size_t weight = 1;
  for (const PropertyRow& property : std::views::reverse(properties)) {
    if (property.name == name) {
      const std::size_t value = rank_in_type(state) / weight % property.values.count;
      return Digit{property.values.of(kPropertyValues), weight, value};
    }
    weight *= property.values.count;
  }
  return std::nullopt;
}

}  // namespace

std::size_t block_state_count() { return kStateCount; }

BlockType type_of(BlockState state) {
  static_assert(!is_hosts(BlockState{kStateCount}));
  return is_hosts(state) ? "bedrock"_block : kTypeOfState[index_of(state)];
}

BlockState stand_in_for(BlockState host_block) {
  return HostState::of(host_block).solidity == Solidity::None ? kAir : default_state(type_of(host_block));
}

std::size_t rank_in_type(BlockState state) {
  return is_hosts(state) ? 0 : index_of(state) - kBlocks[index_of(type_of(state))].first_state;
}

BlockState default_state(BlockType type) { return BlockState{kBlocks[index_of(type)].default_state}; }

std::string_view name_of(BlockState state) {
  if (is_hosts(state)) return "host_block";
  if (index_of(state) >= kStateCount) fail("there is no block state number {}", index_of(state));
  return kBlockNames[index_of(type_of(state))];
}

std::vector<Property> properties_of(BlockType type) {
  std::vector<Property> properties;
  for (const PropertyRow& row : kBlocks[index_of(type)].properties.of(kProperties)) {
    properties.push_back({row.name, row.values.of(kPropertyValues)});
  }
  return properties;
}

std::string_view property_value(BlockState state, std::string_view name) {
  const std::optional<Digit> digit = digit_of(state, name);
  return digit ? digit->values[digit->value] : std::string_view();
}

std::optional<BlockState> with_property(BlockState state, std::string_view name, std::string_view value) {
  const std::optional<Digit> digit = digit_of(state, name);
  if (!digit) return std::nullopt;
  const std::size_t wanted = std::ranges::find(digit->values, value) - digit->values.begin();
  if (wanted == digit->values.size()) return std::nullopt;
  return static_cast<BlockState>(index_of(state) - digit->value * digit->weight + wanted * digit->weight);
}

int container_slots(BlockType type) {
  // Tags are found by name, which is too slow for every hopper on every tick.
  static const auto by_type = [] {
    std::array<std::uint8_t, kBlockNames.size()> slots{};
    for (std::size_t index = 0; index < slots.size(); ++index) {
      const auto each = static_cast<BlockType>(index);
      if (has_tag(each, "copper_chests") || has_tag(each, "shulker_boxes")) slots[index] = 27;
    }
    for (const BlockType each : {"chest"_block, "trapped_chest"_block, "barrel"_block})
      slots[index_of(each)] = 27;
    for (const BlockType each : {"dispenser"_block, "dropper"_block, "crafter"_block})
      slots[index_of(each)] = 9;
    slots[index_of("hopper"_block)] = 5;
    return slots;
  }();
  return by_type[index_of(type)];
}

}  // namespace mobtick
