// Nodes, their blocks and records, and hosts' generators.
#include <gmock/gmock.h>

#include "bare_tree.h"
#include "tree/atlas.h"

namespace mobtick::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void put_block(ChunkTree& tree, ChunkNode& node, const BlockPos& cell, std::string_view block) {
  auto changed = std::make_shared<Section>(*tree.blocks(node));
  changed->set(Section::index(cell), parse_block(block));
  tree.edit(node, [&](ChunkRecord& record) { record.blocks = changed; });
}

TEST(ChunkTree, GeneratesTheSameOnEveryVisitAndInAnyOrder) {
  Random random(1, 0);
  std::vector<Path> paths(40);
  for (Path& path : paths) path = random_path(random, random.between(0, 7), usual_fractal_home());
  const auto hashes = [&](BareTree& fractal) {
    std::map<Path, std::uint64_t> all;
    for (const Path& path : paths) all[path] = fractal.tree.blocks(*fractal.node(path))->hash();
    return all;
  };
  BareTree first;
  const auto expected = hashes(first);
  EXPECT_EQ(first.tree.size(), 1U);
  EXPECT_EQ(hashes(first), expected);

  std::ranges::reverse(paths);
  BareTree second;
  EXPECT_EQ(hashes(second), expected);
  BareTree of_other_seed(Terrain::Fractal, 2);
  EXPECT_NE(hashes(of_other_seed), expected);
}

TEST(ChunkTree, FindsNeighboursAsPathsDo) {
  Random random(2, 0);
  BareTree fractal;
  for (int trial = 0; trial < 300; ++trial) {
    Path path = random_path(random, random.between(0, 5));
    const NodeRef node = fractal.node(path);
    const int most = 1 << random.between(0, 12);
    const BlockPos offset{random.between(-most, most), random.between(-most, most),
                          random.between(-most, most)};
    const NodeRef neighbour = fractal.tree.neighbour(*node, widened(offset));
    const NodeRef by_atlas = Atlas(node).node_at(offset);
    const bool inside = complaint_of([&] { path.move_by(widened(offset)); }) == "no error";
    ASSERT_EQ(static_cast<bool>(neighbour), inside);
    ASSERT_EQ(static_cast<bool>(by_atlas), inside);
    if (!inside) continue;
    ASSERT_EQ(neighbour->path(), path);
    ASSERT_EQ(&*by_atlas, &*neighbour);
  }
  EXPECT_EQ(fractal.tree.size(), 1U);
}

