#pragma once

#pragma GCC visibility push(default)
namespace mobtick {

/// Of the library that is running, such as "0.1.0".
const char* version();

}  // namespace mobtick
#pragma GCC visibility pop
