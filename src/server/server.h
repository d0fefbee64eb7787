#pragma once

#include <csignal>

#include "net/error_log.h"
#include "scenario/scenario.h"
#include "server/options.h"

namespace mobtick::server {

/// Runs the scenario live until an operator stops it or `interrupted` is set, and then saves. Lines of
/// standard input are operator commands. Throws InputError if it cannot start, or if that last save fails.
void serve(const Scenario& scenario, const ServerOptions& options, const net::ErrorLog& log,
           const volatile std::sig_atomic_t& interrupted);

}  // namespace mobtick::server
