#include "net/hub.h"

#include <algorithm>

#include <sys/resource.h>

#include "net/log.h"
#include "net/profiles.h"
#include "protocol/registries.h"

namespace mobtick::net {
namespace {

/// Gives the address to listen on.
asio::ip::address check_network_options(const NetworkOptions& options) {
  constexpr std::size_t kLongestDescription = 4096;
  const std::optional<asio::ip::address> address = parse_host(options.host);
  if (!address) fail("the host must be an IP address or localhost, not '{}'", options.host);
  if (options.authentication == Authentication::Offline && !address->is_loopback()) {
    fail("anyone could take any name on {}: an address that is not loopback needs online mode or Velocity",
         options.host);
  }
  if (options.authentication == Authentication::Velocity && options.velocity_secret.empty())
    fail("Velocity forwarding needs a secret that is not empty");
  if (options.most_players < 1) fail("the most players must be at least 1, not {}", options.most_players);
  if (options.description.size() > kLongestDescription)
    fail("the description can have at most {} bytes", kLongestDescription);
  if (std::isnan(options.patience) || options.patience <= 0 || options.patience > 1000)
    fail("patience must be above 0 and at most 1000");
  for (const std::string& entry : options.allowed.value_or(std::vector<std::string>())) {
    if (!is_player_name(entry) && !parse_player_uuid(entry))
      fail("'{}' on the allow-list is neither a player's name nor a UUID", entry);
  }
  return *address;
}

/// Some descriptors are kept from clients, or they could stop the world from being saved.
std::size_t descriptors_for_connections() {
  constexpr rlim_t kKeptBack = 64;
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  return limit.rlim_cur - std::min(kKeptBack, limit.rlim_cur / 2);
}

/// A crowd is those from one sender that have come equally far. So a flood pushes out its own kind first.
void drop_oldest_of_largest_crowd(const std::vector<std::shared_ptr<Connection>>& guests) {
  std::map<std::pair<asio::ip::address, Connection::Standing>, int> crowds;
  const auto crowd_of = [&](const auto& guest) -> int& {
    return crowds[{guest->origin(), guest->standing()}];
  };
  for (const auto& guest : guests) ++crowd_of(guest);
  const auto chosen = std::ranges::max_element(guests, {}, crowd_of);
  (*chosen)->drop(Cause::Crowded, "Too many are connecting; try again");
}

}  // namespace

Hub::Hub(NetworkOptions options)
    : options_(std::move(options)), most_connections_(descriptors_for_connections()) {
  const asio::ip::address address = check_network_options(options_);
  if (options_.authentication == Authentication::Online) {
    accounts_.emplace(options_.session_service, limits::kTimeForAccountService * options_.patience);
    key_.emplace();
  }
  protocol::registries_and_tags();  // Made now, so that the first to join does not hold up the rest.
  listener_.emplace(
      io_, address, options_.port, [this](Socket socket) { welcome(std::move(socket)); },
      [this] { return free_descriptor(); });
  if (options_.metrics_port) {
    metrics_page_.emplace(io_, *options_.metrics_port, limits::kTimeToGreet * options_.patience,
                          [this] { return metrics(); });
  }
  watch_time();
}

void Hub::run() {
  while (!io_.stopped()) {
    try {
      io_.run();
    } catch (const std::exception& error) {
      // The connection that it came from is no longer read, so a time limit will end it.
      if (may_log_trouble()) log_warning("network_fault", {{"reason", error.what()}});
    }
  }
  report_unlogged();
}

void Hub::stop() {
  listener_->close();
  stop_by_ = now() + limits::kTimeToStop * options_.patience;
  for (const auto& connection : all()) {
    const bool has_news = connection->standing() >= Connection::Standing::Greeted;
    has_news ? connection->end(Cause::Done, "The server has stopped") : connection->drop(Cause::Done, "");
  }
  if (connections_.empty()) io_.stop();
}

std::optional<int> Hub::metrics_port() const {
  return metrics_page_ ? std::optional(metrics_page_->port()) : std::nullopt;
}

std::shared_ptr<Connection> Hub::find(ConnectionId id) const {
  const auto found = connections_.find(id);
  return found == connections_.end() ? nullptr : found->second;
}

Seconds Hub::now() const {
  return std::chrono::duration<Seconds>(std::chrono::steady_clock::now() - started_).count();
}

int Hub::player_count() const {
  return static_cast<int>(
      std::ranges::count_if(connections_, [](const auto& each) { return each.second->is_playing(); }));
}

std::optional<std::string> Hub::make_place_for(const Profile& profile) {
  const auto names_it = [&](const std::string& entry) { return names_player(entry, profile); };
  if (options_.allowed && std::ranges::none_of(*options_.allowed, names_it))
    return "You are not on this server's allow-list";
  if (mailbox_.is_crammed()) return "The server is too busy; try again soon";
  int others = 0;
  for (const auto& other : all()) {
    if (other->standing() != Connection::Standing::Player) continue;
    if (other->profile().uuid == profile.uuid || names_it(other->profile().name)) {
      other->end(Cause::Kicked, "You logged in from somewhere else");
    } else {
      ++others;
    }
  }
  if (others >= options_.most_players) return "The server is full";
  return std::nullopt;
}

void Hub::forget(ConnectionId id) {
  mailbox_.close(id);
  connections_.erase(id);
  if (stop_by_ && connections_.empty()) io_.stop();
}

void Hub::welcome(Socket socket) {
  std::error_code error;
  const asio::ip::address peer = socket.remote_endpoint(error).address();
  if (error) return;  // It has gone already.
  std::ignore = socket.set_option(asio::ip::tcp::no_delay(true), error);
  for (Connections crowd = guests(); crowd.size() >= limits::kGuests; crowd = guests())
    drop_oldest_of_largest_crowd(crowd);
  if (connections_.size() >= most_connections_ && !free_descriptor()) return;

  const ConnectionId id{++counts_.accepted};
  const auto connection = std::make_shared<Connection>(*this, id, std::move(socket), peer);
  mailbox_.open(id);
  connections_.emplace(id, connection);
  connection->start();
}

bool Hub::free_descriptor() {
  if (may_log_trouble()) log_warning("out_of_descriptors", {{"connections", connections_.size()}});
  const Connections crowd = guests();
  if (crowd.empty()) return false;
  drop_oldest_of_largest_crowd(crowd);
  return true;
}

Hub::Connections Hub::all() const {
  Connections copies;
  copies.reserve(connections_.size());
  for (const auto& [id, connection] : connections_) copies.push_back(connection);
  return copies;
}

Hub::Connections Hub::guests() const {
  Connections crowd = all();
  std::erase_if(crowd, [](const auto& each) { return each->standing() == Connection::Standing::Player; });
  return crowd;
}

void Hub::watch_time() {
  constexpr Seconds kEvery = 0.25;
  timer_.expires_after(as_duration(kEvery * std::min(options_.patience, 1.0)));
  timer_.async_wait([this](std::error_code /*never_cancelled*/) {
    watch_time();
    const Seconds time = now();
    for (const auto& connection : all()) connection->pass_time(time);
    if (unlogged_ > 0 && summary_lines_.spend(1, time)) report_unlogged();
    if (stop_by_ && time > *stop_by_) io_.stop();
  });
}

bool Hub::may_log(Allowance& lines) {
  if (lines.spend(1, now())) return true;
  ++unlogged_;
  return false;
}

void Hub::report_unlogged() {
  if (unlogged_ > 0) log_warning("lines_left_out", {{"count", std::exchange(unlogged_, 0)}});
}

std::string Hub::metrics() const {
  std::string lines = game_metrics_;
  if (!lines.empty() && !lines.ends_with('\n')) lines += '\n';
  const auto describe = [&](std::string_view name, std::string_view help) {
    lines += fmt::format("# HELP mobtick_net_{0} {1}\n# TYPE mobtick_net_{0} {2}\n", name, help,
                         name.ends_with("_total") ? "counter" : "gauge");
  };
  const auto add = [&](std::string_view name, std::string_view help, std::uint64_t value) {
    describe(name, help);
    lines += fmt::format("mobtick_net_{} {}\n", name, value);
  };
  add("connections", "Connections that are open.", connections_.size());
  add("players", "Connections in play.", player_count());
  add("accepted_total", "Connections accepted.", counts_.accepted);
  add("received_bytes_total", "Bytes from clients.", counts_.bytes_in);
  add("sent_bytes_total", "Bytes to clients.", counts_.bytes_out);
  describe("ended_total", "Connections ended, by cause.");
  for (std::size_t cause = 0; cause < kCauseNames.size(); ++cause)
    lines +=
        fmt::format("mobtick_net_ended_total{{cause=\"{}\"}} {}\n", kCauseNames[cause], counts_.ended[cause]);
  return lines;
}

}  // namespace mobtick::net
