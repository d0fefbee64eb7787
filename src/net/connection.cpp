#include "net/connection.h"

#include <asio/post.hpp>

#include "net/hub.h"
#include "net/log.h"

namespace mobtick::net {
namespace {

asio::ip::address origin_of(const asio::ip::address& peer) {
  if (peer.is_v4() || peer.to_v6().is_v4_mapped()) return peer;
  asio::ip::address_v6::bytes_type bytes = peer.to_v6().to_bytes();
  std::fill(bytes.begin() + bytes.size() / 2, bytes.end(), 0);
  return asio::ip::address_v6(bytes);
}

}  // namespace

Connection::Connection(Hub& hub, ConnectionId id, Socket socket, const asio::ip::address& peer)
    : hub_(hub),
      id_(id),
      socket_(std::move(socket)),
      peer_(peer),
      origin_(origin_of(peer)),
      conversation_(hub.options(), hub.key(), *this, hub.now()) {}

void Connection::send(std::string frames) {
  if (!is_playing()) return hub_.mailbox().remove_backlog(id_, frames.size());
  conversation_.seal(frames);
  queued_ += frames;
  flush();
}

void Connection::pass_time(Seconds now) {
  conversation_.pass_time(now);
  if (close_by_ && now > *close_by_) close();
}

void Connection::drop(Cause cause, const std::string& reason) {
  end(cause, reason);
  close();
}

Connection::Standing Connection::standing() const {
  if (conversation_.has_ended()) return admitted_ ? Standing::Leaving : Standing::Dismissed;
  if (admitted_) return Standing::Player;
  return conversation_.has_greeted() ? Standing::Greeted : Standing::Silent;
}

void Connection::write(std::string_view bytes) {
  hub_.mailbox().add_backlog(id_, bytes.size());
  queued_ += bytes;
  flush();
}

int Connection::player_count() const { return hub_.player_count(); }

void Connection::ask_account_service(const std::string& name, const std::string& digest) {
  // The service's threads hold no connection, so none is ever destroyed on one of them.
  hub_.accounts().ask(name, digest, weak_from_this(),
                      [&hub = hub_, weak = weak_from_this()](Verdict verdict) {
                        asio::post(hub.io(), [&hub, weak, verdict = std::move(verdict)] {
                          if (const auto self = weak.lock())
                            self->conversation_.hear_verdict(verdict, hub.now());
                        });
                      });
}

std::optional<std::string> Connection::admit(const Profile& profile) {
  std::optional<std::string> refusal = hub_.make_place_for(profile);
  admitted_ = !refusal;
  return refusal;
}

void Connection::join(Joined joined) {
  joined_ = true;
  if (hub_.may_log_player())
    log_event("joined",
              {{"player", profile().name}, {"uuid", to_string(profile().uuid)}, {"address", address()}});
  hub_.mailbox().announce({id_, std::move(joined)});
}

bool Connection::pass_on(protocol::Request request, std::size_t size) {
  return hub_.mailbox().post(id_, std::move(request), size);
}

void Connection::hang_up(Cause cause, const std::string& reason) {
  const auto index = static_cast<std::size_t>(cause);
  ++hub_.counts().ended[index];
  if (joined_) {
    if (hub_.may_log_player())
      log_event("left", {{"player", profile().name}, {"cause", kCauseNames[index]}, {"reason", reason}});
    hub_.mailbox().announce({id_, Left{reason}});
  } else if (cause != Cause::Done && hub_.may_log_trouble()) {
    log_warning("turned_away", {{"player", profile().name},
                                {"address", address()},
                                {"cause", kCauseNames[index]},
                                {"reason", reason}});
  }
  close_by_ = hub_.now() + limits::kTimeToClose * hub_.options().patience;
  flush();
}

void Connection::read() {
  socket_.async_read_some(
      asio::buffer(incoming_),
      [self = shared_from_this()](std::error_code error, std::size_t count) { self->on_read(error, count); });
}

void Connection::on_read(std::error_code error, std::size_t count) {
  constexpr std::size_t kMostDiscarded = 16 << 20;
  if (!socket_.is_open()) return;
  if (error) {
    heard_all_ = true;
    end(Cause::Done, "Disconnected");
    return error == asio::error::eof ? flush() : close();
  }
  hub_.counts().bytes_in += count;
  // Closing with input unread would reset the connection, and the client would lose the reason.
  if (conversation_.has_ended()) discarded_ += count;
  conversation_.receive({incoming_.data(), count}, hub_.now());
  if (discarded_ < kMostDiscarded) read();
}

void Connection::flush() {
  if (writing_ || !socket_.is_open()) return;
  if (written_ == outgoing_.size()) {
    outgoing_ = std::exchange(queued_, {});
    written_ = 0;
  }
  if (!outgoing_.empty()) {
    writing_ = true;
    socket_.async_write_some(asio::buffer(outgoing_) + written_,
                             [self = shared_from_this()](std::error_code error, std::size_t count) {
                               self->on_written(error, count);
                             });
  } else if (close_by_) {
    std::error_code error;
    std::ignore = socket_.shutdown(Socket::shutdown_send, error);
    if (heard_all_) close();
  }
}

void Connection::on_written(std::error_code error, std::size_t count) {
  writing_ = false;
  if (error) return drop(Cause::Done, "Disconnected");
  written_ += count;
  hub_.counts().bytes_out += count;
  hub_.mailbox().remove_backlog(id_, count);
  flush();
}

void Connection::close() {
  std::error_code ignored;
  std::ignore = socket_.close(ignored);
  hub_.forget(id_);
}

std::string Connection::address() const {
  return conversation_.forwarded_address().empty() ? peer_.to_string() : conversation_.forwarded_address();
}

}  // namespace mobtick::net
