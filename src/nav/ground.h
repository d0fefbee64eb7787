// Where a walker can stand and step, from the same shapes that the physics collides with.
#pragma once

#include <optional>
#include <vector>

#include "nav/search.h"
#include "world/world.h"

namespace mobtick {

struct Walker {
  float width = 0;
  float height = 0;
  float step_height = 0;
  bool opens_doors = false;
  bool climbs_walls = false;

  auto operator<=>(const Walker&) const = default;
  void transfer(Archive& archive) {
    for (float* size : {&width, &height, &step_height}) archive.bounded(*size, 0, 64 * limits::kScale);
    archive.flags(opens_doors, climbs_walls);
  }
};

/// A place to stand, in the middle of a column or, for some wide bodies, on its north-west corner.
struct Spot {
  int x = 0;
  int z = 0;
  float y = 0;           ///< Of the feet.
  bool wet = false;      ///< It floats here.
  bool harmful = false;  ///< It is hurt or caught here.
  bool sticky = false;   ///< It cannot jump a block from here.
  bool plain = false;    ///< Nothing but cubes and air is in the column near this height.
  bool door = false;     ///< It must open a door to get in or out.
  bool on_corner = false;

  Vec3 feet() const { return on_corner ? Vec3{1.0 * x, y, 1.0 * z} : Vec3{x + 0.5, y, z + 0.5}; }
};

/// Heights of feet, inclusive.
struct Heights {
  int low = 0;
  int high = -1;
};

/// Whether it is a closed door of a kind that a mob can open.
bool is_door_to_open(BlockState state);

class Ground {
 public:
  static constexpr float kHighestJump = 1.125F;
  static constexpr float kDeepestDrop = 3;
  static constexpr int kHighestClimb = 24;  ///< Of a wall or a ladder.

  Ground(const World& world, const Walker& walker)
      : world_(world), walker_(walker), on_corners_(stands_on_corners(walker.width)) {}

  const Walker& walker() const { return walker_; }

  /// Where a walker ends up that goes from `from` into the next column: by walking, jumping, climbing or
  /// dropping. Empty if it does not fit, would drop too far or would go into harm. For a diagonal step the
  /// caller must have checked the two columns beside it.
  std::optional<Spot> step(const Spot& from, int dx, int dz) const;

  /// The nearest spot that a walker at `pos` can go straight to. That is usually in its own column, but not
  /// when it stands against a fence or on the lip of a drop.
  std::optional<Spot> spot_beside(const Vec3& pos) const;

  /// Where the walker fits safely in a column, within `range` of height `y`.
  std::optional<Spot> spot_near(int x, int z, float y, float range) const;

  /// The nearest place to `pos` in the grid of spots, whether or not the walker fits there.
  Spot spot_at(const Vec3& pos) const;

  /// The heights from which a step of (dx, dz) might end at `to`.
  Heights heights_before(const Spot& to, int dx, int dz) const;

  /// Adds the spots of a column whose feet are in cells at these heights, but for those under water.
  void list_spots(int x, int z, Heights heights, std::vector<Spot>& spots) const;

  /// A closed door that the walker would have to open at `feet`.
  std::optional<BlockPos> door_at(const Vec3& feet) const;

 private:
  std::optional<Spot> climb(const Spot& from, int dx, int dz) const;
  int rungs(BlockPos first, int dy) const;
  CellRange cells_of(int x, int z, int low, int high) const;
  TraitStack traits_up(int x, int y, int z, int cells) const;
  std::optional<Spot> settle(int x, int z, float y, float rise, float drop) const;
  std::optional<Spot> settle_among_shapes(int x, int z, float y, float rise, float drop) const;
  void meet_contents(Spot& spot, float entry_y) const;
  bool is_clear(const Box& way) const;
  Box box_at(const Vec3& feet) const { return slack_box(feet, walker_.width, walker_.height); }

  const World& world_;
  Walker walker_;
  bool on_corners_;
};

}  // namespace mobtick
