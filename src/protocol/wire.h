// The values that packets of Java Edition 26.1 are made of.
#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

#include "codec/bytes.h"
#include "mobtick/game.h"
#include "mobtick/geometry.h"
#include "mobtick/handle.h"

namespace mobtick::protocol {

inline constexpr int kProtocolVersion = 775;
inline constexpr std::string_view kGameVersion = "26.1";

// An enum for each state and direction, such as PlayOut. Each ends with End, which is no packet.
#include "protocol/generated/packet_ids.inc"

/// Chat, titles and reasons. It is always shown as it is, never read as markup or as a key to translate.
struct Text {
  std::string words;
  std::string_view colour;  ///< Such as "red"; empty for the usual one.
};

/// Appends to a string. Each call returns the writer.
class Writer {
 public:
  explicit Writer(std::string& out) : out_(out) {}

  Writer& raw(std::string_view bytes) {
    out_.append(bytes);
    return *this;
  }
  Writer& byte(int value) {
    out_.push_back(static_cast<char>(value));
    return *this;
  }
  Writer& flag(bool value) { return byte(value ? 1 : 0); }
  Writer& i16(int value) { return big_endian(static_cast<std::uint16_t>(value)); }
  Writer& i32(std::int32_t value) { return big_endian(static_cast<std::uint32_t>(value)); }
  Writer& i64(std::int64_t value) { return big_endian(static_cast<std::uint64_t>(value)); }
  Writer& u64(std::uint64_t value) { return big_endian(value); }
  Writer& f32(float value) { return big_endian(std::bit_cast<std::uint32_t>(value)); }
  Writer& f64(double value) { return big_endian(std::bit_cast<std::uint64_t>(value)); }

  Writer& varlong(std::uint64_t value) {
    for (; value > 0x7f; value >>= 7) byte(static_cast<int>(value & 0x7f) | 0x80);
    return byte(static_cast<int>(value));
  }
  /// Of a number, a count or an enum. A negative one takes five bytes.
  template <class Whole>
    requires std::integral<Whole> || std::is_enum_v<Whole>
  Writer& varint(Whole value) {
    return varlong(static_cast<std::uint32_t>(value));
  }

  /// With its length. Also for an array of bytes.
  Writer& string(std::string_view value) { return varint(value.size()).raw(value); }
  /// With "minecraft:" in front.
  Writer& identifier(std::string_view plain_name);
  Writer& uuid(const Uuid& value) { return u64(value.high).u64(value.low); }
  Writer& vec3(const Vec3& value) { return f64(value.x).f64(value.y).f64(value.z); }
  Writer& block_pos(const BlockPos& pos);
  /// In 256ths of a turn.
  Writer& angle(float degrees) { return byte(angle_steps(degrees)); }
  /// The packed form, in blocks a tick.
  Writer& velocity(const Vec3& value);
  /// As NBT. What is not UTF-8 is replaced, and what is too long for a client is cut.
  Writer& text(const Text& value);
  /// With its damage, enchantments, potion and whether it is unbreakable. Other components are not sent.
  Writer& stack(const ItemStack& value);

  static std::uint8_t angle_steps(float degrees);

 private:
  template <std::unsigned_integral Bits>
  Writer& big_endian(Bits bits) {
    std::array<char, sizeof bits> bytes{};
    for (std::size_t index = 0; index < sizeof bits; ++index)
      bytes[index] = static_cast<char>(bits >> 8 * (sizeof bits - 1 - index));
    return raw({bytes.data(), bytes.size()});
  }

  std::string& out_;
};

/// Reads one packet from a client. It throws InputError rather than pass the end or a limit.
class Reader {
 public:
  explicit Reader(std::string_view packet)
      : bytes_(Bytes(reinterpret_cast<const std::uint8_t*>(packet.data()), packet.size())) {}

  std::string_view raw(std::size_t count) { return as_text(bytes_.take(count)); }
  std::string_view rest() { return raw(bytes_.rest().size()); }
  bool at_end() const { return bytes_.rest().empty(); }
  void require_end() const;

  int u8() { return bytes_.read<std::uint8_t>(); }
  int i8() { return static_cast<int>(static_cast<unsigned>(u8()) ^ 0x80U) - 0x80; }
  bool flag() { return u8() != 0; }
  int i16() { return bytes_.read<std::int16_t>(); }
  std::int32_t i32() { return bytes_.read<std::int32_t>(); }
  std::int64_t i64() { return bytes_.read<std::int64_t>(); }
  std::int32_t varint() { return static_cast<std::int32_t>(bytes_.read_varint()); }
  /// `what` names it in the error.
  int varint(int least, int most, std::string_view what);
  /// These must be finite.
  float f32();
  double f64();

  /// With its length.
  std::string_view bytes(std::size_t most) { return raw(varint(0, static_cast<int>(most), "a length")); }
  /// It must be UTF-8, of at most so many of Java's characters.
  std::string string(std::size_t most);
  Uuid uuid() { return {bytes_.read<std::uint64_t>(), bytes_.read<std::uint64_t>()}; }
  Vec3 vec3() { return {f64(), f64(), f64()}; }
  BlockPos block_pos();
  Vec3 velocity();

 private:
  ByteReader bytes_;
};

}  // namespace mobtick::protocol
