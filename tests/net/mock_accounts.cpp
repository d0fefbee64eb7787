#include "mock_accounts.h"

#include <utility>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "core/fail.h"

namespace mobtick::net::testing {

MockAccounts::MockAccounts() : listener_(socket(AF_INET, SOCK_STREAM, 0)) {
  const timeval limit{.tv_sec = 20};
  setsockopt(listener_, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
  sockaddr_in own{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  auto* plain = reinterpret_cast<sockaddr*>(&own);
  socklen_t size = sizeof own;
  if (bind(listener_, plain, size) != 0 || listen(listener_, 8) != 0 ||
      getsockname(listener_, plain, &size) != 0)
    fail("the mock cannot listen");
  port_ = ntohs(own.sin_port);
}

MockAccounts::~MockAccounts() {
  if (asker_ >= 0) close(asker_);
  close(listener_);
}

std::string MockAccounts::address() const { return fmt::format("http://127.0.0.1:{}/", port_); }

std::string MockAccounts::take_request() {
  asker_ = accept(listener_, nullptr, nullptr);
  std::string request;
  for (char letter = 0; !request.ends_with("\r\n\r\n"); request += letter) {
    if (recv(asker_, &letter, 1, 0) != 1) fail("the mock was not asked");
  }
  return request.substr(0, request.find('\r'));
}

void MockAccounts::answer(int status, std::string_view body) {
  const std::string response =
      fmt::format("HTTP/1.1 {} Mock\r\nContent-Length: {}\r\n\r\n{}", status, body.size(), body);
  send(asker_, response.data(), response.size(), MSG_NOSIGNAL);
  close(std::exchange(asker_, -1));
}

}  // namespace mobtick::net::testing
