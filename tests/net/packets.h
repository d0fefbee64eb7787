// What an honest client sends.
#pragma once

#include <string>
#include <string_view>

#include "net/network.h"
#include "protocol/wire.h"

namespace mobtick::net::testing {

inline constexpr int kForStatus = 1;
inline constexpr int kForLogin = 2;

template <class Id, class Write>
std::string packet(Id id, Write write) {
  std::string bytes;
  write(protocol::Writer(bytes).varint(id));
  return bytes;
}
template <class Id>
std::string packet(Id id) {
  return packet(id, [](protocol::Writer& /*no_fields*/) {});
}

/// Before compression is on, and after.
std::string plain_frame(std::string_view bytes);
std::string packed_frame(std::string_view bytes);

std::string handshake(int intent, int version = protocol::kProtocolVersion);
std::string login_start(std::string_view name);
std::string no_known_packs();
std::string command(std::string_view line);
/// What Velocity signs, and the packet that carries it.
std::string forwarded(const Profile& profile, int version = 1);
std::string forwarding_answer(int query, std::string_view secret, std::string_view message);

/// The frames from the handshake to the login's start, and those that then lead an offline client into play.
std::string frames_to_login();
std::string frames_to_play();

}  // namespace mobtick::net::testing
