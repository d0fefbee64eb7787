#include "text/toml_value.h"

#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "core/names.h"
#include "messages/validate.h"
#include "mobtick/limits.h"

namespace mobtick {
namespace {

constexpr double kLargestExactWhole = 0x1p53;

struct Describe {
  std::string operator()(TomlValue::DateOrTime /*date*/) const { return "a date or time"; }
  std::string operator()(bool truth) const { return truth ? "true" : "false"; }
  std::string operator()(std::int64_t whole) const { return fmt::to_string(whole); }
  std::string operator()(double number) const { return fmt::to_string(number); }
  std::string operator()(const std::string& text) const { return "the text " + quote(text); }
  std::string operator()(const TomlValue::List& list) const {
    return fmt::format("a list of {}", list.items.size());
  }
  std::string operator()(const TomlValue::Members& /*members*/) const { return "a table"; }
};

[[noreturn]] void refuse(const TomlValue& value, std::string_view wanted) {
  value.location.fail("{} must be {}, not {}", quote(value.key), wanted,
                      std::visit(Describe(), value.content));
}

template <class Content>
const Content& content_of(const TomlValue& value, std::string_view wanted) {
  const Content* content = std::get_if<Content>(&value.content);
  if (content == nullptr) refuse(value, wanted);
  return *content;
}

/// The nearest of `known` if one is near, or else all of them.
std::string advice(std::string_view name, std::span<const std::string_view> known) {
  const std::string nearest = suggestion(plain_name(name), known);
  return nearest.empty() ? fmt::format("; it takes {}", fmt::join(known, ", ")) : nearest;
}

}  // namespace

bool TomlValue::boolean() const { return content_of<bool>(*this, "true or false"); }

const std::string& TomlValue::text() const { return content_of<std::string>(*this, "text in quotes"); }

double TomlValue::number() const {
  if (const auto* exact = std::get_if<std::int64_t>(&content)) return static_cast<double>(*exact);
  const double decimal = content_of<double>(*this, "a number");
  if (!std::isfinite(decimal)) refuse(*this, "a finite number");
  return decimal;
}

float TomlValue::angle() const {
  const double degrees = number();
  if (std::abs(degrees) > std::numeric_limits<float>::max()) refuse(*this, "an angle in degrees");
  return static_cast<float>(degrees);
}

float TomlValue::amount(double least, double most) const {
  const double value = number();
  if (value < least || value > most) refuse(*this, fmt::format("from {} to {}", least, most));
  return static_cast<float>(value);
}

std::int64_t TomlValue::whole(std::int64_t least, std::int64_t most) const {
  const double* decimal = std::get_if<double>(&content);
  const bool whole_decimal =  // Such as 1e6.
      decimal != nullptr && std::abs(*decimal) <= kLargestExactWhole && *decimal == std::floor(*decimal);
  const std::int64_t result =
      whole_decimal ? static_cast<std::int64_t>(*decimal) : content_of<std::int64_t>(*this, "a whole number");
  if (result < least || result > most) refuse(*this, fmt::format("from {} to {}", least, most));
  return result;
}

int TomlValue::integer(int least, int most) const { return static_cast<int>(whole(least, most)); }

std::span<const TomlValue> TomlValue::tuple(std::size_t size, std::string_view form) const {
  const auto& list = content_of<List>(*this, form);
  if (list.items.size() != size) refuse(*this, form);
  return list.items;
}

Vec3 TomlValue::vec3() const {
  const std::span<const TomlValue> parts = tuple(3, "[x, y, z]");
  return {parts[0].number(), parts[1].number(), parts[2].number()};
}

BlockPos TomlValue::block_pos() const {
  const std::span<const TomlValue> parts = tuple(3, "[x, y, z]");
  const auto coordinate = [](const TomlValue& part) {
    return part.integer(-limits::kCoordinate, limits::kCoordinate - 1);
  };
  return {coordinate(parts[0]), parts[1].integer(limits::kLowestBlock, limits::kHighestBlock),
          coordinate(parts[2])};
}

Vec3 TomlValue::pos_in_chunk() const {
  const Vec3 pos = vec3();
  location.blame([&] { validate_in_chunk(pos); });
  return pos;
}

Path TomlValue::path() const {
  if (!is_text()) refuse(*this, R"(text in quotes, such as "7a3_221")");
  return parsed(parse_path);
}

Area TomlValue::area() const {
  const TomlTable corners(*this, "an area", {"from", "to"});
  const auto coordinate = [&](std::string_view corner, int axis) {
    return corners.require(corner).tuple(2, "[x, z]")[axis].integer(-limits::kCoordinate,
                                                                    limits::kCoordinate - 1);
  };
  const auto [min_x, max_x] = std::minmax({coordinate("from", 0), coordinate("to", 0)});
  const auto [min_z, max_z] = std::minmax({coordinate("from", 1), coordinate("to", 1)});
  return {min_x, min_z, max_x, max_z};
}

std::span<const TomlValue> TomlValue::list() const { return content_of<List>(*this, "a list").items; }

std::span<const TomlValue> TomlValue::members() const { return content_of<Members>(*this, "a table").items; }

std::span<const TomlValue> TomlValue::tables() const {
  return content_of<List>(*this, fmt::format("written [[{}]]", key)).items;
}

std::size_t TomlValue::one_of(std::span<const std::string_view> words) const {
  const auto found = std::ranges::find(words, plain_name(text()));
  if (found == words.end())
    location.fail("{} cannot be {}{}", quote(key), quote(text()), advice(text(), words));
  return found - words.begin();
}

KeyList joined(KeyList keys, const KeyList& more) {
  keys.insert(keys.end(), more.begin(), more.end());
  return keys;
}

TomlTable::TomlTable(const TomlValue& value, std::string_view title, const KeyList& keys)
    : value_(value), title_(title) {
  for (const TomlValue& member : value.members()) {
    if (!std::ranges::contains(keys, member.key)) {
      member.location.fail("unknown key {} in {}{}", quote(member.key), title, advice(member.key, keys));
    }
  }
}

const TomlValue* TomlTable::find(std::string_view key) const {
  const std::span<const TomlValue> members = value_.members();
  const auto found = std::ranges::find(members, key, &TomlValue::key);
  return found == members.end() ? nullptr : &*found;
}

const TomlValue& TomlTable::require(std::string_view key) const {
  const TomlValue* value = find(key);
  if (value == nullptr) location().fail("{} needs '{}'", title_, key);
  return *value;
}

bool TomlTable::has_rather(std::string_view key, std::string_view other_key) const {
  if (find(other_key) != nullptr) {
    forbid({key}, fmt::format("cannot go with '{}'; give one of them", other_key));
    return false;
  }
  if (find(key) == nullptr) location().fail("{} needs '{}' or '{}'", title_, key, other_key);
  return true;
}

std::optional<std::string> TomlTable::text_of(std::string_view key) const {
  const TomlValue* value = find(key);
  return value != nullptr ? std::optional(value->text()) : std::nullopt;
}

std::optional<Path> TomlTable::path_of(std::string_view key) const {
  const TomlValue* value = find(key);
  return value != nullptr ? std::optional(value->path()) : std::nullopt;
}

bool TomlTable::is_true(std::string_view key) const {
  const TomlValue* value = find(key);
  return value != nullptr && value->boolean();
}

void TomlTable::read(std::string_view key, bool& target) const {
  if (const TomlValue* value = find(key)) target = value->boolean();
}

void TomlTable::read(std::string_view key, int& target, int least, int most) const {
  if (const TomlValue* value = find(key)) target = value->integer(least, most);
}

void TomlTable::forbid(const KeyList& keys, std::string_view reason) const {
  for (const std::string_view key : keys) {
    if (const TomlValue* value = find(key)) value->location.fail("'{}' {}", key, reason);
  }
}

void TomlTable::forbid_for(const KeyList& keys, std::string_view others, std::string_view name) const {
  forbid(keys, fmt::format("applies only to {}, not to {}", others, quote(name)));
}

}  // namespace mobtick
