#pragma once

#include <map>
#include <vector>

#include "core/hash.h"
#include "mobtick/commands.h"
#include "tree/record.h"

namespace mobtick {

struct SimState;

/// Their y is 0.
CellRange chunks_of(const Area& area);

/// The entities of the chunks that a host has unloaded or dropped. Like the game, it keeps their properties
/// but not their minds or tick counts.
class Unloading {
 public:
  explicit Unloading(SimState& sim) : sim_(sim) {}

  /// Throws InputError if that would make too many.
  void unload(const Area& area);
  /// They come back in the order in which they were put away.
  void load(const Area& area);
  /// All but players that are in unloaded chunks, in tick order.
  void put_away_strays();
  void put_away_in(const CellRange& chunks);
  void keep(std::vector<StoredEntity> entities);

  /// In the order in which they were put away.
  std::vector<StoredEntity> stored() const;
  void add_to(Hasher& hasher) const;
  void transfer(Archive& archive);

 private:
  struct Kept {
    std::uint64_t turn = 0;
    StoredEntity entity;
  };

  template <class Test>
  void put_away_where(Test is_stray);

  SimState& sim_;
  std::multimap<ChunkPos, Kept> kept_;
  std::uint64_t turns_ = 0;
};

}  // namespace mobtick
