// What a scenario does at chosen ticks. It knows entities only by name: their handles come with the run.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "mobtick/commands.h"
#include "mobtick/import.h"
#include "text/location.h"

namespace mobtick {

struct SpawnAction {
  Spawn spawn;
  std::string name;  ///< Empty for none.
  int number = 1;
  std::optional<Area> area;  ///< With one, each entity gets its own `pos`.
  bool random_yaw = false;
  std::optional<std::string> source;  ///< Or parent.
  std::optional<std::string> tamer;
  std::optional<Path> chunk;  ///< That `pos` is inside.
};

/// Keys that are left out stay as they are held.
struct InputAction {
  std::string name;
  std::optional<bool> forward;
  std::optional<bool> jump;
  std::optional<bool> sprint;
  std::optional<bool> sneak;
  std::optional<float> yaw;
  std::optional<float> pitch;
  std::variant<std::monostate, std::string, Vec3> look_at;
};

/// Ids that are taken out of sight.
struct BackgroundAction {
  double rate = 0;  ///< The mean number each time.
};

/// What can take a command. Each is a part of Living, but for the first.
enum class Audience : std::uint8_t { Anything, Living, Players, Mobs };

/// A command for each entity of a name, or for the world.
struct CommandAction {
  Command command;
  std::optional<std::string> other;  ///< The name of its target, attacker or source, or of whom to remember.
  int hold = 0;                      ///< Ticks until the item or the power is let go; 0 for none.
  std::optional<std::string> name;
  Audience audience = Audience::Anything;
  std::string output;         ///< The name for what a dropper or dispenser puts out; empty for none.
  std::optional<Path> chunk;  ///< From whose corner the positions of a command for the world count.
};

struct Action {
  using What = std::variant<SpawnAction, InputAction, BackgroundAction, CommandAction>;

  Location location;
  std::string_view table;  ///< Such as "spawn".
  What what;
  std::int64_t tick = 0;  ///< The first.
  std::int64_t every = 1;
  std::int64_t times = 1;
  bool sets_scene = false;  ///< It goes before the other actions of its tick.

  std::int64_t last_tick() const { return tick + (times - 1) * every; }

  /// Null unless the action gives a command of that type.
  template <class Type>
  const Type* command() const {
    const auto* action = std::get_if<CommandAction>(&what);
    return action != nullptr ? std::get_if<Type>(&action->command) : nullptr;
  }
};

/// One time that an action happens.
struct Occasion {
  std::int64_t tick = 0;
  const Action* action = nullptr;
  bool releases = false;  ///< It is the end of a hold.

  /// By tick, and then in file order. A hold ends before its action starts again.
  bool is_before(const Occasion& other) const {
    if (tick != other.tick) return tick < other.tick;
    if (action->sets_scene != other.action->sets_scene) return action->sets_scene;
    if (action != other.action) return action->location.is_before(other.action->location);
    return releases && !other.releases;
  }
};

}  // namespace mobtick
