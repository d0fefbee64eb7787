// The byte form of all that Mobtick stores. One function, transfer(), both writes and reads each type, so the
// two cannot drift apart.
//
// Whole numbers are varints, signed ones zigzagged. Decimals are IEEE, little-endian. A list, map or text is
// its length and then its parts. The game's blocks, items and so on go by name, since their numbers change
// with its version. Other enums go by number, so a new value must come last. A field that a later format adds
// is transferred only if format() is high enough.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/cells.h"
#include "core/random.h"
#include "data/names.h"
#include "mobtick/game.h"
#include "mobtick/handle.h"
#include "mobtick/path.h"
#include "mobtick/recording.h"

namespace mobtick {

enum class Detail : std::uint8_t {
  Lasting,  ///< What outlives a reload.
  Exact,    ///< All that a later tick can depend on.
};

/// Reading throws InputError for data that is cut short or out of range. Writing changes no value.
class Archive {
 public:
  /// For writing.
  explicit Archive(Detail detail = Detail::Lasting) : detail_(detail) {}
  /// For reading. The bytes must outlive it.
  explicit Archive(std::string_view bytes, Detail detail = Detail::Lasting, int format = kFormatVersion)
      : unread_(bytes), detail_(detail), format_(format), reading_(true) {}

  bool reading() const { return reading_; }
  bool exact() const { return detail_ == Detail::Exact; }
  int format() const { return format_; }

  std::size_t written() const { return used_; }
  void reserve(std::size_t bytes) { room_for(bytes); }
  /// All that has been written, which it then forgets.
  std::string take();
  bool at_end() const { return unread_.empty(); }
  void require_end() const { require(at_end(), "bytes are left over"); }
  static void require(bool holds, std::string_view otherwise) {
    if (!holds) [[unlikely]]
      refuse(otherwise);
  }

  template <class... Values>
  void operator()(Values&... values) {
    (transfer(*this, values), ...);
  }

  /// For what cannot be passed by reference. It returns what it has read or written.
  template <class Value>
  Value pass(Value value) {
    (*this)(value);
    return value;
  }
  template <class Value>
  void bounded(Value& value, std::type_identity_t<Value> least, std::type_identity_t<Value> most) {
    (*this)(value);
    require(!reading_ || (value >= least && value <= most), "a number is out of range");
  }
  template <class Enum>
  void choice(Enum& value, Enum last) {
    const std::uint64_t number = varint(static_cast<std::uint64_t>(value));
    require(number <= static_cast<std::uint64_t>(last), "a choice is out of range");
    if (reading_) value = static_cast<Enum>(number);
  }
  /// Up to 64, as the bits of one number.
  template <class... Bools>
  void flags(Bools&... bools) {
    std::uint64_t bits = 0;
    int place = 0;
    ((bits |= std::uint64_t{bools} << place++), ...);
    bits = varint(bits);
    if (reading_) ((bools = (bits & 1) != 0, bits >>= 1), ...);
  }
  /// A tick, or a number of them.
  void ticks(std::int64_t& value) { bounded(value, -kMostTicks, kMostTicks); }
  /// Of a list whose parts each take at least a byte.
  std::size_t length(std::size_t size) {
    size = varint(size);
    require(!reading_ || size <= unread_.size(), "it is cut short");
    return size;
  }
  /// A text that, when read, lives as long as the bytes.
  std::string_view text(std::string_view value);

  std::uint64_t varint(std::uint64_t value) {
    if (reading_) return read_varint();
    char* out = room_for(kLongestVarint);
    std::size_t size = 0;
    std::uint64_t rest = value;
    for (; rest > 0x7f; rest >>= 7) out[size++] = static_cast<char>(rest | 0x80);
    out[size] = static_cast<char>(rest);
    used_ += size + 1;
    return value;
  }
  template <class Bits>
  Bits fixed(Bits value) {
    static_assert(std::endian::native == std::endian::little);
    if (reading_) {
      const std::string_view bytes = take_bytes(sizeof value);
      std::memcpy(&value, bytes.data(), bytes.size());
    } else {
      std::memcpy(room_for(sizeof value), &value, sizeof value);
      used_ += sizeof value;
    }
    return value;
  }

 private:
  static constexpr std::int64_t kMostTicks = std::int64_t{1} << 56;
  static constexpr std::size_t kLongestVarint = 10;

  [[noreturn]] static void refuse(std::string_view cause);
  std::uint64_t read_varint();
  std::string_view take_bytes(std::size_t count);
  char* room_for(std::size_t count) {
    if (out_.size() - used_ < count) [[unlikely]]
      out_.resize(std::max(2 * out_.size(), used_ + count));
    return &out_[used_];
  }

