#pragma once

#include <utility>

#include <fmt/format.h>

#include "mobtick/error.h"

namespace mobtick {

/// Throws an InputError with a formatted message.
template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
  throw InputError(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace mobtick
