#include <algorithm>
#include <set>

#include "core/fail.h"
#include "core/names.h"
#include "mobtick/drops.h"
#include "mobtick/sweep.h"
#include "scenario/scenario.h"

namespace mobtick {
namespace {

/// Quoted, if need be, so that a shell takes it as one word and changes nothing.
std::string shell_word(std::string_view text) {
  const auto is_safe = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::string_view("_-+=.,/:@").contains(letter);
  };
  if (!text.empty() && std::ranges::all_of(text, is_safe)) return std::string(text);
  std::string word = "'";
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (letter == '\'') {
      word += R"('\'')";
    } else if (std::iscntrl(code) != 0) {  // Spelt out, to keep the command on one line.
      word += fmt::format(R"('$'\x{:02x}'')", code);
    } else {
      word += letter;
    }
  }
  return word + "'";
}

void check_phases(const std::vector<int>& phases) {
  if (phases.empty()) fail("a sweep needs at least one phase");
  for (const int phase : phases) {
    if (phase < 0 || phase >= kDropPeriod) fail("a phase is from 0 to {}, not {}", kDropPeriod - 1, phase);
    if (std::ranges::count(phases, phase) > 1) fail("the phase {} is given twice", phase);
  }
}

void check_values(const VariedParameter& parameter) {
  if (parameter.values.empty()) fail("the parameter {} has no values", quote(parameter.name));
  std::set<std::string_view> seen;
  for (const std::string& value : parameter.values) {
    if (!seen.insert(value).second)
      fail("the parameter {} has the value {} twice", quote(parameter.name), quote(value));
  }
}

}  // namespace

void SweepPlan::check() const {
  if (seeds < 1 || seeds > limits::kSweepRuns)
    fail("the number of seeds must be from 1 to {}, not {}", limits::kSweepRuns, seeds);
  if (ticks && (*ticks < 0 || *ticks > limits::kTicks))
    fail("the ticks must be from 0 to {}, not {}", limits::kTicks, *ticks);
  check_phases(phases);
  std::set<std::string_view> names;
  std::int64_t combinations = 1;
  for (const VariedParameter& parameter : varied) {
    if (fixed.contains(parameter.name) || !names.insert(parameter.name).second) {
      fail("the parameter {} is given twice", quote(parameter.name));
    }
    check_values(parameter);
    combinations *= std::ssize(parameter.values);
    if (combinations > limits::kSweepSettings) {
      fail("the parameters' values make more than {} settings, which is the limit", limits::kSweepSettings);
    }
  }
  if (runs() > limits::kSweepRuns) fail("this makes {} runs; the limit is {}", runs(), limits::kSweepRuns);
}

std::int64_t SweepPlan::settings() const {
  std::int64_t combinations = 1;
  for (const VariedParameter& parameter : varied) combinations *= std::ssize(parameter.values);
  return combinations;
}

ParameterValues SweepPlan::values_of(std::int64_t setting) const {
  ParameterValues values = fixed;
  std::int64_t stride = settings();
  for (const VariedParameter& parameter : varied) {
    stride /= std::ssize(parameter.values);
    values[parameter.name] = parameter.values[setting / stride % std::ssize(parameter.values)];
  }
  return values;
}

SweepRun SweepPlan::run_of(std::int64_t index, std::int64_t from_seed) const {
  const std::uint64_t seed = static_cast<std::uint64_t>(from_seed) + index / phases.size();  // It may wrap.
  return {static_cast<std::int64_t>(seed), phases[index % phases.size()]};
}

std::string SweepPlan::options_for(std::int64_t setting) const {
  std::string options;
  for (const auto& [name, value] : values_of(setting)) {
    options +=
        fmt::format("{}--set {}", options.empty() ? "" : " ", shell_word(fmt::format("{}={}", name, value)));
  }
  return options;
}

std::string SweepPlan::command_for(std::int64_t setting, const SweepRun& run) const {
  const std::string file = scenario.string().starts_with('-') ? "./" + scenario.string() : scenario.string();
  std::string command =
      fmt::format("mobtick run {} --seed {} --phase {}", shell_word(file), run.seed, run.phase);
  if (ticks) command += fmt::format(" --ticks {}", *ticks);
  if (const std::string options = options_for(setting); !options.empty()) command += " " + options;
  return command;
}

}  // namespace mobtick
