#pragma once

#include <array>
#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/account_service.h"
#include "net/connection.h"
#include "net/listener.h"
#include "net/mailbox.h"
#include "net/metrics_page.h"

namespace mobtick::net {

/// All connections, and who may have one. But for io(), mailbox() and the ports, only the thread that runs it
/// may use it.
class Hub {
 public:
  struct Counts {
    std::uint64_t accepted = 0;
    std::uint64_t bytes_in = 0;
    std::uint64_t bytes_out = 0;
    std::array<std::uint64_t, kCauseNames.size()> ended{};
  };

  /// Checks the options before it binds anything.
  explicit Hub(NetworkOptions options);

  /// Returns a moment after stop().
  void run();
  void stop();

  asio::io_context& io() { return io_; }
  Mailbox& mailbox() { return mailbox_; }
  int port() const { return listener_->port(); }
  std::optional<int> metrics_port() const;

  /// Null if it has closed.
  std::shared_ptr<Connection> find(ConnectionId id) const;
  void set_game_metrics(std::string lines) { game_metrics_ = std::move(lines); }

  // For connections.
  const NetworkOptions& options() const { return options_; }
  const std::optional<ServerKey>& key() const { return key_; }
  AccountService& accounts() { return *accounts_; }
  Counts& counts() { return counts_; }
  Seconds now() const;
  int player_count() const;
  /// Ends any other login of this player, or says why it may not join.
  std::optional<std::string> make_place_for(const Profile& profile);
  void forget(ConnectionId id);
  /// Each has its own allowance, so that bad connections cannot hide who came and went.
  bool may_log_player() { return may_log(player_lines_); }
  bool may_log_trouble() { return may_log(trouble_lines_); }

 private:
  using Connections = std::vector<std::shared_ptr<Connection>>;

  void welcome(Socket socket);
  bool free_descriptor();
  /// Copies, since acting on a connection may close it.
  Connections all() const;
  Connections guests() const;
  void watch_time();
  bool may_log(Allowance& lines);
  void report_unlogged();
  std::string metrics() const;

  NetworkOptions options_;
  std::size_t most_connections_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  std::optional<ServerKey> key_;
  Mailbox mailbox_;
  asio::io_context io_;
  asio::steady_timer timer_{io_};
  std::map<ConnectionId, std::shared_ptr<Connection>> connections_;  ///< The oldest first.
  std::optional<Listener> listener_;
  std::optional<MetricsPage> metrics_page_;
  std::optional<AccountService> accounts_;  ///< Its threads post to `io_`, so they must end first.
  std::optional<Seconds> stop_by_;

  Counts counts_;
  std::string game_metrics_;
  Allowance player_lines_{10, 1000};
  Allowance trouble_lines_{1, 20};
  Allowance summary_lines_{0.1, 1};
  std::uint64_t unlogged_ = 0;
};

}  // namespace mobtick::net
