#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <tsl/robin_map.h>

#include "codec/archive.h"
#include "mobtick/save.h"
#include "scenario/places.h"

namespace mobtick {

/// The entities that a scenario has named. Many may share a name. No call costs anything per unnamed entity.
class Roster {
 public:
  /// Entities must come in the order in which they were spawned.
  void add(const std::string& name, Handle entity, const Simulation& simulation);
  /// For the entities of a save, each of which has its name from when it appears.
  void await(const std::map<Uuid, SavedEntity>& saved);
  /// Gives the name to all that the machine puts out from `tick` on.
  void name_output(const TreeCell& machine, const std::string& name, std::int64_t tick);
  /// After each step, before anything asks for a name.
  void name_newcomers(const Simulation& simulation);
  /// After each command, since any may bring entities back. They keep their names.
  void follow_reloads(const Simulation& simulation) { follow(simulation.events_so_far().reloaded); }

  /// Null for an entity with no name. It still answers for the tick in which the entity went, and the text
  /// never moves.
  const std::string* name_of(Handle entity) const;

  /// Those that still exist, in tick order.
  std::vector<Entity> all(const Simulation& simulation);
  std::vector<Entity> named(const std::string& name, const Simulation& simulation);
  /// Of those in `space`. It passes over the dead and `except`. Of equally near ones it is the first spawned.
  std::optional<Entity> nearest(const std::string& name, const Simulation& space, const Vec3& pos,
                                Handle except, const Simulation& simulation);

  /// For a save. Those that are put away are among them, and some that are gone.
  EntityNames names_by_uuid() const;
  /// It must be empty before it reads.
  void transfer(Archive& archive);

 private:
  void enter(const std::string& name, Handle entity, const Uuid& uuid);
  void name_dispensed(const Simulation& space, const Simulation& simulation);
  void follow(std::span<const Reloaded> reloaded);
  void forget_the_gone(const Events& events);

  std::vector<Handle> all_;
  std::vector<std::pair<Handle, Uuid>> history_;  ///< All that have a name, in order.
  std::vector<Handle> gone_;                      ///< Of those, for good.
  EntityNames saved_;
  std::map<TreeCell, std::map<std::int64_t, std::string>> outputs_;  ///< By the tick from which each applies.
  std::map<std::string, std::vector<Handle>> by_name_;
  tsl::robin_map<std::uint64_t, const std::string*> names_;  ///< By the handle's bits.
  std::size_t followed_ = 0;  ///< How many of this tick's reloads have been seen.
};

}  // namespace mobtick
