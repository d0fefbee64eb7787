#pragma once

#include <cstdint>
#include <memory>

namespace mobtick::net {

/// Sends the log to standard error, with the time in UTC and the level at the start of each line. Nothing
/// that logs ever waits for the reader: past a backlog of 1 MiB, lines are counted and left out.
class ErrorLog {
 public:
  ErrorLog();
  ErrorLog(const ErrorLog&) = delete;
  ErrorLog& operator=(const ErrorLog&) = delete;
  /// Gives the backlog two seconds to go out.
  ~ErrorLog();

  /// Changes whenever something has been written. Any thread may call it.
  std::uint64_t writes() const;

 private:
  class Sink;
  std::shared_ptr<Sink> sink_;
};

}  // namespace mobtick::net
