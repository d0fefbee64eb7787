// Files that were changed and then given a matching checksum.
#include "folder.h"
#include "village.h"

namespace mobtick::test {
namespace {

class Forgeries : public InFolder {
 public:
  /// Each is SQL, and what reading must then complain of.
  void expect_refusals(StoredKind kind,
                       const std::vector<std::pair<std::string, std::string>>& changes) const {
    write_kind(file, kind);
    const std::string whole = bytes_of(file);
    for (const auto& [sql, cause] : changes) {
      put_bytes(file, whole);
      run_sql(file, sql);
      reseal(file);
      EXPECT_THAT(error_of([&] { read_kind(file, kind); }), HasSubstr(cause)) << sql;
    }
  }
};

TEST_F(Forgeries, AreReadIfTheyMakeSense) {
  write_kind(file, StoredKind::Save);
  run_sql(file, "UPDATE entities SET name = 'Daisy' WHERE type = 'cow'");
  reseal(file);
  const SavedWorld saved = open_save(file);
  ASSERT_EQ(saved.named.size(), 1U);
  EXPECT_EQ(saved.named.begin()->second.name, "Daisy");
}

TEST_F(Forgeries, RunNoSqlOfTheirOwn) {
  const std::string cause = "its tables are not those of its format";
  expect_refusals(StoredKind::Snapshot,
                  {{"DROP TABLE state; CREATE VIEW state AS WITH RECURSIVE endless(piece, data) AS "
                    "(SELECT 0, x'00' UNION ALL SELECT 0, x'00' FROM endless) SELECT * FROM endless",
                    cause},
                   {"CREATE TRIGGER spy AFTER INSERT ON state BEGIN DELETE FROM state; END", cause},
                   {"ALTER TABLE state ADD COLUMN huge AS (zeroblob(900000000))", cause},
                   {"DROP TABLE attachments", cause}});
}

TEST_F(Forgeries, OfBlobsAndPiecesAreRefused) {
  expect_refusals(
      StoredKind::Recording,
      {{"UPDATE state SET data = x''", "packed in an unknown way"},
       {"UPDATE state SET data = 'text'", "\"data\" is of the wrong type"},
       // Frames that claim 256 MiB, and 5 bytes that they lack.
       {"UPDATE state SET data = x'0128b52ffda000000010010000'", "size of a blob is out of range"},
       {"UPDATE state SET data = x'0128b52ffd2005010000'", "does not unpack"},
       {"UPDATE state SET piece = 1", "a piece is missing"},
       {"DELETE FROM ticks WHERE number = 1", "a tick is missing"}});
}

TEST_F(Forgeries, OfSavedRowsAreRefused) {
  expect_refusals(StoredKind::Save,
                  {{"DELETE FROM header", "the header is missing"},
                   {"INSERT INTO header SELECT * FROM header", "two headers"},
                   {"DELETE FROM chunks WHERE id = 1", "a chunk is missing"},
                   {"UPDATE chunks SET path = '888*1000000'", "not written out"},
                   {"UPDATE chunks SET path = '888'", "out of order"},
                   {"UPDATE chunks SET path = 'xyz'", "three hex digits"},
                   {"UPDATE chunks SET blocks = x'000000'", "too few blocks"},
                   {"UPDATE containers SET x = 16", "\"x\" is out of range"},
                   {"INSERT INTO containers SELECT * FROM containers", "two containers"},
                   {"UPDATE entities SET chunk = 99", "\"chunk\" is out of range"},
                   {"UPDATE entities SET uuid = replace(uuid, '-', '0')", "UUID is malformed"},
                   {"UPDATE entities SET type = 'jabberwock'", "jabberwock"},
                   {"UPDATE entities SET presence = 'here'", "presence is unknown"},
                   {"UPDATE entities SET y = 1e999", "\"y\" is not finite"},
                   {"UPDATE entities SET y = 1e300", "damaged"},
                   {"UPDATE entities SET data = x'00'", "damaged"},
                   {"UPDATE entities SET type = 'player'", "in the wrong table"},
                   {"UPDATE players SET type = 'item'", "in the wrong table"}});
}

TEST_F(Forgeries, OfAnyByteAreRefusedOrRun) {
  Simulation sim = on_flat({}, {.threads = 1});
  build_village(sim);
  save_to(file, sim);
  const std::string whole = bytes_of(file);
  Random random(3, 0);
  int refused = 0;
  for (int trial = 0; trial < 400; ++trial) {
    std::size_t place = 0;
    do place = random.below(whole.size());
    while (whole[place] == 0);  // Most of a small file is unused.
    std::string changed = whole;
    changed[place] = static_cast<char>(random.next());
    put_bytes(file, changed);
    reseal(file);
    refused += error_of([&] { open_from(file).step(); }).empty() ? 0 : 1;
  }
  EXPECT_GT(refused, 250);
  EXPECT_LT(refused, 400);
}

}  // namespace
}  // namespace mobtick::test
