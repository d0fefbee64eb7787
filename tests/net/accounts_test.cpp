// Online mode and Velocity.
#include <gmock/gmock.h>

#include "client.h"
#include "mock_accounts.h"
#include "protocol/frames.h"

namespace mobtick::net::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kAccount =
    R"({"id":"0123456789abcdef00000000000000ff","name":"Alex",)"
    R"("properties":[{"name":"textures","value":"skin","signature":"signed"}]})";

NetworkOptions online(const MockAccounts& accounts, double patience = 1) {
  NetworkOptions options = on_loopback();
  options.authentication = Authentication::Online;
  options.session_service = accounts.address();
  options.patience = patience;
  return options;
}

NetworkOptions behind_velocity() {
  NetworkOptions options = on_loopback();
  options.authentication = Authentication::Velocity;
  options.velocity_secret = "shared";
  return options;
}

/// Gives the query's number.
int await_forwarding_query(Client& proxy) {
  proxy.start_login("Claimed");
  const std::string fields = proxy.expect(protocol::LoginOut::LoginPluginRequest);
  protocol::Reader in(fields);
  const int query = in.varint();
  EXPECT_EQ(in.string(100), "velocity:player_info");
  return query;
}

TEST(Online, PlaysEncryptedAsTheServiceNamesIt) {
  MockAccounts accounts;
  Game game(online(accounts));
  Client client(game.network.port());
  client.start_login("alex");
  const std::string digest = client.encrypt();
  EXPECT_EQ(accounts.take_request(),
            "GET /session/minecraft/hasJoined?username=alex&serverId=" + digest + " HTTP/1.1");

  // Others are served while the service thinks.
  Client other(game.network.port());
  other.start_login("Steve");
  other.encrypt(false);
  EXPECT_THAT(other.refusal(), HasSubstr("verify token"));

  accounts.answer(200, kAccount);
  EXPECT_EQ(client.accept_login().substr(16), "\4Alex\1\10textures\4skin\1\6signed");
  client.configure();
  const Arrival arrival = game.next();
  EXPECT_EQ(to_string(std::get<Joined>(arrival.what).profile.uuid), "01234567-89ab-cdef-0000-0000000000ff");
  client.send(command("hello"));
  EXPECT_EQ(game.next_command(), "hello");
  protocol::Frames frames;
  frames.add(protocol::PlayOut::ChunkBatchStart);
  game.network.send(arrival.connection, frames.take());
  game.network.kick(arrival.connection, "Goodbye");
  client.expect(protocol::PlayOut::ChunkBatchStart);
  EXPECT_THAT(client.kick_reason(), HasSubstr("Goodbye"));
}

TEST(Online, RefusesUnlessTheServiceVouches) {
  struct Case {
    int status;
    std::string body;
    std::string complaint;
  };
  const std::string id = R"({"id":"0123456789abcdef00000000000000ff",)";
  const std::vector<Case> cases{
      {204, "", "did not confirm"},
      {503, std::string(kAccount), "status 503"},
      {302, std::string(kAccount), "status 302"},
      {200, "", "not a profile"},
      {200, std::string(60'000, '['), "not a profile"},
      {200, id + R"("name":5})", "not a profile"},
      {200, R"({"id":"0123456789abcdef00000000000000fg","name":"Alex"})", "not a UUID"},
      {200, id + R"("name":"Steve"})", "another player"},
      {200, std::string(kAccount) + std::string(70'000, ' '), "too long"},
  };
  MockAccounts accounts;
  Game game(online(accounts));
  for (const Case& each : cases) {
    Client client(game.network.port());
    client.start_login("Alex");
    client.encrypt();
    accounts.take_request();
    accounts.answer(each.status, each.body);
    EXPECT_THAT(client.refusal(), HasSubstr(each.complaint));
  }
  EXPECT_TRUE(game.network.take_arrivals().empty());
}

TEST(Online, GivesUpOnASilentService) {
  const MockAccounts accounts;
  Game game(online(accounts, 0.1));
  Client client(game.network.port());
  client.start_login("Alex");
  client.encrypt();
  EXPECT_THAT(client.refusal(), HasSubstr("The account service failed: Timeout"));
}

TEST(Velocity, UsesTheForwardedProfile) {
  Game game(behind_velocity());
  Client proxy(game.network.port());
  const Profile profile{{5, 6}, "Alex", {{"textures", std::string(900, 's'), "signed"}}};
  proxy.send(forwarding_answer(await_forwarding_query(proxy), "shared", forwarded(profile)));
  proxy.accept_login();
  proxy.configure();
  const Profile joined = game.next_as<Joined>().profile;
  EXPECT_EQ(joined.uuid, profile.uuid);
  EXPECT_EQ(joined.name, "Alex");
  EXPECT_EQ(joined.properties.at(0).value, profile.properties[0].value);
}

TEST(Velocity, RefusesWhatIsNotRightlySigned) {
  Game game(behind_velocity());
  const auto refusal = [&](auto answer) {
    Client proxy(game.network.port());
    proxy.send(answer(await_forwarding_query(proxy)));
    return proxy.refusal();
  };
  const auto signed_by = [&](std::string_view secret, const std::string& message) {
    return refusal([&](int query) { return forwarding_answer(query, secret, message); });
  };
  const std::string honest = forwarded({{5, 6}, "Alex"});
  EXPECT_THAT(signed_by("guessed", honest), HasSubstr("signature is wrong"));
  EXPECT_THAT(signed_by("guessed", "not even a profile"), HasSubstr("signature is wrong"));
  EXPECT_THAT(refusal([&](int query) { return forwarding_answer(query, "shared", honest) + "x"; }),
              HasSubstr("signature is wrong"));
  EXPECT_THAT(signed_by("shared", forwarded({{5, 6}, "Alex"}, 4)), HasSubstr("version of forwarding"));
  EXPECT_THAT(signed_by("shared", forwarded({{5, 6}, "@a"})), HasSubstr("1 to 16 letters"));
  EXPECT_THAT(refusal([](int query) {
                return packet(protocol::LoginIn::LoginPluginResponse) + packet(query) + '\0';
              }),
              HasSubstr("only through its Velocity proxy"));
  EXPECT_THAT(refusal([](int /*query*/) { return packet(protocol::LoginIn::LoginAcknowledged); }),
              HasSubstr("Bad packet"));
  EXPECT_TRUE(game.network.take_arrivals().empty());
}

}  // namespace
}  // namespace mobtick::net::testing
