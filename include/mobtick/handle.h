#pragma once

#include <compare>
#include <cstdint>
#include <string>

#pragma GCC visibility push(default)
namespace mobtick {

/// Names one entity of one simulation. It goes stale when the entity is removed and never names another.
/// The default value names nothing.
struct Handle {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;

  explicit operator bool() const { return generation != 0; }
  auto operator<=>(const Handle&) const = default;
};

struct Uuid {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  auto operator<=>(const Uuid&) const = default;
};

/// The usual form with hyphens.
std::string to_string(const Uuid& uuid);

}  // namespace mobtick
#pragma GCC visibility pop
