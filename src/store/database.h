// As much of SQLite as stored files need. Every function throws InputError, without the file's name.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "store/packing.h"

struct sqlite3;
struct sqlite3_stmt;

namespace mobtick {

class Database {
 public:
  /// For writing an empty file that nothing else uses. The path must be absolute, as no URI is.
  explicit Database(const std::filesystem::path& file);
  /// For reading a file's bytes, which are not trusted and must outlive it.
  explicit Database(std::span<char> bytes);

  void execute(const std::string& sql);

 private:
  friend class Statement;

  void open(const char* name);
  void check(int result) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  bool writing_;
  Packer packer_;
};

/// Bytes that are stored as a packed blob.
struct Packed {
  std::string_view plain;
};

class Statement {
 public:
  Statement(Database& database, const std::string& sql);

  /// Runs it once, with these for its parameters.
  template <class... Values>
  void insert(const Values&... values) {
    int place = 0;
    (bind(++place, values), ...);
    run();
  }

  bool next_row();
  /// Each takes the row's next column, and refuses a value of another type.
  std::int64_t integer();
  std::int64_t integer(std::int64_t least, std::int64_t most);
  double real();
  /// Valid until the next row.
  std::string_view text();
  std::string unpacked();
  /// Takes the next column only if it is null.
  bool skip_null();

 private:
  void bind(int place, std::int64_t value);
  void bind(int place, int value) { bind(place, std::int64_t{value}); }
  void bind(int place, double value);
  void bind(int place, std::string_view text);
  void bind(int place, Packed bytes);
  void bind(int place, std::nullopt_t);
  template <class Value>
  void bind(int place, const std::optional<Value>& value) {
    value ? bind(place, *value) : bind(place, std::nullopt);
  }
  void run();
  int take_column(int type);

  Database& database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
  int column_ = 0;
};

}  // namespace mobtick
