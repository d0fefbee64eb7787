#pragma once

#include "codec/archive.h"

namespace mobtick {

/// A block that a player has started on.
struct Digging {
  BlockPos pos;
  BlockType block{};
  std::int64_t since = 0;

  void transfer(Archive& archive);
};

struct Digs {
  std::optional<Digging> current;
  std::optional<Digging> early;  ///< Finished too soon. It breaks when its time is up.

  void transfer(Archive& archive) { archive(current, early); }
};

}  // namespace mobtick
