#pragma once

#include <cstdint>

namespace mobtick::protocol {

/// The components of a stack that the engine knows, by their ids.
enum class Component : std::uint8_t {
  Damage = 3,
  Unbreakable = 4,
  Enchantments = 13,
  StoredEnchantments = 42,
  PotionContents = 51
};

}  // namespace mobtick::protocol
