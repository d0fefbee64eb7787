#include "net/listener.h"

#include "core/fail.h"

namespace mobtick::net {

std::optional<asio::ip::address> parse_host(std::string_view host) {
  if (host == "localhost") return asio::ip::address_v4::loopback();
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  std::error_code error;
  const asio::ip::address address = asio::ip::make_address(std::string(host), error);
  return error ? std::nullopt : std::optional(address);
}

asio::steady_timer::duration as_duration(Seconds time) {
  return std::chrono::duration_cast<asio::steady_timer::duration>(std::chrono::duration<Seconds>(time));
}

Listener::Listener(asio::io_context& io, const asio::ip::address& address, int port,
                   std::function<void(Socket)> welcome, std::function<bool()> make_room)
    : acceptor_(io), pause_(io), welcome_(std::move(welcome)), make_room_(std::move(make_room)) {
  if (port < 0 || port > UINT16_MAX) fail("a port must be from 0 to {}, not {}", UINT16_MAX, port);
  try {
    acceptor_ = asio::ip::tcp::acceptor(io, {address, static_cast<std::uint16_t>(port)});
    acceptor_.non_blocking(true);
    port_ = acceptor_.local_endpoint().port();
  } catch (const std::system_error& error) {
    fail("cannot listen on port {} of {}: {}", port, address.to_string(), error.code().message());
  }
  wait();
}

void Listener::close() {
  std::error_code ignored;
  std::ignore = acceptor_.close(ignored);
}

// Without a descriptor, accepting fails even if nobody is there. So it waits for somebody first.
void Listener::wait() {
  if (!acceptor_.is_open()) return;
  acceptor_.async_wait(Socket::wait_read, [this](std::error_code /*accepting_will_tell*/) { accept(); });
}

void Listener::accept() {
  constexpr Seconds kPause = 0.1;
  std::error_code error;
  Socket socket = acceptor_.accept(error);
  if (!error) {
    wait();
    welcome_(std::move(socket));
  } else if (error == asio::error::would_block || error == asio::error::connection_aborted ||
             (error == asio::error::no_descriptors && make_room_())) {
    wait();
  } else if (acceptor_.is_open()) {
    pause_.expires_after(as_duration(kPause));
    pause_.async_wait([this](std::error_code /*never_cancelled*/) { wait(); });
  }
}

}  // namespace mobtick::net
