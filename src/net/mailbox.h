#pragma once

#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

#include "net/network.h"

namespace mobtick::net {

/// All that the game's thread and the network's share. It keeps both directions within their limits.
class Mailbox {
 public:
  enum class Room : std::uint8_t { Enough, JustRanOut, None };

  void open(ConnectionId connection);
  void close(ConnectionId connection);

  /// For Joined and Left, which are never refused.
  void announce(Arrival arrival);
  /// `size` is that of its packet. False if too much of this connection's is waiting.
  bool post(ConnectionId connection, protocol::Request request, std::size_t size);
  bool is_crammed() const;
  std::vector<Arrival> take();

  /// Adds to the backlog, if there is room. Once there is none, there never is again.
  Room reserve(ConnectionId connection, std::size_t bytes);
  void add_backlog(ConnectionId connection, std::size_t bytes);
  void remove_backlog(ConnectionId connection, std::size_t bytes);
  std::size_t backlog(ConnectionId connection) const;

 private:
  struct Load {
    std::size_t waiting = 0;  ///< Bytes.
    std::size_t backlog = 0;
    bool overflowed = false;
  };

  mutable std::mutex mutex_;
  std::unordered_map<ConnectionId, Load> loads_;
  std::vector<Arrival> arrivals_;
  std::size_t waiting_ = 0;
};

}  // namespace mobtick::net
