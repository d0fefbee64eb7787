#include "scenario/read_expectations.h"

#include <algorithm>

#include "core/names.h"
#include "mobtick/drops.h"
#include "scenario/scenario.h"

namespace mobtick {
namespace {

constexpr double kUsualTolerance = 0.001;  // Blocks.

KeyList keys_of_expectation_forms() {
  return {"name", "type",      "pos",   "tolerance", "box", "falls", "after",
          "item", "container", "items", "count",     "min", "max",   "path"};
}

/// Refuses the keys of the other forms.
void allow_only(const TomlTable& table, const KeyList& own, std::string_view form) {
  KeyList others = keys_of_expectation_forms();
  std::erase_if(others, [&](std::string_view key) { return std::ranges::contains(own, key); });
  table.forbid(others, fmt::format("does not go with an expectation of {}", form));
}

bool gives_any(const TomlTable& table, const KeyList& keys) {
  return std::ranges::any_of(keys, [&](std::string_view key) { return table.find(key) != nullptr; });
}

Box read_expected_box(const TomlValue& value) {
  const TomlTable corners(value, "a box", {"from", "to"});
  const Vec3 from = corners.require("from").vec3();
  const Vec3 to = corners.require("to").vec3();
  return Box{from, from}.joined({to, to});
}

/// From 'box', 'path' or both.
Zone read_zone(const TomlTable& table) {
  const TomlValue* box = table.find("box");
  return {box != nullptr ? read_expected_box(*box) : Zone::kWholeChunk, table.path_of("path")};
}

CountRange exact_count(const TomlValue& value) {
  const std::int64_t count = value.whole(0);
  return {count, count};
}

CountRange read_count_range(const TomlTable& table) {
  if (const TomlValue* count = table.find("count")) {
    table.forbid({"min", "max"}, "cannot go with 'count'");
    return exact_count(*count);
  }
  if (!gives_any(table, {"min", "max"})) table.location().fail("[[expect]] needs 'count', 'min' or 'max'");
  CountRange range;
  if (const TomlValue* least = table.find("min")) range.least = least->whole(0);
  if (const TomlValue* most = table.find("max")) range.most = most->whole(0);
  if (range.most < range.least) table.forbid({"max"}, "cannot be less than 'min'");
  return range;
}

ExpectedPosition read_expected_position(const TomlTable& table) {
  allow_only(table, {"name", "pos", "tolerance", "box", "path"}, "a position");
  ExpectedPosition position{.name = table.require("name").text()};
  const bool only_a_chunk = !gives_any(table, {"pos", "box"});
  if (only_a_chunk || !table.has_rather("pos", "box")) {
    table.forbid({"tolerance"}, only_a_chunk ? "goes with 'pos'" : "goes with 'pos', not with 'box'");
    position.zone = read_zone(table);
    return position;
  }
  const Vec3 point = table.require("pos").vec3();
  position.zone = {{point, point}, table.path_of("path")};
  const TomlValue* tolerance = table.find("tolerance");
  position.tolerance = tolerance != nullptr ? tolerance->number() : kUsualTolerance;
  if (position.tolerance < 0) table.forbid({"tolerance"}, "cannot be negative");
  return position;
}

ExpectedFall read_expected_fall(const TomlTable& table, std::int64_t first_tick) {
  allow_only(table, {"name", "falls", "after"}, "a fall");
  ExpectedFall fall{.name = table.require("name").text(), .after = table.text_of("after")};
  if (fall.after == fall.name) table.forbid({"after"}, "must name another entity than 'name' does");
  fall.falls = table.require("falls").whole(0, fall.after ? kDropPeriod - 1 : limits::kTicks - 1);
  if (!fall.after && fall.falls < first_tick) {
    table.forbid({"falls"}, "cannot be before 'tick', from which the fall is looked for");
  }
  return fall;
}

ExpectedContents read_expected_contents(const TomlTable& table) {
  allow_only(table, {"container", "items", "item", "count", "min", "max"}, "a container's contents");
  ExpectedContents contents{.container = table.require("container").block_pos()};
  if (table.has_rather("item", "items")) {
    contents.items[table.require("item").parsed(parse_item)] = read_count_range(table);
    return contents;
  }
  table.forbid({"count", "min", "max"}, "goes with 'item', not with 'items'");
  contents.nothing_else = true;
  for (const auto& [item, count] : table.require("items").by_name(parse_item)) {
    contents.items[item] = exact_count(*count);
  }
  return contents;
}

ExpectedPopulation read_expected_population(const TomlTable& table, const Bestiary& bestiary) {
  allow_only(table, {"name", "type", "box", "path", "count", "min", "max"}, "a population");
  ExpectedPopulation population{.name = table.text_of("name")};
  if (table.has_rather("type", "name")) {
    const TomlValue& type = table.require("type");
    population.type = type.parsed([&](const std::string& name) { return bestiary.type_of(name); });
    if (plain_name(type.text()) != name_of(population.type)) population.kind = plain_name(type.text());
  }
  if (gives_any(table, {"box", "path"})) population.zone = read_zone(table);
  population.count = read_count_range(table);
  return population;
}

Expectation::What read_expected(const TomlTable& table, std::int64_t first_tick, const Bestiary& bestiary) {
  if (gives_any(table, {"container", "items"})) return read_expected_contents(table);
  if (gives_any(table, {"falls", "after"})) return read_expected_fall(table, first_tick);
  if (gives_any(table, {"type", "count", "min", "max"})) return read_expected_population(table, bestiary);
  if (gives_any(table, {"pos", "box", "path"})) return read_expected_position(table);
  table.location().fail(
      "[[expect]] needs one of 'pos', 'box', 'path', 'falls', 'container', 'count', 'min' and 'max'");
}

}  // namespace

std::vector<Expectation> read_expectations(const TomlValue& list, const Bestiary& bestiary) {
  const KeyList keys = joined(keys_of_expectation_forms(), {"tick", "label"});
  std::vector<Expectation> expectations;
  for (const TomlValue& value : list.tables()) {
    const TomlTable table(value, "[[expect]]", keys);
    Expectation expectation{.location = table.location(), .label = table.text_of("label").value_or("")};
    if (const TomlValue* tick = table.find("tick")) expectation.tick = tick->whole(0, limits::kTicks - 1);
    expectation.what = read_expected(table, expectation.tick.value_or(0), bestiary);
    expectations.push_back(std::move(expectation));
  }
  return expectations;
}

std::vector<std::string> names_in(const Expectation& expectation) {
  if (const auto* position = std::get_if<ExpectedPosition>(&expectation.what)) return {position->name};
  if (const auto* fall = std::get_if<ExpectedFall>(&expectation.what)) {
    return fall->after ? std::vector{fall->name, *fall->after} : std::vector{fall->name};
  }
  const auto* population = std::get_if<ExpectedPopulation>(&expectation.what);
  if (population != nullptr && population->name) return {*population->name};
  return {};
}

}  // namespace mobtick
