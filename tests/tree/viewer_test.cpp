// What viewers hold open as they move, explore and teleport.
#include "tree/viewer.h"

#include <list>

#include <gmock/gmock.h>

#include "bare_tree.h"

namespace mobtick::test {
namespace {

constexpr int kNoBudget = 1'000'000;
constexpr std::array kSmallRadii{2, 1, 1};

int distance_of(const BlockPos& position) {
  return std::max({std::abs(position.x), std::abs(position.y), std::abs(position.z)});
}

BlockPos random_offset(Random& random, int most) {
  return {random.between(-most, most), random.between(-most, most), random.between(-most, most)};
}

Path ancestor_on(int level, Path path) {
  path.ascend_to(level);
  return path;
}

void let_all_fade(ChunkTree& tree) {
  for (int tick = 0; tick < ChunkTree::kFadeTicks; ++tick) tree.let_faded_go();
}

std::map<BlockPos, const ChunkNode*> nodes_on(const Viewer& viewer, int level) {
  std::map<BlockPos, const ChunkNode*> nodes;
  for (const BlockPos& position : viewer.chunks(level)) nodes[position] = viewer.find(level, position);
  return nodes;
}

/// The path and the hash of the blocks of each chunk within `radius`.
auto view_of(ChunkTree& tree, const Viewer& viewer, int level, int radius) {
  std::map<BlockPos, std::pair<Path, std::uint64_t>> view;
  for (const BlockPos& position : viewer.chunks(level)) {
    ChunkNode& node = *viewer.find(level, position);
    if (distance_of(position) <= radius) view[position] = {node.path(), tree.blocks(node)->hash()};
  }
  return view;
}

int small_radius_on(const Viewer& viewer, int level) {
  const std::size_t above = viewer.path().level() - level;
  return above < kSmallRadii.size() ? kSmallRadii[above] : 0;
}

/// Every chunk is where its path says, all within the radius are there, and none is two or more past it.
void expect_explored(const Viewer& viewer) {
  for (int level = 0; level <= viewer.path().level(); ++level) {
    const Path centre = ancestor_on(level, viewer.path());
    const int radius = small_radius_on(viewer, level);
    int within = 0;
    for (const auto& [position, node] : nodes_on(viewer, level)) {
      ASSERT_EQ(centre.offset_to(node->path()), widened(position)) << centre;
      ASSERT_LE(distance_of(position), radius + 1) << centre;
      within += distance_of(position) <= radius;
    }
    ASSERT_EQ(within, room_in_root(centre.steps(), radius).volume()) << centre;
  }
}

class Viewers : public testing::Test {
 protected:
  Viewer explorer_at(std::string_view path, std::span<const int> radii = kSmallRadii) {
    Viewer viewer(tree, radii, parse_path(path));
    viewer.explore(kNoBudget);
    return viewer;
  }

