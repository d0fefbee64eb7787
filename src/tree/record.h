#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "world/machine_note.h"
#include "world/section.h"

namespace mobtick {

/// An entity that is not in any space.
struct StoredEntity {
  std::uint64_t order = 0;  ///< They come back in this order.
  Handle handle;            ///< What it had. A save does not keep it.
  Uuid uuid;
  EntityType type{};
  Presence presence{};
  Vec3 pos;          ///< In the space that it was in, so that no bit is lost if it comes back to the same.
  std::string data;  ///< Its lasting state; see sim/entity_codec.h.

  void transfer(Archive& archive);
};

/// All of one chunk that its generator would not give.
struct ChunkRecord {
  std::shared_ptr<Section>
      blocks;  ///< Null unless they have changed. It may be shared, and is never altered.
  std::map<Step, std::vector<StoredStack>> containers;
  // These two are empty while the chunk is open, as a space has them then.
  std::vector<MachineNote> machines;  ///< At positions inside the chunk.
  std::vector<StoredEntity> entities;

  bool has_sleepers() const { return !machines.empty() || !entities.empty(); }
  bool empty() const { return !blocks && containers.empty() && !has_sleepers(); }
};

void transfer(Archive& archive, Step& step);

}  // namespace mobtick
