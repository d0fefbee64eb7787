#pragma once

#include <vector>

#include "c/errors.h"
#include "mobtick/simulation.h"

namespace mobtick::c {

/// With a simulation, every entity that the command names must exist in it.
Command read_command(const mobtick_command& command, const Simulation* simulation);

/// For later: throws if any is malformed, and does not ask whether their entities exist.
std::vector<Command> read_valid_commands(const mobtick_command* commands, std::size_t count);

}  // namespace mobtick::c
