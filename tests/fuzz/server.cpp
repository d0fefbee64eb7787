// What a server is sent: a connection's bytes, and operators' commands.
#include <spdlog/spdlog.h>

#include "fuzz_connection.h"
#include "packets.h"
#include "server/command_table.h"
#include "target.h"

namespace mobtick::fuzz {
namespace {

/// The first byte chooses the opening, and the second the size of the pieces.
void read_connection(std::string_view bytes) {
  using net::testing::Opening;
  if (bytes.size() < 2) return;
  const std::vector<std::uint8_t> choices(bytes.begin(), bytes.begin() + 2);
  net::testing::converse(static_cast<Opening>(choices[0] % std::to_underlying(Opening::End)), bytes.substr(2),
                         choices[1] + std::size_t{1});
}

Seeds connection_seeds() {
  return {std::string("\0\x40", 2) + net::testing::frames_to_login() + net::testing::frames_to_play()};
}

void read_operators_line(std::string_view line) {
  static const Scenario scenario = parse_scenario(R"(world = { generate = "flat", size = 48 }
    spawn = [{ type = "player", name = "Alex", pos = [9, 64, 9] }, { type = "cow", name = "Daisy", pos = [5, 64, 5] }])",
                                                  "scene.toml");
  static const server::ServerOptions options{.network = {.port = 0}};
  spdlog::set_level(spdlog::level::off);
  server::Game game(scenario, options);
  server::complete_command(game, line);
  server::run_command_line(game, nullptr, line);
}

Seeds operator_seeds() {
  return {"summon sheep 3 ~1 64 ~",
          "kill @e[type=!cow,distance=..90,limit=5]",
          "tp Daisy path 888_000*5_7a3",
          "tp Alex Daisy",
          "give Alex stick 3",
          "effect give @e speed infinite 2",
          "fill 1 64 1 ~ ~ ~ oak_slab[type=top]",
          "time add 100",
          "gamerule keep_inventory true",
          "gamemode creative Alex",
          "mind Daisy",
          "tick sprint 5",
          "shrink Alex"};
}

}  // namespace

std::vector<Target> server_targets() {
  return {{"connection", read_connection, connection_seeds},
          {"console", read_operators_line, operator_seeds}};
}

}  // namespace mobtick::fuzz
