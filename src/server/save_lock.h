#pragma once

#include <filesystem>

#include "store/descriptor.h"

namespace mobtick::server {

/// Fails if another server has that save, as each would undo the other's work. It lasts as long as the
/// result.
Descriptor lock_save(const std::filesystem::path& save);

}  // namespace mobtick::server
