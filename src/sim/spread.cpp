#include "sim/spread.h"

#include "sim/realm.h"

namespace mobtick {
namespace {

/// Nothing further from an anchor than this, in blocks, is in its space. Sixteen times as much still fits an
/// int.
constexpr int kBeyondAnyWindow = 32 * World::kWindowReach;
constexpr CellRange kAnyWindow = CellRange{}.grown({kBeyondAnyWindow, kBeyondAnyWindow, kBeyondAnyWindow});

CellRange less(const CellRange& range, const BlockPos& corner) {
  return {range.min - corner, range.max - corner};
}

/// The blocks of a space at least as fine that are, or are inside, `cells` of `from`.
std::optional<CellRange> seen_from_below(const SimState& from, CellRange cells, const SimState& below) {
  const std::optional<ChunkOffset> offset = from.anchor().offset_to(below.anchor());
  const std::optional<BlockPos> chunk = offset ? narrowed(*offset, limits::kCoordinate / 8) : std::nullopt;
  if (!chunk) return std::nullopt;
  cells = less(cells, cells_of_section(*chunk).min);
  for (const Step step : below.anchor().steps().subspan(from.anchor().level())) {
    if (!cells.overlaps(kAnyWindow)) return std::nullopt;
    if (cells.within(kAnyWindow) == kAnyWindow) break;
    const CellRange chunks = less(cells.within(kAnyWindow), cell_of(step));
    cells = cells_of_section(chunks.min).joined(cells_of_section(chunks.max));
  }
  const CellRange& bounds = below.world->bounds();
  return cells.overlaps(bounds) ? std::optional(cells.within(bounds)) : std::nullopt;
}

/// The blocks of a coarser space that may change with a section of an ordinary world. Those above level 5 go
/// by samples, and a change can alter which column is the sample, at every height.
CellRange summing_up(CellRange cells, const SimState& above) {
  cells.min.y = limits::kLowestBlock;
  cells.max.y = limits::kHighestBlock;
  return seen_from_above(cells, above.anchor());
}

void tell_other_spaces(const SimState& sim, const CellRange& cells) {
  for (const auto& other : sim.realm.spaces) {
    const bool above = other->anchor().level() < sim.anchor().level();
    if (other.get() == &sim || (above && !sim.is_ordinary())) continue;
    const std::optional<CellRange> seen =
        above ? summing_up(cells, *other) : seen_from_below(sim, cells, *other);
    if (seen) other->block_updates.note_outside_change(other->arena, *seen);
  }
}

}  // namespace

void spread_changes(SimState& sim) {
  sim.world->settle();
  const std::span<const BlockChange> all = sim.gathering.blocks;
  const std::span<const BlockChange> fresh = all.subspan(std::exchange(sim.changes_spread, all.size()));
  if (fresh.empty()) return;
  Realm& realm = sim.realm;
  std::optional<ChunkPos> last;
  for (const BlockChange& change : fresh.first(sim.is_ordinary() ? fresh.size() : 0)) {
    if (std::exchange(last, ChunkPos::of(change.pos)) != ChunkPos::of(change.pos))
      realm.tree.note_ordinary_change(*last);
  }
  if (realm.spaces.size() == 1) return;
  for (const auto& [section, cells] : by_section(fresh)) tell_other_spaces(sim, cells);
}

void spread_quiet_change(SimState& sim, const CellRange& cells) {
  sim.block_updates.note_outside_change(sim.arena, cells);
  sim.realm.tree.note_ordinary_change(ChunkPos::of(cells.min));
  tell_other_spaces(sim, cells);
}

}  // namespace mobtick
