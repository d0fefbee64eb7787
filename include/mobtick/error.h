#pragma once

#include <stdexcept>

#pragma GCC visibility push(default)
namespace mobtick {

/// Bad input. The message is one line that names the cause, fit to show to a user.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace mobtick
#pragma GCC visibility pop
