// Turns Python's values into the engine's, and back. A value of the wrong type raises TypeError, and a wrong
// value InputError.
//
// A record is a struct with a describe(), which gives its Python class and the name of each field. It is read
// from an instance or a dict, in which a field that is left out keeps its value.
#pragma once

#include <algorithm>
#include <concepts>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <nanobind/nanobind.h>

#include "mobtick/error.h"

namespace mobtick::python {

namespace nb = nanobind;

/// Each specialisation has `read(source, value)`, `write(value)` or both.
template <class Value>
struct Convert;

template <class Value>
void read_into(nb::handle source, Value& value) {
  Convert<Value>::read(source, value);
}

template <class Value>
Value from_python(nb::handle source) {
  Value value{};
  read_into(source, value);
  return value;
}

template <class Value>
nb::object to_python(const Value& value) {
  return Convert<Value>::write(value);
}

[[noreturn]] void refuse_type(nb::handle source, const std::string& wanted);
/// Throws the exception that is being handled, with `what` in front of its message.
[[noreturn]] void blame(const std::string& what);
/// Short enough for a message.
std::string shown(nb::handle source);

/// From a name such as "events.Hurt".
nb::object class_named(const std::string& name);
/// Of any sequence but text.
nb::tuple items_of(nb::handle sequence);
/// Of any mapping, as pairs.
nb::tuple entries_of(nb::handle mapping);
nb::object whole_number(nb::handle source);
double real_number(nb::handle source);

template <>
struct Convert<nb::object> {
  static nb::object write(const nb::object& value) { return value; }
};

template <>
struct Convert<bool> {
  static void read(nb::handle source, bool& value);
  static nb::object write(bool value) { return nb::bool_(value); }
};

/// Bytes that are not UTF-8 go round as they do in Python's file names.
template <>
struct Convert<std::string> {
  static void read(nb::handle source, std::string& value);
  static nb::object write(const std::string& value);
};

template <>
struct Convert<std::string_view> {
  static nb::object write(std::string_view value) { return to_python(std::string(value)); }
};

template <>
struct Convert<std::filesystem::path> {
  static void read(nb::handle source, std::filesystem::path& value);
};

template <std::integral Whole>
struct Convert<Whole> {
  static void read(nb::handle source, Whole& value) {
    const nb::object number = whole_number(source);
    if (nb::try_cast(number, value)) return;
    // A seed has 64 bits, which the game shows with a sign.
    if (std::int64_t negative = 0; std::same_as<Whole, std::uint64_t> && nb::try_cast(number, negative)) {
      value = static_cast<Whole>(negative);
      return;
    }
    throw InputError(shown(number) + " is out of range");
  }
  static nb::object write(Whole value) { return nb::int_(value); }
};

template <std::floating_point Real>
struct Convert<Real> {
  static void read(nb::handle source, Real& value) { value = static_cast<Real>(real_number(source)); }
  static nb::object write(Real value) { return nb::float_(static_cast<double>(value)); }
};

template <class Value>
struct Convert<std::optional<Value>> {
  static void read(nb::handle source, std::optional<Value>& value) {
    value = source.is_none() ? std::nullopt : std::optional(from_python<Value>(source));
  }
  static nb::object write(const std::optional<Value>& value) {
    return value ? to_python(*value) : nb::none();
  }
};

template <class Value>
struct Convert<std::vector<Value>> {
  static void read(nb::handle source, std::vector<Value>& values) {
    values.clear();
    for (const nb::handle item : items_of(source)) values.push_back(from_python<Value>(item));
  }
  static nb::object write(const std::vector<Value>& values) {
    nb::list list;
    for (const auto& value : values) list.append(to_python<Value>(value));
    return list;
  }
};

/// For a list of structs of two members, which is a dict in Python.
template <class Entry>
struct AsDict {
  static void read(nb::handle source, std::vector<Entry>& entries) {
    entries.clear();
    for (const nb::handle entry : entries_of(source)) {
      auto& [key, value] = entries.emplace_back();
      read_into(entry[0], key);
      read_into(entry[1], value);
    }
  }
  static nb::object write(const auto& entries) {
    nb::dict dict;
    for (const auto& [key, value] : entries) dict[to_python(key)] = to_python(value);
    return dict;
  }
};

template <class Key, class Value>
struct Convert<std::map<Key, Value>> : AsDict<std::pair<Key, Value>> {
  static void read(nb::handle source, std::map<Key, Value>& map) {
    map.clear();
    for (const nb::handle entry : entries_of(source))
      map[from_python<Key>(entry[0])] = from_python<Value>(entry[1]);
  }
};

/// For a struct that is a tuple of these members in Python.
template <auto... Members>
struct AsTuple {
  static void read(nb::handle source, auto& value) {
    const nb::tuple items = items_of(source);
    if (items.size() != sizeof...(Members)) {
      throw InputError("expected " + std::to_string(sizeof...(Members)) + " values, not " + shown(source));
    }
    std::size_t next = 0;
    (read_into(items[next++], value.*Members), ...);
  }
  static nb::object write(const auto& value) { return nb::make_tuple(to_python(value.*Members)...); }
};

/// Reads the fields of one record.
class FieldReader {
 public:
  explicit FieldReader(nb::handle source) : source_(source) {}

  FieldReader& as(const char* class_name);
  template <class Value>
  FieldReader& operator()(const char* name, Value& value) {
    try {
      if (const nb::object field = take(name); field.is_valid()) read_into(field, value);
    } catch (...) {
      blame(name);
    }
    return *this;
  }
  /// Refuses any field that was not asked for.
  void finish() const;

 private:
  nb::object take(const char* name);

  nb::handle source_;
  nb::dict unread_;
};

/// Makes one record.
class FieldWriter {
 public:
  FieldWriter& as(const char* class_name) {
    class_name_ = class_name;
    return *this;
  }
  template <class Value>
  FieldWriter& operator()(const char* name, const Value& value) {
    fields_[name] = to_python(value);
    return *this;
  }
  nb::object finish() const { return class_named(class_name_)(**fields_); }

 private:
  const char* class_name_ = nullptr;
  nb::dict fields_;
};

template <class Record>
struct AsRecord {
  static void read(nb::handle source, Record& record) {
    FieldReader reader(source);
    describe(reader, record);
    reader.finish();
  }
  /// Takes a copy, since making it runs Python code that might change the original.
  static nb::object write(Record record) {
    FieldWriter writer;
    describe(writer, record);
    return writer.finish();
  }
};

/// What has no other conversion is a record.
template <class Value>
struct Convert : AsRecord<Value> {};

}  // namespace mobtick::python
