// Writing and reading a whole file, of any kind.
#pragma once

#include <filesystem>
#include <functional>
#include <new>
#include <string>
#include <vector>

#include "mobtick/save.h"
#include "store/database.h"

namespace mobtick {

struct FileLayout {
  StoredKind kind{};
  std::vector<std::string> tables;  ///< Each as it follows CREATE TABLE.
};

/// Replaces `file` with one whose rows `fill` inserts.
void write_stored(const std::filesystem::path& file, const FileLayout& layout, int format,
                  const std::function<void(Database&)>& fill);
/// Calls `read` only for a sound file with exactly these tables.
void read_stored(const std::filesystem::path& file, const FileLayout& layout,
                 const std::function<void(Database&, int format)>& read);

[[noreturn]] void fail_in_file(const std::filesystem::path& file, std::string_view cause);

/// Runs `work`, and puts the file's name before the cause of any failure.
template <class Work>
auto naming_file(const std::filesystem::path& file, Work work) {
  try {
    return work();
  } catch (const InputError& error) {
    fail_in_file(file, error.what());
  } catch (const std::bad_alloc&) {
    fail_in_file(file, "there is not enough memory for it");
  }
}

}  // namespace mobtick