TEST(ChunkTree, FindsNeighboursOverLongCarriesAsChunksComeAndGo) {
  Random random(3, 0);
  BareTree fractal;
  std::array<NodeRef, 4> kept;
  for (int trial = 0; trial < 2000; ++trial) {
    // In a corner of a coarse chunk, which may itself be on the root's side.
    Path path = parse_path(random.one_in(2) ? "888" : "088");
    const Step corner = random.one_in(2) ? Step{0x000} : Step{0x0f0};
    for (int levels = random.between(15, 19); levels > 0; --levels) path.descend(corner);
    const BlockPos offset{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
    const NodeRef node = fractal.node(path);
    const NodeRef neighbour = fractal.tree.neighbour(*node, widened(offset));
    ASSERT_EQ(static_cast<bool>(neighbour), room_in_root(path.steps(), 1).contains(offset)) << path;
    if (!neighbour) continue;
    ASSERT_EQ(neighbour->path(), moved(path, offset));
    kept[trial % kept.size()] = random.one_in(2) ? node : neighbour;
  }
  kept = {};
  EXPECT_EQ(fractal.tree.size(), 1U);
}

TEST(ChunkTree, KeepsAChangedChunkAndItsAncestorsUntilItsRecordIsEmpty) {
  BareTree fractal;
  const Path path = parse_path("888*5");
  put_block(fractal.tree, *fractal.node(path), {1, 2, 3}, "gold_block");
  EXPECT_EQ(fractal.tree.size(), 6U);
  EXPECT_EQ(name_of(fractal.blocks(path)[index_in_chunk({1, 2, 3})]), "gold_block");

  fractal.tree.edit(*fractal.node(path), [](ChunkRecord& record) { record.blocks = nullptr; });
  EXPECT_EQ(fractal.tree.size(), 1U);
  EXPECT_EQ(fractal.blocks(path), BareTree().blocks(path));
}

TEST(ChunkTree, LeavesARecordAloneWhileItIsShared) {
  BareTree fractal;
  const NodeRef node = fractal.node(parse_path("888"));
  put_block(fractal.tree, *node, {}, "gold_block");
  const std::shared_ptr<const ChunkRecord> being_saved = node->shared_record();
  put_block(fractal.tree, *node, {}, "iron_block");
  EXPECT_EQ(name_of(being_saved->blocks->get(0)), "gold_block");
  EXPECT_EQ(name_of(fractal.tree.blocks(*node)->get(0)), "iron_block");
}

TEST(ChunkTree, RemakesWhatIsInsideAChangedBlockButForItsOwnChanges) {
  BareTree fractal;
  const NodeRef outer = fractal.node(parse_path("888"));
  const NodeRef untouched = fractal.node(parse_path("888_123_000_000"));
  const NodeRef changed = fractal.node(parse_path("888_123_111"));
  fractal.tree.blocks(*untouched);
  put_block(fractal.tree, *changed, {}, "gold_block");
  const ChunkBlocks own = fractal.tree.blocks(*changed)->unpack();

  put_block(fractal.tree, *outer, {1, 2, 3}, "barrier");
  EXPECT_THAT(names_in(fractal.tree.blocks(*untouched)->unpack()), ElementsAre("barrier"));
  EXPECT_EQ(fractal.tree.blocks(*changed)->unpack(), own);
}

TEST(ChunkTree, OpensTheBlocksOfAnOrdinaryWorldAsTheyAreNow) {
  BareTree flat(Terrain::Flat);
  const BlockPos pos{-20, 70, 35};
  Path path = path_of_section(coarser(pos, 4));
  path.descend(step_to(pos));
  EXPECT_EQ(section_of(path), coarser(pos, 4));
  const NodeRef node = flat.node(path);
  EXPECT_THAT(names_in(flat.tree.blocks(*node)->unpack()), ElementsAre("air"));

  flat.world->set_block(pos, parse_block("gold_block"));
  flat.tree.note_ordinary_change(ChunkPos::of(pos));
  EXPECT_THAT(names_in(flat.tree.blocks(*node)->unpack()), ElementsAre("gold_block"));
  EXPECT_EQ(name_of(flat.tree.blocks(*node->parent())->get(Section::index(pos))), "gold_block");
}

TEST(ChunkTree, WakesAChunkWithSleepersOnceItIsOpen) {
  BareTree fractal;
  const NodeRef node = fractal.node(parse_path("888"));
  fractal.tree.edit(*node, [](ChunkRecord& record) { record.entities.emplace_back(); });
  EXPECT_TRUE(fractal.tree.take_waking().empty());
  const Hold hold(node);
  const std::vector<NodeRef> waking = fractal.tree.take_waking();
  ASSERT_EQ(waking.size(), 1U);
  EXPECT_EQ(&*waking[0], &*node);
}

TEST(NodeList, NumbersSharedAncestorsOnce) {
  BareTree fractal;
  const NodeRef first = fractal.node(parse_path("888*50_123"));
  const NodeRef second = fractal.node(parse_path("888*49_456_789"));
  NodeList list;
  EXPECT_EQ(list.path_of(list.number_of(*first)), first->path());
  EXPECT_EQ(list.path_of(list.number_of(*second)), second->path());
  EXPECT_EQ(list.links().size(), 53U);
}

TreeDef with_generator(const std::string& block, ChunkGenerator generator) {
  return {.generators = {{block, std::move(generator)}}};
}

TEST(HostsGenerator, IsToldOfTheBlockTheSeedAndThePath) {
  std::vector<std::string> paths;
  std::set<std::uint64_t> randoms;
  const auto fill = [&](const Opening& opening, ChunkBlocks& blocks) {
    EXPECT_EQ(name_of(opening.block), "cave_air");
    EXPECT_EQ(opening.seed, 5U);
    EXPECT_THAT(names_in(blocks), ElementsAre("air"));
    paths.push_back(to_string(opening.path()));
    randoms.insert(opening.random);
    blocks.fill(opening.block);
  };
  BareTree fractal(Terrain::Fractal, 5, with_generator("minecraft:Cave_Air", {"mine", fill}));
  fractal.blocks(parse_path("123_456"));
  fractal.blocks(parse_path("123_456"));
  EXPECT_THAT(paths, ElementsAre("", "123", "123_456", "123", "123_456"));
  EXPECT_EQ(randoms.size(), 3U);
  EXPECT_THAT(fractal.tree.generators().names(), ElementsAre(testing::Pair("cave_air", "mine")));
}

TEST(HostsGenerator, RunsOnceForEachVariant) {
  int calls = 0;
  const auto fill = [&](const Opening& opening, ChunkBlocks& blocks) {
    ++calls;
    EXPECT_FALSE(opening.path);
    blocks.fill(opening.block);
  };
  BareTree fractal(Terrain::Fractal, 1, with_generator("cave_air", {"mine", fill, 3}));
  fractal.blocks(parse_path("123*200"));
  EXPECT_EQ(calls, 3);
}

TEST(HostsGenerator, IsRefusedIfMalformed) {
  const auto nothing = [](const Opening&, ChunkBlocks&) {};
  const auto complaint = [](const TreeDef& def) {
    return complaint_of([&] { BareTree(Terrain::Fractal, 1, def).blocks({}); });
  };
  EXPECT_THAT(complaint(with_generator("stoen", {"mine", nothing})), HasSubstr("stoen"));
  EXPECT_THAT(complaint(with_generator("stone", {"", nothing})), HasSubstr("needs a name"));
  EXPECT_THAT(complaint(with_generator("stone", {"mine"})), HasSubstr("and a function"));
  EXPECT_THAT(complaint(with_generator("stone", {"mine", nothing, -1})), HasSubstr("variants"));
  EXPECT_THAT(complaint(with_generator("stone", {"mine", nothing, 4097})), HasSubstr("variants"));
  EXPECT_THAT(complaint({.generators = {{"stone", {"a", nothing}}, {"minecraft:stone", {"b", nothing}}}}),
              HasSubstr("two generators"));
  const auto nonsense = [](const Opening&, ChunkBlocks& blocks) { blocks[7] = BlockState{65535}; };
  EXPECT_THAT(complaint(with_generator("cave_air", {"mine", nonsense})), HasSubstr("unknown block state"));
}

}  // namespace
}  // namespace mobtick::test
