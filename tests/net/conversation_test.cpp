// Conversations without sockets, on a clock that the tests move.
#include <random>

#include <gmock/gmock.h>

#include "fuzz_connection.h"
#include "packets.h"

namespace mobtick::net::testing {
namespace {

using protocol::ConfigurationIn;
using protocol::PlayIn;
using protocol::Reader;
using protocol::Writer;
using ::testing::HasSubstr;

struct Talk {
  explicit Talk(const std::string& opening) { conversation.receive(opening, 0); }

  /// Passes time, and gives the number in the keep-alive that this brings.
  template <class Id>
  std::int64_t keep_alive_at(Seconds time, Id id) {
    notes.written.clear();
    conversation.pass_time(time);
    Reader in(notes.written);
    in.raw(2);
    EXPECT_EQ(in.varint(), static_cast<int>(id));
    return in.i64();
  }

  NetworkOptions options;
  std::optional<ServerKey> no_key;
  Notebook notes;
  Conversation conversation{options, no_key, notes, 0};
};

std::string up_to_configuration() {
  return frames_to_login() + packed_frame(packet(protocol::LoginIn::LoginAcknowledged));
}
std::string up_to_play() { return frames_to_login() + frames_to_play(); }

template <class Id>
std::string echo(Id id, std::int64_t number) {
  return packed_frame(packet(id, [&](Writer& out) { out.i64(number); }));
}

std::string repeated(const std::string& bytes, int times) {
  std::string all;
  for (int done = 0; done < times; ++done) all += bytes;
  return all;
}

TEST(Digests, AreSignedAndHaveNoLeadingZeros) {
  EXPECT_EQ(signed_digest("Notch"), "4ed1f46bbe04bc756bcb17c0c7ce3e4632f06a48");
  EXPECT_EQ(signed_digest("jeb_"), "-7c9d5b0044c130109a5d7b5fb5c317c02b4e28c1");
  EXPECT_EQ(signed_digest("simon"), "88e16a1019277b15d58faf0541e11910eb756f6");
}

TEST(Digests, SignAsRfc4231Does) {
  const std::string code = hmac_sha256("Jefe", "what do ya want for nothing?");
  EXPECT_EQ(to_string(Reader(code).uuid()), "5bdcc146-bf60-754e-6a04-2426089575c7");
}

TEST(Conversation, EachStageHasItsTimeLimit) {
  const std::vector<std::pair<std::string, Seconds>> stages{
      {"", 5}, {plain_frame(handshake(kForLogin)), 30}, {frames_to_login(), 30}, {up_to_configuration(), 60}};
  for (const auto& [opening, limit] : stages) {
    Talk talk(opening);
    talk.conversation.pass_time(limit - 0.1);
    EXPECT_FALSE(talk.notes.cause);
    talk.conversation.pass_time(limit + 0.1);
    EXPECT_EQ(talk.notes.cause, Cause::Timeout);
  }
}

TEST(Conversation, KeepsAliveInConfigurationAndPlay) {
  Talk talk(up_to_configuration());
  std::int64_t number = talk.keep_alive_at(10, protocol::ConfigurationOut::KeepAlive);
  talk.conversation.receive(echo(ConfigurationIn::KeepAlive, number) + packed_frame(no_known_packs()) +
                                packed_frame(packet(ConfigurationIn::FinishConfiguration)),
                            11);
  for (int time = 30; time < 200; time += 30) {
    number = talk.keep_alive_at(time, protocol::PlayOut::KeepAlive);
    talk.conversation.pass_time(time + 29);
    talk.conversation.receive(echo(PlayIn::KeepAlive, number), time + 29);
  }
  EXPECT_FALSE(talk.notes.cause);
  EXPECT_EQ(talk.notes.requests, 0);

  talk.keep_alive_at(210, protocol::PlayOut::KeepAlive);
  talk.conversation.receive(packed_frame(command("chatter is no answer")), 239);
  talk.conversation.pass_time(241);
  EXPECT_EQ(talk.notes.cause, Cause::Timeout);
}

TEST(Conversation, RefusesAGuessedEcho) {
  Talk talk(up_to_play());
  talk.conversation.receive(echo(PlayIn::KeepAlive, talk.keep_alive_at(10, protocol::PlayOut::KeepAlive) ^ 1),
                            10);
  EXPECT_EQ(talk.notes.cause, Cause::Malformed);
}

TEST(Conversation, AllowsBurstsAfterLagButNoFlood) {
  Talk talk(up_to_play());
  const std::string half_a_minute = repeated(packed_frame(command("a")), 30 * 100);
  for (int time = 30; time <= 120; time += 30) talk.conversation.receive(half_a_minute, time);
  EXPECT_FALSE(talk.notes.cause);
  talk.conversation.receive(half_a_minute, 121);
  EXPECT_EQ(talk.notes.reason, "You sent too many packets");
  EXPECT_EQ(talk.notes.requests, 3 * 3000 + 5000 + 500);
}

TEST(Conversation, CountsBytesAsInflated) {
  Talk talk(up_to_play());
  const std::string payload = packet(PlayIn::CustomPayload) + std::string(200'000, 'x');
  talk.conversation.receive(repeated(packed_frame(payload), 10), 0);
  EXPECT_FALSE(talk.notes.cause);
  talk.conversation.receive(packed_frame(payload), 0);
  EXPECT_EQ(talk.notes.reason, "You sent too many bytes");
}

TEST(Conversation, RefusesALongFrameByItsHeaderAlone) {
  const std::vector<std::pair<std::string, int>> stages{{"", 1024},
                                                        {plain_frame(handshake(kForLogin)), 8192},
                                                        {up_to_configuration(), 40960},
                                                        {up_to_play(), 262144}};
  for (const auto& [opening, limit] : stages) {
    EXPECT_FALSE(Talk(opening + packet(limit)).notes.cause);
    EXPECT_THAT(Talk(opening + packet(limit + 1)).notes.reason, HasSubstr("over the limit"));
  }
}

TEST(Conversation, NamesWhatIsMalformed) {
  const std::string honest = packed_frame(command(std::string(300, 'a')));
  const std::string deflated = honest.substr(3);
  const std::vector<std::pair<std::string, std::string>> cases{
      {std::string(1, 0), "cut short"},
      {"\x80\x80\x80", "21 bits"},
      {plain_frame(handshake(4)), "an intent"},
      {plain_frame(handshake(kForLogin) + "x"), "left over"},
      {plain_frame(handshake(kForStatus)) + repeated(plain_frame(packet(0)), 2), "twice"},
      {plain_frame(handshake(kForLogin)) + plain_frame(packet(protocol::LoginIn::LoginAcknowledged)),
       "in place of"},
      {up_to_configuration() + packed_frame(packet(ConfigurationIn::FinishConfiguration)), "not finished"},
      {up_to_configuration() + repeated(packed_frame(no_known_packs()), 2), "twice"},
      {up_to_play() + packed_frame(packet(PlayIn::End)), "a packet's id"},
      {up_to_play() + plain_frame(packet(302) + deflated), "does not inflate"},
      {up_to_play() + plain_frame(packet(304) + deflated), "does not inflate"},
      {up_to_play() + plain_frame(packet(303) + deflated + "x"), "does not inflate"},
      {up_to_play() + plain_frame(packet(-1) + deflated), "over the limit"},
  };
  EXPECT_EQ(Talk(up_to_play() + plain_frame(packet(303) + deflated)).notes.requests, 1);
  for (const auto& [bytes, complaint] : cases) {
    const Talk talk(bytes);
    EXPECT_EQ(talk.notes.cause, Cause::Malformed) << complaint;
    EXPECT_THAT(talk.notes.reason, HasSubstr(complaint));
  }
}

TEST(FrameReader, DecryptsWhatCameWithTheLastPlainFrame) {
  const std::string secret(kSecretBytes, 's');
  std::string sealed = plain_frame("hidden");
  Cipher(secret, Cipher::Direction::Encrypt).apply(sealed);
  FrameReader reader;
  reader.feed(plain_frame("open") + sealed.substr(0, 3));
  EXPECT_EQ(reader.next(10)->bytes, "open");
  reader.start_decrypting(secret);
  EXPECT_FALSE(reader.next(10));
  reader.feed(sealed.substr(3));
  EXPECT_EQ(reader.next(10)->bytes, "hidden");
}

std::vector<std::pair<Opening, std::string>> fuzz_seeds() {
  const Profile profile{{1, 2}, "Alex", {{"textures", "skin", "signed"}}};
  const std::string play =
      packed_frame(command(std::string(400, 'a'))) + echo(PlayIn::PingRequest, 1) +
      packed_frame(packet(PlayIn::Position, [](Writer& out) { out.vec3({1, 2, 3}).byte(1); })) +
      packed_frame(packet(PlayIn::SetCreativeSlot,
                          [](Writer& out) { out.i16(36).raw("\1\1\1").byte(0).raw("\3\1\5"); }));
  const std::string sealed(128, 1);
  return {
      {Opening::Start, plain_frame(handshake(kForStatus)) + plain_frame(packet(0))},
      {Opening::Start, up_to_play() + play},
      {Opening::Configuration, packed_frame(no_known_packs())},
      {Opening::Play, play},
      {Opening::Secret, plain_frame(packet(1, [&](Writer& out) { out.string(sealed).string(sealed); }))},
      {Opening::Forwarding, plain_frame(forwarding_answer(1, "wrong", forwarded(profile)))},
      {Opening::Signed, forwarded(profile)},
      {Opening::Account, R"({"id":"000000000000000100000000000000ab","name":"Alex","properties":[]})"},
  };
}

TEST(Fuzz, SeedsReachWhatTheyAreFor) {
  for (const auto& [opening, bytes] : fuzz_seeds()) {
    const Notebook notes = converse(opening, bytes, 1);
    const bool forged = opening == Opening::Secret || opening == Opening::Forwarding;
    EXPECT_EQ(notes.cause, forged ? std::optional(Cause::Unverified) : std::nullopt) << notes.reason;
    if (notes.joined) {
      EXPECT_EQ(notes.requests, 3);
    }
  }
}

std::string mutated(std::string bytes, std::mt19937& random) {
  for (auto left = 1 + random() % 3; left > 0; --left) {
    const std::size_t place = random() % bytes.size();
    bytes.replace(place, random() % 2, random() % 3, static_cast<char>(random()));
  }
  return bytes;
}

TEST(Fuzz, MutationsEndTheSameHoweverTheyAreSplit) {
  std::mt19937 random(775);
  for (const auto& [opening, seed] : fuzz_seeds()) {
    for (int round = 0; round < 300; ++round) {
      const std::string bytes = mutated(seed, random);
      const Notebook whole = converse(opening, bytes, 1 << 16);
      const Notebook split = converse(opening, bytes, 1 + random() % 7);
      ASSERT_EQ(whole.reason, split.reason);
      ASSERT_EQ(whole.requests, split.requests);
      ASSERT_FALSE(opening == Opening::Forwarding && whole.admitted);
    }
  }
}

}  // namespace
}  // namespace mobtick::net::testing
