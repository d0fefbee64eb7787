#include <fmt/ranges.h>

#include "core/fail.h"
#include "server/call.h"
#include "server/command_table.h"

namespace mobtick::server {
namespace {

void show_help(Call& call) {
  for (const std::string_view usage : usages(call.sender == nullptr || call.sender->is_operator()))
    call.answers.push_back(fmt::format("/{}", usage));
}

void list_players(Call& call) {
  std::vector<std::string_view> names;
  for (const Session* session : call.game.sessions()) names.emplace_back(session->profile().name);
  call.answers.push_back(names.empty()
                             ? "Nobody is connected"
                             : fmt::format("{} connected: {}", names.size(), fmt::join(names, ", ")));
}

void say_to_all(Call& call) {
  call.game.announce({fmt::format("[{}] {}", call.sender != nullptr ? call.sender->profile().name : "Server",
                                  call.text("message..."))});
}

void kick_players(Call& call) {
  const std::vector<Handle> targets = call.targets();
  for (const Session* session : call.game.sessions()) {
    if (!std::ranges::contains(targets, session->handle())) continue;
    call.game.kick(*session,
                   call.has("reason...") ? call.text("reason...") : "An operator has sent you away");
    call.answers.push_back("Kicked " + session->profile().name);
  }
  if (call.answers.empty()) fail("only a connected player can be kicked");
}

void save_now(Call& call) {
  call.game.start_save();
  call.answers.emplace_back("Saving");
}

void stop_server(Call& call) {
  call.game.stop();
  call.answers.emplace_back("Stopping");
}

}  // namespace

std::vector<CommandForm> server_commands() {
  return {{"help", show_help, true},
          {"list", list_players, true},
          {"say <message...>", say_to_all},
          {"kick <targets> [reason...]", kick_players},
          {"save", save_now},
          {"stop", stop_server}};
}

}  // namespace mobtick::server
