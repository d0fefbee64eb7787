// A fixture with a folder of its own, and ways to look at the files in it.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "mobtick/save.h"
#include "scenes.h"

namespace mobtick::test {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Pair;

inline constexpr std::array kStoredKinds{StoredKind::Save, StoredKind::Snapshot, StoredKind::Recording};

std::string bytes_of(const fs::path& file);
void put_bytes(const fs::path& file, const std::string& bytes);
/// Bytes that do not compress.
std::string noise(std::size_t size, std::uint64_t seed = 0);

/// Runs SQL on a file as another program would. Each row comes back with | between its values.
std::vector<std::string> run_sql(const fs::path& file, const std::string& sql);
/// Makes the checksum match again, as docs/saves.md defines it.
void reseal(const fs::path& file);

/// The message of the InputError that `work` throws; empty if it throws none.
std::string error_of(const std::function<void()>& work);

void save_to(const fs::path& file, const Simulation& sim, EntityNames names = {});
Simulation open_from(const fs::path& file, const SimulationDef& def = {.threads = 1});

/// Writes a small file of any kind, and reads any.
void write_kind(const fs::path& file, StoredKind kind);
void read_kind(const fs::path& file, StoredKind kind);

class InFolder : public ::testing::Test {
 public:
  InFolder();
  ~InFolder() override;

  /// Of all that is in the folder, sorted.
  std::vector<std::string> names() const;
  /// Saves to `file`, and opens that.
  Simulation reopened(const Simulation& sim, const SimulationDef& def = {.threads = 1}) const;

  const fs::path folder;
  const fs::path file = folder / "world.mobtick";
};

}  // namespace mobtick::test
