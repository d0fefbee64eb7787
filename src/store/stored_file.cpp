#include "store/stored_file.h"

#include <algorithm>
#include <cerrno>

#include <fcntl.h>
#include <unistd.h>

#include "core/fail.h"
#include "store/envelope.h"
#include "store/replacement.h"

namespace mobtick {
namespace {

/// In bytes. SQLite takes 512, with room for the names of a draft and a journal.
constexpr std::size_t kLongestPath = 490;

void require_room_for(const std::filesystem::path& target) {
  std::error_code error;
  const std::filesystem::path folder = std::filesystem::canonical(target.parent_path(), error);
  if (error == std::errc::no_such_file_or_directory) fail("cannot be written: its folder does not exist");
  if (error) fail_to_be("written", error.value());
  if (::faccessat(AT_FDCWD, folder.c_str(), R_OK | W_OK | X_OK, AT_EACCESS) != 0)
    fail_to_be("written", errno);
  if ((folder / target.filename()).native().size() > kLongestPath)
    fail("cannot be written: its full path is longer than {} bytes", kLongestPath);
}

void require_expendable(const std::filesystem::path& target, StoredKind kind) {
  if (struct stat status{}; ::stat(target.c_str(), &status) != 0) {
    if (errno == ENOENT) return;
    fail_to_be("written", errno);
  }
  try {
    const Descriptor old = Descriptor::for_reading(target);
    if (old.status().st_size != 0) require_sound(old, kind);
  } catch (const InputError& error) {
    fail("will not be replaced: {}", error.what());
  }
  // Renaming would get round a file's protection.
  if (::faccessat(AT_FDCWD, target.c_str(), W_OK, AT_EACCESS) != 0) fail_to_be("written", errno);
}

std::filesystem::path replaceable_target(const std::filesystem::path& file, StoredKind kind) {
  std::filesystem::path target = final_target(file);
  require_expendable(target, kind);
  require_room_for(target);
  return target;
}

/// Anyone can make a checksum match. So no query may meet a view or a computed column, or a page twice.
void require_layout(Database& database, const FileLayout& layout) {
  Statement schema(database, "SELECT sql FROM sqlite_schema");
  const auto comes_next = [&](std::string_view table) {
    return schema.next_row() && schema.text() == fmt::format("CREATE TABLE {}", table);
  };
  if (!comes_next(kChecksumTable) || !std::ranges::all_of(layout.tables, comes_next) || schema.next_row())
    fail("it is damaged: its tables are not those of its format");

  Statement verdict(database, "PRAGMA quick_check(1)");
  if (!verdict.next_row() || verdict.text() != "ok") fail("it is damaged: its pages do not fit together");
}

}  // namespace

void fail_in_file(const std::filesystem::path& file, std::string_view cause) {
  std::string message = fmt::format("{}: {}", file.empty() ? "\"\"" : file.string(), cause);
  std::ranges::replace_if(message, [](unsigned char letter) { return letter < ' '; }, '?');
  throw InputError(message);
}

void require_replaceable(const std::filesystem::path& file, StoredKind kind) {
  naming_file(file, [&] { replaceable_target(file, kind); });
}

void write_stored(const std::filesystem::path& file, const FileLayout& layout, int format,
                  const std::function<void(Database&)>& fill) {
  if (format < 1 || format > kFormatVersion) fail("cannot be written: there is no format {}", format);
  const std::filesystem::path target = replaceable_target(file, layout.kind);
  Replacement replacement(target);
  {
    Database database(replacement.draft_path());
    database.execute(envelope_sql(layout.kind, format));
    for (const std::string& table : layout.tables) database.execute("CREATE TABLE " + table);
    fill(database);
    database.execute("COMMIT");
  }
  seal(replacement.draft());
  // Something else may have taken its place meanwhile.
  require_expendable(target, layout.kind);
  replacement.commit();
}

void read_stored(const std::filesystem::path& file, const FileLayout& layout,
                 const std::function<void(Database&, int format)>& read) {
  const Descriptor opened = Descriptor::for_reading(file);
  const int format = require_sound(opened, layout.kind);
  // SQLite never learns the path, so it can neither write beside the file nor open a later one.
  std::vector<char> bytes(opened.status().st_size);
  opened.read(0, bytes);
  Database database{std::span(bytes)};
  require_layout(database, layout);
  read(database, format);
}

}  // namespace mobtick
