#include <fmt/ranges.h>

#include "core/fail.h"
#include "core/long_addition.h"
#include "core/names.h"
#include "core/trig.h"
#include "data/items.h"
#include "server/call.h"
#include "text/words.h"

namespace mobtick::server {
namespace {

/// Many stand in a disc like a sunflower's seeds, each on the ground if that is near.
Vec3 spot_in_crowd(const Simulation& space, const Vec3& centre, int index) {
  constexpr double kGoldenAngle = 137.50776405003785;
  constexpr double kNearGround = 24;
  if (index == 0) return centre;
  Vec3 spot =
      centre + direction_of(static_cast<float>(std::fmod(index * kGoldenAngle, 360))) * std::sqrt(index);
  const std::optional<double> ground = space.surface_at(floor_int(spot.x), floor_int(spot.z));
  const bool is_free = space.shapes_in(Box{spot, spot + Vec3{0, 2, 0}}.grown({0.3, 0, 0.3})).empty();
  if (ground && (*ground > spot.y ? !is_free : spot.y - *ground < kNearGround)) spot.y = *ground;
  return spot;
}

void summon(Call& call) {
  constexpr int kMostAtOnce = 100'000;
  const auto number = static_cast<int>(call.whole("number", 1, kMostAtOnce, 1));
  const Vec3 centre = call.has("pos") ? call.position("pos") : call.here();
  const std::string kind = plain_name(call.word("kind"));
  Spawn spawn{.type = call.simulation().def().bestiary.type_of(kind)};
  if (kind != name_of(spawn.type)) spawn.kind = kind;
  int made = 0;
  for (int index = 0; index < number; ++index) {
    spawn.pos = spot_in_crowd(call.space(), centre, index);
    try {
      call.apply_here(spawn);
      ++made;
    } catch (const InputError&) {
      if (index == 0) throw;  // Others may be past the world's border.
    }
  }
  call.answers.push_back(made == number
                             ? fmt::format("Summoned {} {}", made, kind)
                             : fmt::format("Summoned {} {}; the rest did not fit in the world", made, kind));
}

void kill(Call& call) {
  call.apply_to_targets("Killed", [](const Entity& entity) -> Command {
    if (!entity.as_living()) return Remove{entity.handle()};
    return Damage{entity.handle(), limits::kDamage, "generic_kill"_damage};
  });
}

void send_to(Call& call, const Simulation& space, const Vec3& pos) {
  const BlockPos chunk = coarser(cell_of(pos), 4);
  Path path = space.anchor();
  path.move_by({chunk.x, chunk.y, chunk.z});
  call.apply_to_targets("Teleported", [&](const Entity& entity) -> Command {
    if (&entity.space() == &space) return Teleport{entity.handle(), pos};
    return TeleportToPath{entity.handle(), path, pos - cells_of_section(chunk).min.corner()};
  });
}

Entity one_target(const Call& call) {
  const std::vector<Handle> found = call.targets("target");
  if (found.size() > 1)
    fail("{} matches {} entities, and only one will do", quote(call.word("target")), found.size());
  return call.simulation().find(found.front()).value();
}

void teleport_to_position(Call& call) { send_to(call, call.space(), call.position("pos")); }

void teleport_to_entity(Call& call) {
  const Entity target = one_target(call);
  send_to(call, target.space(), target.pos());
}

void teleport_to_path(Call& call) {
  const Path path = parse_path(call.word("path"));
  call.apply_to_targets("Teleported",
                        [&](const Entity& entity) { return TeleportToPath{entity.handle(), path}; });
}

void give(Call& call) {
  constexpr int kMostStacks = 100;
  const ItemType item = parse_item(call.word("item"));
  const int most = info_of(item).max_stack;
  const auto count = static_cast<int>(call.whole("count", 1, kMostStacks * most, 1));
  call.apply_to_targets(fmt::format("Gave {} {} to", count, name_of(item)),
                        [&, simulation = &call.simulation()](const Entity& entity) {
                          const Handle player = entity.handle();
                          for (int stack = 0; stack < (count - 1) / most; ++stack)
                            simulation->apply(Give{player, {item, most}});
                          return Give{player, {item, (count - 1) % most + 1}};
                        });
}

void give_effect(Call& call) {
  constexpr int kUsualSeconds = 30;
  Effect effect{parse_effect(call.word("effect")),
                static_cast<int>(call.whole("amplifier", 0, limits::kEffectLevel - 1)) + 1};
  if (name_of(effect.type).starts_with("instant_") && !call.has("seconds")) {
    effect.duration = 1;
  } else if (!call.has("seconds") || plain_name(call.word("seconds")) != "infinite") {
    effect.duration =
        static_cast<int>(call.whole("seconds", 1, limits::kDuration / kTicksPerSecond, kUsualSeconds)) *
        kTicksPerSecond;
  }
  call.apply_to_targets(fmt::format("Gave {} to", name_of(effect.type)),
                        [&](const Entity& entity) { return AddEffect{entity.handle(), effect}; });
}

void clear_effect(Call& call) {
  const std::optional<EffectType> type =
      call.has("effect") ? std::optional(parse_effect(call.word("effect"))) : std::nullopt;
  call.apply_to_targets("Cleared the effects of",
                        [&](const Entity& entity) { return RemoveEffect{entity.handle(), type}; });
}

void set_game_mode(Call& call) {
  const std::size_t mode = call.choice("mode", kGameModeWords);
  call.apply_to_targets(fmt::format("Set {} mode for", kGameModeWords.at(mode)), [&](const Entity& entity) {
    return SetGameMode{entity.handle(), static_cast<GameMode>(mode)};
  });
}

template <class Journey>
void change_size(Call& call, std::string_view deed) {
  call.apply_to_targets(deed, [](const Entity& entity) { return Journey{entity.handle()}; });
  if (call.self())
    call.answers.push_back(fmt::format("You are on level {}, in {}", call.space().anchor().level(),
                                       describe(call.self()->path())));
}

Entity looked_at(const Call& call) {
  constexpr double kSight = 64;
  if (!call.self()) fail("the console is not a player, so say whose");
  const Living self = call.self()->as_living().value();
  const std::optional<EntityHit> hit = call.space().raycast_entities(
      self.eyes(), self.eyes() + direction_of(self.yaw(), self.pitch()) * kSight, self.handle());
  if (!hit) fail("look at a mob, or say whose");
  return hit->entity;
}

std::string text_of(Call& call, const MemoryValue& value) {
  if (const auto* pos = std::get_if<Vec3>(&value))
    return fmt::format("{:.1f} {:.1f} {:.1f}", pos->x, pos->y, pos->z);
  if (const auto* handle = std::get_if<Handle>(&value)) {
    const std::optional<Entity> entity = call.simulation().find(*handle);
    return entity ? call.game.name_of({*handle, entity->id(), entity->type()}) : "one that is gone";
  }
  return std::visit(
      []<class Value>(const Value& plain) {
        if constexpr (std::is_arithmetic_v<Value>) return fmt::format("{}", plain);
        return std::string();
      },
      value);
}

void show_mind(Call& call) {
  const Entity entity = call.has("target") ? one_target(call) : looked_at(call);
  const std::optional<Mob> mob = entity.as_mob();
  if (!mob) fail("{} has no mind, as it is not a mob", name_of(entity.type()));
  call.answers.push_back(fmt::format("{} {}: health {}, {} in its cell, tier {}, {} places on its route",
                                     name_of(mob->type()), mob->id(), mob->health(), mob->crowd().count,
                                     kTierWords.at(index_of(mob->tier())), mob->route().size()));
  const std::vector<std::string> behaviours = mob->behaviours();
  call.answers.push_back(behaviours.empty() ? "Doing nothing"
                                            : fmt::format("Doing: {}", fmt::join(behaviours, ", ")));
  for (const auto& [key, value] : mob->memories())
    call.answers.push_back(fmt::format("  {} = {}", plain_name(key), text_of(call, value)));
}

}  // namespace

std::vector<CommandForm> entity_commands() {
  return {{"summon <kind> [number] [pos]", summon},
          {"summon <kind> <pos>", summon},
          {"kill [targets]", kill},
          {"tp <target>", teleport_to_entity},
          {"tp <targets> <target>", teleport_to_entity},
          {"tp <targets> path <path>", teleport_to_path},
          {"tp <pos>", teleport_to_position},
          {"tp <targets> <pos>", teleport_to_position},
          {"give <targets> <item> [count]", give},
          {"effect give <targets> <effect> [seconds] [amplifier]", give_effect},
          {"effect clear [targets] [effect]", clear_effect},
          {"gamemode <mode> [targets]", set_game_mode},
          {"shrink [targets]", [](Call& call) { change_size<Shrink>(call, "Shrank"); }},
          {"grow [targets]", [](Call& call) { change_size<Grow>(call, "Grew"); }},
          {"mind [target]", show_mind}};
}

}  // namespace mobtick::server
