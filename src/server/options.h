#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "mobtick/game.h"
#include "net/network.h"

namespace mobtick::server {

inline constexpr int kTicksPerSecond = 20;
inline constexpr int kFarthestView = 32;

struct ServerOptions {
  net::NetworkOptions network;
  std::vector<std::string> operators;       ///< Names or UUIDs.
  GameMode game_mode = GameMode::Survival;  ///< Of a new player.
  std::optional<BlockPos> spawn;
  int view_distance = 8;  ///< The most that a client gets, in chunks.
  int most_tracked = 1024;
  std::filesystem::path save;  ///< Empty for none.
  int autosave_seconds = 300;
};

}  // namespace mobtick::server
