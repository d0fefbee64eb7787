// What holds for a stored file of any kind: what is refused, and what becomes of the folder.
#include <sys/stat.h>

#include "folder.h"
#include "store/summary.h"

namespace mobtick::test {
namespace {

class Files : public InFolder {
 public:
  /// Reading it and replacing it must both fail for `cause`, and change nothing.
  void expect_refused(StoredKind kind, const std::string& cause) const {
    const std::string before = bytes_of(file);
    const auto names_it = AllOf(HasSubstr(file.string() + ": "), HasSubstr(cause));
    EXPECT_THAT(error_of([&] { read_kind(file, kind); }), names_it);
    EXPECT_THAT(error_of([&] { require_replaceable(file, kind); }), names_it);
    EXPECT_THAT(error_of([&] { write_kind(file, kind); }),
                AllOf(names_it, HasSubstr("will not be replaced")));
    EXPECT_TRUE(bytes_of(file) == before);
    EXPECT_THAT(names(), ElementsAre("world.mobtick"));
  }

  void write_afresh(StoredKind kind) const {
    fs::remove(file);
    write_kind(file, kind);
  }
};

TEST_F(Files, KeepASnapshotOfAnySizeWithItsAttachments) {
  constexpr std::size_t kPiece = 1 << 20;
  for (const std::size_t size : {std::size_t{0}, std::size_t{1}, kPiece, 2 * kPiece + 1}) {
    const SnapshotFile written{{.bytes = noise(size)},
                               {{"", "unnamed"},
                                {"empty", ""},
                                {std::string("a\0'); DROP TABLE state; \xff", 25), noise(300)},
                                {"zeros", std::string(size, '\0')}}};
    write_snapshot(file, written);
    const SnapshotFile read = read_snapshot(file);
    EXPECT_EQ(read.snapshot.format, kFormatVersion);
    EXPECT_TRUE(read.snapshot.bytes == written.snapshot.bytes) << size;
    EXPECT_TRUE(read.attachments == written.attachments) << size;
  }
}

TEST_F(Files, CompressWhatRepeats) {
  std::string bytes;
  for (int number = 0; number < 50'000; ++number) bytes += "zombie number " + std::to_string(number % 1000);
  write_snapshot(file, {{.bytes = bytes}});
  EXPECT_LT(fs::file_size(file), bytes.size() / 10);
  EXPECT_TRUE(read_snapshot(file).snapshot.bytes == bytes);
}

TEST_F(Files, KeepEveryTickOfARecording) {
  RecordingFile written{{{.bytes = "start"}}, {{"scenario", "text"}}};
  Random random(1, 0);
  for (int tick = 0; tick < 500; ++tick)
    written.recording.ticks.push_back({noise(random.below(4) * 200, tick), random.next()});
  write_recording(file, written);

  const RecordingFile read = read_recording(file);
  EXPECT_EQ(read.recording.start.bytes, "start");
  EXPECT_EQ(read.attachments, written.attachments);
  EXPECT_TRUE(std::ranges::equal(read.recording.ticks, written.recording.ticks, [](auto& one, auto& other) {
    return one.commands == other.commands && one.hash == other.hash;
  }));
  EXPECT_EQ(summarise_stored(file).ticks, 500);
}

TEST_F(Files, AreSoundDatabasesThatTellTheirKind) {
  for (const StoredKind kind : kStoredKinds) {
    write_afresh(kind);
    EXPECT_EQ(stored_kind_of(file), kind);
    EXPECT_EQ(summarise_stored(file).kind, kind);
    EXPECT_EQ(summarise_stored(file).format, kFormatVersion);
    EXPECT_THAT(run_sql(file, "PRAGMA integrity_check; PRAGMA foreign_key_check; PRAGMA user_version"),
                ElementsAre("ok", std::to_string(kFormatVersion)));
    EXPECT_EQ(error_of([&] { read_kind(file, kind); }), "");
  }
  EXPECT_EQ(stored_kind_of(folder), std::nullopt);
  EXPECT_EQ(stored_kind_of(folder / "missing"), std::nullopt);
}

TEST_F(Files, OfAnotherKindAreRefused) {
  write_afresh(StoredKind::Save);
  expect_refused(StoredKind::Snapshot, "it is a save, not a snapshot");
  write_afresh(StoredKind::Snapshot);
  expect_refused(StoredKind::Recording, "it is a snapshot, not a recording");
  write_afresh(StoredKind::Recording);
  expect_refused(StoredKind::Save, "it is a recording, not a save");
}

TEST_F(Files, OfOtherProgramsAreRefused) {
  run_sql(file, "CREATE TABLE addresses(street TEXT)");
  expect_refused(StoredKind::Save, "it is not a Mobtick save");
  for (const std::string& bytes : {std::string("x"), noise(20'000)}) {
    put_bytes(file, bytes);
    EXPECT_EQ(stored_kind_of(file), std::nullopt);
    expect_refused(StoredKind::Snapshot, "it is not a Mobtick snapshot");
  }
}

TEST_F(Files, OfANewerFormatAreRefused) {
  const std::string newer = std::to_string(kFormatVersion + 1);
  for (const StoredKind kind : kStoredKinds) {
    write_afresh(kind);
    run_sql(file, "PRAGMA user_version = " + newer);
    expect_refused(kind, "from a newer Mobtick: its format is " + newer);
  }
  EXPECT_THAT(error_of([&] { write_snapshot(folder / "new", {{.format = kFormatVersion + 1}}); }),
              HasSubstr("there is no format " + newer));
}

TEST_F(Files, ThatAreCutShortOrLengthenedAreRefused) {
  for (const StoredKind kind : kStoredKinds) {
    write_afresh(kind);
    const std::string whole = bytes_of(file);
    for (const std::size_t size :
         {std::size_t{50}, std::size_t{4096}, whole.size() - 4096, whole.size() - 1}) {
      put_bytes(file, whole.substr(0, size));
      expect_refused(kind, "damaged: it is cut short");
    }
    put_bytes(file, whole + '\0');
    expect_refused(kind, "damaged");
  }
}

TEST_F(Files, ThatLackARowAreRefused) {
  write_afresh(StoredKind::Save);
  run_sql(file, "DELETE FROM entities WHERE type = 'pig'");
  expect_refused(StoredKind::Save, "checksum does not match");
  write_afresh(StoredKind::Recording);
  run_sql(file, "DELETE FROM ticks WHERE number = 2");
  expect_refused(StoredKind::Recording, "checksum does not match");
}

TEST_F(Files, WithAnyBitFlippedAreRefused) {
  Random random(2, 0);
  for (const StoredKind kind : kStoredKinds) {
    write_afresh(kind);
    const std::string whole = bytes_of(file);
    for (int trial = 0; trial < 250; ++trial) {
      // Every byte of SQLite's header, then the checksum and its neighbours, then anywhere.
      const std::size_t place = trial < 100 ? trial : trial < 120 ? 8078 + trial : random.below(whole.size());
      std::string flipped = whole;
      flipped[place] = static_cast<char>(flipped[place] ^ 1 << random.below(8));
      put_bytes(file, flipped);
      ASSERT_THAT(error_of([&] { read_kind(file, kind); }), HasSubstr(file.string())) << place;
      ASSERT_THAT(error_of([&] { write_kind(file, kind); }), HasSubstr("will not be replaced")) << place;
      ASSERT_TRUE(bytes_of(file) == flipped) << place;
    }
  }
}

TEST_F(Files, ReplaceAnEmptyOneButDoNotReadIt) {
  put_bytes(file, "");
  EXPECT_THAT(error_of([&] { read_snapshot(file); }), HasSubstr("not a Mobtick snapshot"));
  write_kind(file, StoredKind::Snapshot);
  EXPECT_EQ(stored_kind_of(file), StoredKind::Snapshot);
}

TEST_F(Files, SayWhatIsWrongWithAPath) {
  fs::create_directory(folder / "folder");
  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
  fs::create_symlink("loop", folder / "loop");
  const fs::path deep = folder / "folder" / std::string(250, 'a');
  fs::create_directory(deep);
  for (const auto& [path, reading, writing] :
       {std::tuple{folder / "folder", "it is a folder", "it is a folder"},
        {folder / "pipe", "not a regular file", "not a regular file"},
        {folder / "loop", "symbolic links", "symbolic links"},
        {folder / "none" / "save", "No such file", "its folder does not exist"},
        {deep / std::string(250, 'b'), "No such file", "longer than 490 bytes"},
        {"", "No such file", "No such file"}}) {
    const fs::path& target = path;
    EXPECT_THAT(error_of([&] { open_save(target); }), AllOf(HasSubstr(path.string()), HasSubstr(reading)));
    EXPECT_THAT(error_of([&] { require_replaceable(target, StoredKind::Save); }), HasSubstr(writing));
    EXPECT_THAT(error_of([&] { write_kind(target, StoredKind::Save); }), HasSubstr(writing));
  }
  EXPECT_THAT(names(), ElementsAre("folder", "loop", "pipe"));
}

TEST_F(Files, TakeAnyNameLiterally) {
  const fs::path before = fs::current_path();
  fs::current_path(folder);
  const std::vector<std::string> odd{":memory:", "a%20b?mode=ro#c", "file:x?mode=memory",
                                     std::string(255, 'z')};
  for (const std::string& name : odd) {
    EXPECT_EQ(error_of([&] { write_snapshot(name, {{.bytes = name}}); }), "");
    EXPECT_EQ(read_snapshot(name).snapshot.bytes, name);
  }
  fs::current_path(before);
  EXPECT_EQ(names(), odd);
}

TEST_F(Files, AreWrittenThroughALinkAndKeepTheirPermissions) {
  fs::create_directory(folder / "real");
  fs::create_symlink("real/target", file);
  const fs::path target = folder / "real" / "target";
  write_snapshot(file, {{.bytes = "first"}});
  for (const auto mode : {fs::perms{0600}, fs::perms{0664}, fs::perms{0750}}) {
    fs::permissions(target, mode);
    write_snapshot(file, {{.bytes = "second"}});
    EXPECT_EQ(fs::status(target).permissions(), mode);
  }
  EXPECT_TRUE(fs::is_symlink(file));
  EXPECT_EQ(read_snapshot(target).snapshot.bytes, "second");
}

TEST_F(Files, AreReadWithoutATrace) {
  for (const StoredKind kind : kStoredKinds) {
    write_afresh(kind);
    const fs::file_time_type long_ago = fs::last_write_time(file) - std::chrono::hours(24);
    for (const fs::path& path : {file, folder}) fs::last_write_time(path, long_ago);
    fs::permissions(folder, fs::perms{0500});
    read_kind(file, kind);
    fs::permissions(folder, fs::perms::owner_all);
    EXPECT_TRUE(fs::last_write_time(file) == long_ago);
    EXPECT_TRUE(fs::last_write_time(folder) == long_ago);
  }
}

TEST_F(Files, AreNotWrittenThroughALinkInTheDraftsPlace) {
  put_bytes(folder / "notes", "mine");
  fs::create_symlink("notes", folder / ".world.mobtick.saving");
  EXPECT_THAT(error_of([&] { write_snapshot(file, {}); }), HasSubstr(".world.mobtick.saving is in the way"));
  EXPECT_EQ(bytes_of(folder / "notes"), "mine");
}

}  // namespace
}  // namespace mobtick::test
