// What a client would hold of entities. It throws at anything that the game's would refuse or get wrong.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "protocol/wire.h"

namespace mobtick::test {

struct MirroredEntity {
  EntityType type{};
  Uuid uuid;
  Vec3 pos;
  Vec3 velocity;
  int yaw = 0;  ///< These three are in 256ths of a turn.
  int pitch = 0;
  int head = 0;
  int object_data = 0;
  std::map<int, double> metadata;  ///< By index. Of particles their number; of a position its y.
  ItemStack stack;
  std::map<int, ItemStack> equipment;
  std::map<std::string_view, double> attributes;  ///< With their modifiers.

  double field(int index, double usual = 0) const {
    return metadata.contains(index) ? metadata.at(index) : usual;
  }
};

/// A packet that changes nothing that lasts.
struct Happening {
  protocol::PlayOut packet{};
  std::vector<double> values;

  bool operator==(const Happening&) const = default;
};

class EntityMirror {
 public:
  std::int32_t own_id = 0;
  MirroredEntity own;
  std::map<std::int32_t, MirroredEntity> entities;
  std::set<Uuid> players;
  std::vector<Happening> happenings;
  std::map<protocol::PlayOut, int> counts;

  void read(std::string_view frames);
  /// As on being given an empty world.
  void forget();
  /// The values of each of those.
  std::vector<std::vector<double>> all(protocol::PlayOut packet) const;

 private:
  MirroredEntity& known(std::int32_t id);
  MirroredEntity& other(std::int32_t id);
  void read_packet(protocol::PlayOut packet, protocol::Reader& in);
  std::vector<double> read_happening(protocol::PlayOut packet, protocol::Reader& in);
  void read_spawn(protocol::Reader& in);
  void read_move(protocol::Reader& in, bool moves, bool turns);
  void read_sync(protocol::Reader& in);
  void read_metadata(protocol::Reader& in);
  void read_attributes(protocol::Reader& in);
  void read_equipment(protocol::Reader& in);
  void read_player_entry(protocol::Reader& in);

  bool in_bundle_ = false;
};

}  // namespace mobtick::test
