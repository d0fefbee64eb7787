// Bad connections are dropped while another player plays on.
#include "net/limits.h"

#include <thread>

#include <gmock/gmock.h>
#include <spdlog/sinks/ringbuffer_sink.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "client.h"
#include "net/log.h"
#include "net/mailbox.h"

namespace mobtick::net::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class CapturedLog {
 public:
  CapturedLog() { spdlog::set_default_logger(std::make_shared<spdlog::logger>("test", sink_)); }
  ~CapturedLog() { spdlog::set_default_logger(before_); }

  std::vector<std::string> lines() const {
    std::vector<std::string> all;
    for (const auto& each : sink_->last_raw()) all.emplace_back(each.payload.data(), each.payload.size());
    return all;
  }
  /// With those that were counted, but left out.
  int events(std::string_view start) const {
    constexpr std::string_view kLeftOut = "event=lines_left_out count=";
    int count = 0;
    for (const std::string& line : lines()) {
      if (line.starts_with(start)) ++count;
      if (line.starts_with(kLeftOut)) count += std::stoi(line.substr(kLeftOut.size()));
    }
    return count;
  }

 private:
  std::shared_ptr<spdlog::logger> before_ = spdlog::default_logger();
  std::shared_ptr<spdlog::sinks::ringbuffer_sink_mt> sink_ =
      std::make_shared<spdlog::sinks::ringbuffer_sink_mt>(1000);
};

struct Limits : ::testing::Test {
  void start(double patience = 1) {
    NetworkOptions options = on_loopback();
    options.patience = patience;
    game.emplace(options);
    join(honest.emplace(), "Honest");
  }
  ConnectionId join(Client& client, std::string_view name) {
    client.connect(port());
    client.join(name);
    return game->next().connection;
  }
  int port() const { return game->network.port(); }
  /// Checks that the honest player is still served, and then ends the server.
  void finish() {
    honest->round_trip();
    honest.reset();
    game.reset();
  }

  CapturedLog log;
  std::optional<Game> game;
  std::optional<Client> honest;
};

/// One frame of about so many bytes, which compression has left alone.
std::string bulky_frame(std::size_t size) {
  return plain_frame('\0' + packet(protocol::PlayOut::CustomPayload) + std::string(size, 'x'));
}

