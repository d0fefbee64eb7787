#include "core/names.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>
#include <vector>

#include <fmt/format.h>

namespace mobtick {
namespace {

constexpr std::size_t kLongestQuote = 80;

/// Counts insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> two_back(b.size() + 1);
  std::vector<std::size_t> previous(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(previous.begin(), previous.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replace = previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, replace});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], two_back[j - 2] + 1);
      }
    }
    two_back.swap(previous);
    previous.swap(row);
  }
  return previous.back();
}

/// Empty if all are so far off that a guess would mislead.
std::string_view nearest_spelling(std::string_view name, std::span<const std::string_view> known) {
  constexpr std::size_t kLettersPerTypo = 3;
  constexpr std::size_t kMostTypos = 3;
  std::string_view nearest;
  std::size_t least = std::clamp<std::size_t>(name.size() / kLettersPerTypo, 1, kMostTypos) + 1;
  for (const std::string_view candidate : known) {
    const std::size_t distance = edit_distance(name, plain_name(candidate));
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

/// "_oak_boat_", so that a search for "_boat_" finds only whole words.
std::string delimited(std::string_view name) {
  std::string words = fmt::format("_{}_", plain_name(name));
  std::ranges::replace(words, '-', '_');
  return words;
}

/// The plainest of the names that have `name` as whole words. Empty if none has.
std::string_view fuller_name(std::string_view name, std::span<const std::string_view> known) {
  // What a bare name most often means, as with oak_boat, short_grass and iron_chain.
  constexpr std::array<std::string_view, 4> kUsualVariants{"_oak", "_short", "_iron", "_white"};
  const std::string words = delimited(name);
  const auto rank = [&](std::string_view candidate) {
    const std::string full = delimited(candidate);
    const bool usual = std::ranges::any_of(
        kUsualVariants, [&](std::string_view variant) { return full == std::string(variant) + words; });
    // The last word says what a thing is: a grass_block is not grass.
    return std::tuple(full != words, !usual, !full.ends_with(words), full.size());
  };
  std::string_view best;
  for (const std::string_view candidate : known) {
    if (!delimited(candidate).contains(words)) continue;
    if (best.empty() || rank(candidate) < rank(best)) best = candidate;
  }
  return best;
}

bool is_continuation_byte(char letter) { return (static_cast<unsigned char>(letter) & 0xc0) == 0x80; }

}  // namespace

std::string plain_name(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  constexpr std::string_view kNamespace = "minecraft:";
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  std::string name(text.substr(0, text.find_last_not_of(kSpaces) + 1));
  for (char& letter : name) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return name.starts_with(kNamespace) ? name.substr(kNamespace.size()) : name;
}

std::string quote(std::string_view text) {
  std::size_t length = std::min(text.size(), kLongestQuote);
  while (length > 0 && length < text.size() && is_continuation_byte(text[length])) --length;
  std::string quoted = "'";
  for (const char letter : text.substr(0, length)) {
    const auto code = static_cast<unsigned char>(letter);
    quoted += code < 0x20 || code == 0x7f ? fmt::format("\\x{:02x}", code) : std::string(1, letter);
  }
  return quoted + (length < text.size() ? "...'" : "'");
}

std::string suggestion(std::string_view name, std::span<const std::string_view> known) {
  const std::string typed = plain_name(name.substr(0, kLongestQuote));
  if (typed.empty()) return "";
  std::string_view nearest = fuller_name(typed, known);
  if (nearest.empty()) nearest = nearest_spelling(typed, known);
  return nearest.empty() ? "" : fmt::format("; did you mean '{}'?", nearest);
}

}  // namespace mobtick
