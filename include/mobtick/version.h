#pragma once

#include "mobtick/fwd.h"

namespace MOBTICK_PUBLIC mobtick {

/// Of the library that is running, such as "0.1.0".
const char* version();

}  // namespace MOBTICK_PUBLIC mobtick