TEST_F(Limits, DropMalformedOversizedAndFloodingPlayers) {
  std::string flood;
  for (int count = 0; count < 50'000; ++count) flood += packed_frame(packet(protocol::PlayIn::TickEnd));
  const std::vector<std::pair<std::string, std::string>> cases{
      {packed_frame(command("a") + "b"), "left over"},
      {bulky_frame(1 << 20), "over the limit"},
      {packed_frame(command(std::string(4 << 20, 'a'))), "over the limit"},
      {flood, "too many packets"}};
  start();
  for (const auto& [bytes, complaint] : cases) {
    Client client;
    join(client, "Rogue");
    client.send_bytes(bytes + packed_frame(command("never heard")));
    EXPECT_THAT(client.kick_reason(), HasSubstr(complaint));
    EXPECT_THAT(game->next_as<Left>().reason, HasSubstr(complaint));
    honest->send(command("still here"));
    EXPECT_EQ(game->next_command(), "still here");
  }
}

TEST_F(Limits, DropStalledConnections) {
  start(0.05);
  Client silent(port());
  Client halfway(port());
  halfway.send(handshake(kForLogin));
  Client deaf;
  const ConnectionId deaf_id = join(deaf, "Deaf");
  std::vector<Arrival> arrivals;
  for (; arrivals.empty(); arrivals = game->network.take_arrivals()) {
    honest->round_trip();
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  EXPECT_EQ(arrivals[0].connection, deaf_id);
  EXPECT_EQ(std::get<Left>(arrivals[0].what).reason, "Timed out");
  EXPECT_EQ(silent.receive_to_end(), "");
  EXPECT_THAT(halfway.refusal(), HasSubstr("too long to log in"));
  finish();
}

TEST_F(Limits, DropASlowReader) {
  start();
  Client slow;
  const ConnectionId id = join(slow, "Slow");
  const std::string frame = bulky_frame(1 << 20);
  std::size_t most = 0;
  for (int count = 0; count < 64; ++count) {
    game->network.send(id, frame);
    most = std::max(most, game->network.backlog(id));
  }
  EXPECT_GT(most, limits::kBacklog / 2);
  EXPECT_LE(most, limits::kBacklog);
  EXPECT_EQ(game->next_as<Left>().reason, "Fell too far behind");
  honest->round_trip();
  EXPECT_EQ(game->network.backlog(id), 0);
}

TEST_F(Limits, LetAReaderTakeMoreThanTheBacklogInAll) {
  start();
  Client reader;
  const ConnectionId id = join(reader, "Reader");
  const std::string frame = bulky_frame(1 << 20);
  for (int count = 0; count < 20; ++count) {
    game->network.send(id, frame);
    ASSERT_EQ(reader.expect(protocol::PlayOut::CustomPayload).size(), 1 << 20);
  }
  honest->round_trip();
  EXPECT_EQ(game->network.backlog(id), 0);
}

TEST_F(Limits, AKickReachesAClientThatIsBehindAndStillSending) {
  start();
  Client client;
  const ConnectionId id = join(client, "Busy");
  for (int count = 0; count < 6; ++count) game->network.send(id, bulky_frame(1 << 20));
  game->network.kick(id, "Time for bed");
  game->network.send(id, bulky_frame(1));
  EXPECT_EQ(game->next_as<Left>().reason, "Time for bed");
  for (int count = 0; count < 6; ++count) {
    client.send_bytes(bulky_frame(100'000));
    client.expect(protocol::PlayOut::CustomPayload);
  }
  EXPECT_THAT(client.kick_reason(), HasSubstr("Time for bed"));
  EXPECT_TRUE(game->network.take_arrivals().empty());
}

TEST(Mailbox, BoundsWhatWaitsForASlowGame) {
  Mailbox mailbox;
  int connections = 0;
  while (!mailbox.is_crammed()) {
    const auto id = static_cast<ConnectionId>(++connections);
    mailbox.open(id);
    int posted = 0;
    while (mailbox.post(id, protocol::request::LeaveBed{}, 100'000)) ++posted;
    ASSERT_EQ(posted, 20);
  }
  EXPECT_EQ(connections, 17);
  EXPECT_EQ(mailbox.take().size(), 17 * 20);
  EXPECT_FALSE(mailbox.is_crammed());
  EXPECT_TRUE(mailbox.post(ConnectionId{1}, protocol::request::LeaveBed{}, 100'000));
}

TEST_F(Limits, IdleCrowdsLockNobodyOutAndDoNotFloodTheLog) {
  start(10);
  Client midway(port());
  midway.send(handshake(kForLogin));
  Client from_elsewhere;
  from_elsewhere.connect(port(), 2);
  honest->round_trip();
  {
    std::deque<Client> idle;
    for (int count = 0; count < 400; ++count) idle.emplace_back(port());
    Client(port()).join("Late");
    midway.send(login_start("Midway"));
    midway.accept_login();
    from_elsewhere.join("Elsewhere");
    EXPECT_EQ(idle.front().receive_to_end(), "");
  }
  honest->round_trip();
  EXPECT_LT(log.lines().size(), 100);
  EXPECT_THAT(log.lines(), Contains(StartsWith("event=joined player=\"Elsewhere\" uuid=")));
}

TEST_F(Limits, ACrowdThatStallsInLoginLeavesANewcomerTimeToGreet) {
  start(10);
  std::deque<Client> stalled;
  const auto stall = [&](int count) {
    for (; count > 0; --count) {
      stalled.emplace_back(port()).send(handshake(kForLogin));
      honest->round_trip();
    }
  };
  stall(300);
  Client newcomer(port());
  stall(50);
  newcomer.join("Newcomer");
  EXPECT_THAT(stalled.front().refusal(), HasSubstr("Too many are connecting"));
}

TEST_F(Limits, DropWhoeverOutrunsAStalledGame) {
  start();
  Client client;
  join(client, "Talker");
  // Within the burst of packets and of bytes, but they take more room as requests.
  for (int count = 0; count < 4000; ++count) client.send(command(std::string(500, 'a')));
  EXPECT_THAT(client.kick_reason(), HasSubstr("keep up"));
  honest->send(command("still here"));
  honest->round_trip();
  const std::vector<Arrival> arrivals = game->network.take_arrivals();
  ASSERT_GT(arrivals.size(), 2000);
  EXPECT_TRUE(std::holds_alternative<Left>(arrivals.end()[-2].what));
  EXPECT_TRUE(std::holds_alternative<protocol::Request>(arrivals.back().what));
}

TEST_F(Limits, CountTheLinesThatTheLogLeavesOut) {
  start();
  for (int count = 0; count < 200; ++count) {
    Client client(port());
    client.start_login("?");
    client.refusal();
  }
  finish();
  EXPECT_LT(log.lines().size(), 100);
  EXPECT_EQ(log.events("event=turned_away"), 200);
}

/// While it lasts, this process can open nothing.
class NoDescriptors {
 public:
  NoDescriptors() {
    getrlimit(RLIMIT_NOFILE, &before_);
    const rlimit none{0, before_.rlim_max};
    EXPECT_EQ(setrlimit(RLIMIT_NOFILE, &none), 0);
  }
  ~NoDescriptors() { setrlimit(RLIMIT_NOFILE, &before_); }

 private:
  rlimit before_{};
};

TEST_F(Limits, RunningOutOfDescriptorsOnlyDelaysNewcomers) {
#ifdef SANITIZER_NEEDS_DESCRIPTORS
  GTEST_SKIP();
#endif
  constexpr int kRoundTrips = 300;
  start();
  {
    Client waiting;
    {
      const NoDescriptors none;
      waiting.connect(port());
      for (int count = 0; count < kRoundTrips; ++count) honest->round_trip();
    }
    waiting.join("Patient");
  }
  finish();
  // A loop that spun would have tried at least once for each.
  EXPECT_GT(log.events("event=out_of_descriptors"), 0);
  EXPECT_LT(log.events("event=out_of_descriptors"), kRoundTrips);
}

TEST(Log, KeepsUsersTextOnOneLineAndInQuotes) {
  const CapturedLog log;
  log_event("chat", {{"text", "a\" b=\\\n\x1b[0m{}\xff\u2028"}, {"count", 3}, {"ok", true}});
  log_warning("long", {{"text", std::string(5000, 'x')}});
  EXPECT_THAT(log.lines(),
              ElementsAre(R"(event=chat text="a\" b=\\\n\u001b[0m{}\ufffd\u2028" count=3 ok=true)",
                          "event=long text=\"" + std::string(1024, 'x') + "...\""));
}

}  // namespace
}  // namespace mobtick::net::testing
