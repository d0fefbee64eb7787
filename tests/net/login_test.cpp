#include <gmock/gmock.h>

#include "client.h"
#include "protocol/frames.h"
#include "protocol/registries.h"

namespace mobtick::net::testing {
namespace {

using protocol::ConfigurationOut;
using protocol::PlayOut;
using protocol::Reader;
using protocol::Writer;
using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string refusal_of(Game& game, std::string_view name) {
  Client client(game.network.port());
  client.start_login(name);
  return client.refusal();
}

TEST(Status, CountsPlayersAndAnswersAPing) {
  NetworkOptions options = on_loopback();
  options.description = "Say \"hi\"";
  options.most_players = 7;
  Game game(options);
  Client player(game.network.port());
  player.join("Alex");

  Client asker(game.network.port());
  asker.send(handshake(kForStatus, 47));
  asker.send(packet(protocol::StatusIn::PingStart));
  EXPECT_THAT(asker.expect(protocol::StatusOut::ServerInfo),
              AllOf(HasSubstr(R"({"max":7,"online":1})"), HasSubstr(R"({"name":"26.1","protocol":775})"),
                    HasSubstr(R"({"text":"Say \"hi\""})")));
  asker.send(packet(protocol::StatusIn::Ping) + "12345678");
  EXPECT_EQ(asker.farewell(protocol::StatusOut::Ping), "12345678");
}

TEST(Login, RefusesOtherVersionsAndBadNames) {
  Game game;
  for (const int version : {47, 774, 776, -1}) {
    Client client(game.network.port());
    client.send_bytes(plain_frame(handshake(kForLogin, version)) + "a login of another layout");
    EXPECT_THAT(client.refusal(), HasSubstr(R"({"text":"This server needs Java Edition 26.1)"));
  }
  for (const char* name : {"", "seventeen_letters", "a b", "@a", "a&b=c", "Zoë", "a\n", "\xff"})
    EXPECT_THAT(refusal_of(game, name), HasSubstr("1 to 16 letters"));
  EXPECT_TRUE(game.network.take_arrivals().empty());
}

TEST(Login, ConfiguresInOrderAndHandsOverToTheGame) {
  Game game;
  std::optional<Client> client(game.network.port());
  client->start_login("Notch");
  const std::string success = client->accept_login();
  EXPECT_EQ(to_string(Reader(success).uuid()), "b50ad385-829d-3141-a216-7e7d7539ba7f");
  EXPECT_EQ(success.substr(16), plain_frame("Notch") + '\0');

  client->send(packet(protocol::LoginIn::LoginAcknowledged));
  client->send(packet(protocol::ConfigurationIn::Settings, [](Writer& out) {
    out.string("en_gb").byte(12).varint(0).flag(true).byte(3).varint(0).flag(false).flag(true).varint(0);
  }));
  client->send(packet(protocol::ConfigurationIn::CustomPayload) + plain_frame("minecraft:brand") + "\1x");
  EXPECT_EQ(client->expect(ConfigurationOut::CustomPayload), "\17minecraft:brand\7Mobtick");
  EXPECT_EQ(client->expect(ConfigurationOut::FeatureFlags), "\1\21minecraft:vanilla");
  EXPECT_THAT(client->expect(ConfigurationOut::SelectKnownPacks),
              AllOf(StartsWith("\3\11minecraft\4core\00426.1"), EndsWith("\4core\00626.1.2")));
  client->send(no_known_packs());
  FrameReader registries;
  registries.start_inflating();
  registries.feed(protocol::registries_and_tags().bytes());
  while (const auto each = registries.next(protocol::kLongestFrame))
    ASSERT_TRUE(client->receive() == each->bytes);
  EXPECT_EQ(client->expect(ConfigurationOut::FinishConfiguration), "");
  EXPECT_TRUE(game.network.take_arrivals().empty());

  client->send(packet(protocol::ConfigurationIn::FinishConfiguration));
  client->send(packet(protocol::PlayIn::TickEnd));
  client->round_trip();
  client->send(command(std::string(1000, 'a')));
  client.reset();
  const auto joined = game.next_as<Joined>();
  EXPECT_EQ(joined.profile.name, "Notch");
  EXPECT_EQ(joined.settings.view_distance, 12);
  EXPECT_TRUE(joined.settings.left_handed);
  EXPECT_EQ(game.next_command(), std::string(1000, 'a'));
  EXPECT_EQ(game.next_as<Left>().reason, "Disconnected");
}

TEST(Login, ASecondOneEndsTheFirstEvenOnAFullServer) {
  NetworkOptions options = on_loopback();
  options.most_players = 1;
  Game game(options);
  Client unfinished(game.network.port());
  unfinished.start_login("Alex");
  unfinished.accept_login();
  EXPECT_THAT(refusal_of(game, "Steve"), HasSubstr("The server is full"));

  Client first(game.network.port());
  first.join("Alex");
  EXPECT_THAT(unfinished.farewell(ConfigurationOut::Disconnect), HasSubstr("somewhere else"));
  Client second(game.network.port());
  second.join("ALEX");
  EXPECT_THAT(first.kick_reason(), HasSubstr("somewhere else"));

  const ConnectionId first_id = game.next().connection;
  const Arrival left = game.next();
  EXPECT_EQ(left.connection, first_id);
  EXPECT_TRUE(std::holds_alternative<Left>(left.what));
  const Arrival joined = game.next();
  EXPECT_NE(joined.connection, first_id);

  game.network.kick(joined.connection, "Make way");
  game.next_as<Left>();
  Client(game.network.port()).join("Steve");
}

TEST(Login, TheAllowListTakesNamesAndUuids) {
  NetworkOptions options = on_loopback();
  options.allowed = {"aLEX", "B50AD385-829d-3141-a216-7e7d7539ba7f"};
  Game game(options);
  Client(game.network.port()).join("Alex");
  Client(game.network.port()).join("Notch");
  EXPECT_THAT(refusal_of(game, "Alexa"), HasSubstr("allow-list"));

  options.allowed->clear();
  Game closed(options);
  EXPECT_THAT(refusal_of(closed, "Alex"), HasSubstr("allow-list"));
}

TEST(Network, RefusesUnsafeOptionsBeforeItListens) {
  // The port cannot be bound, so a check that came too late would give another error.
  const auto complaint = [](auto change) -> std::string {
    NetworkOptions options = on_loopback();
    options.port = -1;
    change(options);
    try {
      const Network network(options);
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  };
  const auto with_service = [&](const char* address) {
    return complaint([&](NetworkOptions& options) {
      options.authentication = Authentication::Online;
      options.session_service = address;
    });
  };
  for (const char* host : {"0.0.0.0", "::"})
    EXPECT_THAT(complaint([&](auto& options) { options.host = host; }), HasSubstr("needs online mode"));
  for (const char* host : {"localhost", "::1", "127.0.0.2"})
    EXPECT_THAT(complaint([&](auto& options) { options.host = host; }), HasSubstr("a port must"));
  EXPECT_THAT(complaint([](auto& options) { options.host = ""; }), HasSubstr("an IP address"));
  EXPECT_THAT(complaint([](auto& options) { options.authentication = Authentication::Velocity; }),
              HasSubstr("needs a secret"));
  EXPECT_THAT(complaint([](auto& options) { options.allowed = {"Alex, Steve"}; }), HasSubstr("allow-list"));
  EXPECT_THAT(complaint([](auto& options) { options.most_players = 0; }), HasSubstr("at least 1"));
  for (const char* address : {"http://a.invalid", "http://127.0.0.1.invalid", "http://127.0.0.1@a.invalid"})
    EXPECT_THAT(with_service(address), HasSubstr("must use https"));
  for (const char* address : {"https://a.invalid", "http://localhost:1", "http://[::1]:1"})
    EXPECT_THAT(with_service(address), HasSubstr("a port must"));
  EXPECT_THAT(with_service("a.invalid"), HasSubstr("must be a URL"));

  const Game other;
  EXPECT_THAT(complaint([&](auto& options) { options.port = other.network.port(); }),
              HasSubstr("cannot listen"));
}

TEST(Network, SaysWhyWhenItStops) {
  NetworkOptions options = on_loopback();
  options.patience = 0.3;
  std::optional<Game> game(options);
  Client client(game->network.port());
  client.join("Alex");
  protocol::Frames frames;
  frames.add(PlayOut::ChunkBatchStart);
  game->network.send(game->next().connection, frames.take());
  game.reset();
  client.expect(PlayOut::ChunkBatchStart);
  EXPECT_THAT(client.kick_reason(), HasSubstr("The server has stopped"));
}

TEST(Network, ServesMetricsOnlyWhenAsked) {
  EXPECT_FALSE(Game().network.metrics_port());
  NetworkOptions options = on_loopback();
  options.metrics_port = 0;
  Game game(options);
  game.network.publish_metrics("mobtick_mobs 3");
  Client player(game.network.port());
  player.join("Alex");
  refusal_of(game, "?");

  const auto get = [&](const std::string& path) {
    Client scraper(*game.network.metrics_port());
    scraper.send_bytes("GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n");
    return scraper.receive_to_end();
  };
  std::deque<Client> idle;
  for (int count = 0; count < 20; ++count) idle.emplace_back(*game.network.metrics_port());
  EXPECT_THAT(get("/metrics"),
              AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("\r\n\r\nmobtick_mobs 3\n"),
                    HasSubstr("\nmobtick_net_players 1\n"), HasSubstr("ended_total{cause=\"refused\"} 1\n")));
  EXPECT_THAT(get("/"), StartsWith("HTTP/1.1 404"));
}

}  // namespace
}  // namespace mobtick::net::testing