  BareTree fractal;
  ChunkTree& tree = fractal.tree;
};

TEST_F(Viewers, StartWithOnlyATrunkAndOpenTheNearestFirstWithinTheBudget) {
  Viewer viewer(tree, kSmallRadii, parse_path("888*4"));
  EXPECT_EQ(tree.size(), 5U);
  EXPECT_EQ(viewer.explore(6), 6);
  EXPECT_THAT(viewer.chunks(4), testing::IsSupersetOf(kNeighbours));
  EXPECT_EQ(viewer.explore(20), 20);
  EXPECT_EQ(viewer.chunks(4).size(), 27U);
  EXPECT_EQ(distance_of(viewer.chunks(4).back()), 1);
  EXPECT_EQ(viewer.explore(98), 98);
  EXPECT_EQ(tree.open_chunks(4), 125);
  EXPECT_EQ(tree.open_chunks(3), 1);
  EXPECT_EQ(viewer.explore(kNoBudget), 2 * 26);
  EXPECT_EQ(viewer.explore(kNoBudget), 0);
}

TEST_F(Viewers, CountParentsAgainstTheBudget) {
  Viewer viewer(tree, kSmallRadii, parse_path("888_000*3"));
  for (int opened = 1; opened <= 124 + 2 * 26; ++opened) {
    ASSERT_EQ(viewer.explore(1), 1);
    ASSERT_EQ(tree.open_chunks(4) + tree.open_chunks(3) + tree.open_chunks(2), 3 + opened);
  }
  expect_explored(viewer);
}

TEST_F(Viewers, ShiftOnlyTheLevelsThatTheCarryReaches) {
  Viewer viewer = explorer_at("888_888_888_f88");
  const std::array before{nodes_on(viewer, 4), nodes_on(viewer, 3), nodes_on(viewer, 2)};
  const std::array shifts{BlockPos{1, -1, 0}, BlockPos{1, 0, 0}, BlockPos{}};
  EXPECT_THAT(viewer.move_by({1, -1, 0}), testing::ElementsAre(widened(shifts[0]), widened(shifts[1])));
  for (int above = 0; above < 3; ++above) {
    std::map<BlockPos, const ChunkNode*> expected;
    for (const auto& [position, node] : before[above]) expected[position - shifts[above]] = node;
    EXPECT_EQ(nodes_on(viewer, 4 - above), expected);
  }
}

TEST_F(Viewers, OpenNothingWhilePacingOverABorder) {
  Viewer viewer = explorer_at("888_788_f88_f88");
  viewer.move_by({1, 0, 0});
  EXPECT_EQ(viewer.explore(kNoBudget), 25 + 9 + 9);
  for (const int way : {-1, 1, -1, 1}) {
    viewer.move_by({way, 0, 0});
    EXPECT_EQ(viewer.explore(kNoBudget), 0);
    EXPECT_EQ(tree.open_chunks(4), 6 * 25);
  }
  viewer.move_by({1, 0, 0});
  EXPECT_EQ(viewer.explore(kNoBudget), 25);
  EXPECT_EQ(tree.open_chunks(4), 6 * 25);
}

TEST_F(Viewers, SeeNothingPastTheRootAndCannotLeaveIt) {
  Viewer viewer = explorer_at("0f0*3");
  EXPECT_EQ(viewer.chunks(3).size(), 27U);
  const auto before = nodes_on(viewer, 3);
  EXPECT_THAT(complaint_of([&] { viewer.move_by({1, 1, 0}); }), testing::HasSubstr("leave the root"));
  EXPECT_EQ(to_string(viewer.path()), "0f0_0f0_0f0");
  EXPECT_EQ(nodes_on(viewer, 3), before);
  EXPECT_EQ(explorer_at("").chunks(0).size(), 1U);
}

/// A step, a jump, or a teleport up, down or sideways. It often comes to the sides of the root.
void move_at_random(Viewer& viewer, Random& random) {
  const Path& path = viewer.path();
  if (random.one_in(4)) {
    Path target = ancestor_on(random.between(std::max(path.level() - 3, 0), path.level()), path);
    for (int left = random.between(0, 3); left > 0 && target.level() < 7; --left)
      target.descend(random.one_in(2) ? Step{0x0f0} : step_to(random_cell(random)));
    viewer.teleport(target);
    return;
  }
  const int most = random.one_in(4) ? 1 << random.between(1, 13) : 1;
  const BlockPos offset = random_offset(random, most);
  if (room_in_root(path.steps(), most).contains(offset)) viewer.move_by(widened(offset));
}

TEST_F(Viewers, KeepTheirPositionsTrueThroughAnyMoves) {
  Random random(1, 0);
  Viewer viewer = explorer_at("888*5");
  for (int trial = 0; trial < 300; ++trial) {
    for (int moves = random.between(1, 3); moves > 0; --moves) {
      move_at_random(viewer, random);
      if (random.one_in(2)) viewer.explore(random.between(1, 60));
    }
    viewer.explore(kNoBudget);
    ASSERT_NO_FATAL_FAILURE(expect_explored(viewer));
    tree.let_faded_go();
  }
}

TEST_F(Viewers, SeeAfterATeleportWhatAFullRebuildSees) {
  Random random(2, 0);
  BareTree other;
  Viewer viewer = explorer_at("888*8");
  for (int trial = 0; trial < 60; ++trial) {
    const Path fork = ancestor_on(random.between(0, viewer.path().level()), viewer.path());
    const Path target = random_path(random, random.between(0, 10 - fork.level()), fork);
    const int common = viewer.path().common_level(target);
    std::vector<std::map<BlockPos, const ChunkNode*>> kept;
    for (int level = 0; level <= common; ++level) kept.push_back(nodes_on(viewer, level));

    viewer.teleport(target);
    for (int level = 0; level <= common; ++level) ASSERT_EQ(nodes_on(viewer, level), kept[level]);
    for (int level = common + 1; level <= target.level(); ++level) ASSERT_EQ(viewer.chunks(level).size(), 1U);

    viewer.explore(kNoBudget);
    Viewer rebuilt(other.tree, kSmallRadii, target);
    rebuilt.explore(kNoBudget);
    for (int level = 0; level <= target.level(); ++level) {
      // A kept level may also have chunks just past a radius that has become smaller.
      const int radius = level <= common ? small_radius_on(viewer, level) : limits::kViewRadius;
      ASSERT_EQ(view_of(tree, viewer, level, radius),
                view_of(other.tree, rebuilt, level, limits::kViewRadius));
    }
    tree.let_faded_go();
  }
}

TEST_F(Viewers, LetTheFinerLevelGoEvenlyOverTwentyTicksAndFromTheOutsideIn) {
  Viewer viewer = explorer_at("888*4");
  std::vector<NodeRef> nearest_first;
  for (const BlockPos& position : viewer.chunks(4)) nearest_first.emplace_back(*viewer.find(4, position));
  viewer.teleport(parse_path("888*3"));
  EXPECT_TRUE(viewer.chunks(4).empty());
  for (int ticks_left = 20; ticks_left > 0; --ticks_left) {
    EXPECT_NEAR(tree.open_chunks(4), 125.0 * ticks_left / 20, 1);
    EXPECT_TRUE(
        std::ranges::is_partitioned(nearest_first, [](const NodeRef& node) { return node->is_open(); }));
    tree.let_faded_go();
  }
  EXPECT_EQ(tree.open_chunks(4), 0);
}

TEST_F(Viewers, FindTheSameChunksWhenTheyShrinkBackIntoAFadingLevel) {
  Viewer viewer = explorer_at("888*4");
  const auto before = nodes_on(viewer, 4);
  viewer.teleport(parse_path("888*3"));
  viewer.teleport(parse_path("888*4"));
  viewer.explore(kNoBudget);
  let_all_fade(tree);
  EXPECT_EQ(nodes_on(viewer, 4), before);
  EXPECT_EQ(tree.open_chunks(4), 125);
}

TEST_F(Viewers, KeepOnlyTheTrunkFarAboveAsTheyShrink) {
  Viewer viewer = explorer_at("888*4");
  for (Path path = viewer.path(); path.level() < 30;) {
    path.descend(Step{0x808});
    viewer.teleport(path);
    viewer.explore(kNoBudget);
  }
  EXPECT_EQ(tree.open_chunks(27), 27);
  for (int level = 0; level < 27; ++level) EXPECT_EQ(tree.open_chunks(level), 1) << level;
}

TEST_F(Viewers, ShareChunksAndKeepPositionsOfTheirOwn) {
  Random random(3, 0);
  std::list<Viewer> viewers;
  for (int count = 0; count < 30; ++count)
    viewers.push_back(explorer_at(to_string(moved(parse_path("888_000*3"), random_offset(random, 4)))));
  while (!viewers.empty()) {
    std::set<const ChunkNode*> seen;
    for (Viewer& viewer : viewers) {
      viewer.move_by(widened(random_offset(random, 1)));
      viewer.explore(kNoBudget);
      for (const auto& [position, node] : nodes_on(viewer, 4)) seen.insert(node);
    }
    ASSERT_EQ(tree.open_chunks(4), std::ssize(seen));
    ASSERT_NO_FATAL_FAILURE(expect_explored(viewers.back()));
    viewers.back().leave();
    viewers.pop_back();
    let_all_fade(tree);
  }
  EXPECT_EQ(tree.size(), 1U);
}

TEST_F(Viewers, LeaveNoNodeBehindOnALongJourney) {
  Viewer viewer = explorer_at("888*10");
  std::size_t most = 0;
  for (int step = 0; step < 5000; ++step) {
    viewer.move_by({1, step % 2, -1});
    viewer.explore(64);
    most = std::max(most, tree.size());
  }
  EXPECT_LT(most, 6 * 6 * 6 + 2 * 4 * 4 * 4 + 8 * 8);
  viewer.leave();
  let_all_fade(tree);
  EXPECT_EQ(tree.size(), 1U);
  for (int level = 0; level <= 10; ++level) EXPECT_EQ(tree.open_chunks(level), 0);
}

TEST_F(Viewers, GoAHundredThousandLevelsDown) {
  constexpr std::array kRadius{1};
  Viewer viewer = explorer_at("788_f88*99999", kRadius);
  EXPECT_EQ(viewer.move_by({1, 0, 0}).size(), 100'000U);
  viewer.explore(kNoBudget);
  EXPECT_EQ(viewer.find(100'000, {-1, 0, 0})->path(), parse_path("788_f88*99999"));
  viewer.teleport({});
  let_all_fade(tree);
  EXPECT_EQ(tree.open_chunks(100'000), 0);
  EXPECT_EQ(tree.size(), 1U);
}

TEST_F(Viewers, CanBeMadeAgainFromTheirPositions) {
  Viewer viewer = explorer_at("888_000*3");
  viewer.move_by({-1, 2, 0});
  viewer.explore(30);
  Viewer copy(tree, kSmallRadii, viewer.path());
  for (int level = 0; level <= 4; ++level) {
    for (const BlockPos& position : viewer.chunks(level)) copy.reopen(level, position);
  }
  for (int tick = 0; tick < 4; ++tick) {
    EXPECT_EQ(copy.explore(20), viewer.explore(20));
    for (int level = 0; level <= 4; ++level) EXPECT_EQ(nodes_on(copy, level), nodes_on(viewer, level));
  }
}

TEST(TreeDef, IsRefusedPastItsLimits) {
  const auto complaint = [](const TreeDef& def) { return complaint_of([&] { validate(def); }); };
  EXPECT_EQ(complaint({.radii = {16, 0}, .budget = 1}), "no error");
  EXPECT_THAT(complaint({.budget = 0}), testing::HasSubstr("budget"));
  EXPECT_THAT(complaint({.radii = {17}}), testing::HasSubstr("not 17"));
  EXPECT_THAT(complaint({.radii = {2, -1}}), testing::HasSubstr("not -1"));
  EXPECT_THAT(complaint({.radii = std::vector(65, 1)}), testing::HasSubstr("at most 64"));
}

}  // namespace
}  // namespace mobtick::test
