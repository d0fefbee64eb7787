#pragma once

#include <vector>

#include "core/hash.h"
#include "mobtick/commands.h"
#include "tree/record.h"

namespace mobtick {

struct SimState;

/// The entities of the chunks that a host has unloaded. Like the game, it keeps their properties but not
/// their minds or tick counts.
class Unloading {
 public:
  explicit Unloading(SimState& sim) : sim_(sim) {}

  /// Throws InputError if that would make too many.
  void unload(const Area& area);
  /// They come back in the order in which they were put away.
  void load(const Area& area);
  /// All but players that are in unloaded chunks, in tick order.
  void put_away_strays();

  const std::vector<StoredEntity>& stored() const { return stored_; }
  void add_to(Hasher& hasher) const;
  void transfer(Archive& archive);

 private:
  SimState& sim_;
  std::vector<StoredEntity> stored_;
};

}  // namespace mobtick
