#include "packets.h"

#include "net/crypto.h"
#include "protocol/frames.h"

namespace mobtick::net::testing {

using protocol::Writer;

std::string plain_frame(std::string_view bytes) {
  std::string frame;
  Writer(frame).string(bytes);
  return frame;
}

std::string packed_frame(std::string_view bytes) {
  protocol::Frames frames;
  frames.add(static_cast<protocol::PlayIn>(bytes[0]), [&](Writer& out) { out.raw(bytes.substr(1)); });
  return frames.take();
}

std::string handshake(int intent, int version) {
  return packet(0, [&](Writer& out) { out.varint(version).string("localhost").i16(25565).varint(intent); });
}

std::string login_start(std::string_view name) {
  return packet(protocol::LoginIn::LoginStart, [&](Writer& out) { out.string(name).uuid({1, 2}); });
}

std::string no_known_packs() {
  return packet(protocol::ConfigurationIn::SelectKnownPacks, [](Writer& out) { out.varint(0); });
}

std::string command(std::string_view line) {
  return packet(protocol::PlayIn::ChatCommand, [&](Writer& out) { out.string(line); });
}

std::string forwarded(const Profile& profile, int version) {
  std::string message;
  Writer out(message);
  out.varint(version).string("127.0.0.9").uuid(profile.uuid).string(profile.name);
  out.varint(profile.properties.size());
  for (const Profile::Property& each : profile.properties)
    out.string(each.name).string(each.value).flag(true).string(each.signature.value_or(""));
  return message;
}

std::string forwarding_answer(int query, std::string_view secret, std::string_view message) {
  return packet(protocol::LoginIn::LoginPluginResponse, [&](Writer& out) {
    out.varint(query).flag(true).raw(hmac_sha256(secret, message)).raw(message);
  });
}

std::string frames_to_login() { return plain_frame(handshake(kForLogin)) + plain_frame(login_start("Alex")); }

std::string frames_to_play() {
  return packed_frame(packet(protocol::LoginIn::LoginAcknowledged)) + packed_frame(no_known_packs()) +
         packed_frame(packet(protocol::ConfigurationIn::FinishConfiguration));
}

}  // namespace mobtick::net::testing
