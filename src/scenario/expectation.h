// What a scenario says must come true. docs/lab.md describes the forms.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>

#include "mobtick/game.h"
#include "mobtick/geometry.h"
#include "mobtick/path.h"
#include "text/location.h"

namespace mobtick {

/// Inclusive.
struct CountRange {
  std::int64_t least = 0;
  std::int64_t most = INT64_MAX;

  bool contains(std::int64_t count) const { return count >= least && count <= most; }
};

/// A box on one level of the tree. A point is a small box.
struct Zone {
  /// Of all that is inside a chunk.
  static constexpr Box kWholeChunk{{}, {16 - 0x1p-49, 16 - 0x1p-49, 16 - 0x1p-49}};

  Box box;
  std::optional<Path> chunk;  ///< From whose corner it counts. Without one, it is in plain coordinates.
};

/// Every entity of the name is in the zone, or no further from it than the tolerance.
struct ExpectedPosition {
  std::string name;
  Zone zone;
  double tolerance = 0;
};

struct ExpectedFall {
  std::string name;
  std::int64_t falls = 0;  ///< A tick; or with `after`, the ticks since that one's fall, mod 4.
  std::optional<std::string> after;
};

struct ExpectedContents {
  BlockPos container;
  std::map<ItemType, CountRange> items;
  bool nothing_else = false;
};

struct ExpectedPopulation {
  std::optional<std::string> name;  ///< Without one, `type` says what is counted.
  EntityType type{};
  std::string kind;  ///< Empty for any.
  std::optional<Zone> zone;
  CountRange count;
};

struct Expectation {
  using What = std::variant<ExpectedPosition, ExpectedFall, ExpectedContents, ExpectedPopulation>;

  Location location;
  std::string label;  ///< Empty for none.
  /// At whose end it is judged; empty for the run's last. A fall is looked for from this tick on.
  std::optional<std::int64_t> tick;
  What what;
};

/// What one run made of an expectation. One that the run did not reach has not held.
struct Verdict {
  const Expectation* expectation = nullptr;
  bool held = false;
  std::string observed;
};

}  // namespace mobtick
