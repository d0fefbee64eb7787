// A blocking client on loopback. Whatever it does not expect is thrown, which fails the test.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "net/frame_reader.h"
#include "packets.h"

namespace mobtick::net::testing {

/// On any free port of loopback, and with no account service unless a test gives its own.
NetworkOptions on_loopback();

/// The game's side.
struct Game {
  explicit Game(NetworkOptions options = on_loopback()) : network(std::move(options)) {}

  /// Waits for it.
  Arrival next();
  template <class What>
  What next_as() {
    return std::get<What>(next().what);
  }
  std::string next_command();

  Network network;
  std::deque<Arrival> arrivals;
};

class Client {
 public:
  Client();
  explicit Client(int port) : Client() { connect(port); }
  Client(const Client&) = delete;
  ~Client();

  /// `from` is the last byte of its own loopback address.
  void connect(int port, int from = 1);
  void send_bytes(std::string bytes);
  void send(std::string_view bytes) { send_bytes(compressed_ ? packed_frame(bytes) : plain_frame(bytes)); }
  /// Empty once the server has closed in good order.
  std::string receive_bytes();
  std::string receive_to_end();
  std::string receive();
  /// The fields of the next packet, which must be this one.
  template <class Id>
  std::string expect(Id id) {
    return fields_of(receive(), static_cast<int>(id));
  }

  void start_login(std::string_view name);
  /// Answers the request to encrypt. Gives the digest that a real client would tell the account service.
  std::string encrypt(bool right_token = true);
  /// Gives the fields of Login Success.
  std::string accept_login();
  void configure();
  void join(std::string_view name);
  /// A ping in play. It answers any keep-alive on the way.
  void round_trip();
  /// The fields of the packet that ends it, which must be the last.
  template <class Id>
  std::string farewell(Id id) {
    const std::string fields = expect(id);
    return receive_to_end().empty() ? fields : "more followed";
  }
  std::string refusal() { return farewell(protocol::LoginOut::Disconnect); }
  std::string kick_reason() { return farewell(protocol::PlayOut::KickDisconnect); }

 private:
  static std::string fields_of(const std::string& bytes, int id);

  int socket_;
  FrameReader reader_;
  std::optional<Cipher> cipher_;
  bool compressed_ = false;
};

}  // namespace mobtick::net::testing
