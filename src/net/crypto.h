// The little of OpenSSL that logging in needs.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "mobtick/handle.h"

struct evp_cipher_ctx_st;
struct evp_pkey_st;

namespace mobtick::net {

inline constexpr std::size_t kSecretBytes = 16;
inline constexpr std::size_t kHmacBytes = 32;

std::string random_bytes(std::size_t count);
/// The time that it takes does not tell where they differ.
bool same_secret(std::string_view one, std::string_view other);
std::string hmac_sha256(std::string_view key, std::string_view message);
/// SHA-1, written as a signed number in hexadecimal.
std::string signed_digest(std::string_view bytes);
Uuid offline_uuid(std::string_view name);

/// A new RSA key, of the 1,024 bits that clients expect.
class ServerKey {
 public:
  ServerKey();

  /// As DER.
  const std::string& public_part() const { return public_part_; }
  /// Gives random bytes unless it holds exactly `size`, so that no answer tells whether the padding was
  /// right.
  std::string decrypt(std::string_view sealed, std::size_t size) const;

 private:
  std::shared_ptr<evp_pkey_st> key_;
  std::string public_part_;
};

/// One direction of a connection, in AES-128-CFB8.
class Cipher {
 public:
  enum class Direction : std::uint8_t { Decrypt, Encrypt };

  Cipher(std::string_view secret, Direction direction);
  void apply(std::span<char> bytes);

 private:
  std::unique_ptr<evp_cipher_ctx_st, void (*)(evp_cipher_ctx_st*)> context_;
};

}  // namespace mobtick::net
