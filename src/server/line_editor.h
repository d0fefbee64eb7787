#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "net/error_log.h"

namespace mobtick::server {

/// The console at a terminal, with editing, history and completion. It reads on a thread of its own, so none
/// of these calls waits for a key.
class LineEditor {
 public:
  /// Whether standard input and output are a terminal, and this program is in its foreground.
  static bool is_possible();

  /// A line that is half typed is shown again when `log` has written over it.
  explicit LineEditor(const net::ErrorLog& log);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  std::vector<std::string> take_lines();
  /// If Tab has been pressed, asks what could replace the last word of the line.
  void offer(const std::function<std::vector<std::string>(std::string_view line)>& complete);

 private:
  class Typist;
  std::unique_ptr<Typist> typist_;
};

}  // namespace mobtick::server
