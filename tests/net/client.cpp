#include "client.h"

#include <system_error>
#include <thread>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/evp.h>
#include <openssl/x509.h>
#include <sys/socket.h>
#include <unistd.h>

#include "protocol/frames.h"

namespace mobtick::net::testing {
namespace {

constexpr int kSecondsUntilHung = 20;

void require_call(bool succeeded, const char* call) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), call);
}

std::string sealed_with(std::string_view public_key, std::string_view plain) {
  const auto* der = reinterpret_cast<const unsigned char*>(public_key.data());
  EVP_PKEY* key = d2i_PUBKEY(nullptr, &der, static_cast<long>(public_key.size()));
  EVP_PKEY_CTX* context = EVP_PKEY_CTX_new(key, nullptr);
  std::string sealed(128, 0);
  std::size_t size = sealed.size();
  const bool done = EVP_PKEY_encrypt_init(context) == 1 &&
                    EVP_PKEY_encrypt(context, reinterpret_cast<unsigned char*>(sealed.data()), &size,
                                     reinterpret_cast<const unsigned char*>(plain.data()), plain.size()) == 1;
  EVP_PKEY_CTX_free(context);
  EVP_PKEY_free(key);
  require_call(done, "encrypt");
  return sealed;
}

}  // namespace

NetworkOptions on_loopback() { return {.host = "127.0.0.1", .port = 0, .session_service = ""}; }

Arrival Game::next() {
  for (int waited = 0; arrivals.empty(); ++waited) {
    if (waited > kSecondsUntilHung * 1000) fail("nothing arrived");
    if (waited > 0) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    for (Arrival& arrival : network.take_arrivals()) arrivals.push_back(std::move(arrival));
  }
  Arrival first = std::move(arrivals.front());
  arrivals.pop_front();
  return first;
}

std::string Game::next_command() {
  return std::get<protocol::request::Command>(next_as<protocol::Request>()).line;
}

Client::Client() : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
  require_call(socket_ >= 0, "socket");
  const timeval limit{.tv_sec = kSecondsUntilHung};
  const int on = 1;
  setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
  setsockopt(socket_, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
  setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

Client::~Client() { close(socket_); }

void Client::connect(int port, int from) {
  const sockaddr_in own{AF_INET, 0, {htonl(INADDR_LOOPBACK - 1 + from)}};
  const sockaddr_in server{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  require_call(bind(socket_, reinterpret_cast<const sockaddr*>(&own), sizeof own) == 0, "bind");
  require_call(::connect(socket_, reinterpret_cast<const sockaddr*>(&server), sizeof server) == 0, "connect");
}

void Client::send_bytes(std::string bytes) {
  if (cipher_) cipher_->apply(bytes);
  require_call(::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes), "send");
}

std::string Client::receive_bytes() {
  std::string bytes(1 << 16, 0);
  const ssize_t count = recv(socket_, bytes.data(), bytes.size(), 0);
  require_call(count >= 0, "recv");
  bytes.resize(count);
  return bytes;
}

std::string Client::receive_to_end() {
  std::string all;
  for (std::string more = receive_bytes(); !more.empty(); more = receive_bytes()) all += more;
  return all;
}

std::string Client::receive() {
  for (;;) {
    if (const auto whole = reader_.next(protocol::kLongestFrame)) return std::string(whole->bytes);
    const std::string more = receive_bytes();
    if (more.empty()) fail("the server has closed");
    reader_.feed(more);
  }
}

std::string Client::fields_of(const std::string& bytes, int id) {
  if (bytes[0] != id) fail("packet {} came in place of {}: {}", int{bytes[0]}, id, bytes.substr(1, 200));
  return bytes.substr(1);
}

void Client::start_login(std::string_view name) {
  send_bytes(plain_frame(handshake(kForLogin)) + plain_frame(login_start(name)));
}

std::string Client::encrypt(bool right_token) {
  const std::string fields = expect(protocol::LoginOut::EncryptionBegin);
  protocol::Reader in(fields);
  const std::string server_id = in.string(0);
  const std::string key(in.bytes(200));
  std::string token(in.bytes(4));
  if (!in.flag()) fail("it does not ask to authenticate");
  in.require_end();
  if (!right_token) token[0] ^= 1;

  const std::string secret = random_bytes(kSecretBytes);
  send(packet(protocol::LoginIn::EncryptionBegin, [&](protocol::Writer& out) {
    out.string(sealed_with(key, secret)).string(sealed_with(key, token));
  }));
  cipher_.emplace(secret, Cipher::Direction::Encrypt);
  reader_.start_decrypting(secret);
  return signed_digest(server_id + secret + key);
}

std::string Client::accept_login() {
  if (expect(protocol::LoginOut::Compress) != packet(protocol::kCompressFrom)) fail("the threshold is wrong");
  compressed_ = true;
  reader_.start_inflating();
  return expect(protocol::LoginOut::Success);
}

void Client::configure() {
  using protocol::ConfigurationOut;
  send(packet(protocol::LoginIn::LoginAcknowledged));
  for (;;) {
    const std::string bytes = receive();
    const auto id = static_cast<ConfigurationOut>(bytes[0]);
    if (id == ConfigurationOut::FinishConfiguration) break;
    if (id == ConfigurationOut::SelectKnownPacks) send(no_known_packs());
    if (id == ConfigurationOut::KeepAlive)
      send(packet(protocol::ConfigurationIn::KeepAlive) + bytes.substr(1));
  }
  send(packet(protocol::ConfigurationIn::FinishConfiguration));
}

void Client::join(std::string_view name) {
  start_login(name);
  accept_login();
  configure();
  round_trip();
}

void Client::round_trip() {
  const std::string number = "12345678";
  send(packet(protocol::PlayIn::PingRequest) + number);
  std::string bytes = receive();
  for (; bytes.starts_with(packet(protocol::PlayOut::KeepAlive)); bytes = receive())
    send(packet(protocol::PlayIn::KeepAlive) + bytes.substr(1));
  if (bytes != packet(protocol::PlayOut::PingResponse) + number) fail("this is not the pong: {}", bytes);
}

}  // namespace mobtick::net::testing
