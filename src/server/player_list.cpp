#include "server/player_list.h"

namespace mobtick::server {
namespace {

// What an update of the list holds.
constexpr int kAddsPlayer = 1;
constexpr int kSetsGameMode = 4;
constexpr int kSetsListed = 8;

}  // namespace

void add_list_entry(protocol::Frames& out, const net::Profile& profile, GameMode mode) {
  out.add(protocol::PlayOut::PlayerInfo, [&](protocol::Writer& packet) {
    packet.byte(kAddsPlayer | kSetsGameMode | kSetsListed).varint(1).uuid(profile.uuid);
    packet.string(profile.name).varint(profile.properties.size());
    for (const auto& [name, value, signature] : profile.properties) {
      packet.string(name).string(value).flag(signature.has_value());
      if (signature) packet.string(*signature);
    }
    packet.varint(mode).flag(true);
  });
}

void add_list_mode(protocol::Frames& out, const Uuid& player, GameMode mode) {
  out.add(protocol::PlayOut::PlayerInfo,
          [&](protocol::Writer& packet) { packet.byte(kSetsGameMode).varint(1).uuid(player).varint(mode); });
}

void add_list_removal(protocol::Frames& out, const Uuid& player) {
  out.add(protocol::PlayOut::PlayerRemove, [&](protocol::Writer& packet) { packet.varint(1).uuid(player); });
}

}  // namespace mobtick::server
