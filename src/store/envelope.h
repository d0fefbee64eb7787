// What can be told of a stored file from its bytes, before SQLite sees any: its kind, its format, and whether
// it is whole.
#pragma once

#include <string>

#include "mobtick/save.h"
#include "store/descriptor.h"

namespace mobtick {

inline constexpr std::string_view kChecksumTable = "checksum(xxh3 BLOB)";

/// The SQL that must begin a new file. It makes that table, and leaves a transaction open.
std::string envelope_sql(StoredKind kind, int format);
/// Fills in the checksum of a file that SQLite has finished.
void seal(const Descriptor& file);

/// Returns the file's format. Throws InputError if it is of another kind, newer or damaged.
int require_sound(const Descriptor& file, StoredKind kind);

}  // namespace mobtick
