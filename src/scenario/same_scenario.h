#pragma once

#include <optional>
#include <string>

#include "scenario/parameters.h"
#include "text/location.h"

namespace mobtick {

/// All that a scenario is read from.
struct ScenarioSource {
  std::string file;
  std::string text;
  ParameterValues parameters;
};

/// Where `now` first says something else than `before`, if it does. Comments, spacing, the spelling of
/// numbers and `ticks` do not count. Throws InputError if either is malformed.
std::optional<Location> first_change(const ScenarioSource& before, const ScenarioSource& now);

}  // namespace mobtick
