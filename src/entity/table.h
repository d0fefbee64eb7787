#pragma once

#include <memory>
#include <vector>

#include "core/workers.h"
#include "entity/directory.h"
#include "entity/identity.h"
#include "entity/spatial_grid.h"
#include "physics/body.h"

namespace mobtick {

/// The entities of one kind, as dense columns that are kept roughly in spatial order. Later layers add the
/// columns that they need before the first row.
class Table {
  // First, because the columns below are made from it.
  std::vector<std::unique_ptr<AnyColumn>> columns_;

 public:
  /// Its grid has cubes 2^grid_bits blocks wide.
  Table(Kind kind, int grid_bits, Directory& directory, SpaceId space, Workers& workers);

  template <class Value>
  Column<Value>& add_column() {
    return adopt_column(std::make_unique<Column<Value>>());
  }
  template <class Custom>
  Custom& adopt_column(std::unique_ptr<Custom> column) {
    return static_cast<Custom&>(*columns_.emplace_back(std::move(column)));
  }

  Column<Identity>& identities = add_column<Identity>();
  Column<Body>& bodies = add_column<Body>();

  Kind kind() const { return kind_; }
  Row size() const { return static_cast<Row>(bodies.all().size()); }
  const SpatialGrid& grid() const { return grid_; }

  QueryRank query_rank(Row row) const {
    return QueryRank::of(bodies[row].pos, identities[row].entered_section, identities[row].order);
  }
  std::vector<Row> rows_in_tick_order() const;

  /// The other columns get their defaults.
  Row add(const Identity& identity, const Body& body);
  /// Its handle is left without a place.
  void remove(Row row);
  void teleport(Row row, const Vec3& pos, Moment now);
  /// Must come before a body grows. Workers may call it at once for sizes that it has already had.
  void allow_size(float width, float height);

  /// A pass that changes a position must call this. Workers may do so at once, for different rows. Returns
  /// whether the row needs refiling.
  bool note_move(Row row, const Vec3& from, std::int64_t tick, int worker) {
    const BlockPos before = cell_of(from);
    const BlockPos after = cell_of(bodies[row].pos);
    if (coarser(before, 4) != coarser(after, 4)) identities[row].entered_section = Moment::during(tick);
    if (grid_.cube_of(before) == grid_.cube_of(after)) return false;
    strays_[worker].push_back(row);
    return true;
  }
  /// Brings the grid up to date with the noted moves. Returns whether there was anything to do.
  bool refile_moved();

  /// Restores spatial order if enough has changed since the last time.
  void tidy();
  void shuffle(Random& random);

  /// Calls visit(row), in no set order, for each entity whose box overlaps `box`.
  template <class Visit>
  void for_each_overlapping(const Box& box, Visit visit) const {
    if (size() == 0) return;
    const auto test = [&](Row row) {
      if (bodies[row].box().overlaps(box)) visit(row);
      return true;
    };
    const CellRange cubes = cubes_near(box);
    constexpr double kRowsPerLookup = 4;  // About what a cube costs to look up, in rows tested.
    if (cubes.volume() * kRowsPerLookup > size()) {
      for (Row row = 0; row < size(); ++row) test(row);
    } else {
      cubes.for_each([&](const BlockPos& cube) { grid_.visit_cube(cube, test); });
    }
  }

  /// The same entities, or those of them for which wanted(row) is true, in tick order.
  template <class Wanted>
  std::vector<Row> overlapping_in_order(const Box& box, Wanted wanted) const {
    std::vector<Row> rows;
    for_each_overlapping(box, [&](Row row) {
      if (wanted(row)) rows.push_back(row);
    });
    std::ranges::sort(rows, {}, [&](Row row) { return identities[row].order; });
    return rows;
  }
  std::vector<Row> overlapping_in_order(const Box& box) const {
    return overlapping_in_order(box, [](Row) { return true; });
  }

  /// The cubes under which an entity that overlaps `box` may be filed.
  CellRange cubes_near(const Box& box) const {
    const Vec3 wide{widest_ / 2, 0, widest_ / 2};
    return grid_.cubes_touching({box.min - wide - Vec3{0, tallest_, 0}, box.max + wide});
  }

 private:
  void swap_rows(std::span<const Row> partners);

  Kind kind_;
  Directory& directory_;
  SpaceId space_;
  Workers& workers_;
  SpatialGrid grid_;
  PerWorker<std::vector<Row>> strays_;  // Rows that have left the cubes that they are filed under.
  double widest_ = 0;
  double tallest_ = 0;
  double disorder_ = 0;  // Roughly how many rows are out of place.
};

}  // namespace mobtick
