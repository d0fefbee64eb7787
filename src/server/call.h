#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/game.h"

namespace mobtick::server {

/// One use of an operator's command. Each reader throws InputError for a word that will not do.
struct Call {
  Game& game;
  Session* sender = nullptr;                                   ///< Null for the console.
  std::map<std::string_view, std::vector<std::string>> words;  ///< By the name in the command's usage.
  std::vector<std::string> answers;

  Simulation& simulation() const { return game.simulation(); }
  bool has(std::string_view name) const { return words.contains(name); }
  const std::string& word(std::string_view name) const { return words.at(name).front(); }
  /// For the rest of the line.
  std::string text(std::string_view name) const;
  std::int64_t whole(std::string_view name, std::int64_t least, std::int64_t most,
                     std::int64_t fallback = 0) const;
  /// The place of its word among `choices`.
  std::size_t choice(std::string_view name, std::span<const std::string_view> choices) const;

  /// The sender's player, if there is one.
  std::optional<Entity> self() const;
  /// The sender's, or the home space.
  const Simulation& space() const;
  /// The sender's position, or where players start.
  Vec3 here() const;
  /// In space(), from three words as the sender's client would show them. Each may be ~ or ~N, from here().
  Vec3 position(std::string_view name) const;
  /// At least one; the sender if the word was left out.
  std::vector<Handle> targets(std::string_view name = "targets") const;

  /// Throws InputError if the engine refuses it.
  void apply(const Command& command) const;
  /// With positions in space().
  void apply_here(const Command& command) const;
  /// Gives each target the command that make(handle) returns, and answers with `deed` and who took it. Throws
  /// only if none did.
  void apply_to_targets(std::string_view deed, const std::function<Command(const Entity&)>& make);
};

/// One way to write a command.
struct CommandForm {
  /// Words in <> must be given, and those in [] may be left off the end. A name that ends in "pos" is three
  /// words, and one that ends in "..." is the rest of the line.
  std::string_view usage;
  void (*run)(Call&) = nullptr;
  bool for_anyone = false;
};

std::vector<CommandForm> entity_commands();
std::vector<CommandForm> world_commands();
std::vector<CommandForm> server_commands();

/// Throws InputError unless all of the word is a finite number.
double decimal_in(std::string_view word);

inline constexpr std::array<std::string_view, 4> kTimeWords{"day", "noon", "night", "midnight"};
inline constexpr std::array<std::string_view, 4> kRuleWords{"keep_inventory", "natural_health_regeneration",
                                                            "spawn_mobs", "max_entity_cramming"};
inline constexpr std::array<std::string_view, 2> kTruthWords{"false", "true"};

}  // namespace mobtick::server
