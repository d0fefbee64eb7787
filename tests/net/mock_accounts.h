#pragma once

#include <string>
#include <string_view>

namespace mobtick::net::testing {

/// An account service on loopback, which a test works by hand.
class MockAccounts {
 public:
  MockAccounts();
  MockAccounts(const MockAccounts&) = delete;
  ~MockAccounts();

  std::string address() const;
  /// Waits for one, and gives its first line.
  std::string take_request();
  void answer(int status, std::string_view body);

 private:
  int listener_;
  int port_ = 0;
  int asker_ = -1;
};

}  // namespace mobtick::net::testing
