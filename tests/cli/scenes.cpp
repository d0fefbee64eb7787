#include "scenes.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace mobtick {

std::string flat_world(int ticks, std::string_view settings) {
  return fmt::format("ticks = {}\nworld.generate = 'flat'\n{}\n", ticks, settings);
}

std::string flat_night(int ticks) { return flat_world(ticks, "time = 'midnight'"); }

std::string put_as(std::string_view name, std::string_view type, std::string_view pos,
                   std::string_view keys) {
  return fmt::format("[[spawn]]\nname = '{}'\ntype = '{}'\npos = [{}]\n{}\n", name, type, pos, keys);
}

std::string put(std::string_view type, std::string_view pos, std::string_view keys) {
  return put_as(type, type, pos, keys);
}

std::string put_dummy(std::string_view pos, std::string_view keys) {
  constexpr std::string_view kSturdy =
      "attributes = { max_health = 1000, knockback_resistance = 1, explosion_knockback_resistance = 1 }";
  return put("player", pos, fmt::format("{}\n{}", kSturdy, keys));
}

std::string blocks(std::string_view block, std::string_view from, std::string_view to) {
  return fmt::format("[[fill]]\nblock = '{}'\nfrom = [{}]\nto = [{}]\n", block, from, to);
}

std::string room(std::string_view block, int side) {
  return blocks(block, "-1, 64, -1", fmt::format("{0}, 68, {0}", side)) +
         blocks("air", "0, 64, 0", fmt::format("{0}, 67, {0}", side - 1));
}

std::string order(std::string_view table, std::string_view name, std::string_view keys) {
  return fmt::format("[[{}]]\nname = '{}'\n{}\n", table, name, keys);
}

std::string set_on(std::string_view attacker, std::string_view victim) {
  return order("remember", attacker, fmt::format("key = 'attack_target'\nvalue = '{}'", victim));
}

std::vector<Json> track(const std::vector<Json>& rows, std::string_view name) {
  std::vector<Json> lines;
  std::ranges::copy_if(rows, std::back_inserter(lines), [&](const Json& row) {
    return !row.contains("event") && row.value("name", "") == name;
  });
  return lines;
}

std::vector<Json> hurts(const std::vector<Json>& rows, std::string_view victim, std::string_view cause) {
  std::vector<Json> found = events(rows, "hurt");
  std::erase_if(found, [&](const Json& row) {
    return row.value("name", "") != victim || row.value("cause", "") != cause;
  });
  return found;
}

std::optional<int> first_tick_with(const std::vector<Json>& rows, std::string_view name,
                                   const std::string& field) {
  for (const Json& line : track(rows, name)) {
    if (line.contains(field)) return line.at("tick").get<int>();
  }
  return std::nullopt;
}

double x_of(const Json& row) { return row.at("pos").at(0); }
double y_of(const Json& row) { return row.at("pos").at(1); }
double z_of(const Json& row) { return row.at("pos").at(2); }

double gap(const Json& one, const Json& other) {
  return std::hypot(x_of(one) - x_of(other), y_of(one) - y_of(other), z_of(one) - z_of(other));
}

double gap_at(const std::vector<Json>& rows, std::string_view one, std::string_view other, int tick) {
  return gap(state_of(rows, one, tick), state_of(rows, other, tick));
}

double path_length(const std::vector<Json>& lines) {
  double length = 0;
  for (std::size_t index = 1; index < lines.size(); ++index) length += gap(lines[index - 1], lines[index]);
  return length;
}

double highest(const std::vector<Json>& lines) {
  double top = y_of(lines.at(0));
  for (const Json& line : lines) top = std::max(top, y_of(line));
  return top;
}

}  // namespace mobtick
