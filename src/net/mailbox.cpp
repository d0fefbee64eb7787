#include "net/mailbox.h"

#include <utility>

#include "net/limits.h"

namespace mobtick::net {

void Mailbox::open(ConnectionId connection) {
  const std::scoped_lock lock(mutex_);
  loads_.try_emplace(connection);
}

void Mailbox::close(ConnectionId connection) {
  const std::scoped_lock lock(mutex_);
  loads_.erase(connection);
}

void Mailbox::announce(Arrival arrival) {
  const std::scoped_lock lock(mutex_);
  waiting_ += limits::kLoginPacket;  // About the most that a profile takes.
  arrivals_.push_back(std::move(arrival));
}

bool Mailbox::post(ConnectionId connection, protocol::Request request, std::size_t size) {
  const std::size_t weight = sizeof(Arrival) + size;
  const std::scoped_lock lock(mutex_);
  Load& load = loads_.at(connection);
  if (load.waiting + weight > limits::kWaitingOfOne) return false;
  load.waiting += weight;
  waiting_ += weight;
  arrivals_.push_back({connection, std::move(request)});
  return true;
}

bool Mailbox::is_crammed() const {
  const std::scoped_lock lock(mutex_);
  return waiting_ > limits::kWaitingOfAll;
}

std::vector<Arrival> Mailbox::take() {
  const std::scoped_lock lock(mutex_);
  for (auto& [connection, load] : loads_) load.waiting = 0;
  waiting_ = 0;
  return std::exchange(arrivals_, {});
}

Mailbox::Room Mailbox::reserve(ConnectionId connection, std::size_t bytes) {
  const std::scoped_lock lock(mutex_);
  const auto found = loads_.find(connection);
  if (found == loads_.end() || found->second.overflowed) return Room::None;
  Load& load = found->second;
  load.overflowed = load.backlog + bytes > limits::kBacklog;
  if (load.overflowed) return Room::JustRanOut;
  load.backlog += bytes;
  return Room::Enough;
}

void Mailbox::add_backlog(ConnectionId connection, std::size_t bytes) {
  const std::scoped_lock lock(mutex_);
  if (const auto found = loads_.find(connection); found != loads_.end()) found->second.backlog += bytes;
}

void Mailbox::remove_backlog(ConnectionId connection, std::size_t bytes) {
  const std::scoped_lock lock(mutex_);
  if (const auto found = loads_.find(connection); found != loads_.end()) found->second.backlog -= bytes;
}

std::size_t Mailbox::backlog(ConnectionId connection) const {
  const std::scoped_lock lock(mutex_);
  const auto found = loads_.find(connection);
  return found == loads_.end() ? 0 : found->second.backlog;
}

}  // namespace mobtick::net
