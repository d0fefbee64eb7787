#include "net/conversation.h"

#include <nlohmann/json.hpp>

#include "net/profiles.h"
#include "protocol/frames.h"
#include "protocol/registries.h"

namespace mobtick::net {
namespace {

using protocol::ConfigurationIn;
using protocol::ConfigurationOut;
using protocol::LoginIn;
using protocol::LoginOut;
using protocol::PlayOut;
using protocol::Reader;
using protocol::Writer;

/// All that speak this protocol. Each knows the core pack by its own name.
constexpr std::array<std::string_view, 3> kReleases{"26.1", "26.1.1", "26.1.2"};
constexpr std::size_t kTokenBytes = 4;
constexpr int kForwardingQuery = 1;
constexpr int kForwardingVersion = 1;
constexpr std::size_t kLongestAddress = 255;

template <class Id>
void expect_packet(Reader& in, Id wanted) {
  const int id = in.varint();
  if (id != static_cast<int>(wanted)) fail("packet {} came in place of {}", id, static_cast<int>(wanted));
}

std::string json_text(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string status_json(const NetworkOptions& options, int players) {
  nlohmann::json status;
  status["version"]["name"] = protocol::kGameVersion;
  status["version"]["protocol"] = protocol::kProtocolVersion;
  status["players"]["max"] = options.most_players;
  status["players"]["online"] = players;
  status["description"]["text"] = options.description;
  status["enforcesSecureChat"] = false;
  return json_text(status);
}

}  // namespace

Conversation::Conversation(const NetworkOptions& options, const std::optional<ServerKey>& key, Venue& venue,
                           Seconds now)
    : options_(options), key_(key), venue_(venue), now_(now) {
  allow(limits::kTimeToGreet);
}

template <class Id, class Write>
void Conversation::say(Id id, Write write) {
  if (compressed_) {
    protocol::Frames frames;
    frames.add(id, write);
    say_frames(frames.take());
    return;
  }
  std::string packet;
  write(Writer(packet).varint(id));
  std::string frame;
  Writer(frame).string(packet);
  say_frames(std::move(frame));
}

void Conversation::say_frames(std::string frames) {
  seal(frames);
  venue_.write(frames);
}

void Conversation::seal(std::string& frames) {
  if (cipher_) cipher_->apply(frames);
}

void Conversation::allow(Seconds time) { deadline_ = now_ + time * options_.patience; }

void Conversation::receive(std::string_view bytes, Seconds now) {
  if (has_ended()) return;
  now_ = now;
  try {
    reader_.feed(bytes);
    while (!has_ended()) {
      const std::optional<FrameReader::Packet> packet = reader_.next(longest_packet());
      if (!packet) return;
      if (!packets_.spend(1, now)) return end(Cause::Flood, "You sent too many packets");
      if (!bytes_.spend(static_cast<double>(packet->cost), now))
        return end(Cause::Flood, "You sent too many bytes");
      handle(packet->bytes);
    }
  } catch (const InputError& error) {
    end(Cause::Malformed, fmt::format("Bad packet: {}", error.what()));
  }
}

std::size_t Conversation::longest_packet() const {
  if (stage_ < Stage::LoginStart) return limits::kGreetingPacket;
  if (stage_ < Stage::KnownPacks) return limits::kLoginPacket;
  return stage_ < Stage::Play ? limits::kConfigurationPacket : limits::kPlayPacket;
}

void Conversation::handle(std::string_view packet) {
  Reader in(packet);
  switch (stage_) {
    case Stage::Handshake:
      return on_handshake(in);
    case Stage::StatusRequest:
    case Stage::StatusPing:
      return on_status(in);
    case Stage::LoginStart:
      return on_login_start(in);
    case Stage::Secret:
      return on_secret(in);
    case Stage::Forwarding:
      return on_forwarding(in);
    case Stage::LoginAcknowledgement:
      return on_login_acknowledgement(in);
    case Stage::KnownPacks:
    case Stage::FinishAcknowledgement:
      return on_configuration(in);
    case Stage::Play:
      return on_play(packet);
    case Stage::Verdict:
    case Stage::Ended:
      fail("a packet came out of turn");
  }
}

void Conversation::on_handshake(Reader& in) {
  enum class Intent : std::uint8_t { Status = 1, Login, Transfer };
  expect_packet(in, 0);
  const int version = in.varint();
  in.bytes(limits::kGreetingPacket);  // The host that it asked for,
  in.i16();                           // and the port.
  const auto intent = static_cast<Intent>(in.varint(1, 3, "an intent"));
  in.require_end();
  if (intent == Intent::Status) {
    stage_ = Stage::StatusRequest;
    return;
  }
  stage_ = Stage::LoginStart;
  allow(limits::kTimeToLogIn);
  if (version != protocol::kProtocolVersion) {
    end(Cause::Refused, fmt::format("This server needs Java Edition {} (protocol {}); yours has protocol {}",
                                    protocol::kGameVersion, protocol::kProtocolVersion, version));
  } else if (intent == Intent::Transfer) {
    end(Cause::Refused, "This server does not accept transfers");
  }
}

void Conversation::on_status(Reader& in) {
  using protocol::StatusIn;
  using protocol::StatusOut;
  if (static_cast<StatusIn>(in.varint(0, 1, "a packet's id")) == StatusIn::Ping) {
    const std::int64_t id = in.i64();
    in.require_end();
    say(StatusOut::Ping, [&](Writer& out) { out.i64(id); });
    return end(Cause::Done, "Pinged");
  }
  in.require_end();
  if (stage_ == Stage::StatusPing) fail("the status was asked for twice");
  stage_ = Stage::StatusPing;
  say(StatusOut::ServerInfo, [&](Writer& out) { out.string(status_json(options_, venue_.player_count())); });
}

void Conversation::on_login_start(Reader& in) {
  expect_packet(in, LoginIn::LoginStart);
  profile_.name = in.bytes(limits::kLoginPacket);
  in.uuid();  // Only its own claim.
  in.require_end();
  if (!is_player_name(profile_.name))
    return end(Cause::Refused, "A name must be 1 to 16 letters, digits or underscores");

  switch (options_.authentication) {
    case Authentication::Offline:
      return log_in({offline_uuid(profile_.name), profile_.name});
    case Authentication::Online:
      stage_ = Stage::Secret;
      token_ = random_bytes(kTokenBytes);
      return say(LoginOut::EncryptionBegin,
                 [&](Writer& out) { out.string("").string(key_->public_part()).string(token_).flag(true); });
    case Authentication::Velocity:
      stage_ = Stage::Forwarding;
      return say(LoginOut::LoginPluginRequest, [](Writer& out) {
        out.varint(kForwardingQuery).string("velocity:player_info").byte(kForwardingVersion);
      });
  }
}

void Conversation::on_secret(Reader& in) {
  constexpr std::size_t kSealedBytes = 128;
  expect_packet(in, LoginIn::EncryptionBegin);
  const std::string secret = key_->decrypt(in.bytes(kSealedBytes), kSecretBytes);
  const std::string token = key_->decrypt(in.bytes(kSealedBytes), kTokenBytes);
  in.require_end();
  // The client has switched already, so even a refusal must be encrypted.
  reader_.start_decrypting(secret);
  cipher_.emplace(secret, Cipher::Direction::Encrypt);
  if (!same_secret(token, token_)) return end(Cause::Unverified, "The verify token is wrong");
  stage_ = Stage::Verdict;
  venue_.ask_account_service(profile_.name, signed_digest(secret + key_->public_part()));
}

void Conversation::hear_verdict(Verdict verdict, Seconds now) {
  if (stage_ != Stage::Verdict) return;
  now_ = now;
  if (!verdict.profile) return end(Cause::Unverified, verdict.refusal);
  if (!names_player(profile_.name, *verdict.profile))
    return end(Cause::Unverified, "The account service named another player");
  log_in(std::move(*verdict.profile));
}

void Conversation::on_forwarding(Reader& in) {
  expect_packet(in, LoginIn::LoginPluginResponse);
  if (in.varint() != kForwardingQuery) fail("it answers a query that was not made");
  if (!in.flag()) return end(Cause::Unverified, "This server can be joined only through its Velocity proxy");
  const std::string_view signature = in.raw(kHmacBytes);
  const std::string_view message = in.rest();
  if (!same_secret(signature, hmac_sha256(options_.velocity_secret, message)))
    return end(Cause::Unverified, "The proxy's signature is wrong: its secret is not this server's");

  Reader forwarded(message);
  forwarded.varint(kForwardingVersion, kForwardingVersion, "the version of forwarding");
  forwarded_address_ = forwarded.string(kLongestAddress);
  Profile profile = read_profile(forwarded);
  forwarded.require_end();
  log_in(std::move(profile));
}

void Conversation::log_in(Profile profile) {
  profile_ = std::move(profile);
  if (const std::optional<std::string> refusal = venue_.admit(profile_)) return end(Cause::Refused, *refusal);
  say(LoginOut::Compress, [](Writer& out) { out.varint(protocol::kCompressFrom); });
  compressed_ = true;
  reader_.start_inflating();
  say(LoginOut::Success, [&](Writer& out) { write_profile(out, profile_); });
  stage_ = Stage::LoginAcknowledgement;
}

void Conversation::on_login_acknowledgement(Reader& in) {
  expect_packet(in, LoginIn::LoginAcknowledged);
  in.require_end();
  stage_ = Stage::KnownPacks;
  allow(limits::kTimeToConfigure);
  last_keep_alive_ = now_;
  say(ConfigurationOut::CustomPayload, [](Writer& out) { out.identifier("brand").string("Mobtick"); });
  say(ConfigurationOut::FeatureFlags, [](Writer& out) { out.varint(1).identifier("vanilla"); });
  say(ConfigurationOut::SelectKnownPacks, [](Writer& out) {
    out.varint(kReleases.size());
    for (const std::string_view release : kReleases) out.string("minecraft").string("core").string(release);
  });
}

void Conversation::on_configuration(Reader& in) {
  constexpr int kLastId = static_cast<int>(ConfigurationIn::End) - 1;
  switch (static_cast<ConfigurationIn>(in.varint(0, kLastId, "a packet's id"))) {
    case ConfigurationIn::Settings:
      settings_ = protocol::read_settings(in);
      return in.require_end();
    case ConfigurationIn::KeepAlive:
      on_echo(in.i64());
      return in.require_end();
    case ConfigurationIn::SelectKnownPacks:
      return on_known_packs(in);
    case ConfigurationIn::FinishConfiguration:
      in.require_end();
      if (stage_ != Stage::FinishAcknowledgement) fail("configuration is not finished");
      stage_ = Stage::Play;
      last_keep_alive_ = now_;
      return venue_.join({profile_, settings_});
    default:  // Such as its brand, and the channels of its mods.
      return;
  }
}

void Conversation::on_known_packs(Reader& in) {
  constexpr int kMostPacks = 64;
  constexpr int kStringsOfPack = 3;
  if (stage_ != Stage::KnownPacks) fail("the known packs came twice");
  // Every entry is sent in full, whichever it knows.
  for (int left = kStringsOfPack * in.varint(0, kMostPacks, "a number of packs"); left > 0; --left)
    in.bytes(limits::kConfigurationPacket);
  in.require_end();
  say_frames(std::string(protocol::registries_and_tags().bytes()));
  say(ConfigurationOut::FinishConfiguration, [](Writer& /*no_fields*/) {});
  stage_ = Stage::FinishAcknowledgement;
}

void Conversation::on_play(std::string_view packet) {
  namespace request = protocol::request;
  protocol::Request asked = protocol::decode_request(packet);
  if (std::holds_alternative<request::Ignored>(asked)) return;
  if (const auto* echo = std::get_if<request::KeepAlive>(&asked)) return on_echo(echo->id);
  if (const auto* ping = std::get_if<request::Ping>(&asked))
    return say(PlayOut::PingResponse, [&](Writer& out) { out.i64(ping->id); });
  if (!venue_.pass_on(std::move(asked), packet.size()))
    end(Cause::Flood, "You sent more than the server could keep up with");
}

void Conversation::on_echo(std::int64_t id) {
  if (awaited_echo_ != id) fail("it answers a keep-alive that was not sent");
  awaited_echo_.reset();
}

void Conversation::pass_time(Seconds now) {
  now_ = now;
  if (stage_ < Stage::Play && now > deadline_) {
    // Whoever wanted only the status has had it.
    return end(stage_ == Stage::StatusPing ? Cause::Done : Cause::Timeout, "You took too long to log in");
  }
  // Between these two, a client has left configuration, and may be too busy loading it to answer.
  if (stage_ == Stage::KnownPacks || stage_ == Stage::Play) keep_alive();
}

void Conversation::keep_alive() {
  const Seconds waited = (now_ - last_keep_alive_) / options_.patience;
  if (awaited_echo_) {
    if (waited > limits::kTimeToEcho) end(Cause::Timeout, "Timed out");
    return;
  }
  if (waited < limits::kKeepAliveEvery) return;
  // Random, so that only a client that reads can answer.
  awaited_echo_ = Reader(random_bytes(sizeof(std::int64_t))).i64();
  last_keep_alive_ = now_;
  const auto write = [&](Writer& out) { out.i64(*awaited_echo_); };
  stage_ == Stage::Play ? say(PlayOut::KeepAlive, write) : say(ConfigurationOut::KeepAlive, write);
}

void Conversation::end(Cause cause, const std::string& reason) {
  if (has_ended()) return;
  // A client changes state as it reads the last packet of the old one, before it acknowledges that.
  const Stage stage = std::exchange(stage_, Stage::Ended);
  const auto write = [&](Writer& out) { out.text({reason}); };
  if (stage >= Stage::FinishAcknowledgement) {
    say(PlayOut::KickDisconnect, write);
  } else if (stage >= Stage::LoginAcknowledgement) {
    say(ConfigurationOut::Disconnect, write);
  } else if (stage >= Stage::LoginStart) {
    say(LoginOut::Disconnect, [&](Writer& out) { out.string(json_text({{"text", reason}})); });
  }
  venue_.hang_up(cause, reason);
}

}  // namespace mobtick::net
