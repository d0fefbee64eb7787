#pragma once

#include <map>
#include <vector>

#include "core/hash.h"
#include "tree/record.h"

namespace mobtick {

struct Realm;
struct SimState;

/// A player who is logged off.
struct Absentee {
  Path chunk;
  StoredEntity player;

  void transfer(Archive& archive) { archive(chunk, player); }
};

/// Keeps those players, apart from the tree's records so that an open chunk does not bring them back.
class Absentees {
 public:
  explicit Absentees(Realm& realm) : realm_(realm) {}

  // These add or remove a row, so no turn may be under way.
  void log_off(SimState& space, Handle player);
  void log_on(const Uuid& uuid);

  bool has(const Uuid& uuid) const { return by_uuid_.contains(uuid); }
  std::vector<Absentee> all() const;
  /// From a file. Throws InputError now if any of them could not log on.
  void admit(std::vector<Absentee> stored);

  void add_to(Hasher& hasher) const;
  void transfer(Archive& archive);

 private:
  Realm& realm_;
  std::multimap<Uuid, Absentee> by_uuid_;  // A host may have given two players one UUID.
};

}  // namespace mobtick
