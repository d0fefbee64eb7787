#pragma once

#include <string>
#include <vector>

namespace mobtick::server {

/// Standard input, read without ever waiting for it.
class ConsoleInput {
 public:
  /// Those that are complete. There are no more once the input has ended, which does not stop the server.
  std::vector<std::string> take_lines();

 private:
  std::string unfinished_;
  bool ended_ = false;
};

}  // namespace mobtick::server
