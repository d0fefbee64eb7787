// The built-in sensors and behaviours are plain structs that are made from Settings and work on a MobThought.
// A behaviour has kClaims, run() and whichever of should_start(), start() and stop() it needs.
#pragma once

#include "mind/thought.h"

namespace mobtick {

template <class Part>
Part make_part(Settings& settings) {
  if constexpr (std::is_constructible_v<Part, Settings&> && !std::is_empty_v<Part>) {
    return Part(settings);
  } else {
    return {};
  }
}

template <class Part>
class BuiltInBehaviour final : public Behaviour {
 public:
  explicit BuiltInBehaviour(Settings& settings) : part_(make_part<Part>(settings)) {}

  std::uint8_t claims() const override { return Part::kClaims; }
  bool should_start(Thought& thought) const override {
    if constexpr (requires { part_.should_start(inside(thought)); })
      return part_.should_start(inside(thought));
    return true;
  }
  bool start(Thought& thought) const override {
    if constexpr (requires { part_.start(inside(thought)); }) return part_.start(inside(thought));
    return true;
  }
  bool run(Thought& thought) const override { return part_.run(inside(thought)); }
  /// By default, one that moves the mob lets go of it.
  void stop(Thought& thought, Ending /*ending*/) const override {
    if constexpr (requires { part_.stop(inside(thought)); }) {
      part_.stop(inside(thought));
    } else if constexpr ((Part::kClaims & kClaimMove) != 0) {
      inside(thought).relax();
    }
  }

 private:
  Part part_;
};

template <class Part>
void add_built_in(BestiaryData& data, const std::string& name, std::uint32_t period, std::uint64_t when = 0,
                  bool every_tier = false) {
  const auto make = [](Settings& settings) { return std::make_unique<BuiltInBehaviour<Part>>(settings); };
  data.behaviours[name] = {make, period, when, every_tier};
}

/// The multiplier of a mob's own speed that most behaviours take.
inline double speed_in(Settings& settings, double fallback = 1) {
  return settings.number("speed", fallback, 0, kMostHaste);
}

/// Whether there is nothing at all to come down to. A flyer then keeps its height.
inline bool is_over_void(const World& world, const Vec3& pos) {
  if (world.is_window()) return false;
  const CellRange cells = world.cells_of_column(floor_int(pos.x), floor_int(pos.z));
  return cells.min.y > cells.max.y || pos.y < cells.min.y;
}

void add_sensors(BestiaryData& data);
void add_roaming(BestiaryData& data);
void add_fighting(BestiaryData& data);
void add_herding(BestiaryData& data);

/// Those that a definition can name.
std::span<const Controller> all_controllers();

}  // namespace mobtick
