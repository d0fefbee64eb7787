#include "folder.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include <sqlite3.h>
#include <unistd.h>
#include <xxhash.h>

#include "../formats/nbt_writer.h"

namespace mobtick::test {
namespace {

fs::path new_folder() {
  // Syncing to a disk would take most of the time, and draw nearly every kill.
  const fs::path in_memory = "/dev/shm";
  const bool usable = access(in_memory.c_str(), W_OK) == 0;
  std::string pattern = (usable ? in_memory : fs::temp_directory_path()) / "mobtick-store-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  return pattern;
}

int add_row(void* rows, int count, char** values, char** /*names*/) {
  std::string row;
  for (const char* value : std::span(values, count))
    row.append(value == nullptr ? "null" : value).push_back('|');
  row.pop_back();
  static_cast<std::vector<std::string>*>(rows)->push_back(row);
  return 0;
}

}  // namespace

std::string bytes_of(const fs::path& file) {
  std::string bytes(fs::file_size(file), '\0');
  std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes));
  return bytes;
}

void put_bytes(const fs::path& file, const std::string& bytes) {
  fs::remove(file);  // Some file systems sync a file that is emptied and written again.
  std::ofstream(file, std::ios::binary) << bytes;
}

std::string noise(std::size_t size, std::uint64_t seed) {
  Random random(seed, 0);
  std::vector<std::uint64_t> words(size / 8 + 1);
  for (std::uint64_t& word : words) word = random.next();
  return {reinterpret_cast<const char*>(words.data()), size};
}

std::vector<std::string> run_sql(const fs::path& file, const std::string& sql) {
  sqlite3* database = nullptr;
  sqlite3_open(file.c_str(), &database);
  std::vector<std::string> rows;
  sqlite3_exec(database, "PRAGMA synchronous = OFF", nullptr, nullptr, nullptr);
  EXPECT_EQ(sqlite3_exec(database, sql.c_str(), add_row, &rows, nullptr), SQLITE_OK)
      << sqlite3_errmsg(database) << " in " << sql;
  sqlite3_close(database);
  return rows;
}

void reseal(const fs::path& file) {
  std::string bytes = bytes_of(file).erase(8184, 8);
  put_bytes(file,
            bytes.insert(8184, mobtick::testing::big_endian(XXH3_64bits(bytes.data(), bytes.size()), 8)));
}

std::string error_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

void save_to(const fs::path& file, const Simulation& sim, EntityNames names) {
  Saver saver(file);
  saver.start(sim, std::move(names));
  saver.finish();
}

Simulation open_from(const fs::path& file, const SimulationDef& def) {
  SavedWorld saved = open_save(file, def);
  return Simulation(saved.def, std::move(saved.world));
}

void write_kind(const fs::path& file, StoredKind kind) {
  const Snapshot snapshot{.bytes = noise(5000)};
  if (kind == StoredKind::Snapshot) {
    write_snapshot(file, {snapshot, {{"note", "text"}}});
  } else if (kind == StoredKind::Recording) {
    write_recording(file, {{snapshot, {{"first", 1}, {"", 2}, {"third", 3}}}});
  } else {
    Simulation sim = on_flat({block("chest", {0, 64, 0})}, {.threads = 1});
    sim.apply(SetContents{{0, 64, 0}, {{3, {parse_item("diamond"), 5}}}});
    sim.spawn(entity("cow", {20.5, 64, 0.5}));
    sim.spawn(entity("pig", {40.5, 64, 0.5}));
    sim.spawn(entity("player", {2.5, 64, 0.5}));
    save_to(file, sim);
  }
}

void read_kind(const fs::path& file, StoredKind kind) {
  if (kind == StoredKind::Save) open_from(file);
  if (kind == StoredKind::Snapshot) read_snapshot(file);
  if (kind == StoredKind::Recording) read_recording(file);
}

InFolder::InFolder() : folder(new_folder()) {}

InFolder::~InFolder() {
  std::error_code ignored;
  fs::permissions(folder, fs::perms::owner_all, ignored);
  fs::remove_all(folder, ignored);
}

std::vector<std::string> InFolder::names() const {
  std::vector<std::string> found;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder))
    found.push_back(entry.path().filename());
  std::ranges::sort(found);
  return found;
}

Simulation InFolder::reopened(const Simulation& sim, const SimulationDef& def) const {
  save_to(file, sim);
  return open_from(file, def);
}

}  // namespace mobtick::test
