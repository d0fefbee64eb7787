#include "entity/table.h"

#include <algorithm>
#include <numeric>

namespace mobtick {
namespace {

/// Below this many rows, everything fits the cache in any order.
constexpr Row kFewRows = 1024;
/// A move to the next cube takes a row only a little way from its neighbours.
constexpr double kDisorderOfMove = 1.0 / 16;

/// Chunk by chunk, and by squares of four blocks within each.
std::uint64_t spatial_key(const Vec3& pos) {
  constexpr std::int64_t kBias = 1 << 27;
  const BlockPos cell = cell_of(pos);
  const auto x = static_cast<std::uint64_t>(cell.x + kBias);
  const auto z = static_cast<std::uint64_t>(cell.z + kBias);
  const auto layer = static_cast<std::uint64_t>(cell.y >> 2 & 0xfff);
  return (z >> 4) << 40 | (x >> 4) << 16 | (z >> 2 & 3) << 14 | (x >> 2 & 3) << 12 | layer;
}

using KeyedRow = std::pair<std::uint64_t, Row>;

/// The partners for AnyColumn::swap_rows that put the rows in the order of `sorted`.
std::vector<Row> swaps_into(const std::vector<KeyedRow>& sorted) {
  // Rows are named here by where they started.
  std::vector<Row> place_of(sorted.size());
  std::iota(place_of.begin(), place_of.end(), 0);
  std::vector<Row> row_at = place_of;
  std::vector<Row> partners(sorted.size());
  for (Row place = 0; place < sorted.size(); ++place) {
    const Row partner = partners[place] = place_of[sorted[place].second];
    row_at[partner] = row_at[place];
    place_of[row_at[place]] = partner;
  }
  return partners;
}

}  // namespace

Table::Table(Kind kind, int grid_bits, Directory& directory, SpaceId space, Workers& workers)
    : kind_(kind),
      directory_(directory),
      space_(space),
      workers_(workers),
      grid_(grid_bits),
      strays_(workers) {}

std::vector<Row> Table::rows_in_tick_order() const {
  std::vector<Row> rows(size());
  std::iota(rows.begin(), rows.end(), 0);
  std::ranges::sort(rows, {}, [&](Row row) { return identities[row].order; });
  return rows;
}

Row Table::add(const Identity& identity, const Body& body) {
  const Row row = size();
  directory_.place(identity.handle, space_, {row, kind_});
  for (const auto& column : columns_) column->append();
  identities[row] = identity;
  bodies[row] = body;
  grid_.append(body.pos);
  allow_size(body.width, body.height);
  ++disorder_;
  return row;
}

void Table::allow_size(float width, float height) {
  if (width > widest_) widest_ = width;
  if (height > tallest_) tallest_ = height;
}

void Table::remove(Row row) {
  directory_.move(identities[size() - 1].handle, row);
  directory_.vacate(identities[row].handle);
  grid_.replace_with_last(row);
  for (const auto& column : columns_) column->replace_with_last(row);
  ++disorder_;
}

void Table::teleport(Row row, const Vec3& pos, Moment now) {
  Body& body = bodies[row];
  if (coarser(cell_of(pos), 4) != coarser(cell_of(body.pos), 4)) identities[row].entered_section = now;
  body.pos = pos;
  body.nearby = {};
  body.footing = Footing::Airborne;
  body.support = {};
  grid_.refile(row, pos);
  ++disorder_;
}

bool Table::refile_moved() {
  const std::vector<Row> rows = strays_.drain();
  for (const Row row : rows) grid_.refile(row, bodies[row].pos);
  disorder_ += static_cast<double>(rows.size()) * kDisorderOfMove;
  return !rows.empty();
}

void Table::tidy() {
  if (size() < kFewRows || disorder_ < size() / 4.0) return;
  std::vector<KeyedRow> sorted(size());
  for (Row row = 0; row < size(); ++row) sorted[row] = {spatial_key(bodies[row].pos), row};
  std::ranges::sort(sorted);
  swap_rows(swaps_into(sorted));
}

void Table::shuffle(Random& random) {
  std::vector<Row> partners(size());
  for (Row row = 0; row < size(); ++row) partners[row] = row + random.below(size() - row);
  swap_rows(partners);
}

void Table::swap_rows(std::span<const Row> partners) {
  workers_.for_ranges(columns_.size(), size() < kFewRows ? columns_.size() : 1,
                      [&](std::size_t begin, std::size_t end, int) {
                        for (std::size_t column = begin; column < end; ++column)
                          columns_[column]->swap_rows(partners);
                      });
  grid_.clear();
  for (Row row = 0; row < size(); ++row) {
    directory_.move(identities[row].handle, row);
    grid_.append(bodies[row].pos);
  }
  disorder_ = 0;
}

}  // namespace mobtick
