#include "cli/sweep_report.h"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "cli/console.h"
#include "cli/json_report.h"
#include "scenario/parameters.h"

namespace mobtick {
namespace {

constexpr std::int64_t kFailuresShown = 10;

/// Empty if none failed.
std::string first_failure(const SweepPlan& plan, std::int64_t setting, const SweepRate& rate) {
  return rate.first_failure ? plan.command_for(setting, *rate.first_failure) : "";
}

/// It never rounds to all or to none.
std::string percentage(double share) {
  constexpr double kLeastShown = 0.0001;
  if (share > 0 && share < 1) share = std::clamp(share, kLeastShown, 1 - kLeastShown);
  return fmt::format("{:.2f}%", share * 100);
}

std::string table_line(std::string_view held, std::string_view rate, std::string_view interval,
                       std::string_view what) {
  return fmt::format("  {:>10}  {:>7}  {:>18}  {}\n", held, rate, interval, escape_controls(what));
}

std::string table_line(const SweepRate& rate) {
  const std::string& title = rate.label.empty() ? rate.expected : rate.label;
  return table_line(fmt::to_string(fmt::group_digits(rate.held)), percentage(rate.rate),
                    fmt::format("{} to {:>7}", percentage(rate.low), percentage(rate.high)),
                    rate.line == 0 ? title : fmt::format("line {}: {}", rate.line, title));
}

std::string setting_title(const SweepPlan& plan, std::int64_t setting) {
  const ParameterValues values = plan.values_of(setting);
  std::string title;
  for (const VariedParameter& parameter : plan.varied) {
    title += fmt::format("{}{} = {}", title.empty() ? "" : ", ", parameter.name, values.at(parameter.name));
  }
  return title.empty() ? "" : escape_controls(title) + "\n";
}

std::string number_of(std::int64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", fmt::group_digits(number), noun, number == 1 ? "" : "s");
}

/// In quotes, and behind an apostrophe if a spreadsheet would take it for a formula.
std::string csv_text(std::string_view text) {
  const std::size_t start = text.find_first_not_of(' ');
  const bool risky = start != std::string_view::npos && text.find_first_of("=+-@\t\r\n", start) == start;
  std::string field = risky ? "\"'" : "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

/// A number stays one, even with a minus sign.
std::string csv_value(const std::string& value) {
  double number = 0;
  const char* const last = value.data() + value.size();
  const auto [end, error] = std::from_chars(value.data(), last, number);
  return error == std::errc() && end == last && std::isfinite(number) ? value : csv_text(value);
}

std::string json_values(const ParameterValues& values) {
  std::string members;
  for (const auto& [name, value] : values) {
    members += fmt::format("{}{}:{}", members.empty() ? "" : ",", json_string(name), json_string(value));
  }
  return "{" + members + "}";
}

/// Members, without their braces.
std::string json_rate(const SweepPlan& plan, std::int64_t setting, const SweepRate& rate) {
  const std::string failure = first_failure(plan, setting, rate);
  return fmt::format(R"("held":{},"rate":{},"low":{},"high":{},"first_failure":{})", rate.held, rate.rate,
                     rate.low, rate.high, failure.empty() ? "null" : json_string(failure));
}

std::string json_setting(const SweepPlan& plan, const SweepResult& result, std::int64_t setting) {
  std::string rates;
  for (const SweepRate& rate : result.settings[setting].rates) {
    rates +=
        fmt::format(R"({}{{"line":{},"label":{},"expected":{},{}}})", rates.empty() ? "" : ",", rate.line,
                    json_string(rate.label), json_string(rate.expected), json_rate(plan, setting, rate));
  }
  return fmt::format(R"({{"parameters":{},"runs":{},{},"expectations":[{}]}})",
                     json_values(plan.values_of(setting)), plan.runs_per_setting(),
                     json_rate(plan, setting, result.settings[setting].all), rates);
}

}  // namespace

void print_sweep_table(const SweepPlan& plan, const SweepResult& result, bool all_failures) {
  print_result(fmt::format("{}: {} over {}, {} and {}\n\n", escape_controls(plan.scenario.string()),
                           number_of(plan.runs(), "run"), number_of(plan.seeds, "seed"),
                           number_of(std::ssize(plan.phases), "id phase"),
                           number_of(plan.settings(), "setting")));
  print_result(table_line("Held", "Rate", "95% interval", "Expectation"));
  for (std::int64_t setting = 0; setting < plan.settings(); ++setting) {
    const SettingResult& runs = result.settings[setting];
    std::string text = setting_title(plan, setting);
    for (const SweepRate& rate : runs.rates) text += table_line(rate);
    print_result(runs.rates.size() > 1 ? text + table_line(runs.all) : text);
  }
  if (result.failed_runs == 0) {
    print_result("\nEvery expectation held in every run.\n");
    return;
  }
  const std::int64_t shown = all_failures ? result.failed_runs : std::min(result.failed_runs, kFailuresShown);
  print_result(fmt::format("\n{} failed:\n", number_of(result.failed_runs, "run")));
  for_each_failure(plan, result, shown, [&](std::int64_t setting, const SweepRun& run) {
    print_result(fmt::format("  {}\n", plan.command_for(setting, run)));
  });
  if (shown < result.failed_runs) {
    print_result(fmt::format("  and {} more; --all-failures lists all\n",
                             fmt::group_digits(result.failed_runs - shown)));
  }
}

void print_sweep_csv(const SweepPlan& plan, const SweepResult& result) {
  std::string header;
  // The sign keeps a parameter that is named "rate" apart from that column.
  for (const VariedParameter& parameter : plan.varied) header += fmt::format("${},", parameter.name);
  print_result(header + "line,label,expected,runs,held,rate,low,high,first_failure\n");
  for (std::int64_t setting = 0; setting < plan.settings(); ++setting) {
    const ParameterValues values = plan.values_of(setting);
    std::string start;
    for (const VariedParameter& parameter : plan.varied) start += csv_value(values.at(parameter.name)) + ",";
    const auto print_row = [&](const SweepRate& rate) {
      print_result(fmt::format("{}{},{},{},{},{},{},{},{},{}\n", start,
                               rate.line == 0 ? "" : fmt::to_string(rate.line), csv_text(rate.label),
                               csv_text(rate.expected), plan.runs_per_setting(), rate.held, rate.rate,
                               rate.low, rate.high, csv_text(first_failure(plan, setting, rate))));
    };
    std::ranges::for_each(result.settings[setting].rates, print_row);
    print_row(result.settings[setting].all);
  }
}

void print_sweep_json(const SweepPlan& plan, const SweepResult& result) {
  print_result(fmt::format(R"({{"runs":{},"failed":{},"settings":[)", plan.runs(), result.failed_runs));
  for (std::int64_t setting = 0; setting < plan.settings(); ++setting) {
    print_result(fmt::format("{}{}", setting == 0 ? "" : ",", json_setting(plan, result, setting)));
  }
  print_result(R"(],"failures":[)");
  std::string_view comma;
  for_each_failure(plan, result, result.failed_runs, [&](std::int64_t setting, const SweepRun& run) {
    print_result(fmt::format(R"({}{{"setting":{},"seed":{},"phase":{},"command":{}}})",
                             std::exchange(comma, ","), setting, run.seed, run.phase,
                             json_string(plan.command_for(setting, run))));
  });
  print_result("]}\n");
}

}  // namespace mobtick
