// Everything between the sockets and a player in play: status, login, configuration, encryption, keep-alive
// and the limits. It runs on threads of its own, so no call here waits for a client.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/requests.h"

namespace mobtick::net {

enum class Authentication : std::uint8_t {
  Offline,   ///< Anyone may take any name. Only for a loopback address.
  Online,    ///< The game's account service vouches for each player.
  Velocity,  ///< A proxy does, by modern forwarding.
};

struct NetworkOptions {
  std::string host = "127.0.0.1";
  int port = 25565;  ///< 0 for any that is free.
  Authentication authentication = Authentication::Offline;
  std::string session_service = "https://sessionserver.mojang.com";
  std::string velocity_secret;

  std::string description = "A Mobtick server";
  int most_players = 100;
  /// Names in any letter case, or UUIDs. Without a list, anyone may join.
  std::optional<std::vector<std::string>> allowed;
  /// For Prometheus, at /metrics on 127.0.0.1. 0 for any that is free.
  std::optional<int> metrics_port;
  /// Multiplies every time limit, so that tests need not wait.
  double patience = 1;
};

struct Profile {
  struct Property {
    std::string name;
    std::string value;
    std::optional<std::string> signature;
  };

  Uuid uuid;
  std::string name;
  std::vector<Property> properties;  ///< Such as the skin.
};

/// Whether `entry` is the profile's name, in any letter case, or its UUID.
bool names_player(std::string_view entry, const Profile& profile);

/// Never reused.
enum class ConnectionId : std::uint64_t {};

/// It is configured, and waits for the first packet of play. Any earlier connection of the same player has
/// left.
struct Joined {
  Profile profile;
  protocol::request::Settings settings;
};
/// Always the last of a connection that has joined.
struct Left {
  std::string reason;
};

struct Arrival {
  ConnectionId connection{};
  std::variant<Joined, protocol::Request, Left> what;
};

/// Use it from one thread.
class Network {
 public:
  /// Listens at once. Throws InputError if it cannot, or if that would not be safe.
  explicit Network(NetworkOptions options);
  /// Gives what has been sent a moment to get out, and closes every connection.
  ~Network();

  int port() const;
  std::optional<int> metrics_port() const;

  /// All that has come since the last call, in order. Keep-alives, pings and ignored packets are not listed.
  std::vector<Arrival> take_arrivals();
  /// The bytes of a Frames. A client that falls too far behind is dropped.
  void send(ConnectionId connection, std::string frames);
  /// The bytes that it has yet to take.
  std::size_t backlog(ConnectionId connection) const;
  /// After what has been sent.
  void kick(ConnectionId connection, const std::string& reason);

  /// The game's lines, in Prometheus' text format. The network adds its own.
  void publish_metrics(std::string lines);

 private:
  struct Inside;
  std::unique_ptr<Inside> inside_;
};

}  // namespace mobtick::net
