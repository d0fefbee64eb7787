#include "tree/record.h"

#include "messages/validate.h"

namespace mobtick {

void StoredEntity::transfer(Archive& archive) {
  archive(order, uuid, type, pos, data);
  archive.choice(presence, Presence::Viewer);
  if (archive.exact()) archive(handle);
}

void transfer(Archive& archive, Step& step) { archive.choice(step, step_to({15, 15, 15})); }

}  // namespace mobtick
