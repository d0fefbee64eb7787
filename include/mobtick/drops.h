// The arithmetic of drop delays. A resting item moves only when its tick count plus its id is divisible by 4,
// so the tick on which it falls, once its floor is gone, tells its id mod 4.
//
// Tick 0 is the one at whose start the floor goes. Every function throws InputError for bad input.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mobtick/error.h"

#pragma GCC visibility push(default)
namespace mobtick {

/// Ticks from one move of a resting item to its next.
inline constexpr int kDropPeriod = 4;

/// `number` mod 4: from 0 to 3, also for a negative one.
constexpr int drop_phase(std::int64_t number) { return static_cast<int>(number & (kDropPeriod - 1)); }

namespace limits {
/// The size of a spawn tick or of a gap.
inline constexpr std::int64_t kDropNumber = 1'000'000'000;
}  // namespace limits

/// One of a row of items, which are in the order of their ids.
struct RestingItem {
  std::string name;
  std::int64_t spawn_tick = 0;  ///< The first tick that it goes through.
  /// How many other entities took ids since the item before. If empty, infer_drops() looks for it, and the
  /// others take it to be 0.
  std::optional<std::int64_t> gap;
};

/// That an item starts to fall on a tick from 0 to 3.
struct DropFall {
  std::string name;
  int tick = 0;
};

/// Falls that cannot all be true. The message names two items that disagree.
class DropContradiction : public InputError {
 public:
  using InputError::InputError;
};

struct DropPrediction {
  std::vector<int> falls;            ///< A tick from 0 to 3 for each item.
  std::vector<std::string> working;  ///< Lines for people.
};

/// When every item falls, given when at least one did.
DropPrediction predict_drops(std::span<const RestingItem> items, std::span<const DropFall> seen);

struct DropInference {
  std::vector<int> between;  ///< The entities that took ids between each item and the next, mod 4.
  std::vector<std::string> working;
};

/// An item's fall may be left out where the gaps that are given make up for it.
DropInference infer_drops(std::span<const RestingItem> items, std::span<const DropFall> seen);

struct DropDesign {
  std::vector<RestingItem> items;  ///< With spawn ticks that are in order, close together and at most -4.
  std::vector<int> falls;
  std::vector<std::string> working;
};

/// Chooses spawn ticks that make items fall as wanted when the first has the id `first_id`. With another id,
/// all falls turn by the same amount, mod 4. It does not read the items' own spawn ticks.
DropDesign design_drops(std::span<const RestingItem> items, std::span<const DropFall> wanted,
                        std::int32_t first_id = 1);

}  // namespace mobtick
#pragma GCC visibility pop
