// A document's values, read with their types checked. Every mistake is an InputError that names the line.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "mobtick/geometry.h"
#include "mobtick/import.h"
#include "text/location.h"

namespace mobtick {

struct TomlValue {
  struct List {
    std::vector<TomlValue> items;
  };
  struct Members {
    std::vector<TomlValue> items;  ///< In file order.
  };
  struct DateOrTime {};

  std::string key;  ///< The items of a list have the list's.
  Location location;
  std::variant<DateOrTime, bool, std::int64_t, double, std::string, List, Members> content;

  bool is_table() const { return std::holds_alternative<Members>(content); }
  bool is_text() const { return std::holds_alternative<std::string>(content); }

  bool boolean() const;
  const std::string& text() const;
  /// Finite.
  double number() const;
  float angle() const;
  float amount(double least, double most) const;
  std::int64_t whole(std::int64_t least = std::numeric_limits<std::int64_t>::min(),
                     std::int64_t most = std::numeric_limits<std::int64_t>::max()) const;
  int integer(int least = std::numeric_limits<int>::min(), int most = std::numeric_limits<int>::max()) const;

  /// The items of a list that must have `size` of them. `form`, such as "[x, z]", is for the message.
  std::span<const TomlValue> tuple(std::size_t size, std::string_view form) const;
  Vec3 vec3() const;
  BlockPos block_pos() const;
  /// From 0 to below 16 on each axis.
  Vec3 pos_in_chunk() const;
  Path path() const;
  /// From { from = [x, z], to = [x, z] }, whose corners may come in any order.
  Area area() const;

  std::span<const TomlValue> list() const;
  /// Of a table whose keys are the user's.
  std::span<const TomlValue> members() const;
  /// The tables that [[key]] headers made.
  std::span<const TomlValue> tables() const;

  /// The text, as one of the parse functions of mobtick/game.h reads it.
  template <class Parse>
  auto parsed(Parse parse) const {
    return location.blame([&] { return parse(text()); });
  }

  /// The members of a table whose keys are names for such a function. Their order in the file means nothing.
  template <class Parse>
  auto by_name(Parse parse) const {
    std::map<decltype(parse(key)), const TomlValue*> found;
    for (const TomlValue& member : members()) {
      const auto named = member.location.blame([&] { return parse(member.key); });
      if (!found.emplace(named, &member).second) member.location.fail("'{}' is given twice", name_of(named));
    }
    return found;
  }

  /// Which of `words` the text is, in any letter case.
  std::size_t one_of(std::span<const std::string_view> words) const;
  std::size_t one_of(std::initializer_list<std::string_view> words) const { return one_of(std::span(words)); }
};

using KeyList = std::vector<std::string_view>;

KeyList joined(KeyList keys, const KeyList& more);

/// A table with fixed keys. It must not outlive its value.
class TomlTable {
 public:
  /// Refuses a key that is not among `keys`. `title`, such as "[[spawn]]", is for messages.
  TomlTable(const TomlValue& value, std::string_view title, const KeyList& keys);

  const Location& location() const { return value_.location; }

  /// Null if the key is absent.
  const TomlValue* find(std::string_view key) const;
  /// Refuses a table that lacks the key.
  const TomlValue& require(std::string_view key) const;

  std::optional<std::string> text_of(std::string_view key) const;
  std::optional<Path> path_of(std::string_view key) const;
  /// False if the key is absent.
  bool is_true(std::string_view key) const;
  /// Refuses a table that has both keys or neither. Returns whether it has the first.
  bool has_rather(std::string_view key, std::string_view other_key) const;

  /// These leave `target` as it is if the key is absent.
  void read(std::string_view key, bool& target) const;
  void read(std::string_view key, int& target, int least, int most = std::numeric_limits<int>::max()) const;

  /// Refuses a table that has any of `keys`, saying "'key' <reason>".
  void forbid(const KeyList& keys, std::string_view reason) const;
  /// The same, saying "'key' applies only to <others>, not to '<name>'".
  void forbid_for(const KeyList& keys, std::string_view others, std::string_view name) const;

 private:
  const TomlValue& value_;
  std::string_view title_;
};

}  // namespace mobtick
