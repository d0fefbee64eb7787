#pragma once

#include <map>
#include <optional>

#include "entity/identity.h"
#include "tree/viewer.h"

namespace mobtick {

struct Realm;
struct SimState;

/// Keeps a Viewer with each entity that is one, except while it is on an ordinary world's own level.
class Explorers {
 public:
  explicit Explorers(Realm& realm) : realm_(realm) {}

  /// For any entity that has just joined.
  void enrol(const Identity& identity);
  /// For any that has just gone to another chunk or space, along its level or else by the trunk.
  void follow(const Identity& identity, bool by_trunk);
  /// Once a tick.
  void explore();

  /// Null if the entity has none.
  const Viewer* find(Handle handle) const;
  /// Reading must follow that of the entities.
  void transfer(Archive& archive);

 private:
  struct Explorer {
    Handle handle;
    std::optional<Viewer> viewer;
    const SimState* space = nullptr;  // With `chunk`, where the viewer is.
    BlockPos chunk;
  };

  void catch_up(Explorer& explorer, bool by_trunk);
  void transfer_viewer(Archive& archive, Explorer& explorer);

  Realm& realm_;
  std::map<std::uint64_t, Explorer> by_order_;  // Some may be gone.
};

}  // namespace mobtick
