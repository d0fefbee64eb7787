#include "protocol/wire.h"

#include <cmath>

#include "codec/java_text.h"
#include "codec/nbt.h"
#include "data/names.h"
#include "protocol/components.h"

namespace mobtick::protocol {
namespace {

// Of a packed velocity.
constexpr double kHalfSteps = 16383;
constexpr int kBitsOfPart = 15;
constexpr std::uint64_t kScaleGoesOn = 4;

bool starts_character(char byte) { return (byte & 0xc0) != 0x80; }
bool starts_four_bytes(char byte) { return (byte & 0xf8) == 0xf0; }

/// Java's form of valid UTF-8: a zero takes two bytes, and a character past 16 bits is two of three bytes
/// each.
std::string as_java_text(std::string_view text) {
  std::string java;
  const auto add_surrogate = [&](std::uint32_t unit) {
    Writer(java)
        .byte(0xed)
        .byte(static_cast<int>(0x80 | (unit >> 6 & 0x3f)))
        .byte(static_cast<int>(0x80 | (unit & 0x3f)));
  };
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (text[index] == 0) {
      java += "\xc0\x80";
    } else if (starts_four_bytes(text[index])) {
      std::uint32_t point = text[index] & 7;
      for (int part = 0; part < 3; ++part) point = point << 6 | (text[++index] & 0x3f);
      add_surrogate(0xd800 + ((point - 0x10000) >> 10));
      add_surrogate(0xdc00 + (point & 0x3ff));
    } else {
      java += text[index];
    }
  }
  return java;
}

void write_nbt_string(Writer& out, std::string_view text) {
  constexpr std::size_t kLongest = 16384;  // At three bytes for each, it still fits a length of 16 bits.
  const std::string java = as_java_text(decode_java_text(text.substr(0, kLongest)));
  out.i16(static_cast<int>(java.size())).raw(java);
}

}  // namespace

Writer& Writer::identifier(std::string_view plain_name) {
  constexpr std::string_view kNamespace = "minecraft:";
  return varint(kNamespace.size() + plain_name.size()).raw(kNamespace).raw(plain_name);
}

Writer& Writer::block_pos(const BlockPos& pos) {
  const auto low = [](int value, int bits) { return static_cast<std::uint64_t>(value) & ((1U << bits) - 1); };
  return u64(low(pos.x, 26) << 38 | low(pos.z, 26) << 12 | low(pos.y, 12));
}

std::uint8_t Writer::angle_steps(float degrees) {
  return static_cast<std::uint8_t>(floor_int(std::fmod(degrees, 360.0F) * 256 / 360));
}

Writer& Writer::velocity(const Vec3& value) {
  constexpr double kSlowest = 3.051944088384301E-5;
  const double largest = std::max({std::abs(value.x), std::abs(value.y), std::abs(value.z)});
  if (largest < kSlowest) return byte(0);
  const auto scale = static_cast<std::uint64_t>(std::ceil(largest));
  std::uint64_t word = (scale & 3) | (scale > 3 ? kScaleGoesOn : 0);
  int shift = 3;
  for (const double part : {value.x, value.y, value.z}) {
    word |= static_cast<std::uint64_t>(std::llround((part / static_cast<double>(scale) + 1) * kHalfSteps))
            << shift;
    shift += kBitsOfPart;
  }
  byte(static_cast<int>(word & 0xff))
      .byte(static_cast<int>(word >> 8 & 0xff))
      .i32(static_cast<std::int32_t>(word >> 16));
  return scale > 3 ? varint(scale >> 2) : *this;
}

Writer& Writer::text(const Text& value) {
  const auto member = [&](std::string_view name, std::string_view words) {
    write_nbt_string(varint(nbt::Type::String), name);
    write_nbt_string(*this, words);
  };
  varint(nbt::Type::Compound);
  member("text", value.words);
  if (!value.colour.empty()) member("color", value.colour);
  return varint(nbt::Type::End);
}

Writer& Writer::stack(const ItemStack& value) {
  if (value.empty()) return varint(0);
  const std::array added{value.damage > 0, value.unbreakable, !value.enchantments.empty(),
                         value.potion.has_value()};
  varint(value.count).varint(value.type).varint(std::ranges::count(added, true)).varint(0);
  if (value.damage > 0) varint(Component::Damage).varint(value.damage);
  if (value.unbreakable) varint(Component::Unbreakable);
  if (!value.enchantments.empty()) {
    varint(value.type == "enchanted_book"_item ? Component::StoredEnchantments : Component::Enchantments);
    varint(value.enchantments.size());
    for (const Enchantment& each : value.enchantments) varint(each.type).varint(each.level);
  }
  // With no colour, effects or name of its own.
  if (value.potion)
    varint(Component::PotionContents).flag(true).varint(*value.potion).flag(false).varint(0).flag(false);
  return *this;
}

void Reader::require_end() const {
  if (!at_end()) fail("a packet has {} bytes left over", bytes_.rest().size());
}

int Reader::varint(int least, int most, std::string_view what) {
  const int value = varint();
  if (value < least || value > most) fail("{} must be from {} to {}, not {}", what, least, most, value);
  return value;
}

float Reader::f32() {
  const auto value = std::bit_cast<float>(i32());
  if (!std::isfinite(value)) fail("a number is not finite");
  return value;
}

double Reader::f64() {
  const auto value = std::bit_cast<double>(i64());
  if (!std::isfinite(value)) fail("a number is not finite");
  return value;
}

std::string Reader::string(std::size_t most) {
  const std::string_view given = bytes(3 * most);
  std::string valid = decode_java_text(given);
  if (valid != given) fail("a text is not UTF-8");
  const std::size_t length =
      std::ranges::count_if(given, starts_character) + std::ranges::count_if(given, starts_four_bytes);
  if (length > most) fail("a text can have at most {} characters", most);
  return valid;
}

BlockPos Reader::block_pos() {
  const std::int64_t bits = i64();
  const auto field = [&](int above, int size) { return static_cast<int>(bits << above >> (64 - size)); };
  return {field(0, 26), field(52, 12), field(26, 26)};
}

Vec3 Reader::velocity() {
  std::uint64_t word = u8();
  if (word == 0) return {};
  word |= static_cast<std::uint64_t>(u8()) << 8;
  word |= std::uint64_t{static_cast<std::uint32_t>(i32())} << 16;
  const std::uint64_t scale =
      (word & 3) |
      ((word & kScaleGoesOn) != 0 ? std::uint64_t{static_cast<std::uint32_t>(varint())} << 2 : 0);
  const auto part = [&](int index) {
    const auto steps = static_cast<double>(word >> (3 + kBitsOfPart * index) & 0x7fff);
    return (std::min(steps, 2 * kHalfSteps) / kHalfSteps - 1) * static_cast<double>(scale);
  };
  return {part(0), part(1), part(2)};
}

}  // namespace mobtick::protocol
