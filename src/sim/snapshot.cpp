// A whole simulation as bytes. Shortcuts are left out, since running without them changes nothing.
#include "core/fail.h"
#include "sim/entity_codec.h"
#include "sim/realm.h"
#include "sim/restore.h"

namespace mobtick {
namespace {

/// Each section once, however many chunks share it.
class SectionPool {
 public:
  void transfer(Archive& archive, std::shared_ptr<Section>& section) {
    std::size_t number =
        archive.reading() ? 0 : numbers_.try_emplace(section.get(), sections_.size()).first->second;
    archive.bounded(number, 0, sections_.size());
    if (number == sections_.size())
      archive(*sections_.emplace_back(archive.reading() ? std::make_shared<Section>() : section));
    if (archive.reading()) section = sections_[number];
  }

 private:
  std::vector<std::shared_ptr<Section>> sections_;
  std::map<const Section*, std::size_t> numbers_;
};

void transfer_column(Archive& archive, SectionPool& pool, Chunk& column) {
  constexpr int kHighest = limits::kHighestBlock / 16 + 1;
  int first = column.first_section();
  int end = column.end_section();
  archive.bounded(first, -kHighest, kHighest);
  archive.bounded(end, first, kHighest);
  std::shared_ptr<Section> section = column.shared_section(end);
  pool.transfer(archive, section);
  if (archive.reading()) column = Chunk(section);
  for (int y = first; y < end; ++y) {
    section = column.shared_section(y);
    pool.transfer(archive, section);
    if (archive.reading()) column.put_section(y, section);
  }
}

void transfer_own_blocks(Archive& archive, SectionPool& pool, World& world) {
  const std::size_t count = archive.length(world.own_chunks().size());
  Archive::require(count == 0 || !world.is_window(), "a fractal has blocks of its own");
  auto next = world.own_chunks().begin();
  for (std::size_t done = 0; done < count; ++done) {
    auto [pos, column] = archive.reading() ? std::pair<const ChunkPos, Chunk>() : *next++;
    const ChunkPos place = archive.pass(pos);
    Archive::require(std::max(std::abs(std::int64_t{place.x}), std::abs(std::int64_t{place.z})) <=
                         limits::kCoordinate / 16,
                     "a chunk is out of range");
    transfer_column(archive, pool, column);
    if (archive.reading()) world.put_chunk(place, std::move(column));
  }
  for (auto& [pos, contents] : archive.pass(world.containers())) {
    if (archive.reading()) world.set_contents(pos, std::move(contents));
  }
}

void transfer_record(Archive& archive, SectionPool& pool, ChunkRecord& record) {
  if (archive.pass(record.blocks != nullptr)) pool.transfer(archive, record.blocks);
  archive(record.containers, record.machines, record.entities);
}

using Fading = std::array<std::vector<std::uint32_t>, ChunkTree::kFadeTicks>;

void write_tree(Archive& archive, SectionPool& pool, ChunkTree& tree) {
  NodeList nodes;
  std::vector<ChunkNode*> recorded = tree.recorded();
  std::ranges::sort(recorded, {},
                    [](const ChunkNode* node) { return std::pair(node->level(), node->hash()); });
  std::vector<std::uint32_t> numbers;
  std::ranges::transform(recorded, std::back_inserter(numbers),
                         [&](const ChunkNode* node) { return nodes.number_of(*node); });
  Fading fading;
  for (std::size_t ticks = 0; ticks < fading.size(); ++ticks) {
    for (const Hold& hold : tree.fading()[ticks]) fading[ticks].push_back(nodes.number_of(*hold));
  }
  archive.pass(nodes.links());
  archive(numbers, fading);
  for (const ChunkNode* node : recorded) {
    ChunkRecord record = *node->record();
    transfer_record(archive, pool, record);
  }
}

void read_tree(Archive& archive, SectionPool& pool, Realm& realm) {
  ChunkTree& tree = realm.tree;
  std::vector<NodeRef> nodes{NodeRef(tree.root())};
  const auto node_at = [&](std::uint32_t number) {
    Archive::require(number < nodes.size() && nodes[number]->level() <= limits::kLevels,
                     "a chunk is out of range");
    return nodes[number];
  };
  for (const NodeList::Link& link : archive.pass(std::vector<NodeList::Link>()))
    nodes.push_back(tree.child(*node_at(link.parent), link.step));
  const auto numbers = archive.pass(std::vector<std::uint32_t>());
  const auto fading = archive.pass(Fading());
  std::vector<StoredEntity> sleeping;
  for (const std::uint32_t number : numbers) {
    ChunkRecord record;
    transfer_record(archive, pool, record);
    sleeping.append_range(record.entities);
    tree.edit(*node_at(number), [&](ChunkRecord& kept) { kept = std::move(record); });
  }
  require_sound(realm.def, std::move(sleeping));
  for (std::size_t ticks = 0; ticks < fading.size(); ++ticks) {
    for (const std::uint32_t number : fading[ticks]) tree.fading()[ticks].emplace_back(node_at(number));
  }
}

void transfer_space(Archive& archive, SimState& sim) {
  const std::size_t count = archive.length(sim.entities.count());
  if (archive.reading()) {
    for (std::size_t done = 0; done < count; ++done) read_exact(archive, sim);
  } else {
    sim.for_each_place([&](Place place) { write_exact(archive, sim, place); });
  }
  // After the entities, whose arrival has its effects on these.
  CrowdTiers tiers = sim.crowd.thresholds();
  archive(sim.arena.random, sim.minds.router(), sim.minds.sightings(), sim.wildlife, sim.unloading,
          sim.keeper, tiers.throttled, tiers.idle);
  const std::vector<MachineNote> notes = archive.pass(
      archive.reading() ? sim.block_updates.take_notes(sim.arena) : sim.block_updates.notes(sim.arena));
  if (!archive.reading()) return;
  validate(SetCrowdTiers{tiers});
  sim.crowd.set_thresholds(tiers);
  sim.block_updates.restore(sim.arena, notes);
}

void transfer_realm(Archive& archive, SectionPool& pool, Realm& realm) {
  archive.ticks(realm.home().ticks);
  Archive::require(realm.home().ticks >= 0, "the tick is negative");
  archive(realm.enrolment.next_id, realm.enrolment.directory);
  archive.reading() ? read_tree(archive, pool, realm) : write_tree(archive, pool, realm.tree);

  const std::size_t spaces = archive.length(realm.spaces.size());
  for (std::size_t index = 0; index < spaces; ++index) {
    if (index > 0) {
      const Path anchor = archive.pass(archive.reading() ? Path() : realm.spaces[index]->anchor());
      Archive::require(anchor.level() != kOrdinaryLevel || !realm.home().is_ordinary(),
                       "a space is out of its place");
      if (archive.reading()) realm.add_space(anchor, *realm.spaces.back());
      const bool news = archive.pass(realm.spaces[index]->has_news());
      if (archive.reading()) realm.spaces[index]->resumed_with_news = news;
    }
    transfer_space(archive, *realm.spaces[index]);
  }
  archive(realm.explorers, realm.absentees);
}

}  // namespace

Snapshot Simulation::snapshot() const {
  Realm& realm = state_->realm;
  Archive archive(Detail::Exact);
  SectionPool pool;
  archive.pass(header_of(realm));
  transfer_own_blocks(archive, pool, *realm.home().world);
  transfer_realm(archive, pool, realm);
  return {.bytes = archive.take()};
}

std::unique_ptr<Realm> resume(const Snapshot& snapshot, const SimulationDef& def) {
  if (snapshot.format < 1 || snapshot.format > kFormatVersion)
    fail("the snapshot is of format {}, and this Mobtick reads only up to {}", snapshot.format,
         kFormatVersion);
  Archive archive(snapshot.bytes, Detail::Exact, snapshot.format);
  SectionPool pool;
  const auto header = archive.pass(SavedHeader());
  WorldPtr world(new World(header.recipe));
  transfer_own_blocks(archive, pool, *world);

  SimulationDef settings = with_settings(def, header.def);
  settings.first_entity_id = header.def.first_entity_id;
  auto realm = std::make_unique<Realm>(std::move(settings), std::move(world));
  require_same_generators(*realm, header);
  realm->enrolment.next_order = header.next_order;
  transfer_realm(archive, pool, *realm);
  archive.require_end();
  return realm;
}

}  // namespace mobtick
