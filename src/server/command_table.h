// Operators' commands, as lines of text.
#pragma once

#include <string>
#include <vector>

#include "server/game.h"

namespace mobtick::server {

/// Returns the lines of its answer, or throws InputError. `sender` is null for the console.
std::vector<std::string> run_command_line(Game& game, Session* sender, std::string_view line);
/// Of those that the sender may use.
std::vector<std::string_view> usages(bool for_operator);

/// What could replace the last word of a line.
struct Completion {
  std::size_t start = 0;
  std::size_t length = 0;
  std::vector<std::string> words;
};
Completion complete_command(Game& game, std::string_view line);

/// Tells a client the commands' names, and to ask about the rest of a line.
void add_command_tree(protocol::Frames& out, bool for_operator);

}  // namespace mobtick::server
