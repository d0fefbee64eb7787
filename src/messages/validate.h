// Checks that commands and queries share. `what` names the value in the InputError.
#pragma once

#include <string_view>

#include "mobtick/geometry.h"

namespace mobtick {

/// Finite, and within the limit on coordinates.
void validate_point(const Vec3& point, std::string_view what);

void validate_in_chunk(const Vec3& pos);

}  // namespace mobtick
