#include "scenario/check_names.h"

#include <map>

#include "core/fail.h"
#include "core/names.h"
#include "data/names.h"
#include "entity/nature.h"
#include "scenario/read_expectations.h"

namespace mobtick {
namespace {

bool is_among(Audience audience, EntityType type) {
  const Kind kind = nature_of(type).kind;
  if (kind == Kind::Player) return audience != Audience::Mobs;
  return audience == Audience::Anything || (kind == Kind::Mob && audience != Audience::Players);
}

Occasion first_of(const Action& action) { return {action.tick, &action}; }

class NameChecker {
 public:
  explicit NameChecker(const Scenario& scenario) : has_save_(scenario.world.save != nullptr) {
    for (const auto& [bearer, count] : scenario.world.saved_names)
      add(kSaved, bearer.first, bearer.second, count);
    for (const Action& action : scenario.actions) {
      if (const auto* spawn = std::get_if<SpawnAction>(&action.what))
        add(action, spawn->name, spawn->spawn.type, spawn->number);
      if (const auto* command = std::get_if<CommandAction>(&action.what))
        add(action, command->output, "item"_entity, 1);
    }
  }

  void check(const Action& action, const SpawnAction& spawn) const {
    if (spawn.source) require(action, *spawn.source, Audience::Living, "can be a source or a parent");
    if (spawn.tamer) require(action, *spawn.tamer, Audience::Players, "can be a tamer");
  }

  static void check(const Action& /*action*/, const BackgroundAction& /*background*/) {}

  void check(const Action& action, const InputAction& input) const {
    require(action, input.name, Audience::Players, "take [[input]]");
    if (const auto* other = std::get_if<std::string>(&input.look_at)) {
      require(action, *other, Audience::Anything, "");
      if (*other == input.name) require_several(*other);
    }
  }

  void check(const Action& action, const CommandAction& command) const {
    if (command.name)
      require(action, *command.name, command.audience, fmt::format("take this [[{}]]", action.table));
    if (!command.other) return;
    const bool interacts = std::holds_alternative<Interact>(command.command);
    require(action, *command.other, interacts ? Audience::Mobs : Audience::Living,
            "can be a target, an attacker or a source");
    if (command.other == command.name) require_several(*command.other);
  }

  void check(const Expectation& expectation) const {
    for (const std::string& name : names_in(expectation)) bearers_of(name);
  }

  void require_mob(const std::string& name) const {
    const auto is_mob = [](const auto& entry) { return is_among(Audience::Mobs, entry.first); };
    if (std::ranges::none_of(bearers_of(name).first_by_type, is_mob))
      fail("{} does not name a mob", quote(name));
  }

 private:
  /// Stands for the spawns of a save's entities, which come before every action.
  static inline const Action kSaved{.tick = -1};

  /// The spawns of one name.
  struct Bearers {
    const Action* first = nullptr;
    bool several = false;
    std::map<EntityType, const Action*> first_by_type;
  };

  void add(const Action& action, const std::string& name, EntityType type, int number) {
    if (name.empty()) return;
    Bearers& bearers = by_name_.try_emplace(name, Bearers{&action}).first->second;
    bearers.several = bearers.several || !bearers.first_by_type.empty() || number > 1 || action.times > 1;
    bearers.first_by_type.try_emplace(type, &action);
  }

  void require(const Action& action, const std::string& name, Audience audience,
               std::string_view part) const {
    const Bearers& bearers = bearers_of(name);
    if (!first_of(*bearers.first).is_before(first_of(action))) {
      fail("{} is not spawned until later (line {}, tick {})", quote(name), bearers.first->location.line,
           bearers.first->tick);
    }
    for (const auto& [type, spawn] : bearers.first_by_type) {
      if (is_among(audience, type) || !first_of(*spawn).is_before({action.last_tick(), &action})) continue;
      fail("{} names an entity of type {}, and only {} {}", quote(name), name_of(type),
           audience == Audience::Players ? "players"
           : audience == Audience::Mobs  ? "mobs"
                                         : "mobs and players",
           part);
    }
  }

  void require_several(const std::string& name) const {
    if (!bearers_of(name).several)
      fail("only one entity is named {}, and it cannot do this to itself", quote(name));
  }

  const Bearers& bearers_of(const std::string& name) const {
    if (const auto found = by_name_.find(name); found != by_name_.end()) return found->second;
    std::vector<std::string_view> known;
    known.reserve(by_name_.size());
    for (const auto& [each, bearers] : by_name_) known.push_back(each);
    fail("{} has the name {}{}", has_save_ ? "neither the save nor a [[spawn]]" : "no [[spawn]]", quote(name),
         suggestion(name, known));
  }

  bool has_save_;
  std::map<std::string, Bearers> by_name_;
};

}  // namespace

void check_names(const Scenario& scenario) {
  const NameChecker checker(scenario);
  for (const Action& action : scenario.actions) {
    action.location.blame(
        [&] { std::visit([&](const auto& what) { checker.check(action, what); }, action.what); });
  }
  for (const Expectation& expectation : scenario.expectations) {
    expectation.location.blame([&] { checker.check(expectation); });
  }
}

void require_named_mob(const Scenario& scenario, const std::string& name) {
  NameChecker(scenario).require_mob(name);
}

}  // namespace mobtick
