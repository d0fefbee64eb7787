#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "net/conversation.h"
#include "net/listener.h"

namespace mobtick::net {

class Hub;

/// Carries one conversation over a socket. Only the network's thread uses it.
class Connection final : public std::enable_shared_from_this<Connection>, private Venue {
 public:
  /// How far it has come. The first has ended without a place, and Leaving with one.
  enum class Standing : std::uint8_t { Dismissed, Silent, Greeted, Leaving, Player };

  Connection(Hub& hub, ConnectionId id, Socket socket, const asio::ip::address& peer);

  void start() { read(); }
  /// Frames whose room in the backlog has been reserved.
  void send(std::string frames);
  void pass_time(Seconds now);
  /// Closes once the client has had the reason.
  void end(Cause cause, const std::string& reason) { conversation_.end(cause, reason); }
  /// Closes at once.
  void drop(Cause cause, const std::string& reason);

  Standing standing() const;
  bool is_playing() const { return joined_ && !conversation_.has_ended(); }
  const Profile& profile() const { return conversation_.profile(); }
  /// What counts as one sender: an IPv4 address, or the first 64 bits of an IPv6 one.
  const asio::ip::address& origin() const { return origin_; }

 private:
  void write(std::string_view bytes) override;
  int player_count() const override;
  void ask_account_service(const std::string& name, const std::string& digest) override;
  std::optional<std::string> admit(const Profile& profile) override;
  void join(Joined joined) override;
  bool pass_on(protocol::Request request, std::size_t size) override;
  void hang_up(Cause cause, const std::string& reason) override;

  void read();
  void on_read(std::error_code error, std::size_t count);
  void flush();
  void on_written(std::error_code error, std::size_t count);
  void close();
  std::string address() const;

  Hub& hub_;
  ConnectionId id_;
  Socket socket_;
  asio::ip::address peer_;
  asio::ip::address origin_;
  Conversation conversation_;

  std::array<char, 16 << 10> incoming_{};
  std::string queued_;
  std::string outgoing_;
  std::size_t written_ = 0;  ///< Of `outgoing_`.
  bool writing_ = false;

  bool admitted_ = false;
  bool joined_ = false;
  bool heard_all_ = false;
  std::size_t discarded_ = 0;
  std::optional<Seconds> close_by_;
};

}  // namespace mobtick::net
