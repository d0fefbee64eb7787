// Paths against big integers: each axis of a path is one number.
#include <array>
#include <limits>

#include <gmock/gmock.h>
#include <gmpxx.h>

#include "bare_tree.h"

namespace mobtick::test {
namespace {

using testing::HasSubstr;

/// In chunks of its level, from the root's lowest corner.
using BigPlace = std::array<mpz_class, 3>;

BigPlace place_of(const Path& path) {
  const std::string text = to_string(path);
  BigPlace place;
  for (std::size_t axis = 0; axis < place.size(); ++axis) {
    std::string digits = "0";
    for (std::size_t index = axis; index < text.size(); index += 4) digits += text[index];
    place[axis].set_str(digits, 16);
  }
  return place;
}

BigPlace big(const ChunkOffset& offset) { return {offset.x, offset.y, offset.z}; }
BigPlace sum_of(const BigPlace& a, const BigPlace& b) { return {a[0] + b[0], a[1] + b[1], a[2] + b[2]}; }
BigPlace difference_of(const BigPlace& a, const BigPlace& b) {
  return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}
BigPlace ancestor_of(const BigPlace& place, int above) {
  return {place[0] >> 4 * above, place[1] >> 4 * above, place[2] >> 4 * above};
}
mpz_class side_of_root(int level) { return mpz_class(1) << 4 * level; }

/// With long runs of 0 and f on each axis, through which carries go far.
Path path_with_runs(Random& random, int levels, Path path = {}) {
  const auto next_digit = [&](int last) {
    if (!random.one_in(8)) return last;
    return random.one_in(2) ? random.between(0, 15) : 15 * random.between(0, 1);
  };
  BlockPos cell = random_cell(random);
  for (int level = 0; level < levels; ++level) {
    cell = {next_digit(cell.x), next_digit(cell.y), next_digit(cell.z)};
    path.descend(step_to(cell));
  }
  return path;
}

std::int64_t number_of_any_size(Random& random) {
  using Limits = std::numeric_limits<std::int64_t>;
  constexpr std::array<std::int64_t, 9> kEdges{
      0, 0, 1, -1, 16, -16, Limits::max(), Limits::min(), Limits::max() - 15};
  if (random.one_in(2)) return kEdges[random.below(kEdges.size())];
  const int dropped = random.between(0, 63);
  return static_cast<std::int64_t>(random.next()) >> dropped;
}

TEST(LongAddition, AgreesWithBigIntegers) {
  Random random(1, 0);
  int refused = 0;
  constexpr int kTrials = 4000;
  for (int trial = 0; trial < kTrials; ++trial) {
    const Path start = path_with_runs(random, random.between(0, 40));
    const ChunkOffset offset{number_of_any_size(random), number_of_any_size(random),
                             number_of_any_size(random)};
    const BigPlace from = place_of(start);
    const BigPlace to = sum_of(from, big(offset));
    Path path = start;
    if (std::ranges::min(to) < 0 || std::ranges::max(to) >= side_of_root(start.level())) {
      ++refused;
      ASSERT_THAT(complaint_of([&] { path.move_by(offset); }), HasSubstr("would leave the root"));
      ASSERT_EQ(path, start);
      continue;
    }
    std::vector<BigPlace> shifts;
    for (const ChunkOffset& shift : path.move_by(offset)) shifts.push_back(big(shift));
    std::vector<BigPlace> expected;
    for (int above = 0; ancestor_of(to, above) != ancestor_of(from, above); ++above)
      expected.push_back(difference_of(ancestor_of(to, above), ancestor_of(from, above)));
    ASSERT_EQ(path.level(), start.level());
    ASSERT_EQ(place_of(path), to) << start;
    ASSERT_EQ(shifts, expected) << start;
  }
  EXPECT_GT(refused, kTrials / 5);
  EXPECT_LT(refused, kTrials * 4 / 5);
}

TEST(LongAddition, CarriesThroughAHundredThousandLevels) {
  Path path = parse_path("788_f88*99999");
  EXPECT_EQ(path.move_by({1, 0, 0}), std::vector(100'000, ChunkOffset{1, 0, 0}));
  EXPECT_EQ(path, parse_path("888_088*99999"));
  EXPECT_EQ(path.offset_to(parse_path("788_f88*99999")), (ChunkOffset{-1, 0, 0}));

  Path at_edge = parse_path("f88*100000");
  const std::string complaint = complaint_of([&] { at_edge.move_by({1, 0, 0}); });
  EXPECT_THAT(complaint, HasSubstr("(level 100000) would leave the root"));
  EXPECT_LT(complaint.size(), 200U);
}

TEST(PathOffset, AgreesWithBigIntegers) {
  Random random(2, 0);
  int too_far = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const Path shared = path_with_runs(random, random.between(0, 150));
    const int apart = random.between(0, 20);
    const int finer = random.between(0, 3);
    const Path from = path_with_runs(random, apart, shared);
    const Path to = path_with_runs(random, apart + finer, shared);
    const BigPlace expected = difference_of(ancestor_of(place_of(to), finer), place_of(from));
    const bool fits =
        std::ranges::all_of(expected, [](const mpz_class& part) { return abs(part) <= side_of_root(14); });
    const std::optional<ChunkOffset> offset = from.offset_to(to);
    ASSERT_EQ(offset ? std::optional(big(*offset)) : std::nullopt,
              fits ? std::optional(expected) : std::nullopt);
    too_far += !fits;

    const auto common = std::ranges::mismatch(from.steps(), to.steps()).in1 - from.steps().begin();
    ASSERT_EQ(from.common_level(to), common);
    ASSERT_EQ(to.common_level(from), common);
  }
  EXPECT_GT(too_far, 100);
}

TEST(PathOffset, EndsAtItsLimitAndAtCoarserChunks) {
  const Path corner = parse_path("000*15");
  EXPECT_EQ(corner.offset_to(parse_path("010_000*14")), (ChunkOffset{0, std::int64_t{1} << 56, 0}));
  EXPECT_EQ(corner.offset_to(parse_path("010_000*13_010")), std::nullopt);
  EXPECT_EQ(corner.offset_to(parse_path("000*14")), std::nullopt);
}

TEST(RoomInRoot, AgreesWithBigIntegers) {
  Random random(3, 0);
  for (int trial = 0; trial < 2000; ++trial) {
    const Path path = path_with_runs(random, random.between(0, 9));
    const int most = random.between(0, (1 << random.between(0, 24)) - 1);
    const CellRange room = room_in_root(path.steps(), most);
    BigPlace below = place_of(path);
    BigPlace above;
    for (std::size_t axis = 0; axis < below.size(); ++axis) {
      above[axis] = std::min<mpz_class>(side_of_root(path.level()) - 1 - below[axis], most);
      below[axis] = std::max<mpz_class>(-below[axis], -most);
    }
    ASSERT_EQ(big(widened(room.min)), below) << path << " " << most;
    ASSERT_EQ(big(widened(room.max)), above) << path << " " << most;
  }
}

TEST(PathText, ReadsBackWhatItWrites) {
  Random random(4, 0);
  for (int levels = 0; levels < 100; ++levels) {
    const Path path = random_path(random, levels);
    ASSERT_EQ(parse_path(to_string(path)), path);
  }
  EXPECT_EQ(cell_of(parse_path("7a3_221").steps()[0]), (BlockPos{7, 10, 3}));
}

TEST(PathText, TakesWhatPeopleType) {
  for (const char* text : {"7a3_22f_22f", "7A3_22F_22f", " 7a3_22f_22f\r\n", "7a3 _\t22f_\n22f", "7a3_22f*2",
                           "7a3*1_22f*02", "7a3_22f * 2"})
    EXPECT_EQ(to_string(parse_path(text)), "7a3_22f_22f") << text;
  EXPECT_EQ(parse_path(""), Path());
  EXPECT_EQ(parse_path(" \n"), Path());
}

TEST(PathText, NamesTheStepThatIsWrong) {
  for (const char* text : {"7a3_22", "7a3_2211", "7a3_22g", "7a3_", "7a3__221", "7a3_-21", "7a3_+21",
                           "7a3_0x1", "7a3_2 1", "7a3_221/888", "7a3_221 888", "7a3_*3"})
    EXPECT_THAT(complaint_of([&] { parse_path(text); }), HasSubstr("step 2 of the path")) << text;
  for (const char* text : {"888*", "888*0", "888*-1", "888*1.5", "888*1,000", "888*1e3", "888*2*2", "888*a"})
    EXPECT_THAT(complaint_of([&] { parse_path(text); }), HasSubstr("a count from 1")) << text;
  for (const char* text : {"888*1000001", "888*1000000_000", "888*4294967296", "888*99999999999999999999999"})
    EXPECT_THAT(complaint_of([&] { parse_path(text); }), HasSubstr("at most 1000000 steps")) << text;
}

TEST(PathSteps, AreRefusedPastTheirLimits) {
  Path path = parse_path("123_456");
  EXPECT_THAT(complaint_of([&] { path.descend(Step{0x1000}); }), HasSubstr("three hex digits"));
  EXPECT_THAT(complaint_of([&] { path = Path({Step{0x1000}}); }), HasSubstr("three hex digits"));
  EXPECT_THAT(complaint_of([&] { path.ascend_to(3); }), HasSubstr("no ancestor on level 3"));
  EXPECT_THAT(complaint_of([&] { path.ascend_to(-1); }), HasSubstr("no ancestor on level -1"));
  EXPECT_EQ(to_string(path), "123_456");
  path.ascend_to(1);
  EXPECT_EQ(to_string(path), "123");

  Path deepest = parse_path("888*1000000");
  EXPECT_THAT(complaint_of([&] { deepest.descend({}); }), HasSubstr("at most"));
}

}  // namespace
}  // namespace mobtick::test
