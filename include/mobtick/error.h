#pragma once

#include <stdexcept>

#include "mobtick/fwd.h"

namespace MOBTICK_PUBLIC mobtick {

/// Bad input. The message is one line that names the cause, fit to show to a user.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace MOBTICK_PUBLIC mobtick
