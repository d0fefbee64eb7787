#include "cli/serve.h"

#include <csignal>
#include <fstream>

#include "core/fail.h"
#include "net/error_log.h"
#include "net/log.h"
#include "scenario/protect_inputs.h"
#include "server/save_lock.h"
#include "server/server.h"
#include "sim/saved.h"

namespace mobtick {
namespace {

constexpr std::string_view kOpenCountry = "[world]\ngenerate = 'hills'\n[game_rules]\nspawn_mobs = true\n";

volatile std::sig_atomic_t interrupted = 0;

void catch_signals() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP})
    std::signal(number, [](int /*number*/) { interrupted = 1; });
  // A closed log must not end the server, nor a use of the terminal from the background stop it.
  for (const int number : {SIGPIPE, SIGTTIN, SIGTTOU}) std::signal(number, SIG_IGN);
}

/// As Velocity reads it: the lines are joined, and spaces count.
std::string read_secret(const std::filesystem::path& file) {
  std::ifstream stream(file);
  std::string secret;
  for (std::string line; std::getline(stream, line);) secret += line;
  std::erase(secret, '\r');
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  if (secret.starts_with(kByteOrderMark)) secret.erase(0, kByteOrderMark.size());
  if (secret.find_first_not_of(" \t") == std::string::npos)
    fail("{}: cannot read a secret there", file.string());
  return secret;
}

/// Of the scenario only the kinds and advancements are left: the save has the world, and what the actions did
/// to it.
void go_on_from(const std::filesystem::path& save, Scenario& scenario) {
  net::log_event("resuming", {{"file", save.string()}});
  WorldPlan plan;
  plan.location = scenario.location;
  plan.load = save;
  plan.save = open_shared_save(save);
  scenario.world = plan;
  scenario.def = with_settings(scenario.def, scenario.world.save->def);
  scenario.actions.clear();
  scenario.expectations.clear();
}

}  // namespace

void serve_command(ServeOptions options) {
  const net::ErrorLog log;
  const bool has_file = !options.scenario.empty();
  Scenario scenario =
      parse_scenario(has_file ? read_scenario_text(options.scenario) : std::string(kOpenCountry),
                     has_file ? options.scenario : "serve", options.parameters);
  scenario.def.seed = options.seed.value_or(scenario.def.seed);
  scenario.def.threads = options.threads;
  scenario.ticks.reset();

  Descriptor lock;
  if (const std::filesystem::path& save = options.server.save; !save.empty()) {
    std::error_code missing;
    const bool loads_it =
        scenario.world.save && std::filesystem::equivalent(*scenario.world.load, save, missing);
    if (has_file) protect_input(options.scenario, save);
    if (scenario.world.load && !loads_it) protect_input(*scenario.world.load, save);
    protect_saved_worlds(save);
    require_replaceable(save, StoredKind::Save);
    lock = server::lock_save(save);
    if (stored_kind_of(save) && !loads_it) go_on_from(save, scenario);
  }
  if (!options.velocity_secret_file.empty()) {
    options.server.network.authentication = net::Authentication::Velocity;
    options.server.network.velocity_secret = read_secret(options.velocity_secret_file);
  }
  catch_signals();
  server::serve(scenario, options.server, log, interrupted);
}

}  // namespace mobtick