  std::string out_;  // Only its first `used_` bytes count.
  std::size_t used_ = 0;
  std::string_view unread_;
  Detail detail_;
  int format_ = kFormatVersion;
  bool reading_ = false;
};

template <class Value>
  requires requires(Value value, Archive& archive) { value.transfer(archive); }
void transfer(Archive& archive, Value& value) {
  value.transfer(archive);
}

template <std::integral Whole>
void transfer(Archive& archive, Whole& value) {
  using Wide = std::conditional_t<std::is_signed_v<Whole>, std::int64_t, std::uint64_t>;
  auto bits = static_cast<std::uint64_t>(static_cast<Wide>(value));
  if constexpr (std::is_signed_v<Whole>) bits = bits << 1 ^ (0 - (bits >> 63));
  bits = archive.varint(bits);
  if (!archive.reading()) return;
  if constexpr (std::is_signed_v<Whole>) bits = bits >> 1 ^ (0 - (bits & 1));
  value = static_cast<Whole>(bits);
  Archive::require(static_cast<Wide>(value) == static_cast<Wide>(bits), "a number is out of range");
}

template <std::floating_point Decimal>
void transfer(Archive& archive, Decimal& value) {
  // Whatever a host's own code has made of a number, it must not cost the whole file.
  const Decimal finite = std::isfinite(value) ? value : 0;
  // No rule tells -0 from 0, and shortcuts may give either.
  const auto stored = archive.fixed<Decimal>(archive.exact() ? finite : finite + 0);
  if (!archive.reading()) return;
  Archive::require(std::isfinite(stored), "a number is not finite");
  value = stored;
}

inline void transfer(Archive& archive, Vec3& value) { archive(value.x, value.y, value.z); }
inline void transfer(Archive& archive, Handle& value) { archive(value.slot, value.generation); }
inline void transfer(Archive& archive, ChunkOffset& value) { archive(value.x, value.y, value.z); }
void transfer(Archive& archive, BlockPos& value);
void transfer(Archive& archive, CellRange& value);
void transfer(Archive& archive, Uuid& value);
void transfer(Archive& archive, Random& value);
void transfer(Archive& archive, std::string& value);
void transfer(Archive& archive, Path& value);

void transfer(Archive& archive, BlockState& value);
void transfer(Archive& archive, ItemType& value);
void transfer(Archive& archive, EntityType& value);
void transfer(Archive& archive, EffectType& value);
void transfer(Archive& archive, EnchantmentType& value);
void transfer(Archive& archive, Attribute& value);
void transfer(Archive& archive, PotionType& value);
void transfer(Archive& archive, DamageType& value);

void transfer(Archive& archive, Enchantment& value);
void transfer(Archive& archive, ItemStack& value);
void transfer(Archive& archive, StoredStack& value);
void transfer(Archive& archive, Effect& value);
void transfer(Archive& archive, Modifier& value);
void transfer(Archive& archive, BaseValue& value);

template <class First, class Second>
void transfer(Archive& archive, std::pair<First, Second>& pair) {
  archive(pair.first, pair.second);
}

template <class Value, std::size_t Size>
void transfer(Archive& archive, std::array<Value, Size>& values) {
  for (Value& value : values) archive(value);
}

template <class Value>
void transfer(Archive& archive, std::optional<Value>& value) {
  const bool present = archive.pass(value.has_value());
  if (archive.reading()) value = present ? std::optional(Value{}) : std::nullopt;
  if (value) archive(*value);
}

template <class Value>
void transfer(Archive& archive, std::unique_ptr<Value>& value) {
  const bool present = archive.pass(value != nullptr);
  if (archive.reading()) value = present ? std::make_unique<Value>() : nullptr;
  if (value) archive(*value);
}

/// With each(part) in place of transfer().
template <class Value, class Each>
void transfer_list(Archive& archive, std::vector<Value>& values, Each each) {
  const std::size_t size = archive.length(values.size());
  if (archive.reading()) values.clear();
  for (std::size_t index = 0; index < size; ++index)
    each(archive.reading() ? values.emplace_back() : values[index]);
}

template <class Value>
void transfer(Archive& archive, std::vector<Value>& values) {
  transfer_list(archive, values, [&](Value& value) { archive(value); });
}

template <class Value>
void transfer(Archive& archive, std::set<Value>& values) {
  const std::vector<Value> list = archive.pass(std::vector<Value>(values.begin(), values.end()));
  if (archive.reading()) values = {list.begin(), list.end()};
}

template <class Key, class Value>
void transfer(Archive& archive, std::map<Key, Value>& map) {
  const std::size_t size = archive.length(map.size());
  if (archive.reading()) {
    map.clear();
    for (std::size_t index = 0; index < size; ++index) archive(map[archive.pass(Key{})]);
    return;
  }
  for (auto& [key, value] : map) {
    archive.pass(key);
    archive(value);
  }
}

template <class Value>
std::string to_bytes(const Value& value) {
  Archive archive;
  archive(const_cast<Value&>(value));  // Writing changes nothing.
  return archive.take();
}

template <class Value>
Value from_bytes(std::string_view bytes, int format = kFormatVersion) {
  Archive archive(bytes, Detail::Lasting, format);
  Value value{};
  archive(value);
  archive.require_end();
  return value;
}

}  // namespace mobtick
