// Ties an error to the line of the scenario that caused it.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "mobtick/error.h"

namespace mobtick {

/// An InputError whose message already names a location.
class LocatedError : public InputError {
 public:
  using InputError::InputError;
};

struct Location {
  std::shared_ptr<const std::string> file;
  int line = 0;  ///< From 1; 0 stands for the whole file.
  int column = 0;

  /// "file:line: message".
  std::string describe(std::string_view message) const {
    return line == 0 ? fmt::format("{}: {}", *file, message) : fmt::format("{}:{}: {}", *file, line, message);
  }

  template <class... Args>
  [[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) const {
    throw LocatedError(describe(fmt::format(format, std::forward<Args>(args)...)));
  }

  /// Returns what `work` returns. Its InputErrors get this location, unless they have one.
  template <class Work>
  auto blame(Work work) const {
    try {
      return work();
    } catch (const LocatedError&) {
      throw;
    } catch (const InputError& error) {
      throw LocatedError(describe(error.what()));
    }
  }

  bool is_before(const Location& other) const {
    return std::pair(line, column) < std::pair(other.line, other.column);
  }
};

}  // namespace mobtick
