#include "store/envelope.h"

#include <algorithm>
#include <array>
#include <vector>

#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

#include "core/fail.h"
#include "store/summary.h"

namespace mobtick {
namespace {

constexpr std::int64_t kPageSize = 4096;
constexpr std::int64_t kLargestFile = std::int64_t{16} << 30;

// SQLite's header.
using FileHeader = std::array<char, 100>;
constexpr std::string_view kSqliteMagic{"SQLite format 3\0", 16};
constexpr int kPageCountAt = 28;
constexpr int kUserVersionAt = 60;
constexpr int kApplicationIdAt = 68;

// The first table starts on the second page, and its first row ends where that page does.
using Checksum = std::array<char, 8>;
constexpr std::int64_t kChecksumAt = 2 * kPageSize - sizeof(Checksum);
constexpr std::string_view kUnsealed = "unsealed";

/// "MobS", "MobN" and "MobR", in the order of StoredKind.
constexpr std::array<std::int32_t, 3> kApplicationIds{0x4d6f6253, 0x4d6f624e, 0x4d6f6252};

std::int32_t header_field(const FileHeader& header, int offset) {
  std::uint32_t number = 0;
  for (const char byte : std::span(header).subspan(offset, 4)) number = number << 8 | (byte & 0xffU);
  return static_cast<std::int32_t>(number);
}

/// Zeros stand for whatever a short file lacks.
FileHeader header_of(const Descriptor& file) {
  FileHeader header{};
  file.read(0, std::span(header).first(std::min<std::size_t>(header.size(), file.status().st_size)));
  return header;
}

bool is_sqlite(const FileHeader& header) {
  return std::string_view(header.data(), header.size()).starts_with(kSqliteMagic);
}

std::optional<StoredKind> kind_in(const FileHeader& header) {
  const auto* const found = std::ranges::find(kApplicationIds, header_field(header, kApplicationIdAt));
  if (!is_sqlite(header) || found == kApplicationIds.end()) return std::nullopt;
  return static_cast<StoredKind>(found - kApplicationIds.begin());
}

Checksum stored_checksum(const Descriptor& file) {
  Checksum stored{};
  file.read(kChecksumAt, stored);
  return stored;
}

/// Of every byte but its own.
Checksum checksum_of(const Descriptor& file) {
  const std::int64_t size = file.status().st_size;
  if (size > kLargestFile) fail("it is larger than the limit of {} GiB", kLargestFile >> 30);
  XXH3_state_t state{};
  XXH3_64bits_reset(&state);
  std::vector<char> buffer(16 * kPageSize);
  const auto add = [&](std::int64_t from, std::int64_t to) {
    for (; from < to; from += std::ssize(buffer)) {
      const std::span<char> part = std::span(buffer).first(std::min<std::size_t>(buffer.size(), to - from));
      file.read(from, part);
      XXH3_64bits_update(&state, part.data(), part.size());
    }
  };
  add(0, kChecksumAt);
  add(kChecksumAt + sizeof(Checksum), size);
  XXH64_canonical_t big_endian{};
  XXH64_canonicalFromHash(&big_endian, XXH3_64bits_digest(&state));
  return std::bit_cast<Checksum>(big_endian);
}

}  // namespace

std::string envelope_sql(StoredKind kind, int format) {
  // Nobody reads the file before it is complete and synced, so it needs no journal.
  return fmt::format(
      "PRAGMA page_size = {}; PRAGMA auto_vacuum = NONE; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
      "BEGIN; PRAGMA application_id = {}; PRAGMA user_version = {};"
      "CREATE TABLE {}; INSERT INTO checksum VALUES(CAST('{}' AS BLOB));",
      kPageSize, kApplicationIds[static_cast<int>(kind)], format, kChecksumTable, kUnsealed);
}

void seal(const Descriptor& file) {
  if (!std::ranges::equal(stored_checksum(file), kUnsealed))
    fail("cannot be written: this build of SQLite lays its pages out in an unknown way");
  const Checksum checksum = checksum_of(file);
  file.write(kChecksumAt, {checksum.data(), checksum.size()});
}

int require_sound(const Descriptor& file, StoredKind kind) {
  const FileHeader header = header_of(file);
  const std::int64_t size = file.status().st_size;
  if (is_sqlite(header) && size < std::ssize(header)) fail("it is damaged: it is cut short");
  const std::optional<StoredKind> found = kind_in(header);
  if (!found) fail("it is not a Mobtick {}", name_of(kind));
  if (found != kind) fail("it is a {}, not a {}", name_of(*found), name_of(kind));

  const int format = header_field(header, kUserVersionAt);
  if (format > kFormatVersion)
    fail("it is from a newer Mobtick: its format is {}, and this one reads up to {}", format, kFormatVersion);
  if (format < 1) fail("it is damaged: there is no format {}", format);
  if (size < header_field(header, kPageCountAt) * kPageSize) fail("it is damaged: it is cut short");
  if (stored_checksum(file) != checksum_of(file))
    fail("it is damaged, or another program has changed it: its checksum does not match");
  return format;
}

std::optional<StoredKind> stored_kind_of(const std::filesystem::path& file) {
  try {
    return kind_in(header_of(Descriptor::for_reading(file)));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace mobtick
