#pragma once

#include "scenario/parameters.h"
#include "server/options.h"

namespace mobtick {

struct ServeOptions {
  std::filesystem::path scenario;  ///< Empty for endless hills.
  ParameterValues parameters;
  std::optional<std::uint64_t> seed;
  int threads = 0;
  std::filesystem::path velocity_secret_file;
  server::ServerOptions server;
};

/// Throws InputError for bad input.
void serve_command(ServeOptions options);

}  // namespace mobtick
