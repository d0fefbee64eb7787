#include "cli/value_lists.h"

#include <algorithm>
#include <charconv>
#include <optional>
#include <set>

#include "core/fail.h"
#include "core/names.h"
#include "mobtick/sweep.h"

namespace mobtick {
namespace {

std::string trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return std::string(text.substr(0, text.find_last_not_of(' ') + 1));
}

std::size_t decimal_places(const std::string& number) {
  const std::size_t point = number.find('.');
  return point == std::string::npos ? 0 : number.size() - point - 1;
}

/// The number in units of its last decimal place, so that steps of 0.1 gather no error. Empty if it is none.
std::optional<std::int64_t> in_units(std::string number, std::size_t places) {
  constexpr std::int64_t kLargest = 1'000'000'000'000'000'000;  // A difference of two still fits.
  if (number.find_first_of("0123456789") == std::string::npos) return std::nullopt;
  const std::string zeros(places - decimal_places(number), '0');
  if (const std::size_t point = number.find('.'); point != std::string::npos) number.erase(point, 1);
  number += zeros;
  std::int64_t units = 0;
  const char* const last = number.data() + number.size();
  const auto [end, error] = std::from_chars(number.data(), last, units);
  if (error != std::errc() || end != last || units < -kLargest || units > kLargest) return std::nullopt;
  return units;
}

std::string from_units(std::int64_t units, std::size_t places) {
  std::string digits = fmt::format("{:0{}}", std::abs(units), places + 1);
  if (places > 0) digits.insert(digits.size() - places, ".");
  return units < 0 ? "-" + digits : digits;
}

/// Text such as "../farm.schem" is no range.
bool looks_like_range(const std::string& part) {
  const std::size_t dots = part.find("..");
  return dots != std::string::npos && dots > 0 && part.find_first_not_of("0123456789+-.e ") > dots;
}

void add_range(std::string_view option, std::string_view range, std::vector<std::string>& values) {
  const std::size_t dots = range.find("..");
  const std::size_t colon = std::min(range.find(':'), range.size());
  const std::string from = trimmed(range.substr(0, dots));
  const std::string to = trimmed(range.substr(dots + 2, colon - dots - 2));
  const std::string by = colon < range.size() ? trimmed(range.substr(colon + 1)) : "1";
  const std::size_t places = std::max({decimal_places(from), decimal_places(to), decimal_places(by)});
  const std::optional<std::int64_t> first = in_units(from, places);
  const std::optional<std::int64_t> last = in_units(to, places);
  const std::optional<std::int64_t> step = in_units(by, places);
  if (!first || !last || !step || to.starts_with('.')) {
    fail("{}: a range is FIRST..LAST or FIRST..LAST:STEP in plain decimals, not {}", option, quote(range));
  }
  if (*step <= 0 || *last < *first) fail("{}: the range {} must go upwards", option, quote(range));
  if ((*last - *first) % *step != 0) {
    fail("{}: steps of {} do not reach the end of {}; give a step that does, as in 0..1:0.25", option, by,
         quote(range));
  }
  if ((*last - *first) / *step + std::ssize(values) >= limits::kSweepSettings) {
    fail("{} takes at most {} values", option, limits::kSweepSettings);
  }
  for (std::int64_t units = *first; units <= *last; units += *step)
    values.push_back(from_units(units, places));
}

}  // namespace

std::vector<std::string> split_list(std::string_view option, std::string_view text) {
  std::vector<std::string> parts(1);
  int depth = 0;
  for (const char letter : text) {
    if (letter == '[' || letter == '{') ++depth;
    if (letter == ']' || letter == '}') --depth;
    if (letter == ',' && depth == 0) {
      parts.emplace_back();
    } else {
      parts.back() += letter;
    }
  }
  if (depth != 0) fail("{}: the brackets in {} do not pair up", option, quote(text));
  for (std::string& part : parts) {
    part = trimmed(part);
    if (part.empty()) fail("{}: the list {} has an empty value", option, quote(text));
  }
  return parts;
}

std::vector<std::string> expand_list(std::string_view option, std::string_view text) {
  std::vector<std::string> values;
  for (const std::string& part : split_list(option, text)) {
    if (looks_like_range(part)) {
      add_range(option, part, values);
    } else {
      values.push_back(part);
    }
  }
  std::set<std::string_view> seen;
  for (const std::string& value : values) {
    if (!seen.insert(value).second) fail("{} gives {} twice", option, quote(value));
  }
  return values;
}

}  // namespace mobtick
