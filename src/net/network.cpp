#include "net/network.h"

#include <thread>

#include <asio/post.hpp>

#include "net/hub.h"

namespace mobtick::net {

struct Network::Inside {
  explicit Inside(NetworkOptions options) : hub(std::move(options)), thread([this] { hub.run(); }) {}

  /// Calls act(connection) on the network's thread, if it is still open by then.
  template <class Act>
  void visit(ConnectionId id, Act act) {
    asio::post(hub.io(), [this, id, act = std::move(act)]() mutable {
      if (const std::shared_ptr<Connection> connection = hub.find(id)) act(*connection);
    });
  }

  Hub hub;
  std::jthread thread;
};

Network::Network(NetworkOptions options) : inside_(std::make_unique<Inside>(std::move(options))) {}

Network::~Network() {
  asio::post(inside_->hub.io(), [&hub = inside_->hub] { hub.stop(); });
}

int Network::port() const { return inside_->hub.port(); }

std::optional<int> Network::metrics_port() const { return inside_->hub.metrics_port(); }

std::vector<Arrival> Network::take_arrivals() { return inside_->hub.mailbox().take(); }

void Network::send(ConnectionId connection, std::string frames) {
  if (frames.empty()) return;
  const Mailbox::Room room = inside_->hub.mailbox().reserve(connection, frames.size());
  if (room == Mailbox::Room::Enough) {
    inside_->visit(connection,
                   [bytes = std::move(frames)](Connection& open) mutable { open.send(std::move(bytes)); });
  } else if (room == Mailbox::Room::JustRanOut) {
    inside_->visit(connection, [](Connection& open) { open.drop(Cause::Slow, "Fell too far behind"); });
  }
}

std::size_t Network::backlog(ConnectionId connection) const {
  return inside_->hub.mailbox().backlog(connection);
}

void Network::kick(ConnectionId connection, const std::string& reason) {
  inside_->visit(connection, [reason](Connection& open) { open.end(Cause::Kicked, reason); });
}

void Network::publish_metrics(std::string lines) {
  asio::post(inside_->hub.io(), [&hub = inside_->hub, published = std::move(lines)]() mutable {
    hub.set_game_metrics(std::move(published));
  });
}

}  // namespace mobtick::net
