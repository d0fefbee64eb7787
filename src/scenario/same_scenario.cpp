#include "scenario/same_scenario.h"

#include <algorithm>

#include "text/parse_toml.h"

namespace mobtick {
namespace {

/// One value of a document, without those inside it.
struct Statement {
  Location location;
  std::string meaning;
};

struct Spell {
  std::string operator()(const std::string& text) const { return "'" + text; }
  std::string operator()(const TomlValue::List& /*list*/) const { return "[]"; }
  std::string operator()(const TomlValue::Members& /*members*/) const { return "{}"; }
  std::string operator()(TomlValue::DateOrTime /*date*/) const { return "date"; }
  std::string operator()(auto plain) const { return fmt::format("{}", plain); }
};

void add_statements(const TomlValue& value, int depth, std::vector<Statement>& all) {
  all.push_back(
      {value.location, fmt::format("{} {}={}", depth, value.key, std::visit(Spell(), value.content))});
  if (!value.is_table() && !std::holds_alternative<TomlValue::List>(value.content)) return;
  for (const TomlValue& part : value.is_table() ? value.members() : value.list())
    add_statements(part, depth + 1, all);
}

/// In file order, which is that of the actions of one tick.
std::vector<Statement> statements_of(const ScenarioSource& source) {
  TomlValue document = parse_toml(source.text, source.file);
  apply_parameters(document, source.parameters);
  std::vector<Statement> all;
  for (const TomlValue& value : document.members()) {
    if (value.key != "ticks") add_statements(value, 0, all);
  }
  std::ranges::stable_sort(all, &Location::is_before, &Statement::location);
  return all;
}

}  // namespace

std::optional<Location> first_change(const ScenarioSource& before, const ScenarioSource& now) {
  if (before.text == now.text && before.parameters == now.parameters) return std::nullopt;
  const std::vector<Statement> old = statements_of(before);
  const std::vector<Statement> fresh = statements_of(now);
  const auto [in_old, in_fresh] =
      std::ranges::mismatch(old, fresh, {}, &Statement::meaning, &Statement::meaning);
  if (in_fresh != fresh.end()) return in_fresh->location;
  if (in_old != old.end()) return Location{std::make_shared<std::string>(now.file)};
  return std::nullopt;
}

}  // namespace mobtick
