#pragma once

#include "physics/body.h"
#include "world/shapes.h"

namespace mobtick {

/// The traits of the cells in and just under a region, layer by layer, from a few loads. It lets a body in
/// open air or on plain ground skip most of the physics.
class Survey {
 public:
  Survey(const Environment& env, const Box& region) {
    const CellRange cells = CellRange::touching(region);
    base_ = cells.min.y - 1;
    const int layers = cells.max.y - base_ + 1;
    const int extent = std::max(cells.max.x - cells.min.x, cells.max.z - cells.min.z);
    if (!env.shortcuts || layers > 15 || extent >= Nearby::kReach) return;

    if (extent <= 1 && ChunkPos::of(cells.min) == ChunkPos::of(cells.max)) {
      read_corners(env.world.chunk(ChunkPos::of(cells.min)), cells);
    } else {
      read_columns(env.world, cells);
    }
    any_ = lowest_cells(any_, layers);
    known_ = true;
  }

  bool may_have(Traits any_of) const { return (any_ & stacked(any_of)) != 0; }

  /// Whether nothing solid reaches above height `y`, which must be within the region.
  bool is_open_from(double y) const {
    return known_ && !may_have(kShaped) && (any_ >> shift_of(floor_int(y)) & stacked(kCube)) == 0;
  }

  /// Whether `y` is the top of an unbroken floor of cubes.
  bool is_floor_at(double y) const {
    const int layer = floor_int(y);
    return known_ && layer == y && (every_ >> shift_of(layer - 1) & kCube) != 0;
  }

  /// For a body within the region, with its feet at `y`.
  Nearby nearby(double y) const { return {any_traits(any_), is_open_from(y), false}; }

 private:
  int shift_of(int y) const { return (y - base_) * 4; }

  void read_corners(const Chunk& chunk, const CellRange& cells) {
    const Section& lower = chunk.section(base_ >> 4);
    const Section& upper = chunk.section(cells.max.y >> 4);
    const auto column = [&](int x, int z) {
      return Chunk::join_stacks(lower.traits(x, z), upper.traits(x, z), base_);
    };
    const TraitStack a = column(cells.min.x, cells.min.z);
    const TraitStack b = column(cells.max.x, cells.min.z);
    const TraitStack c = column(cells.min.x, cells.max.z);
    const TraitStack d = column(cells.max.x, cells.max.z);
    any_ = a | b | c | d;
    every_ = a & b & c & d;
  }

  void read_columns(const World& world, const CellRange& cells) {
    any_ = 0;
    every_ = stacked(kAllTraits);
    for (int z = cells.min.z; z <= cells.max.z; ++z) {
      for (int x = cells.min.x; x <= cells.max.x; ++x) {
        const TraitStack stack = world.traits_up({x, base_, z}, cells.max.y - base_ + 1);
        any_ |= stack;
        every_ &= stack;
      }
    }
  }

  TraitStack any_ = stacked(kAllTraits);  // What some column has, in each layer.
  TraitStack every_ = 0;                  // What all columns have.
  int base_ = 0;
  bool known_ = false;
};

}  // namespace mobtick
