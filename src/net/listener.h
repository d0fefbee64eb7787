#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>

#include "net/limits.h"

namespace mobtick::net {

using Socket = asio::ip::tcp::socket;

/// An IP address, or "localhost". No name is looked up.
std::optional<asio::ip::address> parse_host(std::string_view host);
asio::steady_timer::duration as_duration(Seconds time);

/// Accepts connections on one port.
class Listener {
 public:
  /// Throws InputError if it cannot listen. `make_room` is called when someone is waiting and the process
  /// has no descriptor left; it says whether it has freed one.
  Listener(asio::io_context& io, const asio::ip::address& address, int port,
           std::function<void(Socket)> welcome, std::function<bool()> make_room);

  int port() const { return port_; }
  void close();

 private:
  void wait();
  void accept();

  asio::ip::tcp::acceptor acceptor_;
  asio::steady_timer pause_;
  std::function<void(Socket)> welcome_;
  std::function<bool()> make_room_;
  int port_ = 0;
};

}  // namespace mobtick::net
