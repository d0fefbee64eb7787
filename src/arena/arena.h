// The rules that join entities (blows, shots, blasts, pickups) run on one thread, a turn at a time, in tick
// order. During a turn no table gains or loses a row, so places stay valid: whatever would add or remove one
// waits for settle().
#pragma once

#include <set>
#include <vector>

#include <fmt/format.h>

#include "items/item_system.h"
#include "mobtick/simulation.h"

namespace mobtick {

/// What the simulation does for the rules, since it takes all layers.
class Director {
 public:
  virtual ~Director() = default;

  /// Ends a turn: carries out all that it left waiting, and all that follows from that.
  virtual void settle() = 0;
  /// Has a block looked at again at the start of a later tick.
  virtual void schedule(const BlockPos& pos, std::int64_t tick) = 0;

  // The hooks of the creature's type, with the meanings that they have in Hooks.
  virtual std::optional<float> damage_hook(Creature victim, const Damage& damage) = 0;
  virtual bool lightning_hook(Creature victim) = 0;
  virtual bool explosion_hook(Creature victim) = 0;
};

struct Arena {
  World& world;
  Entities& entities;
  ItemSystem& items;
  const SimulationDef& def;
  Events& events;
  Director& director;
  /// The next tick in which things will move. It goes up as soon as mobs, players and items have moved, so
  /// what happens to them after that is no different from a command before the next tick.
  const std::int64_t& now;
  /// For what belongs to no entity.
  Random random;

  std::set<ChunkPos> unloaded;
  std::vector<Command> waiting;
  std::vector<Removal> leaving;

  bool is_loaded(const BlockPos& pos) const {
    return unloaded.empty() || !unloaded.contains(ChunkPos::of(pos));
  }
  void then(Command command) { waiting.push_back(std::move(command)); }
  void remove(Place place, RemovalCause cause, std::int32_t merged_into = 0);
  /// Drops every shortcut that an entity has earned. Anything that changes its body must call this first.
  void wake(Place place);
  /// To `pos`, which must be inside the world, or as near as keeps the whole box inside. It ends any fall.
  void teleport(Place place, const Vec3& pos);
  void sound(SoundType type, const Vec3& pos) { events.sounds.push_back({type, pos}); }

  /// Says why a command does nothing.
  template <class... Args>
  void refuse(fmt::format_string<Args...> format, Args&&... args) {
    events.refusals.push_back(fmt::format(format, std::forward<Args>(args)...));
  }
};

/// Such as "zombie 12", for messages.
std::string describe(const Identity& identity);

}  // namespace mobtick
