#include "cli/serve_options.h"

#include "cli/lab_options.h"
#include "cli/serve.h"
#include "core/fail.h"
#include "core/names.h"
#include "mobtick/limits.h"
#include "text/words.h"

namespace mobtick {
namespace {

constexpr int kHighestPort = 65535;

/// An empty value is far more often a shell variable that was not set than what was meant.
template <class Set>
CLI::Option* add_text(CLI::App& command, const std::string& option, const std::string& form,
                      const std::string& help, Set set) {
  return add_valued(command, option, form, help)->each([=](const std::string& text) {
    if (text.empty()) fail("{} cannot be empty", option);
    set(text);
  });
}

void add_access_options(CLI::App& command, ServeOptions& options) {
  net::NetworkOptions& network = options.server.network;
  add_text(command, "--host", "ADDRESS", "Listen here; beyond this machine it needs --online or --velocity",
           [&](const std::string& host) { network.host = host; });
  add_whole(command, "--port", network.port, 0, kHighestPort,
            "Listen on this port, by default 25565; 0 for any");
  CLI::Option* online = command.add_flag_callback(
      "--online", [&] { network.authentication = net::Authentication::Online; },
      "Check each player with the game's account service");
  add_text(command, "--session-service", "URL", "Use this account service", [&](const std::string& url) {
    network.session_service = url;
  })->needs(online);
  add_text(command, "--velocity", "SECRET_FILE", "Take players only from a Velocity proxy with this secret",
           [&](const std::string& file) { options.velocity_secret_file = file; })
      ->excludes(online);
  add_text(command, "--op", "PLAYER", "Let this name or UUID use every command", [&](const std::string& who) {
    options.server.operators.push_back(who);
  })->take_all();
  const auto allow = [&](const std::string& who) {
    (network.allowed ? *network.allowed : network.allowed.emplace()).push_back(who);
  };
  add_text(command, "--allow", "PLAYER", "Let in only these names or UUIDs, and operators", allow)
      ->take_all();
  add_whole(command, "--max-players", network.most_players, 1, 10'000, "By default 100");
  add_whole(command, "--metrics-port", network.metrics_port, 0, kHighestPort,
            "Offer Prometheus metrics on this port of 127.0.0.1");
}

void add_play_options(CLI::App& command, server::ServerOptions& options) {
  const auto set_mode = [&](const std::string& word) {
    const auto* found = std::ranges::find(kGameModeWords, plain_name(word));
    if (found == kGameModeWords.end())
      fail("--game-mode must be survival, creative, adventure or spectator, not {}", quote(word));
    options.game_mode = static_cast<GameMode>(found - kGameModeWords.begin());
  };
  add_text(command, "--game-mode", "MODE", "Of new players; by default survival", set_mode);
  add_text(command, "--spawn", "X,Y,Z", "Where new players start",
           [&](const std::string& text) { options.spawn = parse_block_pos("--spawn", text); });
  add_whole(command, "--view-distance", options.view_distance, 2, server::kFarthestView,
            "The most chunks that a client sees; by default 8");
  add_whole(command, "--max-tracked", options.most_tracked, 1, 65'536,
            "The most entities that a client sees; by default 1024");
  CLI::Option* save =
      add_text(command, "--save", "FILE", "Keep the world here, and go on from it if it exists",
               [&](const std::string& file) { options.save = file; });
  add_whole(command, "--autosave", options.autosave_seconds, 1, 86'400,
            "Seconds between saves; by default 300")
      ->needs(save);
}

}  // namespace

void add_serve_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("serve", "Run a world live for Java Edition 26.1 clients");
  const auto options = std::make_shared<ServeOptions>();
  command.add_option("SCENARIO", options->scenario, "A TOML file; without one, endless hills")->type_name("");
  add_access_options(command, *options);
  add_play_options(command, options->server);
  add_whole(command, "--seed", options->seed, INT64_MIN, INT64_MAX,
            "Use this seed instead of the scenario's");
  add_set(command, options->parameters);
  add_whole(command, "--threads", options->threads, 0, limits::kThreads,
            "Threads to use, by default one per core");
  command.footer(
      "--op, --allow and --set may be repeated. Lines of standard input are commands: try 'help'.");
  command.callback([options] {
    std::optional<std::vector<std::string>>& allowed = options->server.network.allowed;
    if (allowed) allowed->append_range(options->server.operators);
    serve_command(*options);
  });
}

}  // namespace mobtick
