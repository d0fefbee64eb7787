// All that is said with one client, from the handshake to play. It does no I/O and reads no clock.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "net/crypto.h"
#include "net/frame_reader.h"
#include "net/limits.h"
#include "net/network.h"

namespace mobtick::net {

/// Why a conversation ended.
enum class Cause : std::uint8_t {
  Done,
  Kicked,
  Refused,
  Unverified,
  Malformed,
  Flood,
  Timeout,
  Slow,
  Crowded
};
inline constexpr std::array<std::string_view, 9> kCauseNames{
    "done", "kicked", "refused", "unverified", "malformed", "flood", "timeout", "slow", "crowded"};

/// What the account service made of a player.
struct Verdict {
  std::optional<Profile> profile;
  std::string refusal;  ///< If there is none.
};

/// What a conversation needs of the server around it.
class Venue {
 public:
  virtual ~Venue() = default;

  virtual void write(std::string_view bytes) = 0;
  virtual int player_count() const = 0;
  /// The answer comes later, to Conversation::hear_verdict.
  virtual void ask_account_service(const std::string& name, const std::string& digest) = 0;
  /// Gives the player a place, or says why not.
  virtual std::optional<std::string> admit(const Profile& profile) = 0;
  virtual void join(Joined joined) = 0;
  /// `size` is that of its packet. False if too much is waiting already.
  virtual bool pass_on(protocol::Request request, std::size_t size) = 0;
  /// The last call.
  virtual void hang_up(Cause cause, const std::string& reason) = 0;
};

class Conversation {
 public:
  /// `key` is needed only in online mode. The references must outlast it.
  Conversation(const NetworkOptions& options, const std::optional<ServerKey>& key, Venue& venue, Seconds now);

  /// Whatever is wrong with the bytes ends the conversation; nothing is thrown for it.
  void receive(std::string_view bytes, Seconds now);
  void hear_verdict(Verdict verdict, Seconds now);
  /// Sends keep-alives, and holds the client to the time limits.
  void pass_time(Seconds now);
  /// Tells the client why, if it can be told.
  void end(Cause cause, const std::string& reason);
  /// Readies the game's frames to be written next.
  void seal(std::string& frames);

  bool has_greeted() const { return stage_ != Stage::Handshake; }
  bool has_ended() const { return stage_ == Stage::Ended; }
  /// Only a claim until the player is admitted.
  const Profile& profile() const { return profile_; }
  /// The client's address, if a proxy has given it.
  const std::string& forwarded_address() const { return forwarded_address_; }

 private:
  /// What the server waits for, in order.
  enum class Stage : std::uint8_t {
    Handshake,
    StatusRequest,
    StatusPing,
    LoginStart,
    Secret,
    Verdict,
    Forwarding,
    LoginAcknowledgement,
    KnownPacks,
    FinishAcknowledgement,
    Play,
    Ended,
  };

  std::size_t longest_packet() const;
  void handle(std::string_view packet);
  void on_handshake(protocol::Reader& in);
  void on_status(protocol::Reader& in);
  void on_login_start(protocol::Reader& in);
  void on_secret(protocol::Reader& in);
  void on_forwarding(protocol::Reader& in);
  void on_login_acknowledgement(protocol::Reader& in);
  void on_configuration(protocol::Reader& in);
  void on_known_packs(protocol::Reader& in);
  void on_play(std::string_view packet);
  void on_echo(std::int64_t id);

  void log_in(Profile profile);
  void keep_alive();
  void allow(Seconds time);
  template <class Id, class Write>
  void say(Id id, Write write);
  void say_frames(std::string frames);

  const NetworkOptions& options_;
  const std::optional<ServerKey>& key_;
  Venue& venue_;

  Stage stage_ = Stage::Handshake;
  FrameReader reader_;
  std::optional<Cipher> cipher_;
  bool compressed_ = false;
  Allowance packets_{limits::kPacketsPerSecond, limits::kPacketBurst};
  Allowance bytes_{limits::kBytesPerSecond, limits::kByteBurst};

  Seconds now_;
  Seconds deadline_ = 0;  ///< For the stages before play.
  Seconds last_keep_alive_ = 0;
  std::optional<std::int64_t> awaited_echo_;

  std::string token_;
  Profile profile_;
  std::string forwarded_address_;
  protocol::request::Settings settings_;
};

}  // namespace mobtick::net
