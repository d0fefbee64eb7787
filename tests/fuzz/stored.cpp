// Mobtick's own files, beneath their checksums.
#include <fcntl.h>

#include "mobtick/save.h"
#include "sim/command_codec.h"
#include "sim/saved.h"
#include "store/envelope.h"
#include "store/save_tables.h"
#include "store/summary.h"
#include "target.h"

namespace mobtick::fuzz {
namespace {

std::filesystem::path kept(StoredKind kind) {
  return fmt::format("{}/tests/store/data/format-{}-{}.mobtick", MOBTICK_SOURCE, kFormatVersion,
                     name_of(kind));
}

void read_snapshot_bytes(std::string_view bytes) {
  Simulation simulation(Snapshot{.bytes = std::string(bytes)}, {.threads = 1});
  exercise(simulation);
}

/// Minds with routes and a flow field are too large to mutate well, so this has two mobs and a player.
Simulation small_hunt() {
  Simulation simulation({.time = 18000, .threads = 1}, generate_world(Terrain::Flat));
  simulation.spawn({.type = parse_entity_type("player"), .pos = {0.5, 64, 0.5}});
  simulation.spawn({.type = parse_entity_type("skeleton"), .pos = {9.5, 64, 0.5}});
  simulation.spawn({.type = parse_entity_type("cow"), .pos = {20.5, 64, 0.5}});
  simulation.spawn({.type = parse_entity_type("item"), .pos = {3, 64, 3}, .item = {parse_item("coal"), 2}});
  simulation.apply(Fill{{2, 64, 0}, {2, 64, 0}, parse_block("dropper")});
  while (simulation.ticks() < 45) simulation.step();
  return simulation;
}

Seeds snapshot_seeds() {
  return {read_snapshot(kept(StoredKind::Snapshot)).snapshot.bytes, small_hunt().snapshot().bytes};
}

/// All the blobs of a save, end to end.
void transfer_blobs(Archive& archive, SavedState& state) {
  archive(state.header);
  state.chunks.resize(archive.length(state.chunks.size()));
  for (auto& [path, record] : state.chunks) {
    archive(path, record.containers, record.machines, record.entities);
    if (!archive.pass(record.blocks != nullptr)) continue;
    if (archive.reading()) record.blocks = std::make_shared<Section>();
    archive(*record.blocks);
  }
}

void read_save_blobs(std::string_view bytes) {
  Archive archive(bytes);
  SavedState state;
  transfer_blobs(archive, state);
  // The reader of the rows sees to this.
  if (std::ranges::adjacent_find(state.chunks, std::greater_equal(), &SavedChunk::path) != state.chunks.end())
    return;
  const SimulationDef def = with_settings({.threads = 1}, state.header.def);
  Simulation simulation(def, world_of(std::move(state)));
  exercise(simulation);
}

Seeds save_seeds() {
  SavedState state = read_save_file(kept(StoredKind::Save)).state;
  Archive archive;
  transfer_blobs(archive, state);
  return {archive.take()};
}

void read_recorded_commands(std::string_view bytes) {
  static const Snapshot start = small_hunt().snapshot();
  Simulation simulation(start, {.threads = 1});
  for (Archive archive(bytes, Detail::Exact); !archive.at_end();) {
    const auto [command, chunk] = read_command(archive);
    chunk ? simulation.apply(command, *chunk) : simulation.apply(command);
  }
  exercise(simulation);
}

/// Each kind of command that is valid with little more than its defaults.
template <class... Kinds>
Seeds seeds_of_commands(const std::variant<Kinds...>& /*kinds*/) {
  const Simulation scene = small_hunt();
  const Snapshot start = scene.snapshot();
  const Handle player = scene.entities()[0].handle();
  Seeds seeds;
  for (Command command : {Command(Kinds{})...}) {
    std::visit(
        [&](auto& which) {
          if constexpr (requires { which.entity; }) which.entity = player;
        },
        command);
    Archive archive(Detail::Exact);
    try {
      Simulation(start, {.threads = 1}).apply(command);
    } catch (const InputError&) {
      continue;  // The fuzzer finds this kind by changing another's first byte.
    }
    write_command(archive, command, nullptr);
    seeds.push_back(archive.take());
  }
  return seeds;
}

void read_stored_file(std::string_view bytes) {
  constexpr std::size_t kChecksumAt = 8184;
  constexpr std::string_view kUnsealed = "unsealed";
  std::string whole(bytes);
  const bool has_room = whole.size() >= kChecksumAt + kUnsealed.size();
  if (has_room) whole.replace(kChecksumAt, kUnsealed.size(), kUnsealed);
  const std::filesystem::path file = scratch_file("stored.mobtick", whole);
  if (has_room) seal(Descriptor(::open(file.c_str(), O_RDWR | O_CLOEXEC)));
  summarise_stored(file);
}

Seeds file_seeds() {
  return {contents_of(kept(StoredKind::Save)), contents_of(kept(StoredKind::Snapshot)),
          contents_of(kept(StoredKind::Recording))};
}

}  // namespace

std::vector<Target> stored_targets() {
  return {{"snapshot", read_snapshot_bytes, snapshot_seeds},
          {"save", read_save_blobs, save_seeds},
          {"recording", read_recorded_commands, [] { return seeds_of_commands(Command()); }},
          {"tables", read_stored_file, file_seeds}};
}

}  // namespace mobtick::fuzz
