#include "net/crypto.h"

#include <algorithm>
#include <stdexcept>

#include <openssl/crypto.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <openssl/rsa.h>
#include <openssl/x509.h>

#include "protocol/wire.h"

namespace mobtick::net {
namespace {

const unsigned char* readable(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}
unsigned char* writable(std::span<char> bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }

void require_openssl(bool succeeded, std::string_view task) {
  if (!succeeded) throw std::runtime_error(fmt::format("OpenSSL could not {}", task));
}

std::string digest(const EVP_MD* kind, std::string_view bytes) {
  std::string sum(EVP_MD_get_size(kind), 0);
  require_openssl(EVP_Digest(bytes.data(), bytes.size(), writable(sum), nullptr, kind, nullptr) == 1, "hash");
  return sum;
}

void negate_big_endian(std::string& number) {
  unsigned carry = 1;
  for (std::size_t index = number.size(); index-- > 0;) {
    carry += static_cast<unsigned char>(~number[index]);
    number[index] = static_cast<char>(carry);
    carry >>= 8;
  }
}

}  // namespace

std::string random_bytes(std::size_t count) {
  std::string bytes(count, 0);
  require_openssl(RAND_bytes(writable(bytes), static_cast<int>(count)) == 1, "make random bytes");
  return bytes;
}

bool same_secret(std::string_view one, std::string_view other) {
  return one.size() == other.size() && CRYPTO_memcmp(one.data(), other.data(), one.size()) == 0;
}

std::string hmac_sha256(std::string_view key, std::string_view message) {
  std::string code(kHmacBytes, 0);
  require_openssl(HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()), readable(message),
                       message.size(), writable(code), nullptr) != nullptr,
                  "sign");
  return code;
}

std::string signed_digest(std::string_view bytes) {
  std::string sum = digest(EVP_sha1(), bytes);
  const bool negative = (sum[0] & 0x80) != 0;
  if (negative) negate_big_endian(sum);
  std::string digits;
  for (const char byte : sum) digits += fmt::format("{:02x}", static_cast<unsigned char>(byte));
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
  return negative ? "-" + digits : digits;
}

Uuid offline_uuid(std::string_view name) {
  std::string sum = digest(EVP_md5(), fmt::format("OfflinePlayer:{}", name));
  sum[6] = static_cast<char>((sum[6] & 0x0f) | 0x30);  // The version.
  sum[8] = static_cast<char>((sum[8] & 0x3f) | 0x80);  // The variant.
  return protocol::Reader(sum).uuid();
}

ServerKey::ServerKey() : key_(EVP_PKEY_Q_keygen(nullptr, nullptr, "RSA", std::size_t{1024}), EVP_PKEY_free) {
  require_openssl(key_ != nullptr, "make a key");
  const int size = i2d_PUBKEY(key_.get(), nullptr);
  require_openssl(size > 0, "write a key");
  public_part_.resize(size);
  unsigned char* end = writable(public_part_);
  i2d_PUBKEY(key_.get(), &end);
}

std::string ServerKey::decrypt(std::string_view sealed, std::size_t size) const {
  const std::unique_ptr<EVP_PKEY_CTX, decltype(&EVP_PKEY_CTX_free)> context(
      EVP_PKEY_CTX_new(key_.get(), nullptr), EVP_PKEY_CTX_free);
  require_openssl(context && EVP_PKEY_decrypt_init(context.get()) == 1 &&
                      EVP_PKEY_CTX_set_rsa_padding(context.get(), RSA_PKCS1_PADDING) == 1,
                  "decrypt");
  const std::string decoy = random_bytes(size);
  std::string plain(EVP_PKEY_get_size(key_.get()), 0);
  std::size_t length = plain.size();
  const int result =
      EVP_PKEY_decrypt(context.get(), writable(plain), &length, readable(sealed), sealed.size());
  ERR_clear_error();
  plain.resize(size);
  return result == 1 && length == size ? plain : decoy;
}

Cipher::Cipher(std::string_view secret, Direction direction)
    : context_(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free) {
  require_openssl(context_ && secret.size() == kSecretBytes &&
                      EVP_CipherInit_ex(context_.get(), EVP_aes_128_cfb8(), nullptr, readable(secret),
                                        readable(secret), direction == Direction::Encrypt ? 1 : 0) == 1,
                  "start a cipher");
}

void Cipher::apply(std::span<char> bytes) {
  int written = 0;
  require_openssl(EVP_CipherUpdate(context_.get(), writable(bytes), &written, writable(bytes),
                                   static_cast<int>(bytes.size())) == 1,
                  "run a cipher");
}

}  // namespace mobtick::net
