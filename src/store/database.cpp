#include "store/database.h"

#include <cerrno>
#include <cmath>

#include <sqlite3.h>

#include "core/fail.h"
#include "store/descriptor.h"

namespace mobtick {

Database::Database(const std::filesystem::path& file) : handle_(nullptr, sqlite3_close), writing_(true) {
  open(file.c_str());
}

Database::Database(std::span<char> bytes) : handle_(nullptr, sqlite3_close), writing_(false) {
  open(":memory:");
  sqlite3* const handle = handle_.get();
  check(sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr));
  for (const int feature :
       {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER})
    check(sqlite3_db_config(handle, feature, 0, nullptr));
  sqlite3_limit(handle, SQLITE_LIMIT_SQL_LENGTH, 10'000);
  check(sqlite3_deserialize(handle, "main", reinterpret_cast<unsigned char*>(bytes.data()), std::ssize(bytes),
                            std::ssize(bytes), SQLITE_DESERIALIZE_READONLY));
  execute("PRAGMA cell_size_check = ON");
}

void Database::open(const char* name) {
  sqlite3* handle = nullptr;
  // That file system takes no locks, which could clash with the writer's own.
  const int result = sqlite3_open_v2(name, &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, "unix-none");
  handle_.reset(handle);
  check(result);
}

void Database::execute(const std::string& sql) {
  check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::check(int result) const {
  if (result == SQLITE_OK) return;
  if (result == SQLITE_NOMEM) throw std::bad_alloc();
  // SQLite's longer messages may quote the file's own text.
  if (!writing_) fail("it is damaged: {}", sqlite3_errstr(result));
  if (result == SQLITE_FULL) fail_to_be("written", ENOSPC);
  int error = 0;
  if (result == SQLITE_IOERR) sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_LAST_ERRNO, &error);
  if (error != 0) fail_to_be("written", error);
  fail("cannot be written: {}", sqlite3_errstr(result));
}

Statement::Statement(Database& database, const std::string& sql)
    : database_(database), handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* handle = nullptr;
  database.check(sqlite3_prepare_v2(database.handle_.get(), sql.c_str(), -1, &handle, nullptr));
  handle_.reset(handle);
}

void Statement::bind(int place, std::int64_t value) {
  database_.check(sqlite3_bind_int64(handle_.get(), place, value));
}

void Statement::bind(int place, double value) {
  database_.check(sqlite3_bind_double(handle_.get(), place, value));
}

void Statement::bind(int place, std::string_view text) {
  // A null pointer would bind NULL.
  const char* const letters = text.empty() ? "" : text.data();
  database_.check(
      sqlite3_bind_text64(handle_.get(), place, letters, text.size(), SQLITE_STATIC, SQLITE_UTF8));
}

void Statement::bind(int place, Packed bytes) {
  const std::string_view blob = database_.packer_.pack(bytes.plain);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLITE_TRANSIENT is such a cast.
  database_.check(sqlite3_bind_blob64(handle_.get(), place, blob.data(), blob.size(), SQLITE_TRANSIENT));
}

void Statement::bind(int place, std::nullopt_t) { database_.check(sqlite3_bind_null(handle_.get(), place)); }

void Statement::run() {
  next_row();
  database_.check(sqlite3_reset(handle_.get()));
}

bool Statement::next_row() {
  column_ = 0;
  const int result = sqlite3_step(handle_.get());
  if (result != SQLITE_ROW && result != SQLITE_DONE) database_.check(result);
  return result == SQLITE_ROW;
}

int Statement::take_column(int type) {
  if (sqlite3_column_type(handle_.get(), column_) != type)
    fail("it is damaged: a row's \"{}\" is of the wrong type", sqlite3_column_name(handle_.get(), column_));
  return column_++;
}

std::int64_t Statement::integer() { return sqlite3_column_int64(handle_.get(), take_column(SQLITE_INTEGER)); }

std::int64_t Statement::integer(std::int64_t least, std::int64_t most) {
  const std::int64_t value = integer();
  if (value < least || value > most)
    fail("it is damaged: a row's \"{}\" is out of range", sqlite3_column_name(handle_.get(), column_ - 1));
  return value;
}

double Statement::real() {
  const double value = sqlite3_column_double(handle_.get(), take_column(SQLITE_FLOAT));
  if (!std::isfinite(value))
    fail("it is damaged: a row's \"{}\" is not finite", sqlite3_column_name(handle_.get(), column_ - 1));
  return value;
}

std::string_view Statement::text() {
  const int column = take_column(SQLITE_TEXT);
  const auto* const letters = reinterpret_cast<const char*>(sqlite3_column_text(handle_.get(), column));
  return {letters, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

std::string Statement::unpacked() {
  const int column = take_column(SQLITE_BLOB);
  const auto* const bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
  return database_.packer_.unpack(
      {bytes, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))});
}

bool Statement::skip_null() {
  const bool is_null = sqlite3_column_type(handle_.get(), column_) == SQLITE_NULL;
  if (is_null) ++column_;
  return is_null;
}

}  // namespace mobtick
