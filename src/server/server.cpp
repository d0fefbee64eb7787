#include "server/server.h"

#include <thread>

#include "server/command_table.h"
#include "server/console_input.h"
#include "server/game.h"
#include "server/line_editor.h"

namespace mobtick::server {

void serve(const Scenario& scenario, const ServerOptions& options, const net::ErrorLog& log,
           const volatile std::sig_atomic_t& interrupted) {
  constexpr auto kMostBehind = std::chrono::seconds(1);
  Game game(scenario, options);
  ConsoleInput piped;
  std::optional<LineEditor> typed;
  if (LineEditor::is_possible()) typed.emplace(log);
  try {
    for (auto due = Clock::now(); interrupted == 0 && !game.is_stopping();) {
      if (typed) typed->offer([&](std::string_view line) { return complete_command(game, line).words; });
      for (const std::string& line : typed ? typed->take_lines() : piped.take_lines())
        game.obey_console(line);
      game.run_frame();
      // It catches up after a slow frame, but does not race to make up for a long stall.
      due = std::max(due + kFrame, Clock::now() - kMostBehind);
      std::this_thread::sleep_until(due);
    }
  } catch (const std::exception& error) {
    // The state may be half way through a tick, and must not replace the last save.
    net::log_warning("crashed", {{"cause", error.what()}});
    throw;
  }
  game.shut_down();
}

}  // namespace mobtick::server
