#include "replay/scenery.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/random.h"
#include "replay/palette.h"

namespace mobtick::replay {
namespace {

/// How many times the chunks that a page can hold are remembered as visited.
constexpr std::size_t kSpareVisits = 16;

/// Filled, but for a small cave at most.
bool is_ground(const Section& section) {
  return std::ranges::count_if(section.unpack(), is_air) < Section::kBlocks / 16;
}

/// The heights of the sections that are worth drawing: from the top, to solid ground below all the action.
std::vector<int> sections_to_draw(const Chunk& chunk, int lowest_y) {
  std::vector<int> heights;
  for (int y = chunk.end_section() - 1; y >= chunk.first_section(); --y) {
    const std::span<const BlockState> states = chunk.section(y).palette();
    if (!std::ranges::all_of(states, is_air)) heights.push_back(y);
    if (y * 16 < lowest_y && is_ground(chunk.section(y))) break;
  }
  return heights;
}

/// Its place, then runs of equal blocks. The barrier past the world's border is left out.
void put_section(Stream& out, const World& world, const BlockPos& place, BlockPalette& palette) {
  for (const int coordinate : {place.x, place.y, place.z}) out.put_signed(coordinate);
  Section::Blocks blocks = world.chunk({place.x, place.z}).section(place.y).unpack();
  for (int column = 0; column < 256; ++column) {
    if (world.is_inside(place.x * 16 + column % 16, place.z * 16 + column / 16)) continue;
    for (int index = column; index < Section::kBlocks; index += 256) blocks.at(index) = kAir;
  }
  palette.put_runs(out, blocks);
}

}  // namespace

std::size_t Scenery::ChunkHash::operator()(ChunkPos pos) const {
  return mix(std::bit_cast<std::uint64_t>(pos));
}

void Scenery::visit(const BlockPos& pos, Interest interest) {
  lowest_y_ = std::min(lowest_y_, pos.y);
  const ChunkPos chunk = ChunkPos::of(pos);
  if (const auto known = visited_.find(chunk); known != visited_.end()) {
    known.value() = std::min(known->second, interest);
    return;
  }
  const std::size_t room = bounds_.chunks * kSpareVisits * (interest == Interest::Lead ? 2 : 1);
  if (visited_.size() < room) visited_.emplace(chunk, interest);
}

void Scenery::add_changes(std::int64_t tick, std::span<const BlockChange> changes) {
  for (const BlockChange& change : changes) {
    if (changes_.size() == bounds_.block_changes) {
      first_tick_left_out_ = first_tick_left_out_.value_or(tick);
      return;
    }
    changes_.push_back({tick, change});
    visit(change.pos, Interest::Action);
  }
}

/// The most wanted first, and among equals the nearest to the first, so that what is kept is of a piece.
std::vector<ChunkPos> Scenery::wanted_chunks(const World& start) const {
  std::map<ChunkPos, Interest> interests;
  const auto want = [&](ChunkPos pos, Interest interest) {
    if (!start.is_inside(pos.x * 16, pos.z * 16)) return;
    Interest& best = interests.try_emplace(pos, interest).first->second;
    best = std::min(best, interest);
  };
  for (const auto& entry : start.own_chunks()) want(entry.first, Interest::Built);
  for (const auto& [pos, interest] : visited_) {
    want(pos, interest);
    const Interest near = interest == Interest::Lead ? Interest::NearLead : Interest::NearAction;
    for (int side = 0; side < 9; ++side) want({pos.x + side % 3 - 1, pos.z + side / 3 - 1}, near);
  }

  std::vector<ChunkPos> chunks;
  chunks.reserve(interests.size());
  for (const auto& entry : interests) chunks.push_back(entry.first);
  if (chunks.empty()) return chunks;
  const ChunkPos centre = std::ranges::min(chunks, {}, [&](ChunkPos pos) { return interests.at(pos); });
  std::ranges::stable_sort(chunks, {}, [&](ChunkPos pos) {
    return std::pair(interests.at(pos), std::max(std::abs(pos.x - centre.x), std::abs(pos.z - centre.z)));
  });
  return chunks;
}

nlohmann::json Scenery::to_json(const World& start, std::vector<std::string>& notices) const {
  BlockPalette palette;
  Stream sections;
  std::size_t section_count = 0;
  std::set<ChunkPos> kept;
  for (const ChunkPos pos : wanted_chunks(start)) {
    const std::vector<int> heights = sections_to_draw(start.chunk(pos), lowest_y_);
    if (heights.empty() && !visited_.contains(pos)) continue;
    section_count += heights.size();
    if (kept.size() == bounds_.chunks || section_count > bounds_.sections) {
      notices.push_back(
          fmt::format("Blocks are shown for {} chunks, those near named entities first.", kept.size()));
      break;
    }
    kept.insert(pos);
    for (const int y : heights) put_section(sections, start, {pos.x, y, pos.z}, palette);
  }

  Stream changes;
  Change last;
  for (const Change& change : changes_) {
    if (!kept.contains(ChunkPos::of(change.what.pos))) continue;
    const BlockPos step = change.what.pos - last.what.pos;
    changes.put(change.tick - last.tick);
    for (const int coordinate : {step.x, step.y, step.z}) changes.put_signed(coordinate);
    changes.put(palette.number_of(change.what.block));
    last = change;
  }
  if (first_tick_left_out_) {
    notices.push_back(
        fmt::format("Only the first {} block changes are shown: blocks are out of date from tick {}.",
                    changes_.size(), *first_tick_left_out_));
  }
  return {{"palette", palette.to_json(start.recipe().host_blocks)},
          {"sections", sections.packed()},
          {"changes", changes.packed()}};
}

}  // namespace mobtick::replay
