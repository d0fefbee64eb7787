#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/tick_times.h"
#include "codec/archive.h"
#include "mobtick/profile.h"
#include "scenario/expectation.h"

namespace mobtick {

/// Over the whole run.
struct Totals {
  std::map<std::string, std::int64_t> deaths;  ///< By type.
  std::int64_t explosions = 0;
  std::int64_t blocks_blown_up = 0;
  std::int64_t refusals = 0;

  void transfer(Archive& archive) { archive(deaths, explosions, blocks_blown_up, refusals); }
};

struct RunSummary {
  std::string scenario;
  std::int64_t ticks = 0;
  std::int64_t seed = 0;
  int threads = 0;
  std::string hash;  ///< In hex: many readers of JSON would round a 64-bit number.
  std::map<std::string, std::int64_t> entities;
  Totals totals;
  std::vector<Verdict> verdicts;  ///< They point into the scenario.
  TickStats tick_ms;
  std::vector<std::string> not_simulated;
  std::optional<Profile> profile;
};

}  // namespace mobtick
